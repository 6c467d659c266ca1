"""The kinds of box, and the names by which other programs know them."""

import re

from markupsafe import Markup

from goblinprint.templating.chapters.chapter import Book

PADDING = 7
"""How much narrower a box's text is than its column, in mm."""
LONGEST_UNBROKEN = 900
"""Characters in a box that is kept on one page."""
_TALLEST_UNBROKEN = 0.8
"""The share of a page that the lines of a box or a stat block may fill, and be kept on one."""
_STAT_CELL = re.compile(r'</?div(?: class="stat(?:-label|-value)?")?>')
_STAT_ROW = re.compile(r'(?<=<div class="stat-row">).*')
BOXES = ("aloud", "sidebar", "statblock", "note", "tip", "warning", "center")
_OTHER_NAMES = {
    "aloud": "quote cite descriptive read-aloud readaloud",
    "note": "info abstract summary tldr todo example question help faq seealso notice callout",
    "tip": "hint important success check done highlight new",
    "warning": "caution attention danger error bug failure fail missing",
    "statblock": "monster",
    "center": "text-center",
}
_KINDS = {kind: kind for kind in BOXES} | {
    name: kind for kind, names in _OTHER_NAMES.items() for name in names.split()
}


def kind_of(name: str) -> str | None:
    """Return our kind of box for a name such as `danger` or `callout-tip`."""
    return _KINDS.get(name.lower().removeprefix("callout-").removesuffix("-title"))


def fits_a_page(book: Book, html: Markup, width: float) -> bool:
    """Tell whether it is sure to. If not, moving it to the next page would only leave a hole."""
    # A stat block's scores stand side by side.
    lines = _STAT_ROW.sub(lambda row: _STAT_CELL.sub(" ", row[0]), html)
    return book.measure.height(Markup(lines), width, book.size) < _TALLEST_UNBROKEN * book.height


def is_short(book: Book, html: Markup, width: float) -> bool:
    return len(html.striptags()) < LONGEST_UNBROKEN and fits_a_page(book, html, width)


def splitting_if_tall(book: Book, block: Markup, width: float) -> Markup:
    """Let a stat block or a pregen that may be taller than a page start where it stands."""
    if fits_a_page(book, block, width):
        return block
    return Markup(str(block).replace('class="block', 'data-splits class="block', 1))


def draw_box(book: Book, kind: str, title: Markup, inside: Markup, width: float) -> Markup:
    css = f"callout {kind}" if kind in ("note", "tip", "warning") else kind
    return book.embeds.draw(
        "box", css, title, inside, is_short(book, inside, max(width - PADDING, 1))
    )
