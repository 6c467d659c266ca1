"""Work out an adventure's formulas, number its rooms and match up its exits."""

from collections.abc import Mapping, Sequence
from typing import Any

from goblinprint.diagnostics import Report, error, suggest
from goblinprint.engine.resolver import Resolver
from goblinprint.engine.tables import Table
from goblinprint.formula.values import (
    Record,
    amended,
    attributes,
    fold,
    get,
    listed,
    plain,
    written_at,
)
from goblinprint.loading.entries import entry
from goblinprint.model.adventures import Adventure, Link
from goblinprint.model.base import Text, span_of

ONE_WAY = "drop"


def resolve_adventure(
    name: Text,
    spec: Adventure,
    resolver: Resolver,
    tables: Mapping[str, object],
    elsewhere: Sequence[Record],
) -> Record:
    """Resolve an adventure. Rooms may also name the list entries in `elsewhere`."""

    def records(items: Sequence[Any]) -> tuple[Record, ...]:
        return tuple(resolver.record({"source": spec.source} | entry(i)) for i in items)

    with Report() as report:
        check_tables(spec, tables, report)
        cast = {"enemies": list(records(spec.enemies)), "counters": list(records(spec.counters))}
        rooms = [resolver.record(entry(room), number=n) for n, room in enumerate(spec.rooms, 1)]
        _refuse_namesakes(rooms)
        links = tuple(_link(link, rooms, resolver) for link in spec.links)
        for index, room in enumerate(rooms):
            with report.catching(written_at(room)):
                met = {kind: _met(room, kind, cast[kind], elsewhere) for kind in cast}
                rooms[index] = amended(room, exits=_exits(room, rooms, links), **met)
        _refuse_unreachable(rooms, links)
    for handout in listed(resolver.value(spec.own.get("handouts"))):
        if giver := room_of(handout, rooms):
            given = (*listed(get(giver, "handouts")), handout)
            rooms[giver["number"] - 1] = amended(giver, handouts=given)
    return resolver.record(
        {"title": spec.title, "source": spec.source, **spec.own},
        name=str(name),
        objectives=records(spec.objectives),
        rooms=tuple(rooms),
        links=links,
        tables=tuple(map(str, spec.tables)),
        **{kind: tuple(found) for kind, found in cast.items()},
    )


def room_of(handout: Any, rooms: Sequence[Record]) -> Record | None:
    """Return the room that gives a handout, which names it or gives its number."""
    wanted = fold(get(handout, "room"))
    return next((one for one in rooms if wanted in (fold(one), str(one["number"]))), None)


def check_tables(spec: Adventure, tables: Mapping[str, object], report: Report) -> None:
    for table in spec.tables:
        if table not in tables:
            report.add(f'there is no table "{table}"', table.at, suggest(table, tables))


def adventure_as_json(adventure: Record) -> dict[str, Any]:
    """Convert an adventure to JSON, with the pack's tables by name and its own in full."""

    def in_full(table: Table) -> Record:
        about = ("name", "title", "note", "source", "repeats_count_as", "rows")
        return Record({"dice": str(table.dice), **{key: getattr(table, key) for key in about}})

    tables = tuple(in_full(t) if isinstance(t, Table) else t for t in adventure["tables"])
    found: dict[str, Any] = plain(amended(adventure, tables=tables))
    return found


def _refuse_namesakes(rooms: list[Record]) -> None:
    for index, room in enumerate(rooms):
        if room in rooms[:index]:
            raise error(f'two rooms are called "{room}"', written_at(room), "rename one")


def _named(name: Any, among: Sequence[Record], what: str) -> Record:
    for record in among:
        if fold(record) == fold(name):
            return record
    hint = suggest(str(name), map(str, among))
    raise error(f'"{name}" is not among the {what}', span_of(name) or written_at(name), hint)


def _link(link: Link, rooms: list[Record], resolver: Resolver) -> Record:
    first, second = (_named(name, rooms, "rooms")["number"] for name in link.between)
    if first == second:
        raise error("a link needs two different rooms", link.at)
    found = {"a": first, "b": second, "kind": fold(link.kind), "text": resolver.prose(link.text)}
    return Record(found, resolver.known, link.at)


def _met(room: Record, kind: str, cast: list[Record], elsewhere: Sequence[Record]) -> Any:
    """Look up a room's enemies or Counters, adding what the room says (such as a `count`)."""
    met = []
    for mention in listed(get(room, kind)):
        found = _named(mention, [*cast, *elsewhere], kind)
        if found not in cast:
            cast.append(found)
        extra = attributes(mention) if isinstance(mention, Record) else {}
        met.append(amended(found, **{"count": 1, **extra, "name": found["name"]}))
    return tuple(met)


def _exits(room: Record, rooms: list[Record], links: Sequence[Record]) -> tuple[Record, ...]:
    exits = []
    for link in links:
        if room["number"] in (link["a"], link["b"]):
            other = link["a"] + link["b"] - room["number"]
            arrival = link["kind"] == ONE_WAY and other == link["a"]
            exits.append(amended(link, to=other, name=str(rooms[other - 1]), arrival=arrival))
    return tuple(sorted(exits, key=lambda exit: exit["to"]))


def _refuse_unreachable(rooms: list[Record], links: Sequence[Record]) -> None:
    steps = {(link["a"], link["b"]) for link in links}
    steps |= {(link["b"], link["a"]) for link in links if link["kind"] != ONE_WAY}
    reached = {1}
    while more := {b for a, b in steps if a in reached} - reached:
        reached |= more
    with Report() as report:
        for room in rooms if links else ():
            if room["number"] not in reached:
                report.add(f'no way leads to "{room}"', written_at(room), "add it to `links`")
