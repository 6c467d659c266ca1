"""Reads the point of a photo that must stay in view when it is cropped."""

import re

from goblinprint.diagnostics import error

_ACROSS, _DOWN = {"left": 0, "right": 1}, {"top": 0, "bottom": 1}
_MIDDLE = ("centre", "center", "middle")


def focal_point(text: str) -> tuple[float, float]:
    """Read `top left` or `30, 20` (per cent from the top left) as shares of a photo's sides."""
    words = re.findall(r"[^\s,;%\[\]]+", re.sub(r"(?<=[a-z])-", " ", text.lower()))
    if len(words) == 2 and all(re.fullmatch(r"100|\d\d?(\.\d+)?", word) for word in words):
        return float(words[0]) / 100, float(words[1]) / 100
    across, down = ([side[word] for word in words if word in side] for side in (_ACROSS, _DOWN))
    if across[1:] or down[1:] or set(words) - {*_ACROSS, *_DOWN, *_MIDDLE}:
        hint = "write top, bottom, left or right, or per cent across and down, such as 30, 20"
        raise error(f'"{text}" is not a point in a photo', hint=hint)
    return across[0] if across else 0.5, down[0] if down else 0.5
