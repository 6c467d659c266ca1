"""Blocks gathered into boxes, columns and pages."""

import re
from dataclasses import dataclass, field

from markdown_it.tree import SyntaxTreeNode as Node
from markupsafe import Markup

from goblinprint.diagnostics import Span, error, nearest, suggest
from goblinprint.markdown.attributes import read_attributes
from goblinprint.templating.chapters.blocks import Blocks
from goblinprint.templating.chapters.boxes import BOXES, PADDING, draw_box, kind_of
from goblinprint.templating.chapters.chapter import Book, Chapter
from goblinprint.templating.chapters.inlines import Inlines

_PASSAGES = {"columns": 2, "wide": 1}
_GROUP = "group"
"""A fenced passage that changes nothing, as pandoc writes for a style of Word's."""
_HEADING = re.compile(r'\s*<(?:h[3-6]|div[^>]* class="bar")')
_WORDS_START = re.compile(r"<(?:p|h\d|td|th|pre|dt|figure|a)\b[^>]*>")
_OPENING = re.compile(r"(?:\{(.*)\}|([^\s\[]+))\s*(?:\[(.*)\]|(.*?))[\s:]*")


@dataclass
class _Open:
    kind: str
    at: Span
    title: Markup
    parts: list[Markup] = field(default_factory=list)
    spans: bool = False


class Flow:
    def __init__(self, book: Book, width: float, columns: int) -> None:
        self._book, self._width, self._usual = book, width, columns
        self._html: list[str] = []
        self._open: list[_Open] = []
        self._run: list[str] = []
        self._run_turns = False
        self._break = ""
        self._start = Markup()
        """Anchors that wait for a block to stand in."""

    @property
    def _columns(self) -> int:
        asked = [_PASSAGES[box.kind] for box in self._open if box.kind in _PASSAGES]
        return asked[-1] if asked else self._usual

    @property
    def _boxes(self) -> list[_Open]:
        return [box for box in self._open if box.kind in BOXES]

    def add(self, inlines: Inlines) -> None:
        chapter, blocks = inlines.chapter, Blocks(inlines)
        nodes = chapter.tree.children
        if nodes and nodes[0].type != "heading":
            self._start = chapter.anchor("", chapter.place(nodes[0]))
        for node in nodes:
            with self._book.report.catching(at := chapter.place(node)):
                if node.type == "box":
                    self._box(node, at, inlines)
                elif node.type == "break":
                    self._ask_for_break(node.content)
                elif node.type != "footnote_reference":
                    self._block(node, blocks)
        self._refuse_unclosed(list(self._open))
        if self._start:
            self._put(Markup("<p></p>"))

    def _block(self, node: Node, blocks: Blocks) -> None:
        is_title = node.type == "heading" and node.tag == "h1"
        if is_title:
            self._refuse_unclosed([box for box in self._boxes if box.kind != "center"])
        gap = self._book.context.game.content.theme.column_gap
        column = (self._width + gap) / self._columns - gap
        room = max(column - PADDING * len(self._boxes), 1)
        html, spans = blocks.html(node, room, self._width - column)
        if html:
            self._put(html, is_title or spans, follows=node.meta.get("class", "") == "caption ")

    def finished(self) -> str:
        self._end_columns()
        return "".join(self._html)

    def _end_columns(self) -> None:
        if not self._run:
            return
        html, self._run = "".join(self._run), []
        css = "columns" + " new-page" * self._run_turns
        self._html.append(f'<div class="{css}" data-two-columns>{html}</div>')

    def _refuse_unclosed(self, boxes: list[_Open]) -> None:
        for box in boxes:
            hint = "end it with a line that holds only :::"
            self._book.report.add(f'this "::: {box.kind}" is never closed', box.at, hint)
            self._open.remove(box)

    def _box(self, node: Node, at: Span, inlines: Inlines) -> None:
        if not (found := _OPENING.fullmatch(node.content)):
            return self._close(inlines.chapter)
        given = read_attributes(found[1] or "")
        names = [found[2].lower()] if found[2] else given["class"].split()
        known = (name if name in _PASSAGES else kind_of(name) for name in names)
        kind, inside = next(filter(None, known), _GROUP), bool(self._boxes)
        title = found[3] or found[4] or given.get("title", "")
        if kind == _GROUP and title:
            kind = "sidebar"
        words = inlines.html(inlines.chapter.parse_words(title, node))
        self._open.append(
            _Open(_GROUP if inside and found[1] and not kind_of(kind) else kind, at, words)
        )
        if given.get("id"):
            self._start += inlines.chapter.anchor(given["id"], at)
        if found[2] and names[0] not in _PASSAGES and not kind_of(names[0]):
            message, kinds = f'there is no box "{names[0]}"', [*BOXES, *_PASSAGES]
            if nearest(names[0], kinds, 0.75):
                raise error(message, hint=suggest(names[0], kinds))
            self._open[-1].kind = "sidebar"
            self._book.warn(f"{message}, so this is a sidebar", at, suggest(names[0], kinds))
        if self._open[-1].kind in _PASSAGES and inside:
            hint = "close the box with ::: first"
            raise error(f'"::: {kind}" cannot stand inside a box', hint=hint)
        if kind in _PASSAGES and title:
            hint = '"::: columns" makes two columns, and "::: wide" one'
            raise error(f'"::: {kind}" takes nothing after it', hint=hint)
        return None

    def _close(self, chapter: Chapter) -> None:
        if not self._open:
            hint = "a box starts with ::: aloud or ::: sidebar"
            raise error("this ::: closes nothing", hint=hint)
        box = self._open.pop()
        if box.kind in BOXES:
            html = draw_box(self._book, box.kind, box.title, Markup().join(box.parts))
            self._put(chapter.marked(html, box.at), box.spans)

    def _ask_for_break(self, typed: str) -> None:
        kind = "page" if typed.startswith("page") else "column"
        # Homebrewery's pages all have two columns, and ours may not.
        if ".optional" in typed and (self._boxes or self._columns == 1 or self._break):
            return
        if self._boxes:
            raise error(f"\\{kind} cannot stand inside a box", hint="close the box with ::: first")
        if kind == "column" and self._columns == 1:
            hint = "put the passage between ::: columns and :::, or write \\page"
            raise error("there is only one column here", hint=hint)
        if self._break == kind:
            self._put(Markup("<p>&nbsp;</p>"))
        self._break = "page" if self._break == "page" else kind

    def _put(self, html: Markup, wide: bool = False, follows: bool = False) -> None:
        """Add a block. One that `follows` the last, as a caption does, is as wide as it was."""
        html, self._start = _with_anchors(html, self._start), Markup()
        if self._boxes:
            self._boxes[-1].parts.append(html)
            self._boxes[-1].spans |= wide
            return
        wide |= follows and not self._run
        if wide and self._run and not self._break and _HEADING.match(self._run[-1]):
            # A heading stays with the table that it names.
            html = Markup(self._run.pop()) + html
            self._break = "page" if self._run_turns and not self._run else ""
        columns, turn = self._columns == 2 and not wide, self._break == "page"
        if turn or not columns:
            self._end_columns()
        if not columns:
            self._html.append(f'<div class="new-page">{html}</div>' if turn else html)
        elif not self._run:
            self._run, self._run_turns = [html], turn
        else:
            self._run.append(f'<div class="new-column">{html}</div>' if self._break else html)
        self._break = ""


def _with_anchors(html: Markup, anchors: Markup) -> Markup:
    """Put anchors where a block's words start, so that they are on its page and take no room."""
    start = found.end() if anchors and (found := _WORDS_START.search(html)) else 0
    return html[:start] + anchors + html[start:]
