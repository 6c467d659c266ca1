"""Draw the texture of the rock and the floor.

Every mark is rolled for the whole frame and then kept or not, so that leaving out a room
changes nothing elsewhere."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from goblinprint.art.cave.geometry import Array, Chance, inside, lattice, pairs, scatter
from goblinprint.art.cave.pen import WHITE, dots, path, trace

_PATCH = 3.0
_GRID = 5.0


def hatching(floor: BaseGeometry, frame: BaseGeometry, grain: int, light: bool) -> str:
    """Draw patches of parallel strokes around the walls, thinning to dots further out."""
    chance = Chance(grain)
    seeds = lattice(frame.bounds, _PATCH)
    seeds += scatter(chance, len(seeds)) * 0.27 * _PATCH
    slants = np.exp(1j * chance.uniform(0, np.pi, len(seeds)))
    luck = chance.uniform(0, 1, len(seeds))

    depth = 2.1 if light else 2.7
    near = _within(floor, depth, seeds) | _within(floor, depth + 1, seeds) & (luck < 0.4)
    rock = ~_within(floor, -1.5, seeds) & _within(frame, -1.2, seeds)
    kept = near & rock
    cells = shapely.voronoi_polygons(shapely.multipoints(pairs(seeds)), ordered=True)
    patches = shapely.get_parts(cells)[kept]
    rows = np.array([-1, 0, 1]) * 0.95 if light else np.array([-1.5, -0.5, 0.5, 1.5]) * 0.72
    bundle = 1j * rows[:, None] + np.array([-1.9, 1.9])
    strokes = seeds[kept, None, None] + slants[kept, None, None] * bundle
    lines = shapely.intersection(shapely.linestrings(pairs(strokes)), patches[:, None]).ravel()
    lines = shapely.clip_by_rect(lines[shapely.length(lines) > 0.6], *frame.buffer(-0.2).bounds)
    hatch = path(trace(lines), width=0.17 if light else 0.21)
    if light:
        return hatch

    fringe = rock & ~near & _within(floor, depth + 2.6, seeds)
    stones = _stones(seeds, 0.5 + 0.4 * luck, chance)[fringe & (luck > 0.88)]
    return (
        hatch
        + path(dots(seeds[fringe & (luck < 0.7)]), width=0.32)
        + path(trace(stones), WHITE, 0.2)
    )


def ground(floor: BaseGeometry, clear: BaseGeometry, frame: BaseGeometry, grain: int) -> str:
    """Draw a dot grid, and pebbles by the walls, on the floor outside `clear`."""
    _, _, width, height = frame.bounds
    grid = np.ravel(np.arange(_GRID, width, _GRID) + 1j * np.arange(_GRID, height, _GRID)[:, None])
    grid = grid[_within(floor, -1.2, grid) & ~inside(clear, grid)]
    return path(dots(grid), width=0.3, ink="#77736a") + pebbles(floor, clear, frame, grain)


def pebbles(floor: BaseGeometry, clear: BaseGeometry, frame: BaseGeometry, grain: int) -> str:
    chance = Chance(grain ^ 1)
    seeds = lattice(frame.bounds, 2.0)
    seeds += scatter(chance, len(seeds)) * 0.5
    luck = chance.uniform(0, 1, len(seeds))
    seeds, luck = seeds[luck < 0.24], luck[luck < 0.24]
    kept = _within(floor, -0.9, seeds) & ~_within(floor, -2.1, seeds) & ~inside(clear, seeds)
    stones = _stones(seeds, 0.28 + 2.2 * luck, chance)[kept & _within(frame, -1.5, seeds)]
    return path(trace(stones), WHITE, 0.18)


def _within(shape: BaseGeometry, reach: float, points: Array) -> Array:
    return inside(shape.buffer(reach, quad_segs=3), points)


def _stones(centres: Array, radii: Array, chance: Chance) -> Array:
    turns = np.arange(6) / 6 + chance.uniform(0, 1, (len(centres), 1))
    rims = np.exp(2j * np.pi * turns) * chance.uniform(0.65, 1.15, turns.shape)
    return np.asarray(shapely.polygons(pairs(centres[:, None] + radii[:, None] * rims)))
