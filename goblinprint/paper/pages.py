"""Works out the size and kind of a document's `page` on the paper in use."""

from contextlib import suppress
from typing import NamedTuple

from goblinprint.diagnostics import error, suggest
from goblinprint.paper.lengths import lengths
from goblinprint.paper.sizes import INCH, MM, PAPERS, Size

CARDS = {
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
    "mini": Size(1.75 * INCH, 2.5 * INCH),
    "index": Size(3 * INCH, 5 * INCH),
}
_HALVES = {"a4": Size(148 * MM, 210 * MM), "letter": Size(5.5 * INCH, 8.5 * INCH)}
TRIMS = {
    "a4": "210 x 297 mm", "a5": "148 x 210 mm", "a6": "105 x 148 mm", "b5": "176 x 250 mm",
    "letter": "8.5 x 11 in", "digest": "5.5 x 8.5 in", "trade": "6 x 9 in",
}  # fmt: skip
BOOK = " book"
"""Written after a trim size, this marks a book's page, which is never taken for a card."""
_WIDEST_FOLDED = 180 * MM
_SMALLEST, _LARGEST = 10 * MM, 1200 * MM


class Page(NamedTuple):
    size: Size
    kind: str
    """`full`, `half`, `eighth`, `card` (several to a sheet) or `other`."""


def page_of(name: str, paper: str, landscape: bool = False) -> Page:
    page = _upright(name, paper)
    turn = landscape and page.size.width < page.size.height
    return Page(page.size.turned(), page.kind) if turn else page


def trim_size(text: str) -> Size:
    """Read a book's size, or raise ValueError. With no unit, small numbers are inches."""
    typed = TRIMS.get(text.strip().lower(), text)
    sides = lengths(typed, "in")
    if not lengths(typed, None) and max(sides, default=0) > 50 * INCH:
        sides = lengths(typed, "mm")
    if len(sides) != 2:
        names = ", ".join(TRIMS)
        raise ValueError(f"a trim size is like 6 x 9 in or 148 x 210 mm, or is one of {names}")
    if min(sides) < 100 * MM or max(sides) > 420 * MM:
        said = " × ".join(f"{side / MM:.0f}" for side in sides)
        raise ValueError(f"each side of a book is from 100 to 420 mm, and this is {said} mm")
    return Size(*sides)


def _upright(name: str, paper: str) -> Page:
    """Return the page that a name or a size stands for, before `landscape` turns it."""
    sheet, wanted = PAPERS[paper], name.lower()
    named = {
        "full": Page(sheet, "full"),
        "half": Page(_HALVES[paper], "half"),
        "eighth": Page(Size(sheet.height / 4, sheet.width / 2), "eighth"),
        **{card: Page(size, "card") for card, size in CARDS.items()},
    }
    if wanted in named:
        return named[wanted]
    at = getattr(name, "at", None)
    if wanted.endswith(BOOK):
        with suppress(ValueError):
            size = trim_size(wanted.removesuffix(BOOK))
            return Page(size, "half" if size.width <= _WIDEST_FOLDED else "other")
    if len(sides := lengths(wanted, None)) != 2:
        hint = suggest(name, named, "give a size, such as 60 x 90 mm")
        raise error(f'there is no page size "{name}"', at, hint)
    size = Size(*sides)
    if min(size) < _SMALLEST or max(size) > _LARGEST:
        raise error(f"a page cannot be {name}", at, "each side is from 10 to 1200 mm")
    two_fit = min(size) <= 130 * MM and max(size) <= 190 * MM
    return Page(size, "card" if two_fit else "other")
