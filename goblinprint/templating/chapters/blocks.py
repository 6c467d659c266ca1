"""The blocks of one chapter as HTML: headings, paragraphs, lists, tables and pictures."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from markdown_it.tree import SyntaxTreeNode as Node
from markupsafe import Markup

from goblinprint.assets.places import MARK
from goblinprint.diagnostics import Span, error
from goblinprint.markdown import lint
from goblinprint.markdown.dialects.obsidian import QUERIES
from goblinprint.templating.chapters.boxes import (
    PADDING,
    draw_box,
    is_short,
    kind_of,
    splitting_if_tall,
)
from goblinprint.templating.chapters.inlines import Inlines, is_picture, plain_words
from goblinprint.templating.chapters.pages import SECTIONS
from goblinprint.templating.chapters.table_runs import introduces
from goblinprint.templating.chapters.tables import Fitted, fit_table, typed_table

_LIST_INDENT = 4
_TASKS = {
    True: '<span class="tick square done"></span>',
    False: '<span class="tick square"></span>',
}
_OUR_CLASSES = ("caption", "tight")
_UNSEEN_CLASSES = ("wide", "no_toc", "unnumbered", "unlisted")
_RUN_BY_PLUGINS = re.compile(r"(mermaid|statblock|ad-|leaflet|math|\{=)")


class Blocks:
    def __init__(self, inlines: Inlines) -> None:
        self._inlines, self._chapter, self._book = inlines, inlines.chapter, inlines.chapter.book
        self._spare, self._spans = 0.0, False

    def html(self, node: Node, room: float, spare: float) -> Fitted:
        """Return a block for a column `room` mm wide, which could gain `spare` mm by spanning."""
        wide = "wide" in node.meta.get("class", "").split()
        self._inlines.room, self._spare = (room + spare, 0) if wide else (room, spare)
        self._spans = wide
        html = self._one(node)
        return Fitted(html, self._spans)

    @contextmanager
    def _narrower(self, mm: float) -> Iterator[None]:
        room = self._inlines.room
        self._inlines.room = max(room - mm, 1)
        try:
            yield
        finally:
            self._inlines.room = room

    def _all(self, nodes: Sequence[Node], indent: float) -> Markup:
        with self._narrower(indent):
            return Markup().join(map(self._one, nodes))

    def _one(self, node: Node) -> Markup:
        with self._book.report.catching(at := self._chapter.place(node)):
            classes = node.meta.get("class", "").split()
            box = None if node.type == "heading" else next(filter(None, map(kind_of, classes)), "")
            with self._narrower(PADDING if box else 0):
                html = self._chapter.marked(self._unboxed(node, at), at)
            self._report_unused(node, classes, at)
            if node.meta.get("id") and node.type != "heading":
                html = self._chapter.anchor(node.meta["id"], at, "div") + html
            if box and node.type == "blockquote":
                html = Markup(re.sub(r'class="aloud( keep)?"', 'class="plain"', html, count=1))
            return draw_box(self._book, box, Markup(), html, self._inlines.room) if box else html
        return Markup()

    def _report_unused(self, node: Node, classes: list[str], at: Span) -> None:
        """Report the attributes of a block that change nothing."""
        known = (*_OUR_CLASSES, *_UNSEEN_CLASSES, *(SECTIONS if node.type == "heading" else ()))
        names = [f".{name}" for name in classes if name not in known and not kind_of(name)]
        read = ("class", "id", "callout", "widths" if node.type == "table" else "")
        names += [key for key in node.meta if key not in read]
        for name in names:
            self._book.leave_out("style", name.replace(".stylesheet", "<style>"), at)

    def _unboxed(self, node: Node, at: Span) -> Markup:
        match node.type:
            case "heading":
                return self._heading(node, at)
            case "paragraph":
                return self._paragraph(node)
            case "blockquote":
                return self._quotation(node)
            case "bullet_list" | "ordered_list":
                return self._list(node)
            case "dl" | "dd":
                inside = self._all(node.children, _LIST_INDENT / 2)
                return Markup("<{0}>{1}</{0}>").format(node.tag, inside)
            case "dt":
                return Markup("<dt>{}</dt>").format(self._inlines.html(node))
            case "table":
                return self._fitted(typed_table(node, self._inlines))
            case "fence":
                return self._fence(node, at)
            case "hr":
                return Markup('<p class="divider"><i></i><i></i><i></i></p>')
            case "block_name":
                return self._chapter.anchor(node.content, at, "div")
            case "placed":
                above, headings = node.previous_sibling, self._book.anchors.headings
                above = above.previous_sibling if above and introduces(above) else above
                under = headings[-1].title if above and above.type == "heading" and headings else ""
                name, room = self._chapter.name, self._inlines.room
                html = self._book.embeds.placed(node.content, name, at, room, under)
                if node.content.startswith(("stats", "pregen", "counter")):
                    return splitting_if_tall(self._book, html, room)
                return self._fitted(html) if node.content.startswith(("table", "odds")) else html
            case "box" | "break":
                hint = "start it at the left edge, after an empty line"
                raise error("this cannot stand inside a list or a quotation", hint=hint)
        return Markup()

    def _fitted(self, table: Markup) -> Markup:
        room = self._inlines.room
        html, spans = fit_table(table, self._book, room, room + self._spare)
        self._spans |= spans
        return html

    def _heading(self, node: Node, at: Span) -> Markup:
        words, name = self._inlines.html(node), node.meta.get("id", "")
        title, level = plain_words(words), int(node.tag[1])
        if not title:
            # Word processors export an empty line, or a picture, that was styled as a heading.
            start = self._chapter.anchor(name, at, "div") if name else Markup()
            if not node.children[0].content and not name:
                self._book.warn("this heading has no words", at, "write \\# to print a # alone")
            return start + (Markup("<p>{}</p>").format(words) if words else "")
        # A stat block's "Actions" is a label, which no reader would look up in the index.
        box = node.parent.meta.get("callout") if node.parent and not node.parent.is_root else ""
        listed = ("", 0) if box == "statblock" and level > 3 else (title, level)
        anchor = self._book.anchors.add(listed[0], self._chapter.name, at, listed[1], chosen=name)
        return self._book.embeds.draw("heading", level, words, title, anchor)

    def _paragraph(self, node: Node) -> Markup:
        inlines, inline = self._inlines, node.children[0]
        self._chapter.warn_of(node, lint.in_paragraph(inline.content))
        css = " ".join(name for name in node.meta.get("class", "").split() if name in _OUR_CLASSES)
        # An indent would push only the first of several short lines out of line.
        css = css or ("lined" if inline.meta.get("lined") and node.level == 0 else "")
        css = "intro" if introduces(node) else css
        opening = Markup('<p class="{}">').format(css) if css else Markup("<p>")
        if not any(map(is_picture, inline.children)):
            return opening + inlines.html(node) + Markup("</p>") if inline.content else Markup()
        # A picture on a line of its own is a figure, even with no empty line around it.
        lines: list[list[Node]] = [[]]
        for child in inline.children:
            if child.type.endswith("break"):
                lines.append([])
            if child.type != "softbreak" and (child.type != "text" or child.content):
                lines[-1].append(child)
        html = opening
        for line in lines:
            if len(line) == 1 and is_picture(line[0]):
                html += Markup("</p>{}<p>").format(inlines.figure(line[0]))
            else:
                html += inlines.joined(line) + " "
        return Markup(f"{html}</p>".replace("<p></p>", ""))

    def _quotation(self, node: Node) -> Markup:
        if name := node.meta.get("callout"):
            title, *rest = node.children
            words = self._inlines.html(title)
            if not title.meta:
                unnamed = kind_of(name) in ("aloud", "statblock")
                words = Markup.escape("" if unnamed else self._book.context.label(words))
            inside = self._all(rest, PADDING)
            return draw_box(self._book, kind_of(name) or "note", words, inside, self._inlines.room)
        inside = self._all(node.children, PADDING)
        css = "aloud keep" if is_short(self._book, inside, self._inlines.room) else "aloud"
        return Markup('<blockquote class="{}">{}</blockquote>').format(css, inside)

    def _list(self, node: Node) -> Markup:
        """Return a list whose numbers print as they were typed, unless all are the same."""
        marks = [item.info + item.markup for item in node.children]
        ordered = node.type == "ordered_list"
        if not ordered:
            marks = [mark if mark == "+" else "›" for mark in marks]
        elif len(marks) > 1 and len(set(marks)) == 1:
            marks = [f"{int(marks[0][:-1]) + n}{node.markup}" for n in range(len(marks))]
        tasks = [_TASKS.get(item.meta.get("checked", ""), "") for item in node.children]
        ems = 0.55 * max(map(len, marks)) + (0.9 if any(tasks) and not ordered else 0.5)
        indent, items = f"{ems:.2f}em", []
        hanging = f'<p style="padding-left: {indent}; text-indent: -{indent}"'
        for mark, task, item in zip(marks, tasks, node.children, strict=True):
            html = str(self._all(item.children, _LIST_INDENT))
            first = re.match(f"<p((?:{MARK.pattern})?)>", html)
            place, rest = (first[1], html[first.end() :]) if first else ("", f"</p>{html}")
            mark, rest = (
                (mark, f"{task} {rest}" if task else rest) if ordered else (task or mark, rest)
            )
            marker = f'<span class="mark" style="width: {indent}">{mark}</span>'
            items.append(f"<li>{hanging}{place}>{marker}{rest}</li>")
        return Markup(f'<{node.tag} class="marked">{"".join(items)}</{node.tag}>')

    def _fence(self, node: Node, at: Span) -> Markup:
        start, end = node.map or (0, 0)
        last = self._chapter.lines[end - 1].text.lstrip("> \t")
        if end - start < 2 or not last.startswith(node.markup):
            hint = f"end it with another {node.markup}; a divider is written ---"
            raise error(f"this {node.markup} is never closed", hint=hint)
        if node.info.strip() in QUERIES:
            self._book.leave_out("query", node.info.strip(), at)
            return Markup()
        if _RUN_BY_PLUGINS.match(node.info.strip()):
            slip = lint.Slip(node.info, "blocks for plug-ins are not run", "hide it in %% %%")
            self._book.warnings.append(slip.warning(at))
        label = Markup('<b class="label">{}</b>\n').format(node.info) if node.info.strip() else ""
        return Markup("<pre>{}{}</pre>").format(label, node.content)
