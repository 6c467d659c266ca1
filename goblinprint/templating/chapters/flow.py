"""A chapter's blocks, gathered into boxes and handed to the book's pages."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from markdown_it.tree import SyntaxTreeNode as Node
from markupsafe import Markup

from goblinprint.diagnostics import Span, error, nearest, suggest
from goblinprint.markdown.attributes import read_attributes
from goblinprint.model.theme import first_share
from goblinprint.templating.chapters.art import PLACED_ART
from goblinprint.templating.chapters.blocks import Blocks
from goblinprint.templating.chapters.boxes import BOXES, PADDING, draw_box, kind_of
from goblinprint.templating.chapters.chapter import Book, Chapter
from goblinprint.templating.chapters.inlines import Inlines
from goblinprint.templating.chapters.pages import SECTIONS, Columns, Pages
from goblinprint.templating.chapters.table_packing import Room, pack_tables
from goblinprint.templating.chapters.table_runs import Titled, group_tables
from goblinprint.templating.chapters.table_sizes import MeasuredTable

_PASSAGES = {"columns": 2, "wide": 1}
"""What `:::` can open besides a box, each with its number of columns."""
_LEAST_JUSTIFIED = 48
"""The narrowest column, in mm, whose words can be spread without leaving holes."""
_GROUP = "group"
"""A fenced passage that changes nothing, as pandoc writes for a style of Word's."""
_WORDS_START = re.compile(r"<(?:p|h\d|td|th|pre|dt|figure|a)\b[^>]*>")
_OPENING = re.compile(r"(?:\{(.*)\}|([^\s\[]+))\s*(?:\[(.*)\]|(.*?))[\s:]*")


@dataclass
class _Open:
    """A box or a passage whose closing `:::` has not been reached."""

    kind: str
    at: Span
    title: Markup
    parts: list[Markup] = field(default_factory=list)
    spans: bool = False
    share: float = 0
    """The first column's share of the width, if the passage gives one."""
    column: int | None = None
    """Which column is being filled. It is known only if the passage has a `\\column`."""


