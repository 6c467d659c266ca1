"""Reads a table's rows from lines that were copied out of a book, a PDF or a web page."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from goblinprint.diagnostics import Problem, error
from goblinprint.loading.cells import Sheet, is_rule
from goblinprint.loading.rolls import (
    bands_in,
    by_roll,
    covered,
    die_in,
    follows,
    has_no_dice,
    has_range,
    is_whole_table,
    results_of,
    use_die,
)
from goblinprint.loading.table_columns import column_rows, heading_row
from goblinprint.model.base import Keyed, Listed, Text

_DASH = "[-–—−‑]"
_NUMBER = r"[+−-]?\d{1,9}"
_LIST = r"(?:(?:, ?|,? or | ?[/&] ?)\d{1,3})"
_LOOSE = rf"{_NUMBER}(?:\s*(?:{_DASH}|to)\s*{_NUMBER})?{_LIST}*"
_WIDE = rf"{_NUMBER}(?:(?:\s+{_DASH}\s+|{_DASH}\s*|\s*to\s*){_NUMBER})?{_LIST}*"
_TIGHT = rf"{_NUMBER}(?:{_DASH}\d+)?{_LIST}*"
_BY_DASH = rf"(?:\s*{_DASH}\s+|{_DASH}(?=[^\W\d]))"
_BY_ANY = rf"(?:{_BY_DASH}|\s*[.:)|](?:\s+|$|(?=[^\W\d]))|\s+|$)"
_HEADING_WORDS = re.compile(r"(roll|die|dice|#|no\.)\s+\S+|roll|results?", re.IGNORECASE)
_MOST_HEADING_LINES = 6


def _pattern(roll: str, separator: str) -> re.Pattern[str]:
    roll = rf"(?:{_NUMBER}(?:\+| or (?:more|less|higher|lower))|{roll})"
    return re.compile(rf"(?:[•*-] +)?(\*\*{roll}[.:]?\*\*|\({roll}\)|{roll}\*?){separator}(.*)")


_PLAIN, _DASHED = _pattern(_WIDE, _BY_ANY), _pattern(_WIDE, _BY_DASH)
_READINGS = (_PLAIN, _DASHED, *(_pattern(roll, _BY_ANY) for roll in (_TIGHT, _NUMBER, _LOOSE)))
"""The ways to split a line into its roll and its text: "4 - 20 coins" may be for 4, or 4 to 20."""
_LATER_ROLL = re.compile(rf"\s(\d+(?:{_DASH}\d+)?)[.:)]?\s+(?=\S)")


class _Line(NamedTuple):
    whole: Text
    roll: str
    """Empty if it has none."""
    text: str


def pasted_rows(text: Text, table: Keyed, warnings: list[Problem]) -> Any:
    """Return the rows by roll, or as a list. A heading may give `table` its dice and title."""
    lines = [
        Text.typed(line.strip(), text.at and text.at._replace(line=text.at.line + n, column=0))
        for n, line in enumerate(text.split("\n"), start=1)
        if line.strip()
    ]
    if len(lines) < 2:
        hint = "list them with a - before each, paste them under `rows: |`, or name a spreadsheet"
        raise error("`rows` needs more than one line", text.at, f"{hint} (.csv, .xlsx or .ods)")
    if found := _columns(lines, has_no_dice(table)):
        above, sheet = found
        _use_heading(above, table, warnings)
        return column_rows(sheet, 0, table, warnings)
    if all(bands_in(line) for line in lines):
        return Listed(lines)
    readings = _readings(_interleaved(lines))
    for reading in readings:
        doubts: list[Problem] = []
        above, rows = _rows(reading, table, doubts)
        if is_whole_table([row.roll for row in rows]) and len(above) <= _MOST_HEADING_LINES:
            warnings += doubts
            return _numbered(above, rows, table, warnings)
    return _incomplete(readings[0], table, warnings)


def warn_if_numbered(rows: Sequence[Any], warnings: list[Problem]) -> None:
    """Warn of a plain list of rows whose text starts with what look like their rolls."""
    lines = [_split_line(row, _PLAIN) for row in rows if isinstance(row, Text)]
    rolls = [line.roll for line in lines if line.text]
    if len(rolls) == len(rows) and has_range(rolls) and is_whole_table(rolls):
        message = "these numbers are read as text, so every row is as likely as the next"
        hint = f"if they are rolls, write {rolls[0]}: {lines[0].text}, with no - before it"
        warnings.append(Problem(message, lines[0].whole.at, hint, warning=True))


def _columns(lines: list[Text], is_grid: bool) -> tuple[list[Text], Sheet] | None:
    """Read a Markdown table, or columns between tabs. Return the lines above it, and its cells."""
    for mark, splitter in (("|", r"(?<!\\)\|"), ("\t", "\t")):
        first = next((n for n, line in enumerate(lines) if mark in line), len(lines))
        if len(lines) - first < 2 or not all(mark in line for line in lines[first:]):
            continue
        cells = [
            [
                Text.typed(cell.strip().replace("\\|", "|"), line.at)
                for cell in re.split(splitter, line.removeprefix("|"))
            ]
            for line in lines[first:]
        ]
        rules = [n for n, row in enumerate(cells) if is_rule(row) or set("".join(row)) == {"-"}]
        rows = [row for n, row in enumerate(cells) if n not in rules[:1] and any(row)]
        for row in rows[:1]:
            row[:] = [Text.typed(cell.strip("*_"), cell.at) for cell in row]
        ruled = (rules[:1] == [1] and any(cells[0])) or (is_grid and not bands_in(cells[0][0]))
        start = 0 if ruled and rows else heading_row(rows)
        headless = start is not None and any(bands_in(cell) for cell in rows[start][:1])
        if start == 0 and (rules or lines[first][0] == "|" or not headless):
            return lines[:first], Sheet(rows, mark, [])
    return None


def _interleaved(lines: list[Text]) -> list[Text]:
    """Pair the lines of a table that was copied a column at a time: every roll, then every text."""
    half, odd = divmod(len(lines), 2)
    rolls, texts = lines[odd : odd + half], lines[odd + half :]
    if not is_whole_table(rolls):
        return lines
    return [*lines[:odd], *(line for pair in zip(rolls, texts, strict=True) for line in pair)]


def _split_line(line: Text, pattern: re.Pattern[str]) -> _Line:
    found = pattern.fullmatch(line)
    return (
        _Line(line, found[1], found[2]) if found and bands_in(found[1]) else _Line(line, "", line)
    )


def _readings(lines: list[Text]) -> list[list[_Line]]:
    """Split the lines in each of the possible ways, the likeliest first."""
    plain, dashed, *others = ([_split_line(line, one) for line in lines] for one in _READINGS)
    all_dashed = [bool(line.roll) for line in plain] == [bool(line.roll) for line in dashed]
    some_clear = any(one == other for one, other in zip(plain, dashed, strict=True) if one.roll)
    if all_dashed and (some_clear or is_whole_table([one.roll for one in dashed if one.roll])):
        return [dashed, plain, *others]
    return [plain, *others]


def _rows(
    lines: list[_Line], table: Keyed, doubts: list[Problem]
) -> tuple[list[Text], list[_Line]]:
    """Return the lines above the first roll, and the rows with their wrapped lines joined."""
    first = next((n for n, line in enumerate(lines) if line.roll), len(lines))
    above, rows = [line.whole for line in lines[:first]], list[_Line]()
    results = results_of(table.get("dice") or _heading_die(above))
    all_are_rows = is_whole_table([line.roll for line in lines if line.roll])
    last = max((n for n, line in enumerate(lines) if line.roll), default=0)
    for index, line in enumerate(lines[first:], first):
        doubt = ""
        if line.roll and (not rows or rows[-1].text):
            before = bands_in(rows[-1].roll)[-1] if rows else None
            in_turn = not before or follows(before, bands_in(line.roll)[0])
            ended = before and results and before.holds(results[-1])
            resumes = before and any(
                follows(before, bands_in(one.roll)[0]) for one in lines[index:][:20] if one.roll
            )
            if all_are_rows or in_turn or not (line.text[:1].islower() and (ended or resumes)):
                rows.append(line)
                continue
            doubt = "its number is out of turn"
        elif index > last and rows[-1].text and not (results or line.text[0].islower()):
            doubt = "it has no number"
        if doubt:
            message = f"this line is joined to the row above, as {doubt}"
            hint = "put it on that row's line; or, if it is a row, mend the numbers"
            doubts.append(Problem(message, line.whole.at, hint, warning=True))
        rows[-1] = rows[-1]._replace(text=_joined(rows[-1].text, line.whole))
    return above, rows


def _joined(start: str, rest: str) -> str:
    """Join a wrapped line to the one before, with no space after a hyphen."""
    if re.search(r"\w[-\u00ad]\Z", start):
        return start.removesuffix("\u00ad") + rest
    return f"{start} {rest}".lstrip()


def _heading_die(above: list[Text]) -> Text | None:
    return next(filter(None, map(die_in, reversed(above))), None)


def _numbered(above: list[Text], rows: list[_Line], table: Keyed, warnings: list[Problem]) -> Any:
    """Return rows by their rolls, and give the table whatever the lines above them say."""
    die = _heading_die(above)
    rows = _side_by_side(rows, results_of(table.get("dice") or die), warnings)
    rolls = [row.roll for row in rows]
    # "2 wolves" and "3 bears" may be counts of things, and not rolls.
    counts = all(row.whole == f"{row.roll} {row.text}" and row.text[:1].islower() for row in rows)
    if above and not die and counts and not has_range(rolls):
        if len(rows) < 4:
            return _unnumbered([*above, *(row.whole for row in rows)], warnings)
        message, hint = "this line is read as a heading, not a row", "if it is a row, number it"
        warnings.append(Problem(message, above[0].at, hint, warning=True))
    _use_heading(above, table, warnings)
    use_die(table, die, rolls, warnings)
    typed = Text.typed
    return by_roll([(typed(r.roll, r.whole.at), typed(r.text, r.whole.at)) for r in rows])


def _unnumbered(lines: list[Text], warnings: list[Problem]) -> Listed:
    """Return the lines as a plain list, and warn that their numbers are only text."""
    message = "this line has no number, so the numbers below are read as text"
    hint = "if they are rolls, delete this line; if not, list the rows with - before each"
    warnings.append(Problem(message, lines[0].at, hint, warning=True))
    return Listed(lines)


def _use_heading(above: list[Text], table: Keyed, warnings: list[Problem]) -> None:
    """Make the lines above the rows the title and the note, but not the columns' headings."""
    if above and (_starts_with_die(above[-1]) or _HEADING_WORDS.fullmatch(above[-1])):
        above = above[:-1]
    elif above[1:] and _starts_with_die(above[-2]) and " " not in above[-2]:
        above = above[:-2]
    for key, lines in (("title", above[:1]), ("note", above[1:])):
        if lines:
            text = Text.typed(" ".join(lines).strip("#*: "), lines[0].at)
            if str(table.setdefault(key, text)).casefold() != text.casefold():
                message = f"this line is left out, as the table has a `{key}`"
                warnings.append(Problem(message, text.at, "delete one of them", warning=True))


