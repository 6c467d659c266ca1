"""A character recipe, compiled: each field's formulas, and the earlier fields that it reads."""

import re
from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from goblinprint.diagnostics import Report, at_span, error
from goblinprint.dice.notation import Dice, find_dice
from goblinprint.dice.ranges import Band, band, find_band
from goblinprint.engine.decks import deck_of
from goblinprint.engine.memos import Memo
from goblinprint.engine.roller import target
from goblinprint.engine.tables import RowEntry, Table, title_of
from goblinprint.engine.things import Things, is_unrolled, script_of
from goblinprint.formula.compiler import Formula
from goblinprint.formula.scope import Scope
from goblinprint.formula.text import fill, formulas_in
from goblinprint.formula.values import (
    EMPTY,
    Record,
    RowText,
    amended,
    attributes,
    flat,
    fold,
    get,
    listed,
    whole,
)
from goblinprint.model.base import Text, span_of, tidy_key
from goblinprint.model.recipe import Step

MOST_PICKS = 1000


def _formula(text: Text | None) -> Formula | None:
    return Formula(text) if text else None


def rolls_by_formula(step: Step, fields: Collection[str], tables: Collection[str]) -> bool:
    """Return whether `roll` is a formula that names what to roll, such as `trade.past`."""
    text = step.roll or ""
    if "{{" in text or tidy_key(text) in tables or find_dice(str(text)):
        return False
    return text in fields or bool(re.match(r"[^\W\d]\w*[.\[(]|.* if ", text))


class Offer(NamedTuple):
    """What a field may choose from, given the fields before it."""

    gifts: tuple[Record, ...]
    pools: list[tuple[Record, ...]]
    deck: list[Record]
    """The first pool's entries that can be dealt."""
    unrolled: bool
    """Whether any entry turns into other things when it is taken."""
    as_listed: bool
    """Whether every entry is taken just as it is: none is unrolled, or a table's row."""


class Field:
    def __init__(
        self,
        name: Text,
        step: Step,
        known: frozenset[str],
        fields: Collection[str],
        tables: Collection[str],
        things: Things,
    ) -> None:
        self.name, self.at, self.step, self.method = str(name), name.at, step, step.method
        self.label, self.known = title_of(name, step.label), known
        self.when, self.where = _formula(step.when), _formula(step.where)
        self.given, self.chance = _formula(step.given), _formula(step.chance)
        self.formula, self.cap = _formula(step.formula), _formula(step.cap)
        self.things = things
        self.roll = _formula(step.roll) if rolls_by_formula(step, fields, tables) else None
        self.sources = [Formula(text) for text in step.pick or ([step.deal] if step.deal else [])]
        self.rules = {str(message): Formula(text) for message, text in step.rules.items()}
        self.advice = {str(message): Formula(text) for message, text in step.advice.items()}
        self.veteran, self._kinds = _formula(step.veteran), _formula(step.kinds)
        self.takes_all = step.count == "all"
        is_fixed = step.count and find_band(step.count)
        self._fixed_count = band(step.count) if is_fixed and step.count else Band(1, 1)
        self._count = None if is_fixed or self.takes_all else _formula(step.count)
        self._over = Formula(step.over[0]) if step.over and len(step.over) == 1 else None
        self.points = _formula(step.spread) if isinstance(step.spread, str) else None
        self.needs: frozenset[str] = frozenset()
        """The earlier fields that it reads."""
        self.summed: list[str] = []
        """The attributes of its entries that later fields add up, such as a weight."""
        self.offers = Memo([*self.sources, self.where, self.given], fields)
        self.weights = Memo([*self.sources, self.where, self._over, self.chance], fields)
        self.limits = Memo([self._over, self.cap], fields)
        self.results = Memo(self.formulas, fields)

    @property
    def formulas(self) -> list[Formula]:
        step = self.step
        texts = (*listed(step.default or ()), *listed(step.spread or ()), step.roll or "")
        return [
            *filter(None, (self.when, self.where, self.given, self.chance, self.formula, self.cap)),
            *filter(None, (self._count, self._over, self.points, _formula(step.spend), self.roll)),
            *filter(None, [self._kinds]),
            *self.sources,
            *(formula for text in texts for formula in formulas_in(text)),
        ]

    @cached_property
    def chosen(self) -> bool:
        """Whether the field holds list entries."""
        return self.method in ("pick", "deal", "given")

    @cached_property
    def several(self) -> bool:
        """Whether the field holds a list, and not one value."""
        if self.method in ("given", "blank") or isinstance(self.step.default, tuple):
            return True
        return self.step.count is not None

    def count(self, scope: Scope) -> Band:
        wanted = Band(*[whole(self._count(scope))] * 2) if self._count else self._fixed_count
        if not 0 <= wanted.low <= wanted.high <= MOST_PICKS:
            raise error(f"a count must be from 0 to {MOST_PICKS}", self.at)
        return wanted

    def _entries(self, source: Formula, scope: Scope) -> tuple[Record, ...]:
        value = source(scope)
        if (
            source is not self.given
            and "." in source.text
            and (name := self.things.table_named(value))
        ):
            value = scope["lists"].get(name) or scope[name]
        found = listed(value)
        if all(isinstance(item, Record) for item in found):
            return found
        return tuple(map(self.record, found))

    def record(self, value: Any) -> Record:
        if isinstance(value, Record):
            return value
        if isinstance(value, RowText):
            return value.things[0]
        return Record({"name": script_of(value)}, self.known, span_of(value))

    def kinds(self, scope: Scope) -> tuple[Record, ...]:
        return self._entries(self._kinds, scope) if self._kinds else ()

    def pools(self, scope: Scope) -> list[tuple[Record, ...]]:
        return [self._entries(source, scope) for source in self.sources]

    def allowed(self, pool: tuple[Record, ...], scope: Scope) -> tuple[Record, ...]:
        if self.where is None:
            return pool
        inner = Scope(scope)
        kept = []
        for inner["it"] in pool:
            if self.where(inner):
                kept.append(inner["it"])
        return tuple(kept)

    def gifts(self, scope: Scope) -> tuple[Record, ...]:
        """Return what is `given`, as full entries where the field's lists have them."""
        if self.given is None:
            return ()
        listed_here = flat(self.pools(scope))
        return tuple(
            next((entry for entry in listed_here if entry == gift), None) or self.in_full(gift)
            for gift in self._entries(self.given, scope)
        )

    def in_full(self, entry: Record) -> Record:
        """Return the pack's own entry for what is only a name."""
        bare = {*entry} - {"source"} == {"name"} and not is_unrolled(entry)
        return amended(self.things.named(str(entry)), **attributes(entry)) if bare else entry

    def what_to_roll(
        self, scope: Scope, tables: Mapping[str, Table]
    ) -> Dice | str | tuple[Any, ...]:
        """Return the dice, the name of the table, or an entry's own list of rows."""
        if not self.roll:
            return target(fill(self.step.roll or "", scope), tables)
        value = self.roll(scope)
        if isinstance(value, tuple) or value is EMPTY:
            return listed(value)
        with at_span(span_of(value) or self.roll.at):
            return _named_target(value, tables)

    def offer(self, scope: Scope) -> Offer:
        gifts = self.gifts(scope)
        pools = [self.allowed(pool, scope) for pool in self.pools(scope)]
        dealt_from = pools[0] if self.step.deal else ()
        entries = *gifts, *flat(pools)
        unrolled = any(map(is_unrolled, entries))
        as_listed = not (unrolled or any(isinstance(entry, RowEntry) for entry in entries))
        return Offer(gifts, pools, deck_of(dealt_from), unrolled, as_listed)

    def over(self, scope: Scope) -> tuple[Record, ...]:
        if self._over:
            return tuple(map(self.record, listed(self._over(scope))))
        return tuple(map(self.record, self.step.over or ()))


