"""Find space in a room for its number and each of its features."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry
from shapely.ops import nearest_points

from goblinprint.art.cave import geometry
from goblinprint.art.cave.geometry import Array, Chance, corners, pairs, point
from goblinprint.art.cave.plan import FEATURES

_BULK = {"water": 2.3, "pit": 1.3, "nest": 1.25, "throne": 1.2, "bridge": 1.25, "pillars": 0.42}
# Features that turn up again, smaller, where there is floor to spare.
_STREWN = {"mushrooms": 2, "bones": 3, "rubble": 2, "crystals": 2, "roots": 1}


class Spot(NamedTuple):
    feature: str
    at: complex
    radius: float
    turn: float = 0
    spare: bool = False


@dataclass(frozen=True)
class Furniture:
    number: Spot
    spots: tuple[Spot, ...]
    pool: BaseGeometry
    bridge: LineString | None


class _Floor:
    """Points all over a room, each with its distance from the wall and its appeal."""

    def __init__(self, outline: Polygon, doorways: list[tuple[complex, str]], chance: Chance):
        self.outline = outline
        self.size = (outline.area / np.pi) ** 0.5
        points = geometry.lattice(outline.bounds, self.size / 11)
        self.points = points[geometry.inside(outline, points)]
        self.walls = geometry.distances(outline.exterior, self.points)
        self.centre = complex(self.points[self.walls.argmax()])
        self.appeal = chance.uniform(0, 0.15, len(self.points))
        self.damp = np.zeros(len(self.points))
        for doorway, kind in doorways:
            self.appeal -= 0.22 * (0.75 * self.size - abs(self.points - doorway)).clip(0)
            if kind == "flooded":
                self.damp -= 0.5 * abs(self.points - doorway)
                self.walls = np.minimum(self.walls, abs(self.points - doorway) - 0.2 * self.size)

    def free(self, taken: list[Spot]) -> Array:
        gaps = [abs(self.points - spot.at) - spot.radius for spot in taken]
        return np.asarray(np.min([self.walls, *gaps], axis=0))

    def place(self, feature: str, radius: float, taken: list[Spot], spread: float = 0) -> Spot:
        free = self.free(taken)
        appeal = self.appeal + self.damp * (feature == "water")
        if feature in ("roots", "web"):
            appeal = appeal - 0.3 * self.walls
        if kin := [abs(self.points - spot.at) for spot in taken if spot.feature == feature]:
            appeal = appeal + spread * np.min(kin, axis=0)
        best = (3 * np.minimum(free, radius + 1.1) + appeal).argmax()
        fits = max(0.85 * free[best], free[best] - 0.6, 0.3)
        return Spot(feature, complex(self.points[best]), float(min(radius, fits)))


def furnish(
    features: Collection[str],
    outline: Polygon,
    doorways: list[tuple[complex, str]],
    disc: float,
    chance: Chance,
) -> Furniture:
    floor = _Floor(outline, doorways, chance)
    bridged = "water" in features and "bridge" in features
    wanted = [name for name in FEATURES if name in features and not (bridged and name == "bridge")]
    usual = min(0.3 * floor.size + 1, 6.5)
    sizes = {name: usual * _BULK.get(name, 1) for name in wanted}
    taken = _best_fit(floor, sizes, disc)
    if "pillars" in sizes:
        taken = _colonnade(floor, taken)
    for feature in wanted:
        for _ in range(_STREWN.get(feature, 0)):
            radius = sizes[feature] * chance.uniform(0.5, 0.65)
            spot = floor.place(feature, radius, taken, spread=0.12)
            if spot.radius > 0.95 * radius:
                taken.append(spot._replace(turn=chance.uniform(-60, 60), spare=True))
    water = next((spot for spot in taken if spot.feature == "water"), None)
    dry = [spot for spot in taken if spot is not water]
    # A bridge needs a bank to stand on at each end.
    shore = outline.buffer(-min(2.6, 0.5 * water.radius)) if water and bridged else outline
    pool = _pool(shore, water, dry, chance) if water else Polygon()
    spots = tuple(_rooted(floor, spot) if spot.feature == "roots" else spot for spot in dry[1:])
    return Furniture(taken[0], spots, pool, _span(floor, pool, dry) if bridged else None)


def _best_fit(floor: _Floor, sizes: dict[str, float], disc: float) -> list[Spot]:
    """Place the number and then the features. The number moves aside if they need the space."""
    leeway = max(0, floor.walls.max() - disc - 1)
    offsets = [0, *(leeway * far * 1j ** (i / 1.5) for far in (0.4, 0.8) for i in range(6))]
    tries = []
    for shrink in (1, 0.8, 0.6, 0.4):
        for offset in offsets:
            taken = [Spot("", floor.centre + offset, disc)]
            for feature, radius in sizes.items():
                taken.append(floor.place(feature, radius * shrink, taken))
            fits = [spot.radius / sizes[spot.feature] for spot in taken[1:]] or [1]
            tries.append((min(fits) + np.mean(fits) - 0.3 * abs(offset) / floor.size, taken))
        if max(score for score, _ in tries) > 1.6 * shrink:
            break
    return max(tries, key=lambda attempt: attempt[0])[1]


def _colonnade(floor: _Floor, taken: list[Spot]) -> list[Spot]:
    """Replace the single pillar with the two straight rows of pillars that fit best."""
    pillar = next(spot for spot in taken if spot.feature == "pillars")
    others = [spot for spot in taken if spot is not pillar]
    rows = np.ravel(
        np.arange(-1.5, 2) * 3.1 * pillar.radius + np.array([[-1j], [1j]]) * 0.42 * floor.size
    )
    best = [pillar]
    for turn in np.exp(1j * np.linspace(0, np.pi, 12, endpoint=False)):
        places = floor.centre + turn * rows
        gaps = [abs(places - spot.at) - spot.radius for spot in others]
        free = np.min([geometry.distances(floor.outline.exterior, places), *gaps], axis=0)
        standing = places[geometry.inside(floor.outline, places) & (free > pillar.radius + 0.6)]
        if len(standing) > len(best):
            best = [pillar._replace(at=complex(at)) for at in standing]
    return others + best


def _pool(shore: BaseGeometry, water: Spot, dry: list[Spot], chance: Chance) -> BaseGeometry:
    banks = shapely.union_all([point(spot.at).buffer(spot.radius * 1.1 + 1) for spot in dry])
    spread = geometry.blob(chance, water.at, 1.5 * water.radius).difference(banks)
    wet = geometry.filleted(spread, -0.4 * water.radius).union(
        point(water.at).buffer(water.radius * 0.7)
    )
    pool: BaseGeometry = max(shapely.get_parts(wet.intersection(shore)), key=shapely.area)
    return pool


def _span(floor: _Floor, pool: BaseGeometry, dry: list[Spot]) -> LineString:
    """Find a short line for a bridge over the middle of a pool, with both ends clear."""
    middle = corners(pool.representative_point())[0]
    spans = []
    for turn in np.exp(1j * np.linspace(0, np.pi, 12, endpoint=False)):
        line = LineString(pairs(middle + turn * floor.size * np.array([-3, 3])))
        spans.append(max(shapely.get_parts(line.intersection(pool)), key=shapely.length))

    def awkwardness(span: LineString) -> float:
        blocked = [max(0, spot.radius + 4 - span.distance(point(spot.at))) for spot in dry]
        return span.length + 4 * sum(blocked)

    return LineString(min(spans, key=awkwardness))


def _rooted(floor: _Floor, spot: Spot) -> Spot:
    """Turn a drawing of roots so that its top, which they hang from, faces the nearest wall."""
    wall = corners(nearest_points(floor.outline.exterior, point(spot.at))[0])[0]
    out = (wall - spot.at) / abs(wall - spot.at)
    return spot._replace(at=wall - out * spot.radius * 0.8, turn=np.degrees(np.angle(out)) + 90)
