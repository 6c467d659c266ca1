"""What characters pick up in play, found wherever a pack names it, even in a line of prose."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from goblinprint.diagnostics import GoblinprintError
from goblinprint.engine.game import Game
from goblinprint.formula.values import Record, amended, attributes, fold, get, show
from goblinprint.model.base import Part, tidy_key
from goblinprint.model.pack import Pack

_LOOT = "loot"
_NOT_CARRIED = ("rooms", "enemies", "counters", "objectives", "endings", "qualities", "handouts")
_OF_THE_KIND = ("name", "text", "source")
_OF_PROSE = ("details", "in bold")
_ARTICLE = re.compile(r"(?:an?|the|some|one) ")
_JOINER = re.compile(r"(?:[,;:.]\s+(?:and\s+)?|\s+and\s+)(?![^(]*\))")
_BRACKETED = re.compile(r"(.*?)\s*\((.*)\)\W*", re.DOTALL)
_IN_BOLD = re.compile(r"\*\*([^*]+)\*\*([^*.(]*\([^)]*\))")
_FORMULA = re.compile(r"\{\{.*?\}\}", re.DOTALL)

Tree = Mapping[str, Any]


def find_loot(
    game: Game, typed: str, kinds: Sequence[Record] = (), listed: Record | None = None
) -> Record | None:
    """Return the thing of this name, with the numbers of its kind. `listed` is one namesake.

    Of several namesakes, the first that says what it is is taken: the others may be mere events.
    """
    if listed and not (kinds and _numbers(kinds).isdisjoint(listed)):
        return listed
    namesakes = [(listed, "", False)] if listed else []
    for tree in _index(game.pack).get(_key(typed), ()):
        own = {str(tidy_key(k)): _value(game, v) for k, v in tree.items() if k not in _OF_PROSE}
        name = show(own["name"])
        thing = Record(own | {"name": name[:1].upper() + name[1:]}, game.known)
        namesakes.append((thing, tree.get("details", ""), "in bold" in tree))
    for thing, details, _ in namesakes:
        if not _numbers(kinds).isdisjoint(thing):
            return thing
        words = details or f"{show(get(thing, 'kind'))} {show(get(thing, 'text'))}"
        if stated := described(words, kinds):
            return _with(thing, stated)
    # Words in bold are a thing only if the brackets after them say what kind.
    plain = next((thing for thing, _, in_bold in namesakes if not in_bold), None)
    return _with(plain, _of_kind(kinds[0])) if plain and kinds else plain


def nearest_loot(game: Game, typed: str) -> str | None:
    """Return the name of the thing that was probably meant."""
    index = _index(game.pack)
    close = get_close_matches(_key(typed), index, n=1, cutoff=0.85)
    return str(index[close[0]][0]["name"]) if close else None


def described(words: str, kinds: Sequence[Record]) -> dict[str, Any]:
    """Read attributes from words such as "Shield, 2 AP". Only the first sentence names a kind."""
    opening = fold(words).partition(". ")[0]
    named = [kind for kind in kinds if re.search(rf"\b{re.escape(fold(kind))}\b", opening)]
    found = _of_kind(max(named, key=lambda kind: len(str(kind)))) if named else {}
    for key in _numbers(kinds):
        word = re.escape(fold(key))
        if stated := re.search(rf"\b{word} (\d{{1,6}})\b|\b(\d{{1,6}}) {word}\b", fold(words)):
            found[key] = int(stated[1] or stated[2])
    return found


def name_and_details(text: str) -> tuple[str, str]:
    """Split "A tray (Shield)" into its name and what is in the brackets."""
    found = _BRACKETED.fullmatch(text)
    return (found[1], found[2]) if found and found[1] else (text, "")


def _of_kind(kind: Record) -> dict[str, Any]:
    own = {key: value for key, value in attributes(kind).items() if key not in _OF_THE_KIND}
    return {"kind": str(kind), **own}


def _numbers(kinds: Sequence[Record]) -> set[str]:
    return {key for kind in kinds for key in kind if type(kind[key]) is int}


def _with(thing: Record, more: Mapping[str, Any]) -> Record:
    return amended(thing, **{key: value for key, value in more.items() if key not in thing})


def _key(name: str) -> str:
    bare = fold(re.sub('[“”"*]', "", name_and_details(name)[0]).replace("-", " ")).rstrip(".")
    return bare[found.end() :] if (found := _ARTICLE.match(bare)) else bare


def _value(game: Game, tree: Any) -> Any:
    """Resolve a value. What only one rolled adventure could say is left as a gap."""
    with suppress(GoblinprintError):
        return game.resolver.value(tree)
    return game.resolver.value(_FORMULA.sub("…", tree) if isinstance(tree, str) else None)


@lru_cache(maxsize=8)
def _index(pack: Pack) -> dict[str, list[Tree]]:
    """Index the things of a pack by name. Those with keys of their own come before prose."""
    content, index = pack.content, dict[str, list[Tree]]()
    trees = list(_things([content.lists, content.tables, content.adventures, content.values]))
    for tree in sorted(trees, key=lambda tree: ("in bold" in tree, "details" in tree)):
        index.setdefault(_key(tree["name"]), []).append(tree)
    for tree in trees:
        # "Deputy, a dormouse" also answers to "Deputy".
        index.setdefault(_key(tree["name"].partition(", ")[0]), [tree])
    return index


def _things(tree: Any, under: str = "") -> Iterator[Tree]:
    tree = tree.as_mapping() if isinstance(tree, Part) else tree
    if isinstance(tree, Mapping):
        named = isinstance(tree.get("name"), str) and len(tree) > 1
        if named and under not in _NOT_CARRIED:
            yield {key: value for key, value in tree.items() if key not in ("where", "chance")}
        for key, value in tree.items():
            yield from _things(value, tidy_key(key) if isinstance(key, str) else "")
    elif isinstance(tree, list | tuple):
        for item in tree:
            yield from _things(item, under)
    elif isinstance(tree, str) and under == _LOOT:
        # The whole line comes too, since a name may hold a comma or an "and".
        line = _FORMULA.sub("…", tree)
        for part in filter(None, [*_JOINER.split(line), *line.split("; ")]):
            name, details = name_and_details(part)
            yield {"name": name, "details": details}
    elif isinstance(tree, str):
        for name, after in _IN_BOLD.findall(_FORMULA.sub("…", tree)):
            yield {"name": name, "details": after, "in bold": "yes"}
