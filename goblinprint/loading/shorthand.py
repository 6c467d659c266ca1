"""Writes out the short forms of a table or a list in full, so that packs can be merged."""

from collections.abc import Callable
from typing import Any

from goblinprint.diagnostics import Problem, Source, error
from goblinprint.loading.entries import entry, tidied
from goblinprint.loading.file_types import is_spreadsheet
from goblinprint.loading.pasted import pasted_rows, warn_if_numbered
from goblinprint.loading.rolls import by_roll, column_key, has_no_dice
from goblinprint.loading.spreadsheets import read_rows, unpacked
from goblinprint.loading.table_columns import spreadsheet_rows
from goblinprint.model.base import Keyed, Text, keyed, span_of

Opener = Callable[[Text], Source]


def full_list(given: Any, open_file: Opener, warnings: list[Problem]) -> Keyed:
    listing = _under("entries", given)
    entries = listing.get("entries", [])
    if is_spreadsheet(entries):
        entries = _spreadsheet_entries(open_file(entries), warnings)
    elif isinstance(entries, dict):
        entries = [_named(name, value) for name, value in entries.items()]
    elif not isinstance(entries, list):
        raise error("`entries` should be a list, or a .csv, .xlsx or .ods file", span_of(entries))
    listing["entries"] = [entry(item) for item in entries]
    return listing


def _spreadsheet_entries(source: Source, warnings: list[Problem]) -> list[Keyed]:
    rows = list(map(unpacked, read_rows(source, ["name", "title"], warnings)))
    if not any("name" in row for row in rows):
        for row in (row for row in rows if "title" in row):
            row["name"] = row.pop("title")
    return rows


def _named(name: str, value: Any) -> Keyed:
    rest = value if isinstance(value, dict) else {"text": value} if value else {}
    return keyed({"name": name, **rest}, span_of(name))


def full_table(given: Any, open_file: Opener, warnings: list[Problem]) -> Keyed:
    table = _under("rows", given)
    rows = table.get("rows")
    if rows is None:
        return table
    if is_spreadsheet(rows):
        rows = spreadsheet_rows(open_file(rows), table, warnings)
    elif isinstance(rows, Text):
        rows = pasted_rows(rows, table, warnings)
    elif isinstance(rows, dict):
        rows = rows if has_no_dice(table) else by_roll(list(rows.items()))
    else:
        warn_if_numbered(rows, warnings)
    if isinstance(rows, dict):
        table["rows"] = {roll: _row(row, has_no_dice(table)) for roll, row in rows.items()}
    else:
        table["rows"] = [_row(row, False) for row in rows]
    return table


def _row(given: Any, in_grid: bool) -> Keyed:
    """Return a row as a mapping. The `text` of a row of several things is a list of entries."""
    # YAML also makes a list of [C] and [[2d4]] without their quotes.
    if isinstance(given, list) and len(given) > 1:
        given = keyed({"text": given}, span_of(given))
    if isinstance(given, dict) and isinstance(things := given.get("text"), list) and things[1:]:
        return keyed({**tidied(given), "text": list(map(entry, things))}, span_of(given))
    if in_grid and isinstance(given, dict):
        return tidied(keyed({column_key(key): cell for key, cell in given.items()}, span_of(given)))
    return entry(given, ("text", "name"))


def _under(key: str, given: Any) -> Keyed:
    """Return a mapping as it is, and put anything else under `key`."""
    return tidied(given) if isinstance(given, dict) else keyed({key: given}, span_of(given))
