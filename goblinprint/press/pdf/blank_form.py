"""Turns anyone's form into blank pages, with all that is drawn and no scripts or attachments."""

from collections.abc import Collection
from typing import Any

import pikepdf
from pikepdf import AnnotationFlag, Array, Dictionary, Name, Object, Pdf, Stream

from goblinprint.press.pdf.content import TEXT
from goblinprint.press.pdf.files import never_empty, report_malformed, saved
from goblinprint.press.pdf.pages import UprightPage, as_box, upright_pages
from goblinprint.press.pdf.widgets import Widget, widget_annotations

# Keys under which drawings can carry scripts, files and other programs' data.
_NOT_DRAWN = {
    "/A", "/AA", "/AF", "/Annots", "/EF", "/FS", "/JS", "/Metadata", "/OpenAction", "/OPI",
    "/Parent", "/PieceInfo", "/PS", "/Ref", "/XFA",
}  # fmt: skip
_NOT_DRAWINGS = ("/Action", "/Annot", "/Catalog", "/EmbeddedFile", "/Filespec", "/Page", "/Pages")
# The keys of these are names, and a font or a glyph may well be called /A.
_NAMED = {
    "/CharProcs", "/ColorSpace", "/Colorants", "/ExtGState", "/Font", "/Pattern", "/Properties",
    "/Shading", "/XObject",
}  # fmt: skip
_COLOURS = {1: "g", 3: "rg", 4: "k"}


@report_malformed()
def blank_pages(
    document: Pdf, widgets: list[tuple[Widget, Dictionary]], filled: Collection[str], bleed: float
) -> bytes:
    """Return the upright pages. The fields named in `filled` keep only their borders."""
    form: Any = document.Root.get("/AcroForm", Dictionary())
    redrawn = bool(form.get("/NeedAppearances"))
    for widget, annotation in widgets:
        if widget.name in filled:
            _empty(document, widget, annotation, redrawn)
    for page in upright_pages(document):
        for annotation in widget_annotations(page):
            if "/OC" in annotation:
                annotation.F = int(AnnotationFlag.hidden)
    # qpdf leaves fields out altogether while this is set.
    form.NeedAppearances = False
    document.flatten_annotations("print")
    with Pdf.new() as blank:
        for page in upright_pages(document):
            _add_page(blank, page, bleed)
        if "/OCProperties" in document.Root:
            layers = document.make_indirect(document.Root.OCProperties)
            blank.Root.OCProperties = blank.copy_foreign(_scrubbed(layers))
        return saved(blank)


def _add_page(blank: Pdf, page: UprightPage, bleed: float) -> None:
    drawing = blank.copy_foreign(_scrubbed(page.as_form(with_bleed=bleed > 0)))
    added = blank.add_blank_page().obj
    added.MediaBox = added.BleedBox = list(page.trim.inset(-bleed))
    added.TrimBox = list(page.trim)
    added.Resources = Dictionary(XObject=Dictionary(Theirs=drawing))
    added.Contents = blank.make_stream(b"/Theirs Do")


def _empty(document: Pdf, widget: Widget, annotation: Any, redrawn: bool) -> None:
    """Give a widget the appearance that it has with no value."""
    drawing = annotation.get("/AP", Dictionary()).get("/N")
    if isinstance(drawing, Dictionary):
        drawing = drawing.get("/Off")
    is_ticked = widget.kind in ("tick", "radio")
    if not isinstance(drawing, Stream) or (redrawn and not is_ticked and "/MK" in annotation):
        drawing = _border(document, annotation, widget.round)
    elif not is_ticked:
        steps = pikepdf.parse_content_stream(drawing)
        kept = [one for one in steps if str(one.operator) not in TEXT]
        drawing.write(never_empty(pikepdf.unparse_content_stream(kept)))
    annotation.AP = Dictionary(N=drawing)


def _border(document: Pdf, annotation: Any, is_round: bool) -> Stream:
    """Draw the background and border that a viewer would."""
    look, style = annotation.get("/MK", Dictionary()), annotation.get("/BS", Dictionary())
    (width, height), thick = as_box(annotation.Rect).size, float(style.get("/W", 1))
    left, top = thick / 2, height - thick / 2
    shape = f"{left:f} {left:f} {width - thick:f} {height - thick:f} re"
    outline = f"0 {left:f} m {width:f} {left:f} l" if style.get("/S") == Name.U else shape
    if is_round:
        x, reach = width / 2, (width - thick) * 2 / 3
        shape = outline = (
            f"{x:f} {top:f} m {x + reach:f} {top:f} {x + reach:f} {left:f} {x:f} {left:f} c "
            f"{x - reach:f} {left:f} {x - reach:f} {top:f} {x:f} {top:f} c"
        )
    steps = [f"{thick:f} w"]
    if fill := _colour(look.get("/BG", ())):
        steps.append(f"{fill} {shape} f")
    if thick and (stroke := _colour(look.get("/BC", ()))):
        steps.append(f"{stroke.upper()} {outline} S")
    content = " ".join(steps).encode()
    return Stream(document, content, Subtype=Name.Form, BBox=[0, 0, width, height], Resources={})


def _colour(parts: Any) -> str:
    numbers = [f"{float(part):f}" for part in parts]
    return " ".join([*numbers, _COLOURS[len(numbers)]]) if len(numbers) in _COLOURS else ""


def _scrubbed(root: Object) -> Object:
    """Remove all that is not part of a drawing from this object, and from those it refers to."""
    waiting: list[tuple[Any, bool]] = [(root, False)]
    seen = set()
    while waiting:
        item, holds_names = waiting.pop()
        if not isinstance(item, Array | Dictionary | Stream):
            continue
        if item.is_indirect:
            if (item.objgen, holds_names) in seen:
                continue
            seen.add((item.objgen, holds_names))
        if isinstance(item, Array):
            waiting += [(one, False) for one in list(item)]
            continue
        if _is_not_a_drawing(item):
            unwanted = set(item.keys()) - {"/Length"}
            if isinstance(item, Stream):
                item.write(b"\n")
        else:
            # A stream's /F names a file to be read in its place.
            unwanted = {"/F"} if isinstance(item, Stream) else set()
            unwanted |= set() if holds_names else _NOT_DRAWN
        for key in unwanted & set(item.keys()):
            del item[key]
        waiting += [(value, key in _NAMED and not holds_names) for key, value in item.items()]
    return root


def _is_not_a_drawing(item: Any) -> bool:
    is_action = item.get("/S") in (Name.JavaScript, Name.Launch, Name.URI, Name.SubmitForm)
    return is_action or item.get("/Type") in _NOT_DRAWINGS or item.get("/Subtype") == Name.PS
