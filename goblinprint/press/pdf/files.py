"""Opens anyone's PDF, and saves the same bytes every time."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any

import pikepdf
from pikepdf import Pdf

from goblinprint.diagnostics import GoblinprintError, error

# Readers look this far for the markers that start and end a PDF.
_MARKER_REACH = 1024
_PADDING = b"\0 \r\n"
# qpdf repairs what it can and only warns. These are its words for a repair that lost something.
_LOSSES = re.compile("not found in file|ignoring|treating|giving up|dictionary key|is undefined")
# qpdf's own complaints, and objects that hold themselves, come as kinds of RuntimeError.
_MISTYPED = (
    ArithmeticError, AttributeError, LookupError, RuntimeError, TypeError, ValueError, UserWarning,
)  # fmt: skip


@contextmanager
def opened(pdf: bytes) -> Iterator[Pdf]:
    """Open a PDF, and report any damage met inside the block, since streams are read lazily."""
    if not pdf.strip():
        raise error("this file is empty", hint="export or download the PDF again")
    if b"%PDF-" not in pdf[:_MARKER_REACH]:
        raise error("this file is not a PDF", hint="export it as PDF from the program that made it")
    try:
        with Pdf.open(BytesIO(pdf)) as document:
            if document.is_encrypted:
                raise _encrypted()
            pages = len(document.pages)
            ending = pdf.rstrip(_PADDING)[-_MARKER_REACH:]
            _refuse_losses(document, cut_short=b"%%EOF" not in ending)
            if not pages:
                raise error("this PDF has no pages", hint="export it again with its pages")
            yield document
            _refuse_losses(document)
    except pikepdf.PasswordError:
        raise _encrypted() from None
    except (pikepdf.PdfError, pikepdf.DataDecodingError):
        raise damaged() from None


@contextmanager
def report_malformed() -> Iterator[None]:
    """Report a missing or mistyped PDF entry, met inside the block, as damage to the file."""
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("error", "Unexpected end of stream")
            yield
    except _MISTYPED:
        raise damaged() from None


def never_empty(content: bytes) -> bytes:
    """Pad an empty stream. qpdf marks one as deflated, which stops Ghostscript with an error."""
    return content or b"\n"


def saved(document: Pdf, **options: Any) -> bytes:
    out = BytesIO()
    document.save(out, deterministic_id=True, fix_metadata_version=False, **options)
    return out.getvalue()


def damaged() -> GoblinprintError:
    return error("this PDF is damaged or incomplete", hint="export or download it again")


def _refuse_losses(document: Pdf, *, cut_short: bool = False) -> None:
    if any(cut_short or _LOSSES.search(str(repair)) for repair in document.get_warnings()):
        raise damaged()


def _encrypted() -> GoblinprintError:
    return error("this PDF is encrypted", hint="export a copy with no password or restrictions")


def page_count(pdf: bytes) -> int:
    with opened(pdf) as document:
        return len(document.pages)
