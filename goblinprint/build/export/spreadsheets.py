"""Writes a table or list as CSV, which `rows:` or `entries:` reads back, formulas and all."""

import csv
import io
import json
from collections.abc import Collection, Mapping
from typing import Any

from goblinprint.build.context import BuildContext
from goblinprint.dice.ranges import Band, band
from goblinprint.loading.cells import guarded
from goblinprint.loading.spreadsheets import NESTED
from goblinprint.loading.table_columns import OWN_COLUMNS, roll_heading
from goblinprint.model.base import Text


def spreadsheet(context: BuildContext, name: Text) -> bytes:
    content = context.game.content
    if name in content.lists:
        return csv_file([_cells(entry) for entry in content.lists[name].entries])
    spec = content.tables[name]
    if not (table := context.game.tables[name]).dice:
        given = spec.rows.values() if isinstance(spec.rows, Mapping) else spec.rows
        rows = [(one.key, row) for one, row in zip(table.outcomes, given, strict=True)]
    elif isinstance(spec.rows, Mapping):
        rows = [(_roll(band(k.rstrip("* ")), "*" in k), row) for k, row in spec.rows.items()]
    else:
        pairs = zip(table.outcomes, spec.rows, strict=True)
        rows = [(_roll(Band(one.results[0], one.results[-1]), one.once), row) for one, row in pairs]
    heading = roll_heading(spec.dice, spec.repeats_count_as)
    return csv_file([{heading: roll, **_cells(row, OWN_COLUMNS)} for roll, row in rows])


def _roll(results: Band, once: bool) -> str:
    # A spreadsheet would make 2-5 a date, and leaves "2 to 5" alone.
    return str(results).replace("–", " to ").replace("−", " or less") + "*" * once


def _cells(entry: Mapping[str, Any], reserved: Collection[str] = ()) -> dict[str, str]:
    """Return an entry's cells. A value that is not plain text goes in a column of YAML."""
    cells = {}
    for key, value in entry.items():
        if isinstance(value, str) and value and key not in reserved:
            cells[key] = value
        else:
            cells[key + NESTED] = json.dumps(value, ensure_ascii=False)
    return cells


def csv_file(rows: list[dict[str, str]]) -> bytes:
    found = dict.fromkeys(heading for row in rows for heading in row)
    headings = sorted(found, key=lambda heading: heading == "source")
    with io.StringIO() as file:
        lines = [headings, *([row.get(heading, "") for heading in headings] for row in rows)]
        csv.writer(file).writerows(map(guarded, line) for line in lines)
        # Without the mark, Excel does not take the file for UTF-8.
        return file.getvalue().encode("utf-8-sig")
