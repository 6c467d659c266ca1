"""Turn discs and straight lines into lumpy rooms and winding passages that keep their distance."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from goblinprint.art.cave.geometry import Array, Chance, corners, nearest_on, pairs, waves
from goblinprint.art.cave.network import MARGIN, Network

# Two passages side by side each take this much of the space between their centre lines.
SHARE_OF_GAP = 0.36


def carve_room(network: Network, nodes: Array, node: int, chance: Chance) -> Polygon:
    centre, radius = nodes[node], network.radii[node]
    steps = max(24, int(radius * 3.6))
    angles = (np.arange(steps) + chance.uniform(-0.3, 0.3, steps)) * 2 * np.pi / steps
    rays = np.exp(1j * angles)
    reach = radius * (1.1 + waves(chance, angles, {2: 0.15, 3: 0.11, 4: 0.07}))
    for fence in _fences(network, nodes, node):
        reach = np.minimum(reach, abs(fence) ** 2 / (rays * fence.conjugate()).real.clip(1e-9))
    # Lumps only ever eat into the room, so it stays behind its fences.
    reach *= 1 - abs(waves(chance, angles, {3: 0.06, 5: 0.06, 8: 0.035}))
    reach -= chance.uniform(0, 1, steps) * np.minimum(0.6, reach * 0.06)
    return Polygon(pairs(centre + reach * rays))


def _fences(network: Network, nodes: Array, node: int) -> list[complex]:
    """Return the offset from a room's centre to each straight line that it must not cross."""
    centre, radius, rock = nodes[node], network.radii[node], network.rock
    fences = [
        MARGIN - centre.real + 0j,
        network.width - MARGIN - centre.real + 0j,
        1j * (MARGIN - centre.imag),
        1j * (network.height - MARGIN - centre.imag),
    ]
    for other in range(network.count):
        if other != node:
            way = nodes[other] - centre
            share = radius / (radius + network.radii[other])
            fences.append(way * share * max(0.68, 1 - 0.8 * rock / abs(way)))
    passing = (network.starts != node) & (network.ends != node)
    nearest = nearest_on(nodes[network.starts[passing]], nodes[network.ends[passing]], centre)
    return fences + [way * max(0.62, 1 - 0.75 * rock / abs(way)) for way in nearest - centre]


def wind(
    route: Array, ends: BaseGeometry, others: BaseGeometry, room: float, chance: Chance
) -> LineString:
    """Bend a route between its end rooms as much as `room` millimetres from the others allows."""
    straight = LineString(pairs(route))
    open_stretch = straight.difference(ends)
    wanted = 0.88 * min(room, open_stretch.distance(others))
    points = corners(straight.segmentize(1.5))
    for _ in range(8):
        points[1:-1] = (points[:-2] + points[1:-1] + points[2:]) / 3
    share = np.linspace(0, 1, len(points))
    sideways = 1j * (route[-1] - route[0]) / abs(route[-1] - route[0])
    swing = min(9, 1.5 + 0.2 * open_stretch.length)
    for boldness in (1, 1, 0.7, 0.5, 0.25, 0.15, 0):
        wobble = waves(chance, share * np.pi, {1: 0.7, 3: 0.6, int(straight.length / 9) + 2: 0.2})
        line = LineString(
            pairs(points + sideways * swing * boldness * wobble * np.sin(share * np.pi))
        )
        stretch = line.difference(ends)
        if isinstance(stretch, LineString) and not stretch.distance(others) < wanted:
            return line
    return straight


def widen(
    line: LineString, half_widths: Sequence[float], others: BaseGeometry, chance: Chance
) -> BaseGeometry:
    """Outline a rough passage around a line, with each of `half_widths` in turn."""
    steps = max(4, int(line.length / 1.7))
    share = np.linspace(0, 1, steps)
    centres = shapely.line_interpolate_point(line, share, normalized=True)
    half = np.interp(share, np.linspace(0, 1, len(half_widths)), half_widths)
    half *= 0.9 + waves(chance, share * line.length / 9, {3: 0.09, 7: 0.05})
    half = np.fmin(half, SHARE_OF_GAP * shapely.distance(centres, others))
    turns = np.arange(7) / 7 + chance.uniform(0, 1, (steps, 1))
    rings = corners(centres)[:, None] + half[:, None] * np.exp(2j * np.pi * turns)
    lengths = shapely.convex_hull(shapely.multipoints(pairs(np.hstack([rings[:-1], rings[1:]]))))
    return shapely.union_all(lengths)
