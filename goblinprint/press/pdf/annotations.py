"""Filled fields, stamps and comments, which lie over a page and may or may not print."""

from contextlib import closing
from typing import Any

from pikepdf import (
    AcroFormField,
    Annotation,
    AnnotationFlag,
    Array,
    Dictionary,
    FormFieldFlag,
    Name,
    Page,
    Pdf,
    Stream,
)

from goblinprint.diagnostics import error
from goblinprint.press.pdf.files import report_malformed, saved

_REPRINT = "open the file in a PDF viewer, print it to a new PDF, and use that"


@report_malformed()
def flatten_annotations(document: Pdf) -> None:
    """Draw the annotations that print into their pages' content."""
    found = [
        (number, annotation)
        for number, page in enumerate(document.pages, 1)
        for annotation in printing_annotations(page)
    ]
    if not found:
        return
    for number, annotation in found:
        _require_appearance(annotation, number)
        _keep_layer(annotation)
    # A script that fills a form often sets the values, and leaves the drawing to the viewer.
    if document.acroform.needs_appearances:
        for number, annotation in found:
            _refuse_stale(document, annotation, number)
        # qpdf leaves fields out altogether while this is set.
        document.acroform.needs_appearances = False
    document.flatten_annotations("print")


def annotations_of(page: Page) -> list[Dictionary]:
    listed: Any = page.obj.get("/Annots")
    found: list[Any] = list(listed) if isinstance(listed, Array) else []
    return [one for one in found if isinstance(one, Dictionary)]


@report_malformed()
def printing_annotations(page: Page) -> list[Dictionary]:
    flags = AnnotationFlag.print | AnnotationFlag.hidden
    return [
        annotation
        for annotation in annotations_of(page)
        if int(annotation.get("/F", 0)) & flags == AnnotationFlag.print
        and annotation.get("/Subtype") not in (Name.Link, Name.Popup)
    ]


def _require_appearance(annotation: Dictionary, number: int) -> None:
    if "/AP" in annotation:
        return
    if annotation.get("/Subtype") == Name.Widget:
        value = _field(annotation).value
        if value is None or str(value) in ("", "/Off"):
            return
    message = f"page {number} has a filled field or comment that was saved without its appearance"
    raise error(message, hint=_REPRINT)


def _keep_layer(annotation: Dictionary) -> None:
    """Keep an annotation on its layer. qpdf would drop that, and a hidden one would print."""
    if "/OC" in annotation and (drawing := _drawing(annotation)) is not None:
        drawing.OC = annotation.OC


def _field(widget: Dictionary) -> AcroFormField:
    # pikepdf's stubs leave out this constructor.
    return AcroFormField(widget)  # type: ignore[call-arg]


def _drawing(annotation: Dictionary) -> Stream | None:
    drawing = Annotation(annotation).get_appearance_stream(Name.N)
    return drawing if isinstance(drawing, Stream) else None


def _refuse_stale(document: Pdf, annotation: Dictionary, number: int) -> None:
    """Raise an error if a text field is drawn with other letters than those of its value."""
    field, drawing = _field(annotation), _drawing(annotation)
    # A password, or a date or number with a format, is not meant to be drawn as it is stored.
    actions: Any = field.get_inheritable_field_value("/AA")
    reworded = field.flags & FormFieldFlag.tx_password or "/F" in (actions or ())
    if drawing is None or not field.is_text or reworded:
        return
    fonts = drawing.get("/Resources", document.Root.AcroForm.get("/DR", Dictionary()))
    if _letters(_words_in(drawing, fonts, document)) != _letters(field.value_as_string):
        name = field.fully_qualified_name
        message = f'page {number} has a field, "{name}", that was saved without being redrawn'
        raise error(message, hint=_REPRINT)


def _words_in(drawing: Stream, resources: Any, document: Pdf) -> str:
    # Slow to import, and few files need it.
    from goblinprint.press.pdf.pdfium import opened_in_pdfium

    alone = Pdf.new()
    page = alone.add_blank_page()
    page.obj.Contents = alone.make_stream(drawing.read_bytes())
    page.obj.Resources = alone.copy_foreign(document.make_indirect(resources))
    with opened_in_pdfium(saved(alone)) as pages, closing(pages[0]) as first:
        return str(first.get_textpage().get_text_range())


def _letters(words: str) -> str:
    """Drop the spaces, which wrapped lines and comb fields do not keep."""
    return "".join(words.split())
