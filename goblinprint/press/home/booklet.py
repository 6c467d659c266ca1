"""Booklets for a home printer: nested sheets to fold and staple, in one bundle or several."""

from collections.abc import Sequence
from contextlib import ExitStack
from itertools import islice
from math import ceil
from typing import NamedTuple

from goblinprint.diagnostics import error
from goblinprint.paper.sizes import MM, Flip, Size
from goblinprint.press.pdf.files import opened
from goblinprint.press.pdf.pages import printed_pages
from goblinprint.press.pdf.placement import (
    Box,
    Face,
    Placement,
    fitted,
    landscape,
    padded,
    printable,
    round_up,
    same_size,
)
from goblinprint.press.pdf.sheets import impose
from goblinprint.press.pdf.spreads import single_pages

_PAPER_THICKNESS = 0.1 * MM
# A page at 100% gives up this much of its inner margin at most, however thick the booklet.
_MOST_CREEP = 3 * MM


class Spread(NamedTuple):
    left: int | None
    right: int | None


class Folded(NamedTuple):
    pdf: bytes
    signatures: list[int]
    """How many sheets are folded together, for each bundle in turn."""
    cover: bytes | None = None


def impose_booklet(
    pdf: bytes,
    paper: Size,
    *,
    flip: Flip = "short",
    back_cover: bool = True,
    signature: int | None = None,
    cover_sheet: bool = False,
    title_page: bytes | None = None,
) -> Folded:
    """Impose a book in bundles of at most `signature` pages, or else in one.

    Blanks go before the last page, or after it if it is no `back_cover`. With `cover_sheet`, the
    covers go on one side of a sheet of their own. Then `title_page`, or a blank, is page 1, so that
    every other page keeps its side of the spread.
    """
    with ExitStack() as stack:
        pages = single_pages(printed_pages(stack.enter_context(opened(pdf))))
        count, sheet, cover = len(pages), landscape(paper), None
        order = padded(count, round_up(count, 4), back_cover=back_cover)
        if cover_sheet:
            if not (inner := range(1, count - back_cover)):
                raise error("no pages would go inside the cover", hint="leave out --cover-sheet")
            outside = Spread(count - 1 if back_cover else None, 0)
            faces = booklet_faces([outside], [page.size for page in pages], sheet)
            cover = impose(pages, faces, sheet, None)
            order = [count if title_page else None, *inner, *[None] * (-inner.stop % 4)]
            if title_page:
                pages += printed_pages(stack.enter_context(opened(title_page)))[:1]
        bundles, sizes = _signatures(order, signature), [page.size for page in pages]
        faces = [f for one in bundles for f in booklet_faces(saddle_order(one), sizes, sheet, flip)]
        return Folded(impose(pages, faces, sheet, flip), [len(one) // 4 for one in bundles], cover)


def _signatures(order: list[int | None], most_pages: int | None) -> list[list[int | None]]:
    """Share whole sheets as evenly as possible between the fewest bundles, the thicker first."""
    sheets, pages = len(order) // 4, iter(order)
    count = ceil(sheets / (most_pages // 4)) if most_pages else 1
    return [list(islice(pages, 4 * len(range(n, sheets, count)))) for n in range(count)]


def saddle_order(order: Sequence[int | None]) -> list[Spread]:
    """Pair pages, which come in fours, so that the folded, nested sheets read in order."""
    # The outer face of a sheet has the later page on the left; the inner face, on the right.
    return [
        Spread(order[-1 - i], order[i]) if i % 2 == 0 else Spread(order[i], order[-1 - i])
        for i in range(len(order) // 2)
    ]


def booklet_faces(
    spreads: list[Spread], sizes: Sequence[Size], sheet: Size, flip: Flip = "short"
) -> list[Face]:
    """Place the pages of one bundle of nested sheets."""
    depth = (len(spreads) - 1) // 2
    # Each nested sheet sticks out further at the open edge, so its pages move towards the fold.
    deepest = min(depth * _PAPER_THICKNESS, _MOST_CREEP)
    faces = []
    for i, spread in enumerate(spreads):
        creep = deepest * (i // 2) / max(depth, 1)
        face = [
            _place(page, sizes[page], sheet, outward, creep, deepest)
            for page, outward in zip(spread, (-1, 1), strict=True)
            if page is not None
        ]
        inverted = i % 2 == 1 and flip == "long"
        faces.append([placed.upside_down(sheet) for placed in face] if inverted else face)
    return faces


def _place(
    page: int, size: Size, sheet: Size, outward: int, creep: float, deepest: float
) -> Placement:
    fold = sheet.width / 2
    half = Box.at(fold if outward > 0 else 0, 0, Size(fold, sheet.height))
    room = half.within(half.moved(outward * deepest, 0)).within(printable(sheet))
    box = fitted(size, half, room)
    if same_size(size, half.size):
        box = Box.at(fold if outward > 0 else fold - size.width, box.bottom, size)
    box = box.moved(-outward * creep, 0)
    return Placement(page, box, clip=box.within(half))
