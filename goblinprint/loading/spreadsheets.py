"""The rows of a CSV file or a workbook, as mappings from its headings to its cells."""

import re
from collections.abc import Callable, Collection
from itertools import pairwise
from typing import Any

from goblinprint.diagnostics import GoblinprintError, Problem, Source, Span, error
from goblinprint.loading.cells import Grid, Sheet, split_sheet
from goblinprint.loading.lint_csv import check_cells
from goblinprint.loading.yaml_tree import parse, refuse_control_characters
from goblinprint.model.base import Keyed, Listed, Text, keyed, tidy_key

NESTED = " (yaml)"
"""Ends the heading of a column whose cells are YAML."""
TITLE_ROWS = 20
_REMARK = re.compile(r"(.+?)\s*(\([^()]+\))")


def read_sheet(source: Source, heading_row: Callable[[Grid], int | None]) -> Sheet:
    refuse_control_characters(source)
    sheet = split_sheet(source, heading_row)
    if not sheet.rows:
        raise error("this file is empty", Span(source))
    return sheet


def read_rows(
    source: Source,
    headers: Collection[str],
    warnings: list[Problem],
    meaning: Callable[[str], str | None] = str,
) -> list[Keyed]:
    """Return the rows under the first line that has one of `headers`, without empty cells.

    `meaning` gives the header that a heading stands for, if it may be worded otherwise.
    """
    sheet = read_sheet(source, lambda rows: row_with(rows, headers, meaning))
    start = row_with(sheet.rows, headers, meaning)
    if start is None:
        raise no_column(sheet.rows, next(iter(headers)))
    rows = named_rows(sheet, start, warnings)
    check_cells(rows, sheet.delimiter, warnings)
    return rows


def no_column(rows: Grid, wanted: str) -> GoblinprintError:
    """Return the error for a file that lacks the `wanted` column."""
    widest = max(rows[:TITLE_ROWS], key=lambda row: sum(map(bool, row)))
    message = f"this needs a `{wanted}` column; this file has {', '.join(filter(None, widest))}"
    return error(message, widest[0].at, "name the columns in the first row")


def row_with(
    rows: Grid, headers: Collection[str], meaning: Callable[[str], str | None] = str
) -> int | None:
    """Return the index of the row of headings: the first near the top with one of `headers`."""
    found = [
        index
        for index, cells in enumerate(rows[:TITLE_ROWS])
        if any(meaning(tidy_key(cell.removesuffix(NESTED))) in headers for cell in cells)
    ]
    # A title, such as "Gear", may itself be a heading's word.
    wide = [index for index in found[:2] if sum(map(bool, rows[index])) > 1]
    return next(iter(wide or found), None)


def named_rows(sheet: Sheet, start: int, warnings: list[Problem]) -> list[Keyed]:
    """Return the rows below row `start`, keyed by its headings. Titles above it are skipped."""
    headings, body = sheet.rows[start], sheet.rows[start + 1 :]
    warnings += sheet.problems
    for cells in sheet.rows[:start]:
        if sum(map(bool, cells)) >= max(2, sum(map(bool, headings))):
            message, hint = "this row is above the headings, so it is left out", "move or delete it"
            warnings.append(Problem(message, cells[0].at, hint, warning=True))
    keys = [heading_key(cell) for cell in headings]
    if sum(map(bool, keys)) > 1:
        # Long tables repeat their headings on each page.
        body = [cells for cells in body if cells != headings]
    keys, body = _stacked(keys, body)
    for index, key in enumerate(keys):
        if key and key in keys[:index]:
            raise error(f'two columns are called "{key}"', key.at, "rename or remove one")
    return [_row(keys, cells) for cells in body if any(cells)]


def heading_key(cell: Text) -> Text:
    """Return a heading as a key, with any remark in brackets as it was typed."""
    found = _REMARK.fullmatch(cell)
    return Text.typed(f"{tidy_key(found[1])} {found[2]}", cell.at) if found else tidy_key(cell)


def _stacked(keys: list[Text], body: Grid) -> tuple[list[Text], Grid]:
    """Put the halves of a table that is set side by side one below the other."""
    named = [key for key in keys if key]
    starts = [index for index, key in enumerate(keys) if named and key == named[0]]
    width = len(named) // max(1, len(starts))
    if len(starts) < 2 or width < 2 or named != named[:width] * len(starts):
        return keys, body
    edges = [0, *starts[1:], max(map(len, [keys, *body]))]
    if any(keys[start : start + width] != named[:width] for start in edges[:-1]):
        return keys, body
    return named[:width], [cells[left:right] for left, right in pairwise(edges) for cells in body]


def _row(keys: list[Text], cells: list[Text]) -> Keyed:
    row = keyed({}, cells[0].at)
    for index, cell in enumerate(cells):
        if not cell:
            continue
        if index >= len(keys) or not keys[index]:
            hint = "give its column a heading, or put quotes around text that holds a comma"
            raise error(f'"{cell}" is in a column with no name', cell.at, hint)
        row[keys[index]] = cell
    return row


def unpacked(row: Keyed) -> Keyed:
    """Parse the row's cells of YAML, and return it."""
    for heading in [key for key in row if key.lower().endswith(NESTED)]:
        cell, key = row.pop(heading), Text.typed(heading[: -len(NESTED)], row.at)
        if key in row:
            raise error(f'this row fills both "{key}" and "{heading}"', row.at, "empty one")
        try:
            row[key] = _placed_at(parse(Source(heading, f"cell: {cell}"))["cell"], row.at)
        except GoblinprintError:
            hint = 'write a list as ["one", "two"], and named values as {"wits": "2"}'
            raise error(f'cannot read the cell under "{heading}"', row.at, hint) from None
    return row


def _placed_at(tree: Any, at: Span | None) -> Any:
    """Copy a tree, giving everything in it the same place."""
    moved: Keyed | Listed
    if isinstance(tree, dict):
        moved = Keyed({Text.typed(key, at): _placed_at(item, at) for key, item in tree.items()})
    elif isinstance(tree, list):
        moved = Listed(_placed_at(item, at) for item in tree)
    else:
        return Text.typed(tree or "", at)
    moved.at = at
    return moved
