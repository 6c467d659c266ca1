"""Turns pages that have bleed into the files that a print shop asks for."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass

from pikepdf import Array

from goblinprint.diagnostics import Problem, error
from goblinprint.paper.printers import Binding, Printer, Product, Rules
from goblinprint.paper.sizes import INCH, MM, Size
from goblinprint.press.colour.cmyk import to_cmyk
from goblinprint.press.deck import opened_deck
from goblinprint.press.pdf.files import opened, saved
from goblinprint.press.pdf.pages import UprightPage, printed_pages
from goblinprint.press.pdf.placement import Box, Face, Placement, padded, round_up, same_size
from goblinprint.press.pdf.sheets import Sheets
from goblinprint.press.shop.barcode import with_barcode
from goblinprint.press.shop.cover import cover_face, plain_spine
from goblinprint.press.shop.parts import Part, label_part, label_spine

_ROUNDING = 0.05


@dataclass(frozen=True)
class Finished:
    pdf: bytes
    cover: bytes | None = None
    warnings: tuple[Problem, ...] = ()


def finish_book(
    pdf: bytes,
    printer: Printer,
    *,
    icc: bytes | None = None,
    spine_mm: float | None = None,
    title_page: bytes | None = None,
    notes_page: bytes | None = None,
    isbn: str | None = None,
) -> Finished:
    """Make a print shop's files for a book whose first and last pages are its covers.

    `spine_mm` is the shop's own figure, if any. `title_page` replaces a front cover that goes in a
    file of its own, and `notes_page` the blanks that would then end the book, except the last.
    An `isbn` becomes a barcode on the back cover.
    """
    finisher, rules = _Finisher(printer, "book", icc), printer.rules("book")
    with ExitStack() as stack:
        pages = printed_pages(stack.enter_context(opened(pdf)))
        _require_book(pages, rules)
        order, binding = book_order(len(pages), printer)
        if isbn:
            pages[-1] = with_barcode(pages[-1], rules, isbn, stack)
        # Any folded book may need up to three blanks.
        if (added := len(order) - len(pages)) > 3:
            finisher.warn(
                f"{added} spare pages were added, because {printer.title} takes {binding}",
                "add pages of your own to fill them",
            )
        with_extras = list(pages)
        for extra, places in (title_page, [0]), (notes_page, range(len(pages) - 1, len(order) - 1)):
            if extra and places and rules.separate_cover:
                with_extras.append(printed_pages(stack.enter_context(opened(extra)))[0])
                for place in places:
                    order[place] = len(with_extras) - 1
        inside = finisher.main_file(with_extras, order)
        if not rules.separate_cover:
            return finisher.result(inside)

        spine = binding.spine(len(order)) if spine_mm is None else spine_mm * MM
        if spine is None:
            finisher.warn(
                f"the cover has no spine, because only {printer.title} can give its width",
                f"get their cover template for {len(order)} pages, and place the cover on it",
            )
        elif not 0 <= spine < pages[0].size.width:
            raise error(f"a spine cannot be {spine_mm} mm wide", hint="use the printer's figure")
        return finisher.result(inside, finisher.cover(pdf, pages, spine or 0))


def finish_cards(
    fronts: bytes, printer: Printer, *, backs: bytes | None = None, icc: bytes | None = None
) -> Finished:
    """Make a print shop's file for a deck: one face a page, each front next to its back."""
    finisher, rules = _Finisher(printer, "cards", icc), printer.rules("cards")
    with opened_deck(fronts, backs) as (pages, behind):
        cards = len(behind)
        order: list[int | None] = list(range(cards))
        if rules.backs_first:
            order = [page for card, back in enumerate(behind) for page in (back, card)]
        elif backs is not None:
            order = [page for pair in enumerate(behind) for page in pair]
        if None in order:
            finisher.warn("these cards have no backs, so their backs will be blank")
        return finisher.result(finisher.main_file(pages, order))


def finish_sheets(pdf: bytes, printer: Printer, *, icc: bytes | None = None) -> Finished:
    """Make a print shop's file for loose pages, such as character sheets and screen panels."""
    finisher = _Finisher(printer, "sheets", icc)
    with opened(pdf) as document:
        pages = printed_pages(document)
        return finisher.result(finisher.main_file(pages, range(len(pages))))