def _starts_with_die(line: Text) -> bool:
    words = line.strip("*_ ").lower().removeprefix("roll ").split()
    return bool(words and die_in(Text(words[0])))


def _side_by_side(rows: list[_Line], results: list[int], warnings: list[Problem]) -> list[_Line]:
    """Split lines that hold several rows, as "1 Rats 4 Bats", if the dice need those rows."""
    done, column = list[_Line](), rows
    while bands := covered([row.roll for row in column]):
        last, kept, beside = bands[-1], [], []
        for row in column:
            later = (one for one in _LATER_ROLL.finditer(row.text) if bands_in(one[1]))
            found = next((one for one in later if follows(last, bands_in(one[1])[0])), None)
            if found:
                last = bands_in(found[1])[0]
                beside.append(_Line(row.whole, found[1], row.text[found.end() :]))
            kept.append(row._replace(text=row.text[: found.start()].rstrip()) if found else row)
        if len(beside) < max(2, len(column) - 1) or (results and bands[-1].high >= results[-1]):
            break
        if not results:
            message, hint = "each line may hold two rows", "if so, say which dice: `dice: d20`"
            warnings.append(Problem(message, rows[0].whole.at, hint, warning=True))
            break
        done, column = done + kept, beside
    return done + column


def _incomplete(lines: list[_Line], table: Keyed, warnings: list[Problem]) -> Any:
    """Read lines whose rolls make no whole table. The engine names the gap, if there is one."""
    doubts: list[Problem] = []
    above, rows = _rows(lines, table, doubts)
    headed = above and len(above) < len(rows) and _starts_with_die(above[-1])
    starts_like_dice = rows and bands_in(rows[0].roll)[0].low in (1, 2, 3, 11)
    if above and not (headed and starts_like_dice and len(rows) > 2):
        if starts_like_dice and len(rows) > len(above) + 1:
            return _unnumbered([line.whole for line in lines], warnings)
        return Listed(line.whole for line in lines)
    if not (above or "dice" in table):
        for line in (line for line in lines if not line.roll and len(rows) * 2 <= len(lines) + 1):
            hint = "number every row; or list them with a - before each"
            raise error("this row has no number", line.whole.at, hint)
    warnings += doubts
    return _numbered(above, rows, table, warnings)
