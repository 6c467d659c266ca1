"""One chapter as a tree whose nodes know their lines, and what all of a book's chapters share."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from markdown_it.tree import SyntaxTreeNode as Node
from markupsafe import Markup

from goblinprint.assets.context import RenderContext
from goblinprint.assets.places import MARK, mark
from goblinprint.diagnostics import Problem, Report, Source, Span, error
from goblinprint.markdown.attributes import read_attributes
from goblinprint.markdown.lines import is_wrapped
from goblinprint.markdown.lint import Slip
from goblinprint.markdown.parser import DEEPEST, chapter_parser
from goblinprint.templating.chapters.anchors import Anchors
from goblinprint.templating.chapters.embeds import Embeds
from goblinprint.templating.chapters.notes import Notes
from goblinprint.templating.measure import Measure

_FIRST_TAG = re.compile(r"\s*<\w+")
_MOST_NAMED = 8
_LEFT_OUT = {
    "link": (
        "links to pages that are not in this book print only their words",
        "add a page to `chapters` to give its number",
    ),
    "picture": (
        "pictures on the web are left out",
        "save each in the pack's folder, and give its name",
    ),
    "query": (
        "blocks that only a plug-in can fill are left out",
        "paste in what Obsidian shows there, or hide the block in %% %%",
    ),
    "style": ("styles for the web have no effect on paper", "the pack's `theme` sets the look"),
}


@dataclass
class Book:
    context: RenderContext
    anchors: Anchors
    embeds: Embeds
    notes: Notes
    report: Report
    measure: Measure
    size: float
    """Of the text, in points."""
    warnings: list[Problem] = field(default_factory=list)
    _left_out: dict[str, dict[str, Span]] = field(default_factory=dict)

    @property
    def language(self) -> str:
        return self.context.game.pack.language

    def warn(self, message: str, at: Span | None, hint: str = "") -> None:
        self.warnings.append(Problem(message, at, hint, warning=True))

    def leave_out(self, kind: str, name: str, at: Span) -> None:
        """Note a link, picture or style that paper cannot have. Each kind gets one warning."""
        self._left_out.setdefault(kind, {}).setdefault(name[:60], at)

    def all_warnings(self) -> list[Problem]:
        warnings = list(dict.fromkeys(self.warnings))
        for kind, names in self._left_out.items():
            (message, hint), more = _LEFT_OUT[kind], len(names) - _MOST_NAMED
            listed = ", ".join(f'"{name}"' for name in list(names)[:_MOST_NAMED])
            listed += f" and {more} more" if more > 0 else ""
            warnings.append(Problem(f"{message}: {listed}", next(iter(names.values())), hint, True))
        return warnings


class Chapter:
    def __init__(self, book: Book, name: str, source: Source) -> None:
        self.book, self.name, self.source = book, name, source
        self._typed = source.text.split("\n")
        rewritten = book.notes.read(name)
        self.lines, self.front_matter = rewritten.lines, rewritten.front_matter
        self._env: dict[str, Any] = {}
        tokens = chapter_parser(book.language).parse(rewritten.text, self._env)
        if deep := next((t.map for t in tokens if t.level >= DEEPEST and t.map), None):
            at = Span(source, self.lines[deep[0]].number)
            raise error("lists or quotations are nested too deeply here", at)
        # Obsidian shows each line as it was typed.
        for inline in tokens if book.notes.is_note(name) else ():
            for child in () if is_wrapped(inline.content) else inline.children or ():
                if child.type == "softbreak":
                    child.meta["kept"] = inline.meta["lined"] = True
        self.tree = Node(tokens)
        for node in self.tree.walk():
            if node.type == "attributes":
                self._give_attributes(node)

    def parse_words(self, text: str, like: Node) -> Node:
        """Parse words that stand on the same lines as a node."""
        tokens = chapter_parser(self.book.language).parseInline(text, self._env)
        tokens[0].map = list(self._lines_of(like))
        return Node(tokens)

    def inline_note(self, call: Node) -> Node:
        """Return the words of a footnote that was written `^[in place]`."""
        return self.parse_words(self._env["footnotes"]["list"][call.meta["id"]]["content"], call)

    def _give_attributes(self, node: Node) -> None:
        """Give a line of attributes to the block that it touches above, or else the one below."""
        start = self._lines_of(node)[0]
        touches = start and self.lines[start - 1].text.strip("> \t")
        target = (touches and node.previous_sibling) or node.next_sibling or node
        if target.type in ("box", "break", "footnote_reference"):
            target = node
        given = read_attributes(node.content)
        given["class"] += " " + target.meta.get("class", "")
        target.meta.update(given)

    def _lines_of(self, node: Node) -> tuple[int, int]:
        while not node.map and node.parent and not node.parent.is_root:
            node = node.parent
        return node.map or (0, 1)

    def place(self, node: Node, words: str = "") -> Span:
        """Return where a node was typed. Only blocks know their lines, so `words` narrows it."""
        start, end = self._lines_of(node)
        numbers = [line.number for line in self.lines[start:end]] or [1]
        words = words.partition("\n")[0][:200]
        for number in range(numbers[0], numbers[-1] + 1) if words else ():
            if words in (line := self._typed[number - 1]):
                return Span(self.source, number, line.index(words) + 1)
        return Span(self.source, numbers[0])

    def marked(self, html: Markup, at: Span) -> Markup:
        """Return HTML whose first tag tells layout where it was typed."""
        if not (found := _FIRST_TAG.match(html)) or MARK.match(html, found.end()):
            return html
        return html[: found.end()] + mark(at, self.name) + html[found.end() :]

    def warn_of(self, node: Node, slips: Iterable[Slip]) -> None:
        self.book.warnings += (slip.warning(self.place(node, slip.typed)) for slip in slips)

    def anchor(self, name: str, at: Span, tag: str = "span") -> Markup:
        """Return an empty element for links to lead to."""
        found = self.book.anchors.add("", self.name, at, chosen=name)
        return Markup('<{0} id="{1}"></{0}>').format(tag, found)
