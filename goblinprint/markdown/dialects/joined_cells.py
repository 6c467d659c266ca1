"""Homebrewery's tables, where `||` joins a cell to the next and `^|` to the one above."""

import re
from collections.abc import Iterator
from itertools import groupby, zip_longest

from goblinprint.markdown.dialects.lines import Line

_RULE = re.compile(r"[ |:]*-[ |:%\d-]*")
_JOINED_UP = re.compile(r"\^ *(?=\|)")


def rewrite(lines: list[Line]) -> Iterator[Line]:
    """Give each table one row of headings, and no marks of joining."""
    for is_table, group in groupby(lines, lambda line: line.text.lstrip().startswith("|")):
        rows = list(group)
        rule = next((n for n, row in enumerate(rows) if _RULE.fullmatch(row.text)), 0)
        if not (is_table and rule):
            yield from rows
            continue
        yield from _heading(rows[:rule]) if rule > 1 else rows[:1]
        # The dashes may hold a column's width.
        yield Line(rows[rule].number, re.sub(r"\d+%", "-", rows[rule].text))
        yield from (Line(row.number, _JOINED_UP.sub("", row.text)) for row in rows[rule + 1 :])


def _heading(rows: list[Line]) -> list[Line]:
    """Join the rows column by column. A heading over several columns goes above the table."""
    *upper, last = (_cells(row.text) for row in rows)
    above = []
    for cells in upper:
        for first, cell in enumerate(cells):
            after = next((n for n in range(first + 1, len(cells)) if cells[n]), len(cells))
            if cell.strip() and after > first + 1 and (under := last[first:after]):
                above.append(f"{cell.strip(' -—')}: {under[0].strip()} – {under[-1].strip()}")
                cells[first] = " "
    columns = zip_longest(*upper, last, fillvalue="")
    heading = "|".join(" ".join(column) for column in columns)
    return rows[0].becomes(*(part for one in above for part in ("", one)), "", f"|{heading}|")


def _cells(row: str) -> list[str]:
    return re.split(r"(?<!\\)\|", _JOINED_UP.sub(" ", row).strip()[1:].removesuffix("|"))
