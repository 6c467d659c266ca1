"""Labels a file as a book, a cover, cards or sheets, since each obeys different rules."""

import re
from collections.abc import Sequence
from typing import Literal, get_args

from pikepdf import Pdf

from goblinprint.paper import printers
from goblinprint.paper.printers import Printer, Rules
from goblinprint.paper.sizes import INCH
from goblinprint.press.pdf.pages import UprightPage

Part = Literal["book", "cover", "cards", "sheets"]

_KEY, _PRINTER, _SPINE = "/GoblinprintPart", "/GoblinprintPrinter", "/GoblinprintSpine"
_WIDEST_CARD = 3.6 * INCH


def label_part(document: Pdf, part: Part, shop: Printer) -> None:
    document.docinfo[_KEY], document.docinfo[_PRINTER] = part, shop.name


def label_spine(document: Pdf, width: float) -> None:
    document.docinfo[_SPINE] = f"{width:.2f}"


def spine_of(document: Pdf) -> float:
    """Return the width of a cover's spine, which only our own files record."""
    width = str(document.docinfo.get(_SPINE, ""))
    return float(width) if re.fullmatch(r"[0-9]+\.[0-9]+", width) else 0


def made_for(document: Pdf) -> Printer | None:
    """Return the print shop that one of our own files was made for."""
    name = str(document.docinfo.get(_PRINTER, ""))
    return printers.printer(name) if name in printers.printer_names() else None


def part_of(pages: Sequence[UprightPage], printer: Printer) -> Part:
    """Return the part that the file is labelled as, or else the likeliest for this printer."""
    label = str(pages[0].document.docinfo.get(_KEY, ""))
    parts: tuple[Part, ...] = get_args(Part)
    for part in parts:
        if part == label:
            return part
    size, made = pages[0].size, printer.products
    if "cards" in made and (min(size) <= _WIDEST_CARD or len(made) == 1):
        return "cards"
    if "sheets" in made and len(pages) <= 2:
        return "sheets"
    wraps = len(pages) == 1 and size.width > size.height
    return "cover" if wraps and printer.rules("book").separate_cover else "book"


def rules_for(part: Part, printer: Printer) -> Rules:
    if part != "cover":
        return printer.rules(part)
    book = printer.rules("book")
    return Rules(
        book.bleed._replace(spine=book.bleed.outer), book.safe._replace(spine=book.safe.outer)
    )
