"""Turns a pack's text into values, with every `{{ formula }}` worked out."""

from collections.abc import Callable, Mapping
from typing import Any

from goblinprint.diagnostics import at_span, error
from goblinprint.formula.scope import Scope
from goblinprint.formula.text import fill, value_of
from goblinprint.formula.values import EMPTY, Prose, Record, flat
from goblinprint.model.base import span_of, tidy_key


class Resolver:
    def __init__(self, scope: Scope, known: frozenset[str], printed: Callable[[str], str]) -> None:
        """Resolve in `scope`. `printed` rewrites each `[[roll]]` as a page shows it, unrolled."""
        self.scope, self.known, self.printed = scope, known, printed

    def value(self, tree: Any) -> Any:
        if isinstance(tree, Mapping):
            return self.record(tree)
        if isinstance(tree, list | tuple):
            return flat(map(self.value, tree))
        if not isinstance(tree, str):
            return EMPTY if tree is None else tree
        found = value_of(tree, self.scope) if tree else EMPTY
        if isinstance(found, Prose) and "[[" in found:
            with at_span(span_of(tree)):
                script, found = found, Prose(self.printed(found))
            # It is rolled after all if a character takes it.
            vars(found).update(script=script, at=span_of(tree))
        elif isinstance(found, Prose) and "{{" not in tree:
            # If a formula cannot use it, the fault is here and not in the formula.
            vars(found)["at"] = span_of(tree)
        return found

    def prose(self, text: str | None) -> Prose:
        with at_span(span_of(text)):
            return Prose(self.printed(fill(text or "", self.scope)))

    def record(self, tree: Mapping[Any, Any], **more: Any) -> Record:
        found: dict[str, Any] = {}
        for key, item in tree.items():
            name = str(tidy_key(key))
            if name in found:
                raise error(f'"{key}" is given twice', span_of(key), "rename or remove one")
            if name == "name" and isinstance(item, str):
                found[name] = str(fill(item, self.scope))
            elif name == "shows":
                found[name] = item
            else:
                found[name] = self.value(item)
        return Record(found | more, self.known, span_of(tree))
