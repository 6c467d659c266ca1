"""Cut lines, fold lines and small print."""

from functools import cache
from io import BytesIO
from typing import Any

from pikepdf import Pdf
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from goblinprint.bundle import TEMPLATES
from goblinprint.diagnostics import error
from goblinprint.paper.sizes import Size
from goblinprint.press.pdf.pages import Leaf, leaves

SMALL = 7.0
"""The smallest type that prints well, in points."""

Point = tuple[float, float]


class Marks:
    """Pages of marks, to be laid over imposed pages."""

    def __init__(self, sheet: Size) -> None:
        self._out = BytesIO()
        # Without an initial font ReportLab adds unembedded Helvetica. Its stubs mistype the name.
        font: Any = _font().fontName
        self.canvas = Canvas(self._out, sheet, invariant=1, initialFontName=font)

    def line(self, start: Point, end: Point, *, width: float = 0.4, grey: float = 0) -> None:
        self.canvas.setLineWidth(width)
        self.canvas.setStrokeGray(grey)
        self.canvas.line(*start, *end)

    def hairline(self, start: Point, end: Point) -> None:
        """Faint enough to stay on the edge of a card."""
        self.line(start, end, width=0.25, grey=0.6)

    def fold(self, start: Point, end: Point) -> None:
        self.canvas.setDash(2, 3)
        self.line(start, end, width=0.3, grey=0.55)
        self.canvas.setDash()

    def text(self, at: Point, words: str, *, size: float = SMALL, align: float = 0) -> None:
        """`align` is 0 to start at the point, 0.5 to centre on it, and 1 to end there."""
        for letter in words:
            if ord(letter) not in _font().face.charToGlyph:
                raise error(
                    f'the margin’s font has no "{letter}" (U+{ord(letter):04X}) for "{words}"',
                    hint="use Latin, Greek or Cyrillic letters in the title, credit and seed",
                )
        self.canvas.setFont(_font().fontName, size)
        self.canvas.setFillGray(0)
        self.canvas.drawString(at[0] - align * text_width(words, size), at[1], words)

    def end_page(self) -> None:
        self.canvas.showPage()

    def pages(self) -> list[Leaf]:
        self.canvas.save()
        return leaves(Pdf.open(self._out))


def can_set(words: str) -> bool:
    return all(ord(letter) in _font().face.charToGlyph for letter in words)


def text_width(words: str, size: float = SMALL) -> float:
    return _font().stringWidth(words, size)


def wrapped(words: str, width: float, size: float = SMALL) -> list[str]:
    """Lines no longer than the width, unless one word is."""
    return list(simpleSplit(" ".join(words.split()), _font().fontName, size, width))


@cache
def _font() -> TTFont:
    font = TTFont("PressMarks", str(TEMPLATES / "fonts" / "AlegreyaSans-Regular.ttf"))
    pdfmetrics.registerFont(font)
    return font
