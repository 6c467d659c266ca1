"""A table that has been drawn as HTML, measured, and cut into columns."""

import re
from functools import cached_property
from math import ceil

from markupsafe import Markup, escape

from goblinprint.paper.sizes import MM, SMALLEST
from goblinprint.templating.book_page import enlargement
from goblinprint.templating.chapters.chapter import Book

# These follow zine/tables.css.
_SCALE, _LEADING = 0.93, 1.15
_PADDING, _ROW_PADDING = 2.0, 0.7
_TITLE_SCALE, _TITLE_INSET, _TITLE_SPACE = 1.1, 3.6, 1.0
_TICK, _SLACK = 4.6, 0.4
_WRAPPED = 0.15
"""The share of rows that may take a second line for the sake of a narrower table."""
_TABLE = re.compile(
    r"(.*?)(<table\b[^>]*>)\s*(<thead\b.*</thead>)?\s*<tbody>(.*)</tbody>\s*</table>(.*)", re.DOTALL
)
ROW = re.compile(r"<tr\b.*?</tr>", re.DOTALL)
CELL = re.compile(r"<(t[dh])\b[^>]*>(.*?)</\1>", re.DOTALL)
_TITLE = re.compile(r'<(h\d|p(?= class="subtitle")|strong)\b[^>]*>(.*?)</\1>', re.DOTALL)
_ASIDE = re.compile(r'<span class="aside">(.*?)</span>', re.DOTALL)
_NEVER_PACKED = re.compile(r'<img|class="(?:footnote|shrunk)"')


