"""Sets rules, odds and tables in columns and pages, at the largest size that adds no page.

The lengths here follow generic/parts.css and generic/columns.css.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from markupsafe import Markup

from goblinprint.engine.odds import Odds
from goblinprint.engine.tables import Table
from goblinprint.formula.values import Record, get, show
from goblinprint.markdown.inline import block_html
from goblinprint.paper.sizes import MM
from goblinprint.templating.arrange.odds import chances
from goblinprint.templating.arrange.packing import (
    Block,
    Column,
    even_batches,
    fill_columns,
    height_of,
)
from goblinprint.templating.fields import details
from goblinprint.templating.measure import Measure

GAP = 6
_LEADING = 1.22
_CELL = 2.8
"""The padding on both sides of a cell."""
_TICK = 4.6
_HUGE = 150
"""A table of more rows comes last."""
_BLOCK_TAG = re.compile(r"<(/?)(?:p|ul|ol|table|blockquote|pre|div|h\d)\b[^>]*>")

Band = list[Column]
RowWords = Callable[[Table, Record, list[Any], bool], Markup]


class Pages(NamedTuple):
    size: float
    width: float
    """Of one column."""
    pages: list[list[Band]]


class Frame(NamedTuple):
    """The part of a page inside its margins, and the first page's header."""

    margin: float
    width: float
    height: float
    title_size: float
    one_line: bool
    """The subtitle stands beside the title."""
    header: float


def frame_of(
    measure: Measure, page: Mapping[str, Any], title: Any, subtitle: Any, size: float, screen: bool
) -> Frame:
    """Measure the header, for text of up to `size` points. A screen's is as low as it can be."""
    margin, largest = (11, 28) if page["width"] > 120 else (6, 17)
    width, size = page["width"] - 2 * margin, max(size, 11)
    title_size = 18 if screen else measure.fit_size(title, width, largest, least=17, font="heading")
    beside = measure.width(title, title_size, font="heading") + 4
    one_line = screen and beside + measure.width(subtitle, size, italic=True) < width
    header = 2 + measure.height(title, width, title_size, 1.1, font="heading")
    header += 0 if one_line else measure.height(subtitle, width, size, italic=True)
    return Frame(margin, width, page["height"] - 26, title_size, one_line, header)


def heading_height(
    measure: Measure, title: Any, width: float, size: float = 13.5, aside: float = 0
) -> float:
    """Return the height of a heading's bar, with its margins. `aside` is the width beside it."""
    room = width - measure.bar_padding - aside
    return 6 + 5.2 * max(1, measure.lines(title, room, size, font="heading"))


def paragraphs_of(words: Any) -> Iterator[Markup]:
    """Yield the HTML of each paragraph, list or table of some Markdown."""
    html, depth, start = str(block_html(show(words))), 0, 0
    for tag in _BLOCK_TAG.finditer(html):
        depth += -1 if tag[1] else 1
        if not depth:
            yield Markup(html[start : tag.end()])
            start = tag.end()
    if html[start:].strip():
        yield Markup(html[start:])


def paragraph_height(measure: Measure, html: Markup, width: float, size: float) -> float:
    """Return the height of one of `paragraphs_of`, with the space above it."""
    em = size / MM
    indent = 1.2 * em * min(2, html.count("<ul") + html.count("<ol"))
    if rows := html.count("<tr"):
        cells = len(re.findall("<t[dh][ >]", html))
        cut = [Markup(row) for row in html.split("</tr>")]
        room = width * rows / cells - _CELL
        tallest = (max(measure.lines(c, room, size) for c in row.split("</td>")) for row in cut)
        return sum(tallest) * _LEADING * em + 1.2 * rows
    return measure.height(html, width - indent, size, _LEADING) + 0.45 * em


