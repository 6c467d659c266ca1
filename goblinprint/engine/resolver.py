"""Turns a pack's text into values, with every `{{ formula }}` worked out."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from goblinprint.diagnostics import at_span, error
from goblinprint.formula.scope import Scope
from goblinprint.formula.text import fill, value_of
from goblinprint.formula.values import EMPTY, Prose, Record, flat
from goblinprint.model.base import Part, span_of, tidy_key
from goblinprint.model.pack import Content

COMMON_ATTRIBUTES = ("name", "text", "note", "source", "art", "chance", "price", "adds", "shows")


def vocabulary(content: Content) -> frozenset[str]:
    """Collect every attribute name in the pack. Asking for any other is taken to be a typo."""
    found = {str(tidy_key(key)) for key in set(attribute_keys(content))}
    return frozenset([*COMMON_ATTRIBUTES, "number", "player", *content.character, *found])


def attribute_keys(content: Content) -> Iterator[str]:
    """Yield the key of every attribute in the pack, each with its place."""
    trees = [
        list(content.values.values()),
        [listing.entries for listing in content.lists.values()],
        [_rows(table.rows) for table in content.tables.values()],
        list(content.adventures.values()),
    ]
    return _keys(trees)


def _rows(rows: Any) -> Any:
    return list(rows.values()) if isinstance(rows, Mapping) else rows


def _keys(tree: Any) -> Iterator[str]:
    waiting = [tree]
    while waiting:
        if isinstance(tree := waiting.pop(), Part):
            tree = tree.as_mapping()
        if isinstance(tree, dict):
            yield from tree
            tree = [*tree.values()]
        if isinstance(tree, (list, tuple)):
            waiting += [item for item in reversed(tree) if not isinstance(item, str)]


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
