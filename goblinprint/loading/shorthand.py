"""The short ways to write a table or a list, spelled out so that packs can be merged."""

import re
from collections.abc import Callable
from typing import Any

from goblinprint.diagnostics import Source, error
from goblinprint.loading.entries import entry, tidied
from goblinprint.loading.files import is_spreadsheet
from goblinprint.loading.spreadsheets import (
    ROLL_COLUMNS,
    ROLL_HEADING,
    TEXT_COLUMNS,
    read_rows,
    refuse_dates,
    unpacked,
)
from goblinprint.model.base import Keyed, Listed, Text, keyed, span_of

Opener = Callable[[Text], Source]
_PASTED_ROW = re.compile(r"(\d+(?:\s*(?:[-–—]|to)\s*\d+|\+)?\*?)[.:)]?\s+(.+)")


def full_list(given: Any, open_file: Opener) -> Keyed:
    listing = _under("entries", given)
    entries = listing.get("entries", [])
    if is_spreadsheet(entries):
        entries = list(map(unpacked, read_rows(open_file(entries), ["name"])))
    elif isinstance(entries, dict):
        entries = [_named(name, value) for name, value in entries.items()]
    elif not isinstance(entries, list):
        raise error("`entries` should be a list, or a .csv file", span_of(entries))
    listing["entries"] = [entry(item) for item in entries]
    return listing


def _named(name: str, value: Any) -> Keyed:
    rest = value if isinstance(value, dict) else {"text": value} if value else {}
    return keyed({"name": name, **rest}, span_of(name))


def full_table(given: Any, open_file: Opener) -> Keyed:
    table = _under("rows", given)
    rows = table.get("rows")
    if rows is None:
        return table
    if is_spreadsheet(rows):
        rows = _spreadsheet_rows(open_file(rows), table)
    elif isinstance(rows, Text):
        rows = _pasted_rows(rows)
    if isinstance(rows, dict):
        table["rows"] = {roll: entry(row, ("text", "name")) for roll, row in rows.items()}
    else:
        table["rows"] = [entry(row, ("text", "name")) for row in rows]
    return table


def _under(key: str, given: Any) -> Keyed:
    return tidied(given) if isinstance(given, dict) else keyed({key: given}, span_of(given))


def _by_roll(pairs: list[tuple[Text, Any]]) -> dict[Text, Any]:
    rows: dict[Text, Any] = {}
    for roll, row in pairs:
        if roll in rows:
            raise error(f"two rows are for {roll}", roll.at, "renumber or remove one")
        rows[roll] = row
    return rows


def _spreadsheet_rows(source: Source, table: Keyed) -> Any:
    """A heading such as `roll (2d6)` gives the table what it does not say itself."""
    rows = read_rows(source, [*TEXT_COLUMNS, "name", *ROLL_COLUMNS])
    rolls = []
    for row in rows:
        if column := next((key for key in TEXT_COLUMNS if key in row), None):
            row["text"] = row.pop(column)
        if heading := next(filter(None, map(ROLL_HEADING.fullmatch, row)), None):
            row["roll"] = row.pop(heading[0])
            for key, value in heading.groupdict().items():
                if value:
                    table.setdefault(key, Text.typed(value, span_of(heading.string)))
        rolls.append(next((row.pop(key) for key in ROLL_COLUMNS if key in row), None))
        unpacked(row)
    refuse_dates([roll for roll in rolls if roll])
    if not any(rolls):
        return rows
    if None in rolls:
        raise error("this row has no roll", rows[rolls.index(None)].at, "number every row or none")
    return _by_roll([(roll, row) for roll, row in zip(rolls, rows, strict=True) if roll])


def _pasted_rows(text: Text) -> Any:
    """Lines copied from a book: "1-3 Rats", "4. Bats"."""
    lines = [
        Text.typed(line.strip(), text.at and text.at._replace(line=text.at.line + n, column=0))
        for n, line in enumerate(text.split("\n"), start=1)
        if line.strip()
    ]
    if len(lines) < 2:
        hint = "list them with a - before each, or paste them under `rows: |`, one to a line"
        raise error("`rows` needs more than one line", text.at, hint)
    found = [_PASTED_ROW.fullmatch(line) for line in lines]
    if not found[0]:
        return Listed(lines)
    pairs = []
    for line, match in zip(lines, found, strict=True):
        if not match:
            raise error("this row has no number", line.at, "number it, or join it to the row above")
        pairs.append((Text.typed(match[1], line.at), Text.typed(match[2], line.at)))
    return _by_roll(pairs)
