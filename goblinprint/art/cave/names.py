"""Find a place on a map for each room's name, where it hides nothing."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from goblinprint.art.cave.geometry import Array, along, inside, lattice, point
from goblinprint.art.cave.layout import Cave

_STEP, _GAP, _REACH = 0.8, 0.4, 2.5
_SAMPLES = np.ravel(np.linspace(-1, 1, 5) + 1j * np.array([[-1], [1]]))


class Site(NamedTuple):
    """A name should lie on `floor`, near the number `at`, and off all that is in `keep_clear`."""

    at: complex
    floor: BaseGeometry
    keep_clear: BaseGeometry


class Plate(NamedTuple):
    at: complex
    shape: int
    """Which of the name's shapes was chosen."""


def cave_sites(cave: Cave, smallest_disc: float) -> dict[int, Site]:
    """List the sites for names. One may cover its room's wall, but nothing else."""
    drawn: list[BaseGeometry] = []
    for way in (*cave.passages, *cave.mouths):
        drawn.append(way.line.buffer(way.half_width, quad_segs=3))
        if way.link.kind != "tunnel":
            drawn.append(point(along(way.line, 0.5)[0]).buffer(3.4, quad_segs=3))
    for furniture in (chamber.furniture for chamber in cave.chambers):
        number = furniture.number
        drawn.append(point(number.at).buffer(max(number.radius, smallest_disc), quad_segs=4))
        drawn += (point(spot.at).buffer(spot.radius, quad_segs=4) for spot in furniture.spots)
        drawn.append(furniture.pool)
        drawn += [furniture.bridge.buffer(2)] if furniture.bridge else []
    return {
        chamber.room.number: Site(
            chamber.furniture.number.at,
            chamber.floor,
            shapely.union_all([*drawn, *(c.floor for c in cave.chambers if c is not chamber)]),
        )
        for chamber in cave.chambers
    }


def pin_sites(pins: Mapping[int, complex], radius: float) -> dict[int, Site]:
    """List the sites for names, each beside its own pin and clear of the others."""
    discs = shapely.union_all([point(at).buffer(radius) for at in pins.values()])
    return {number: Site(at, point(at).buffer(radius), discs) for number, at in pins.items()}


def place_names(
    sites: Mapping[int, Site], shapes: Mapping[int, Sequence[complex]], frame: complex
) -> dict[int, Plate]:
    """Place each name as one of its `shapes`, each a width and height. Some may find no place."""
    choices = {number: _choices(site, shapes[number], frame) for number, site in sites.items()}
    plates = {}
    while choices := {number: left for number, left in choices.items() if len(left[0])}:
        # The name with the fewest places left chooses first.
        number = min(choices, key=lambda n: len(choices[n][0]))
        boxes, kinds = choices.pop(number)
        plates[number] = Plate(complex(*boxes[0].centroid.coords[0]), int(kinds[0]))
        taken = boxes[0].buffer(2 * _GAP)
        for other, (boxes, kinds) in choices.items():
            free = ~shapely.intersects(taken, boxes)
            choices[other] = boxes[free], kinds[free]
    return plates


def _choices(site: Site, shapes: Sequence[complex], frame: complex) -> tuple[Array, Array]:
    """Return every box that a name could take, best first, and the shape of each."""
    blocked = site.keep_clear.buffer(_GAP, quad_segs=2)
    near, beside = (site.floor.buffer(far, quad_segs=2) for far in (_REACH, _GAP + _STEP))
    shapely.prepare([blocked, near, beside])
    # Ruling out most of the middles first is far quicker than making a box for each.
    sides = [side / 2 for shape in shapes for side in (shape.real, shape.imag)]
    zone = near.buffer(max(sides), quad_segs=2).difference(blocked.buffer(min(sides), quad_segs=2))
    grid = lattice(near.buffer(max(sides)).bounds, _STEP)
    grid = grid[inside(zone, grid)]
    kinds = np.repeat(np.arange(len(shapes)), len(grid))
    middles, halves = np.tile(grid, len(shapes)), np.array(shapes)[kinds] / 2
    low, high = middles - halves, middles + halves
    boxes = shapely.box(low.real, low.imag, high.real, high.imag)
    free = (np.minimum(low.real, low.imag) >= 0) & (high.real <= frame.real)
    free &= (high.imag <= frame.imag) & shapely.intersects(near, boxes)
    free[free] = ~shapely.intersects(blocked, boxes[free])
    boxes, kinds, middles, halves = (each[free] for each in (boxes, kinds, middles, halves))
    spread = halves.real[:, None] * _SAMPLES.real + 1j * halves.imag[:, None] * _SAMPLES.imag
    outside = 1 - inside(site.floor, middles[:, None] + spread).mean(1)
    adrift, away = ~shapely.intersects(beside, boxes), middles - site.at
    # All else being equal, a name stands under its number.
    cost = 20 * outside + 8 * adrift + 0.3 * abs(away - 1j) + 2 * kinds
    order = np.argsort(cost, kind="stable")
    return boxes[order], kinds[order]
