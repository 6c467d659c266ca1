"""Reads a table's rows from columns, and works out which holds the rolls and which the text."""

import re
from itertools import pairwise
from typing import Any

from goblinprint.diagnostics import Problem, Source, error
from goblinprint.dice.notation import find_dice
from goblinprint.loading.cells import Grid, Sheet
from goblinprint.loading.lint_csv import check_cells, refuse_formula_error
from goblinprint.loading.rolls import (
    bands_in,
    by_roll,
    column_key,
    covered,
    die_in,
    follows,
    has_no_dice,
    has_range,
    is_date,
    is_whole_table,
    use_die,
    without_dates,
)
from goblinprint.loading.spreadsheets import (
    NESTED,
    TITLE_ROWS,
    heading_key,
    named_rows,
    no_column,
    read_sheet,
    row_with,
    unpacked,
)
from goblinprint.model.base import Keyed, Text, keyed, span_of, tidy_key

TEXT_COLUMNS = ("text", "result", "description")
_ROLL_COLUMNS = (
    "roll", "range", "d4", "d6", "d8", "d10", "d12", "d20", "d66", "d88", "d100", "2d6",
)  # fmt: skip
OWN_COLUMNS = (*_ROLL_COLUMNS, *TEXT_COLUMNS[1:])
"""Headings that mean something in a table, so that no attribute can go plainly under them."""
_NO_DICE = "roll (none)"
_KNOWN = (*TEXT_COLUMNS, "name", *_ROLL_COLUMNS, tidy_key(_NO_DICE))
_ROLL_HEADING = re.compile(r"roll \(([^,]*d[\d%Ff][^,]*)?(?:, )?(?:repeats count as (.+))?\)")
_ROLL_WORD = re.compile(
    r"(.*_)?(rolls?|rolled|die|dice|throw)([_ :].*)?|[#%№]|n[or°º]\.?|result"
    r"|wurf|würfel|rzut|dés?|jet|dados?|tirada|tiro|worp|бросок|кубик"
)
_WEIGHTS = ("probability", "likelihood", "odds", "frequency", "%")
_WORD = re.compile(r"[^\W\d]{4}")
"""Four letters in a row, which are too many for a month in a date."""


def roll_heading(dice: str | None, repeats_count_as: str | None) -> str:
    """Write a heading that carries a table's dice, such as `roll (2d6)`, for an export."""
    facts = filter(None, [dice, repeats_count_as and f"repeats count as {repeats_count_as}"])
    return f"roll ({', '.join(facts)})".removesuffix(" ()")


def spreadsheet_rows(source: Source, table: Keyed, warnings: list[Problem]) -> Any:
    finder = _grid_heading_row if has_no_dice(table) else heading_row
    sheet = read_sheet(source, finder)
    if (start := finder(sheet.rows)) is None:
        raise no_column(sheet.rows, "text")
    return column_rows(sheet, start, table, warnings)


def _is_roll(cell: str) -> bool:
    return bool(bands_in(cell)) or (is_date(cell) and not _WORD.search(cell))


def _is_numbered(cells: list[Text]) -> bool:
    filled = [cell for cell in cells if cell]
    return len(filled) > 1 and _is_roll(filled[0])


def heading_row(rows: Grid) -> int | None:
    """Return the index of the headings, or of the first row if it is numbered and has none."""
    numbered = [_is_numbered(cells) for cells in rows[:TITLE_ROWS]]
    first = next((n for n, pair in enumerate(pairwise(numbered)) if all(pair)), None)
    if (known := row_with(rows[:first], _KNOWN)) is not None:
        return known
    if first is not None:
        return first - 1 if first and sum(map(bool, rows[first - 1])) > 1 else first
    for index, cells in enumerate(rows[:TITLE_ROWS]):
        below = [row for row in rows[index + 1 :] if len(row) >= len(cells)]
        columns = [[row[n] for row in below] for n in range(len(cells))]
        if sum(map(bool, cells)) > 1 and any(map(is_whole_table, columns)):
            return index
    return None


