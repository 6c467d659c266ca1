"""Tables and lists matched to their dice: each roll hits one row, and each row can be hit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from goblinprint.diagnostics import Report, Span, at_span, error
from goblinprint.dice.exact import ways
from goblinprint.dice.notation import MOST_SIDES, Dice, dice, plain_die
from goblinprint.dice.ranges import Band, band, bands_of
from goblinprint.engine.resolver import Resolver
from goblinprint.formula.text import fill
from goblinprint.formula.values import EMPTY, Prose, Record, amended, get, whole, written_at
from goblinprint.model.base import Text, span_of
from goblinprint.model.tables import Rollable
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

    @cached_property
    def by_result(self) -> dict[int, Row]:
        return {result: row for row in self.outcomes for result in row.results}

    @cached_property
    def rows(self) -> tuple[Record, ...]:
        """Return the rows as they are printed, each with its `roll`, `once` and `odds`."""
        counts = ways(self.dice)
        total = sum(counts.values())
        return tuple(
            amended(
                row.entry,
                roll=str(Band(row.results[0], row.results[-1])),
                once=row.once,
                odds=Fraction(sum(counts[result] for result in row.results), total),
            )
            for row in self.outcomes
        )

    @property
    def repeats_count_as(self) -> Any:
        return self.fallback.results[0] if self.fallback else EMPTY


def title_of(name: str, title: str | None = None) -> str:
    return str(title or (name[:1].upper() + name[1:]).replace("_", " ").replace("-", " "))


def chance_of(entry: Record) -> int:
    if get(entry, "chance") is EMPTY:
        return 1
    with at_span(written_at(entry)):
        if (chance := whole(entry["chance"])) < 0:
            raise error("a chance cannot be below 0")
    return chance


def list_table(name: Text, spec: Rollable, entries: Sequence[Record], resolver: Resolver) -> Table:
    rows = [Row((), entry, str(entry)) for entry in entries if chance_of(entry)]
    return _table(name, spec, *_spread(name, spec, rows), resolver)


def build_table(name: Text, spec: TableSpec, resolver: Resolver) -> Table:
    if isinstance(spec.rows, Mapping):
        rolled, rows = _numbered(name, spec, resolver)
    else:
        rolled, rows = _spread(name, spec, [_row(given, resolver) for given in spec.rows])
    table = _table(name, spec, rolled, rows, resolver)
    if not (target := spec.repeats_count_as):
        return table
    fallback = table.by_result.get(band(target).low)
    if fallback is None or fallback.once:
        raise error(f"repeats cannot count as {target}", target.at, "name a row with no star")
    return replace(table, fallback=fallback)


def _table(name: Text, spec: Rollable, rolled: Dice, rows: list[Row], resolver: Resolver) -> Table:
    title, note = title_of(name, spec.title), resolver.prose(spec.note)
    return Table(str(name), title, note, spec.source, rolled, tuple(rows), name.at)


def _row(given: Mapping[str, Any], resolver: Resolver, once: bool = False) -> Row:
    entry = resolver.record(given, text=resolver.prose(given.get("text")) or EMPTY)
    words = (fill(given[key], resolver.scope) for key in ("name", "text") if given.get(key))
    return Row((), entry, ": ".join(words), once or bool(get(entry, "once")))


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
    if not bands:
        raise error(f'table "{name}" has no rows', name.at)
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
                rows.append(replace(_row(spec.rows[key], resolver, "*" in key), results=results))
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
