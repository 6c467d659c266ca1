"""A book's blocks in order, with the columns, sections and breaks that hold them."""

import re
from collections.abc import Sequence
from itertools import cycle, pairwise
from typing import NamedTuple

from markupsafe import Markup

from goblinprint.assets.places import CHAPTER
from goblinprint.templating.chapters.art import PLACED_ART, spot
from goblinprint.templating.chapters.memo import Logging, logged

SECTIONS = {"one-page": 1, "spread": 2, "left": 0, "right": 0}
"""What a heading can ask for its section, with the most pages that it may then take."""
_KEEPS_WITH_NEXT = re.compile(r'\s*<(?:h[3-6]|div[^>]* class="bar"|p[^>]* class="intro")')
_BRIEF = 280
"""A passage of no more letters than this is not set in columns after a page-wide block."""
_NEEDS_A_COLUMN = re.compile(r'<(?:table|img|svg)|class="(?:new-column|block)')


class Columns(NamedTuple):
    share: float = 0.5
    """The first one's share of the width."""
    asked: bool = False
    """Whether the chapter asks for them here, and not the book for all of its text."""
    narrow: bool = False
    """Whether one of them is too narrow to justify."""


class Pages(Logging):
    def __init__(self, spots: Sequence[Markup], colours: int = 0) -> None:
        """Each chapter takes the next of so many colours, and may be closed by one of the spots."""
        super().__init__()
        self._colours = cycle(range(1, colours + 1))
        self.next_break = ""
        """`page` or `column`, if the next block is to start one."""
        self._html: list[str] = []
        self._run: list[str] = []
        """The blocks of an unfinished passage in two columns."""
        self._run_turns = False
        """Whether that passage starts a new page."""
        self._run_columns = Columns()
        self._spare = spot(Markup().join(spots), "spare") if spots else ""
        self._spots: list[str] = []
        self._sections: list[int] = []
        """The heading level of each `<div>` that is still open."""
        self._opener = ""
        """A picture that waits to stand over the next chapter's title."""
        self._title_at = -1
        self._chapters = [0]
        """Where each starts, with the sections that its title opens."""

    @property
    def in_columns(self) -> bool:
        return bool(self._run)

    @property
    def state(self) -> object:
        """All that the next chapter's HTML can depend on, for `replay` to compare."""
        run = self._run and (*self._run, self._run_turns, self._run_columns)
        under_title = self._title_at == len(self._html) - 1
        return run or (), self.next_break, self._opener, under_title, tuple(self._sections)

    @logged
    def ask_for_break(self, kind: str) -> None:
        self.next_break = "page" if self.next_break == "page" else kind

    @logged
    def start_section(self, level: int, asked: Sequence[str]) -> None:
        """End the sections that a heading ends, and start its own if it asks for anything."""
        self._end_sections(level)
        if level == 1 and (colour := next(self._colours, 0)):
            self._end_columns()
            self._html.append(f'<div class="colour-{colour}">')
            self._sections.append(level)
        if asked:
            self._end_columns()
            most = min(filter(None, map(SECTIONS.get, asked)), default=0)
            limit = f' data-most-pages="{most}"' if most else ""
            css = " ".join(f"keep-{name}" for name in asked)
            self._html.append(f'<div class="section {css}"{limit}>')
            self._sections.append(level)

    @logged
    def add_title(self, html: str) -> None:
        opener, self._opener = self._opener, ""
        self._add(_opening(opener, html) if opener else html, None)
        self._title_at = len(self._html) - 1
        self._chapters.append(self._title_at - len(self._sections))

    @logged
    def add(self, html: str, columns: Columns | None) -> None:
        """Add a block. A placed picture in it is taken out of the columns."""
        pieces = PLACED_ART.split(html)
        for at in range(0, len(pieces), 3):
            if pieces[at].strip():
                self._add_opener()
                heading = "" if columns else self._last_heading()
                self._add(heading + pieces[at], columns)
            if pieces[at + 1 :]:
                self._add_art(*pieces[at + 1 : at + 3])

    def finished(self) -> str:
        self._add_opener()
        self._end_sections(1)
        self._end_columns()
        spans = pairwise([*self._chapters, len(self._html)])
        chapters = ("".join(self._html[start:end]) for start, end in spans)
        return "".join(map(CHAPTER.format, filter(None, chapters)))

    def _end_sections(self, level: int) -> None:
        if level == 1 and self._html + self._run:
            self._spots.append(self._spare)
        while self._sections and self._sections[-1] >= level:
            self._end_columns()
            self._html.append("</div>")
            self._sections.pop()

    def _last_heading(self) -> str:
        """Take a heading from the end of the columns, to stay with the wide block that it names."""
        taken = ""
        while self._run and not self.next_break and _KEEPS_WITH_NEXT.match(self._run[-1]):
            taken = self._run.pop() + taken
            self.next_break = "page" if self._run_turns and not self._run else ""
        return taken

    def _add_art(self, html: str, kind: str) -> None:
        self._add_opener()
        under_title = not self._run and self._html and self._title_at == len(self._html) - 1
        if kind == "spot":
            self._spots.append(html)
        elif under_title and kind in ("opener", "top"):
            self._html[-1] = _opening(html, self._html[-1])
        elif under_title and kind in ("page", "spread"):
            # The title would be left alone on a page, so the picture goes before it.
            self._html.insert(-1, html)
            self._title_at += 1
        elif kind in ("opener", "top"):
            self._opener = html
        else:
            self._add(html, None)

    def _add_opener(self) -> None:
        """Add a picture that waited for a chapter's title in vain."""
        opener, self._opener = self._opener, ""
        if opener:
            self._add(opener, None)

    def _add(self, html: str, columns: Columns | None) -> None:
        turn = self.next_break == "page"
        if turn or not columns or columns.share != self._run_columns.share:
            self._end_columns()
        if not columns:
            self._html.append(f'<div class="new-page">{html}</div>' if turn else html)
        elif not self._run:
            self._run, self._run_turns, self._run_columns = [html], turn, columns
        else:
            self._run.append(f'<div class="new-column">{html}</div>' if self.next_break else html)
        self.next_break = ""

    def _end_columns(self) -> None:
        if self._run:
            inside, (share, asked, narrow) = "".join(self._run), self._run_columns
            follows_wide = self._title_at < len(self._html) - 1
            if follows_wide and not asked and not self._run_turns and _is_brief(inside):
                self._html.append(inside)
            else:
                css = "columns" + " narrow" * narrow + " new-page" * self._run_turns
                value = f'="{share:.4f}"' if share != 0.5 else ""
                self._html.append(f'<div class="{css}" data-two-columns{value}>{inside}</div>')
        self._html += filter(None, self._spots)
        self._run, self._spots = [], []


def _is_brief(html: str) -> bool:
    return not _NEEDS_A_COLUMN.search(html) and len(Markup(html).striptags()) <= _BRIEF


def _opening(picture: str, title: str) -> str:
    return f'<div class="opening">{picture}{title}</div>'
