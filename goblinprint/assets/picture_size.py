"""Measures any picture: a flat drawing, an elaborate SVG or a photo."""

import re

from goblinprint.art.picture import Picture
from goblinprint.assets.images import SVG, Image
from goblinprint.diagnostics import error


def size_of(picture: Picture | Image) -> tuple[float, float]:
    """Return its width and height, in its own units."""
    if isinstance(picture, Picture):
        return picture.frame[2:]
    if picture.mime != SVG:
        return picture.size
    from goblinprint.assets.svg.tree import parse, pixels

    root = parse(picture.data, None, "en")
    box = re.split(r"[\s,]+", root.get("viewBox", "").strip())[2:]
    for sides in [root.get("width"), root.get("height")], box:
        if len(sides) == 2 and min(size := (pixels(sides[0]), pixels(sides[1]))) > 0:
            return size
    raise error("this drawing has no size", hint="give it a viewBox, or save it as a PNG")
