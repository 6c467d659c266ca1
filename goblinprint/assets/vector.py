"""Flat SVG drawings as PDF operators, so that each can be stored once and stamped many times."""

import re
from collections.abc import Iterator
from functools import lru_cache, reduce
from itertools import chain
from math import radians
from typing import Any
from xml.etree import ElementTree

from goblinprint import cache
from goblinprint.art.parts import Swaps, inner_svg
from goblinprint.art.picture import Matrix
from goblinprint.diagnostics import GoblinprintError, error

_SHAPES = {"path", "circle", "ellipse", "rect", "polygon", "polyline", "line"}
_PAINT = {
    "fill": "#000", "stroke": "none", "stroke-width": "1", "stroke-linejoin": "miter",
    "stroke-linecap": "butt", "stroke-dasharray": "none", "fill-rule": "nonzero",
}  # fmt: skip
_GEOMETRY = {
    "d", "cx", "cy", "r", "rx", "ry", "x", "y", "x1", "y1", "x2", "y2", "width", "height", "points",
    "transform", "id",
}  # fmt: skip
_ROOT = {"viewBox", "width", "height", "id", "version", "x", "y"}
# Coordinates are kept to two decimal places, in a box of 10,000 each way.
_SMALLEST_FRAME, _LARGEST_FRAME = 10, 5000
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
    """Tell whether an SVG keeps to plain shapes in plain colours, so that it can be stamped."""
    try:
        root = ElementTree.fromstring(svg_file)
        frame = [abs(float(n)) for n in _NUMBER.findall(root.get("viewBox", ""))]
        return (
            root.attrib.keys() <= _ROOT
            and len(frame) == 4
            and _SMALLEST_FRAME <= min(frame[2:]) <= max(frame) <= _LARGEST_FRAME
            and all(map(_is_flat, root))
            and all(_is_exact(element) for child in root for element in child.iter())
            and bool(operators(inner_svg(svg_file)))
        )
    except (ElementTree.ParseError, GoblinprintError):
        return False


def _is_exact(element: ElementTree.Element) -> bool:
    """Tell whether fontTools reads its geometry as a browser does."""
    lengths = (element.get(name, "0") for name in _GEOMETRY - {"d", "points", "transform", "id"})
    return (
        all(map(_NUMBER.fullmatch, lengths))
        and ("ry" not in element.attrib or "rx" in element.attrib)
        and not (_tag(element) == "ellipse" and "0" in (element.get("rx"), element.get("ry")))
    )


@lru_cache(maxsize=1024)
def colour(hex_colour: str) -> str:
    digits = hex_colour[1:] if len(hex_colour) == 7 else "".join(2 * d for d in hex_colour[1:])
    return " ".join(f"{channel / 255:.4g}" for channel in bytes.fromhex(digits))


def operators(svg: str, swaps: Swaps = ()) -> bytes:
    """Return a flat drawing as PDF operators. It is converted once, however it is coloured."""
    try:
        steps, drawn_in = _uncoloured(svg)
    except (ElementTree.ParseError, ValueError, KeyError, IndexError, TypeError):
        hint = "a portrait part holds only plain shapes with #rrggbb fills and strokes"
        raise error(f"cannot draw the picture that starts {svg[:60]!r}", hint=hint) from None
    instead = dict(swaps)
    return steps.format(*[colour(instead.get(one, one)) for one in drawn_in]).encode()


@lru_cache(maxsize=1024)
def _uncoloured(svg: str) -> tuple[str, list[str]]:
    """Return operators with {0} for the drawing's first colour, and so on; and those colours."""
    *pieces, rest = _FULL_COLOUR.split(svg)
    numbered = "".join(f"{piece}#{n:06}" for n, piece in enumerate(pieces[::2])) + rest

    def draw() -> bytes:
        group = ElementTree.fromstring(f"<g>{numbered}</g>")
        if not _is_flat(group):
            raise ValueError
        return "\n".join(_draw(group, _PAINT)).encode()

    steps = cache.remembered_bytes(draw, "drawing", numbered).decode()
    return steps, [f"#{digits.lower()}" for digits in pieces[1::2]]


@lru_cache(maxsize=8192)
def _coordinate(number: float) -> str:
    # Adding 0 turns -0 into 0, which the cache cannot tell apart.
    return f"{round(number, 2) + 0:g}"


def _ink(paint: str) -> str:
    return f"{{{int(paint[1:])}}}" if len(paint) == 7 else colour(paint)


def _draw(element: ElementTree.Element, inherited: dict[str, str]) -> Iterator[str]:
    paint = {key: element.get(key, value) for key, value in inherited.items()}
    if transforms := transforms_of(element):
        yield "q"
        for matrix in transforms:
            yield " ".join(f"{value:.5f}".rstrip("0").rstrip(".") for value in matrix) + " cm"
    if _tag(element) in _SHAPES:
        outline: list[str] = []
        for operator, points in _steps(element):
            outline += *map(_coordinate, chain(*points)), operator
        yield _painted(" ".join(outline), paint)
    for child in element:
        yield from _draw(child, paint)
    if transforms:
        yield "Q"


def placed_steps(svg: str, matrix: Matrix) -> Iterator[tuple[str, Any]]:
    """Yield each step of every path in a flat drawing, with its points where they are drawn."""
    from fontTools.misc.transform import Transform

    def steps(element: ElementTree.Element, outer: Any) -> Iterator[tuple[str, Any]]:
        inner = reduce(Transform.transform, transforms_of(element), outer)
        if _tag(element) in _SHAPES:
            yield from ((op, inner.transformPoints(points)) for op, points in _steps(element))
        for child in element:
            yield from steps(child, inner)

    return steps(ElementTree.fromstring(f"<g>{svg}</g>"), Transform(*matrix))


def transforms_of(element: ElementTree.Element) -> list[Any]:
    listed = _TRANSFORM.findall(element.get("transform", ""))
    return [_matrix(kind, _NUMBER.findall(given)) for kind, given in listed]


def _matrix(kind: str, numbers: list[str]) -> Any:
    from fontTools.misc.transform import Identity, Transform

    n = [float(number) for number in numbers]
    if kind == "rotate":
        x, y = n[1:] or (0, 0)
        return Identity.translate(x, y).rotate(radians(n[0])).translate(-x, -y)
    if kind == "translate":
        return Identity.translate(*n)
    if kind == "scale":
        return Identity.scale(*n)
    if kind in ("skewX", "skewY"):
        return Identity.skew(**{kind[-1].lower(): radians(n[0])})
    return Transform(*n)


def _painted(outline: str, paint: dict[str, str]) -> str:
    filled, stroked = paint["fill"] != "none", paint["stroke"] != "none"
    stroked = stroked and float(paint["stroke-width"]) > 0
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


def _steps(shape: ElementTree.Element) -> list[tuple[str, Any]]:
    from fontTools.svgLib.path.shapes import PathBuilder

    from goblinprint.assets.svg_paths import path_steps

    geometry = {name: value for name, value in shape.items() if name != "transform"}
    builder = PathBuilder()
    builder.add_path_from_element(ElementTree.Element(_tag(shape), geometry))
    return [step for path in builder.paths for step in path_steps(path)]
