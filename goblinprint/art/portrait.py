"""Draw a face as a stack of parts that every portrait in a PDF can share."""

from collections.abc import Callable
from functools import cache, lru_cache
from math import cos, radians, sin

from goblinprint.art.faces import Face
from goblinprint.art.parts import Swaps, inner_svg, line_art
from goblinprint.art.picture import IDENTITY, Layer, Matrix, Picture
from goblinprint.dice.streams import Stream
from goblinprint.model.portrait import FLIPPED, NOTHING, TILT, WIDTH, Limb, PortraitSet, swing_key

_Point = tuple[float, float]


class FacePainter:
    """Draws the faces of one set. Each part is read once."""

    def __init__(self, spec: PortraitSet, read_part: Callable[[str], str], light: bool) -> None:
        self._spec, self._read_part, self._light = spec, read_part, light
        self._mirror: Matrix = (-1, 0, 0, 1, 2 * spec.frame[0] + spec.frame[2], 0)
        self._part, self._swaps = cache(self._new_part), lru_cache(1024)(self._new_swaps)

    def draw(self, face: Face, standing: bool = False, alt: str = "") -> Picture:
        spec, mirror = self._spec, self._mirror
        head = _turn(spec.tilt.about, int(face.get(TILT, 0)), int(face.get(WIDTH, 100)))
        mirrored_head, flipped = _times(head, mirror), face.get(FLIPPED, "").split()
        figure, drawn = spec.figure if standing else None, list[Layer]()
        for name, layer in spec.layers.items():
            parts = (face.get(name, layer.always) or "").split()
            for side in range(1 + layer.pair) if parts else ():
                if parts[-side] == NOTHING:
                    continue
                if side == (name in flipped):
                    matrix = head if layer.tilts else IDENTITY
                else:
                    matrix = mirrored_head if layer.tilts else mirror
                if layer.swing:
                    degrees = int(face.get(swing_key(name), "0").split()[-side])
                    matrix = _times(matrix, _turn(layer.swing.about, degrees))
                drawn.append(self._layer(parts[-side], face, matrix))
            if figure and name == figure.over:
                drawn += (
                    self._layer(_limb(limb, face), face, mirror if limb.mirrored else IDENTITY)
                    for limb in figure.limbs
                )
        frame = (*spec.frame[:3], figure.height) if figure else spec.frame
        return Picture(frame, tuple(drawn), alt=alt)

    def _layer(self, part: str, face: Face, matrix: Matrix) -> Layer:
        svg, palettes = self._part(part)
        return Layer(svg, matrix, self._swaps(palettes, *map(face.get, palettes)))

    def _new_part(self, part: str) -> tuple[str, tuple[str, ...]]:
        """Return a part's SVG and its palettes. Leaving out the others lets more faces share it."""
        svg = inner_svg(self._read_part(part))
        if self._light:
            return line_art(svg), ()
        palettes, text = self._spec.palettes.items(), svg.lower()
        return svg, tuple(name for name, one in palettes if any(c in text for c in one.drawn_in))

    def _new_swaps(self, names: tuple[str, ...], *choices: str | None) -> Swaps:
        swaps = list[tuple[str, str]]()
        for name, choice in zip(names, choices, strict=True):
            if choice is not None:
                palette = self._spec.palettes[name]
                swaps += zip(palette.drawn_in, palette.choices[choice], strict=True)
        return tuple(swaps)


def _limb(limb: Limb, face: Face) -> str:
    """Choose a part by the face itself, so that a saved character keeps the same legs."""
    for layer, part in limb.instead.items():
        if face.get(layer, NOTHING) != NOTHING:
            return part
    key = f"{limb.parts[0]} {face.get(TILT)} {face.get(WIDTH)}"
    return Stream(key).choice(limb.parts)


@lru_cache(maxsize=1024)
def _turn(about: _Point, degrees: int, width: int = 100) -> Matrix:
    """Stretch to a width in per cent, then turn clockwise, leaving one point where it is."""
    x, y = about
    c, d = -sin(radians(degrees)), cos(radians(degrees))
    a, b = d * width / 100, -c * width / 100
    return (a, b, c, d, x - a * x - c * y, y - b * x - d * y)


def _times(outer: Matrix, inner: Matrix) -> Matrix:
    a, b, c, d, e, f = outer
    g, h, i, j, x, y = inner
    return (
        a * g + c * h, b * g + d * h,
        a * i + c * j, b * i + d * j,
        a * x + c * y + e, b * x + d * y + f,
    )  # fmt: skip
