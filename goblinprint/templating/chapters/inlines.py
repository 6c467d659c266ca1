"""The words of one chapter as HTML: emphasis, formulas, links, pictures and footnotes."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from markdown_it.tree import SyntaxTreeNode as Node
from markupsafe import Markup, escape

from goblinprint.assets.context import RenderContext
from goblinprint.diagnostics import Report, Source, Span, error, suggest
from goblinprint.markdown import lint
from goblinprint.templating.chapters.anchors import Anchors
from goblinprint.templating.chapters.embeds import Embeds
from goblinprint.templating.chapters.figures import picture

_WEB = re.compile(r"(https?://|mailto:|www\.)", re.IGNORECASE)
_UNPRINTED = re.compile(r'<span class="footnote">.*?<!---->|<[^>]*>', re.DOTALL)


@dataclass
class BookContext:
    """What all the chapters of a document share."""

    context: RenderContext
    anchors: Anchors
    embeds: Embeds
    report: Report

    @property
    def language(self) -> str:
        return str(self.context.game.pack.inherited("language", "en"))


def plain_words(html: str) -> str:
    return " ".join(Markup(_UNPRINTED.sub("", html)).unescape().split())


class Inlines:
    def __init__(self, book: BookContext, name: str, source: Source) -> None:
        self.book, self.name, self.source = book, name, source
        self.lines = source.text.split("\n")
        self._notes: dict[str, Node] = {}
        self._cited: set[str] = set()
        self._in_note = False

    def place(self, node: Node, words: str = "") -> Span:
        """Only blocks know their lines, so words are looked for within them."""
        while not node.map and node.parent and not node.parent.is_root:
            node = node.parent
        start, end = node.map or (0, 1)
        words = words.partition("\n")[0]
        for number, line in enumerate(self.lines[start:end] if words else (), start + 1):
            if words in line:
                return Span(self.source, number, line.index(words) + 1)
        return Span(self.source, start + 1)

    def refuse(self, node: Node, found: Iterable[lint.Slip]) -> None:
        for typed, message, hint in found:
            self.book.report.add(message, self.place(node, typed), hint)

    def define_note(self, node: Node) -> None:
        label = node.meta["label"]
        if self._notes.setdefault(label.casefold(), node) is not node:
            self.book.report.add(
                f"two footnotes are called [^{label}]", self.place(node), "rename one"
            )

    def refuse_unused_notes(self) -> None:
        for label, node in self._notes.items():
            if label not in self._cited:
                hint = f"put [^{label}] after the words that it is about, or remove it"
                self.book.report.add(
                    f"nothing points to the footnote [^{label}]", self.place(node), hint
                )

    def html(self, parent: Node) -> Markup:
        return self.joined(parent.children)

    def joined(self, nodes: list[Node]) -> Markup:
        return Markup().join(map(self._one, nodes))

    def _one(self, node: Node) -> Markup:
        match node.type:
            case "text":
                self.refuse(node, lint.in_words(node.content))
                return escape(node.content)
            case "text_special" | "code_inline":
                return escape(node.content)
            case "softbreak":
                return Markup("\n")
            case "hardbreak":
                return Markup("<br>")
            case "inline":
                return self.html(node)
            case "em" | "strong" | "s":
                return Markup("<{0}>{1}</{0}>").format(node.tag, self.html(node))
        at = self.place(node, self._typed(node))
        with self.book.report.catching(at):
            return self._special(node, at)
        return Markup()

    def _typed(self, node: Node) -> str:
        if node.type == "footnote_ref":
            return f"[^{node.meta['label']}]"
        if node.type in ("link", "image"):
            return str(node.attrs.get("href") or node.attrs.get("src") or "](")
        return "{{" + node.content

    def _special(self, node: Node, at: Span) -> Markup:
        match node.type:
            case "formula":
                return self.book.embeds.words(node.content.strip(), self.name, at)
            case "footnote_ref":
                return self._note(node.meta["label"])
            case "link":
                return self._link(node, at)
            case "image":
                # Among words, a picture is a symbol as tall as they are.
                return self.picture(node, plain_words(self.html(node)))
        raise error("this {{ is never closed", hint="end it with }}, or write \\{{ to print it")

    def picture(self, node: Node, alt: str) -> Markup:
        return picture(self.book.context, str(node.attrs["src"]), self.name, alt)

    def _link(self, node: Node, at: Span) -> Markup:
        address, words = str(node.attrs["href"]), self.html(node)
        title = f" ({node.attrs['title']})" if node.attrs.get("title") else ""
        if _WEB.match(address):
            shown = re.sub(r"^(https?://|mailto:)|/$", "", address)
            if shown not in plain_words(words):
                words += Markup(' <span class="address">({})</span>').format(shown)
            address = f"https://{address}" if address.lower().startswith("www.") else address
            return Markup('<a href="{}">{}</a>{}').format(address, words, title)
        anchors = self.book.anchors
        found = anchors.later(lambda: anchors.find(address, self.name), at)
        tag = Markup('<a class="{}" href="#{}">{}</a>{}')
        return tag.format("" if words else "bare", found, words, title)

    def _note(self, label: str) -> Markup:
        if label.casefold() not in self._notes:
            hint = f"add a line: [^{label}]: Its words."
            if "did you" in (nearest := suggest(label, self._notes)):
                hint = nearest
            raise error(f"this chapter has no footnote [^{label}]", hint=hint)
        self._cited.add(label.casefold())
        parts = self._notes[label.casefold()].children
        if self._in_note or not parts or any(part.type != "paragraph" for part in parts):
            raise error(f"the footnote [^{label}] must be plain paragraphs, outside any other")
        self._in_note = True
        words = Markup("<br>").join(map(self.html, parts))
        self._in_note = False
        return Markup('<span class="footnote">{}</span><!---->').format(words)