def book_order(pages: int, printer: Printer) -> tuple[list[int | None], Binding]:
    """List the pages of the book's main file, counted from 0, with None for a blank."""
    rules = printer.rules("book")
    # A blank replaces a separate cover, so that every page keeps its side of the spread.
    inside: list[int | None] = [None, *range(1, pages - 1)]
    needed = len(inside) + rules.last_page_blank if rules.separate_cover else pages
    for binding in rules.bindings:
        total = round_up(max(needed, binding.least), binding.multiple)
        if binding.takes(total):
            blanks = [None] * (total - len(inside))
            return [*inside, *blanks] if rules.separate_cover else padded(pages, total), binding
    raise error(
        f"{pages} pages are too many for {printer.title}",
        hint=f"they take {', or '.join(map(str, rules.bindings))}; split it into volumes",
    )


class _Finisher:
    def __init__(self, printer: Printer, product: Product, icc: bytes | None) -> None:
        self._printer, self._product = printer, product
        self._bleed = printer.rules(product).bleed
        self._warnings: list[Problem] = []
        self._icc = icc
        if icc is not None and printer.colour != "cmyk":
            raise error(f"{printer.title} takes RGB, not a CMYK profile", hint="leave out --icc")
        if product not in printer.products:
            self.warn(
                f"there are no figures for {product} at {printer.title}, so common ones are used",
                "ask whether they print this, or choose another printer",
            )

    def warn(self, message: str, hint: str = "") -> None:
        self._warnings.append(Problem(message, hint=hint, warning=True))

    def result(self, pdf: bytes, cover: bytes | None = None) -> Finished:
        return Finished(pdf, cover, tuple(self._warnings))

    def main_file(self, pages: list[UprightPage], order: Sequence[int | None]) -> bytes:
        """Put the pages in this order, each with the shop's bleed. None is a blank page."""
        self._require_bleed(pages)
        sheets = Sheets(pages, with_bleed=True)
        for number, page in enumerate(order, 1):
            margins = self._bleed.on_page(number)
            trim = Box.at(*margins[:2], pages[page or 0].size)
            whole = trim.grown(*margins)
            _add(sheets, [] if page is None else [Placement(page, trim, clip=whole)], trim, whole)
        return self._saved(sheets, self._product)

    def cover(self, pdf: bytes, pages: list[UprightPage], spine: float) -> bytes:
        bleed, page = self._bleed, pages[0].size
        trim, face = cover_face(page, len(pages) - 1, spine, bleed)
        whole = trim.grown(bleed.outer, bleed.bottom, bleed.outer, bleed.top)
        if spine:
            # It runs a little under both covers, so that no white line shows between them.
            strip = Size(spine + 2, whole.top)
            face.insert(0, Placement(len(pages), whole.centred(strip)))
            pages = [*pages, plain_spine(pdf, strip)]
        sheets = Sheets(pages, with_bleed=True)
        _add(sheets, face, trim, whole)
        label_spine(sheets.document, spine)
        return self._saved(sheets, "cover")

    def _require_bleed(self, pages: list[UprightPage]) -> None:
        wanted = max(self._bleed)
        for number, page in enumerate(pages, 1):
            if min(page.bleed.margins(page.trim)) < wanted - _ROUNDING:
                raise error(
                    f"page {number} has too little bleed for {self._printer.title}",
                    hint=f"give every page a trim box, and {wanted / INCH:g} in of bleed all round",
                )

    def _saved(self, sheets: Sheets, part: Part) -> bytes:
        shop = self._printer
        label_part(sheets.document, part, shop)
        pdf = saved(sheets.document, min_version="1.7")
        if shop.colour != "cmyk":
            return pdf
        limit, small = shop.ink_limit or 400, shop.black_text_up_to
        return to_cmyk(pdf, icc=self._icc, ink_limit=limit, black_text_up_to=small, pdfx=shop.pdfx)


def _add(sheets: Sheets, face: Face, trim: Box, whole: Box) -> None:
    page = sheets.add(face, whole.size)
    page.obj.TrimBox, page.obj.BleedBox = Array(trim), Array(page.obj.MediaBox)


def _require_book(pages: list[UprightPage], rules: Rules) -> None:
    if rules.separate_cover and len(pages) < 3:
        raise error(
            f"a book needs two covers and a page between them, and this has {len(pages)} in all",
            hint="add pages, or print it as loose sheets",
        )
    for number, page in enumerate(pages, 1):
        if not same_size(page.size, pages[0].size, 0.1 * MM):
            raise error(
                f"page {number} is not the size of page 1",
                hint="give every page of a book the same size and orientation",
            )
