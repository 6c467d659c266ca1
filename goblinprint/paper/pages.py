"""Works out the size and kind of a document's `page` on the paper in use."""

import re
from typing import NamedTuple

from goblinprint.diagnostics import error, suggest
from goblinprint.paper.sizes import INCH, MM, PAPERS, Size

CARDS = {
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
    "mini": Size(1.75 * INCH, 2.5 * INCH),
    "index": Size(3 * INCH, 5 * INCH),
}
_HALVES = {"a4": Size(148 * MM, 210 * MM), "letter": Size(5.5 * INCH, 8.5 * INCH)}
_CUSTOM = re.compile(r"(\d+(?:\.\d+)?)\s*(mm|cm|in)?\s*[x×]\s*(\d+(?:\.\d+)?)\s*(mm|cm|in)")
_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH}
_SMALLEST, _LARGEST = 10 * MM, 1200 * MM


class Page(NamedTuple):
    size: Size
    kind: str
    """`full`, `half`, `eighth`, `card` (several to a sheet) or `other`."""


def page_of(name: str, paper: str, landscape: bool = False) -> Page:
    page = _upright(name, paper)
    turn = landscape and page.size.width < page.size.height
    return Page(page.size.turned(), page.kind) if turn else page


def _upright(name: str, paper: str) -> Page:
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
    if not (custom := _CUSTOM.fullmatch(wanted)):
        hint = suggest(name, named, "give a size, such as 60 x 90 mm")
        raise error(f'there is no page size "{name}"', at, hint)
    width, own_unit, height, unit = custom.groups()
    size = Size(float(width) * _UNITS[own_unit or unit], float(height) * _UNITS[unit])
    if min(size) < _SMALLEST or max(size) > _LARGEST:
        raise error(f"a page cannot be {name}", at, "each side is from 10 to 1200 mm")
    two_fit = min(size) <= 130 * MM and max(size) <= 190 * MM
    return Page(size, "card" if two_fit else "other")
