"""Crops a drawing to what is drawn on it, so that a portrait's prop can be shown alone."""

from dataclasses import replace

from goblinprint.art.picture import Picture
from goblinprint.assets.vector import placed_steps

_MARGIN = 2.5
"""Room for the outlines, which reach beyond their paths."""


def cropped(picture: Picture) -> Picture:
    """Return the picture without its empty margins. What its frame hides stays hidden."""
    from fontTools.pens.boundsPen import BoundsPen

    pen = BoundsPen(None)
    moves = {"m": pen.moveTo, "l": pen.lineTo, "c": pen.curveTo}
    for layer in picture.layers:
        for operator, points in placed_steps(layer.svg, layer.matrix):
            if operator != "h":
                moves[operator](*points)
    if pen.bounds is None:
        return picture
    x, y, width, height = picture.frame
    left, top = max(x, pen.bounds[0] - _MARGIN), max(y, pen.bounds[1] - _MARGIN)
    right = min(x + width, pen.bounds[2] + _MARGIN)
    bottom = min(y + height, pen.bounds[3] + _MARGIN)
    if right <= left or bottom <= top:
        return picture
    return replace(picture, frame=(left, top, right - left, bottom - top))