def _named_target(value: Any, tables: Mapping[str, Table]) -> Dice | str:
    """Return the dice or the table that an attribute names. It may give a table's title."""
    name = script_of(value).removeprefix("[[").removesuffix("]]")
    if tidy_key(name) not in tables and not find_dice(name):
        titled = [key for key, table in tables.items() if fold(table.title) == fold(name)]
        name = titled[0] if len(titled) == 1 else name
    return target(name, tables)


class Recipe:
    def __init__(
        self,
        steps: Mapping[Text, Step],
        world: Scope,
        known: frozenset[str],
        tables: Mapping[str, Table],
        things: Things,
    ) -> None:
        self.fields: dict[str, Field] = {}
        names = set(world.names())
        with Report() as report:
            if steps and "name" not in steps:
                report.add("a character needs a field called `name`", next(iter(steps)).at)
            for name, step in steps.items():
                with report.catching(name.at):
                    self.fields[name] = field = Field(name, step, known, steps, tables, things)
                    self._link(field, names, list(steps))
                    if field.roll:
                        self._check_named_tables(field.roll, world, tables)
                    elif step.roll and "{{" not in step.roll:
                        with at_span(step.roll.at):
                            target(step.roll, tables)

    def _check_named_tables(self, roll: Formula, world: Scope, tables: Mapping[str, Table]) -> None:
        """For `roll: trade.past`, check each trade's `past`, and not only those that come up."""
        owner, _, key = roll.text.partition(".")
        step = self.fields[owner].step if owner in self.fields else None
        sources = (*(step.pick or ()), step.deal, step.roll) if step else ()
        with Report() as report:
            for entry in flat(world[name] for name in sources if name and name in tables):
                if isinstance(value := get(entry, key), str):
                    with report.catching(span_of(value)):
                        _named_target(value, tables)

    def _link(self, field: Field, world: set[str], order: list[Text]) -> None:
        """Check the names in a field's formulas, and note which earlier fields it reads."""
        earlier = set(order[: order.index(Text(field.name))])
        checks = [*field.rules.values(), *field.advice.values(), *filter(None, [field.veteran])]
        for formula in [*field.formulas, *checks]:
            visible = world | earlier | {"number"} | ({field.name} if formula in checks else set())
            if later := min((formula.names - visible).intersection(order), default=None):
                hint = f'move it above "{field.name}"'
                raise error(f'the field "{later}" is not known yet', formula.at, hint)
            formula.refuse_unknown_names(visible)
            field.needs |= formula.names & earlier
        for total in re.findall(r"\btotal\((.*?)\)", field.formula.text) if field.formula else ():
            for owner, key in re.findall(r"(\w+)\.(\w+)", total):
                if owner in earlier and owner in self.fields:
                    self.fields[owner].summed.append(key)
        if spend := field.step.spend:
            spenders = (other for other in self.fields.values() if other.step.spend == spend)
            field.needs |= {other.name for other in spenders} & earlier

    def behind(self, name: str) -> set[str]:
        """Return every field that this one depends on, directly or indirectly."""
        found: set[str] = set()
        waiting = [name]
        while waiting:
            more = self.fields[waiting.pop()].needs - found
            found |= more
            waiting += more
        return found
