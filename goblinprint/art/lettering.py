"""Letters as outlines, for lettering that is part of a drawing."""

from functools import lru_cache
from io import BytesIO
from typing import Any, NamedTuple


class Glyph(NamedTuple):
    """Lengths are in ems, upwards from the baseline."""

    path: str
    units: int
    advance: float
    left: float
    bottom: float
    right: float
    top: float

    def svg(self, x: float, baseline: float, size: float, colour: str) -> str:
        scale = size / self.units
        place = f"matrix({scale:.6f} 0 0 {-scale:.6f} {x:.2f} {baseline:.2f})"
        return f'<path transform="{place}" fill="{colour}" d="{self.path}"/>' if self.path else ""


@lru_cache(maxsize=32)
def _opened(font: bytes) -> tuple[Any, Any, int]:
    from fontTools.ttLib import TTFont

    file = TTFont(BytesIO(font), lazy=True)
    return file.getBestCmap(), file.getGlyphSet(), file["head"].unitsPerEm


@lru_cache(maxsize=4096)
def glyph(font: bytes, letter: str) -> Glyph:
    """Return the outline of a letter that the font has."""
    from fontTools.pens.boundsPen import BoundsPen
    from fontTools.pens.svgPathPen import SVGPathPen

    names, glyphs, units = _opened(font)
    shape = glyphs[names[ord(letter)]]
    path, box = SVGPathPen(glyphs, lambda number: f"{number:.0f}"), BoundsPen(glyphs)
    shape.draw(path)
    shape.draw(box)
    sides = (side / units for side in box.bounds or (0, 0, shape.width, 0))
    return Glyph(path.getCommands(), units, shape.width / units, *sides)
