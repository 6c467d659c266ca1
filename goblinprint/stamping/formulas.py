"""The formulas that a template wrote for a slot."""

import json
from collections.abc import Callable
from typing import Any

from goblinprint.diagnostics import Span, at_span
from goblinprint.formula.compiler import Formula
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import EMPTY, flat, joined, whole
from goblinprint.layout.slot import Slot


class SlotFormulas:
    """`parts` make the value; a slot without any is the player's. `row` is its `index`."""

    def __init__(
        self,
        slot: Slot,
        place: Callable[[str], Span | None],
        load_given: Callable[[str], dict[str, Any]],
    ) -> None:
        def formula(text: str | None) -> Formula | None:
            return Formula(text, place(text) or place(slot.name)) if text else None

        data = slot.data
        single = data.get("value", "it" if "each" in data else slot.name)
        texts = json.loads(data["parts"]) if "parts" in data else [single]
        self.parts = [part for text in texts if (part := formula(text))]
        self.note, self.each = formula(data.get("note")), formula(data.get("each"))
        self.focus = formula(data.get("focus"))
        self.given = load_given(data.get("given", "[]"))
        self.list_key = data.get("each"), data.get("given")
        self._between, self.row = data.get("between"), 0
        if self.each and "index" in data:
            with at_span(None if data["index"].isdecimal() else place(slot.name)):
                self.row = whole(data["index"])
        self.all = *self.parts, self.note, self.focus

    def value(self, scope: Scope) -> Any:
        if len(self.parts) == 1 and self._between is None:
            return self.parts[0](scope)
        values = flat([part(scope) for part in self.parts]) or EMPTY
        return values if self._between is None else joined(values, self._between)
