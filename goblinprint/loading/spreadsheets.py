"""CSV as Excel, LibreOffice and Google Sheets save it."""

import csv
import io
import re
from collections.abc import Collection

from goblinprint.diagnostics import Place, Source, error
from goblinprint.model.base import Keyed, Text, tidy_key

_DELIMITERS = ",;\t|"
_SEPARATOR_LINE = re.compile(r"sep=(.)\n", re.IGNORECASE)


def read_rows(source: Source, headers: Collection[str]) -> list[Keyed]:
    """The rows under the first line that has one of `headers`, without their empty cells."""
    readings = [_cells(source, delimiter) for delimiter in _delimiters(source.text)]
    rows = max(readings, key=lambda rows: _fit(rows, headers))
    start = _header_line(rows, headers)
    if start is None:
        hint = f"name the columns in the first row, as in: {', '.join(list(headers)[:4])}"
        raise error("no row names the columns", Place(source, 1), hint)
    keys = [tidy_key(cell) for cell in rows[start]]
    for index, key in enumerate(keys):
        if key and key in keys[:index]:
            raise error(f'two columns are called "{key}"', key.at, "rename or remove one")
    return [_row(keys, cells) for cells in rows[start + 1 :] if any(cells)]


def _delimiters(text: str) -> str:
    declared = _SEPARATOR_LINE.match(text)
    return declared[1] if declared else _DELIMITERS


def _cells(source: Source, delimiter: str) -> list[list[Text]]:
    reader = csv.reader(io.StringIO(source.text), delimiter=delimiter, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append([Text.typed(cell.strip(), Place(source, line)) for cell in cells])
            line = reader.line_num + 1
    except csv.Error as failure:
        raise error(f"cannot read this row: {failure}", Place(source, line)) from None
    return rows


def _known(cells: list[Text], headers: Collection[str]) -> int:
    return sum(tidy_key(cell) in headers for cell in cells)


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
