"""Draws cut lines, fold lines and small print."""

import re
from functools import cache
from io import BytesIO

from pikepdf import Dictionary, Pdf
from reportlab.pdfgen.canvas import Canvas

from goblinprint.bundle import TEMPLATES
from goblinprint.diagnostics import error
from goblinprint.paper.sizes import SMALLEST, Size
from goblinprint.paper.wrap import wrap_text
from goblinprint.press.pdf.pages import UprightPage, upright_pages
from goblinprint.stamping.pdf_font import PdfFont

Point = tuple[float, float]
_WORD_SPACING = 0.07
"""Ems. The font's own space is so narrow that "reads 1.5" looks like one word."""


class Marks:
    """Pages of marks, to be laid over imposed pages."""

    def __init__(self, sheet: Size) -> None:
        self._out, self._letters = BytesIO(), set[str]()
        self.canvas = Canvas(self._out, sheet, invariant=1)

    def line(self, start: Point, end: Point, *, width: float = 0.4, grey: float = 0) -> None:
        self.canvas.setLineWidth(width)
        self.canvas.setStrokeGray(grey)
        self.canvas.line(*start, *end)

    def hairline(self, start: Point, end: Point) -> None:
        """Draw a line that is faint enough to stay on the edge of a card."""
        self.line(start, end, width=0.25, grey=0.6)

    def fold(self, start: Point, end: Point) -> None:
        self.canvas.setDash(2, 3)
        self.line(start, end, width=0.3, grey=0.55)
        self.canvas.setDash()

    def text(self, at: Point, words: str, *, size: float = SMALLEST, align: float = 0) -> None:
        """Write words at a point. `align` is 0 to start there, 0.5 to centre, and 1 to end."""
        for letter in words:
            if not can_set(letter):
                raise error(
                    f'the margin’s font has no "{letter}" (U+{ord(letter):04X}) for "{words}"',
                    hint="use Latin, Greek or Cyrillic letters in the title, credit and seed",
                )
        self._letters.update(words)
        place = f"{at[0] - align * text_width(words, size):.3f} {at[1]:.3f} Td"
        spaced = f" {-1000 * _WORD_SPACING:g} ".join(map(_font().string, re.split("(?<= )", words)))
        # ReportLab writes literals as UTF-8, so the strings' upper bytes go in octal.
        strings = "".join(c if c.isascii() else f"\\{ord(c):o}" for c in spaced)
        self.canvas.addLiteral(f"0 g BT /F1 {size:g} Tf {place} [{strings}] TJ ET")

    def end_page(self) -> None:
        self.canvas.showPage()

    def pages(self) -> list[UprightPage]:
        self.canvas.save()
        pdf = Pdf.open(self._out)
        # /F1 is the font that ReportLab selects on every page: Helvetica, which it never embeds.
        fonts = Dictionary(F1=_font().embed(pdf, self._letters | {" "}))
        for page in pdf.pages:
            page.Resources.Font = fonts
        return upright_pages(pdf)


def can_set(words: str) -> bool:
    """Tell whether the font of the small print has all these letters."""
    return all(letter in _font().codes for letter in words)


def text_width(words: str, size: float = SMALLEST) -> float:
    return size * (_font().width(words) + _WORD_SPACING * words.count(" "))


def wrapped(words: str, width: float, size: float = SMALLEST) -> list[str]:
    return wrap_text(words, width, lambda line: text_width(line, size))


@cache
def _font() -> PdfFont:
    return PdfFont((TEMPLATES / "fonts" / "AlegreyaSans-Regular.ttf").read_bytes())
