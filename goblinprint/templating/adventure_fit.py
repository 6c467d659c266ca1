"""Fits an adventure's text to its pages. Lengths are in mm, and type sizes in points."""

from collections.abc import Callable, Sequence, Sized
from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from goblinprint.formula.values import Record, get, listed, whole
from goblinprint.paper.sizes import MM
from goblinprint.templating.measure import Measure

Macro = Callable[[Record], str]
# Each is (rooms that print their foot, type size), from the least wanted to the most.
_ROOM_CHOICES = [(0, 9.4), (1, 8.6), (1, 9), *((2, size / 10) for size in range(86, 111, 4))]
_COUNTER = 10.3
_WORDY = 750
"""Rooms with more letters than this, on average, get a page each."""


class RoomFit(NamedTuple):
    feet: int
    size: float
    spare: float


class AdventureFit:
    """The fixed heights here are those of the stylesheets in templates/adventure."""

    def __init__(self, measure: Measure, map_shape: float) -> None:
        """`map_shape` is a map's height over its width."""
        self._measure, self._map_shape = measure, map_shape

    def height(self, html: str, width: float, size: float, leading: float = 1.2) -> float:
        """Return the height of some paragraphs, with their gaps and their links' page numbers."""
        text = Markup(str(html).replace("</a>", " (p. 8)"))
        lines = self._measure.lines(text, width, size) + 0.2 * text.count("</p>")
        return lines * size * leading / MM

    def size(
        self, html: str, width: float, height: float, sizes: Sequence[float], leading: float
    ) -> float:
        """Return the largest of `sizes` at which the paragraphs fit, or else the smallest."""
        fitting = (size for size in sizes if self.height(html, width, size, leading) < height)
        return max(fitting, default=min(sizes))

    def is_wordy(self, rooms: Sequence[Record]) -> bool:
        """Tell whether the rooms have enough to say to fill a page each."""
        texts = (one for room in rooms for one in (*listed(get(room, "notes")), get(room, "text")))
        return sum(len(str(one)) for one in texts) > _WORDY * len(rooms)

    def key_height(self, symbols: Sized, across: int, row: float = 7, pins: Sized = ()) -> float:
        """Return the height of a map's key, and of the list of its pinned rooms."""
        return ceil(len(symbols) / across) * row + min(3.5 * len(pins), 60)

    def stat_blocks(self, enemies: Sequence[Record], block: Macro, width: float) -> float:
        """Return the height of the enemies' stat blocks, each beside its picture."""
        return sum(3.3 + max(21.6, self.height(block(one), width - 33, 9)) for one in enemies)

    def rooms(
        self,
        rooms: Sequence[Record],
        words: Macro,
        exits: Macro,
        width: float,
        height: float,
        locator: float,
        foot: Macro | None = None,
        opening: bool = False,
    ) -> RoomFit:
        """Fit rooms to one page: first as many of their feet as will go, then the largest type.

        On the `opening` page, the first room's Counters are not printed.
        """
        height += _COUNTER * len(rooms[0]["counters"]) if opening else 0
        map_height = self._map_shape * locator + 1

        def enemy_height(enemy: Record) -> float:
            # Its name, its page and Rank, and a group of circles for each of them.
            name = self._measure.width(str(enemy), 11.7, font="heading")
            circles = whole(enemy["count"]) * (4.3 * whole(get(enemy, "pieces") or 0) + 2)
            return 4.8 + 4.2 * ceil((name + 42 + circles) / width)

        def room_height(room: Record, size: float) -> float:
            used = 0.0
            for html, scale, indent in (words(room), 1, 3), (exits(room), 0.92, 0):
                for paragraph in html.split("</p>"):
                    # Below the small map, the words run the full width.
                    beside = locator + 2.5 if used < map_height + 2 else 0
                    used += (
                        self.height(paragraph, width - beside - indent, scale * size) + indent / 6
                    )
            cast = sum(map(enemy_height, room["enemies"]))
            return 11.7 + max(used + 3, map_height) + cast + _COUNTER * len(room["counters"])

        # The last rooms are the first to keep their feet.
        foot_heights = [
            2.6 + self.height(foot(one), width - 12, 8.8, 1.15) if foot else 9.8
            for one in reversed(rooms)
        ]
        for feet, size in reversed(_ROOM_CHOICES):
            used = sum(foot_heights[:feet]) + sum(room_height(one, size) for one in rooms)
            if (spare := height - used) > 0:
                return RoomFit(feet, size, spare)
        return RoomFit(0, 9, 0)

    def bars_and_boxes(self, html: str) -> float:
        """Return the height that a one-page dungeon's headings and essentials add to its words."""
        return 8.2 * html.count('class="bar"') + 2 * html.count('class="essential"')

    def column(self, html: str, width: float, height: float, mapped: bool) -> tuple[float, float]:
        """Return the largest type, from 11 to 7 pt, that leaves room for a map; and its width."""
        html = str(html).replace("</a>", "")  # One page needs no page numbers.
        for tenths in range(110, 69, -2):
            size = tenths / 10
            # Rows of circles and unbroken paragraphs wrap early, which costs about 4%.
            left = (height - 1.04 * self.height(html, width, size, 1.15)) / self._map_shape
            if left >= (min(1, 0.8 + (size - 7.2) / 9) * width if mapped else 0):
                break
        return size, max(min(left, width), 58)
