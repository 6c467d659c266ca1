"""Blanks, shared drawings, fonts and stamped pages, put together as one PDF."""

from collections.abc import Iterable
from contextlib import ExitStack
from io import BytesIO
from typing import Any, cast

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, Pdf, Stream

from goblinprint.assets.fonts import Font, Fonts
from goblinprint.stamping.stamps import Stamps, Used, font_name
from goblinprint.stamping.subsets import subset

_BOXES = ("/MediaBox", "/TrimBox", "/BleedBox")
_DRAWING = b"""<< /Type /XObject /Subtype /Form /Filter /FlateDecode /Resources << >>
/BBox [-10000 -10000 10000 10000] >>"""
_DEFLATED = Name.FlateDecode


def assemble(runs: Iterable[Stamps], fonts: Fonts, title: str, language: str) -> tuple[bytes, int]:
    """The PDF and its number of pages. How the pages were split into runs leaves no trace."""
    # pikepdf reads copied streams when the document is saved, so their sources stay open.
    with ExitStack() as sources, Pdf.new() as pdf:
        pdf.docinfo.update({"/Title": title, "/Creator": "goblinprint"})
        pdf.Root.Lang = language
        pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), Duplex=Name.Simplex)
        resources = pdf.make_indirect(Dictionary())
        shared = {"/Type": Name.Page, "/Parent": pdf.Root.Pages, "/Resources": resources}
        used, pages, drawing = Used(), list[Object](), Object.parse(_DRAWING)
        forms: dict[str, Object] = {}
        models: dict[str, Object] = {}
        for run in runs:
            used.update(run.used)
            for blank, data in run.blanks.items():
                if f"/{blank}.0" not in forms:
                    source = sources.enter_context(Pdf.open(BytesIO(data)))
                    for index, page in enumerate(source.pages):
                        name = f"/{blank}.{index}"
                        forms[name], boxes = _blank(pdf, page)
                        models[name] = Dictionary(shared | boxes)
            for name, content in run.pages:
                made = models[name].copy()
                made["/Contents"] = _stream(pdf, content)
                pages.append(pdf.make_indirect(made))
        for name, content in used.drawings.items():
            forms[name] = Stream(pdf, content)
            forms[name].stream_dict = cast(Dictionary, drawing.copy())
        for name, data in used.images.items():
            forms[name] = _image(pdf, data, sources)
        resources.XObject = Dictionary(forms)
        resources.Font = font_resources(pdf, fonts, used)
        # Appending pages one by one takes quadratic time.
        pdf.Root.Pages.Kids = Array(pages)
        pdf.Root.Pages.Count = len(pages)
        file = BytesIO()
        as_they_are = pikepdf.StreamDecodeLevel.none
        pdf.save(file, deterministic_id=True, min_version="1.7", stream_decode_level=as_they_are)
        return file.getvalue(), len(pages)


def _stream(pdf: Pdf, deflated: bytes) -> Object:
    stream = Stream(pdf, deflated)
    stream["/Filter"] = _DEFLATED
    return stream


def _blank(pdf: Pdf, page: pikepdf.Page) -> tuple[Object, dict[str, Any]]:
    form = pdf.copy_foreign(page.as_form_xobject())
    # The form is cut to the trim unless told otherwise, which would lose the bleed.
    form.BBox = Array(list(page.mediabox))
    return form, {box: Array(list(page.obj[box])) for box in _BOXES if box in page.obj}


def font_resources(pdf: Pdf, fonts: Fonts, used: Used) -> Dictionary:
    return Dictionary(
        {font_name(n, block): _font(pdf, fonts.all[n], block) for n, block in sorted(used.blocks)}
    )


def _font(pdf: Pdf, font: Font, block: int) -> Object:
    entry = subset(font, block)
    assert entry
    facts, (program, meanings) = entry
    name = Name(f"/{facts['name']}")
    descriptor = Dictionary({"/Type": Name.FontDescriptor, "/FontName": name} | facts["descriptor"])
    descriptor.FontFile2 = _stream(pdf, program)
    descriptor.FontFile2.Length1 = facts["length"]
    return pdf.make_indirect(
        Dictionary(
            Type=Name.Font,
            Subtype=Name.TrueType,
            BaseFont=name,
            FirstChar=0,
            LastChar=len(facts["widths"]) - 1,
            Widths=facts["widths"],
            FontDescriptor=pdf.make_indirect(descriptor),
            ToUnicode=_stream(pdf, meanings),
        )
    )


def _image(pdf: Pdf, data: bytes, sources: ExitStack) -> Object:
    from reportlab.lib.utils import ImageReader
    from reportlab.pdfgen.canvas import Canvas

    file = BytesIO()
    canvas = Canvas(file, invariant=1)
    canvas.drawImage(ImageReader(BytesIO(data)), 0, 0, mask="auto")
    canvas.save()
    source = sources.enter_context(Pdf.open(file))
    (image,) = source.pages[0].Resources.XObject.as_dict().values()
    return pdf.copy_foreign(image)
