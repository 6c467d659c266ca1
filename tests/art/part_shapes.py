"""The area that an SVG fragment covers, worked out without the product's help."""

import re
from functools import cache
from math import radians
from xml.etree import ElementTree

import shapely
from fontTools.misc.transform import Transform
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from shapely.affinity import affine_transform, scale


class Outlines(BasePen):
    def __init__(self):
        super().__init__(None)
        self.lines = []

    def _moveTo(self, point):
        self.lines.append([point, point, point])

    def _lineTo(self, point):
        self.lines[-1].append(point)

    def _curveToOne(self, b, c, d):
        a = self.lines[-1][-1]
        for step in range(1, 7):
            t, u = step / 6, 1 - step / 6
            weights = (u**3, 3 * u * u * t, 3 * u * t * t, t**3)
            self.lines[-1].append(
                [sum(w * p[i] for w, p in zip(weights, (a, b, c, d), strict=True)) for i in (0, 1)]
            )


def numbers(text):
    return [float(word) for word in re.findall(r"-?\d*\.?\d+(?:e-?\d+)?", text)]


def moved(shape, matrix):
    a, b, c, d, e, f = matrix
    return affine_transform(shape, (a, c, b, d, e, f))


def transform_of(text):
    matrix = Transform()
    for verb, arguments in re.findall(r"(\w+)\(([^)]*)\)", text):
        values = numbers(arguments)
        if verb == "rotate":
            x, y = values[1:] or (0, 0)
            matrix = matrix.translate(x, y).rotate(radians(values[0])).translate(-x, -y)
        elif verb == "matrix":
            matrix = matrix.transform(values)
        else:
            matrix = getattr(matrix, verb)(*values)
    return matrix


def outlines_of(element):
    def size(key):
        return float(element.get(key, 0))

    if element.tag in ("circle", "ellipse"):
        disc = shapely.Point(size("cx"), size("cy")).buffer(1, quad_segs=4)
        return [scale(disc, size("rx") or size("r"), size("ry") or size("r")).exterior.coords]
    if element.tag == "rect":
        x, y = size("x"), size("y")
        return [shapely.box(x, y, x + size("width"), y + size("height")).exterior.coords]
    pen = Outlines()
    parse_path(element.get("d") or f"M{element.get('points')}Z", pen)
    return pen.lines


def covered_by(element, inherited):
    style = {**inherited, **element.attrib}
    if element.tag == "g":
        pieces = [covered_by(child, style) for child in element]
    else:
        pieces, filled = [], shapely.Polygon()
        for line in outlines_of(element):
            if style.get("fill") != "none":
                filled = filled.symmetric_difference(shapely.Polygon(line).buffer(0))
            if style.get("stroke", "none") != "none":
                half = float(style.get("stroke-width", 1)) / 2
                pieces.append(shapely.LineString(line).buffer(half, quad_segs=1))
        pieces.append(filled)
    shape = shapely.union_all(pieces)
    return moved(shape, transform_of(element.get("transform", ""))).buffer(0)


@cache
def shape_of(svg):
    return covered_by(ElementTree.fromstring(f"<g>{svg}</g>"), {}).simplify(0.2).buffer(0)
