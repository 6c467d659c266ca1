"""Fits an adventure to one page. The lengths here follow adventure/one-page.css."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from goblinprint.templating.adventure.heights import Heights, Setting, Text
from goblinprint.templating.adventure.markup import parse

_SIZES = [tenths / 10 for tenths in range(70, 121, 2)]
_LEAST_SIZES = {"story": 9.6, "rooms": 8, "briefs": 0}
"""How much is told, from the most to the least, with the smallest type that it is worth."""
_GAP = 5
_PICTURE = 35
"""The width that a picture takes from the header."""
_SMALLEST_MAP = 58


class OnePage(NamedTuple):
    title_size: float
    words: str
    size: float
    map_width: float
    map_on_top: bool = False
    """The map stands above both columns, and not at the head of the first."""
    notes: float = 0
    """The height of the lines for notes, if there is room for any."""


class MapSpace(NamedTuple):
    shape: float
    """The map's height over its width, or 0 if there is no map."""
    key: float
    """The height of its key."""


def one_page(
    heights: Heights,
    area: tuple[float, float],
    header: tuple[str, str, bool],
    words: Callable[[str], str],
    space: MapSpace,
) -> OnePage:
    """Tell as much as fits, in the largest type that leaves room for the map.

    `header` is the title, the HTML under it, and whether a picture stands beside them.
    """
    width, height = area
    column, (title_size, top) = (width - _GAP) / 2, _header(heights, width, *header)
    height -= top

    def fitted(html: str) -> OnePage:
        tree = parse(html)

        def pieces(size: float) -> list[float]:
            return heights.pieces(tree, Setting(size), Text(column, size, 1.15, 0.25))

        def is_too_large(size: float) -> bool:
            # Small type has a smaller map beside it.
            wanted = min(1, 0.8 + (size - 7.2) / 9) * column * space.shape + space.key
            return _free_in_first_column(pieces(size), height) < wanted

        size = _SIZES[bisect_left(_SIZES[1:], True, key=is_too_large)]
        spare = height - _even_columns(pieces(size))
        if not space.shape:
            return OnePage(title_size, html, size, 0, notes=_notes(spare))
        if (above := min(width, (spare - space.key) / space.shape)) > column:
            spare -= above * space.shape + space.key
            return OnePage(title_size, html, size, above, True, _notes(spare))
        beside = (_free_in_first_column(pieces(size), height) - space.key) / space.shape
        return OnePage(title_size, html, size, max(min(beside, column), _SMALLEST_MAP))

    # What is told at two lengths may be the same, and is then measured once.
    choices = {words(told): least for told, least in _LEAST_SIZES.items()}
    return next(page for html, least in choices.items() if (page := fitted(html)).size >= least)


def _header(
    heights: Heights, width: float, title: str, html: str, pictured: bool
) -> tuple[float, float]:
    """Return the size of the title, and the height of the header."""
    measure, width = heights.measure, width - _PICTURE * pictured
    size = measure.fit_size(title, width, 26, least=20, font="heading")
    below = heights.pieces(parse(html), Setting(8.5), Text(width, 8.5, 1.17, 0.2))
    inside = measure.height(title, width, size, 1, font="heading") + 1 + sum(below)
    return size, 4 + max(24 * pictured, inside)


def _notes(spare: float) -> float:
    """Return what is left under a heading, if that is worth ruling."""
    return spare - 11 if spare > 32 else 0


def _free_in_first_column(pieces: Sequence[float], height: float) -> float:
    """Return what is left of the first column when the second is as full as it can be."""
    second = max((used for used in accumulate(reversed(pieces)) if used <= height), default=0)
    return height - (sum(pieces) - second)


def _even_columns(pieces: Sequence[float]) -> float:
    """Return the height of the taller of two columns that are as even as they can be."""
    return min(max(used, sum(pieces) - used) for used in accumulate(pieces))
