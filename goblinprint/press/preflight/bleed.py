"""Checks that ink which reaches the trim runs on to the edge of the bleed."""

from contextlib import closing
from typing import Any

from PIL import ImageChops

from goblinprint.paper.sizes import MM
from goblinprint.press.pdf.pages import UprightPage
from goblinprint.press.preflight.raster import picture_of

SIDES = ("left", "bottom", "right", "top")
_PIXELS_A_MM, _MOST_PIXELS = 3, 1800
_INKED, _PAPER = 240, 251
"""Levels of the darkest channel. Between them lies a tint too pale to show a white edge."""
_SHORTEST = 3 * MM
"""Ink along less of a side than this is taken for a rule or a stray corner."""
_INSIDE, _SLACK = 0.5 * MM, 0.8 * MM


def unfilled_sides(drawn: Any, page: UprightPage, wanted: tuple[float, ...]) -> list[str]:
    """Find the sides where ink stops short of the `wanted` bleed, among those that have one."""
    margins = page.visible.margins(page.trim)
    with closing(drawn):
        red, green, blue = picture_of(drawn, page, _PIXELS_A_MM / MM, _MOST_PIXELS).split()
    darkest = ImageChops.darker(ImageChops.darker(red, green), blue)
    width, height = page.visible.size
    across, down = darkest.width / width, darkest.height / height
    found = []
    for index, side in enumerate(SIDES):
        margin, bleed = margins[index], wanted[index]
        if bleed < 2 * _SLACK or margin < bleed - _SLACK:
            continue
        # Each side in turn is made the left one.
        picture = darkest.rotate(-90 * index, expand=True)
        per_point, along = (down, across) if index % 2 else (across, down)
        first, last = round(margins[index - 1] * along), round(margins[(index + 1) % 4] * along)
        inner, outer = (
            picture.crop((x, first, x + 1, picture.height - last)).tobytes()
            for x in (
                int((margin + _INSIDE) * per_point),
                int((margin - bleed + _SLACK) * per_point),
            )
        )
        bare = sum(
            ink < _INKED and beyond >= _PAPER for ink, beyond in zip(inner, outer, strict=True)
        )
        # A picture that does bleed may still be white here and there.
        if bare / along >= _SHORTEST and bare * 2 > sum(ink < _INKED for ink in inner):
            found.append(side)
    return found
