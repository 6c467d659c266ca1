"""Draw a cave: for the GM, for the players, or small beside the text."""

from collections.abc import Collection
from dataclasses import replace

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from goblinprint.art.cave import symbols
from goblinprint.art.cave.geometry import filleted, point
from goblinprint.art.cave.icons import icon
from goblinprint.art.cave.layout import Cave
from goblinprint.art.cave.pen import ACCENT, WHITE, Palette, disc, path, rounded, trace
from goblinprint.art.cave.texture import ground, hatching
from goblinprint.art.colours import lettering_on
from goblinprint.art.picture import INK, Label, Layer, Picture

WALL = 0.7
_LOCATOR_WIDTH = 35
SMALLEST_DISC = 2.2
_SMALLEST_TYPE, _LARGEST_TYPE = 2.8, 3.8


def draw_cave(
    cave: Cave,
    *,
    players: bool = False,
    light: bool = False,
    accent: str = ACCENT,
    highlight: Collection[int] = (),
    small: bool = False,
    scale: float = 1,
) -> Picture:
    """Draw the map. `scale` is how much it will be resized, so that its numbers stay legible."""
    palette = Palette.of(accent, light)
    shown = _without_secrets(cave) if players else cave
    picture = (
        _locator(shown, palette, highlight, not players)
        if small
        else _map(shown, palette, highlight, not players, light, scale)
    )
    return replace(picture, alt="A map of the cave")


def _without_secrets(cave: Cave) -> Cave:
    known = cave.plan.known
    return replace(
        cave,
        chambers=tuple(chamber for chamber in cave.chambers if chamber.room.number in known),
        passages=tuple(
            way
            for way in cave.passages
            if way.link.kind != "secret" and {way.link.a, way.link.b} <= known
        ),
        mouths=tuple(mouth for mouth in cave.mouths if mouth.link.a in known),
    )


def _map(
    cave: Cave,
    palette: Palette,
    highlight: Collection[int],
    numbered: bool,
    light: bool,
    scale: float,
) -> Picture:
    frame = shapely.box(0, 0, cave.width, cave.height)
    paper = frame.buffer(-WALL)
    floor = cave.open_floor
    visible = floor.intersection(frame)
    furniture = [chamber.furniture for chamber in cave.chambers]
    spots = [spot for each in furniture for spot in each.spots]
    rooms = shapely.union_all([chamber.floor for chamber in cave.chambers])
    pools = shapely.union_all([each.pool for each in furniture])
    floods = [
        way.line.buffer(1.3 * way.half_width, quad_segs=4).intersection(floor)
        for way in cave.passages
        if way.link.kind == "flooded"
    ]
    wet = filleted(shapely.union_all([pools, *floods]), 2).intersection(floor)
    signed = [way for way in cave.passages if way.link.kind != "tunnel"]
    busy = [
        wet,
        *(point(spot.at).buffer(spot.radius + 0.6, quad_segs=3) for spot in spots),
        *(way.line.buffer(way.half_width, quad_segs=2) for way in (*signed, *cave.mouths)),
    ]
    shadow = floor.difference(affinity.translate(floor, 0.95, 1.15)).intersection(paper)
    parts = [
        hatching(floor, frame, cave.grain, light),
        *(
            symbols.secret_way(way.floor.difference(rooms))
            for way in signed
            if way.link.kind == "secret"
        ),
        path(trace(visible), WHITE),
        "" if light else path(trace(shadow.simplify(0.05)), palette.shadow),
        ground(floor, shapely.union_all(busy), frame, cave.grain),
        symbols.water(wet, pools, palette),
        *(symbols.planks(each.bridge) for each in furniture if each.bridge),
        *(icon(spot, palette) for spot in spots),
        path(trace(floor.boundary.intersection(paper)), width=0.5 if light else WALL),
        *(symbols.sign(way.link.kind, way.line, way.half_width, palette) for way in signed),
        *(symbols.arrow(mouth.line, mouth.half_width) for mouth in cave.mouths),
    ]
    labels = []
    for chamber in cave.chambers if numbered else ():
        number, (_, at, radius, *_) = chamber.room.number, chamber.furniture.number
        radius = max(radius, SMALLEST_DISC / scale)
        if number in highlight:
            parts += [disc(at, radius + 1.3, palette.strong), disc(at, radius + 0.45, WHITE)]
        parts.append(disc(at, radius, INK))
        size = radius * (1.45 if number < 10 else 1.2)
        labels.append(Label(str(number), at.real, at.imag, round(size, 1)))
    return Picture((0, 0, cave.width, cave.height), (Layer(rounded(parts)),), tuple(labels))


def _locator(cave: Cave, palette: Palette, highlight: Collection[int], numbered: bool) -> Picture:
    shrink = _LOCATOR_WIDTH / cave.width

    def shrunk(shape: BaseGeometry) -> str:
        return trace(affinity.scale(shape, shrink, shrink, origin=(0, 0)).simplify(0.06))

    floor = cave.open_floor
    paper = shapely.box(0, 0, cave.width, cave.height).buffer(-0.3 / shrink)
    secrets = [way.line for way in cave.passages if way.link.kind == "secret"]
    lit = [chamber.floor for chamber in cave.chambers if chamber.room.number in highlight]
    parts = [
        path(shrunk(shapely.MultiLineString(secrets)), width=0.3, dash=".3 .6"),
        path(shrunk(floor.intersection(paper)), WHITE),
        path(shrunk(shapely.MultiPolygon(lit)), palette.strong),
        path(shrunk(floor.boundary.intersection(paper)), width=0.3),
    ]
    tightest = shrink * min(chamber.floor.area for chamber in cave.chambers) ** 0.5
    size = round(min(_LARGEST_TYPE, max(_SMALLEST_TYPE, 0.6 * tightest)), 1)
    labels = tuple(
        Label(
            str(chamber.room.number),
            chamber.floor.centroid.x * shrink,
            chamber.floor.centroid.y * shrink,
            size,
            lettering_on(palette.strong if chamber.room.number in highlight else WHITE),
        )
        for chamber in cave.chambers
        if numbered
    )
    return Picture((0, 0, _LOCATOR_WIDTH, cave.height * shrink), (Layer(rounded(parts)),), labels)
