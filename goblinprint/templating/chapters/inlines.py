"""The words of one chapter as HTML: emphasis, formulas, links, pictures and footnotes."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode as Node
from markupsafe import Markup, escape

from goblinprint.assets.search_path import PICTURES
from goblinprint.diagnostics import GoblinprintError, Span, error, suggest
from goblinprint.markdown import lint
from goblinprint.templating.chapters.art import focused, is_placed, placed_figure
from goblinprint.templating.chapters.chapter import Chapter
from goblinprint.templating.chapters.figures import figure, length, picture

_WEB = re.compile(r"(https?://|mailto:|www\.)", re.IGNORECASE)
_UNPRINTED = re.compile(r'<span class="footnote">.*?<!---->|<[^>]*>', re.DOTALL)
_DICE = re.compile(r"(?:/r +)?(\d*d[\d%F][-+*x\dd ]*)")
_LIQUID = re.compile(r"\s*(site|page|include)\.")
_PIXELS = re.compile(r"(?:^|\|) *(\d+)(?:x\d+)? *$")


def plain_words(html: str) -> str:
    return " ".join(Markup(_UNPRINTED.sub("", html.replace("<br>", " "))).unescape().split())


class _Picture(NamedTuple):
    address: str
    caption: Markup
    title: str
    given: Mapping[str, str]


def is_picture(node: Node) -> bool:
    embedded = node.type == "wikilink" and node.meta["embed"]
    return node.type in ("image", "image_tag") or (
        embedded and node.meta["target"].lower().endswith(PICTURES)
    )


class Inlines:
    def __init__(self, chapter: Chapter) -> None:
        self.chapter, self._book = chapter, chapter.book
        self.room = 0.0
        """The width of the column, in mm."""
        self._notes: dict[str, Node] = {}
        self._cited: set[str] = set()
        self._in_note = False
        for node in chapter.parsed.footnotes:
            label = node.meta["label"]
            if label and self._notes.setdefault(label.casefold(), node) is not node:
                message = f"two footnotes are called [^{label}]"
                self._book.report.add(message, chapter.place(node), "rename one")

    def refuse_unused_notes(self) -> None:
        for label, node in self._notes.items():
            if label not in self._cited:
                hint = f"put [^{label}] after the words that it is about, or remove it"
                message = f"nothing points to the footnote [^{label}]"
                self._book.report.add(message, self.chapter.place(node), hint)

    def html(self, parent: Node) -> Markup:
        return self.joined(parent.children)

    def joined(self, nodes: list[Node]) -> Markup:
        return Markup().join(map(self._one, nodes))

    def figure(self, node: Node) -> Markup:
        """Return a picture that stands on a line of its own."""
        with self._book.report.catching(at := self.chapter.place(node, self._typed(node))):
            return self.chapter.marked(self._picture(node, at, alone=True), at)
        return Markup()

    def _one(self, node: Node) -> Markup:
        match node.type:
            case "text":
                self.chapter.warn_of(node, lint.in_words(node.content))
                return escape(node.content)
            case "text_special" | "code_inline":
                return escape(node.content)
            case "softbreak":
                return Markup("<br>" if node.meta.get("kept") else "\n")
            case "hardbreak":
                return Markup("<br>")
            case "inline":
                return self.html(node)
            case "em" | "strong" | "s" | "styled" | "anchor":
                name = node.meta.get("id")
                start = self.chapter.anchor(name, self.chapter.place(node)) if name else Markup()
                tag = Markup("<{0}>{1}</{0}>" if node.tag else "")
                return start + tag.format(node.tag, self.html(node))
        with self._book.report.catching(at := self.chapter.place(node, self._typed(node))):
            return self._special(node, at)
        return Markup()

    def _typed(self, node: Node) -> str:
        """Return some of what was typed for a node, by which to find its line."""
        match node.type:
            case "footnote_ref":
                return f"[^{node.meta['label']}]" if "label" in node.meta else "^["
            case "link" | "image":
                return str(node.attrs.get("href") or node.attrs.get("src") or "](")
            case "wikilink" | "image_tag":
                return node.content
        return "{{" + node.content

    def _special(self, node: Node, at: Span) -> Markup:
        if is_picture(node):
            return self._picture(node, at, alone=False)
        match node.type:
            case "formula":
                return self._formula(node, at)
            case "footnote_ref":
                return self._note(node)
            case "link":
                return self._link(node, at)
            case "wikilink":
                return self._wikilink(node, at)
        raise error("this {{ is never closed", hint="end it with }}, or write \\{{ to print it")

    def _as_typed(self, typed: str, fault: str, hint: str, at: Span) -> Markup:
        self._book.warnings.append(lint.Slip(typed, fault, hint).warning(at))
        return escape(typed)

    def _formula(self, node: Node, at: Span) -> Markup:
        try:
            return self._book.embeds.words(node.content.strip(), self.chapter.name, at)
        except GoblinprintError:
            if not _LIQUID.match(node.content):
                raise
        typed = "{{" + node.content + "}}"
        return self._as_typed(typed, "Jekyll's variables are not read", "type its value", at)

    def _described(self, node: Node) -> _Picture:
        if node.type == "image_tag":
            caption = self.html(self.chapter.parse_words(node.meta.get("caption", ""), node))
            return _Picture(node.meta.get("src", ""), caption, "", node.meta)
        if node.type == "image":
            address, words = str(node.attrs["src"]), self.html(node)
        else:
            address, words = node.meta["target"], escape(node.meta["words"])
        given = dict(node.meta)
        # Obsidian ends the words with a width in pixels, and may give a side too.
        if (size := _PIXELS.search(words)) and (node.type == "wikilink" or "|" in size[0]):
            words, given["width"] = words[: size.start()], size[1]
        if node.type == "wikilink" and words in ("left", "right", "center"):
            words, given["align"] = Markup(), words
        return _Picture(address, words, str(node.attrs.get("title", "")), given)

    def _picture(self, node: Node, at: Span, alone: bool) -> Markup:
        """Return a figure, or among words a symbol as tall as they are, unless it has a size."""
        address, caption, title, given = self._described(node)
        if re.match(r"(?i)(https?:)?//", address):
            self._book.leave_out("picture", address, at)
            return Markup() if alone else caption
        width, height = (length(given.get(key, ""), self.room) for key in ("width", "height"))
        css = ""
        if width and not alone:
            css = f"width: {min(width, self.room):.1f}mm; height: auto"
        elif height and not width:
            css = f"width: auto; height: {min(height, 1.3 * self.room):.1f}mm; object-fit: contain"
        alt = plain_words(caption) or given.get("alt", "")
        try:
            image = picture(self._book.context, address, self.chapter.name, alt, css)
        except GoblinprintError as failure:
            if node.type != "image_tag":
                raise
            problem = failure.problems[0]
            typed = self._as_typed(node.content, problem.message, problem.hint, at)
            return Markup("<p>{}</p>").format(typed) if alone else typed
        start = self.chapter.anchor(given["id"], at) if given.get("id") else Markup()
        image = focused(image, given.get("focus", ""))
        if is_placed(title):
            block = node.parent and node.parent.parent
            if not (alone and block and block.parent and block.parent.is_root):
                hint = "put it on a line of its own, outside any list or quotation"
                raise error(f'a "{title}" picture cannot stand here', hint=hint)
            return placed_figure(start + image, caption, title)
        return figure(start + image, caption, title, given, self.room) if alone else start + image

    def _link(self, node: Node, at: Span) -> Markup:
        address, words = str(node.attrs["href"]), self.html(node)
        title = f" ({node.attrs['title']})" if node.attrs.get("title") else ""
        if not _WEB.match(address):
            return (
                self._book.anchors.link(address, words, self.chapter.name, at, wiki=False) + title
            )
        shown = re.sub(r"^(https?://|mailto:)|/$", "", address)
        if shown not in plain_words(words):
            words += Markup(' <span class="address">({})</span>').format(shown)
        address = f"https://{address}" if address.lower().startswith("www.") else address
        return Markup('<a href="{}">{}</a>{}').format(address, words, title)

    def _wikilink(self, node: Node, at: Span) -> Markup:
        target, words = node.meta["target"], node.meta["words"]
        if dice := _DICE.fullmatch(target):
            hint = f'write {{{{ roll("{dice[1]}") }}}} to roll it, or \\[[ to print it'
            return self._as_typed(node.content, "a chapter does not roll [[ ]]", hint, at)
        page, *parts = target.split("#")
        names = [page.rpartition("/")[2].removesuffix(".md"), *parts]
        if words:
            shown = self.html(self.chapter.parse_words(words, node))
        else:
            shown = escape(" › ".join(name for name in names if name and name[0] != "^"))
        return self._book.anchors.link(target, shown, self.chapter.name, at, wiki=True)

    def _note(self, call: Node) -> Markup:
        label = call.meta.get("label", "…")
        if "label" not in call.meta:
            parts = self.chapter.inline_note(call).children
        elif label.casefold() in self._notes:
            self._cited.add(label.casefold())
            parts = self._notes[label.casefold()].children
        else:
            hint = f"add a line: [^{label}]: Its words."
            if "did you" in (nearest := suggest(label, self._notes)):
                hint = nearest
            raise error(f"this chapter has no footnote [^{label}]", hint=hint)
        if self._in_note or not parts or any(p.type not in ("paragraph", "inline") for p in parts):
            raise error(f"the footnote [^{label}] must be plain paragraphs, outside any other")
        self._in_note = True
        words = Markup("<br>").join(map(self.html, parts))
        self._in_note = False
        marked = self.chapter.marked(
            Markup("<span>{}</span>").format(words), self.chapter.place(parts[0])
        )
        return Markup('<span class="footnote">{}</span><!---->').format(marked)