@dataclass
class Sections:
    """Measures rules, odds and tables for a column of `width` mm, at `size` points."""

    measure: Measure
    label: Callable[..., str]
    row_words: RowWords
    """The template's macro for the words of a table's row."""
    width: float
    size: float

    def _head(self, title: str, source: str, aside: str = "", *notes: Any) -> float:
        beside = self.measure.width(aside, self.size, bold=True) + 2 if aside else 0
        title = f"{title} †" if source == "original" else title
        bar = heading_height(self.measure, title, self.width, max(13.5, self.size + 2.5), beside)
        return bar + sum(self._text(note, self.width, italic=True) + 0.6 for note in notes if note)

    def _text(self, words: Any, width: float, **style: Any) -> float:
        return self.measure.height(words, width - _CELL, self.size, _LEADING, **style)

    def rule(self, rule: Record, brief: bool) -> Block:
        parts = [
            (html, paragraph_height(self.measure, html, self.width - _CELL, self.size))
            for html in paragraphs_of(rule["brief" if brief else "text"])
        ]
        head = self._head(rule["title"], rule["source"]) - 0.45 * self.size / MM
        return Block({"rule": rule}, head, parts, keep=0.35)

    def odds(self, test: Odds) -> Block:
        found = chances(test, self.measure, self.label, self.width, self.size)
        head = self._head(test.title, test.source, found.dice, test.note, found.only)
        parts = [(strip, strip.height) for strip in found.strips]
        return Block({"test": test, "chances": found}, head, parts, keep=0.6)

    def table(self, table: Table) -> list[Block]:
        """Return a table. A grid that is too wide comes in parts, each with some of its columns."""
        found = details(table.rows)
        for most in () if any(map(show, table.rows)) else range(len(found), 1, -1):
            parts = [self._table(table, some) for some in even_batches(found, most)]
            if sum(len(part.content["columns"]) for part in parts) == len(found):
                return parts
        return [self._table(table, found)]

    def _table(self, table: Table, found: Sequence[dict[str, Any]]) -> Block:
        """Short attributes become columns, and rows of a word or two stand side by side."""
        measure, size, rows, em = self.measure, self.size, table.rows, self.size / MM
        columns, room = [], self.width
        once = any(row["once"] for row in rows)
        roll = measure.width([row["roll"] + "*" * once for row in rows], size, bold=True)
        roll = max(roll + 1.6, 1.8 * em) + 0.3 * em
        if table.by and found:
            roll = max(roll, measure.width(table.by, size, font="label", bold=True))
        widths = [
            max(
                measure.width([get(row, one["name"]) for row in rows], size) + _CELL,
                measure.width(self.label(one["label"]), size, font="label", bold=True) + 1,
            )
            for one in found
        ]
        # A grid, which is looked up by two values, has only cells. They share the whole width.
        spare = room - roll - _CELL - 1 - sum(widths)
        is_grid = not any(map(show, rows)) and spare >= len(found) / 2
        for one, wide in zip(found, widths, strict=True):
            usual = one["count"] >= len(rows) / 2 and not one["deep"]
            if is_grid:
                columns.append(one | {"width": wide + spare / len(found)})
            elif usual and wide <= 5.6 * em and room - wide >= self.width / 2:
                columns.append(one | {"width": wide + 0.5})
                room -= wide + 0.5
        gloss = [one for one in found if one["name"] not in {c["name"] for c in columns}]
        cells = [(row, self.row_words(table, row, gloss, bool(found))) for row in rows]
        widest = measure.width([words for _, words in cells], size) + _TICK * once + _CELL + roll
        across = 1 if found else max(1, min(int(room // widest), 4, len(rows) // 4))
        parts = []
        for start in range(0, len(cells), across):
            row, words = cells[start]
            tall = self._text(words or "0", room - roll - _TICK * row["once"])
            parts.append((cells[start : start + across], max(tall, 4.2 * once) + 1.2))
        stars = f"{self.label('* once only')}, {self.label('then counts as {row}', row=88)}"
        head = self._head(table.title, table.source, str(table.dice), table.note, stars * once)
        head += 1.3 * em if columns or table.by else 0
        content = {"table": table, "columns": columns, "roll": roll, "across": across, "once": once}
        return Block(content, head, parts, keep=0.85 if len(rows) <= 12 else 0.5, fewest=2)


def _paged(
    blocks: Sequence[Block], count: int, tall: float, top: float, screen: bool
) -> list[list[Band]]:
    """Return pages of bands of columns. `top` is taken by the first page's header."""

    def is_huge(block: Block) -> bool:
        return "table" in block.content and len(block.content["table"].rows) > _HUGE

    def fills_a_panel(block: Block) -> bool:
        long = "table" in block.content and block.height > tall * 0.85 and screen and count > 1
        return long and not fill_columns([replace(block, keep=0)], count, tall, tall)[1]

    last = [block for block in blocks if is_huge(block) or fills_a_panel(block)]
    pages: list[list[Band]] = [[]]
    room = whole = tall - top
    for run in [[b for b in blocks if not any(b is one for one in last)], *([b] for b in last)]:
        unbroken = len(run) == 1 and fills_a_panel(run[0])
        run = [replace(run[0], keep=0)] if unbroken else run
        while run:
            band, rest = fill_columns(run, count, room, whole)
            if any(band) and not (unbroken and rest and room < tall):
                pages[-1].append(band)
                room, run = room - max(map(height_of, band)), rest
            if run:
                pages.append([])
                room = whole = tall
    return pages


def set_in_columns(
    sections: Callable[[float, float], Sections],
    shown: tuple[Sequence[Record], Sequence[Odds], Sequence[Table]],
    frame: Frame,
    sizes: Sequence[float],
    screen: bool,
) -> Pages:
    """Set the sections in columns.

    The last of `sizes` settles how many pages there are, and then the type grows to fill them.
    """
    rules, tests, tables = shown
    count = max(1, int(frame.width // 84))
    width = (frame.width - GAP * (count - 1)) / count

    def at(size: float) -> Pages:
        one = sections(width, size)
        blocks = [*(one.rule(r, screen) for r in rules), *map(one.odds, tests)]
        blocks += [part for table in tables for part in one.table(table)]
        # The 2% is for whatever is printed a little taller than it was measured.
        return Pages(size, width, _paged(blocks, count, frame.height * 0.98, frame.header, screen))

    smallest = at(sizes[-1])
    larger = map(at, sizes[:-1] if sum(len(table.rows) for table in tables) <= 2 * _HUGE else ())
    return next((one for one in larger if len(one.pages) <= len(smallest.pages)), smallest)
