"""Lay out a plan without crossings, or explain why that cannot be done."""

from typing import Any

import numpy as np

from goblinprint.art.cave.geometry import Array, Chance
from goblinprint.art.cave.network import MARGIN, Network
from goblinprint.art.cave.plan import name_rooms
from goblinprint.diagnostics import GoblinprintError, error

_OUTSIDE = -1


def flat_layout(network: Network, chance: Chance) -> Array:
    """Pin the outer rooms to an oval and centre the rest among their neighbours (Tutte)."""
    # Slow to import, and most plans never need it.
    import networkx as nx
    from networkx.algorithms.planar_drawing import triangulate_embedding

    graph: nx.Graph[int] = nx.Graph()
    graph.add_edges_from((a, b) for a, b in network.edges)
    graph.add_edges_from((_OUTSIDE, node) for node in network.entrances)
    flat, knot = nx.check_planarity(graph, counterexample=True)
    if not flat:
        raise _tangle(network, [node for node in knot if len(knot[node]) > 2], _OUTSIDE in knot)

    # The more rooms on the rim, the more space for those within it.
    for node in sorted(set(range(network.count)).difference(network.entrances)):
        graph.add_edge(_OUTSIDE, node)
        if not nx.is_planar(graph):
            graph.remove_edge(_OUTSIDE, node)
    embedding: Any = nx.check_planarity(graph)[1]
    mesh, _ = triangulate_embedding(embedding, fully_triangulate=True)
    rim = list(mesh.neighbors_cw_order(_OUTSIDE))

    balance = np.eye(network.count)
    for node in set(range(network.count)).difference(rim):
        balance[node, list(mesh[node])] = -1 / len(mesh[node])
    pins = np.zeros(network.count, dtype=complex)
    pins[rim] = np.exp(2j * np.pi * (np.arange(len(rim)) / len(rim) + chance.uniform()))
    disc = np.linalg.solve(balance, pins)
    edge = MARGIN + network.radii.max()
    x, y = network.width / 2, network.height / 2
    return np.asarray(x + disc.real * (x - edge) + 1j * (y + disc.imag * (y - edge)))


def _tangle(network: Network, nodes: list[int], outside: bool) -> GoblinprintError:
    rooms = name_rooms([network.plan.rooms[node].number for node in nodes if node != _OUTSIDE])
    return error(
        f"the map cannot be drawn flat: the links among {rooms}"
        f"{' and the outside' if outside else ''} would have to cross",
        hint=f"remove one of those links{' or an entrance' if outside else ''}, "
        "or add a room where two of them meet",
    )
