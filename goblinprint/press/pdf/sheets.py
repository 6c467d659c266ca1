"""Turns placements into a PDF. Each page becomes one form, however often it is placed."""

from collections.abc import Iterable, Sequence

from pikepdf import Array, Dictionary, Matrix, Name, Object, Page, Pdf

from goblinprint.paper.sizes import Flip, Size
from goblinprint.press.pdf.files import never_empty, saved
from goblinprint.press.pdf.hints import HINTED_VERSION, set_print_hints
from goblinprint.press.pdf.pages import UprightPage, rotation, transformed
from goblinprint.press.pdf.placement import Box, Face, Placement


class Sheets:
    """A new PDF, made face by face from the pages of others, which must stay open meanwhile."""

    def __init__(self, pages: Sequence[UprightPage], *, with_bleed: bool = False) -> None:
        self.document = Pdf.new()
        self._pages = pages
        self._with_bleed = with_bleed
        self._forms: dict[int, Object] = {}
        self._inherit(pages[0].document)

    def add(self, face: Face, sheet: Size) -> Page:
        forms = {f"/Page{placed.page}": self._form(placed.page) for placed in face}
        painting = "".join(map(self._paint, face))
        page = Dictionary(
            Type=Name.Page,
            MediaBox=Array([0, 0, *sheet]),
            Resources=Dictionary(XObject=Dictionary(forms)),
            Contents=self.document.make_stream(never_empty(painting.encode())),
        )
        added = Page(self.document.make_indirect(page))
        self.document.pages.append(added)
        return added

    def _form(self, index: int) -> Object:
        if index not in self._forms:
            form = self._pages[index].as_form(with_bleed=self._with_bleed)
            self._forms[index] = self.document.copy_foreign(form)
        return self._forms[index]

    def _paint(self, placed: Placement) -> str:
        turn = rotation(placed.turn)
        turned = transformed(self._pages[placed.page].trim, turn)
        x = placed.box.size.width / turned.size.width
        y = placed.box.size.height / turned.size.height
        corner = placed.box.left - x * turned.left, placed.box.bottom - y * turned.bottom
        matrix = turn @ Matrix(x, 0, 0, y, *corner)
        clip = placed.clip or placed.box
        return (
            f"q {_numbers([clip.left, clip.bottom, *clip.size])} re W n "
            f"{_numbers(matrix.shorthand)} cm /Page{placed.page} Do Q\n"
        )

    def _inherit(self, source: Pdf) -> None:
        """Copy the layers, language, title and dates of the first PDF."""
        # Without OCProperties, hidden layers would print.
        for key in ("/OCProperties", "/Lang"):
            if key in source.Root:
                self.document.Root[key] = self._copy(source, source.Root[key])
        if isinstance(info := source.trailer.get("/Info"), Dictionary):
            for key in ("/Title", "/Author", "/Subject", "/Creator", "/CreationDate", "/ModDate"):
                if key in info:
                    self.document.docinfo[key] = str(info[key])

    def _copy(self, source: Pdf, value: Object) -> Object:
        return self.document.copy_foreign(source.make_indirect(Array([value])))[0]


def impose(
    pages: Sequence[UprightPage], faces: Iterable[Face], sheet: Size, flip: Flip | None
) -> bytes:
    """Make a PDF of sheets for a home printer. It is two-sided if `flip` names an edge."""
    sheets = Sheets(pages)
    for face in faces:
        sheets.add(face, sheet)
    set_print_hints(sheets.document, flip)
    return saved(sheets.document, min_version=HINTED_VERSION)


def overlay(page: int, sheet: Size) -> Placement:
    """Place a page of marks over the whole sheet."""
    return Placement(page, Box.at(0, 0, sheet))


def _numbers(values: Iterable[float]) -> str:
    return " ".join(f"{round(value, 6) + 0.0:f}".rstrip("0").rstrip(".") for value in values)
