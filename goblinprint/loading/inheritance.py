"""`extends`: a pack's items replace, join or remove its parent's."""

from typing import Any

from goblinprint.diagnostics import Report, error, suggest
from goblinprint.formula.values import fold
from goblinprint.loading.sections import OwnFiles, Sections
from goblinprint.loading.shorthand import keyed
from goblinprint.model.base import Keyed, Text, place_of


def inherit(parent: Sections, own: OwnFiles) -> Sections:
    merged = {section: dict(items) for section, items in parent.items()}
    with Report() as report:
        for removal in own.removals:
            with report.catching(removal.at):
                _remove(merged, removal)
        for section, items in own.sections.items():
            for name, item in items.items():
                with report.catching(place_of(name)):
                    if section == "lists":
                        item = _merged_list(merged[section].get(name), item)
                    merged[section] = _with(merged[section], name, item)
    return merged


def _key(items: dict[str, Any], name: str, what: str) -> str:
    for key in items:
        if fold(key).replace("-", " ") == fold(name).replace("-", " "):
            return key
    raise error(f'there is no "{name}" {what}', place_of(name), suggest(name, items))


def _with(items: dict[str, Any], name: str, item: Any) -> dict[str, Any]:
    """Items with this one in its namesake's place, after the one it names, or last."""
    after = item.pop("after", None) if isinstance(item, dict) else None
    if after is None:
        items[name] = item
        return items
    pairs = [pair for pair in items.items() if pair[0] != name]
    position = [key for key, _ in pairs].index(_key(dict(pairs), after, "to come after")) + 1
    return dict([*pairs[:position], (name, item), *pairs[position:]])


def _merged_list(parent: Keyed | None, own: Keyed) -> Keyed:
    inherited = parent["entries"] if parent and "combine" not in own else []
    entries = {fold(entry["name"]): entry for entry in inherited}
    seen: dict[str, Keyed] = {}
    for entry in own["entries"]:
        if first := seen.get(name := fold(entry["name"])):
            raise error(f'"{entry["name"]}" is listed twice', entry.at, f"see {first.at}")
        seen[name] = entry
        entries = _with(entries, name, entry)
    kept = _resized(parent, list(entries.values())) if parent else {}
    if parent and own["entries"]:
        kept.pop("combine", None)
    source = (parent or own)["source"]
    return keyed({**kept, **own, "source": source, "entries": list(entries.values())}, own.at)


def _resized(listing: Keyed, entries: list[Keyed]) -> Keyed:
    changed = keyed({**listing, "entries": entries}, listing.at)
    if len(entries) != len(listing["entries"]):
        # The parent's dice were for the parent's length.
        changed.pop("dice", None)
    return changed


def _remove(sections: Sections, removal: Text) -> None:
    section, _, rest = removal.partition(".")
    name, _, entry = rest.partition(".")
    if section not in sections or not name or (entry and section != "lists"):
        hint = "write tables.smells, character.look or lists.pets.Gerald"
        raise error(f'cannot tell what "{removal}" removes', hint=hint)
    items = sections[section]
    key = _key(items, name, f"in the parent's `{section}`")
    if not entry:
        del items[key]
        return
    entries = {item["name"]: item for item in items[key]["entries"]}
    del entries[_key(entries, entry, f'in the list "{key}"')]
    items[key] = _resized(items[key], list(entries.values()))
