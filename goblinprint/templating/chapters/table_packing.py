"""Sets short tables side by side, and long narrow ones in several columns."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from goblinprint.templating.chapters.table_sizes import MeasuredTable

_GAP = 2.4
"""Between tables, in mm, as in zine/tables.css."""
_NARROWEST, _MOST_ABREAST = 19, 6
_TITLE_LINE, _SPACE_AROUND = 4.4, 6
_FEWEST_ROWS = 3
_FEWEST_TO_FOLD = {True: 6, False: 10}
"""The fewest rows of a table that is cut into columns, by whether the table is rolled on."""
_TALLEST_ALONE, _TALLEST_PACKED, _TALLEST_WHOLE = 0.9, 0.8, 0.4
"""Shares of the page."""
_HELD_AT_START, _HELD_AT_END = 30, 16
"""The least of a table, in mm, that stands before a page break, and after one."""
_WRAP_COST, _LONE_COST = 2, 8
"""The mm of height that are worth spending to unwrap a row, or to give a table a neighbour."""
_SMALLER = (0.92, 0.85)
"""The sizes tried for a table that would otherwise run over a page, or wrap many rows."""
_RAGGED = 0.05
_CRAMPED = 1
"""Extra lines to a row, at which a table leaves its column and spans the page."""


class Room(NamedTuple):
    width: float
    height: float
    widest: float
    """What a table could have by spanning a page's two columns."""
    may_flow: bool
    """Whether a passage in two columns can start here."""


class Packed(NamedTuple):
    html: Markup
    spans: bool = False
    flows: bool = False
    """Whether it is to be set in two columns of its own."""


class _Row(NamedTuple):
    """Tables that stand side by side."""

    height: float
    tables: Sequence[MeasuredTable]
    rows: list[int]
    """In each column of each table."""
    widths: list[float]
    title_lines: int = 1
    wrapped: int = 0

    @property
    def cost(self) -> float:
        return self.height + _WRAP_COST * self.wrapped


def pack_tables(tables: Sequence[MeasuredTable], room: Room) -> Iterator[Packed]:
    """Yield the blocks that set the tables, in order, in the least height."""
    height, rows = _arranged(tables, room)
    spans = False
    if room.widest > room.width and height > _TALLEST_PACKED * room.height:
        # Tables that would fill a column are set across the page, if they take no more of it.
        wide = room._replace(width=room.widest)
        across, wide_rows = _arranged(tables, wide)
        if spans := across < 0.55 * height and all(row.widths for row in wide_rows):
            rows = wide_rows
    for row in rows:
        if not spans and _is_cramped(row, room):
            across_page = pack_tables(row.tables, room._replace(width=room.widest))
            yield from (one._replace(spans=True) for one in across_page)
            continue
        blocks = [_abreast(row)] if row.tables[1:] else _alone(row, room)
        yield from (one._replace(spans=spans) for one in blocks)


def _is_cramped(row: _Row, room: Room) -> bool:
    """Say whether a table's rows would be a word or two to the line, in one of two columns."""
    table = row.tables[0]
    if room.widest <= room.width or row.widths or table.columns < 3:
        return False
    return table.extra_lines(room.width) >= _CRAMPED * len(table.rows)


def _arranged(tables: Sequence[MeasuredTable], room: Room) -> tuple[float, list[_Row]]:
    """Split the tables into rows at the least cost. Return the height, and the rows."""
    best: list[tuple[float, list[_Row]]] = [(0, [])]
    for end in range(1, len(tables) + 1):
        choices = (
            (best[start][0] + row.cost + _LONE_COST * (not row.tables[1:]), [*best[start][1], row])
            for start in range(end - 1, max(end - _MOST_ABREAST, 0) - 1, -1)
            if (row := _lowest(tables[start:end], room))
        )
        # Of two ways that are as low, the one with its fuller rows first looks better.
        best.append(min(choices, key=lambda choice: round(choice[0])))
    rows = best[-1][1]
    return sum(row.height for row in rows), rows


