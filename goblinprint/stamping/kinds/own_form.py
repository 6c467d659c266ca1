"""Slots that were fields of a game's own form."""

import json
from dataclasses import replace
from functools import cached_property
from typing import Any

from goblinprint.diagnostics import Problem
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import Flag, fold, is_number, listed, number, show
from goblinprint.layout.slot import Slot
from goblinprint.markdown.inline import Run
from goblinprint.stamping.formulas import SlotFormulas
from goblinprint.stamping.kinds.base import SlotValue
from goblinprint.stamping.kinds.circles import TickSlot
from goblinprint.stamping.kinds.text import TextSlot
from goblinprint.stamping.operators import Used
from goblinprint.stamping.text_fit import Fit, Paragraphs


def options_of(slot: Slot) -> dict[str, str]:
    """Return what is shown for each value that a field can store."""
    return dict(json.loads(slot.data.get("options", "[]")))


def stored_as(words: str, options: dict[str, str]) -> str | None:
    """Return the option that these words mean, whatever their case."""
    return next((key for key in options if fold(words) in (fold(key), fold(options[key]))), None)


class FormTextSlot(TextSlot):
    @cached_property
    def _options(self) -> dict[str, str]:
        return options_of(self.slot)

    def evaluate(self, formulas: SlotFormulas, scope: Scope) -> Paragraphs:
        found = super().evaluate(formulas, scope)
        if self._options and len(found) == 1:
            stored = stored_as("".join(run.text for run in found[0]), self._options)
            return found if stored is None else ((Run(self._options[stored]),),)
        return found

    def fit(self, value: Paragraphs) -> SlotValue:
        """Give each entry of a list a line, if there is room, or else part them with commas."""
        if len(value) < 2:
            return super().fit(value)
        if self.slot.data.get("was") == "lines":
            apart = super().fit(value)
            if not apart.overflow:
                return apart
        together = super().fit((tuple(run for one in value for run in (Run(", "), *one))[1:],))
        return replace(together, overflow=value) if together.overflow else together

    def stamp(self, content: Fit, used: Used) -> str:
        slot, cells = self.slot, int(self.slot.data.get("cells", 0))
        if "backed" in slot.data:
            wide = max(map(content.width_of, content.lines)) + 4
            panel = f"{slot.x + (slot.width - wide) / 2:.2f} {slot.y} {wide:.2f} {slot.height} re"
            return f"1 g {panel} f {super().stamp(content, used)}"
        letters = "".join(span.text for line in content.lines for span in line) if cells else ""
        if not 0 < len(letters) <= cells:
            return super().stamp(content, used)
        first = int((cells - len(letters)) * {"center": 0.5, "right": 1}.get(slot.align, 0))
        wide, steps = slot.width / cells, []
        for place, letter in enumerate(letters, first):
            cell = replace(slot, x=slot.x + place * wide, width=wide, align="center")
            fit = self.fitter.fit(cell, ((Run(letter),),))
            steps.append(TextSlot(cell, self.context, self.fitter).stamp(fit, used))
        return " ".join(steps)


class FormTickSlot(TickSlot):
    """A tick box, one of a run that counts up to a number, or one button of a radio group."""

    @cached_property
    def _options(self) -> dict[str, str]:
        return options_of(self.slot)

    def read(self, value: Any, formulas: SlotFormulas, scope: Scope) -> bool:
        data = self.slot.data
        if "least" in data:
            count = number(value) if is_number(value) else len(listed(value))
            return count >= int(data["least"])
        if data["was"] != "radio":
            return not (is_number(value) and number(value) == 0)
        chosen = stored_as(show(value), self._options)
        if chosen is None and isinstance(value, bool | Flag):
            chosen = stored_as(show(bool(value)), self._options)
        if chosen is None:
            message = f'the form\'s "{data["field"]}" has no button for "{show(value)[:60]}"'
            hint = f"it has {', '.join(self._options)}; give it a formula that comes to one of them"
            self.context.warn(Problem(message, formulas.parts[0].at, hint, warning=True))
        return chosen == data.get("option")

    def evaluate(self, formulas: SlotFormulas, scope: Scope) -> Any:
        # "No" and 0 leave a tick box empty, but each may have a button of its own.
        if self.slot.data["was"] == "radio" and show(value := formulas.value(scope)):
            return self.read(value, formulas, scope)
        return super().evaluate(formulas, scope)

    def fit(self, value: bool) -> SlotValue:
        slot = self.slot
        x, y, r = slot.width / 2, slot.height / 2, min(slot.width, slot.height) / 2
        if "round" in slot.data:
            mark = f'<circle cx="{x}" cy="{y}" r="{0.62 * r:.2f}" fill="{slot.colour}"/>'
        else:
            points = ((-0.58, 0.02), (-0.16, 0.52), (0.6, -0.56))
            path = " L".join(f"{x + across * r:.2f} {y + down * r:.2f}" for across, down in points)
            pen = f'stroke-width="{0.3 * r:.2f}" stroke-linecap="round" stroke-linejoin="round"'
            mark = f'<path d="M{path}" fill="none" stroke="{slot.colour}" {pen}/>'
        return self._drawn([mark], "yes")
