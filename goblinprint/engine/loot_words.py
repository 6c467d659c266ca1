"""Reads the kind and numbers of a thing from words such as "A tray (Shield)"."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from goblinprint.formula.values import Record, amended, attributes, fold

_OF_THE_KIND = ("name", "text", "source")
JOINER = re.compile(r"(?:[,;:.]\s+(?:and\s+)?|\s+and\s+)(?![^(]*\))")
_BRACKETED = re.compile(r"(.*?)\s*\((.*)\)\W*", re.DOTALL)


def described(words: str, kinds: Sequence[Record]) -> dict[str, Any]:
    """Read attributes from words such as "Shield, 2 AP". Only the first sentence names a kind."""
    opening = fold(words).partition(". ")[0]
    named = [kind for kind in kinds if re.search(rf"\b{re.escape(fold(kind))}\b", opening)]
    found = of_kind(max(named, key=lambda kind: len(str(kind)))) if named else {}
    for key in numbers_of(kinds):
        word = re.escape(fold(key))
        if stated := re.search(rf"\b{word} (\d{{1,6}})\b|\b(\d{{1,6}}) {word}\b", fold(words)):
            found[key] = int(stated[1] or stated[2])
    return found


def name_and_details(text: str) -> tuple[str, str]:
    """Split "A tray (Shield)" into its name and what is in the brackets."""
    found = _BRACKETED.fullmatch(text)
    return (found[1], found[2]) if found and found[1] else (text, "")


def of_kind(kind: Record) -> dict[str, Any]:
    own = {key: value for key, value in attributes(kind).items() if key not in _OF_THE_KIND}
    return {"kind": str(kind), **own}


def numbers_of(kinds: Sequence[Record]) -> set[str]:
    return {key for kind in kinds for key in kind if type(kind[key]) is int}


def filled_in(thing: Record, more: Mapping[str, Any]) -> Record:
    return amended(thing, **{key: value for key, value in more.items() if key not in thing})
