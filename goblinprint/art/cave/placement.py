"""Find a place for every room: sketch many layouts, then nudge the best into shape."""

import numpy as np

from goblinprint.art.cave.geometry import Array, Chance, scatter
from goblinprint.art.cave.network import MARGIN, TANGLED, Network
from goblinprint.art.cave.plan import Plan
from goblinprint.art.cave.planar import flat_layout

_SKETCHES = 48
_TRIES = 20
_SWEEPS = 22
_MOST_BENDS = 6


def arrange(plan: Plan, width: float, height: float, chance: Chance) -> tuple[Network, Array]:
    network = Network(plan, width, height)
    sketches = _sketches(network, chance)
    faults = network.faults(sketches)
    layout = sketches[faults.argmin()]
    if faults.min() >= TANGLED:
        layout = flat_layout(network, chance)
    layout = _nudged(network, layout, chance)
    if hemmed_in := network.hemmed_in(layout)[:_MOST_BENDS]:
        network, layout = _bent(network, layout, hemmed_in)
        layout = _nudged(network, layout, chance)
    return network, _entrance_first(network, layout)


def _bent(network: Network, layout: Array, links: list[int]) -> tuple[Network, Array]:
    """Return the layout with a joint halfway along each of `links`, so that it can curve."""
    jointed = Network(network.plan, network.width, network.height, links)
    bends = [
        layout[old[1]] if len(old) > 2 else layout[list(old)].mean()
        for old, new in zip(network.routes, jointed.routes, strict=True)
        if len(new) > 2
    ]
    return jointed, np.concatenate([layout[: len(network.plan.rooms)], bends])


def _sketches(network: Network, chance: Chance) -> Array:
    """Make trial layouts by stress majorisation, spacing rooms by the walk between them."""
    count = network.count
    walks = np.full((count, count), np.inf)
    np.fill_diagonal(walks, 0)
    for a, b in network.edges:
        walks[a, b] = walks[b, a] = network.radii[a] + network.radii[b] + network.rock
    for via in range(count):
        walks = np.minimum(walks, walks[:, via, None] + walks[via])
    pull = (1 - np.eye(count)) / (walks + 1) ** 2 + 1e-12
    layouts = scatter(chance, _SKETCHES, count) * walks.max()
    for _ in range(30):
        apart = layouts[:, :, None] - layouts[:, None]
        wanted = layouts[:, None] + walks * apart / (abs(apart) + 1e-9)
        layouts = (wanted * pull).sum(2) / pull.sum(1)
    layouts += scatter(chance, _SKETCHES, count) * network.radius * 0.4
    layouts *= np.exp(1j * chance.uniform(0, 2 * np.pi, (_SKETCHES, 1)))
    edge = MARGIN + network.radius
    across = _stretched(layouts.real, network.width, edge)
    return network.framed(across + 1j * _stretched(layouts.imag, network.height, edge))


def _stretched(values: Array, length: float, edge: float) -> Array:
    low, high = values.min(1, keepdims=True), values.max(1, keepdims=True)
    return np.asarray(
        length / 2 + (values - (low + high) / 2) / (high - low + 1e-9) * (length - 2 * edge)
    )


def _nudged(network: Network, layout: Array, chance: Chance) -> Array:
    """Move one room at a time by ever smaller steps. No move may add a crossing."""
    for stride in np.geomspace(0.45 * max(network.width, network.height), 2, _SWEEPS):
        for node in range(network.count):
            tries = np.tile(layout, (_TRIES, 1))
            tries[:, node] += stride * scatter(chance, _TRIES) * np.linspace(0.1, 1, _TRIES)
            tries[:, node] = network.framed(tries)[:, node]
            tries[0] = layout
            layout = tries[network.faults(tries).argmin()]
    return layout


def _entrance_first(network: Network, layout: Array) -> Array:
    """Mirror the layout so that the way in is towards the top left, where a reader starts."""
    entrance = layout[network.entrances[0]]
    x = network.width - layout.real if entrance.real > network.width / 2 else layout.real
    y = network.height - layout.imag if entrance.imag > network.height / 2 else layout.imag
    return np.asarray(x + 1j * y)
