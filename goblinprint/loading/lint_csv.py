"""What a spreadsheet may hold that would be read without complaint, and wrongly."""

import re

from goblinprint.diagnostics import error
from goblinprint.formula.values import is_number
from goblinprint.model.base import Keyed

_TOTAL = re.compile(r"(grand )?totals?:?|sum:?", re.IGNORECASE)
_GROUPED = re.compile(r"[+−-]?[1-9]\d{0,2}\.\d{3}")
_FAILED = re.compile(r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|ERROR!)|Err:\d{3}")


def refuse_suspect(rows: list[Keyed], delimiter: str) -> None:
    for cell in (cell for row in rows for cell in row.values()):
        if _FAILED.fullmatch(cell):
            hint = "mend its formula; a cell that starts with = + or - needs a ' before it"
            raise error(f"the spreadsheet saved an error in this cell: {cell}", cell.at, hint)
        # Where semicolons part the cells, a point usually parts the thousands.
        if delimiter == ";" and _GROUPED.fullmatch(cell):
            hint = f"write {cell.replace('.', '')}, or for a decimal {cell}0"
            raise error(f'"{cell}" could be read in two ways', cell.at, hint)
    if len(rows) > 2:
        first, *rest = rows[-1].values()
        if _TOTAL.fullmatch(first) and rest and all(map(is_number, rest)):
            hint = "delete it; if it is an entry, move it up"
            raise error("this last row looks like a total", rows[-1].at, hint)
