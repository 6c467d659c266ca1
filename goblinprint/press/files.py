"""Opening anyone's PDF, and saving the same bytes every time."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any

import pikepdf
from pikepdf import Pdf

from goblinprint.diagnostics import GoblinprintError, error

# Readers look this far for the markers that start and end a PDF.
_MARKER_REACH = 1024


@contextmanager
def opened(pdf: bytes) -> Iterator[Pdf]:
    """Streams are read lazily, so damage found anywhere in the block is reported too."""
    if not pdf.strip():
        raise error("this file is empty", hint="export or download the PDF again")
    if b"%PDF-" not in pdf[:_MARKER_REACH]:
        raise error("this file is not a PDF", hint="export it as PDF from the program that made it")
    try:
        with Pdf.open(BytesIO(pdf)) as document:
            if document.is_encrypted:
                raise _encrypted()
            # qpdf rebuilds what it can of a file that was cut short, which may lose pages.
            if document.get_warnings() and b"%%EOF" not in pdf[-_MARKER_REACH:]:
                raise damaged()
            if not len(document.pages):
                raise error("this PDF has no pages", hint="export it again with its pages")
            yield document
    except pikepdf.PasswordError:
        raise _encrypted() from None
    except (pikepdf.PdfError, pikepdf.DataDecodingError):
        raise damaged() from None


def never_empty(content: bytes) -> bytes:
    """qpdf marks an empty stream as deflated, and Ghostscript then stops with an error."""
    return content or b"\n"


def saved(document: Pdf, **options: Any) -> bytes:
    out = BytesIO()
    document.save(out, deterministic_id=True, fix_metadata_version=False, **options)
    return out.getvalue()


def damaged() -> GoblinprintError:
    return error("this PDF is damaged or incomplete", hint="export or download it again")


def _encrypted() -> GoblinprintError:
    return error("this PDF is encrypted", hint="export a copy with no password or restrictions")
