"""Reads what calamine leaves out of a workbook: errors, percents, leading zeros and merged cells.

Sizes are checked here too, as calamine takes memory for every empty cell before the last.
"""

import posixpath
import re
from dataclasses import dataclass, field
from itertools import product
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from goblinprint.diagnostics import error
from goblinprint.loading.lint_csv import NO_RESULT

MOST_CELLS = 2_000_000
LARGEST_UNPACKED = 50_000_000

Cell = tuple[int, int]
"""A row and a column, counted from 0."""


@dataclass
class SheetFacts:
    shown: dict[Cell, str] = field(default_factory=dict)
    """Cells that show something other than their value."""
    merged: list[tuple[Cell, int]] = field(default_factory=list)
    """The first cell of each merged block, and the block's last row."""
    height: int = 0
    width: int = 0

    def grow_to(self, row: int, column: int) -> None:
        self.height, self.width = max(self.height, row + 1), max(self.width, column + 1)
        _check_size("a sheet in this workbook", self.height * self.width, MOST_CELLS)


def _check_size(what: str, cells: int, most: int) -> None:
    if cells > most:
        hint = "delete stray cells far below or to the right of the table"
        raise error(f"{what} spans over {most:,} cells", hint=hint)


def sheet_facts(archive: ZipFile) -> dict[str, SheetFacts]:
    """Return the facts of each sheet of an xlsx or ods file, by its name."""
    if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
        message = f"this workbook unpacks to over {LARGEST_UNPACKED // 10**6} MB"
        raise error(message, hint="copy the table to a workbook of its own")
    if "content.xml" in archive.namelist():
        tables = fromstring(archive.read("content.xml")).iterfind(".//{*}spreadsheet/{*}table")
        facts = {_attributes(table)["name"]: _ods_sheet(table) for table in tables}
    else:
        facts = _xlsx_sheets(archive)
    _check_size("this workbook", sum(s.height * s.width for s in facts.values()), 5 * MOST_CELLS)
    return facts


def _attributes(element: Element) -> dict[str, str]:
    return {name.rpartition("}")[2]: value for name, value in element.attrib.items()}


def _ods_sheet(table: Element) -> SheetFacts:
    facts, top = SheetFacts(), 0
    for row in table.iterfind(".//{*}table-row"):
        bottom, left = top + int(_attributes(row).get("number-rows-repeated", 1)), 0
        for cell in row:
            given = _attributes(cell)
            right = left + int(given.get("number-columns-repeated", 1))
            text = "\n".join("".join(line.itertext()) for line in cell.iterfind("{*}p"))
            kind = given.get("value-type")
            if text or kind or "formula" in given:
                facts.grow_to(bottom - 1, right - 1)
                if kind in (None, "percentage", "error") or re.fullmatch(r"0\d+|#\S+", text):
                    cells = product(range(top, bottom), range(left, right))
                    facts.shown |= dict.fromkeys(cells, text or NO_RESULT)
                if (spanned := int(given.get("number-rows-spanned", 1))) > 1:
                    facts.merged.append(((top, left), top + spanned - 1))
            left = right
        top = bottom
    return facts


def _xlsx_sheets(archive: ZipFile) -> dict[str, SheetFacts]:
    def part(name: str) -> Element:
        return fromstring(archive.read(posixpath.join("/xl", name)[1:]))

    book, formats = part("workbook.xml"), []
    targets = {one.get("Id"): one.attrib["Target"] for one in part("_rels/workbook.xml.rels")}
    if "xl/styles.xml" in archive.namelist():
        styles = part("styles.xml")
        codes = {"9": "0%", "10": "0.00%"}
        for one in styles.iterfind("{*}numFmts/*"):
            codes[one.attrib["numFmtId"]] = one.attrib["formatCode"]
        formats = [codes.get(xf.get("numFmtId", ""), "") for xf in styles.iterfind("{*}cellXfs/*")]
    # Programs that cannot work formulas out save 0 for each, and ask Excel to do it.
    stale = book.find("{*}calcPr[@fullCalcOnLoad='1']") is not None
    sheets = map(_attributes, book.iterfind("{*}sheets/*"))
    return {one["name"]: _xlsx_sheet(part(targets[one["id"]]), formats, stale) for one in sheets}


def _xlsx_sheet(sheet: Element, formats: list[str], stale: bool) -> SheetFacts:
    facts, row = SheetFacts(), -1
    for line in sheet.iterfind("{*}sheetData/*"):
        row, column = int(line.get("r", row + 2)) - 1, -1
        for cell in line:
            row, column = _cell(cell.attrib["r"]) if "r" in cell.attrib else (row, column + 1)
            if len(cell):
                facts.grow_to(row, column)
                if shown := _xlsx_shown(cell, formats, stale):
                    facts.shown[row, column] = shown
    for block in sheet.iterfind("{*}mergeCells/*"):
        corners = block.attrib["ref"].split(":")
        facts.merged.append((_cell(corners[0]), _cell(corners[-1])[0]))
    return facts


def _xlsx_shown(cell: Element, formats: list[str], stale: bool) -> str:
    value, kind, style = cell.findtext("{*}v") or "", cell.get("t", "n"), int(cell.get("s", 0))
    if kind != "n":
        return value if kind == "e" else ""
    if cell.find("{*}f") is not None and (not value or (stale and value == "0")):
        return NO_RESULT
    code = formats[style] if value and style < len(formats) else ""
    if re.fullmatch(r"[0#.,]+ ?%", code):
        return f"{100 * float(value):.12g}%"
    return value.zfill(len(code)) if re.fullmatch("00+", code) else ""


def _cell(reference: str) -> Cell:
    letters, column = reference.rstrip("0123456789"), 0
    for letter in letters.upper():
        column = 26 * column + ord(letter) - ord("A") + 1
    return int(reference[len(letters) :]) - 1, column - 1
