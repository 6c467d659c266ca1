"""Blocks gathered into boxes, columns and pages."""

from dataclasses import dataclass, field

from markdown_it.tree import SyntaxTreeNode as Node
from markupsafe import Markup

from goblinprint.diagnostics import Span, error, suggest
from goblinprint.markdown.parser import parser
from goblinprint.templating.chapters.blocks import LONGEST_UNBROKEN, Blocks
from goblinprint.templating.chapters.inlines import BookContext, Inlines

GAP = 5
"""Between columns, in mm."""
_PADDING = 7
_PASSAGES = {"columns": 2, "wide": 1}
_BOXES = ("aloud", "sidebar")


@dataclass
class _Open:
    kind: str
    at: Span
    title: Markup
    parts: list[Markup] = field(default_factory=list)


class Flow:
    def __init__(self, book: BookContext, width: float, columns: int) -> None:
        self._book, self._width, self._usual = book, width, columns
        self._html: list[str] = []
        self._open: list[_Open] = []
        self._run: list[str] = []
        self._run_turns = False
        self._break = ""

    @property
    def _columns(self) -> int:
        asked = [_PASSAGES[box.kind] for box in self._open if box.kind in _PASSAGES]
        return asked[-1] if asked else self._usual

    @property
    def _boxes(self) -> list[_Open]:
        return [box for box in self._open if box.kind not in _PASSAGES]

    def add(self, tree: Node, inlines: Inlines) -> None:
        blocks, report = Blocks(inlines), self._book.report
        for node in tree.children:
            with report.catching(at := inlines.place(node)):
                if node.type == "box":
                    self._box(node, at, inlines)
                elif node.type == "break":
                    self._ask_for_break(node.content)
                elif node.type != "footnote_reference":
                    chapter = node.type == "heading" and node.tag == "h1"
                    if chapter and self._boxes:
                        self._refuse_unclosed(self._boxes)
                    room = (self._width + GAP) / self._columns - GAP - _PADDING * len(self._boxes)
                    self._put(blocks.html(node, room), wide=chapter)
        self._refuse_unclosed(list(self._open))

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
        if not node.content:
            return self._close()
        kind, _, title = node.content.partition(" ")
        kind, inside = kind.lower(), bool(self._boxes)
        tokens = parser(self._book.language).parseInline(title.strip(), {})
        tokens[0].map = list(node.map or ())
        self._open.append(_Open(kind, at, inlines.html(Node(tokens))))
        if kind not in (*_BOXES, *_PASSAGES):
            raise error(f'there is no box "{kind}"', hint=suggest(kind, [*_BOXES, *_PASSAGES]))
        if kind in _PASSAGES and inside:
            raise error(
                f'"::: {kind}" cannot stand inside a box', hint="close the box with ::: first"
            )
        if kind in _PASSAGES and title:
            hint = '"::: columns" makes two columns, and "::: wide" one'
            raise error(f'"::: {kind}" takes nothing after it', hint=hint)
        return None

    def _close(self) -> None:
        if not self._open:
            raise error(
                "this ::: closes nothing", hint="a box starts with ::: aloud or ::: sidebar"
            )
        box = self._open.pop()
        if box.kind not in _PASSAGES:
            inside = Markup().join(box.parts)
            short = len(inside.striptags()) < LONGEST_UNBROKEN
            self._put(self._book.embeds.draw("box", box.kind, box.title, inside, short))

    def _ask_for_break(self, kind: str) -> None:
        if self._boxes:
            raise error(f"\\{kind} cannot stand inside a box", hint="close the box with ::: first")
        if kind == "column" and self._columns == 1:
            hint = "put the passage between ::: columns and :::, or write \\page"
            raise error("there is only one column here", hint=hint)
        if self._break == kind:
            self._put(Markup("<p>&nbsp;</p>"))
        self._break = "page" if self._break == "page" else kind

    def _put(self, html: Markup, wide: bool = False) -> None:
        if self._boxes:
            self._boxes[-1].parts.append(html)
            return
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
