"""Check the material of a rolled adventure, so that a mistake is found whatever the seed."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from goblinprint.diagnostics import Report, at_span, error, suggest
from goblinprint.dice.exact import ways
from goblinprint.dice.notation import dice
from goblinprint.engine.adventure.floorplans import FEWEST_ROOMS
from goblinprint.engine.adventure.resolve import check_tables
from goblinprint.engine.resolver import Resolver
from goblinprint.formula.compiler import Formula
from goblinprint.formula.scope import Scope
from goblinprint.formula.text import fill, formulas_in, literal
from goblinprint.formula.values import Record, fold
from goblinprint.loading.entries import entry, tidied
from goblinprint.model.adventures import Adventure, Material, Role, TablePool
from goblinprint.model.base import Keyed, Text, span_of, texts_in, tidy_key

SUPPLIED = frozenset({"link", "number"})
"""What a drawn thing has beyond what was typed. Only rooms have a `number`."""
SECRET_WAY, ROOM_COUNT = "secret_way", "room_count"
_ATTRIBUTE = re.compile(r"""(?<![\w."'])(\w+)\.([a-z_]\w*)""")
_ONE_EACH = ("first", "before last", "last")


def sizes(material: Material, scope: Scope) -> dict[int, int]:
    """Map each possible number of rooms to the number of ways to roll it."""
    with at_span(material.size.at):
        size = str(fill(material.size, scope))
        return {int(size[:9]): 1} if size.isdecimal() else dict(ways(dice(size)))


def first_number(material: Material, scope: Scope) -> int:
    """Return the number of the first of a seed's adventures that is rolled."""
    with at_span(material.number.at):
        number = str(fill(material.number, scope))
        if not number.isdecimal() or int(number[:9]) < 1:
            raise error(f'`number` cannot be "{number}"', hint="it is a whole number, 1 or more")
        return int(number[:9])


def pool(given: Any, needs: tuple[str, ...] = ("name",)) -> list[Keyed]:
    if not isinstance(given, list | tuple) or not given:
        raise error("this should be a list, with a - before each entry", span_of(given))
    return [entry(item, needs) for item in given]


@lru_cache(maxsize=8)
def rooms_of(material: Material) -> list[Keyed]:
    """Return the pool of rooms. It can be long, so it is tidied only once."""
    return pool(material.rooms)


def role_of(room: Keyed) -> str:
    return tidy_key(room["role"]) if isinstance(room.get("role"), str) else ""


def additions(role: Role) -> Keyed:
    return tidied(dict(role.adds.items()))


def is_once(row: Keyed) -> bool:
    return bool(literal(str(row.get("once", "no"))))


def check_material(
    spec: Adventure, resolver: Resolver, tables: Mapping[str, object], elsewhere: Sequence[Record]
) -> None:
    material = spec.generate
    assert material
    with Report() as report:
        if spec.rooms or spec.links:
            hint = "move them under `generate`, as `rooms` and `ways`"
            report.add("a rolled adventure cannot have fixed `rooms` or `links`", spec.at, hint)
        check_tables(spec, tables, report)
        with report.catching(material.at):
            rooms = rooms_of(material)
            _check_roles(material, rooms, report)
            _check_size(material, rooms, resolver.scope, report)
            first_number(material, resolver.scope)
            _check_mentions(spec, material, rooms, elsewhere, report)
        for name, table in material.tables.items():
            with report.catching(name.at):
                _check_table(name, table)
        _check_formulas(spec, material, resolver, report)


def _check_roles(material: Material, rooms: list[Keyed], report: Report) -> None:
    roles = {tidy_key(name): role for name, role in material.roles.items()}
    seen = set()
    for room in rooms:
        if fold(room["name"]) in seen:
            report.add(f'two rooms are called "{room["name"]}"', room.at, "rename one")
        seen.add(fold(room["name"]))
        if "role" in room and role_of(room) not in roles:
            hint = suggest(str(room["role"]), roles)
            report.add(f'there is no role "{room["role"]}"', span_of(room["role"]), hint)
    places: Counter[str] = Counter()
    for name, role in roles.items():
        places[role.place] += 1
        played = any(role_of(room) == name for room in rooms)
        if name in map(tidy_key, material.draws):
            report.add(f'"{name}" is both a draw and a role', name.at, "rename one")
        if role.place in _ONE_EACH and places[role.place] > 1:
            report.add(f"only one role can be {role.place}", name.at, "give this another `place`")
        if role.way and role.place != "last":
            report.add("only the last room has a `way` of its own", role.way.at, "remove it")
        if role.way and fold(role.way.kind) in ("secret", "drop"):
            report.add(f"the only way in cannot be a {role.way.kind}", role.way.at, "try a door")
        if role.place == "shared" and played:
            report.add(f'"{name}" is shared, so no room can have that `role`', name.at)
        elif role.place != "shared" and not played:
            report.add(f'no room has the role "{name}"', name.at, f"add `role: {name}` to a room")


def _check_size(material: Material, rooms: list[Keyed], scope: Scope, report: Report) -> None:
    possible, at = sizes(material, scope), material.size.at
    places = [role.place for role in material.roles.values()]
    between = places.count("anywhere")
    fewest = max(FEWEST_ROOMS, len(_ONE_EACH) + between)
    if min(possible) < fewest:
        message = f"`size` can be {min(possible)}, and this needs {fewest} rooms or more"
        report.add(message, at, "raise it")
    most = len(places) - places.count("shared") + sum("role" not in room for room in rooms)
    if max(possible) > most:
        message = f"`size` can be {max(possible)}, and there are rooms for only {most}"
        report.add(message, at, "lower it, or add rooms that have no `role`")


def _check_mentions(
    spec: Adventure,
    material: Material,
    rooms: list[Keyed],
    elsewhere: Sequence[Record],
    report: Report,
) -> None:
    drawn = [
        e for given in material.draws.values() if not isinstance(given, str) for e in pool(given)
    ]
    adds = [additions(role) for role in material.roles.values()]
    for kind in ("enemies", "counters"):
        own = [*map(entry, getattr(material, kind) + getattr(spec, kind)), *drawn]
        names = [*(one["name"] for one in own), *map(str, elsewhere)]
        known = set(map(fold, names))
        for room in (*rooms, *adds):
            given = room.get(kind, [])
            for mention in given if isinstance(given, list) else [given]:
                name = entry(mention)["name"]
                if "{{" not in name and fold(name) not in known:
                    hint = suggest(name, names)
                    report.add(f'"{name}" is not among the {kind}', span_of(name), hint)


def _check_table(name: Text, table: TablePool) -> None:
    rows = pool(table.rows, ("text", "name"))
    once = sum(map(is_once, rows))
    if table.once >= table.count:
        raise error(f'"{name}" needs a row that can repeat', hint="make `once` less than `count`")
    if once < table.once or len(rows) - once < table.count - table.once:
        raise error(
            f'"{name}" draws {table.count - table.once} rows that repeat and {table.once} that '
            f"come up once, from only {len(rows) - once} and {once}",
            hint="add rows; one that comes up once has `once: yes`",
        )
    if table.dice:
        with at_span(table.dice.at):
            if len(ways(dice(table.dice))) % table.count:
                raise error(f"{table.count} rows cannot share {table.dice}", hint="change `count`")


def _check_formulas(
    spec: Adventure, material: Material, resolver: Resolver, report: Report
) -> None:
    offered = _offered(material, resolver.known)
    names = {*resolver.scope.names(), *offered, SECRET_WAY, ROOM_COUNT}
    spares = (role.spares for role in material.roles.values())
    formulas = (*material.draws.values(), *material.deals.values(), *spares)
    names |= {"it"} if any(table.where for table in material.tables.values()) else set()
    bare = [("where", given) for given in formulas if isinstance(given, str)]
    typed = [(key.lower(), text) for key, text in texts_in(spec)]
    for key, text in bare + typed:
        if key != "where" and "{{" not in text and "[[" not in text:
            continue
        with report.catching(span_of(text)):
            resolver.printed(text)
            for formula in [Formula(text)] if key == "where" else formulas_in(text):
                formula.refuse_unknown_names(names)
                for owner, name in _ATTRIBUTE.findall(formula.text):
                    if owner in offered and name not in offered[owner]:
                        raise error(
                            f'no {owner} has a "{name}"', hint=suggest(name, offered[owner])
                        )


def _offered(material: Material, known: frozenset[str]) -> dict[str, set[str]]:
    """Collect the attributes that each draw and role may turn out to have."""
    rooms = rooms_of(material)
    offered: dict[str, set[str]] = {}
    for name, given in material.draws.items():
        keys = known if isinstance(given, str) else {key for one in pool(given) for key in one}
        offered[tidy_key(name)] = {*keys, "link", "source"}
    for name in map(tidy_key, material.roles):
        cast = [room for room in rooms if role_of(room) == name] or rooms
        offered[name] = {key for room in cast for key in room} | SUPPLIED
    return offered
