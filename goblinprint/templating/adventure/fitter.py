"""What the adventure templates call. Each method takes the template's `page`."""

from collections.abc import Callable, Mapping, Sized
from math import ceil
from typing import Any, NamedTuple

from goblinprint.assets.context import RenderContext
from goblinprint.formula.values import Record, get
from goblinprint.templating.adventure import booklet, styles
from goblinprint.templating.adventure.heights import Heights
from goblinprint.templating.adventure.one_page import MapSpace, OnePage, one_page
from goblinprint.templating.maps.functions import Maps
from goblinprint.templating.measure import Measure

Page = Mapping[str, Any]
_BOOKLET_MARGINS = 26, 32.5
_SHEET_MARGINS = 22, 26
"""Each is the left and right margins together, and then the top and bottom."""


class Area(NamedTuple):
    width: float
    height: float


class CoverTitle(NamedTuple):
    size: float
    one_line: bool


class AdventureFitter:
    is_wordy = staticmethod(booklet.is_wordy)
    pair_rooms = staticmethod(booklet.pair_rooms)

    def __init__(self, context: RenderContext, measure: Measure) -> None:
        self._context, self._measure, self._maps = context, measure, Maps(context)

    def booklet(self, page: Page, roomy: bool) -> booklet.Booklet:
        heights = Heights(self._context, styles.BOOKLET)
        return booklet.Booklet(heights, *_inside(page, _BOOKLET_MARGINS), bool(roomy))

    def cover_title(self, page: Page, title: Any) -> CoverTitle:
        """Set a title on one line if it can be large there, or else fill the cover's black band."""
        width, fit = page["width"] - 28, self._measure.fit_size
        if (size := fit(title, width, 53.6, font="heading")) >= 38:
            return CoverTitle(size, True)
        return CoverTitle(fit(title, width, 38, height=26, leading=0.92, font="heading"), False)

    def booklet_map(self, page: Page, adventure: Record) -> Area:
        """Return the space for a map between its heading and its key or its list of rooms."""
        width, height = _inside(page, _BOOKLET_MARGINS)
        pins = adventure["rooms"] if self._maps.kind(adventure) == "picture" else ()
        below = _key_height(self._maps.key(adventure), 5) + min(3.5 * len(pins), 60)
        return Area(width, height - 12.5 - below)

    def booklet_handout(self, page: Page) -> Area:
        """Return the space for a map under a heading and a caption."""
        width, height = _inside(page, _BOOKLET_MARGINS)
        return Area(width, height - 21.5)

    def players_map(self, page: Page, adventure: Record, title: Any, caption: Any) -> Area:
        """Return the space for the map on the players' own sheet."""
        width, height = _inside(page, _SHEET_MARGINS)
        above = self._measure.height(title, width, 26, 1.1, font="heading")
        above += self._measure.height(caption, width, 11, italic=True) + 2
        return Area(width, height - above - _key_height(self._maps.key(adventure, True), 7))

    def one_page(
        self, page: Page, adventure: Record, head: str, words: Callable[[str], str]
    ) -> OnePage:
        heights = Heights(self._context, styles.ONE_PAGE)
        header = adventure["title"], head, bool(get(adventure, "cover_art"))
        space = MapSpace(0, 0)
        if self._maps.kind(adventure):
            key = 2 + _key_height(self._maps.key(adventure), 5, row=4.7)
            space = MapSpace(self._maps.shape(adventure), key)
        width, height = _inside(page, _SHEET_MARGINS)
        # A little is kept free, for whatever prints taller than it was measured.
        return one_page(heights, (width, height - 4), header, words, space)


def _inside(page: Page, margins: tuple[float, float]) -> Area:
    return Area(page["width"] - margins[0], page["height"] - margins[1])


def _key_height(symbols: Sized, across: int, row: float = 7) -> float:
    return ceil(len(symbols) / across) * row
