"""A photo cropped to fill a slot, around a focal point."""

import re
from typing import NamedTuple

from goblinprint.assets.images import Image
from goblinprint.diagnostics import error

_ACROSS, _DOWN = {"left": 0, "right": 1}, {"top": 0, "bottom": 1}
_MIDDLE = ("centre", "center", "middle")


class Crop(NamedTuple):
    """How much of the photo is cut off at the left and the top, and its whole size, in points."""

    photo: Image
    left: float
    top: float
    width: float
    height: float


def focal_point(text: str) -> tuple[float, float]:
    """Read `top left` or `30, 20` (per cent from the top left) as shares of a photo's sides."""
    words = re.findall(r"[^\s,;%\[\]]+", re.sub(r"(?<=[a-z])-", " ", text.lower()))
    if len(words) == 2 and all(re.fullmatch(r"100|\d\d?(\.\d+)?", word) for word in words):
        return float(words[0]) / 100, float(words[1]) / 100
    across, down = ([side[word] for word in words if word in side] for side in (_ACROSS, _DOWN))
    if across[1:] or down[1:] or set(words) - {*_ACROSS, *_DOWN, *_MIDDLE}:
        hint = "write top, bottom, left or right, or per cent across and down, such as 30, 20"
        raise error(f'"{text}" is not a point in a photo', hint=hint)
    return [*across, 0.5][0], [*down, 0.5][0]


def cropped_to(photo: Image, width: float, height: float, focus: tuple[float, float]) -> Crop:
    """Cover a box, with the focal point as near its centre as the photo's edges allow."""
    scale = max(width / photo.size[0], height / photo.size[1])
    wide, tall = photo.size[0] * scale, photo.size[1] * scale
    left = max(0, min(wide - width, focus[0] * wide - width / 2))
    top = max(0, min(tall - height, focus[1] * tall - height / 2))
    return Crop(photo, left, top, wide, tall)