class Flow:
    def __init__(self, book: Book, pages: Pages, width: float, height: float, columns: int) -> None:
        self._book, self._pages, self._usual = book, pages, columns
        self._width, self._height = width, height
        self._open: list[_Open] = []
        self._start = Markup()
        """Anchors that wait for a block to stand in."""

    @property
    def _columns(self) -> int:
        asked = [_PASSAGES[box.kind] for box in self._open if box.kind in _PASSAGES]
        return asked[-1] if asked else self._usual

    @property
    def _passage(self) -> _Open | None:
        return next((box for box in reversed(self._open) if box.kind in _PASSAGES), None)

    @property
    def _share(self) -> float:
        usual = self._book.context.game.content.theme.column_widths
        return (self._passage.share if self._passage else 0) or usual

    @property
    def _boxes(self) -> list[_Open]:
        return [box for box in self._open if box.kind in BOXES]

    def add(self, inlines: Inlines) -> None:
        chapter, blocks = inlines.chapter, Blocks(inlines)
        nodes = chapter.parsed.tree.children
        if nodes and nodes[0].type != "heading":
            self._start = chapter.anchor("", chapter.place(nodes[0]))
        for node in group_tables(nodes):
            if isinstance(node, list):
                self._tables(node, blocks)
                continue
            with self._book.report.catching(at := chapter.place(node)):
                if node.type == "box" and (opening := _OPENING.fullmatch(node.content)):
                    self._open_box(node, opening, at, inlines)
                elif node.type == "box":
                    self._close_box(chapter)
                elif node.type == "break":
                    self._ask_for_break(node.content)
                elif node.type != "footnote_reference":
                    self._block(node, blocks)
        self._refuse_unclosed(list(self._open))
        if self._start:
            self._put(Markup("<p></p>"))

    @property
    def _room(self) -> Room:
        gap = self._book.context.game.content.theme.column_gap
        shares = self._share, 1 - self._share
        known = self._passage.column if self._passage else None
        # A block that may fall in either column must fit the narrower.
        share = min(shares) if known is None else shares[known]
        column = (self._width - gap) * share if self._columns == 2 else self._width
        padding = PADDING * len(self._boxes)
        width, free = max(column - padding, 1), self._columns == 1 and not self._open
        return Room(width, self._height, width + self._width - column, free)

    def _drawn(self, node: Node, blocks: Blocks) -> tuple[Markup, bool]:
        room = self._room
        return blocks.html(node, room.width, room.widest - room.width)

    def _block(self, node: Node, blocks: Blocks) -> None:
        is_title = node.type == "heading" and node.tag == "h1"
        if is_title:
            self._refuse_unclosed([box for box in self._boxes if box.kind != "center"])
        self._start_section(node)
        html, spans = self._drawn(node, blocks)
        if html and is_title and not self._boxes:
            self._pages.add_title(self._anchored(html))
        elif html:
            # A caption is as wide as what it follows.
            follows = node.meta.get("class", "") == "caption " and not self._pages.in_columns
            self._put(html, is_title or spans or (follows and not self._boxes))

    def _start_section(self, node: Node) -> None:
        if node.type != "heading":
            return
        asked = [name for name in node.meta.get("class", "").split() if name in SECTIONS]
        if not self._boxes:
            self._pages.start_section(int(node.tag[1]), asked)
        elif asked:
            hint = "a box already keeps to one page, unless it is very long"
            self._book.warn(f".{asked[0]} has no effect inside a box", self._boxes[-1].at, hint)

    def _tables(self, run: Sequence[Titled], blocks: Blocks) -> None:
        self._start_section(run[0][0])
        narrow: list[MeasuredTable] = []
        for titled in run:
            *title, (html, spans) = (self._drawn(node, blocks) for node in titled)
            narrow.append(MeasuredTable(self._book, [part for part, _ in title], html))
            if spans:
                self._pack(narrow[:-1], self._room)
                self._pack(narrow[-1:], self._room._replace(width=self._room.widest), wide=True)
                narrow = []
        self._pack(narrow, self._room)

    def _pack(self, tables: Sequence[MeasuredTable], room: Room, wide: bool = False) -> None:
        for html, spans, flows in pack_tables(tables, room):
            if flows:
                html = Markup('<div class="columns" data-two-columns>{}</div>').format(html)
            self._put(html, wide or spans)

    def _refuse_unclosed(self, boxes: list[_Open]) -> None:
        for box in boxes:
            hint = "end it with a line that holds only :::"
            self._book.report.add(f'this "::: {box.kind}" is never closed', box.at, hint)
            self._open.remove(box)

    def _open_box(self, node: Node, opening: re.Match[str], at: Span, inlines: Inlines) -> None:
        """Open a box or a passage: `::: name Title`, `::: name[Title]` or `::: {.name}`."""
        attributes, name, bracketed_title, plain_title = opening.groups("")
        given, name, inside = read_attributes(attributes), name.lower(), bool(self._boxes)
        names = [name] if name else given["class"].split()
        known = next(filter(None, (one if one in _PASSAGES else kind_of(one) for one in names)), "")
        title = bracketed_title or plain_title or given.get("title", "")
        kind = known or ("sidebar" if name or title else _GROUP)
        box = _Open(kind, at, inlines.html(inlines.chapter.parse_words(title, node)))
        if inside and attributes and kind in _PASSAGES:
            # Another program's class for columns is passed over where we cannot honour it.
            box.kind = _GROUP
        # It is opened before any fault is raised, so that its closing line is not a second one.
        self._open.append(box)
        if given.get("id"):
            self._start += inlines.chapter.anchor(given["id"], at)
        if name and not known:
            message, kinds = f'there is no box "{name}"', [*BOXES, *_PASSAGES]
            if nearest(name, kinds, 0.75):
                raise error(message, hint=suggest(name, kinds))
            self._book.warn(f"{message}, so this is a sidebar", at, suggest(name, kinds))
        if box.kind in _PASSAGES and inside:
            hint = "close the box with ::: first"
            raise error(f'"::: {kind}" cannot stand inside a box', hint=hint)
        if kind == "columns":
            box.column = 0 if _has_column_break(node) else None
            with suppress(ValueError):
                box.share = first_share(title)
        if kind in _PASSAGES and title and not box.share:
            hint = (
                '"::: wide" makes one column, and "::: columns" two. "::: columns 2 1" makes '
                "the first twice as wide; three times is the most"
            )
            raise error(f'"::: {kind}" cannot take "{title}" after it', hint=hint)

    def _close_box(self, chapter: Chapter) -> None:
        if not self._open:
            hint = "a box starts with ::: aloud or ::: sidebar"
            raise error("this ::: closes nothing", hint=hint)
        box = self._open.pop()
        if box.kind in BOXES:
            inside = Markup().join(box.parts)
            html = draw_box(self._book, box.kind, box.title, inside, self._room.width)
            self._put(chapter.marked(html, box.at), box.spans)

    def _ask_for_break(self, typed: str) -> None:
        kind, pages = "page" if typed.startswith("page") else "column", self._pages
        # Homebrewery's pages all have two columns, and ours may not.
        if ".optional" in typed and (self._boxes or self._columns == 1 or pages.next_break):
            return
        if self._boxes:
            raise error(f"\\{kind} cannot stand inside a box", hint="close the box with ::: first")
        if kind == "column" and self._columns == 1:
            hint = "put the passage between ::: columns and :::, or write \\page"
            raise error("there is only one column here", hint=hint)
        if (passage := self._passage) and passage.column is not None:
            passage.column = 1 - passage.column if kind == "column" else 0
        if pages.next_break == kind:
            self._put(Markup("<p>&nbsp;</p>"))
        pages.ask_for_break(kind)

    def _anchored(self, html: Markup) -> Markup:
        html, self._start = _with_anchors(html, self._start), Markup()
        return html

    def _put(self, html: Markup, wide: bool = False) -> None:
        html = self._anchored(html)
        if not self._boxes:
            narrowest = self._width * min(self._share, 1 - self._share)
            columns = Columns(self._share, bool(self._passage), narrowest < _LEAST_JUSTIFIED)
            self._pages.add(str(html), columns if self._columns == 2 and not wide else None)
        elif found := PLACED_ART.search(html):
            hint = "close the box with ::: first"
            raise error(f'a "{found[2]}" picture cannot stand inside a box', hint=hint)
        else:
            self._boxes[-1].parts.append(html)
            self._boxes[-1].spans |= wide


def _has_column_break(opening: Node) -> bool:
    node, depth = opening, 1
    while depth and (after := node.next_sibling):
        node = after
        if node.type == "break" and node.content.startswith("column"):
            return True
        if node.type == "box":
            depth += 1 if _OPENING.fullmatch(node.content) else -1
    return False


def _with_anchors(html: Markup, anchors: Markup) -> Markup:
    """Put anchors where a block's words start, so that they are on its page and take no room."""
    start = found.end() if anchors and (found := _WORDS_START.search(html)) else 0
    return html[:start] + anchors + html[start:]
