"""Sets the defaults that a PDF gives the print dialogue."""

from pikepdf import Dictionary, Name, Pdf

from goblinprint.paper.sizes import Flip
from goblinprint.press.pdf.files import opened, saved

HINTED_VERSION = "1.7"
"""The first version of PDF to have a duplex preference."""

_DUPLEX = {None: Name.Simplex, "long": Name.DuplexFlipLongEdge, "short": Name.DuplexFlipShortEdge}


def with_print_hints(pdf: bytes, flip: Flip | None = None) -> bytes:
    """Ask for actual size, and for two sides turned on the `flip` edge or else for one side."""
    with opened(pdf) as document:
        set_print_hints(document, flip)
        return saved(document, min_version=HINTED_VERSION)


def set_print_hints(document: Pdf, flip: Flip | None) -> None:
    if not isinstance(document.Root.get("/ViewerPreferences"), Dictionary):
        document.Root.ViewerPreferences = Dictionary()
    preferences = document.Root.ViewerPreferences
    preferences.PrintScaling = Name("/None")
    preferences.Duplex = _DUPLEX[flip]
    preferences.PickTrayByPDFSize = True
