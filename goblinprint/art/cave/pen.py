"""Shapes as short SVG, and the few flat colours that a map uses."""

import re
from collections.abc import Iterable
from typing import NamedTuple, Self

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from goblinprint.art.cave.geometry import Array
from goblinprint.art.picture import INK, tint
from goblinprint.diagnostics import error

WHITE = "#ffffff"
ACCENT = "#5f7f2a"


class Palette(NamedTuple):
    strong: str
    mid: str
    pale: str
    shadow: str
    dark: str

    @classmethod
    def of(cls, accent: str, light: bool) -> Self:
        if not re.fullmatch("#[0-9a-fA-F]{6}", accent):
            raise error(f'"{accent}" is not a colour', hint=f'write it like "{ACCENT}"')
        if light:
            return cls(INK, WHITE, WHITE, WHITE, WHITE)
        return cls(accent, tint(accent, 0.55), tint(accent, 0.25), "#dedcd4", INK)


def trace(shapes: BaseGeometry | Array) -> str:
    """Write polygons and lines as SVG path data, to a twentieth of a millimetre."""
    parts = shapely.get_parts(shapely.orient_polygons(shapes))
    parts = parts[~shapely.is_empty(parts)]
    rings = shapely.get_rings(parts[shapely.get_dimensions(parts) == 2])
    lines = parts[shapely.get_dimensions(parts) == 1]
    return _runs(rings, "Z") + _runs(lines, "")


def _runs(lines: Array, ending: str) -> str:
    xy = (np.round(shapely.get_coordinates(lines) * 20) / 20).tolist()
    points = [f"{x:g} {y:g}" for x, y in xy]
    ends = np.cumsum(shapely.get_num_coordinates(lines)).tolist()
    return "".join(
        f"M{points[start]}L{' '.join(points[start + 1 : end])}{ending}"
        for start, end in zip([0, *ends], ends, strict=False)
    )


def dots(points: Iterable[complex]) -> str:
    return "".join(f"M{at.real:.1f} {at.imag:.1f}h.01" for at in points)


def path(data: str, fill: str = "none", width: float = 0, ink: str = INK, dash: str = "") -> str:
    stroke = f' stroke="{ink}" stroke-width="{width:.3g}"' if width else ""
    dashes = f' stroke-dasharray="{dash}"' if dash else ""
    return f'<path d="{data}" fill="{fill}"{stroke}{dashes}/>' if data else ""


def disc(at: complex, radius: float, fill: str) -> str:
    return f'<circle cx="{at.real:.2f}" cy="{at.imag:.2f}" r="{radius:.2f}" fill="{fill}"/>'


def put(svg: str, at: complex, facing: complex) -> str:
    """Move a drawing to a point, turned and scaled so that its x axis becomes `facing`."""
    a, b = facing.real, facing.imag
    matrix = f"{a:.3f} {b:.3f} {-b:.3f} {a:.3f} {at.real:.2f} {at.imag:.2f}"
    return f'<g transform="matrix({matrix})">{svg}</g>'


def rounded(parts: Iterable[str]) -> str:
    return f'<g stroke-linejoin="round" stroke-linecap="round">{"".join(parts)}</g>'
