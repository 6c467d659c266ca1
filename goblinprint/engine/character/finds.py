"""Lists the things that a character can add to a field in play, such as an adventure's loot."""

import re
from collections.abc import Iterator, Mapping
from pathlib import PurePath
from typing import Any

from goblinprint.engine.character.loot import find_loot, things_in
from goblinprint.engine.game import Game
from goblinprint.engine.recipe import Field
from goblinprint.engine.tables import title_of
from goblinprint.formula.values import Record
from goblinprint.model.adventures import Adventure
from goblinprint.model.base import Part, Text
from goblinprint.model.tables import Listing, Table

_LOOT = ("loot",)
_AND = re.compile(r";\s+|,?\s+and\s+")
_REMARKS = re.compile(r"\s*\([^)]*\)")
_UNFILLED = re.compile(r"\{\{|\[\[")


def finds(game: Game, field: Field) -> dict[str, tuple[Record, ...]]:
    """Return the things that suit a field, under the title of the list or adventure they are in.

    A field with `kinds` takes any `loot`, and whatever has a number that it adds up. Another takes
    what the pack keeps under the field's own name: a key, a list, a table or a whole file.
    """
    content, kinds = game.content, field.kinds(game.scope) if field.step.kinds else ()
    words = _LOOT if kinds else (field.name, field.name.removesuffix("s"))
    found: dict[str, dict[Record, None]] = {}
    seen = set(kinds)
    parts: dict[Text, Adventure | Table | Listing]
    parts = {**content.adventures, **content.tables, **content.lists}
    for name, spec in parts.items() if kinds or not field.chosen else ():
        whole = name in words or (name.at and PurePath(name.at.source.name).stem == field.name)
        trees = [*things_in(spec)] if whole else [*_under(spec, words)]
        if kinds:
            trees += (tree for tree in things_in(spec) if {*tree} & {*field.summed, "in_bold"})
        names = (tree["name"] for tree in trees if not _UNFILLED.search(tree["name"]))
        things = [find_loot(game, one, kinds) for one in names]
        new = dict.fromkeys(thing for thing in things if thing and thing not in seen)
        seen.update(new)
        title = title_of(name, None if "{{" in (spec.title or "") else spec.title)
        found[title] = found.get(title, {}) | new
    return {title: tuple(things) for title, things in found.items() if things}


def _under(tree: Any, keys: tuple[str, ...]) -> Iterator[Mapping[str, Any]]:
    tree = tree.as_mapping() if isinstance(tree, Part) else tree
    if isinstance(tree, Mapping):
        for key, value in tree.items():
            if key in keys and isinstance(value, str):
                # What follows a comma is more often a remark than another thing.
                parts = _AND.split(_REMARKS.sub("", value))
                yield from ({"name": re.split("[,:.] ", part)[0]} for part in parts)
            else:
                yield from things_in(value) if key in keys else _under(value, keys)
    elif isinstance(tree, list | tuple):
        for item in tree:
            yield from _under(item, keys)
