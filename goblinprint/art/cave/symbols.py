"""Water, plank bridges, and the sign that each kind of passage carries."""

import numpy as np
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from goblinprint.art.cave.geometry import along, corners, inside, lattice
from goblinprint.art.cave.pen import WHITE, Palette, disc, dots, path, put, trace
from goblinprint.art.picture import INK

# Signs are drawn for a passage that runs along x and has its walls at y = -2.5 and 2.5.
_HALF_WIDTH = 2.5
_LETTER_S = "M.95-1C.5-1.8-1-1.6-1-.7C-1 .1 1-.1 1 .7C1 1.6-.6 1.8-1.05 .95"


def sign(
    kind: str, line: LineString, half_width: float, palette: Palette, weight: float = 1
) -> str:
    """Draw a passage's sign. `weight` thins the lines of one that will be enlarged."""
    at, heading = along(line, 0.5)
    facing = heading * max(0.55, half_width / _HALF_WIDTH)
    match kind:
        case "door":
            jambs = path("M-1.5-3.2h3v1.3h-3ZM-1.5 1.9h3v1.3h-3Z", INK, 0.3 * weight)
            leaf = path("M-.9-2h1.8v4h-1.8Z", palette.mid, 0.4 * weight)
            return put(leaf + jambs, at, facing)
        case "drop":
            ledge = path("M-2.6-2.3V2.3", width=0.55 * weight)
            fall = "M-2.6-1.7h1.1M-2.6-.85h.8M-2.6 0h1.1M-2.6 .85h.8M-2.6 1.7h1.1"
            arrows = "M-.7-1.1L.7 0-.7 1.1M1.1-1.1L2.5 0 1.1 1.1"
            return put(
                ledge + path(fall, width=0.25 * weight) + path(arrows, width=0.5 * weight),
                at,
                facing,
            )
        case "secret":
            ring = disc(0, 2.6, INK) + disc(0, 2.25, palette.pale)
            return put(ring + path(_LETTER_S, width=0.55), at, min(1, max(0.7, half_width / 1.6)))
        case "stairs":
            return path(_treads(line, half_width), width=0.38 * weight)
        case "crawl":
            steps = max(3, round(line.length / 1.4))
            track = [along(line, share)[0] for share in np.linspace(0, 1, steps)]
            return path(dots(track), width=min(0.65, 0.6 * half_width))
        case "flooded":
            steps = max(1, int(line.length / 3.2))
            places = [along(line, (step + 0.5) / steps)[0] for step in range(steps)]
            return path(_ripples(places, min(1, half_width / 2.2)), width=0.24 * weight)
    return ""


def _treads(line: LineString, half_width: float) -> str:
    """Draw steps along the middle of a passage. They grow shorter as they go down."""
    flight = min(max(line.length, 1.6 * half_width), 4.2 * half_width)
    count = max(4, min(8, round(flight / (0.5 * half_width))))
    treads = []
    for step in np.linspace(0, 1, count):
        # In a very short passage, the flight runs on into the rooms.
        wanted = line.length / 2 + (step - 0.5) * flight
        within = min(max(wanted, 0), line.length)
        at, heading = along(line, within / line.length)
        across = 1j * heading * half_width * (0.8 - 0.58 * step)
        start = at + heading * (wanted - within) - across
        treads.append(
            f"M{start.real:.2f} {start.imag:.2f}l{2 * across.real:.2f} {2 * across.imag:.2f}"
        )
    return "".join(treads)


def arrow(line: LineString, half_width: float) -> str:
    """Draw the arrow that marks the way in, at the outer end of a mouth."""
    at, heading = along(line, min(0.5, 3.6 / line.length))
    head = path("M-2.6-.5H0V-1.6L2.6 0 0 1.6V.5H-2.6Z", INK, 0.2)
    return put(head, at, heading * min(1, max(0.6, half_width / 2.2)))


def secret_way(floor: BaseGeometry) -> str:
    return path(trace(floor), WHITE, 1.3, WHITE) + path(trace(floor), width=0.45, dash="0.9 1.1")


def water(shape: BaseGeometry, pools: BaseGeometry, palette: Palette, weight: float = 1) -> str:
    if shape.is_empty:
        return ""
    shore = path(trace(shape.simplify(0.05)), palette.pale, 0.3 * weight)
    if pools.is_empty:
        return shore
    shallows = pools.buffer(-1.2, quad_segs=3).simplify(0.08)
    left, top, right, bottom = pools.bounds
    # Counted from the corner of the frame, so that each ripple is where it is on any other map.
    places = lattice((0, 0, right, bottom), 5.2)
    places += 0.9 * np.exp(1j * places.real * places.imag)
    places = places[(places.real > left) & (places.imag > top)]
    ripples = _ripples(list(places[inside(pools.buffer(-2.7), places)]), 1)
    return (
        shore
        + path(trace(shallows), width=0.2 * weight, ink=palette.strong, dash="2.6 1.2 .6 1.2")
        + path(ripples, width=0.22 * weight)
    )


def _ripples(places: list[complex], size: float) -> str:
    crest = f"q{0.6 * size:.2f} {0.9 * size:.2f} {1.2 * size:.2f} 0"
    return "".join(f"M{at.real - 1.2 * size:.1f} {at.imag - 0.2:.1f}{crest * 2}" for at in places)


def planks(span: LineString, weight: float = 1) -> str:
    start, end = corners(span)[[0, -1]]
    length = abs(end - start)
    half = min(1.7, 0.2 * length)
    boards = "".join(
        f"M{x:.1f} {-half + 0.18 * (i % 3 - 1):.2f}h1.3v{2 * half:.1f}h-1.3Z"
        for i, x in enumerate(np.arange(-1.2, length + 0.4, 1.5))
    )
    ropes = "".join(f"M-1 {y * half:.1f}H{length + 1:.1f}" for y in (-0.65, 0.65))
    return put(
        path(ropes, width=0.45 * weight) + path(boards, WHITE, 0.22 * weight),
        start,
        (end - start) / length,
    )
