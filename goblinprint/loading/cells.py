"""Splits a spreadsheet's text into cells.

Python's `csv` cannot do it: it drops the quotes of `"Run!" he says`, and lets a quote that is never
closed swallow the rows below.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from goblinprint.diagnostics import GoblinprintError, Problem, Source, Span
from goblinprint.loading.file_types import is_workbook
from goblinprint.model.base import Text

Grid = list[list[Text]]

_DELIMITERS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'"?sep=([^\w"])"?\n', re.IGNORECASE)
_RULE = re.compile(r":?[-=]{2,}:?|:-+:?|-:")
_LINE_BREAK = "\u2424"
# A program that splits at semicolons or tabs may start a cell in the middle of one of ours.
_CELL_START = r"(?:\A|(?<=[;\t\r\n]))"
_FORMULA = r"""(?=['"]*[=+\-@＝＋－＠])"""
_CONVERTED = r"(?='*(?:\d+(?:[-/:]\d+)+|0\d+|\d+[eE]\d+|\d{12,}|\d*\.\d*0)\Z)"
_TO_GUARD = re.compile(rf"{_CELL_START}{_FORMULA}|\A{_CONVERTED}")
_GUARD = re.compile(rf"{_CELL_START}'{_FORMULA}|\A'{_CONVERTED}")


class Sheet(NamedTuple):
    rows: Grid
    """The rows that are not empty."""
    delimiter: str
    problems: list[Problem]


def guarded(cell: str) -> str:
    """Put an apostrophe before what a spreadsheet would run, or turn into a date or a number."""
    return _TO_GUARD.sub("'", cell)


def as_line(cells: list[str]) -> str:
    """Write a workbook's row on one line, so that problems can give the row's number."""
    return "\t".join(_LINE_BREAK.join(cell.replace("\t", " ").splitlines()) for cell in cells)


def is_rule(cells: list[Text]) -> bool:
    """Return whether a row is only a line of dashes, as under a Markdown table's headings."""
    return all(_RULE.fullmatch(cell) for cell in cells if cell)


def split_sheet(source: Source, heading_row: Callable[[Grid], int | None]) -> Sheet:
    """Split a file by the delimiter that best fits its row of headings."""
    if is_workbook(source.name):
        rows = [
            [_cell(cell.replace(_LINE_BREAK, "\n"), Span(source, n)) for cell in line.split("\t")]
            for n, line in enumerate(source.text.split("\n"), start=1)
        ]
        return Sheet([row for row in rows if any(row)], "\t", [])

    def fit(sheet: Sheet) -> tuple[bool, int, int]:
        start = heading_row(sheet.rows)
        width = len(sheet.rows[start or 0]) if sheet.rows else 0
        # With a single column, the right delimiter is one that splits no row.
        return start is not None, width, -sum(len(row) > width for row in sheet.rows[start:])

    declared = _SEPARATOR_LINE.match(source.text)
    start = declared.end() if declared else 0
    delimiters = declared[1] if declared else _DELIMITERS
    sheet = max((_split(source, delimiter, start) for delimiter in delimiters), key=fit)
    if errors := [problem for problem in sheet.problems if not problem.warning]:
        raise GoblinprintError(*errors)
    return sheet


def _cell(text: str, at: Span) -> Text:
    return Text.typed(_GUARD.sub("", text.strip()), at)


def _split(source: Source, delimiter: str, start: int) -> Sheet:
    mark = re.escape(delimiter)
    # A bare cell may start with speech that holds the delimiter, as in: "Run, now!" he says
    speech = "" if delimiter == "\t" else r'(?:"[^"\n]*")?'
    cell = re.compile(rf' *(?:"((?:[^"]|"")*+)" *|({speech}[^{mark}\n]*))({mark}|\n|\Z)')
    numbered = re.compile(rf"\n\d[\d–-]*{mark}")
    sheet, row = Sheet([], delimiter, []), []
    line = first_line = 2 if start else 1
    for found in cell.finditer(source.text, start):
        quoted, bare, end = found.groups()
        if bare and bare.startswith('"') and bare.count('"') == 1:
            hint = 'add the closing "; inside quotes, a quotation mark is written ""'
            sheet.problems.append(Problem("this quote is never closed", Span(source, line), hint))
        elif quoted and (breaks := quoted.count("\n")) and len(numbered.findall(quoted)) == breaks:
            message = (
                f"this quote is closed only on line {line + breaks}, so those rows are one cell"
            )
            at = Span(source, line)
            sheet.problems.append(Problem(message, at, "close it sooner", warning=True))
        text = bare if quoted is None else quoted.replace('""', '"')
        row.append(_cell(text, Span(source, first_line)))
        line += found[0].count("\n")
        if end != delimiter:
            if any(row) and not (sheet.rows and delimiter == "|" and is_rule(row)):
                sheet.rows.append(row)
            row, first_line = [], line
    return sheet
