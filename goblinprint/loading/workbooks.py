"""Reads a sheet of an xlsx or ods workbook as text, with a line for each row."""

import datetime
import io
import unicodedata
from dataclasses import replace
from pathlib import Path
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from goblinprint.diagnostics import GoblinprintError, Problem, Source, at_span, error, whole_file
from goblinprint.loading.cells import as_line
from goblinprint.loading.workbook_xml import SheetFacts, sheet_facts
from goblinprint.model.base import tidy_key


def sheet_source(name: str, data: bytes, path: Path | None, wanted: str) -> Source:
    """Read the sheet called `wanted`, or else the first that holds a table."""
    with at_span(whole_file(name)):
        sheets = _sheets(data)
    named = [title for title in sheets if tidy_key(title) == tidy_key(wanted)]
    tables = [t for t, rows in sheets.items() if sum(sum(map(bool, r)) > 1 for r in rows) > 1]
    title = next(iter(named or tables or sheets), None)
    if title is None:
        raise error("this workbook is empty", whole_file(name))
    text = unicodedata.normalize("NFC", "\n".join(map(as_line, sheets[title])))
    source = Source(f"{name}[{title}]" if len(sheets) > 1 else name, text, path)
    if named or len(sheets) == 1:
        return source
    others = ", ".join(other for other in sheets if other != title)
    message = f'only the sheet "{title}" is read, and not {others}'
    hint = f'call the sheet that you mean "{wanted}"'
    return replace(source, warnings=(Problem(message, whole_file(name), hint, warning=True),))


def _sheets(data: bytes) -> dict[str, list[list[str]]]:
    try:
        facts = sheet_facts(ZipFile(io.BytesIO(data)))
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return {
            one.name: _rows(book, one.name, facts[one.name])
            for one in book.sheets_metadata
            if one.visible == SheetVisibleEnum.Visible and facts[one.name].height
        }
    except GoblinprintError:
        raise
    except BaseException as failure:
        # A damaged file can raise anything, and a panic in calamine is no Exception.
        if not isinstance(failure, Exception) and type(failure).__name__ != "PanicException":
            raise
        hint = "save it again as .xlsx or .ods, with no password"
        raise error("this is not a workbook that can be read", hint=hint) from None


def _rows(book: CalamineWorkbook, title: str, facts: SheetFacts) -> list[list[str]]:
    rows = [[""] * facts.width for _ in range(facts.height)]
    sheet = book.get_sheet_by_name(title, load_merged_cells=False)
    values = sheet.to_python(skip_empty_area=False)
    for row, found in zip(rows, values, strict=False):
        row[: len(found)] = map(_text, found)
    for (top, left), shown in facts.shown.items():
        rows[top][left] = shown
    for (top, left), bottom in facts.merged:
        # A merged cell belongs to each row beside it that has something of its own.
        for row in rows[top + 1 : bottom + 1]:
            if left < facts.width and any(row):
                row[left] = rows[top][left]
    return rows


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}".removesuffix(":00")
    if isinstance(value, datetime.time):
        return f"{value.hour}:{value:%M:%S}".removesuffix(":00")
    return str(value).removesuffix(" 00:00:00")
