"""`look_up(table, value)` and `look_up(table, value, column)`: a table read without rolling."""

from typing import Any

from goblinprint.diagnostics import error, suggest
from goblinprint.dice.ranges import find_band
from goblinprint.engine.tables import RowEntry
from goblinprint.engine.things import Things
from goblinprint.formula.text import literal
from goblinprint.formula.values import EMPTY, RowText, fold, get, is_number, listed, number, show

_NOT_COLUMNS = ("roll", "once", "odds", "source", "text")


def look_up(things: Things, table: Any, value: Any, column: Any = None) -> Any:
    """Return the row for a value, or one of its cells. Text that names an entry is that entry."""
    rows = listed(table)
    if not rows or not all(isinstance(row, RowEntry) for row in rows):
        raise error("look_up(…) takes a table first", hint="as in look_up(bonuses, strength)")
    if value is EMPTY or column is EMPTY:
        return EMPTY
    row = next((row for row in rows if _covers(row._row.key or row["roll"], value)), None)
    if row is None:
        hint = suggest(show(value), (row["roll"] for row in rows))
        raise error(f'this table has no row for "{show(value)}"', hint=hint)
    if column is not None:
        columns = list(dict.fromkeys(key for one in rows for key in one if key not in _NOT_COLUMNS))
        key = next((key for key in columns if _covers(key.replace("_", " "), column)), None)
        if key is None:
            hint = suggest(show(column), columns)
            raise error(f'this table has no column for "{show(column)}"', hint=hint)
        return _cell(things, get(row, key))
    if row._row.things:
        return row._row.things
    if {*row} - {*_NOT_COLUMNS} or "[[" in row._row.script:
        return row
    return _cell(things, row["text"])


def _covers(key: str, value: Any) -> bool:
    if (band := find_band(key.rstrip("* "))) and is_number(value):
        return band.low <= number(value) <= band.high
    return fold(key).replace("-", " ") == fold(show(value)).replace("-", " ")


def _cell(things: Things, cell: Any) -> Any:
    if not isinstance(cell, str) or hasattr(cell, "script"):
        return cell
    if is_number(cell) or type(literal(cell)) is not str:
        return literal(cell)
    return things.find(cell) or RowText.giving(cell, (things.named(cell),))
