"""Reads the rolls that number a table's rows, as books print them and spreadsheets change them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any

from goblinprint.diagnostics import GoblinprintError, Problem, error
from goblinprint.dice.exact import ways
from goblinprint.dice.notation import find_dice
from goblinprint.dice.ranges import Band, find_band
from goblinprint.loading.file_types import is_workbook
from goblinprint.loading.lint_csv import ISO_DATE
from goblinprint.model.base import Keyed, Text, span_of

_DECORATED = re.compile(r"\*\*(.+?)[.:]?\*\*|\((.+)\)|\[(.+)\]|(.+?)(?:[.:)%]|\.0+)")
_BETWEEN = re.compile(r"\s*(?:,\s*or|,|/|&|\bor\b(?= *\d)|\band\b)\s*")
# Other languages write W6, K6 or T6.
_DIE = re.compile(
    r"(?<![^\W_])(\d*)[dwktкд](\d+|%|f\b)((?: ?[+−-] ?(?:\d*d)?\d+)*)(?![^\W_])", re.IGNORECASE
)
_DATE = re.compile(
    r"""\d{1,4} ([-/.]\ ?\d{1,4}){2} .* | \d{1,2} / \d{1,4} | \d+月\d+日
    | \d{1,4} [-/.\ ]+ [^\W\d]{3,9} \.? ([-/.\ ]+ \d{2,4})?
    | [^\W\d]{3,9} [-/.\ ]+ \d{1,4} (,?\ \d{4})?""",
    re.VERBOSE,
)
_DAY_NUMBERS = range(36_526, 73_051)
"""The years 2000 to 2099, as a spreadsheet counts days."""


def bands_in(roll: str) -> list[Band]:
    """Return what a roll such as `2-5`, `4.` or `1, 2, 6` covers, or nothing if it is no roll."""
    if found := _DECORATED.fullmatch(roll):
        roll = next(filter(None, found.groups()))
    bands: list[Band] = []
    for part in _BETWEEN.split(roll.rstrip("* ")):
        if not (one := find_band(part)) or (bands and one.low <= bands[-1].high):
            return []
        joins = bands and one.low == bands[-1].high + 1
        bands.append(Band(bands.pop().low, one.high) if joins else one)
    return bands


def follows(before: Band, after: Band) -> bool:
    """Return whether one band starts where the other ends, also on dice such as d66."""
    step = after.low - before.high
    # 16 to 21 on d66, 18 to 21 on d88, and 166 to 211 on d666.
    return step == 1 or (before.high > 10 and (before.high % 10, step) in ((6, 5), (8, 3), (6, 45)))


def covered(rolls: Sequence[str]) -> list[Band]:
    """Return the bands of all these rolls in order, or nothing unless each is a roll."""
    found = [bands_in(roll) for roll in _with_last_zero(rolls)]
    return sorted(one for bands in found for one in bands) if all(found) else []


def is_whole_table(rolls: Sequence[str]) -> bool:
    """Return whether the rolls start as dice do, and leave no gap and no overlap."""
    bands = covered(rolls)
    starts = len(bands) > 1 and (bands[0].low <= 4 or bands[0].low in (11, 111))
    return starts and all(follows(*pair) for pair in pairwise(bands))


def has_range(rolls: Sequence[str]) -> bool:
    return any(one.low != one.high for roll in rolls for one in bands_in(roll))


def is_date(roll: str) -> bool:
    return bool(_DATE.fullmatch(roll)) and not find_band(roll)


def die_in(heading: Text) -> Text | None:
    """Return the dice that a heading such as `Roll 2D6` names."""
    found = _DIE.search(heading)
    if not found:
        return None
    return Text.typed(f"{found[1]}d{found[2].upper()}{found[3]}".replace(" ", ""), heading.at)


def without_dates(rolls: list[Text], warnings: list[Problem]) -> list[Text]:
    """Turn dates back into ranges where only one range fits between the neighbours, or refuse."""
    choices = [_ranges_behind(roll) for roll in rolls]
    mended: list[Text] = []
    for index, roll in enumerate(rolls):
        is_day = len(roll) == 5 and roll.isdecimal() and int(roll) in _DAY_NUMBERS
        if (is_day and len(rolls) < 1000) or is_date(roll):
            before = bands_in(mended[-1])[-1:] if mended else []
            # Only a workbook holds the date itself; a CSV file has it in some locale's order.
            known = roll.at and is_workbook(roll.at.source.name) and ISO_DATE.fullmatch(roll)
            fitting = [
                one
                for one in (choices[index] if known else ())
                if all(follows(last, one) for last in before)
                and all(any(follows(one, b) for b in later) for later in choices[index + 1 :][:1])
            ]
            hint = 'type the range again with "to", as in 2 to 5, which spreadsheets leave alone'
            message = f'a spreadsheet has turned this roll into a date: "{roll}"'
            if len(fitting) != 1 or len(rolls) < 2:
                raise error(message, roll.at, hint)
            warnings.append(
                Problem(f"{message}, read as {fitting[0]}", roll.at, hint, warning=True)
            )
            roll = Text.typed(str(fitting[0]), roll.at)
        mended.append(roll)
    return mended


def _ranges_behind(roll: str) -> list[Band]:
    """Return the ranges that may have become this date: 2-5 is made a day, and 2-50 a month."""
    if not (date := ISO_DATE.fullmatch(roll)):
        return bands_in(roll)
    year, month, day = map(int, date.groups())
    found = [Band(*sorted((month, day))), *([Band(month, year % 100)] if day == 1 else [])]
    return [one for one in found if one.low < one.high]


def _with_last_zero(rolls: Sequence[str]) -> list[str]:
    """Rewrite a last roll of 0 or 00 as 10 or 100, which is what it means on the dice."""
    *others, last = rolls or [""]
    found = re.fullmatch(r"(?:(\d{1,3}) *[-–—] *)?0+", last)
    before = bands_in(others[-1]) if others else []
    if found and before and before[-1].closed and (low := before[-1].high + 1) > 1:
        top = 10 ** len(str(low - 1))
        if int(found[1] or top) == low:
            return [*others, f"{low}-{top}" if found[1] else str(top)]
    return list(rolls)


def by_roll(pairs: Sequence[tuple[Text, Any]]) -> dict[Text, Any]:
    """Key each row by a plain number or range. A row for `1, 3` is there twice."""
    rows: dict[Text, Any] = {}
    rolls = _with_last_zero([roll for roll, _ in pairs])
    for (typed, row), roll in zip(pairs, rolls, strict=False):
        # Rolls stay as typed where they can: they are part of the seed's fingerprint.
        keys: list[str] = [typed if find_band(roll) == find_band(typed) else roll]
        if not find_band(roll.rstrip("* ")):
            star = "*" * (roll.endswith("*") and not roll.startswith("*"))
            keys = [f"{one}{star}" for one in bands_in(roll)] or keys
        for key in keys:
            if key in rows:
                raise error(f"two rows are for {key}", typed.at, "renumber or remove one")
            rows[Text.typed(key, typed.at)] = row
    return rows


def has_no_dice(table: Keyed) -> bool:
    return str(table.get("dice", "")).lower() == "none"


def column_key(heading: str) -> Text:
    """Spell a column's range without hyphens, which a key cannot keep: 1-3 becomes 1–3."""
    found = find_band(heading)
    return Text.typed(str(found).replace("-", "−") if found else heading, span_of(heading))


