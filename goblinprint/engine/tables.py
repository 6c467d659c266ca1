"""Tables and lists matched to their dice: each roll hits one row, and each row can be hit."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from math import gcd
from typing import Any

from goblinprint.diagnostics import Report, Span, at_span, error
from goblinprint.dice.exact import ways
from goblinprint.dice.notation import MOST_SIDES, NO_DICE, Dice, dice, plain_die
from goblinprint.dice.ranges import Band, band, bands_of, find_band
from goblinprint.engine.resolver import Resolver
from goblinprint.formula.compiler import Formula
from goblinprint.formula.scope import Scope
from goblinprint.formula.text import fill
from goblinprint.formula.values import EMPTY, Prose, Record, attributes, get, whole, written_at
from goblinprint.model.base import Text, span_of
from goblinprint.model.tables import Rollable, is_looked_up
from goblinprint.model.tables import Table as TableSpec

_USUAL_DICE = {
    (2, 8): "2d4", (2, 12): "2d6", (2, 16): "2d8", (2, 20): "2d10", (3, 18): "3d6",
    (11, 66): "d66", (11, 88): "d88", (111, 666): "d666",
    (0, 9): "d10-1", (0, 99): "d100-1",
}  # fmt: skip


@dataclass(frozen=True, eq=False)
class Row:
    results: tuple[int, ...]
    entry: Record
    script: str
    """What rolling the row says, with its `[[rolls]]` still to be made."""
    once: bool = False
    things: tuple[Record, ...] = ()
    """Each thing of a row that is written as a list."""
    key: str = ""
    """The range or word that it is looked up by, as typed."""
    printed_name: str = ""
    """Its name as a page shows it, if that holds a `[[roll]]`."""


class _Weighted(Record):
    __slots__ = ("_weight",)
    _weight: int


class RowEntry(_Weighted):
    """A row as formulas see it. Like any record, it has no public members."""

    __slots__ = ("_row",)

    def __init__(self, row: Row, weight: int, **more: Any) -> None:
        more |= {"name": row.printed_name} if row.printed_name else {}
        super().__init__({**attributes(row.entry), **more}, row.entry._known, row.entry._at)
        self._row, self._weight = row, weight


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    title: str
    note: Prose
    source: str
    dice: Dice
    outcomes: tuple[Row, ...]
    at: Span | None
    fallback: Row | None = None
    allows: Callable[[Record], bool] | None = None
    """Its `where`, which is worked out when it is rolled."""
    by: str = ""
    """The heading of a look-up table's keys."""

    @cached_property
    def by_result(self) -> dict[int, Row]:
        return {result: row for row in self.outcomes for result in row.results}

    @cached_property
    def weights(self) -> list[int]:
        """How likely each row is, in whole numbers."""
        chances = [_typed_chance(row.entry) for row in self.outcomes]
        if not self.dice:
            return chances
        counts = ways(self.dice)
        found = [sum(counts[result] for result in row.results) for row in self.outcomes]
        # Typed chances in the same ratio are not reduced, since that would change seeded picks.
        if all(a * chances[0] == b * found[0] for a, b in zip(found, chances, strict=True)):
            return chances
        common = gcd(*found)
        return [weight // common for weight in found]

    @cached_property
    def rows(self) -> tuple[Record, ...]:
        """Return the rows as they are printed, each with its `roll`, `once` and `odds`."""
        total = sum(self.weights)
        return tuple(
            RowEntry(
                row,
                weight,
                roll=_label(row),
                once=row.once,
                odds=Fraction(weight, total) if self.dice else EMPTY,
            )
            for row, weight in zip(self.outcomes, self.weights, strict=True)
        )

    @property
    def repeats_count_as(self) -> Any:
        return self.fallback.results[0] if self.fallback else EMPTY


def _label(row: Row) -> str:
    if row.results:
        return str(Band(row.results[0], row.results[-1]))
    return str(find_band(row.key) or row.key)


def title_of(name: str, title: str | None = None) -> str:
    return str(title or (name[:1].upper() + name[1:]).replace("_", " ").replace("-", " "))


def chance_of(entry: Record) -> int:
    if isinstance(entry, _Weighted):
        return entry._weight
    if get(entry, "chance") is EMPTY:
        return 1
    with at_span(written_at(entry)):
        if (chance := whole(entry["chance"])) < 0:
            raise error("a chance cannot be below 0")
    return chance


def weighted(entry: Record, weight: int) -> Record:
    """Return a list's entry with the weight that the list's dice give it."""
    found = _Weighted(attributes(entry), entry._known, entry._at)
    found._weight = weight
    return found


def _typed_chance(entry: Record) -> int:
    """Return a row's `chance` if it is a weight. In a numbered table it may be any attribute."""
    chance = get(entry, "chance")
    return chance if type(chance) is int and chance > 0 else 1


def list_table(name: Text, spec: Rollable, entries: Sequence[Record], resolver: Resolver) -> Table:
    rows = [Row((), one, str(one)) for one in entries if chance_of(one)]
    if is_looked_up(spec):
        rows = [replace(row, key=str(n)) for n, row in enumerate(rows, start=1)]
        return _table(name, spec, NO_DICE, rows, resolver)
    return _table(name, spec, *_spread(name, spec, rows), resolver)


def build_table(name: Text, spec: TableSpec, resolver: Resolver) -> Table:
    if not spec.rows:
        raise error(f'table "{name}" has no rows', name.at, "add some, or remove the table")
    if is_looked_up(spec):
        table = _table(name, spec, NO_DICE, _keyed_rows(name, spec, resolver), resolver)
        return replace(table, by=str(spec.by or ""))
    if spec.by:
        raise error("`by` is for a look-up table", spec.by.at, "add `dice: none`, or remove it")
    if isinstance(spec.rows, Mapping):
        rolled, rows = _numbered(name, spec, resolver)
    else:
        rolled, rows = _spread(name, spec, [_row(given, resolver) for given in spec.rows])
    table = _table(name, spec, rolled, rows, resolver)
    if spec.where:
        test = Formula(spec.where)
        table = replace(table, allows=lambda it: bool(test(Scope(resolver.scope, {"it": it}))))
    if not (target := spec.repeats_count_as):
        return table
    fallback = table.by_result.get(band(target).low)
    if fallback is None or fallback.once:
        raise error(f"repeats cannot count as {target}", target.at, "name a row with no star")
    return replace(table, fallback=fallback)


def _table(name: Text, spec: Rollable, rolled: Dice, rows: list[Row], resolver: Resolver) -> Table:
    title, note = title_of(name, spec.title), resolver.prose(spec.note)
    for index, row in enumerate(rows):
        if "[[" in row.script and "[[" in (typed := str(get(row.entry, "name"))):
            with at_span(written_at(row.entry)):
                rows[index] = replace(row, printed_name=resolver.prose(typed))
    return Table(str(name), title, note, spec.source, rolled, tuple(rows), name.at)


def _row(given: Mapping[str, Any], resolver: Resolver, once: bool = False) -> Row:
    if isinstance(given.get("text"), list):
        things = tuple(map(resolver.record, given["text"]))
        script = "; ".join(map(str, things))
        if given.keys() - {"text", "source", "chance", "once"}:
            hint = "put it on one of the things, as in {name: Rope, slots: 1}"
            raise error("a row of several things cannot have attributes", span_of(given), hint)
        found = resolver.record({**given, "text": ""}, text=resolver.prose(script))
        return Row((), found, script, once or bool(get(found, "once")), things)
    found = resolver.record(given, text=resolver.prose(given.get("text")) or EMPTY)
    words = (fill(given[key], resolver.scope) for key in ("name", "text") if given.get(key))
    return Row((), found, ": ".join(words), once or bool(get(found, "once")))


def _keyed_rows(name: Text, spec: TableSpec, resolver: Resolver) -> list[Row]:
    """Return the rows of a table with no dice. Its keys are ranges or words, with any gaps."""
    given = spec.rows
    if not isinstance(given, Mapping):
        given = {Text.typed(str(n), span_of(row)): row for n, row in enumerate(given, start=1)}
    bands = sorted(((band(key), key) for key in given if find_band(key)), key=lambda one: one[0])
    for (before, first), (after, key) in pairwise(bands):
        if after.low <= before.high:
            raise error(f'table "{name}" has rows for both {first} and {key}', key.at, "narrow one")
    return [replace(_row(row, resolver), key=str(key)) for key, row in given.items()]


def _spread(name: Text, spec: Rollable, rows: list[Row]) -> tuple[Dice, list[Row]]:
    """Share the dice's results among unnumbered rows, by their chances."""
    chances = [chance_of(row.entry) for row in rows]
    if not rows or 0 in chances or sum(chances) > MOST_SIDES:
        hint = f"it needs rows whose chances are at least 1 and add up to {MOST_SIDES:,} at most"
        raise error(f'"{name}" cannot be rolled', name.at, hint)
    rolled = dice(spec.dice) if spec.dice else plain_die(sum(chances))
    with at_span(span_of(spec.dice)):
        counts = ways(rolled)
    results = list(counts)
    share, over = divmod(len(results), sum(chances))
    if over or (share > 1 and len(set(counts.values())) > 1):
        raise error(
            f'"{name}" has {sum(chances)} rows, but {rolled} has {len(results)} results',
            span_of(spec.dice),
            "add or remove rows, number them, or leave `dice` out",
        )
    shared, start = [], 0
    for row, chance in zip(rows, chances, strict=True):
        shared.append(replace(row, results=tuple(results[start : start + chance * share])))
        start += chance * share
    return rolled, shared


def _numbered(name: Text, spec: TableSpec, resolver: Resolver) -> tuple[Dice, list[Row]]:
    with Report() as report:
        bands = {}
        for key in spec.rows:
            with report.catching():
                bands[key] = band(Text.typed(key.rstrip("* "), key.at))
    rolled = dice(spec.dice) if spec.dice else _implied(name, list(bands.values()))
    with at_span(span_of(spec.dice) or name.at):
        possible = list(ways(rolled))
    allowed = set(possible)
    owners: dict[int, Text] = {}
    rows = []
    with Report() as report:
        for key, covers in sorted(bands.items(), key=lambda item: item[1]):
            span = range(max(covers.low, possible[0]), min(covers.high, possible[-1]) + 1)
            results = tuple(result for result in span if result in allowed)
            if not results or (covers.closed and not allowed.issuperset(covers)):
                hint = f"it gives {bands_of(possible, possible)}"
                report.add(f'table "{name}": {rolled} cannot roll all of {key}', key.at, hint)
            if twice := [result for result in results if result in owners]:
                message = f'table "{name}" has two rows for {bands_of(twice, possible)}'
                report.add(message, key.at, f"the other is {owners[twice[0]]}")
            owners |= dict.fromkeys(results, key)
            with report.catching():
                row = _row(spec.rows[key], resolver, "*" in key)
                rows.append(replace(row, results=results, key=str(key)))
        if holes := [result for result in possible if result not in owners]:
            following = next((key for n, key in owners.items() if n > holes[0]), name)
            report.add(
                f'table "{name}" has no row for {bands_of(holes, possible)} ({rolled})',
                following.at,
                f"rows cover {bands_of(list(owners), possible)}; widen a row, or add one",
            )
    return rolled, rows


def _implied(name: Text, bands: list[Band]) -> Dice:
    low, high = min(b.low for b in bands), max(b.high for b in bands)
    if (low, high) in _USUAL_DICE:
        return dice(_USUAL_DICE[low, high])
    if low != 1 or high > MOST_SIDES:
        raise error(f'cannot tell the dice of table "{name}"', name.at, "add a line: dice: 2d6")
    return plain_die(high)
