"""Filled fields, stamps and comments, which lie over a page and may or may not print."""

from typing import Any

from pikepdf import AnnotationFlag, Array, Dictionary, Name, Page, Pdf

from goblinprint.diagnostics import error
from goblinprint.press.pdf.files import trusting_structure


def flatten_annotations(document: Pdf) -> None:
    """Make those that print part of their pages."""
    annotated = False
    for number, page in enumerate(document.pages, 1):
        for annotation in printing_annotations(page):
            annotated = True
            _require_appearance(annotation, number)
    if annotated:
        if isinstance(form := document.Root.get("/AcroForm"), Dictionary):
            # qpdf leaves fields out altogether while this is set.
            form.NeedAppearances = False
        document.flatten_annotations("print")


@trusting_structure()
def printing_annotations(page: Page) -> list[Dictionary]:
    listed: Any = page.obj.get("/Annots")
    return [
        annotation
        for annotation in (listed if isinstance(listed, Array) else [])
        if isinstance(annotation, Dictionary)
        and int(annotation.get("/F", 0)) & (AnnotationFlag.print | AnnotationFlag.hidden)
        == AnnotationFlag.print
        and annotation.get("/Subtype") not in (Name.Link, Name.Popup)
    ]


def _require_appearance(annotation: Dictionary, number: int) -> None:
    if "/AP" in annotation:
        return
    if annotation.get("/Subtype") == Name.Widget:
        value = annotation.get("/V", annotation.get("/Parent", Dictionary()).get("/V", ""))
        if str(value) in ("", "/Off"):
            return
    raise error(
        f"page {number} has a filled field or comment that was saved without its appearance",
        hint="open the file in a PDF viewer, print it to a new PDF, and use that",
    )
