"""The kinds of box, and the names by which other programs know them."""

from markupsafe import Markup

from goblinprint.templating.chapters.chapter import Book

PADDING = 7
"""How much narrower a box's text is than its column, in mm."""
LONGEST_UNBROKEN = 900
"""Characters in a box that is kept on one page."""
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


def is_short(html: Markup) -> bool:
    return len(html.striptags()) < LONGEST_UNBROKEN


def draw_box(book: Book, kind: str, title: Markup, inside: Markup) -> Markup:
    css = f"callout {kind}" if kind in ("note", "tip", "warning") else kind
    return book.embeds.draw("box", css, title, inside, is_short(inside))
