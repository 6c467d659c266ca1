"""Saddle-stitched booklets: print on both sides, nest the sheets, fold and staple."""

from collections.abc import Sequence
from typing import NamedTuple

from goblinprint.paper.sizes import MM, Size
from goblinprint.press.pdf.files import opened
from goblinprint.press.pdf.pages import printed_leaves
from goblinprint.press.pdf.placement import (
    Box,
    Face,
    Flip,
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


def booklet(pdf: bytes, paper: Size, *, flip: Flip = "short", back_cover: bool = True) -> bytes:
    """Blanks go before the last page, or after it if it is no `back_cover`."""
    with opened(pdf) as document:
        pages = single_pages(printed_leaves(document))
        sizes = [page.size for page in pages]
        faces = booklet_faces(sizes, paper, flip=flip, back_cover=back_cover)
        return impose(pages, faces, landscape(paper), flip)


def saddle_order(pages: int, *, back_cover: bool = True) -> list[Spread]:
    """Pair pages so that the folded, nested sheets read in order."""
    order = padded(pages, round_up(pages, 4), back_cover=back_cover)
    # The outer face of a sheet has the later page on the left; the inner face, on the right.
    return [
        Spread(order[-1 - i], order[i]) if i % 2 == 0 else Spread(order[i], order[-1 - i])
        for i in range(len(order) // 2)
    ]


def booklet_faces(
    sizes: Sequence[Size], paper: Size, *, flip: Flip = "short", back_cover: bool = True
) -> list[Face]:
    sheet = landscape(paper)
    spreads = saddle_order(len(sizes), back_cover=back_cover)
    depth = len(spreads) // 2 - 1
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
