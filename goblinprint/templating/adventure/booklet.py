"""Decides where a booklet's pages begin, and how large each page's type and pictures are.

One rule serves every page: the smallest setting says how many pages some blocks need, and they
then grow as far as those pages allow. Stylesheets read the result from custom properties.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import compress, pairwise, product
from typing import NamedTuple

from markupsafe import Markup

from goblinprint.formula.values import Record, get, listed
from goblinprint.templating.adventure.heights import Heights, Setting, Text
from goblinprint.templating.adventure.markup import Element, parse

_STEPS = 8
_ROOMY_STEP = 5
_SECTIONS = {
    ".opening": (Setting(9.2), Setting(10.6)),
    ".story": (Setting(9.5, 34), Setting(11.4, 50)),
    ".enemies": (Setting(8, 14), Setting(10.4, 42)),
    ".large-dials": (Setting(9, 24), Setting(11, 44)),
    ".counters": (Setting(9, 16), Setting(10.5, 28)),
    ".tables": (Setting(9), Setting(11)),
}
"""The smallest and the largest setting of each kind of section."""
_SHARED_ROOMS = Setting(9), Setting(10.2)
_PAIRED_ROOMS = Setting(8.2), Setting(10.6)
_WHOLE_ROOM = Setting(8, 15), Setting(10.8, 30)
_LOCATORS = 31.5, 28
"""The widths of the small maps of rooms that share a page."""
_COMFORTABLE = 8.9
"""Before a room's type gets smaller than this, its small map gives way."""
_WORDY = 750
"""Rooms with more letters than this, on average, get a page each."""
_POOR = 0.4
"""A page that is emptier than this share is worth avoiding."""
_STUB = 0.8
"""A last page that is emptier than this share is worth smaller type."""
_SAFETY = 5.2
"""The height that is kept free, for a paragraph that takes one line more than it was measured."""


class Fit(NamedTuple):
    step: int
    """From 0, the smallest setting, to `_STEPS`."""
    pages: int
    spare: float
    """The height that is left on the last page."""


class RoomLook(NamedTuple):
    whole: bool = False
    """It has a page to itself, and its enemies and Counters are given in full."""
    wordy: bool = True
    """Its enemies' descriptions are repeated from their own page."""
    new_page: bool = False
    locator: float = 0
    lit: Sequence[Record] = ()
    """The rooms that its small map points out."""
    style: str = ""
    sparse: bool = False
    """It leaves enough of its page for notes."""


class Pairing(NamedTuple):
    alone: Sequence[Record]
    free_pages: int


Article = Callable[[Record, RoomLook], str]


def is_wordy(rooms: Sequence[Record]) -> bool:
    """Tell whether the rooms have enough to say to fill a page each."""
    texts = (one for room in rooms for one in (*listed(get(room, "notes")), get(room, "text")))
    return sum(len(str(one)) for one in texts) > _WORDY * len(rooms)


