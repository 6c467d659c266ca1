"""Flat SVG drawings as PDF operators, so that each can be stored once and stamped many times."""

import re
from collections.abc import Iterator
from functools import lru_cache
from math import radians
from typing import Any
from xml.etree import ElementTree

from goblinprint import cache
from goblinprint.diagnostics import error

_SHAPES = {"path", "circle", "ellipse", "rect", "polygon", "polyline", "line"}
_PAINT = {
    "fill": "#000", "stroke": "none", "stroke-width": "1", "stroke-linejoin": "miter",
    "stroke-linecap": "butt", "stroke-dasharray": "none", "fill-rule": "nonzero",
}  # fmt: skip
_GEOMETRY = {
    "d", "cx", "cy", "r", "rx", "ry", "x", "y", "x1", "y1", "x2", "y2", "width", "height", "points",
    "transform", "id",
}  # fmt: skip
_COLOUR = re.compile(r"none|#[0-9a-fA-F]{3}|#[0-9a-fA-F]{6}")
_FULL_COLOUR = re.compile(r"""#(?<=["']#)([0-9a-fA-F]{6})(?=["'])""")
_TRANSFORM = re.compile(r"(\w+)\s*\(([^)]*)\)")
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?")
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_CAPS = {"butt": 0, "round": 1, "square": 2}


def _tag(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2]


def _is_flat(element: ElementTree.Element) -> bool:
    return (
        _tag(element) in {"g", *_SHAPES}
        and element.attrib.keys() <= {*_PAINT, *_GEOMETRY}
        and all(_COLOUR.fullmatch(element.get(paint, "none")) for paint in ("fill", "stroke"))
        and all(map(_is_flat, element))
    )


def is_flat_drawing(svg_file: str) -> bool:
    """Whether it keeps to plain shapes in plain colours. Any other SVG is left to WeasyPrint."""
    try:
        root = ElementTree.fromstring(svg_file)
    except ElementTree.ParseError:
        return False
    plain_root = "viewBox" in root.attrib and not root.attrib.keys() & {*_PAINT, "style"}
    return plain_root and all(map(_is_flat, root))


@lru_cache(maxsize=1024)
def colour(hex_colour: str) -> str:
    digits = hex_colour[1:] if len(hex_colour) == 7 else "".join(2 * d for d in hex_colour[1:])
    return " ".join(f"{channel / 255:.4g}" for channel in bytes.fromhex(digits))


@lru_cache(maxsize=1024)
def operators(svg: str) -> bytes:
    """A drawing is converted once without its colours, however many ways it is painted."""
    pieces = _FULL_COLOUR.split(svg)
    try:
        colours = [colour(f"#{digits}") for digits in pieces[1::2]]
        return _uncoloured(tuple(pieces[::2])).format(*colours).encode()
    except (ElementTree.ParseError, ValueError, KeyError, IndexError, TypeError):
        hint = "a portrait part holds only plain shapes with #rrggbb fills and strokes"
        raise error(f"cannot draw the picture that starts {svg[:60]!r}", hint=hint) from None


@lru_cache(maxsize=1024)
def _uncoloured(pieces: tuple[str, ...]) -> str:
    """Operators with {0} for the colour that follows the first piece of SVG, and so on."""
    svg = "".join(f"{piece}#{n:06}" for n, piece in enumerate(pieces[:-1])) + pieces[-1]
    if entry := cache.load("drawing", svg):
        return entry.blobs[0].decode()
    group = ElementTree.fromstring(f"<g>{svg}</g>")
    if not _is_flat(group):
        raise ValueError
    steps = "\n".join(_draw(group, _PAINT))
    cache.store(cache.Entry(None, [steps.encode()]), "drawing", svg)
    return steps


def _ink(paint: str) -> str:
    return f"{{{int(paint[1:])}}}" if len(paint) == 7 else colour(paint)


def _draw(element: ElementTree.Element, inherited: dict[str, str]) -> Iterator[str]:
    paint = {key: element.get(key, value) for key, value in inherited.items()}
    transforms = _TRANSFORM.findall(element.get("transform", ""))
    if transforms:
        yield "q"
        yield from (_matrix(kind, _NUMBER.findall(given)) for kind, given in transforms)
    if _tag(element) in _SHAPES:
        geometry = tuple((k, v) for k, v in element.items() if k in _GEOMETRY - {"transform"})
        yield _painted(_outline(_tag(element), geometry), paint)
    for child in element:
        yield from _draw(child, paint)
    if transforms:
        yield "Q"


def _matrix(kind: str, numbers: list[str]) -> str:
    from fontTools.misc.transform import Identity, Transform

    n = [float(number) for number in numbers]
    if kind == "rotate":
        x, y = n[1:] or (0, 0)
        matrix = Identity.translate(x, y).rotate(radians(n[0])).translate(-x, -y)
    elif kind == "translate":
        matrix = Identity.translate(*n)
    elif kind == "scale":
        matrix = Identity.scale(*n)
    elif kind in ("skewX", "skewY"):
        matrix = Identity.skew(**{kind[-1].lower(): radians(n[0])})
    else:
        matrix = Transform(*n)
    return " ".join(f"{value:.5f}".rstrip("0").rstrip(".") for value in matrix) + " cm"


def _painted(outline: str, paint: dict[str, str]) -> str:
    filled, stroked = paint["fill"] != "none", paint["stroke"] != "none"
    if not outline or not (filled or stroked):
        return ""
    state = [f"{_ink(paint['fill'])} rg"] if filled else []
    if stroked:
        dashes = " ".join(_NUMBER.findall(paint["stroke-dasharray"]))
        state.append(
            f"{_ink(paint['stroke'])} RG {float(paint['stroke-width']):g} w [{dashes}] 0 d "
            f"{_JOINS[paint['stroke-linejoin']]} j {_CAPS[paint['stroke-linecap']]} J"
        )
    finish = "S" if not filled else ("B" if stroked else "f") + "*" * (paint["fill-rule"][0] == "e")
    return " ".join([*state, outline, finish])


@lru_cache(maxsize=8192)
def _outline(tag: str, geometry: tuple[tuple[str, str], ...]) -> str:
    from fontTools.pens.basePen import BasePen
    from fontTools.svgLib.path import parse_path
    from fontTools.svgLib.path.shapes import PathBuilder

    steps: list[str] = []

    def step(operator: str) -> Any:
        def record(*points: tuple[float, float]) -> None:
            steps.extend(f"{round(x, 2):g} {round(y, 2):g}" for x, y in points)
            steps.append(operator)

        return record

    pen = BasePen()
    pen._moveTo, pen._lineTo, pen._curveToOne, pen._closePath = map(step, "mlch")
    builder = PathBuilder()
    builder.add_path_from_element(ElementTree.Element(tag, dict(geometry)))
    for path in builder.paths:
        parse_path(path, pen)
    return " ".join(steps)
