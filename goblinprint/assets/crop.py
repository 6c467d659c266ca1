"""Crops a drawing to what is drawn on it, so that a portrait's prop can be shown alone."""

from dataclasses import replace

from goblinprint import cache
from goblinprint.art.picture import Picture
from goblinprint.assets.vector import placed_steps

_MARGIN = 2.5
"""Room for the outlines, which reach beyond their paths."""


def cropped(picture: Picture) -> Picture:
    """Return the picture without its empty margins. What its frame hides stays hidden."""
    bounds = cache.remembered(lambda: _bounds(picture), "bounds", picture.layers).facts
    if bounds is None:
        return picture
    x, y, width, height = picture.frame
    left, top = max(x, bounds[0] - _MARGIN), max(y, bounds[1] - _MARGIN)
    right = min(x + width, bounds[2] + _MARGIN)
    bottom = min(y + height, bounds[3] + _MARGIN)
    if right <= left or bottom <= top:
        return picture
    return replace(picture, frame=(left, top, right - left, bottom - top))


def _bounds(picture: Picture) -> cache.Entry:
    from fontTools.pens.boundsPen import BoundsPen

    pen = BoundsPen(None)
    moves = {"m": pen.moveTo, "l": pen.lineTo, "c": pen.curveTo}
    for layer in picture.layers:
        for operator, points in placed_steps(layer.svg, layer.matrix):
            if operator != "h":
                moves[operator](*points)
    return cache.Entry(pen.bounds)