def _lowest(tables: Sequence[MeasuredTable], room: Room) -> _Row | None:
    """Return the lowest way to set tables side by side. One table alone always has a way."""
    ways = _ways(tables, room)
    if not tables[1:]:
        (one,) = tables
        height = one.height(room.width, len(one.rows)) if one.rows else 0
        for scale in _SMALLER if height > room.height else ():
            if not ways or min(way.wrapped for way in ways) > _RAGGED * len(one.rows):
                ways += _ways([one.smaller(scale)], room)
        height += _TITLE_LINE + _SPACE_AROUND
        ways.insert(0, _Row(height, tables, [len(one.rows)], [], 1, one.extra_lines(room.width)))
    return min(ways, key=lambda way: way.cost, default=None)


def _ways(tables: Sequence[MeasuredTable], room: Room) -> list[_Row]:
    """Return each way to set tables in two columns or more that fits on a page."""
    if not all(one.packs for one in tables):
        return []
    depths = sorted({rows for one in tables for rows in _depths(one)}, reverse=True)
    ways = (_side_by_side(tables, depth, room.width) for depth in depths)
    tallest = _TALLEST_PACKED if tables[1:] else _TALLEST_ALONE
    return [way for way in ways if way and way.height <= tallest * room.height]


def _depths(table: MeasuredTable) -> list[int]:
    """Return how many rows each of a table's columns could have, the most first."""
    count = len(table.rows)
    parts = range(2, _MOST_ABREAST + 1) if count >= _FEWEST_TO_FOLD[table.is_rolled] else ()
    folded = (ceil(count / one) for one in parts)
    even = (rows for rows in folded if rows >= _FEWEST_ROWS and -count % rows <= 0.4 * rows)
    return [count, *even]


def _side_by_side(tables: Sequence[MeasuredTable], depth: int, width: float) -> _Row | None:
    rows = [next((n for n in _depths(one) if n <= depth), len(one.rows)) for one in tables]
    parts = [ceil(len(one.rows) / each) for one, each in zip(tables, rows, strict=True)]
    needs = [
        max(one.least_width, _NARROWEST, (one.least_title_width + _GAP) / count - _GAP)
        for one, count in zip(tables, parts, strict=True)
    ]
    columns = sum(parts)
    room = width - _GAP * (columns - 1)
    spare = room - sum(need * count for need, count in zip(needs, parts, strict=True))
    if spare < 0 or not 1 < columns <= _MOST_ABREAST:
        return None
    is_even = max(needs) <= room / columns
    each = [room / columns if is_even else need + spare / columns for need in needs]
    widths = [(one + _GAP) * count - _GAP for one, count in zip(each, parts, strict=True)]
    lines = max(map(MeasuredTable.title_lines, tables, widths))
    height = max(map(MeasuredTable.height, tables, each, rows)) + _TITLE_LINE * max(lines, 1)
    wrapped = sum(map(MeasuredTable.extra_lines, tables, each))
    return _Row(height + _SPACE_AROUND, tables, rows, widths, lines, wrapped)


def _abreast(row: _Row) -> Packed:
    whole = sum(row.widths) + _GAP * (len(row.widths) - 1)
    cell = Markup('<div class="beside" style="width: {:.2f}%; --lines-short: {}">{}{}</div>')
    cells = (
        cell.format(
            100 * width / whole - 0.02,
            row.title_lines - one.title_lines(width),
            Markup().join(one.title),
            one.in_columns(rows),
        )
        for one, rows, width in zip(row.tables, row.rows, row.widths, strict=True)
    )
    tag = Markup('<div class="packed abreast" style="--title-lines: {}">{}</div>')
    return Packed(tag.format(row.title_lines, Markup().join(cells)))


def _alone(row: _Row, room: Room) -> Iterator[Packed]:
    (table,) = row.tables
    yield from map(Packed, table.title)
    if row.widths:
        yield Packed(Markup('<div class="packed">{}</div>').format(table.in_columns(row.rows[0])))
    elif not table.rows:
        yield Packed(table.html)
    elif row.height <= _TALLEST_WHOLE * room.height:
        yield Packed(table.with_rows_held(len(table.rows), 0, room.width))
    else:
        is_tall = row.height > _TALLEST_PACKED * room.height
        flows = room.may_flow and is_tall and table.packs and table.least_width < room.width / 2 - 3
        heights = table.row_heights(room.width)
        held = _rows_in(heights, _HELD_AT_START), _rows_in(heights[::-1], _HELD_AT_END)
        yield Packed(table.with_rows_held(*held, room.width), flows=flows)


def _rows_in(heights: Sequence[float], least: float) -> int:
    return 1 + sum(total < least for total in accumulate(heights))
