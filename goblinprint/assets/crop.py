"""A drawing cut down to what is drawn on it, so that a portrait's prop can be shown alone."""

from dataclasses import replace

from goblinprint.art.picture import Picture
from goblinprint.assets.vector import operators

_MARGIN = 2.5
"""Room for the outlines, which reach beyond their paths."""


def cropped(picture: Picture) -> Picture:
    """What the frame already hides stays hidden."""
    from fontTools.misc.transform import Transform
    from fontTools.pens.boundsPen import BoundsPen

    pen = BoundsPen(None)
    steps = {"m": pen.moveTo, "l": pen.lineTo, "c": pen.curveTo}
    for layer in picture.layers:
        matrices, numbers = [Transform(*layer.matrix)], list[float]()
        for word in operators(layer.svg).decode().split():
            if word[-1].isdigit() and word[0] != "[":
                numbers.append(float(word))
                continue
            if word in steps:
                points = zip(numbers[::2], numbers[1::2], strict=True)
                steps[word](*matrices[-1].transformPoints(list(points)))
            elif word == "q":
                matrices.append(matrices[-1])
            elif word == "Q":
                matrices.pop()
            elif word == "cm":
                matrices[-1] = matrices[-1].transform(numbers)
            numbers = []
    if pen.bounds is None:
        return picture
    x, y, width, height = picture.frame
    left, top = max(x, pen.bounds[0] - _MARGIN), max(y, pen.bounds[1] - _MARGIN)
    right = min(x + width, pen.bounds[2] + _MARGIN)
    bottom = min(y + height, pen.bounds[3] + _MARGIN)
    if right <= left or bottom <= top:
        return picture
    return replace(picture, frame=(left, top, right - left, bottom - top))
