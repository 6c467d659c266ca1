"""Draw one room of a cave to play on: its walls, furniture and open ways, on a grid."""

from dataclasses import replace
from math import ceil
from typing import NamedTuple, TypeVar

import numpy as np
import shapely
from shapely import LineString, affinity
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from goblinprint.art.cave import symbols
from goblinprint.art.cave.furniture import Spot
from goblinprint.art.cave.geometry import Array, along, distances, filleted, inside, point
from goblinprint.art.cave.grid import CELL, cell_centres, grid_lines
from goblinprint.art.cave.icons import icon
from goblinprint.art.cave.layout import Cave, Passage
from goblinprint.art.cave.pen import WHITE, Palette, path, put, rounded, trace
from goblinprint.art.cave.texture import hatching, pebbles
from goblinprint.art.picture import Layer, Picture

Shape = TypeVar("Shape", bound=BaseGeometry)
_MARGIN = 0.11
"""The share of a map's width that is left on each side, for rock and for the ways out."""
_ONE_SQUARE = ("pillars", "mushrooms", "bones")
_ZOOM = 2.2
"""Water and planks are drawn at a map's size, and enlarged this much."""


class BattleRoom(NamedTuple):
    picture: Picture
    columns: int
    rows: int
    exits: dict[int, complex]
    """Each neighbour's number, and where the way to it starts, in squares."""


def draw_room(
    cave: Cave, number: int, most: tuple[int, int], grid: str, palette: Palette
) -> BattleRoom:
    """Enlarge a room until it fills `most` columns or rows of squares."""
    chamber = next(one for one in cave.chambers if one.room.number == number)
    left, top, right, bottom = chamber.floor.bounds
    spans, margins = (right - left, bottom - top), 2 * _MARGIN * min(most)
    scale = min(
        CELL * (squares - margins) / span for squares, span in zip(most, spans, strict=True)
    )
    columns, rows = (
        min(squares, ceil(span * scale / CELL + margins + 0.5))
        for squares, span in zip(most, spans, strict=True)
    )
    shift = (CELL * complex(columns, rows) - scale * complex(left + right, top + bottom)) / 2

    def moved(shape: Shape) -> Shape:
        return affinity.affine_transform(shape, [scale, 0, 0, scale, shift.real, shift.imag])

    frame, room = shapely.box(0, 0, columns * CELL, rows * CELL), moved(chamber.floor)
    ways = [
        Passage(way.link, moved(way.line), moved(way.floor), way.half_width * scale)
        for way in _open_ways(cave, number)
    ]
    ways = [replace(way, floor=_run_on(way, number, frame)) for way in ways]
    floor = filleted(shapely.union_all([room, *(way.floor for way in ways)]), 1.2)
    ways = [_threshold(way, number, frame) for way in ways]
    furniture, pool = chamber.furniture, moved(chamber.furniture.pool)
    floods = [
        way.floor.difference(room).buffer(1.5).intersection(floor)
        for way in ways
        if way.link.kind == "flooded"
    ]
    wet = shapely.union_all([pool, *floods])
    spots = [s._replace(at=s.at * scale + shift, radius=s.radius * scale) for s in furniture.spots]
    centres = cell_centres(grid, columns, rows)
    parts = [
        hatching(floor, frame, cave.grain, light=True),
        path(trace(floor.intersection(frame)), WHITE),
        pebbles(room, shapely.union_all([wet, *(way.floor for way in ways)]), frame, cave.grain),
        put(symbols.water(_shrunk(wet), _shrunk(pool), palette, weight=0.5), 0, _ZOOM),
        grid_lines(grid, columns, rows, floor.intersection(frame), "#77736a"),
        _bridge(moved(furniture.bridge)) if furniture.bridge else "",
        *(icon(spot, palette, 0.7) for spot in _on_cells(spots, room.difference(pool), centres)),
        path(trace(floor.boundary.intersection(frame)), width=0.5),
        *(_sign(way, palette) for way in ways),
    ]
    exits = {
        way.link.a + way.link.b - number: along(way.line, 0.5)[0] / CELL
        for way in ways
        if way.link.a != way.link.b
    }
    picture = Picture(frame.bounds, (Layer(rounded(parts)),), alt=f"Room {number}")
    return BattleRoom(picture, columns, rows, exits)


