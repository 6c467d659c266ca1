"""Checks that the corner of a back cover where a barcode goes is clear."""

import re
from collections.abc import Iterator
from typing import Any

from goblinprint.paper.printers import Printer
from goblinprint.paper.sizes import MM, Size
from goblinprint.press.pdf.pages import UprightPage
from goblinprint.press.pdf.placement import in_mm
from goblinprint.press.preflight.findings import Finding
from goblinprint.press.shop.barcode import corner, text_within
from goblinprint.press.shop.parts import Part, spine_of

_LABEL = re.compile(r"ISBN[-:\d\sX]*|(\d\s*){13}")


def words_in_corner(
    pdfium: Any, pages: list[UprightPage], printer: Printer, part: Part
) -> Iterator[Finding]:
    rules, page = printer.rules("book"), pages[-1]
    if part != ("cover" if rules.separate_cover else "book"):
        return
    back = page.trim
    if part == "cover":
        back = back._replace(right=(back.right - spine_of(page.document)) / 2)

    def words(size: Size) -> str:
        return text_within(pdfium[len(pages) - 1], page, corner(back, rules, size))

    room = rules.barcode_room(has_isbn="ISBN" in words(rules.isbn_barcode))
    if room and (stray := _LABEL.sub("", words(room)).strip()):
        margin = f"{rules.safe.outer / MM:.1f} mm"
        yield Finding(
            "barcode",
            "warning",
            f'text is in the barcode’s corner of the back cover: "{stray[:30]}"',
            f"keep {in_mm(room)} clear at its lower right, {margin} from the edges",
            len(pages),
        )
