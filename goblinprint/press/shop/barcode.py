"""An ISBN's barcode, and the corner of the back cover that is kept for it."""

from contextlib import ExitStack, closing
from typing import Any

from pikepdf import Array

from goblinprint.diagnostics import error
from goblinprint.paper.isbn import isbn_digits
from goblinprint.paper.printers import ISBN_BARCODE, Rules
from goblinprint.paper.sizes import MM, Size
from goblinprint.press.marks import Marks
from goblinprint.press.pdf.files import opened, saved
from goblinprint.press.pdf.pages import UprightPage, inverse, transformed, upright_pages
from goblinprint.press.pdf.pdfium import opened_in_pdfium
from goblinprint.press.pdf.placement import Box, Placement, in_mm
from goblinprint.press.pdf.sheets import Sheets

_MODULE = 0.33 * MM
"""The narrowest bar of an EAN-13 symbol at its standard size."""
_BARS_BOTTOM, _BARS_HEIGHT, _GUARD_DROP = 5.5 * MM, 19 * MM, 1.65 * MM
# ReportLab leaves nine modules clear before the first bar, and the symbol is 95 wide.
_QUIET, _SYMBOL = 9, 95


def corner(back: Box, rules: Rules, size: Size) -> Box:
    """Return a box at the lower right of a back cover, inside the safe zone."""
    return Box.at(back.right - rules.safe.outer - size.width, back.bottom + rules.safe.bottom, size)


def text_within(drawn: Any, page: UprightPage, box: Box) -> str:
    """Return the words that reach into a box. `drawn` is the same page, as PDFium opens it."""
    with closing(drawn), closing(drawn.get_textpage()) as text:
        return " ".join(text.get_text_bounded(*transformed(box, inverse(page.upright))).split())


def with_barcode(back: UprightPage, rules: Rules, isbn: str, stack: ExitStack) -> UprightPage:
    """Return a back cover with the barcode in its corner. It stays open as long as `stack`."""
    place = corner(back.trim, rules, ISBN_BARCODE)
    with opened_in_pdfium(saved(back.document)) as document:
        if words := text_within(document[back.raw.index], back, place):
            raise error(
                f'the ISBN’s barcode would hide "{words[:40]}" on the back cover',
                hint=f"shorten the blurb, or keep {in_mm(ISBN_BARCODE)} clear at the lower right",
            )
    sheets = Sheets([back, _label(isbn)], with_bleed=True)
    page = sheets.add([Placement(0, back.trim, clip=back.bleed), Placement(1, place)], back.size)
    page.obj.MediaBox, page.obj.TrimBox = Array(back.bleed), Array(back.trim)
    return upright_pages(stack.enter_context(opened(saved(sheets.document))))[0]


def _label(isbn: str) -> UprightPage:
    """Draw the ISBN's 13 digits as bars, in black alone on a white label."""
    from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget
    from reportlab.graphics.shapes import Rect

    marks, digits = Marks(ISBN_BARCODE), isbn_digits(isbn)
    canvas, start = marks.canvas, (ISBN_BARCODE.width - _SYMBOL * _MODULE) / 2
    canvas.setFillGray(1)
    canvas.rect(0, 0, *ISBN_BARCODE, stroke=0, fill=1)
    canvas.setFillGray(0)
    symbol: Any = Ean13BarcodeWidget(digits[:12], barWidth=1, humanReadable=False)
    for bar in symbol.draw().contents:
        if isinstance(bar, Rect) and bar.fillColor:
            place = bar.x - _QUIET
            drop = _GUARD_DROP * (place < 3 or 45 <= place < 50 or place >= 92)
            left, bottom = start + place * _MODULE, _BARS_BOTTOM - drop
            canvas.rect(left, bottom, bar.width * _MODULE, _BARS_HEIGHT + drop, stroke=0, fill=1)
    marks.text((ISBN_BARCODE.width / 2, 26 * MM), f"ISBN {isbn}", size=9, align=0.5)
    # Each digit stands under its own seven modules, and the first in the margin before them.
    places = [-5, *(6.5 + 7 * n for n in range(6)), *(53.5 + 7 * n for n in range(6))]
    for digit, middle in zip(digits, places, strict=True):
        marks.text((start + middle * _MODULE, 2.6 * MM), digit, size=10.5, align=0.5)
    marks.end_page()
    return marks.pages()[0]