def _grid_heading_row(rows: Grid) -> int | None:
    """Return the index of the headings of a table with no dice: the first row of several cells."""
    return next((n for n, row in enumerate(rows[:TITLE_ROWS]) if sum(map(bool, row)) > 1), None)


def _grid_heading(cell: Text) -> Text:
    if tidy_key(cell) in TEXT_COLUMNS:
        return Text.typed("text", cell.at)
    return column_key(cell)


def _grid_rows(sheet: Sheet, start: int, warnings: list[Problem]) -> dict[Text, Keyed]:
    """Key the rows of a table with no dice by their first cells. A lone column is their text."""
    corner, *headings = sheet.rows[start]
    if bands_in(corner):
        sheet = _with_headings(sheet, start)
        corner, *headings = sheet.rows[start]
    if sum(map(bool, headings)) == 1 and corner != _NO_DICE:
        headings = [Text.typed(cell and "text", cell.at) for cell in headings]
    grid = list(sheet.rows)
    grid[start] = [Text.typed("roll", corner.at), *map(_grid_heading, headings)]
    rows = named_rows(sheet._replace(rows=grid), start, warnings)
    for row in (row for row in rows if "roll" not in row):
        raise error("this row has nothing to be looked up by", row.at, "fill in its first cell")
    keys = [row.pop("roll") for row in rows]
    if not any(_WORD.search(key) for key in keys):
        keys = without_dates(keys, warnings)
    check_cells(rows, sheet.delimiter, warnings)
    return by_roll(list(zip(keys, map(unpacked, rows), strict=True)))


def column_rows(sheet: Sheet, start: int, table: Keyed, warnings: list[Problem]) -> Any:
    """Return the rows below row `start`. The heading of the rolls may give `table` its dice."""
    corner = sheet.rows[start][0]
    if corner == _NO_DICE:
        table.setdefault("dice", Text.typed("none", corner.at))
    if has_no_dice(table):
        if corner and not bands_in(corner) and corner.lower() not in ("roll", _NO_DICE):
            table.setdefault("by", corner)
        return _grid_rows(sheet, start, warnings)
    sheet = _with_headings(sheet, start)
    rows = named_rows(sheet, start, warnings)
    headings = {heading_key(cell): cell for cell in sheet.rows[start]}
    keys: list[str] = [key for key in headings if any(key in row for row in rows)]
    _join_ends(rows, keys)
    column = _roll_column(rows, keys, warnings)
    rolls = [row.pop(column or "", None) for row in rows]
    keys = [key for key in keys if key != column]
    named = {key.lower().removesuffix(NESTED) for key in headings if key != column}
    text_columns = TEXT_COLUMNS if named & {*TEXT_COLUMNS, "name"} else keys[:1]
    for row in rows:
        if key := next((key for key in text_columns if key in row), ""):
            row["text"] = row.pop(key)
    check_cells(rows, sheet.delimiter, warnings)
    rows = list(map(unpacked, rows))
    if column is None:
        for key in (key for key in keys if key in _WEIGHTS):
            message = f'"{key}" is only an attribute, so every row is as likely as the next'
            hint = "call the column `chance`"
            warnings.append(Problem(message, span_of(key), hint, warning=True))
        return rows
    if None in rolls:
        raise error("this row has no roll", rows[rolls.index(None)].at, "number every row or none")
    for roll in rolls:
        refuse_formula_error(roll)
    rolls = without_dates(rolls, warnings)
    _use_roll_heading(column, table)
    use_die(table, die_in(headings.get(Text(column), Text())), rolls, warnings)
    return by_roll(list(zip(rolls, rows, strict=True)))


def _use_roll_heading(heading: str, table: Keyed) -> None:
    """Give the table whatever `roll_heading` wrote in this heading."""
    if found := _ROLL_HEADING.fullmatch(heading):
        dice, repeats = found.groups()
        # A person may write a remark there, as in "Roll (d6 + Luck)".
        if dice and ("{{" in dice or find_dice(dice)):
            table.setdefault("dice", Text.typed(dice, span_of(heading)))
        if repeats:
            table.setdefault("repeats_count_as", Text.typed(repeats, span_of(heading)))


