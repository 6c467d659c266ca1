"""A chapter's tables, made to fit: across the columns if need be, and then in smaller type."""

import re
from typing import NamedTuple

from markdown_it.rules_block.table import escapedSplit
from markdown_it.tree import SyntaxTreeNode as Node
from markupsafe import Markup

from goblinprint.diagnostics import error
from goblinprint.loading.chapter_tables import NO_TITLES, die_of
from goblinprint.paper.sizes import SMALLEST
from goblinprint.templating.chapters.chapter import Book
from goblinprint.templating.chapters.inlines import Inlines, plain_words
from goblinprint.templating.chapters.table_sizes import CELL, ROW

ROWS_KEPT_TOGETHER = 8
# These follow zine/tables.css, with a little to spare.
_SCALE = 0.95
_PADDING = 2.8
_TIGHT_PADDING = 1.2
_PICTURE = 12
_FEW_COLUMNS = 4
_AMOUNT = re.compile(r"[\d,.]{1,5} \w{1,3}\.?")
"""Such as `30 gp`, which stays on one line in a table with room to spare."""
_TAKES_NO_ROOM = re.compile(
    r'<span class="footnote">.*?<!---->|<span class="address">.*?</span>|(?<![^\s>])[^\s<]{40,}',
    re.DOTALL,
)


class Fitted(NamedTuple):
    html: Markup
    spans: bool
    """Whether it needs the width of the page."""


def typed_table(node: Node, inlines: Inlines) -> Markup:
    head, *rows = (row for group in node.children for row in group.children)
    for row in rows:
        _refuse_lost_cells(row, len(head.children), inlines)
    widths = _widths(node.meta.get("widths"), len(head.children))
    named = any(cell.children[0].content for cell in head.children)
    heading = _row(head, widths, inlines) if named else ""
    body = [_row(row, widths, inlines) for row in rows]
    die, *labels = (plain_words(cell) for _, cell in CELL.findall(heading) or [("", "")])
    rolled = bool(labels and die_of(die))
    css = "long" * (len(rows) > ROWS_KEPT_TOGETHER) + " rolled" * rolled
    if rolled and body and len(labels) == 1 and labels[0].casefold() not in NO_TITLES:
        anchors = inlines.chapter.book.anchors
        name = anchors.add("", inlines.chapter.name, inlines.chapter.place(node))
        # The column "Rumour" under the heading "Rumours" needs no second entry.
        if not any(one.title.startswith(labels[0]) for one in anchors.headings[-1:]):
            anchors.add_to_index(labels[0], name)
        body[:1] = [row.replace(Markup("<td"), Markup(f'<td id="{name}"'), 1) for row in body[:1]]
    tag = Markup('<table class="striped typed {}"><thead>{}</thead><tbody>{}</tbody></table>')
    return tag.format(css, heading, Markup().join(body))


def _widths(typed: str | None, count: int) -> list[str]:
    """Return CSS for each column's share of the table, from a line such as `{widths="1 3"}`."""
    if typed is None:
        return [""] * count
    words = re.findall(r"[^\s,:%]+", typed)
    shares = [float(word) for word in words if re.fullmatch(r"\d{1,4}(\.\d+)?", word)]
    if not len(shares) == len(words) == count or not all(shares):
        example = " ".join(["1"] * (count - 1) + ["3"])
        hint = f'give each its share of the table, as in {{widths="{example}"}}'
        raise error(f"`widths` needs a number for each of this table's {count} columns", hint=hint)
    return [f"width: {100 * share / sum(shares):.1f}%; " for share in shares]


def _row(row: Node, widths: list[str], inlines: Inlines) -> Markup:
    cells = []
    for cell, width in zip(row.children, widths, strict=True):
        whole = len(widths) <= _FEW_COLUMNS and _AMOUNT.fullmatch(cell.children[0].content)
        css = f"{'white-space: nowrap; ' if whole else ''}{width}{cell.attrs.get('style', '')}"
        cells.append(Markup('<{0} style="{1}">{2}</{0}>').format(cell.tag, css, inlines.html(cell)))
    html = Markup("<tr>{}</tr>").format(Markup().join(cells))
    return inlines.chapter.marked(html, inlines.chapter.place(row))


def _refuse_lost_cells(row: Node, columns: int, inlines: Inlines) -> None:
    chapter = inlines.chapter
    at, report = chapter.place(row), chapter.book.report
    line = chapter.lines[(row.map or [0])[0]].text.lstrip("> \t").rstrip()
    if "|" not in line:
        report.add("this line would join the table above", at, "put an empty line before it")
    elif lost := [c.strip() for c in escapedSplit(line.removeprefix("|"))[columns:] if c.strip()]:
        hint = "add a column for it, or write \\| to print a |"
        report.add(f'"{lost[0]}" is beyond the table\'s {columns} columns', at, hint)


def fit_table(html: Markup, book: Book, room: float, widest: float) -> Fitted:
    """Fit a table to a column of `room` mm, or else to the `widest` that it may span."""
    ems: dict[int, float] = {}
    for row in ROW.findall(html):
        for column, (tag, cell) in enumerate(CELL.findall(row)):
            words = Markup(_TAKES_NO_ROOM.sub(" ", cell))
            font = "label" if tag == "th" else "text"
            width = book.measure.longest_word(words, 1, font=font, bold=tag == "th")
            least = _PICTURE / book.size if "<img" in cell else 0
            ems[column] = max(ems.get(column, 0), width, least)
    words_mm, usual = sum(ems.values()), max(book.size * _SCALE, SMALLEST)
    needed = words_mm * usual + _PADDING * len(ems)
    if needed <= widest or not words_mm:
        return Fitted(html, needed > room)
    size = min(usual, (widest - _TIGHT_PADDING * len(ems)) / words_mm)
    if size < SMALLEST:
        over = words_mm * SMALLEST + _TIGHT_PADDING * len(ems) - widest
        message = f"this table is {over:.0f} mm too wide for the page, even at {SMALLEST:g} pt"
        raise error(
            message, hint="split it in two, shorten its longest words, or use a larger page"
        )
    tag = Markup('<div class="shrunk" style="--table-size: {}pt">{}</div>')
    return Fitted(tag.format(int(size * 10) / 10, html), widest > room)