def pair_rooms(rooms: Sequence[Record], other_pages: int) -> Pairing:
    """Put rooms two to a page, and count the pages that this leaves free on the last sheet.

    The last room has a page to itself, unless that costs a sheet or the only free page.
    """
    free = -(other_pages + (len(rooms) + 1) // 2) % 4
    if len(rooms) % 2:
        return Pairing(rooms[-1:], free)
    return Pairing(rooms[-2:], free - 1) if free > 1 else Pairing((), free)


def _between(ends: tuple[Setting, Setting], step: int) -> Setting:
    return Setting(*(low + (high - low) * step / _STEPS for low, high in zip(*ends, strict=True)))


def _properties(setting: Setting, spare: float = 0, share: float = 0) -> str:
    return (
        f"--size: {setting.size:.2f}pt; --small: {setting.small:.2f}pt; "
        f"--figure: {setting.figure:.1f}mm; --spare: {spare:.1f}mm; --share: {share:.2f}mm"
    )


class Booklet:
    """`width` and `height` are those of a page, inside its margins."""

    def __init__(self, heights: Heights, width: float, height: float, roomy: bool) -> None:
        self._heights, self.width, self.height = heights, width, height
        self._usual_step = _ROOMY_STEP if roomy else 0
        self._pieces = cache(self._measured)

    def has_large_dials(self, counters: Sequence[Record]) -> bool:
        """Tell whether the Counters can all have large dials on one page."""
        return 30 * len(counters) < self.height - 12

    def rooms(
        self,
        rooms: Sequence[Record],
        article: Article,
        alone: Sequence[Record],
        paired: bool,
        locator: float | None,
    ) -> Iterator[tuple[Record, RoomLook]]:
        """Yield each room with its look. `locator` is None for whatever width suits the page."""
        names, waiting = {str(room) for room in alone}, list[Record]()
        for room in [*rooms, None]:
            is_alone = room is None or str(room) in names
            if waiting and (is_alone or (paired and len(waiting) == 2)):
                share = self._paired_rooms if paired else self._shared_rooms
                looks = share(waiting, article, _LOCATORS if locator is None else [locator])
                yield from zip(waiting, looks, strict=True)
                waiting = []
            if room is not None and is_alone:
                yield room, self._whole_room(room, article, locator)
            elif room is not None:
                waiting.append(room)

    def _whole_room(self, room: Record, article: Article, locator: float | None) -> RoomLook:
        large, small = (35, 28) if locator is None else (locator, locator)
        for wordy, width in (True, large), (True, small), (False, small):
            look = RoomLook(True, wordy, True, width, [room])
            fit = self._fit_rooms([parse(article(room, look))], [width], _WHOLE_ROOM)
            setting = _between(_WHOLE_ROOM, fit.step)
            if fit.pages == 1 and setting.size >= _COMFORTABLE:
                break
        return look._replace(style=_properties(setting), sparse=fit.spare > self.height / 6)

    def _shared_rooms(
        self, rooms: list[Record], article: Article, locators: Sequence[float]
    ) -> list[RoomLook]:
        """Let rooms run on. Their small maps shrink if nothing else would let the type grow."""
        articles = [parse(article(room, RoomLook())) for room in rooms]
        for width in locators:
            if (fit := self._fit_rooms(articles, [width] * len(rooms), _SHARED_ROOMS)).step:
                break
        style = _properties(_between(_SHARED_ROOMS, fit.step))
        return [RoomLook(locator=width, lit=[room], style=style) for room in rooms]

    def _paired_rooms(
        self, rooms: list[Record], article: Article, locators: Sequence[float]
    ) -> list[RoomLook]:
        """Fit two rooms on a page. If it is crowded they share one small map, or else have none."""
        articles = [parse(article(room, RoomLook())) for room in rooms]
        width = locators[0]
        # The least type at which each choice of maps is better than the next.
        choices: list[tuple[list[float], float]] = [
            ([width, width], _COMFORTABLE),
            ([width, 0], 8.5),
            ([0, width], 8.5),
            ([0, 0], 0),
        ]
        for widths, least in choices:
            fit = self._fit_rooms(articles, widths, _PAIRED_ROOMS)
            setting = _between(_PAIRED_ROOMS, fit.step)
            if fit.pages == 1 and setting.size >= least:
                break
        else:
            # The second room takes a new page.
            setting, fit = _PAIRED_ROOMS[0], fit._replace(spare=0)
        return [
            RoomLook(
                new_page=room is rooms[0],
                locator=wide,
                lit=[room] if all(widths) else rooms,
                style=_properties(setting, share=fit.spare / 2 if room is not rooms[-1] else 0),
            )
            for room, wide in zip(rooms, widths, strict=False)
        ]

    def _fit_rooms(
        self, articles: Sequence[Element], locators: Sequence[float], ends: tuple[Setting, Setting]
    ) -> Fit:
        return self._fit(
            lambda step: [
                sum(self._pieces(article, _between(ends, step)._replace(locator=locator)))
                for article, locator in zip(articles, locators, strict=False)
            ],
            # The last room needs no space under it.
            self.height + 3.5 * (ends is not _WHOLE_ROOM),
        )

    def pages(self, caller: Callable[[], str]) -> Markup:
        """Return the sections that a call block holds, each wrapped in what sets its size.

        One with the class `new-page` starts a page. One with `own-page` does so too, unless that
        would leave it, or the page before it, nearly empty.
        """
        html = str(caller())
        sections, wrappers = parse(html).blocks, dict[Element, str]()
        for run in _runs(sections):
            for group in self._best_groups(run):
                wrappers.update(self._wrappers(group))
        starts = [0, *(section.start for section in sections[1:]), len(html)]
        parts = zip(sections, pairwise(starts), strict=False)
        return Markup(
            "".join(
                f"{wrappers[one]}{html[a:b]}</div>" if one in wrappers else html[a:b]
                for one, (a, b) in parts
            )
        )

    def _best_groups(self, run: list[Element]) -> list[list[Element]]:
        """Divide sections into groups that each start a page."""
        wishes = [at for at, section in enumerate(run) if at and ".own-page" in section.names]

        def groups(granted: Sequence[bool]) -> list[list[Element]]:
            return [run[a:b] for a, b in pairwise([0, *compress(wishes, granted), len(run)])]

        def cost(granted: Sequence[bool]) -> float:
            return 0.02 * granted.count(False) + sum(map(self._ugliness, groups(granted)))

        return groups(min(product((True, False), repeat=len(wishes)), key=cost))

    def _ugliness(self, group: list[Element]) -> float:
        fit = self._fit_sections(group)
        # A picture grows to fill some of what is left.
        empty = fit.spare / self.height - 0.25 * any(any(one.find(".plate")) for one in group)
        return max(0, empty - _POOR) + 0.004 * (_STEPS - fit.step) * fit.pages

    def _fit_sections(self, group: list[Element]) -> Fit:
        return self._fit(
            lambda step: [
                height for one in group for height in self._pieces(one, _setting(one, step))
            ],
            self.height + self._space_above(group[0]),
        )

    def _space_above(self, section: Element) -> float:
        """Return the margin of a section's first heading, which the top of a page takes away."""
        headings = section.find("h1", "h2", ".bar")
        return next((self._heights.box(one.names, frozenset()).above for one in headings), 0)

    def _wrappers(self, group: list[Element]) -> Iterator[tuple[Element, str]]:
        """Yield each section's opening tag. Pictures take the spare height, or else rows do."""
        fit = self._fit_sections(group)
        spare = fit.spare if fit.pages == 1 else 0
        pictures = sum(1 for one in group for _ in one.find(".plate", ".filler"))
        rows = sum(1 for one in group for _ in one.find(".block", "tr"))
        share = 0 if pictures else spare / max(1, rows)
        spacious = " spacious" * (len(group) == 1 and spare > self.height / 4)
        for section in group:
            style = _properties(_setting(section, fit.step), spare / max(1, pictures), share)
            css = "part" + " new-page" * (section is group[0]) + spacious
            yield section, f'<div class="{css}" style="{style}">'

    def _fit(self, pieces: Callable[[int], list[float]], first_page: float) -> Fit:
        """Return the largest step that takes no more pages than the usual one does."""

        def at(step: int) -> Fit:
            # The smallest setting has no smaller one to fall back on, so it takes its chance.
            safety = _SAFETY if step else 0
            pages, room = 1, first_page - safety
            for place, height in enumerate(pieces(step)):
                if place and height > room:
                    pages, room = pages + 1, self.height - safety
                room -= height
                while room < 0:
                    pages, room = pages + 1, room + self.height
            return Fit(step, pages, max(0, room + safety - _SAFETY))

        def grown(step: int) -> Fit:
            best, too_large = at(step), _STEPS + 1
            while too_large - best.step > 1:
                trial = at((best.step + too_large) // 2)
                if trial.pages <= best.pages:
                    best = trial
                else:
                    too_large = trial.step
            return best

        fit = grown(self._usual_step)
        # Even a roomy booklet gives way, to save a last page that has very little on it.
        is_stub = fit.pages > 1 and fit.spare > _STUB * self.height
        return min(fit, grown(0), key=lambda fit: fit.pages) if is_stub else fit

    def _measured(self, element: Element, setting: Setting) -> list[float]:
        return self._heights.pieces(element, setting, Text(self.width, setting.size))


def _setting(section: Element, step: int) -> Setting:
    ends = next((ends for name, ends in _SECTIONS.items() if name in section.names), None)
    return _between(ends, step) if ends else Setting(9.5)


def _runs(sections: Sequence[Element]) -> list[list[Element]]:
    """Divide sections at forced page breaks. Pages that a template sets itself are left out."""
    runs: list[list[Element]] = [[]]
    for section in sections:
        is_ours = not section.names.isdisjoint([*_SECTIONS, ".own-page"])
        if section.names & {".new-page", ".rooms"}:
            runs.append([])
        if is_ours or runs[-1]:
            runs[-1].append(section)
    return [run for run in runs if run]
