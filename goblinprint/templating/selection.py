"""Template functions that choose among a pack's entries and rolls."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from goblinprint.diagnostics import Span, error, suggest
from goblinprint.engine.tables import Table
from goblinprint.formula.values import Record, listed, show
from goblinprint.model.base import Text, tidy_key

T = TypeVar("T")
Locate = Callable[[str], Span | None]
"""Finds where a name was typed."""


def key_for(among: Collection[Any], name: Any, noun: str, at: Span | None = None) -> Text:
    """Return the key for a name, whatever its case and spaces, or else suggest the nearest."""
    if (key := tidy_key(show(name))) not in among:
        raise error(f'there is no {noun} "{name}"', at, suggest(show(name), among))
    return key


def named(among: Mapping[Any, T], name: Any, noun: str, locate: Locate) -> T:
    """Return the one of this name. An unknown name is reported where `locate` finds it."""
    # Locating a name searches every file, so it is done only for one that is unknown.
    at = None if tidy_key(show(name)) in among else locate(str(name))
    return among[key_for(among, name, noun, at)]


def chosen(among: Mapping[str, Any], names: Any, noun: str, locate: Locate) -> list[Any]:
    """Return those that a document names, in its order, or all of them if it does not say."""
    if names is None:
        return list(among.values())
    asked = names if isinstance(names, list) else listed(names)
    return [named(among, name, noun, locate) for name in asked]


def mentioned(entries: Iterable[Any], text: str) -> list[Any]:
    """Return the entries that `text` names, in its order. A row counts up to its first roll."""
    places = [(text.find(str(entry).partition("‹")[0]), entry) for entry in entries]
    return [entry for place, entry in sorted(places, key=lambda pair: pair[0]) if place >= 0]


def without_repeats(
    rolls: Iterable[Record], entries: Sequence[Any], taken: str = "", rows: bool = False
) -> list[Record]:
    """Drop each roll that repeats a result, one of `entries` or, with `rows`, a row."""
    kept, seen = [], set(mentioned(entries, taken))
    for roll in rolls:
        marks = {roll["roll"] if rows else roll["result"], *mentioned(entries, roll["result"])}
        if not marks & seen:
            kept.append(roll)
            seen |= marks
    return kept


def numbered_tables(tables: Mapping[str, Table], names: Iterable[Any]) -> list[dict[str, Any]]:
    """Gather the rows of each name's tables: for Vigor, those of `vigor_1`, `vigor_2` and so on."""

    def rows(name: str) -> list[Record]:
        keys = [key for key in tables if re.fullmatch(rf"{re.escape(name.lower())}_\d+", key)]
        return [row for key in keys for row in tables[key].rows]

    return [{"name": str(name), "rows": rows(str(name))} for name in names]
