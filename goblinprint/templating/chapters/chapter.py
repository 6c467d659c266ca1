"""One chapter as a tree whose nodes know their lines, and what all of a book's chapters share."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from markdown_it.tree import SyntaxTreeNode as Node
from markupsafe import Markup

from goblinprint.assets.context import RenderContext
from goblinprint.assets.places import MARK, mark
from goblinprint.diagnostics import Problem, Report, Source, Span, error
from goblinprint.markdown.dialects.lines import Line
from goblinprint.markdown.lint import Slip
from goblinprint.markdown.parser import chapter_parser
from goblinprint.templating.chapters.anchors import Anchors
from goblinprint.templating.chapters.embeds import Embeds
from goblinprint.templating.chapters.memo import memoized
from goblinprint.templating.chapters.notes import Notes
from goblinprint.templating.chapters.parsed import Parsed, lines_of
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
    height: float
    """Of a page's text, in mm."""
    warnings: list[Problem] = field(default_factory=list)
    left_out: list[tuple[str, str, Span]] = field(default_factory=list)

    @property
    def language(self) -> str:
        return self.context.game.pack.language

    def warn(self, message: str, at: Span | None, hint: str = "") -> None:
        self.warnings.append(Problem(message, at, hint, warning=True))

    def leave_out(self, kind: str, name: str, at: Span) -> None:
        """Note a picture, query or style that paper cannot have. Each kind gets one warning."""
        self.left_out.append((kind, name, at))

    def all_warnings(self) -> list[Problem]:
        warnings = list(dict.fromkeys(self.warnings))
        kinds: dict[str, dict[str, Span]] = {}
        for kind, name, at in [*self.left_out, *(("link", *one) for one in self.anchors.outside)]:
            kinds.setdefault(kind, {}).setdefault(name[:60], at)
        for kind, names in kinds.items():
            (message, hint), more = _LEFT_OUT[kind], len(names) - _MOST_NAMED
            listed = ", ".join(f'"{name}"' for name in list(names)[:_MOST_NAMED])
            listed += f" and {more} more" if more > 0 else ""
            warnings.append(Problem(f"{message}: {listed}", next(iter(names.values())), hint, True))
        return warnings


class Chapter:
    def __init__(self, book: Book, name: str, source: Source) -> None:
        self.book, self.name, self.source = book, name, source
        rewritten = book.notes.read(name)
        self.lines, self.front_matter = rewritten.lines, rewritten.front_matter
        embedded = {line.note for line in self.lines if line.note}
        self._sources = {"": source} | {one: book.context.assets.source(one) for one in embedded}
        self._typed = {note: one.text.split("\n") for note, one in self._sources.items()}
        is_note = book.notes.is_note(name)
        self.parsed = memoized(name, Parsed, rewritten, book.language, is_note)
        if deep := self.parsed.too_deep:
            at = Span(self._sources[deep.note], deep.number)
            raise error("lists or quotations are nested too deeply here", at)

    def parse_words(self, text: str, like: Node) -> Node:
        """Parse words that stand on the same lines as a node."""
        tokens = chapter_parser(self.book.language).parseInline(text, self.parsed.env)
        tokens[0].map = list(lines_of(like))
        return Node(tokens)

    def inline_note(self, call: Node) -> Node:
        """Return the words of a footnote that was written `^[in place]`."""
        note = self.parsed.env["footnotes"]["list"][call.meta["id"]]
        return self.parse_words(note["content"], call)

    def place(self, node: Node, words: str = "") -> Span:
        """Return where a node was typed. Only blocks know their lines, so `words` narrows it."""
        start, end = lines_of(node)
        lines = self.lines[start:end] or [Line(1, "")]
        note = lines[0].note
        source, typed = self._sources[note], self._typed[note]
        numbers = [line.number for line in lines if line.note == note]
        words = words.partition("\n")[0][:200]
        for number in range(numbers[0], numbers[-1] + 1) if words else ():
            if words in (line := typed[number - 1]):
                return Span(source, number, line.index(words) + 1)
        return Span(source, numbers[0])

    def marked(self, html: Markup, at: Span) -> Markup:
        """Return HTML whose first tag tells layout where it was typed."""
        if not (found := _FIRST_TAG.match(html)) or MARK.match(html, found.end()):
            return html
        note = next((note for note, one in self._sources.items() if one is at.source), "")
        return html[: found.end()] + mark(at, note or self.name) + html[found.end() :]

    def warn_of(self, node: Node, slips: Iterable[Slip]) -> None:
        self.book.warnings += (slip.warning(self.place(node, slip.typed)) for slip in slips)

    def anchor(self, name: str, at: Span, tag: str = "span") -> Markup:
        """Return an empty element for links to lead to."""
        found = self.book.anchors.add("", self.name, at, chosen=name)
        return Markup('<{0} id="{1}"></{0}>').format(tag, found)