def results_of(die: str | None) -> list[int]:
    """Return what the dice can roll, or nothing if they are not dice."""
    with suppress(GoblinprintError):
        if die and (found := find_dice(str(die))):
            return list(ways(found))
    return []


def use_die(table: Keyed, die: Text | None, rolls: Sequence[str], warnings: list[Problem]) -> None:
    """Give the table the dice of its heading, unless it has its own or they do not fit its rows."""
    results, bands = results_of(die), covered(rolls)
    if not (die and results and bands) or "dice" in table:
        return
    first, last = bands[0], bands[-1]
    if (first.low, last.high + 1, results[0]) == (0, results[-1], 1):
        return  # A d10 or d100 read from 0, which the rows imply.
    if first.holds(results[0]) and last.holds(results[-1]):
        ends = ((first.low, results[0], first.closed), (last.high, results[-1], last.closed))
        if all(end == result or not closed for end, result, closed in ends):
            if not (first.closed and last.closed and re.fullmatch(r"d\d+|2d6", die)):
                table["dice"] = die
            return
    span = Band(first.low if first.closed else first.high, last.high if last.closed else last.low)
    message = f"this heading says {die}, but the rows are for {span}, so {die} is not used"
    warnings.append(Problem(message, die.at, "mend the heading, or the rows", warning=True))
