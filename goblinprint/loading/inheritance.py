"""Applies `extends`: a pack's items replace, join or remove its parent's."""

from collections.abc import Mapping
from typing import Any

from goblinprint.diagnostics import Report, error, suggest
from goblinprint.formula.values import fold
from goblinprint.loading.adventure_parts import join_parts
from goblinprint.loading.sections import OwnFiles, Sections
from goblinprint.model.base import Keyed, Text, keyed, span_of
from goblinprint.model.theme import STYLE_KEYS


class _Items:
    """Named items in order. Each change is cheap, however many there are."""

    def __init__(self, items: Mapping[str, Any]) -> None:
        self._items, self._order = dict(items), list(items)
        self._spellings = {_loosely(name): name for name in reversed(self._order)}

    def find(self, name: str, what: str) -> str:
        key = self._spellings.get(_loosely(name))
        if key is None or key not in self._items:
            raise error(f'there is no "{name}" {what}', span_of(name), suggest(name, self._items))
        return key

    def __getitem__(self, key: str) -> Any:
        return self._items.get(key)

    def remove(self, key: str) -> None:
        del self._items[key]
        self._order.remove(key)

    def put(self, name: str, item: Any) -> None:
        """Add an item after the one that its `after` names, or in its namesake's place, or last."""
        after = item.pop("after", None) if isinstance(item, dict) else None
        if after is not None and not isinstance(after, str):
            raise error("`after` takes one name", span_of(after))
        if after is not None:
            if name in self._items:
                self.remove(name)
            self._order.insert(self._order.index(self.find(after, "to come after")) + 1, name)
        elif name not in self._items:
            self._order.append(name)
        self._items[name] = item
        self._spellings[_loosely(name)] = name

    def in_order(self) -> dict[str, Any]:
        return {name: self._items[name] for name in self._order}


def _loosely(name: str) -> str:
    """Spell a name so that its case and hyphens do not matter."""
    return fold(name).replace("-", " ")


def inherit(parent: Sections, own: OwnFiles) -> Sections:
    if "name" in own.sections["theme"]:
        kept = {key: value for key, value in parent["theme"].items() if key not in STYLE_KEYS}
        parent = parent | {"theme": kept}
    merged = {section: _Items(items) for section, items in parent.items()}
    shortened: dict[str, _Items] = {}
    with Report() as report:
        for removal in own.removals:
            with report.catching(removal.at):
                _remove(merged, shortened, removal)
        for name, entries in shortened.items():
            if listing := merged["lists"][name]:
                merged["lists"].put(name, _resized(listing, list(entries.in_order().values())))
        for section, items in own.sections.items():
            for name, item in items.items():
                with report.catching(span_of(name)):
                    if section == "lists":
                        item = _merged_list(merged[section][name], item)
                    merged[section].put(name, item)
    sections = {section: items.in_order() for section, items in merged.items()}
    return sections | {"adventures": join_parts(sections["adventures"])}


def _merged_list(parent: Keyed | None, own: Keyed) -> Keyed:
    inherited = parent["entries"] if parent and "combine" not in own else []
    merged = _Items({fold(entry["name"]): entry for entry in inherited})
    seen: dict[str, Keyed] = {}
    for entry in own["entries"]:
        if first := seen.get(name := fold(entry["name"])):
            raise error(f'"{entry["name"]}" is listed twice', entry.at, f"see {first.at}")
        seen[name] = entry
        merged.put(name, entry)
    entries = list(merged.in_order().values())
    kept = _resized(parent, entries) if parent else {}
    if parent and own["entries"]:
        kept.pop("combine", None)
    source = (parent or own)["source"]
    return keyed({**kept, **own, "source": source, "entries": entries}, own.at)


def _resized(listing: Keyed, entries: list[Keyed]) -> Keyed:
    changed = keyed({**listing, "entries": entries}, listing.at)
    if len(entries) != len(listing["entries"]):
        # The parent's dice were for the parent's length.
        changed.pop("dice", None)
    return changed


def _remove(sections: dict[str, _Items], shortened: dict[str, _Items], removal: Text) -> None:
    """Remove an item or an entry. `shortened` holds what is left of each list that loses some."""
    section, _, rest = removal.partition(".")
    name, _, entry = rest.partition(".")
    if section not in sections or not name or (entry and section != "lists"):
        hint = "write tables.smells, character.look or lists.pets.Gerald"
        raise error(f'cannot tell what "{removal}" removes', hint=hint)
    items = sections[section]
    key = items.find(name, f"in the parent's `{section}`")
    if not entry:
        items.remove(key)
        return
    if key not in shortened:
        shortened[key] = _Items({item["name"]: item for item in items[key]["entries"]})
    shortened[key].remove(shortened[key].find(entry, f'in the list "{key}"'))
