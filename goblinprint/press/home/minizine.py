"""Eight pages from one side of one sheet, with three folds and a slit."""

from collections.abc import Sequence

from goblinprint.diagnostics import error
from goblinprint.paper.sizes import MM, UNPRINTABLE, Size
from goblinprint.press.marks import Marks, text_width
from goblinprint.press.pdf.files import opened
from goblinprint.press.pdf.pages import UprightPage, printed_pages
from goblinprint.press.pdf.placement import (
    Box,
    Face,
    Placement,
    fitted,
    landscape,
    padded,
    printable,
)
from goblinprint.press.pdf.sheets import impose, overlay
from goblinprint.press.pdf.spreads import single_pages

PANELS = 8
# The column and row (0 is the lower) of each page; the upper row hangs upside down.
_CELLS = [(3, 0), (3, 1), (2, 1), (1, 1), (0, 1), (0, 0), (1, 0), (2, 0)]


def minizine(pdf: bytes, paper: Size) -> bytes:
    """Impose up to eight pages on one sheet. If there are fewer, blanks go before the last."""
    sheet = landscape(paper)
    with opened(pdf) as document:
        pages = single_pages(printed_pages(document))
        face = minizine_face([page.size for page in pages], paper)
        return impose([*pages, *_marks(sheet)], [[*face, overlay(len(pages), sheet)]], sheet, None)


def panel_size(paper: Size) -> Size:
    """Return the page size that fits a minizine's panel at 100%."""
    return Size(max(paper) / 4, min(paper) / 2)


def minizine_face(sizes: Sequence[Size], paper: Size) -> Face:
    if len(sizes) > PANELS:
        raise error(
            f"a minizine holds {PANELS} pages, and this PDF has {len(sizes)}",
            hint=f"use --as booklet, or cut it down to {PANELS} pages",
        )
    panel = panel_size(paper)
    face = []
    for page, (column, row) in zip(padded(len(sizes), PANELS), _CELLS, strict=True):
        if page is not None:
            cell = Box.at(column * panel.width, row * panel.height, panel)
            box = fitted(sizes[page], cell, cell.inset(UNPRINTABLE))
            face.append(Placement(page, box, 180 * row, box.within(cell)))
    return face


def _marks(sheet: Size) -> list[UprightPage]:
    marks = Marks(sheet)
    edge = printable(sheet).inset(0.5)
    quarter, middle = sheet.width / 4, sheet.height / 2
    for column in (1, 2, 3):
        marks.fold((column * quarter, edge.bottom), (column * quarter, edge.top))
    marks.fold((edge.left, middle), (quarter, middle))
    marks.fold((3 * quarter, middle), (edge.right, middle))
    # The word sits in the line, so the cut takes most of it away.
    gap = text_width("cut") / 2 + 1 * MM
    for column in (1, 2):
        label = (column + 0.5) * quarter
        marks.line((column * quarter, middle), (label - gap, middle))
        marks.text((label, middle - 1.6), "cut", align=0.5)
        marks.line((label + gap, middle), ((column + 1) * quarter, middle))
    for end in (quarter, 3 * quarter):
        marks.line((end, middle - MM), (end, middle + MM))
    marks.end_page()
    return marks.pages()
