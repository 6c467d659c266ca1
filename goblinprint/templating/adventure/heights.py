"""Estimates how tall an adventure's HTML will be, with the real fonts but without laying it out."""

from dataclasses import dataclass, field
from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from goblinprint.assets.context import RenderContext
from goblinprint.paper.sizes import MM
from goblinprint.templating.adventure.markup import Element
from goblinprint.templating.adventure.styles import Box, Stylesheet
from goblinprint.templating.maps.caves import HEIGHT, WIDTH
from goblinprint.templating.measure import LEADING, Measure, Style

_CELL = 2.8
"""The padding on both sides of a cell."""
_SHORT_CELL = 12


class Setting(NamedTuple):
    """How large some blocks are set."""

    size: float
    figure: float = 0
    """The height of each picture or dial."""
    locator: float = 0
    """The width of the small map beside a room's words."""

    @property
    def small(self) -> float:
        """The type for exits, enemies and the like, within a room."""
        return max(0.92 * self.size, min(self.size, 8.4))


class Text(NamedTuple):
    """What a block inherits from those around it."""

    width: float
    size: float
    leading: float = LEADING
    gap: float = 0.45
    style: Style = Style()
    within: frozenset[str] = frozenset()


class Heights:
    def __init__(self, context: RenderContext, sheet: Stylesheet) -> None:
        self.measure = Measure(context.game.content.theme, context.fonts, sheet.spans)
        self.sheet = sheet
        self._rules = [
            (frozenset(selector.split()[:-1]), selector.split()[-1], box)
            for selector, box in sheet.rules.items()
        ]
        self._boxes: dict[tuple[frozenset[str], frozenset[str]], Box] = {}

    def box(self, names: frozenset[str], within: frozenset[str]) -> Box:
        if (names, within) not in self._boxes:
            found = (box for outer, name, box in self._rules if name in names and outer <= within)
            self._boxes[names, within] = Box(**{k: v for box in found for k, v in box.items()})
        return self._boxes[names, within]

    def pieces(self, element: Element, setting: Setting, text: Text) -> list[float]:
        """Return the height of each stretch between two places where a page may end."""
        column = _Column(self, setting)
        column.add(element, text, splits=True)
        ends = [*column.breaks, column.depth + column.margin]
        return [end - start for start, end in zip([0, *ends], ends, strict=False)]


@dataclass
class _Column:
    """Stacks blocks from the top down."""

    heights: Heights
    setting: Setting
    depth: float = 0
    margin: float = 0
    """The margin that is owed before anything more is added."""
    locator_foot: float = 0
    breaks: list[float] = field(default_factory=list)

    def add(self, element: Element, outer: Text, splits: bool) -> None:
        box = self.heights.box(element.names, outer.within)
        text, splits = self._inside(element, box, outer), splits and not box.whole
        self.margin = max(self.margin, box.above)
        if box.clears:
            self._reach(self.locator_foot)
        if least := box.least if box.figure is None else self.setting.figure:
            self._advance(0)
        top = self.depth
        if element.tag == "tr":
            self._advance(self._row(element, text))
        elif element.tag == "header":
            self._add_heading(element, text)
        elif ".stat-row" in element.names:
            self._advance(self._stats(element, text))
        elif ".bar" not in element.names:
            self._add_children(element, text, splits)
        self._reach(top + least)
        self.depth += box.padding
        self.margin = max(self.margin, box.below)
        if element.tag == "header" and self.setting.locator:
            self.locator_foot = self.depth + self.margin + self.setting.locator * HEIGHT / WIDTH + 1

    def _inside(self, element: Element, box: Box, outer: Text) -> Text:
        beside = 0 if box.figure is None else self.setting.figure + box.figure
        return Text(
            outer.width - box.inset - beside,
            self.setting.small if box.small else box.size or outer.size * box.scale,
            box.leading or outer.leading,
            outer.gap if box.gap is None else box.gap,
            box.style or outer.style,
            outer.within | element.names,
        )

    def _add_children(self, element: Element, text: Text, splits: bool) -> None:
        before = ""
        for child in element.children:
            if isinstance(child, str):
                self._add_words(child, text)
                continue
            # A page does not end under a heading.
            if splits and before and before[0] != "h" and self.depth:
                self.breaks.append(self.depth)
            if child.tag == "p" and before in ("p", "ul", "ol"):
                self.margin = max(self.margin, text.gap * text.size / MM)
            self.add(child, text, splits)
            before = "heading" if ".bar" in child.names else child.tag

    def _add_heading(self, header: Element, text: Text) -> None:
        """Add a room's name. Its number, and whatever is in its corner, float beside it."""
        *floats, name = header.children or [""]
        taken = sum(self._width(one, text) + 5 for one in floats)
        if isinstance(name, Element):
            self.add(name, text._replace(width=text.width - min(taken, text.width / 2)), False)

    def _width(self, content: Element | str, text: Text) -> float:
        return self.heights.measure.width(Markup(_words(content)), text.size)

    def _add_words(self, html: str, text: Text) -> None:
        self._advance(0)
        line = text.size * text.leading / MM
        if ".contents" in text.within:
            self.depth += line * html.count("</a>")
            return
        lines = self._lines(html, text.width, text)
        if (beside := ceil((self.locator_foot - self.depth) / line)) > 0:
            narrow = text.width - self.setting.locator - 2.5
            lines = self._lines(html, narrow, text)
            # Below the small map, the words run the full width.
            lines = min(lines, beside + ceil((lines - beside) * narrow / text.width))
        taller = self.heights.sheet.taller
        self.depth += lines * line + sum(taller[name] for name in taller if f'"{name}"' in html)

    def _lines(self, html: str, width: float, text: Text) -> int:
        html = html.replace("</a>", "</a>" + self.heights.sheet.after_links)
        words = Markup(html.replace('<span class="tick"></span>', "○"))
        return self.heights.measure.lines(words, width, text.size, **text.style._asdict())

    def _row(self, row: Element, text: Text) -> float:
        """Return the height of a table's row. Short cells take what they need of its width."""
        cells = [_words(cell) for cell in row.blocks]
        widths = [self._width(cell, text) for cell in cells]
        long = [cell for cell, wide in zip(cells, widths, strict=True) if wide > _SHORT_CELL]
        taken = sum(max(wide, 6.5) for wide in widths if wide <= _SHORT_CELL) + _CELL * len(cells)
        lines = (self._lines(cell, (text.width - taken) / len(long), text) for cell in long)
        return max([1, *lines]) * text.size * text.leading / MM

    def _stats(self, row: Element, text: Text) -> float:
        """Return the height of a row of boxes, each with a label over a value."""
        em = text.size / MM
        width = sum(max(self._width(one, text), 2.1 * em) + 1.3 * em for one in row.blocks)
        return ceil(width / text.width) * (3.4 + 2 * em)

    def _advance(self, height: float) -> None:
        self.depth, self.margin = self.depth + self.margin + height, 0

    def _reach(self, depth: float) -> None:
        if depth > self.depth + self.margin:
            self.depth, self.margin = depth, 0


def _words(content: Element | str) -> str:
    return content if isinstance(content, str) else "<br>".join(map(_words, content.children))
