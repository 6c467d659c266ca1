"""Rolling on tables: nested `[[rolls]]`, and rows that come up only once."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from goblinprint.diagnostics import GoblinprintError, Report, at_span, error, suggest
from goblinprint.dice.exact import ways
from goblinprint.dice.notation import Dice, find_dice
from goblinprint.dice.streams import Stream
from goblinprint.engine.tables import Row, Table
from goblinprint.formula.values import LONGEST_TEXT, Prose, Record, text_too_long, written_at
from goblinprint.model.base import tidy_key

INLINE = re.compile(r"\[\[\s*([^\[\]]*?)\s*\]\]")
DEEPEST = 50
MOST_ROLLS = 10_000


@dataclass(frozen=True)
class Rolled:
    roll: int
    text: Prose
    row: Row
    inner: "tuple[Rolled | str, ...]" = ()
    """The result of each `[[roll]]` in the row, in order."""
    counts_as: int | None = None

    @property
    def entry(self) -> Record:
        return self.row.entry


def target(name: str, tables: Mapping[str, object]) -> Dice | str:
    """Return the dice that a `[[roll]]` names, or the name of its table."""
    if (key := tidy_key(name)) in tables:
        return key
    if found := find_dice(str(name)):
        return found
    raise error(f'there is no table, list or dice called "{name}"', hint=suggest(name, tables))


def replace_rolls(text: str, result_of: Callable[[str], str]) -> str:
    if "[[" not in text:
        return text
    if "[[" in INLINE.sub("", text):
        raise error("this [[ is never closed", hint="a roll looks like [[2d4]] or [[smells]]")
    rolled = INLINE.sub(lambda found: result_of(found[1]), text)
    if len(rolled) > LONGEST_TEXT:
        raise text_too_long()
    return rolled


class Roller:
    """Rolls on tables, and remembers which once-only rows have come up."""

    def __init__(self, tables: Mapping[str, Table], stream: Stream) -> None:
        self.tables, self.stream = tables, stream
        self.used: set[Row] = set()
        self.budget = MOST_ROLLS
        self._barred: dict[tuple[Table, ...], set[Row]] = {}

    def roll(self, name: str) -> Rolled:
        self.budget = MOST_ROLLS
        return self._roll(self.tables[name], 0)

    def text(self, script: str) -> Prose:
        self.budget = MOST_ROLLS
        return self._expand(script, 0)[0]

    def roll_row(self, row: Row) -> Rolled:
        """Make the rolls inside a row that is already chosen."""
        self.budget = MOST_ROLLS
        text, inner = self._expand(row.script, 0)
        return Rolled(0, text, row, inner)

    def _roll(self, table: Table, depth: int, within: tuple[Table, ...] = ()) -> Rolled:
        """Roll once. `within` holds the tables that led here and have a `where`."""
        self.budget -= 1
        if depth > DEEPEST or self.budget < 0:
            hint = "make its rows roll on other tables less often"
            raise error(f'table "{table.name}" keeps rolling without end', table.at, hint)
        refuse_no_dice(table)
        within = (*within, table) if table.allows and table not in within else within
        barred = self._barred_rows(table, within)
        result = table.dice.roll(self.stream)
        if table.by_result[result] in barred:
            result = self._result_outside(table, barred)
        row, counts_as = table.by_result[result], None
        if row in self.used and table.fallback:
            row, counts_as = table.fallback, table.repeats_count_as
        elif row in self.used:
            result = self._result_outside(table, self.used | barred)
            row = table.by_result[result]
        if row.once:
            self.used.add(row)
        with at_span(written_at(row.entry)):
            text, inner = self._expand(row.script, depth + 1, within)
        return Rolled(result, text, row, inner, counts_as)

    def _barred_rows(self, table: Table, within: tuple[Table, ...]) -> set[Row]:
        if not within:
            return set()
        if (key := (table, *within)) not in self._barred:
            tests = [one.allows for one in within if one.allows]
            barred = {row for row in table.outcomes if not all(ok(row.entry) for ok in tests)}
            if len(barred) == len(table.outcomes):
                message = f'the `where` of "{within[-1].name}" leaves no row of "{table.name}"'
                raise error(message, within[-1].at, "widen it, or add a row that suits it")
            self._barred[key] = barred
        return self._barred[key]

    def _result_outside(self, table: Table, rows: set[Row]) -> int:
        left = {n: w for n, w in ways(table.dice).items() if table.by_result[n] not in rows}
        if not left:
            hint = "roll fewer times, or take the star off a row"
            raise error(f'every row of "{table.name}" has come up', table.at, hint)
        return self.stream.weighted(list(left), list(left.values()))

    def _expand(
        self, script: str, depth: int, within: tuple[Table, ...] = ()
    ) -> tuple[Prose, tuple[Rolled | str, ...]]:
        inner: list[Rolled | str] = []

        def rolled(name: str) -> str:
            found = target(name, self.tables)
            if isinstance(found, Dice):
                inner.append(total := str(found.roll(self.stream)))
                return total
            inner.append(result := self._roll(self.tables[found], depth, within))
            return result.text

        return Prose(replace_rolls(script, rolled)), tuple(inner)


def refuse_no_dice(table: Table) -> None:
    if not table.dice:
        raise no_dice(table.name)


def no_dice(name: str) -> GoblinprintError:
    hint = f"read it with look_up({tidy_key(name)}, a value)"
    return error(f'table "{name}" has no dice to roll', hint=hint)


def refuse_endless(tables: Mapping[str, Table]) -> None:
    """Raise an error for any table whose every row leads to rolls that never end."""
    needs = {
        name: [
            {tidy_key(found) for found in INLINE.findall(row.script)} & tables.keys()
            for row in table.outcomes
        ]
        for name, table in tables.items()
    }
    ending: set[str] = set()
    while more := [n for n in needs.keys() - ending if any(row <= ending for row in needs[n])]:
        ending.update(more)
    with Report() as report:
        for name, table in tables.items():
            if name not in ending:
                hint = "give it a row that does not lead back to it"
                report.add(f'every row of table "{name}" rolls in a loop', table.at, hint)
