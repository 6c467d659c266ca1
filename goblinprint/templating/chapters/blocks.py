"""The blocks of one chapter as HTML: headings, paragraphs, lists, tables and pictures."""

from markdown_it.rules_block.table import escapedSplit
from markdown_it.tree import SyntaxTreeNode as Node
from markupsafe import Markup

from goblinprint.diagnostics import error
from goblinprint.markdown import lint
from goblinprint.templating.chapters.figures import figure
from goblinprint.templating.chapters.inlines import Inlines, plain_words

ROWS_KEPT_TOGETHER = 8
LONGEST_UNBROKEN = 900
"""Letters in a box that is kept on one page."""


class Blocks:
    def __init__(self, inlines: Inlines) -> None:
        self._inlines, self._book = inlines, inlines.book
        self._room = 0.0

    def html(self, node: Node, room: float) -> Markup:
        """`room` is the width of the column, in mm."""
        self._room = room
        return self._one(node)

    def _all(self, parent: Node) -> Markup:
        return Markup().join(map(self._one, parent.children))

    def _one(self, node: Node) -> Markup:
        inlines = self._inlines
        with self._book.report.catching(at := inlines.place(node)):
            match node.type:
                case "heading":
                    return self._heading(node)
                case "paragraph":
                    return self._paragraph(node)
                case "blockquote":
                    inside = self._all(node)
                    css = "aloud keep" if len(inside.striptags()) < LONGEST_UNBROKEN else "aloud"
                    return Markup('<blockquote class="{}">{}</blockquote>').format(css, inside)
                case "bullet_list" | "ordered_list":
                    return self._list(node)
                case "table":
                    return self._table(node)
                case "fence":
                    return self._fence(node)
                case "hr":
                    return Markup('<p class="divider"><i></i><i></i><i></i></p>')
                case "placed":
                    embeds, above = self._book.embeds, node.previous_sibling
                    headed = above and above.type == "heading" and self._book.anchors.headings
                    under = self._book.anchors.headings[-1].title if headed else ""
                    return embeds.thing(node.content, inlines.name, at, self._room, under)
                case "box" | "break":
                    hint = "start it at the left edge, after an empty line"
                    raise error("this cannot stand inside a list or a quotation", hint=hint)
        return Markup()

    def _heading(self, node: Node) -> Markup:
        if not node.children[0].content:
            raise error("this heading has no words", hint="write \\# to print a # alone")
        words, inlines = self._inlines.html(node), self._inlines
        title, level = plain_words(words), int(node.tag[1])
        anchor = self._book.anchors.add(title, inlines.name, inlines.place(node), level)
        return self._book.embeds.draw("heading", level, words, title, anchor)

    def _paragraph(self, node: Node) -> Markup:
        inlines, inline = self._inlines, node.children[0]
        inlines.refuse(node, lint.in_paragraph(inline.content))
        if not any(child.type == "image" for child in inline.children):
            return Markup("<p>{}</p>").format(inlines.html(node))
        # A picture on a line of its own is a figure, even with no empty line around it.
        lines: list[list[Node]] = [[]]
        for child in inline.children:
            if child.type.endswith("break"):
                lines.append([])
            if child.type != "softbreak" and (child.type != "text" or child.content):
                lines[-1].append(child)
        html = Markup("<p>")
        for line in lines:
            if [child.type for child in line] == ["image"]:
                html += Markup("</p>{}<p>").format(self._figure(line[0]))
            else:
                html += inlines.joined(line) + " "
        return Markup(f"{html}</p>".replace("<p></p>", ""))

    def _figure(self, node: Node) -> Markup:
        inlines = self._inlines
        with self._book.report.catching(inlines.place(node, str(node.attrs["src"]))):
            caption = inlines.html(node)
            image = inlines.picture(node, plain_words(caption))
            return figure(image, caption, str(node.attrs.get("title", "")), self._room)
        return Markup()

    def _list(self, node: Node) -> Markup:
        """Numbers print as they were typed, unless all are the same."""
        marks = [item.info + item.markup for item in node.children]
        ordered = node.type == "ordered_list"
        if not ordered:
            marks = [mark if mark == "+" else "›" for mark in marks]
        elif len(marks) > 1 and len(set(marks)) == 1:
            marks = [f"{int(marks[0][:-1]) + n}{node.markup}" for n in range(len(marks))]
        items, indent = [], f"{0.55 * max(map(len, marks)) + 0.5:.2f}em"
        hanging = f'<p style="padding-left: {indent}; text-indent: -{indent}">'
        for mark, item in zip(marks, node.children, strict=True):
            html = str(self._all(item))
            rest = html[3:] if html.startswith("<p>") else f"</p>{html}"
            items.append(
                f'<li>{hanging}<span class="mark" style="width: {indent}">{mark}</span>{rest}</li>'
            )
        return Markup(f'<{node.tag} class="marked">{"".join(items)}</{node.tag}>')

    def _table(self, node: Node) -> Markup:
        head, *rows = (row for group in node.children for row in group.children)
        for row in rows:
            self._refuse_lost_cells(row, len(head.children))
        heading = self._row(head) if any(cell.children[0].content for cell in head.children) else ""
        css = "long" if len(rows) > ROWS_KEPT_TOGETHER else ""
        tag = Markup('<table class="striped typed {}"><thead>{}</thead><tbody>{}</tbody></table>')
        return tag.format(css, heading, Markup().join(map(self._row, rows)))

    def _row(self, row: Node) -> Markup:
        cell = Markup('<{0} style="{1}">{2}</{0}>')
        cells = (
            cell.format(one.tag, one.attrs.get("style", ""), self._inlines.html(one))
            for one in row.children
        )
        return Markup("<tr>{}</tr>").format(Markup().join(cells))

    def _refuse_lost_cells(self, row: Node, columns: int) -> None:
        at, report = self._inlines.place(row), self._book.report
        line = self._inlines.lines[at.line - 1].lstrip("> \t").rstrip()
        if "|" not in line:
            report.add("this line would join the table above", at, "put an empty line before it")
        elif lost := [
            c.strip() for c in escapedSplit(line.removeprefix("|"))[columns:] if c.strip()
        ]:
            hint = "add a column for it, or write \\| to print a |"
            report.add(f'"{lost[0]}" is beyond the table\'s {columns} columns', at, hint)

    def _fence(self, node: Node) -> Markup:
        start, end = node.map or (0, 0)
        if end - start < 2 or not self._inlines.lines[end - 1].lstrip("> \t").startswith(
            node.markup
        ):
            hint = f"end it with another {node.markup}; a divider is written ---"
            raise error(f"this {node.markup} is never closed", hint=hint)
        label = Markup('<b class="label">{}</b>\n').format(node.info) if node.info.strip() else ""
        return Markup("<pre>{}{}</pre>").format(label, node.content)
