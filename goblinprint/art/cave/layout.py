"""Turn a plan into a cave, giving every room, passage and feature its shape and place."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from goblinprint.art.cave.furniture import Furniture, furnish
from goblinprint.art.cave.geometry import Array, Chance, along, chance_of, filleted, pairs, point
from goblinprint.art.cave.network import Network
from goblinprint.art.cave.outlines import SHARE_OF_GAP, carve_room, widen, wind
from goblinprint.art.cave.placement import arrange
from goblinprint.art.cave.plan import NARROWING, Link, Plan, Room
from goblinprint.diagnostics import error
from goblinprint.dice.streams import Stream

SMALLEST_FRAME = 50


@dataclass(frozen=True)
class Chamber:
    room: Room
    floor: Polygon
    furniture: Furniture


@dataclass(frozen=True)
class Passage:
    """A way from `a` to `b`. `line` is the part outside the rooms; `floor` runs into them."""

    link: Link
    line: LineString
    floor: BaseGeometry
    half_width: float


@dataclass(frozen=True)
class Cave:
    """A laid-out cave. A mouth is a passage from the frame's edge to an entrance room."""

    plan: Plan
    width: float
    height: float
    chambers: tuple[Chamber, ...]
    passages: tuple[Passage, ...]
    mouths: tuple[Passage, ...]
    grain: int

    @cached_property
    def open_floor(self) -> BaseGeometry:
        """The area inside the solid walls, which close over the ends of a secret way."""
        ways = [way for way in (*self.passages, *self.mouths) if way.link.kind != "secret"]
        rooms = {chamber.room.number: chamber.floor for chamber in self.chambers}
        floors: list[BaseGeometry] = [*rooms.values(), *(way.floor for way in ways)]
        for way in ways:
            # Round each doorway by itself: rounding the whole would fuse walls that run close.
            for number, share in ((way.link.a, 0), (way.link.b, 1)):
                around = point(along(way.line, share)[0]).buffer(2.2 * way.half_width, quad_segs=3)
                joint = rooms[number].union(way.floor).intersection(around)
                floors.append(filleted(joint, 0.6 * way.half_width))
        parts = shapely.get_parts(shapely.union_all(floors))
        return shapely.MultiPolygon(
            [
                shapely.Polygon(part.exterior, [hole for hole in part.interiors if hole.length > 3])
                for part in parts
            ]
        )


def lay_out(plan: Plan, stream: Stream, width_mm: float, height_mm: float) -> Cave:
    plan.check()
    if min(width_mm, height_mm) < SMALLEST_FRAME:
        raise error(
            f"a map does not fit in {width_mm:g} × {height_mm:g} mm",
            hint=f"give it {SMALLEST_FRAME} mm or more each way",
        )
    network, places = arrange(plan, width_mm, height_mm, chance_of(stream.branch("places")))
    nodes = network.with_mouths(places)
    chance = chance_of(stream.branch("walls"))
    floors = {
        room.number: carve_room(network, nodes, node, chance)
        for node, room in enumerate(plan.rooms)
    }
    ways = _dig(network, nodes, floors, chance)
    chambers = tuple(
        Chamber(
            room,
            floors[room.number],
            furnish(
                room.features,
                floors[room.number],
                _doorways(plan, room.number, ways),
                float(np.clip(0.22 * network.radius, 2.3, 3.3)),
                chance_of(stream.branch("furniture", room.number)),
            ),
        )
        for room in plan.rooms
    )
    links = len(plan.links)
    grain = stream.branch("grain").below(1 << 32)
    return Cave(plan, width_mm, height_mm, chambers, ways[:links], ways[links:], grain)


def _dig(
    network: Network, nodes: Array, floors: dict[int, Polygon], chance: Chance
) -> tuple[Passage, ...]:
    """Make a passage for each link, then a mouth for each entrance."""
    plan = network.plan
    links = [*plan.links, *(Link(number, number) for number in plan.entrances)]
    mouths = [(network.count + i, node) for i, node in enumerate(network.entrances)]
    routes = [nodes[list(route)] for route in (*network.routes, *mouths)]
    ends = [floors[link.a].union(floors[link.b]) for link in links]
    lines = [LineString(pairs(route)) for route in routes]
    stretches = [_stretch(line, end) for line, end in zip(lines, ends, strict=True)]
    rim = shapely.box(0, 0, network.width, network.height).exterior
    usual = float(np.clip(0.17 * network.radius, 1.5, 2.9))

    def others(way: int) -> BaseGeometry:
        link = links[way]
        rooms = [floor for number, floor in floors.items() if number not in (link.a, link.b)]
        edge = [rim] if link.a != link.b else []
        return shapely.GeometryCollection([*rooms, *stretches[:way], *stretches[way + 1 :], *edge])

    for way, route in enumerate(routes):
        lines[way] = wind(route, ends[way], others(way), 3.6 * usual, chance)
        stretches[way] = _stretch(lines[way], ends[way])

    passages = []
    for way, link in enumerate(links):
        half = usual * NARROWING.get(link.kind, 1)
        flare = [2.3, 1.15, 1, 1, 1] if link.a == link.b else [1]
        floor = widen(lines[way], [half * share for share in flare], others(way), chance)
        middle = stretches[way].interpolate(0.5, normalized=True)
        half = float(np.fmin(half, SHARE_OF_GAP * others(way).distance(middle)))
        passages.append(Passage(link, stretches[way], floor, half))
    return tuple(passages)


def _stretch(line: LineString, rooms: BaseGeometry) -> LineString:
    return LineString(max(shapely.get_parts(line.difference(rooms)), key=shapely.length))


def _doorways(plan: Plan, number: int, ways: tuple[Passage, ...]) -> list[tuple[complex, str]]:
    """Find where passages meet a room, except secret ones, which a clear path would reveal."""
    known = plan.known
    return [
        (along(way.line, way.link.b == number)[0], way.link.kind)
        for way in ways
        if number in (way.link.a, way.link.b)
        and way.link.kind != "secret"
        and (way.link.a in known) == (way.link.b in known)
    ]
