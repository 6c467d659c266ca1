"""A page as a reader sees it: cropped, turned upright, with its annotations."""

from dataclasses import dataclass
from typing import Any

from pikepdf import Array, Dictionary, Matrix, Name, Page, Pdf, Rectangle, Stream

from goblinprint.diagnostics import error
from goblinprint.paper.sizes import Size
from goblinprint.press.pdf.annotations import flatten_annotations
from goblinprint.press.pdf.files import damaged, never_empty, report_malformed
from goblinprint.press.pdf.placement import Box


@dataclass(frozen=True)
class UprightPage:
    """A page and its boxes, measured upright and in points from the corner of its trim."""

    document: Pdf
    raw: Page
    upright: Matrix
    """Turns the page's own coordinates into upright ones."""
    size: Size
    bleed: Box
    """The trim and the bleed around it."""
    visible: Box

    @property
    def trim(self) -> Box:
        return Box.at(0, 0, self.size)

    def as_form(self, *, with_bleed: bool = False) -> Stream:
        """Return the page as a drawing that can be placed on another page."""
        form = Stream(self.document, never_empty(content(self.raw)))
        form.Type, form.Subtype = Name.XObject, Name.Form
        shown = self.bleed if with_bleed else self.trim
        form.BBox = Array(transformed(shown, inverse(self.upright)))
        form.Matrix = Array(self.upright.shorthand)
        form.Resources = self.raw.obj.get("/Resources", Dictionary())
        if "/Group" in self.raw.obj:
            form.Group = self.raw.obj.Group
        return form


def upright_pages(document: Pdf) -> list[UprightPage]:
    return [_upright_page(document, page, number) for number, page in enumerate(document.pages, 1)]


def printed_pages(document: Pdf) -> list[UprightPage]:
    """Return the pages, with filled fields and other printing annotations drawn into them."""
    flatten_annotations(document)
    return upright_pages(document)


def content(page: Page) -> bytes:
    contents: Any = page.obj.get("/Contents", Array())
    streams: list[Any] = list(contents) if isinstance(contents, Array) else [contents]
    if not all(isinstance(stream, Stream) for stream in streams):
        raise damaged()
    return b"\n".join(stream.read_bytes() for stream in streams)


def as_box(corners: Any) -> Box:
    try:
        x0, y0, x1, y1 = map(float, corners)
    except (TypeError, ValueError):
        raise damaged() from None
    return Box(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))


def transformed(box: Box, matrix: Matrix) -> Box:
    moved = matrix.transform(Rectangle(*box))
    return Box(moved.llx, moved.lly, moved.urx, moved.ury)


def inverse(matrix: Matrix) -> Matrix:
    """Undo the move and the rest apart, as pikepdf 10.13 misplaces a matrix that also scales."""
    a, b, c, d, e, f = matrix.shorthand
    return Matrix(1, 0, 0, 1, -e, -f) @ Matrix(a, b, c, d, 0, 0).inverse()


def rotation(degrees: int) -> Matrix:
    """Return the exact matrix for an anticlockwise turn by right angles."""
    cos, sin = [(1, 0), (0, 1), (-1, 0), (0, -1)][degrees // 90 % 4]
    return Matrix(cos, sin, -sin, cos, 0, 0)


@report_malformed()
def _upright_page(document: Pdf, page: Page, number: int) -> UprightPage:
    def box(name: str, outer: Box) -> Box:
        return as_box(page.obj[name]).within(outer) if name in page.obj else outer

    visible = box("/CropBox", as_box(page.mediabox))
    trim, bleed = box("/TrimBox", visible), box("/BleedBox", visible)
    unit = float(page.obj.get("/UserUnit", 1))
    if trim.empty or unit <= 0:
        raise error(f"page {number} has no area", hint="check its crop and trim boxes")
    if bleed.within(trim) != trim:
        bleed = trim
    degrees = int(page.obj.get("/Rotate", 0))
    if degrees % 90:
        raise error(f"page {number} is turned by {degrees}°", hint="turn pages by right angles")
    turned = rotation(-degrees) @ Matrix(unit, 0, 0, unit, 0, 0)
    shown = transformed(trim, turned)
    upright = turned @ Matrix(1, 0, 0, 1, -shown.left, -shown.bottom)
    boxes = transformed(bleed, upright), transformed(visible, upright)
    return UprightPage(document, page, upright, shown.size, *boxes)
