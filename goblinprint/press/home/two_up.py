"""Two half-size pages to a sheet, to be cut apart."""

from collections.abc import Sequence

from goblinprint.paper.sizes import UNPRINTABLE, Size
from goblinprint.press.marks import Marks
from goblinprint.press.pdf.files import opened
from goblinprint.press.pdf.pages import printed_pages
from goblinprint.press.pdf.placement import (
    Box,
    Face,
    Placement,
    fitted,
    landscape,
    portrait,
    printable,
)
from goblinprint.press.pdf.sheets import impose, overlay
from goblinprint.press.pdf.spreads import single_pages


def two_up(pdf: bytes, paper: Size, *, twice: bool = False) -> bytes:
    """Put two pages on each sheet: consecutive ones or, with `twice`, two copies of each."""
    with opened(pdf) as document:
        pages = single_pages(printed_pages(document))
        sheet, faces = two_up_faces([page.size for page in pages], paper, twice=twice)
        marks = Marks(sheet)
        cut = _halves(sheet)[0].within(printable(sheet).inset(0.5))
        far = (cut.right, cut.top) if sheet == landscape(paper) else (cut.left, cut.bottom)
        marks.hairline((cut.right, cut.bottom), far)
        marks.end_page()
        marked = [[*face, overlay(len(pages), sheet)] for face in faces]
        return impose([*pages, *marks.pages()], marked, sheet, None)


def two_up_faces(
    sizes: Sequence[Size], paper: Size, *, twice: bool = False
) -> tuple[Size, list[Face]]:
    """Return the sheet, turned to suit the first page, and the placements on each face."""
    sheet = portrait(paper) if sizes[0].width > sizes[0].height else landscape(paper)
    order = [page for page in range(len(sizes)) for _ in range(2 if twice else 1)]
    return sheet, [
        [
            Placement(page, fitted(sizes[page], half, half.inset(UNPRINTABLE)), clip=half)
            for page, half in zip(order[start : start + 2], _halves(sheet), strict=False)
        ]
        for start in range(0, len(order), 2)
    ]


def _halves(sheet: Size) -> tuple[Box, Box]:
    width, height = sheet
    if width > height:
        return Box(0, 0, width / 2, height), Box(width / 2, 0, width, height)
    return Box(0, height / 2, width, height), Box(0, 0, width, height / 2)
