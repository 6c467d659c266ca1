"""Lays out the cave of an adventure. The cave package is imported late: it is slow to load."""

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from goblinprint.diagnostics import Report, at_span, suggest
from goblinprint.dice.streams import Stream
from goblinprint.formula.values import Record, fold, get, listed, written_at

if TYPE_CHECKING:
    from goblinprint.art.cave import Cave, Plan

# Another frame would give another cave, so every map is laid out at this size and then scaled.
WIDTH, HEIGHT = 120, 162


def cave_of(adventure: Record) -> "Cave":
    """Lay out an adventure's cave. It depends on `map_seed`, and never on `--seed`."""
    with at_span(written_at(adventure["rooms"][0]) if adventure["rooms"] else None):
        return _laid_out(*cave_key(adventure))


def cave_key(adventure: Record) -> tuple["Plan", str, str]:
    """Return all that an adventure's cave depends on."""
    return plan_of(adventure), str(adventure), str(get(adventure, "map_seed"))


def cave_around(adventure: Record, room: Record) -> "Cave":
    """Return the cave that holds a room. Without links, each room is a cave of its own."""
    if adventure["links"]:
        return cave_of(adventure)
    plan = plan_of(adventure)
    alone = replace(plan, rooms=(replace(plan.rooms[room["number"] - 1], secret=False),))
    return _laid_out(alone, str(room), str(get(adventure, "map_seed")))


@lru_cache(maxsize=8)
def _laid_out(plan: "Plan", name: str, map_seed: str) -> "Cave":
    from goblinprint.art.cave import lay_out

    return lay_out(plan, Stream("map", name, map_seed), WIDTH, HEIGHT)


def plan_of(adventure: Record) -> "Plan":
    from goblinprint.art.cave import FEATURES, LINK_KINDS, SIZES, Link, Plan, Room

    def word(value: Any, what: str, choices: Collection[str], owner: Record) -> str:
        if fold(value) not in choices:
            hint = suggest(fold(value), choices)
            report.add(f'a map has no {what} "{value}"', written_at(owner), hint)
        return fold(value)

    with Report() as report:
        rooms = tuple(
            Room(
                room["number"],
                word(get(room, "size") or "medium", "room size", SIZES, room),
                tuple(word(f, "feature", FEATURES, room) for f in listed(get(room, "features"))),
                bool(get(room, "entrance")),
                bool(get(room, "secret")),
            )
            for room in adventure["rooms"]
        )
        links = tuple(
            Link(link["a"], link["b"], word(link["kind"], "kind of link", LINK_KINDS, link))
            for link in adventure["links"]
        )
    return Plan(rooms, links)