class MeasuredTable:
    """A table's HTML, with its sizes in mm. `title` is the HTML of the blocks above it."""

    def __init__(self, book: Book, title: list[Markup], html: Markup, scale: float = 1) -> None:
        self.title, self.html, self._book, self._scale = title, html, book, scale
        self._measure, self._size = book.measure, max(book.size * _SCALE * scale, SMALLEST)
        self._title_size = book.size * _TITLE_SCALE
        found = _TABLE.fullmatch(html)
        self._before, self._tag, head, body, self._after = found.groups("") if found else [""] * 5
        self.rows: list[str] = ROW.findall(body)
        self.packs = bool(self.rows) and not _NEVER_PACKED.search("".join([*title, html]))
        self.is_rolled = "roll-table" in self._before or "rolled" in self._tag
        # A heading that is there only for a table's later pages is not needed on one.
        self._head = head if "<tr" in head and 'class="reminder"' not in head else ""
        self._cells = [[Markup(cell) for _, cell in CELL.findall(row)] for row in self.rows]
        self.columns = max(map(len, self._cells), default=0)
        self._heights: dict[float, list[float]] = {}

    def smaller(self, scale: float) -> "MeasuredTable":
        """Return the same table in smaller type, which only `in_columns` sets."""
        return MeasuredTable(self._book, self.title, self.html, scale)

    @cached_property
    def _widths(self) -> list[list[float]]:
        """The width of each cell, unwrapped, by column."""
        return [
            [
                self._measure.width(cell, self._size, bold=self.is_rolled and not index)
                + _TICK * cell.count('"tick')
                for cell in column
            ]
            for index, column in enumerate(zip(*self._cells, strict=False))
        ]

    def _label_width(self, column: int) -> float:
        labels = [Markup(cell) for _, cell in CELL.findall(self._head)]
        label, size = labels[column : column + 1], 8.5 * enlargement(self._book.size)
        return self._measure.longest_word(label, size, font="label", bold=True)

    @cached_property
    def _natural(self) -> list[float]:
        return [max(*column, self._label_width(n)) for n, column in enumerate(self._widths)]

    def _shares(self, width: float) -> dict[int, float]:
        """Return each column's width. Narrow columns keep theirs, and the rest share."""
        natural = self._natural
        room, shares = width - _PADDING * len(natural), dict[int, float]()
        for index in sorted(range(len(natural)), key=natural.__getitem__):
            shares[index] = min(natural[index] + 0.1, room / (len(natural) - len(shares)))
            room -= shares[index]
        return shares

    @cached_property
    def least_width(self) -> float:
        """The narrowest at which nearly every row still takes one line."""
        total = 0.0
        for index, widths in enumerate(self._widths):
            usual = sorted(widths)[ceil(len(widths) * (1 - _WRAPPED)) - 1]
            word = self._measure.longest_word([row[index] for row in self._cells], self._size)
            label = self._label_width(index)
            total += max(max(widths) if index == 0 and self.is_rolled else usual, word, label)
        return total + (_PADDING + 0.2) * len(self._widths)

    @cached_property
    def _name(self) -> tuple[Markup, float]:
        """The words of its title, and the width of the dice that stand beside them."""
        above = "".join([*self.title, self._before])
        found, aside = _TITLE.search(above), _ASIDE.search(above)
        size = 8 * enlargement(self._book.size)
        dice = self._measure.width(Markup(aside[1]), size, italic=True) + 1 if aside else 0
        # A subtitle holds its dice, which must not be counted among its words too.
        words = _ASIDE.sub("", found[2]).strip() or found[2] if found else ""
        return Markup(words), dice + _TITLE_INSET

    @property
    def least_title_width(self) -> float:
        words, beside = self._name
        return self._measure.longest_word(words, self._title_size, font="heading") + beside + 0.1

    def title_lines(self, width: float) -> int:
        words, beside = self._name
        lines, used = 0, width
        for word in words.striptags().split():
            needs = self._measure.width(escape(word), self._title_size, font="heading")
            if used + needs > width:
                # Only the first line has the dice beside it.
                lines, used = lines + 1, _TITLE_INSET if lines else beside
            used += needs + _TITLE_SPACE
        return lines

    def row_heights(self, width: float) -> list[float]:
        """Estimate each row's height."""
        if width not in self._heights:
            shares = self._shares(width)
            lines = (
                max(self._measure.lines(row[n], share, self._size) for n, share in shares.items())
                for row in self._cells
            )
            line = self._size * _LEADING / MM
            self._heights[width] = [max(count, 1) * line + _ROW_PADDING for count in lines]
        return self._heights[width]

    def extra_lines(self, width: float) -> int:
        """Count the lines that its rows take beyond one each."""
        line = self._size * _LEADING / MM
        return sum(round((height - _ROW_PADDING) / line) - 1 for height in self.row_heights(width))

    def height(self, width: float, rows: int) -> float:
        """Estimate its height in columns of that width, with that many rows in each."""
        heights = self.row_heights(width)
        tallest = max(sum(heights[at : at + rows]) for at in range(0, len(heights), rows))
        return tallest + 5 * bool(self._head)

    def in_columns(self, rows: int) -> Markup:
        """Return it as tables of that many rows, which stand side by side under one title."""
        parts = [
            f'<div class="part">{self._tag}{self._head}<tbody>'
            f"{''.join(self.rows[at : at + rows])}</tbody></table></div>"
            for at in range(0, len(self.rows), rows)
        ]
        size = f"; --part-size: {self._size:.2f}pt" if self._scale < 1 else ""
        inside = f'<div class="parts" style="--parts: {len(parts)}{size}">{"".join(parts)}</div>'
        return Markup(self._before + inside + self._after)

    def with_rows_held(self, first: int, last: int, width: float) -> Markup:
        """Return it with that many rows kept together at its start, and at its end."""
        held, count = iter(range(len(self.rows))), len(self.rows)

        def hold(row: re.Match[str]) -> str:
            at = next(held)
            keeps = at < first - 1 or count - last <= at < count - 1
            return row[0].replace(">", ' class="held">', 1) if keeps else row[0]

        head, start, body = str(self.html).partition("<tbody>")
        return Markup(self._with_short_columns(head, width) + start + ROW.sub(hold, body))

    def _with_short_columns(self, head: str, width: float) -> str:
        """Keep short columns from wrapping, as WeasyPrint would squeeze all columns alike."""
        is_free = "typed" in self._tag and self.packs and "width:" not in self.html
        if not is_free or not self.extra_lines(width):
            return head
        shares = self._shares(width)
        wanted = iter(
            f"width: {natural + _SLACK:.1f}mm; "
            if shares[n] > natural and (n or not self.is_rolled)
            else ""
            for n, natural in enumerate(self._natural)
        )
        return re.sub('<th style="', lambda found: found[0] + next(wanted, ""), head)
