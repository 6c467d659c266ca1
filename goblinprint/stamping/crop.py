"""A photo cropped to fill a slot, around a focal point."""

from typing import NamedTuple

from goblinprint.assets.images import Image


class Crop(NamedTuple):
    """How much of the photo is cut off at the left and the top, and its whole size, in points."""

    photo: Image
    left: float
    top: float
    width: float
    height: float


def cropped_to(photo: Image, width: float, height: float, focus: tuple[float, float]) -> Crop:
    """Cover a box, with the focal point as near its centre as the photo's edges allow."""
    scale = max(width / photo.size[0], height / photo.size[1])
    wide, tall = photo.size[0] * scale, photo.size[1] * scale
    left = max(0, min(wide - width, focus[0] * wide - width / 2))
    top = max(0, min(tall - height, focus[1] * tall - height / 2))
    return Crop(photo, left, top, wide, tall)