def _open_ways(cave: Cave, number: int) -> list[Passage]:
    """Return the ways that players see. In a secret room, that includes the way they came."""
    known = cave.plan.known
    secret_rooms = {room.number for room in cave.plan.rooms if room.secret} - {number}
    ways = []
    for way in (*cave.passages, *cave.mouths):
        ends = {way.link.a, way.link.b}
        came_by = number not in known and ends & known
        if number in ends and (came_by or not (way.link.kind == "secret" or ends & secret_rooms)):
            ways.append(way)
    # A room that lies wholly among secrets must still have a way in.
    touching = [way for way in cave.passages if number in (way.link.a, way.link.b)]
    return ways or touching[:1]


def _run_on(way: Passage, number: int, frame: BaseGeometry) -> BaseGeometry:
    """Return a passage's floor. One that ends inside the frame is carried on to its edge."""
    outwards = way.link.a == number != way.link.b
    end, heading = along(way.line, outwards)
    if not frame.buffer(way.half_width).contains(point(end)):
        return way.floor
    far = end + (heading if outwards else -heading) * frame.length
    reach = LineString([point(end), point(far)]).buffer(0.8 * way.half_width)
    return way.floor.intersection(way.line.buffer(2 * way.half_width)).union(reach)


def _threshold(way: Passage, number: int, frame: BaseGeometry) -> Passage:
    """Cut a way's line down to the stretch beside the room, where its sign can be seen."""
    outwards = way.link.a == number != way.link.b
    line = way.line if outwards else way.line.reverse()
    lengths = np.linspace(0, min(line.length, 1.6 * CELL), 9)[2:]
    seen = lengths[shapely.contains(frame, shapely.line_interpolate_point(line, lengths))]
    near = LineString(substring(line, 0, seen.max(initial=lengths[0])).coords)
    return replace(way, line=near if outwards else near.reverse())


def _sign(way: Passage, palette: Palette) -> str:
    line, half_width = _shrunk(way.line), way.half_width / _ZOOM
    if way.link.a == way.link.b:
        return symbols.arrow(way.line, way.half_width)
    if way.link.kind == "secret":
        return ""
    return put(symbols.sign(way.link.kind, line, half_width, palette, weight=0.5), 0, _ZOOM)


def _bridge(span: LineString) -> str:
    return put(symbols.planks(_shrunk(span), weight=0.5), 0, _ZOOM)


def _shrunk(shape: Shape) -> Shape:
    return affinity.scale(shape, 1 / _ZOOM, 1 / _ZOOM, origin=(0, 0))


def _on_cells(spots: list[Spot], dry: BaseGeometry, centres: Array) -> list[Spot]:
    """Make each piece of furniture one square or two across, and move it on to the grid."""
    placed: list[Spot] = []
    for spot in spots:
        large = spot.feature not in _ONE_SQUARE and not spot.spare and spot.radius > 0.7 * CELL
        radius = (0.95 if large else 0.46) * CELL
        if spot.feature == "roots":
            # They hang from the wall, so they stay against it.
            out = np.exp(1j * np.radians(spot.turn - 90))
            at = spot.at + out * 0.8 * (spot.radius - radius)
            placed.append(spot._replace(at=at, radius=radius))
            continue
        places = centres + large * CELL * (0.5 + 0.5j)
        free = inside(dry, places) & (distances(dry.boundary, places) > 0.85 * radius)
        for other in placed:
            free &= abs(places - other.at) > other.radius + radius
        near = places[free & (abs(places - spot.at) < max(spot.radius, 0.75 * CELL))]
        if len(near):
            spot = spot._replace(at=complex(near[abs(near - spot.at).argmin()]), radius=radius)
        placed.append(spot._replace(radius=min(spot.radius, radius)))
    return placed
