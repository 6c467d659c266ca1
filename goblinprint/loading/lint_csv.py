"""Mends, refuses or warns of cells that a spreadsheet or its locale has changed."""

import re

from goblinprint.diagnostics import Problem, error
from goblinprint.formula.values import is_number
from goblinprint.loading.file_types import is_workbook
from goblinprint.model.base import Keyed, Text

_TOTAL = re.compile(r"(grand )?totals?:?|sum:?", re.IGNORECASE)
_GROUPED = re.compile(r"[+−-]?[1-9]\d{0,2}\.\d{3}")
_DECIMAL_COMMA = re.compile(r"[+−-]?(\d+|\d{1,3}([. \u00a0\u202f]\d{3})+),\d+")
_MAYBE_THOUSANDS = re.compile(r"[+−-]?[1-9]\d{0,2},\d{3}")
_ERROR = re.compile(r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|ERROR!|SPILL!|CALC!)|Err:\d{3}")
ISO_DATE = re.compile(r"(\d{4})-(\d\d)-(\d\d)")
NO_RESULT = "#NO-RESULT!"
"""Stands for a workbook's formula that was saved without its result."""


def check_cells(rows: list[Keyed], delimiter: str, warnings: list[Problem]) -> None:
    for cell in (cell for row in rows for cell in row.values()):
        refuse_formula_error(cell)
        # Where semicolons separate the cells, a point usually separates the thousands.
        if delimiter == ";" and _GROUPED.fullmatch(cell):
            hint = f"write {cell.replace('.', '')}, or for a decimal {cell}0"
            raise error(f'"{cell}" could be read in two ways', cell.at, hint)
        if ISO_DATE.fullmatch(cell) and is_workbook(cell.at.source.name):
            hint = "if you typed something like 1-4 or 1/2, type it again with a ' before it"
            warnings.append(Problem(f"this cell holds a date, {cell}", cell.at, hint, warning=True))
    if delimiter == ";":
        _mend_decimal_commas(rows)
    if len(rows) > 2 and rows[-1]:
        first, *rest = rows[-1].values()
        if _TOTAL.fullmatch(first) and rest and all(map(is_number, rest)):
            hint = "delete it; if it is an entry, move it up"
            raise error("this last row looks like a total", rows[-1].at, hint)


def refuse_formula_error(cell: Text) -> None:
    if cell == NO_RESULT:
        hint = "open the workbook in a spreadsheet program, and save it again"
        raise error("a formula in this row was saved without its result", cell.at, hint)
    if _ERROR.fullmatch(cell):
        hint = "mend its formula; a cell that starts with = + or - needs a ' before it"
        raise error(f"the spreadsheet saved an error in this cell: {cell}", cell.at, hint)


def _mend_decimal_commas(rows: list[Keyed]) -> None:
    """Turn 1,5 into 1.5. A file whose only such cells are like 1,200 is left as it is."""
    cells = [
        (row, key)
        for row in rows
        for key, cell in row.items()
        if key not in ("name", "text") and _DECIMAL_COMMA.fullmatch(cell)
    ]
    if not all(_MAYBE_THOUSANDS.fullmatch(row[key]) for row, key in cells):
        for row, key in cells:
            row[key] = Text.typed(re.sub(r"[.\s]", "", row[key]).replace(",", "."), row[key].at)
