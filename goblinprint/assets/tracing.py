"""A flat drawing as line art, for `--ink light`."""

from itertools import groupby, pairwise
from math import prod, sqrt
from xml.etree import ElementTree

from goblinprint.art.parts import colours_of, is_ink, line_art
from goblinprint.art.picture import IDENTITY, INK
from goblinprint.assets.vector import placed_steps, transforms_of

_WHITES = ("#fff", "#ffffff")
_LINE = 1 / 320
"""The width of a traced line, as a share of the drawing's mean side."""
_LARGEST_SOLID = 0.015
"""A dark shape that covers more of the drawing than this is only outlined."""


def traced(svg: str, width: float, height: float) -> str:
    """Return a drawing of this size in black and white.

    One that is drawn in our own ink has outlines already. Any other may be made of colours
    alone, and would vanish if they turned white, so its shapes are traced.
    """
    colours = colours_of(svg)
    if INK in colours or all(is_ink(one) or one in _WHITES for one in colours):
        return line_art(svg)
    group, side = ElementTree.fromstring(f"<g>{svg}</g>"), sqrt(width * height)
    if len(group) and group[0].tag == "rect" and _area(group[0]) >= width * height:
        # A scene's backdrop becomes its frame, which shapes that run off the edge would break.
        edge = {"fill": "none", "stroke": INK, "stroke-width": f"{side * _LINE:.3f}"}
        ElementTree.SubElement(group, "rect", group[0].attrib | edge)
    _trace(group, {"fill": "#000", "stroke": "none", "stroke-width": "1"}, side)
    return ElementTree.tostring(group, encoding="unicode")


def _trace(element: ElementTree.Element, inherited: dict[str, str], side: float) -> str:
    """Repaint a shape or a group in place, and return the colour that an outline now stands for.

    `side` is the drawing's size, in its parent's units.
    """
    paint = {key: element.get(key, value) for key, value in inherited.items()}
    scales = (abs(m.xx * m.yy - m.xy * m.yx) for m in transforms_of(element))
    inner = side / (sqrt(prod(scales)) or 1)
    if element.tag == "g":
        children = [(_trace(child, paint, inner), child) for child in element]
        element[:] = []
        for colour, run in groupby(children, lambda pair: pair[0]):
            shapes = [shape for _, shape in run]
            element.extend(_merged(shapes) if colour and shapes[1:] else shapes)
        return ""
    fill, stroke, line = paint["fill"], paint["stroke"], inner * _LINE
    stroked = stroke != "none" and float(paint["stroke-width"]) > 0
    solid = fill == "none" or (is_ink(fill) and _area(element) < _LARGEST_SOLID * side**2)
    element.set("fill", fill if solid else "#ffffff")
    if stroked and not is_ink(stroke):
        # A coloured line is inked, but no thicker than it takes to be seen.
        thinner = min(float(paint["stroke-width"]), 2 * line)
        element.attrib |= {"stroke": INK, "stroke-width": f"{thinner:.3f}"}
    elif not stroked and not solid and fill.lower() not in _WHITES:
        element.attrib |= {"stroke": INK, "stroke-width": f"{line:.3f}", "stroke-linejoin": "round"}
        return fill
    return ""


def _merged(shapes: list[ElementTree.Element]) -> list[ElementTree.Element]:
    """Give shapes of one colour one outline, so that no line runs across a map's open doorway.

    Each is filled again on top, which hides the inner half of every line.
    """
    fills = []
    for shape in shapes:
        fills.append(ElementTree.Element(shape.tag, shape.attrib | {"stroke": "none"}))
        shape.set("stroke-width", f"{2 * float(shape.attrib['stroke-width']):.3f}")
    return shapes + fills


def _area(shape: ElementTree.Element) -> float:
    """Return roughly the area of a shape, taking the handles of its curves for corners."""
    rings: list[list[tuple[float, float]]] = []
    for operator, points in placed_steps(ElementTree.tostring(shape, encoding="unicode"), IDENTITY):
        if operator == "m":
            rings.append([])
        rings[-1] += points
    sides = (pairwise([*ring, ring[0]]) for ring in rings)
    return sum(abs(sum(a[0] * b[1] - b[0] * a[1] for a, b in ring)) for ring in sides) / 2
