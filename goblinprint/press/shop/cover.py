"""A wraparound cover: back, spine and front on one page."""

from PIL import ImageStat

from goblinprint.paper.printers import Edges
from goblinprint.paper.sizes import Size
from goblinprint.press.marks import Marks
from goblinprint.press.pdf.pages import UprightPage
from goblinprint.press.pdf.pdfium import opened_in_pdfium
from goblinprint.press.pdf.placement import Box, Face, Placement


def cover_face(page: Size, back: int, spine: float, bleed: Edges) -> tuple[Box, Face]:
    """Return the cover's trim box on its sheet, and the placements of the front and back."""
    left = Box.at(bleed.outer, bleed.bottom, page)
    right = left.moved(page.width + spine, 0)
    return Box(left.left, left.bottom, right.right, right.top), [
        Placement(back, left, clip=left.grown(bleed.outer, bleed.bottom, 0, bleed.top)),
        Placement(0, right, clip=right.grown(0, bleed.bottom, bleed.outer, bleed.top)),
    ]


def plain_spine(pdf: bytes, size: Size) -> UprightPage:
    """Make a spine in the colour of the first page's left edge, to continue the cover."""
    with opened_in_pdfium(pdf) as document:
        front = document[0].render(0.5).to_pil().convert("RGB")
    red, green, blue = ImageStat.Stat(front.crop((1, 0, 4, front.height))).median
    marks = Marks(size)
    marks.canvas.setFillColorRGB(red / 255, green / 255, blue / 255)
    marks.canvas.rect(0, 0, *size, stroke=0, fill=1)
    marks.end_page()
    return marks.pages()[0]
