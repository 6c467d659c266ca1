"""Points as complex numbers, in millimetres with y downwards, and the shapes made of them."""

from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import LineString, Point, Polygon
from shapely.geometry.base import BaseGeometry

from goblinprint.dice.streams import Stream

Array = NDArray[Any]
Chance = np.random.RandomState


def chance_of(stream: Stream) -> Chance:
    """Make a NumPy generator from a stream. NumPy promises never to change its output."""
    return Chance(stream.below(1 << 32))


def scatter(chance: Chance, *shape: int) -> Array:
    """Return random points in the square from -1-1j to 1+1j."""
    return chance.uniform(-1, 1, shape) + 1j * chance.uniform(-1, 1, shape)


def pairs(points: Array) -> Array:
    return np.stack([points.real, points.imag], axis=-1)


def corners(shape: BaseGeometry | Array) -> Array:
    xy = shapely.get_coordinates(shape)
    return xy[:, 0] + 1j * xy[:, 1]


def point(at: complex) -> Point:
    return Point(at.real, at.imag)


def distances(shape: BaseGeometry, points: Array) -> Array:
    return np.asarray(shapely.distance(shape, shapely.points(pairs(points))))


def inside(shape: BaseGeometry, points: Array) -> Array:
    return np.asarray(shapely.contains_xy(shape, points.real, points.imag))


def nearest_on(start: Array, end: Array, points: Array) -> Array:
    """Return the point of each segment that is closest to each point."""
    run = end - start
    share = ((points - start) * run.conj()).real / (run.real**2 + run.imag**2 + 1e-12)
    return np.asarray(start + run * share.clip(0, 1))


def lattice(bounds: tuple[float, float, float, float], step: float) -> Array:
    """Return points that cover a box in a honeycomb pattern."""
    left, top, right, bottom = bounds
    rows = np.arange(top, bottom + step, step * 0.87)[:, None]
    stagger = np.arange(len(rows))[:, None] % 2 * step / 2
    return np.ravel(np.arange(left, right + step, step) + stagger + 1j * rows)


def waves(chance: Chance, angles: Array, heights: dict[int, float]) -> Array:
    """Sum sine waves of random phase. `heights` maps waves per full turn to their height."""
    ripples = [
        height * chance.uniform(0.5, 1) * np.sin(count * angles + chance.uniform(0, 2 * np.pi))
        for count, height in heights.items()
    ]
    return np.asarray(sum(ripples))


def blob(chance: Chance, centre: complex, radius: float) -> Polygon:
    angles = np.linspace(0, 2 * np.pi, 40, endpoint=False)
    reach = radius * (1 + waves(chance, angles, {2: 0.12, 3: 0.1, 5: 0.06}))
    return Polygon(pairs(centre + reach * np.exp(1j * angles)))


def along(line: LineString, share: float) -> tuple[complex, complex]:
    """Return the point at a fraction of a line's length, and the line's direction there."""
    behind, here, ahead = (
        complex(*line.interpolate(max(0, share * line.length + step)).coords[0])
        for step in (-0.8, 0, 0.8)
    )
    return here, (ahead - behind) / abs(ahead - behind)


def filleted(shape: BaseGeometry, radius: float) -> BaseGeometry:
    """Round the inner corners; with a negative radius, the outer ones."""
    return shape.buffer(radius, quad_segs=3).buffer(-radius, quad_segs=3)