def _with_headings(sheet: Sheet, start: int) -> Sheet:
    """Supply the headings of a table that has none, or none over its rolls."""
    rows = list(sheet.rows)
    cells, at = rows[start], rows[start][0].at
    if _is_numbered(cells) and row_with([cells], _KNOWN) is None:
        names = iter(["roll", "text"] * (len(cells) if sum(map(bool, cells)) > 3 else 1))
        if not all(_is_roll(cell) for cell in [cell for cell in cells if cell][::2]):
            names = iter(["roll", "text"])
        rows.insert(start, [Text.typed(cell and next(names, ""), at) for cell in cells])
    elif rows[start + 1 :] and _is_numbered(below := rows[start + 1]):
        first = next(index for index, cell in enumerate(below) if cell)
        if first < len(cells) and not cells[first]:
            rows[start] = [*cells[:first], Text.typed("#", at), *cells[first + 1 :]]
    return sheet._replace(rows=rows)


def _join_ends(rows: list[Keyed], keys: list[str]) -> None:
    """Make one column of ranges from two neighbours, such as From and To."""
    if any(key in _ROLL_COLUMNS or _ROLL_HEADING.fullmatch(key) for key in keys):
        return
    for low, high in pairwise(keys):
        rolls = [f"{row.get(low, '')}-{row.get(high, row.get(low, ''))}" for row in rows]
        forwards = all(one.low <= one.high for one in covered(rolls))
        if has_range(rolls) and forwards and is_whole_table(rolls):
            for index, (row, roll) in enumerate(zip(rows, rolls, strict=True)):
                rest = {key: cell for key, cell in row.items() if key not in (low, high)}
                rows[index] = keyed({"roll": Text.typed(roll, row.at), **rest}, row.at)
            keys[:] = ["roll", *(key for key in keys if key not in (low, high))]
            return


def _roll_column(rows: list[Keyed], keys: list[str], warnings: list[Problem]) -> str | None:
    """Return the column of rolls. Plain 1, 2, 3 under some other heading stays an attribute."""
    cells = {key: [row[key] for row in rows if key in row] for key in keys}
    share = {key: sum(map(_is_roll, cells[key])) / len(cells[key]) for key in keys}
    named = [key for key in keys if _ROLL_HEADING.fullmatch(key)]
    named += [key for key in _ROLL_COLUMNS if key in keys and (share[key] or key != "range")]
    others = [key for key in keys if key not in (*named, "name", "text", "description", "chance")]
    numeric = [key for key in others if share[key] > 0.5 and len(keys) > 1]
    named += [
        key
        for key in numeric
        if (die_in(Text(key)) or _ROLL_WORD.fullmatch(key))
        and (key == keys[0] or (key != "result" and is_whole_table(cells[key])))
    ]
    if named:
        return named[0]
    for key in numeric:
        bands, first = covered(cells[key]), key == keys[0]
        plain = [(one.low, one.high) for one in bands] == [(n + 1,) * 2 for n in range(len(rows))]
        ranged = has_range(cells[key]) or any(map(is_date, cells[key]))
        whole = is_whole_table(cells[key]) and len(cells[key]) == len(rows)
        usual = whole and (bands[0].low, bands[-1].high) in ((2, 12), (3, 18), (11, 66))
        starts = [found[0] for cell in cells[key] if (found := bands_in(cell))]
        joined = sum(follows(*pair) for pair in pairwise(starts))
        if first and (usual or (ranged and (whole or 2 * joined >= len(starts) - 1))):
            return key
        if usual or (whole and ranged):
            message, hint = f'"{key}" is read as the rolls', "call it `roll`, or add such a column"
            warnings.append(Problem(message, span_of(key), hint, warning=True))
            return key
        if first and not plain and (ranged or 2 * joined >= len(starts) > 2):
            message = f'"{key}" is not read as the rolls, so every row is as likely as the next'
            hint = "if it is, call it `roll`"
            warnings.append(Problem(message, span_of(key), hint, warning=True))
    return None
