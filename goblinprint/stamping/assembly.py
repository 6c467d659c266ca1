"""Blanks, shared drawings, fonts and stamped pages, put together as one PDF."""

import zlib
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from io import BytesIO
from typing import Any, cast

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, Pdf, Stream

from goblinprint.assets.fonts import Fonts
from goblinprint.stamping.operators import Drawing, Letters, Used, pdf_font
from goblinprint.stamping.stamps import Stamps
from goblinprint.stamping.tagged import TaggedPages, page_boxes

_DRAWING = b"""<< /Type /XObject /Subtype /Form /Filter /FlateDecode /Resources << >>
/BBox [-10000 -10000 10000 10000] >>"""
_DEFLATED = Name.FlateDecode
_COLOUR_SPACES = {"L": Name.DeviceGray, "RGB": Name.DeviceRGB, "CMYK": Name.DeviceCMYK}


def assemble(
    runs: Iterable[Stamps], fonts: Fonts, title: str, language: str, tagged: bool = False
) -> tuple[bytes, int]:
    """Return the PDF and its page count. How the pages were split into runs leaves no trace."""
    # pikepdf reads copied streams when the document is saved, so their sources stay open.
    with ExitStack() as sources, Pdf.new() as pdf:
        pdf.docinfo.update({"/Title": title, "/Creator": "goblinprint"})
        pdf.Root.Lang = language
        pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), Duplex=Name.Simplex)
        resources = pdf.make_indirect(Dictionary())
        shared = {"/Type": Name.Page, "/Parent": pdf.Root.Pages, "/Resources": resources}
        used, pages = Used(), list[Object]()
        forms: dict[str, Object] = {}
        models: dict[str, Object] = {}
        tags, opened = TaggedPages(pdf) if tagged else None, set[str]()
        for run in runs:
            used.update(run.used)
            for blank, data in run.blanks.items():
                if blank not in opened:
                    opened.add(blank)
                    source = sources.enter_context(Pdf.open(BytesIO(data)))
                    if "/OCProperties" in source.Root:
                        # Without it, the hidden layers of a game's own form would print.
                        pdf.Root.OCProperties = pdf.copy_foreign(source.Root.OCProperties)
                    if tags:
                        tags.add_blank(blank, source)
                        continue
                    for index, page in enumerate(source.pages):
                        name = f"{blank}.{index}"
                        forms[name], boxes = _blank(pdf, page)
                        models[name] = Dictionary(shared | boxes)
            for name, content in run.pages:
                made = models[name].copy()
                made["/Contents"] = stream = Stream(pdf, content)
                stream["/Filter"] = _DEFLATED
                pages.append(pdf.make_indirect(made))
            pages += (page for copy in run.tagged if tags for page in tags.pages_of(copy))
        add_resources(pdf, resources, used, fonts, forms)
        # Appending pages one by one takes quadratic time.
        pdf.Root.Pages.Kids = Array(pages)
        pdf.Root.Pages.Count = len(pages)
        if tags:
            tags.finish(resources, title)
        return as_bytes(pdf, packed=tagged), len(pages)


def as_bytes(pdf: Pdf, packed: bool) -> bytes:
    """Save it. Tags and fields are many small objects, which are far smaller when `packed`."""
    modes = pikepdf.ObjectStreamMode
    pdf.save(
        file := BytesIO(),
        deterministic_id=True,
        min_version="1.7",
        fix_metadata_version=False,
        stream_decode_level=pikepdf.StreamDecodeLevel.none,
        object_stream_mode=modes.generate if packed else modes.preserve,
    )
    return file.getvalue()


def add_resources(
    pdf: Pdf, resources: Object, used: Used, fonts: Fonts, blanks: Mapping[str, Object] = {}
) -> None:
    """Embed the fonts, drawings and images that stamped operators refer to."""
    forms, letters, drawing = dict(blanks), dict[int, list[str]](), Object.parse(_DRAWING)
    for item in sorted(used, key=lambda item: str(item[0])):
        if isinstance(item, Letters):
            letters.setdefault(item.font, []).extend(item.letters)
        elif isinstance(item, Drawing):
            forms[item.name] = Stream(pdf, item.deflated)
            forms[item.name].stream_dict = cast(Dictionary, drawing.copy())
        else:
            forms[item.name] = _image(pdf, item.file)
    resources.XObject, resources.Font = Dictionary(forms), Dictionary()
    for place, needed in letters.items():
        resources.Font[f"/F{place}"] = pdf_font(fonts.all[place]).embed(pdf, needed)


def _blank(pdf: Pdf, page: pikepdf.Page) -> tuple[Object, dict[str, Any]]:
    form = pdf.copy_foreign(page.as_form_xobject())
    # The form is cut to the trim unless told otherwise, which would lose the bleed.
    form.BBox = Array(list(page.mediabox))
    return form, page_boxes(page)


def _image(pdf: Pdf, file: bytes) -> Object:
    """Embed a JPEG as it is, without decoding it, and a PNG as its pixels."""
    from PIL import Image as Pillow

    def pixels(image: Any, data: bytes, encoding: Name = Name.FlateDecode) -> Object:
        made = Stream(pdf, data, Type=Name.XObject, Subtype=Name.Image, Filter=encoding)
        made.Width, made.Height = image.size
        made.ColorSpace, made.BitsPerComponent = _COLOUR_SPACES[image.mode], 8
        return made

    with Pillow.open(BytesIO(file)) as image:
        if image.format != "PNG":
            made = pixels(image, file, Name.DCTDecode)
            if image.mode == "CMYK":
                made.Decode = [1, 0] * 4
            return made
        solid = image.convert("L" if image.mode.startswith("L") else "RGB")
        made = pixels(solid, zlib.compress(solid.tobytes()))
        if image.has_transparency_data:
            alpha = image.convert("RGBA").getchannel("A")
            made.SMask = pixels(alpha, zlib.compress(alpha.tobytes()))
        return made
