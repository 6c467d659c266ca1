"""A circle cut into Pieces, the first starting at 12 o'clock."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, pi, sin, sqrt, tau

from goblinprint.art.picture import INK, Label, Layer, Picture
from goblinprint.diagnostics import error

FEWEST_PIECES, MOST_PIECES = 2, 24
_RADIUS = 46


def _on_rim(turn: float, radius: float = _RADIUS) -> tuple[float, float]:
    return radius * sin(tau * turn), -radius * cos(tau * turn)


def piece_boxes(pieces: int) -> tuple[float, list[tuple[float, float]]]:
    """Return the side and centres of a square in each Piece, for a dial 1 across about (0, 0)."""
    radius = min(0.34, 0.12 + 0.025 * pieces)
    side = min(0.2, sqrt(2) * radius * sin(pi / pieces))
    return side, [_on_rim((piece + 0.5) / pieces, radius) for piece in range(pieces)]


@lru_cache(maxsize=512)
def dial(pieces: int, marks: Sequence[tuple[int, str]] = (), badge: float = 7.5) -> Picture:
    """Draw a dial. Each mark is a Piece, counted clockwise from 1, and its label."""
    if not FEWEST_PIECES <= pieces <= MOST_PIECES:
        hint = f"a dial has {FEWEST_PIECES} to {MOST_PIECES} Pieces"
        raise error(f"a dial cannot have {pieces} Pieces", hint=hint)
    spokes = "".join("M0,0L{:.2f},{:.2f}".format(*_on_rim(n / pieces)) for n in range(pieces))
    shapes = [
        f'<circle cx="0.5" cy="0.8" r="{_RADIUS + 1.1}" fill="{INK}"/>',
        f'<circle r="{_RADIUS}" fill="#ffffff" stroke="{INK}" stroke-width="2.2"/>',
        f'<path d="{spokes}" fill="none" stroke="{INK}" stroke-width="1.4"/>',
        f'<circle r="2.8" fill="{INK}"/>',
    ]
    labels = []
    for piece, sign in marks:
        if not 1 <= piece <= pieces:
            raise error(f"a dial of {pieces} Pieces has no Piece {piece}")
        x, y = _on_rim((piece - 0.5) / pieces, 50 - badge)
        shapes.append(f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{badge:g}" fill="{INK}"/>')
        labels.append(Label(sign, x, y, 1.35 * badge))
    alt = f"A dial of {pieces} Pieces"
    return Picture((-50, -50, 100, 100), (Layer("".join(shapes)),), tuple(labels), alt)
