"""Template functions that choose among a pack's entries and rolls."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from goblinprint.engine.tables import Table
from goblinprint.formula.values import Record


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


def share_figures(
    pictures: list[Any], party: list[Any], panels: int, middle: list[int]
) -> list[list[Any]]:
    """Deal figures to a screen's panels: the party to the `middle` ones, pictures to the rest."""
    outer = [panel for panel in range(panels) if panel not in middle]
    lent = max(2 * len(outer) - len(pictures), 0)
    centred = min(3 * len(middle), max(len(party) - lent, 0))
    rest = pictures + party[centred:][: max(3 * len(outer) - len(pictures), 0)]
    inner = party[:centred] if outer else pictures + party[:centred]
    if not inner and len(rest) > len(outer):
        moved = max(len(rest) * len(middle) // panels, 1)
        inner, rest = rest[-moved:], rest[:-moved]
    shares = {panel: inner[n :: len(middle)] for n, panel in enumerate(middle)}
    shares |= {panel: rest[n :: len(outer)] for n, panel in enumerate(outer)}
    return [shares[panel] for panel in range(panels)]
