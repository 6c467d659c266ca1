"""Opens a PDF with PDFium, the renderer in Chrome."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import pypdfium2 as pdfium

from goblinprint.press.pdf.files import damaged


@contextmanager
def opened_in_pdfium(pdf: bytes) -> Iterator[Any]:
    try:
        with closing(pdfium.PdfDocument(pdf)) as document:
            yield document
    except pdfium.PdfiumError:
        raise damaged() from None
