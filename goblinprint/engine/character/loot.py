"""What characters pick up in play, found wherever a pack names it, even in a line of prose."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from goblinprint.diagnostics import GoblinprintError
from goblinprint.engine.game import Game
from goblinprint.engine.loot_words import (
    JOINER,
    described,
    filled_in,
    name_and_details,
    numbers_of,
    of_kind,
)
from goblinprint.formula.values import Record, fold, get, show
from goblinprint.model.base import Part, tidy_key
from goblinprint.model.pack import Pack

_LOOT = "loot"
_NOT_CARRIED = ("rooms", "enemies", "counters", "objectives", "endings", "qualities", "handouts")
_OF_PROSE = ("details", "in bold")
_ARTICLE = re.compile(r"(?:an?|the|some|one) ")
_IN_BOLD = re.compile(r"\*\*([^*]+)\*\*([^*.(]*\([^)]*\))")
_FORMULA = re.compile(r"\{\{.*?\}\}", re.DOTALL)

Tree = Mapping[str, Any]


def find_loot(
    game: Game, typed: str, kinds: Sequence[Record] = (), listed: Record | None = None
) -> Record | None:
    """Return the thing of this name, with the numbers of its kind. `listed` is one namesake.

    Of several namesakes, the first that says what it is is taken: the others may be mere events.
    """
    if listed and not (kinds and numbers_of(kinds).isdisjoint(listed)):
        return listed
    namesakes = [(listed, "", False)] if listed else []
    for tree in _index(game.pack).get(_key(typed), ()):
        own = {str(tidy_key(k)): _value(game, v) for k, v in tree.items() if k not in _OF_PROSE}
        name = show(own["name"])
        thing = Record(own | {"name": name[:1].upper() + name[1:]}, game.known)
        namesakes.append((thing, tree.get("details", ""), "in bold" in tree))
    for thing, details, _ in namesakes:
        if not numbers_of(kinds).isdisjoint(thing):
            return thing
        words = details or f"{show(get(thing, 'kind'))} {show(get(thing, 'text'))}"
        if stated := described(words, kinds):
            return filled_in(thing, stated)
    # Words in bold are a thing only if the brackets after them say what kind.
    plain = next((thing for thing, _, in_bold in namesakes if not in_bold), None)
    return filled_in(plain, of_kind(kinds[0])) if plain and kinds else plain


def nearest_loot(game: Game, typed: str, kinds: Sequence[Record]) -> str | None:
    """Return the name of the thing that was probably meant."""
    index = _index(game.pack)
    close = (str(index[key][0]["name"]) for key in get_close_matches(_key(typed), index, 3, 0.85))
    return next((name for name in close if find_loot(game, name, kinds)), None)


def _key(name: str) -> str:
    bare = fold(re.sub('[“”"*]', "", name_and_details(name)[0]).replace("-", " ")).rstrip(".")
    return bare[found.end() :] if (found := _ARTICLE.match(bare)) else bare


def _value(game: Game, tree: Any) -> Any:
    """Resolve a value. A formula that needs a rolled adventure's draws is shown as an ellipsis."""
    with suppress(GoblinprintError):
        return game.resolver.value(tree)
    return game.resolver.value(_FORMULA.sub("…", tree) if isinstance(tree, str) else None)


@lru_cache(maxsize=8)
def _index(pack: Pack) -> dict[str, list[Tree]]:
    """Index the things of a pack by name. Those with keys of their own come before prose."""
    content, index = pack.content, dict[str, list[Tree]]()
    trees = list(things_in([content.lists, content.tables, content.adventures, content.values]))
    for tree in sorted(trees, key=lambda tree: ("in bold" in tree, "details" in tree)):
        index.setdefault(_key(tree["name"]), []).append(tree)
    for tree in trees:
        # "Deputy, a dormouse" also answers to "Deputy".
        index.setdefault(_key(tree["name"].partition(", ")[0]), [tree])
    return index


def things_in(tree: Any, under: str = "") -> Iterator[Tree]:
    tree = tree.as_mapping() if isinstance(tree, Part) else tree
    if isinstance(tree, Mapping):
        named = isinstance(tree.get("name"), str) and len(tree) > 1
        if named and under not in _NOT_CARRIED:
            yield {key: value for key, value in tree.items() if key not in ("where", "chance")}
        for key, value in tree.items():
            yield from things_in(value, tidy_key(key) if isinstance(key, str) else "")
    elif isinstance(tree, list | tuple):
        for item in tree:
            yield from things_in(item, under)
    elif isinstance(tree, str) and under == _LOOT:
        # The whole line comes too, since a name may hold a comma or an "and".
        line = _FORMULA.sub("…", tree)
        for part in filter(None, [*JOINER.split(line), *line.split("; ")]):
            name, details = name_and_details(part)
            yield {"name": name, "details": details}
    elif isinstance(tree, str):
        for name, after in _IN_BOLD.findall(_FORMULA.sub("…", tree)):
            yield {"name": name, "details": after, "in bold": "yes"}
