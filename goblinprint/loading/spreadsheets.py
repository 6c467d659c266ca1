"""CSV as Excel, LibreOffice and Google Sheets save it."""

import csv
import io
import re
from collections.abc import Collection
from typing import Any

from goblinprint.diagnostics import GoblinprintError, Source, Span, error
from goblinprint.dice.ranges import find_band
from goblinprint.loading.lint_csv import refuse_suspect
from goblinprint.loading.yaml_tree import parse, refuse_control_characters
from goblinprint.model.base import Keyed, Listed, Text, tidy_key

TEXT_COLUMNS = ("text", "result", "description")
ROLL_COLUMNS = ("roll", "range", "d4", "d6", "d8", "d10", "d12", "d20", "d66", "d88", "d100", "2d6")
OWN_COLUMNS = (*ROLL_COLUMNS, *TEXT_COLUMNS[1:])
"""Headings that mean something in a table, so that no attribute can go plainly under them."""
NESTED = " (yaml)"
"""Ends the heading of a column whose cells are YAML."""
ROLL_HEADING = re.compile(
    r"roll \((?P<dice>[^,]*d[\d%][^,]*)?(?:, )?(?:repeats count as (?P<repeats_count_as>.+))?\)"
)

_DELIMITERS = ",;\t|"
_SEPARATOR_LINE = re.compile(r"sep=(.)\n", re.IGNORECASE)
_REMARK = re.compile(r"(.+?)\s*(\([^()]+\))")
# Where the separator is a semicolon or a tab, a cell may also start in the middle of ours.
_CELL_START = r"(?:\A|(?<=[;\t\r\n]))"
_FORMULA = r"""(?=['"]*[=+\-@＝＋－＠])"""
_CONVERTED = r"(?='*(?:\d+(?:[-/:]\d+)+|0\d+|\d+[eE]\d+|\d{12,}|\d*\.\d*0)\Z)"
_TO_GUARD = re.compile(rf"{_CELL_START}{_FORMULA}|\A{_CONVERTED}")
_GUARD = re.compile(rf"{_CELL_START}'{_FORMULA}|\A'{_CONVERTED}")
_DATE = re.compile(
    r"""\d{1,4} ([-/.]\ ?\d{1,4}){2} .* | \d{1,2} / \d{1,4} | \d+月\d+日
    | \d{1,4} [-/.\ ]+ [^\W\d]{3,9} \.? ([-/.\ ]+ \d{2,4})?
    | [^\W\d]{3,9} [-/.\ ]+ \d{1,4} (,?\ \d{4})?""",
    re.VERBOSE,
)
_DAY_NUMBERS = range(36_526, 73_051)
"""The years 2000 to 2099, as a spreadsheet counts days."""


def guarded(cell: str) -> str:
    """With an apostrophe before what a spreadsheet would run, or turn into a date or a number."""
    return _TO_GUARD.sub("'", cell)


def roll_heading(dice: str | None, repeats_count_as: str | None) -> str:
    facts = filter(None, [dice, repeats_count_as and f"repeats count as {repeats_count_as}"])
    return f"roll ({', '.join(facts)})".removesuffix(" ()")


def refuse_dates(rolls: list[Text]) -> None:
    """A spreadsheet turns 2-5 into a date, and which range it was cannot be told."""
    for roll in rolls:
        is_day = len(roll) == 5 and roll.isdecimal() and int(roll) in _DAY_NUMBERS
        if (is_day and len(rolls) < 1000) or (_DATE.fullmatch(roll) and not find_band(roll)):
            hint = 'type the range again with "to", as in 2 to 5, which spreadsheets leave alone'
            raise error(f'a spreadsheet has turned this roll into a date: "{roll}"', roll.at, hint)


def unpacked(row: Keyed) -> Keyed:
    """The row with its cells of YAML read."""
    for heading in [key for key in row if key.lower().endswith(NESTED)]:
        cell, key = row.pop(heading), Text.typed(heading[: -len(NESTED)], row.at)
        if key in row:
            raise error(f'this row fills both "{key}" and "{heading}"', row.at, "empty one")
        try:
            row[key] = _moved(parse(Source(heading, f"cell: {cell}"))["cell"], row.at)
        except GoblinprintError:
            hint = 'write a list as ["one", "two"], and named values as {"wits": "2"}'
            raise error(f'cannot read the cell under "{heading}"', row.at, hint) from None
    return row


def _moved(tree: Any, at: Span | None) -> Any:
    moved: Keyed | Listed
    if isinstance(tree, dict):
        moved = Keyed({Text.typed(key, at): _moved(item, at) for key, item in tree.items()})
    elif isinstance(tree, list):
        moved = Listed(_moved(item, at) for item in tree)
    else:
        return Text.typed(tree or "", at)
    moved.at = at
    return moved


def read_rows(source: Source, headers: Collection[str]) -> list[Keyed]:
    """The rows under the first line that has one of `headers`, without their empty cells."""
    refuse_control_characters(source)
    readings = {delimiter: _cells(source, delimiter) for delimiter in _delimiters(source.text)}
    delimiter, rows = max(readings.items(), key=lambda reading: _fit(reading[1], headers))
    start = _header_line(rows, headers)
    if start is None:
        hint = f"name the columns in the first row, as in: {', '.join(list(headers)[:4])}"
        raise error("no row names the columns", Span(source, 1), hint)
    keys = [_heading(cell) for cell in rows[start]]
    for index, key in enumerate(keys):
        if key and key in keys[:index]:
            raise error(f'two columns are called "{key}"', key.at, "rename or remove one")
    found = [_row(keys, cells) for cells in rows[start + 1 :] if any(cells)]
    refuse_suspect(found, delimiter)
    return found


def _heading(cell: Text) -> Text:
    """A remark in brackets is kept as it was typed."""
    found = _REMARK.fullmatch(cell)
    return Text.typed(f"{tidy_key(found[1])} {found[2]}", cell.at) if found else tidy_key(cell)


def _delimiters(text: str) -> str:
    declared = _SEPARATOR_LINE.match(text)
    return declared[1] if declared else _DELIMITERS


def _cells(source: Source, delimiter: str) -> list[list[Text]]:
    reader = csv.reader(io.StringIO(source.text), delimiter=delimiter, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            at = Span(source, line)
            rows.append([Text.typed(_GUARD.sub("", cell.strip()), at) for cell in cells])
            line = reader.line_num + 1
    except csv.Error as failure:
        raise error(f"cannot read this row: {failure}", Span(source, line)) from None
    return rows


def _known(cells: list[Text], headers: Collection[str]) -> int:
    return sum(tidy_key(cell.removesuffix(NESTED)) in headers for cell in cells)


def _header_line(rows: list[list[Text]], headers: Collection[str]) -> int | None:
    return next((i for i, cells in enumerate(rows[:20]) if _known(cells, headers)), None)


def _fit(rows: list[list[Text]], headers: Collection[str]) -> tuple[int, int]:
    start = _header_line(rows, headers)
    if start is None:
        return 0, 0
    # With a single column, the right delimiter is one that splits no row.
    return len(rows[start]), -sum(len(cells) > len(rows[start]) for cells in rows[start:])


def _row(keys: list[Text], cells: list[Text]) -> Keyed:
    row = Keyed()
    row.at = cells[0].at
    for index, cell in enumerate(cells):
        if not cell:
            continue
        if index >= len(keys) or not keys[index]:
            hint = "give its column a heading, or put quotes around text that holds a comma"
            raise error(f'"{cell}" is in a column with no name', cell.at, hint)
        row[keys[index]] = cell
    return row
