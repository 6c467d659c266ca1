"""Draw a face as a stack of parts that every portrait in a PDF can share."""

from collections.abc import Callable
from functools import lru_cache
from math import cos, radians, sin

from goblinprint.art.faces import Face
from goblinprint.art.parts import colours_of, inner_svg, line_art, recoloured
from goblinprint.art.picture import IDENTITY, Layer, Matrix, Picture
from goblinprint.dice.streams import Stream
from goblinprint.model.portrait import FLIPPED, NOTHING, TILT, WIDTH, Limb, PortraitSet, swing_key

_Point = tuple[float, float]
_Swap = tuple[tuple[str, ...], tuple[str, ...]]


def draw_face(
    spec: PortraitSet,
    face: Face,
    read_part: Callable[[str], str],
    *,
    light: bool,
    standing: bool = False,
) -> Picture:
    """Draw a face. `read_part` returns a part's SVG; it is called often, so it should cache."""
    swaps = tuple(
        (palette.drawn_in, palette.choices[face[name]])
        for name, palette in spec.palettes.items()
        if name in face
    )
    head = _turn(spec.tilt.about, int(face.get(TILT, 0)), int(face.get(WIDTH, 100)))
    mirror: Matrix = (-1, 0, 0, 1, 2 * spec.frame[0] + spec.frame[2], 0)
    flipped = face.get(FLIPPED, "").split()
    figure, drawn = spec.figure if standing else None, list[tuple[str, Matrix]]()
    for name, layer in spec.layers.items():
        parts = (face.get(name, layer.always) or NOTHING).split()
        for side in range(1 + layer.pair):
            part = parts[-side]
            if part == NOTHING:
                continue
            matrix = head if layer.tilts else IDENTITY
            if side != (name in flipped):
                matrix = _times(matrix, mirror)
            if layer.swing:
                degrees = int(face.get(swing_key(name), "0").split()[-side])
                matrix = _times(matrix, _turn(layer.swing.about, degrees))
            drawn.append((part, matrix))
        if figure and name == figure.over:
            drawn += (
                (_limb(one, face), mirror if one.mirrored else IDENTITY) for one in figure.limbs
            )
    layers = (
        Layer(_line_art(read_part(part)) if light else _painted(read_part(part), swaps), matrix)
        for part, matrix in drawn
    )
    return Picture((*spec.frame[:3], figure.height) if figure else spec.frame, tuple(layers))


def _limb(limb: Limb, face: Face) -> str:
    """Choose a part by the face itself, so that a saved character keeps the same legs."""
    for layer, part in limb.instead.items():
        if face.get(layer, NOTHING) != NOTHING:
            return part
    key = f"{limb.parts[0]} {face.get(TILT)} {face.get(WIDTH)}"
    return Stream(key).choice(limb.parts)


def _painted(text: str, swaps: tuple[_Swap, ...]) -> str:
    # Leaving out the palettes that a part does not use lets far more faces share its drawing.
    colours = _colours_of(text)
    return _swapped(text, *[swap for swap in swaps if not colours.isdisjoint(swap[0])])


@lru_cache(maxsize=1024)
def _colours_of(text: str) -> frozenset[str]:
    return colours_of(inner_svg(text))


@lru_cache(maxsize=8192)
def _swapped(text: str, *swaps: _Swap) -> str:
    colours = {old: new for olds, news in swaps for old, new in zip(olds, news, strict=True)}
    return recoloured(inner_svg(text), colours)


@lru_cache(maxsize=1024)
def _line_art(text: str) -> str:
    return line_art(inner_svg(text))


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
