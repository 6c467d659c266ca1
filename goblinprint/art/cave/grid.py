"""Square and hex grids. A square, or a hex from flat side to flat side, is `CELL` units across."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from goblinprint.art.cave.geometry import Array, pairs
from goblinprint.art.cave.pen import path, trace
from goblinprint.art.picture import Layer, Picture

CELL = 10
_HEX_SIDE = CELL / 3**0.5


def cell_centres(kind: str, columns: int, rows: int) -> Array:
    """Return the middle of each cell. Hexes stand on a point, and the first fills the corner."""
    if kind != "hex":
        return np.ravel(np.arange(columns) + 0.5 + 1j * (np.arange(rows)[:, None] + 0.5)) * CELL
    lines = np.arange(-1, rows * CELL / (1.5 * _HEX_SIDE) + 1)[:, None]
    across = (np.arange(-1, columns + 1) + 0.5 + lines % 2 / 2) * CELL
    return np.ravel(across + 1j * (1 + 1.5 * lines) * _HEX_SIDE)


def grid_lines(kind: str, columns: int, rows: int, within: BaseGeometry, ink: str) -> str:
    """Draw the part of a grid that lies `within` a shape."""
    if kind == "none":
        return ""
    if kind == "hex":
        # Three sides of each hex are enough, because its neighbours draw the rest.
        corners = _HEX_SIDE * np.exp(1j * np.radians([150, 210, 270, 330]))
        runs = cell_centres(kind, columns, rows)[:, None] + corners
    else:
        upright = [(x, x + 1j * rows) for x in range(columns + 1)]
        runs = CELL * np.array(upright + [(1j * y, columns + 1j * y) for y in range(rows + 1)])
    lines = shapely.intersection(shapely.linestrings(pairs(runs)), within)
    return path(trace(lines), width=0.11, ink=ink)


def bare_grid(kind: str, columns: int, rows: int) -> Picture:
    """Draw a grid to lay over a picture."""
    frame = 0, 0, columns * CELL, rows * CELL
    lines = grid_lines(kind, columns, rows, shapely.box(*frame), "#5d5a52")
    return Picture(frame, (Layer(lines),), alt="A grid")
