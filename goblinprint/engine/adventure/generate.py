"""Roll an adventure from its material. The result has the shape of a written one."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from goblinprint.diagnostics import Span, at_span, error
from goblinprint.dice.streams import Stream
from goblinprint.engine.adventure.floorplans import Pair, floorplan
from goblinprint.engine.adventure.resolve import ONE_WAY, resolve_adventure
from goblinprint.engine.adventure.validate import (
    ROOM_COUNT,
    SECRET_WAY,
    SUPPLIED,
    additions,
    first_number,
    is_once,
    pool,
    role_of,
    rooms_of,
    sizes,
)
from goblinprint.engine.lazy import Lazy, LazyScope
from goblinprint.engine.resolver import Resolver
from goblinprint.engine.tables import Table, build_table, chance_of
from goblinprint.formula.compiler import Formula
from goblinprint.formula.scope import Scope
from goblinprint.formula.slugs import slug
from goblinprint.formula.text import fill
from goblinprint.formula.values import EMPTY, Prose, Record, amended, as_markdown, fold, get, listed
from goblinprint.loading.entries import entry
from goblinprint.model.adventures import Adventure, Link, TablePool, Way
from goblinprint.model.base import Keyed, Text, keyed, tidy_key

SECRET = "secret"
_FOR_DRAWING = ("where", "chance")


class Generator:
    """Rolls one adventure. Each draw has its own stream, so none disturbs another."""

    def __init__(self, name: Text, spec: Adventure, outer: Resolver, seed: str, number: int):
        assert spec.generate
        self.name, self.spec, self.material = name, spec, spec.generate
        self.series = Stream(seed, "adventure", name)
        self.number = first_number(self.material, outer.scope) + number - 1
        self.stream = self.series.branch(self.number)
        self.roles = {tidy_key(key): role for key, role in self.material.roles.items()}
        self.draws = {tidy_key(key): given for key, given in self.material.draws.items()}
        makers: dict[str, Callable[[], Any]] = {key: partial(self._draw, key) for key in self.draws}
        makers |= {key: partial(self._role, key) for key in self.roles}
        makers.setdefault(SECRET_WAY, self._secret_way)
        makers.setdefault(ROOM_COUNT, lambda: self._size)
        self.scope = LazyScope(outer.scope, Lazy(makers))
        self.resolver = Resolver(self.scope, outer.known | SUPPLIED, outer.printed)

    def adventure(self, tables: Mapping[str, object], elsewhere: Sequence[Record]) -> Record:
        material = self.material
        rooms = [self._furnished(number) for number in range(1, self._size + 1)]
        written = replace(self.spec, rooms=tuple(rooms), links=tuple(self._links(rooms)))
        drawn = {key: self.scope[key] for key in self.draws}
        cast = [self._lazy(entry(one)) for one in (*material.enemies, *material.counters)]
        cast += [one for one in drawn.values() if isinstance(one, Record)]
        found = resolve_adventure(self.name, written, self.resolver, tables, [*cast, *elsewhere])
        own = [self._table(key, table) for key, table in material.tables.items()]
        return amended(
            found,
            tables=(*own, *found["tables"]),
            rolled=True,
            map_seed=f"{self.stream.branch('map').below(1 << 32):08x}",
            drawn=Record({str(key): str(one) for key, one in drawn.items()}),
            roles=Record({str(key): self._numbers[key] for key in self.roles}),
        )

    def _draw(self, name: Text) -> Any:
        given = self.draws[name]
        if not isinstance(given, str):
            return self._lazy(self._dealt(name, pool(given)))
        if not (options := listed(Formula(given)(self.scope))):
            raise error(f'there is nothing to draw for "{name}"', name.at, "widen its formula")
        chosen = options[self._deal(name, len(options))]
        if not isinstance(chosen, Record):
            return chosen
        source = get(chosen, "source") or self.spec.source
        return amended(chosen, link=_link_to(str(chosen)), source=source)

    def _deal(self, name: str, size: int) -> int:
        """Pick from a pool so that one seed's adventures repeat nothing until it runs out."""
        block, place = divmod(self.number - 1, size)
        return self.series.branch("deck", name, block).shuffled(range(size))[place]

    def _dealt(self, name: Text, entries: list[Keyed]) -> Keyed:
        entries, chances = self._allowed(entries, 1, f'"{name}"', name.at)
        if len(set(chances)) > 1:
            return self.stream.branch("draw", name).weighted(entries, chances)
        return entries[self._deal(name, len(entries))]

    def _some(self, what: str, entries: list[Keyed], count: int, at: Span | None) -> list[Keyed]:
        entries, chances = self._allowed(entries, count, what, at)
        stream, chosen = self.stream.branch("some", what), []
        for _ in range(count):
            index = stream.weighted(range(len(entries)), chances)
            chances.pop(index)
            chosen.append(entries.pop(index))
        return chosen

    def _allowed(
        self, entries: list[Keyed], needed: int, what: str, at: Span | None
    ) -> tuple[list[Keyed], list[int]]:
        allowed, chances = [], []
        for one in entries:
            if "where" not in one or Formula(one["where"])(self.scope):
                chance = chance_of(self._lazy(one, hidden=())) if "chance" in one else 1
                if chance:
                    allowed.append(one)
                    chances.append(chance)
        if len(allowed) < needed:
            message = f"{what} needs {needed}, and `where` and `chance` leave {len(allowed)}"
            raise error(message, at, "add entries that suit what was drawn, or have no `where`")
        return allowed, chances

    def _lazy(self, tree: Keyed, hidden: Sequence[str] = _FOR_DRAWING, **more: Any) -> Record:
        """Make a record whose texts are filled in when read, so that two can name each other."""

        def read(key: str) -> Any:
            return self.resolver.record({key: tree[key]})[key] if key in tree else more[key]

        more = {"source": self.spec.source, **more}
        keys = [key for key in (*tree, *more) if key not in hidden]
        makers: dict[str, Callable[[], Any]] = {key: partial(read, key) for key in keys}
        makers.setdefault("link", lambda: _link_to(read("name")))
        return Record(Lazy(makers), self.resolver.known, tree.at)

    @cached_property
    def _size(self) -> int:
        possible = sizes(self.material, self.scope)
        return self.stream.branch("size").weighted(list(possible), list(possible.values()))

    @cached_property
    def _numbers(self) -> dict[str, int]:
        """Give each role a room number. A shared role prefers a room that has no other."""
        fixed = {"first": 1, "before last": self._size - 1, "last": self._size}
        between = self.stream.branch("places").shuffled(range(2, self._size - 1))
        numbers: dict[str, int] = {}
        turn = 0
        for name, role in sorted(self.roles.items(), key=lambda item: item[1].place == "shared"):
            numbers[name] = fixed.get(role.place) or between[turn % len(between)]
            turn += role.place not in fixed
        return numbers

    @cached_property
    def _rooms(self) -> dict[int, Keyed]:
        rooms = rooms_of(self.material)
        by_role = defaultdict[str, list[Keyed]](list)
        for room in rooms:
            by_role[role_of(room)].append(room)
        chosen = {
            self._numbers[name]: self._dealt(name, by_role[name])
            for name, role in self.roles.items()
            if role.place != "shared"
        }
        free = [number for number in range(1, self._size + 1) if number not in chosen]
        spare = [n for n, r in self.roles.items() if r.spares and Formula(r.spares)(self.scope)]
        others = [r for name in ("", *spare) for r in by_role[name] if r not in chosen.values()]
        fillers = self._some("`rooms`", others, len(free), self.material.size.at)
        return chosen | dict(zip(free, fillers, strict=True))

    def _role(self, name: str) -> Record:
        number = self._numbers[name]
        return self._lazy(self._rooms[number], number=number)

    def _furnished(self, number: int) -> Keyed:
        room = _without(self._rooms[number], _FOR_DRAWING)
        for name, role in self.roles.items():
            for key, more in additions(role).items() if self._numbers[name] == number else ():
                room[key] = _added(room[key], more) if key in room else more
        for key, formula in self.material.deals.items():
            if deck := listed(Formula(formula)(self.scope)):
                dealt = self.stream.branch("deals", key).shuffled(deck)[number % len(deck)]
                card, name = Text.typed(str(dealt), key.at), tidy_key(key)
                room[name] = _added(room.get(name, []), [card])
        return room

    @cached_property
    def _ways(self) -> dict[Pair, Way]:
        stream = self.stream.branch("ways")
        plan = floorplan(self._size, stream.branch("plan"))
        allowed = [w for w in self.material.ways if not w.where or Formula(w.where)(self.scope)]
        ways = stream.shuffled(allowed)
        ordinary = [way for way in ways if fold(way.kind) not in (ONE_WAY, SECRET)] or [Way()]
        last = (self._size - 1, self._size)
        chosen = {pair: ordinary[n % len(ordinary)] for n, pair in enumerate([*plan.ways, last])}
        chosen[last] = next((role.way for role in self.roles.values() if role.way), chosen[last])
        for kind, pair in ((ONE_WAY, plan.spare), (SECRET, plan.secret)):
            if stream.below(2) and (way := next((w for w in ways if fold(w.kind) == kind), None)):
                chosen[pair] = way
        return chosen

    def _secret_way(self) -> Any:
        """Return the room that has a secret way into the last one, if any has."""
        for (number, _), way in self._ways.items():
            if fold(way.kind) == SECRET:
                words = self.resolver.prose(way.text)
                return self._lazy(self._rooms[number], number=number, way=words)
        return EMPTY

    def _links(self, rooms: list[Keyed]) -> list[Link]:
        names = [fill(room["name"], self.scope) for room in rooms]
        return [
            Link(
                between=(Text(names[a - 1]), Text(names[b - 1])),
                kind=Text(fill(way.kind, self.scope)),
                text=way.text,
                at=way.at,
            )
            for (a, b), way in sorted(self._ways.items())
        ]

    def _table(self, name: Text, table: TablePool) -> Table:
        rows, drawn = pool(table.rows, ("text", "name")), []
        if table.where:
            test = Formula(table.where)
            rows = [row for row in rows if test(Scope(self.scope, {"it": self._lazy(row)}))]
        for once, count in ((False, table.count - table.once), (True, table.once)):
            alike = [row for row in rows if is_once(row) == once]
            drawn += self._some(f'table "{name}"', alike, count, name.at)
        chosen = replace(table, rows=[_without(row, _FOR_DRAWING) for row in drawn])
        with at_span(name.at):
            return build_table(tidy_key(name), chosen, self.resolver)


def _without(tree: Keyed, keys: Sequence[str]) -> Keyed:
    return keyed({key: value for key, value in tree.items() if key not in keys}, tree.at)


def _added(first: Any, more: Any) -> Any:
    if isinstance(first, Text) and isinstance(more, Text):
        return Text.typed(f"{first} {more}", first.at)
    return [item for part in (first, more) for item in (part if isinstance(part, list) else [part])]


def _link_to(name: str) -> Prose:
    """Return a Markdown link to the heading of that name."""
    return Prose(f"[{as_markdown(name)}](#{slug(name)})")
