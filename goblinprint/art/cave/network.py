"""Rooms as discs and links as straight lines, with a measure of how badly they are placed."""

from collections.abc import Collection
from itertools import combinations

import numpy as np

from goblinprint.art.cave.geometry import Array, nearest_on
from goblinprint.art.cave.plan import Plan

MARGIN = 5.5
TANGLED = 1e9
_WEIGHTS = {"small": 0.8, "medium": 1.0, "large": 1.26}
_BEND_WEIGHT = 0.2


class Network:
    """A plan as a graph: rooms, then a bend for each repeated or `bent` link, then mouths.

    A layout is an array of the places of the rooms and bends. Mouths follow their rooms.
    """

    def __init__(self, plan: Plan, width: float, height: float, bent: Collection[int] = ()) -> None:
        self.plan, self.width, self.height = plan, width, height
        index = {room.number: node for node, room in enumerate(plan.rooms)}
        self.count = len(index)
        self.routes: list[tuple[int, ...]] = []
        for way, link in enumerate(plan.links):
            a, b = index[link.a], index[link.b]
            bends = way in bent or any({a, b} == {old[0], old[-1]} for old in self.routes)
            self.routes.append((a, self.count, b) if bends else (a, b))
            self.count += bends
        self.edges = [route[i : i + 2] for route in self.routes for i in range(len(route) - 1)]
        self.entrances = [index[number] for number in plan.entrances]
        lines = [*self.edges, *((self.count + i, node) for i, node in enumerate(self.entrances))]
        self.starts, self.ends = np.array(lines).T
        self._size_rooms()
        self._pair_up(lines)

    def _size_rooms(self) -> None:
        exits = np.bincount(np.concatenate([self.starts, self.ends]))[: self.count]
        weights = np.full(self.count, _BEND_WEIGHT)
        for node, room in enumerate(self.plan.rooms):
            furnished = 0.42 * (1 + len(room.features)) ** 0.5
            weights[node] = max(_WEIGHTS[room.size], min(1.4, max(0.17 * exits[node], furnished)))
        width, height = self.width - 2 * MARGIN, self.height - 2 * MARGIN
        loops = len(self.edges) - self.count + 1
        share = 0.6 / (1 + 0.09 * max(0, loops - 3))
        radius = (share * width * height / (np.pi * ((weights + 0.28) ** 2).sum())) ** 0.5
        self.radius = float(min(radius, 0.44 * min(width, height) / weights.max()))
        self.radii = weights * self.radius
        self.rock = min(0.6 * self.radius, 11)
        across, down = np.meshgrid(np.linspace(0.06, 0.94, 6), np.linspace(0.06, 0.94, 6))
        self._samples = np.ravel(MARGIN + across * width + 1j * (MARGIN + down * height))

    def _pair_up(self, lines: list[tuple[int, ...]]) -> None:
        nodes = range(self.count)
        both = list(combinations(lines, 2))
        self._rooms = _columns(list(combinations(nodes, 2)), 2)
        self._passes = _columns([(n, *line) for n in nodes for line in lines if n not in line], 3)
        self._apart = _columns([(*p, *q) for p, q in both if not {*p} & {*q}], 4)
        self._forks = _columns(
            [(*{*p} & {*q}, *{*p} ^ {*q}) for p, q in both if {*p} & {*q}],
            3,
        )

    def framed(self, layouts: Array) -> Array:
        edge = MARGIN + 0.92 * self.radii
        x, y = (
            layouts.real.clip(edge, self.width - edge),
            layouts.imag.clip(edge, self.height - edge),
        )
        return np.asarray(x + 1j * y)

    def with_mouths(self, layouts: Array) -> Array:
        """Add a node on the nearest side of the frame for each entrance."""
        x, y = layouts[..., self.entrances].real, layouts[..., self.entrances].imag
        side = np.argmin([y, x, self.width - x, self.height - y], axis=0)
        mouths = np.choose(side, [x + 0j, 1j * y, self.width + 1j * y, x + 1j * self.height])
        return np.concatenate([layouts, mouths], axis=-1)

    def hemmed_in(self, layout: Array) -> list[int]:
        """List the straight links that pass too close to a room, closest first."""
        node, start, end = self._passes
        spare = self._clearances(self.with_mouths(layout)) / (self.radii[node] + self.rock)
        tight = [i for i in np.argsort(spare, kind="stable") if spare[i] < 0.72]
        lines = dict.fromkeys((start[i], end[i]) for i in tight)
        return [self.routes.index(line) for line in lines if line in self.routes]

    def _clearances(self, nodes: Array) -> Array:
        """Measure how far each line passes from each node that it does not end at."""
        node, start, end = (nodes[..., column] for column in self._passes)
        return np.asarray(abs(nearest_on(start, end, node) - node))

    def faults(self, layouts: Array) -> Array:
        """Score several layouts. Lower is better, and a crossing costs TANGLED."""
        nodes = self.with_mouths(layouts)
        radii = np.concatenate([self.radii, np.zeros(len(self.entrances))])
        a, b = self._rooms
        crowding = _squeeze(abs(nodes[:, a] - nodes[:, b]), radii[a] + radii[b] + self.rock)
        grazing = _squeeze(self._clearances(nodes), radii[self._passes[0]] + self.rock)

        lengths = abs(nodes[:, self.starts] - nodes[:, self.ends])
        lengths -= radii[self.starts] + radii[self.ends]
        tunnels = ((lengths[:, : len(self.edges)] - self.rock) ** 2).sum(1)
        mouths = ((lengths[:, len(self.edges) :] - MARGIN - 6) ** 2).sum(1)

        # A way in at one end of the frame leaves the whole length of it to explore.
        entrance = layouts[:, self.entrances[0]]
        depth = entrance.real if self.width > self.height else entrance.imag
        inland = np.minimum(depth, max(self.width, self.height) - depth) ** 2

        hub, left, right = (nodes[:, column] for column in self._forks)
        doorways = abs(_unit(left - hub) - _unit(right - hub)) * radii[self._forks[0]]
        sharpness = _squeeze(doorways, np.minimum(1.3 * self.rock, radii[self._forks[0]]))

        bare = (abs(layouts[:, :, None] - self._samples) - self.radii[:, None]).min(1)
        emptiness = (bare.clip(0) ** 2).sum(1)

        p, q, r, s = (nodes[:, column] for column in self._apart)
        crossings = (_straddles(p, q, r, s) & _straddles(r, s, p, q)).sum(1)
        return np.asarray(
            crowding
            + grazing
            + 0.05 * tunnels
            + 0.6 * mouths
            + 0.05 * inland
            + 4 * sharpness
            + 0.16 * emptiness
            + TANGLED * crossings
        )


def _columns(rows: list[tuple[int, ...]], width: int) -> Array:
    return np.array(rows, dtype=int).reshape(-1, width).T


def _squeeze(distances: Array, wanted: Array) -> Array:
    """Penalise short distances, steeply near zero so that no one room is crushed."""
    short = (wanted - distances).clip(0)
    return np.asarray((short**2 * wanted / (distances + 0.01)).sum(1))


def _unit(ways: Array) -> Array:
    return np.asarray(ways / (abs(ways) + 1e-9))


def _straddles(p: Array, q: Array, r: Array, s: Array) -> Array:
    run = (q - p).conj()
    return np.asarray((run * (r - p)).imag * (run * (s - p)).imag < 0)
