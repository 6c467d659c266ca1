"""Blanks, shared drawings, fonts and stamped pages, put together as one PDF."""

import zlib
from collections.abc import Iterable
from contextlib import ExitStack
from functools import lru_cache
from io import BytesIO
from typing import Any, cast

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, Pdf, Stream

from goblinprint.assets.fonts import Fonts
from goblinprint.assets.vector import operators
from goblinprint.stamping.operators import Drawing, Letters, Raster, Used, deflated, pdf_font
from goblinprint.stamping.stamps import Stamps
from goblinprint.stamping.tagged import TaggedPages, page_boxes

_DRAWING = b"""<< /Type /XObject /Subtype /Form /Filter /FlateDecode /Resources << >>
/BBox [-10000 -10000 10000 10000] >>"""
_EMBEDDED_IN_A_RUN = 120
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
        resources, pages = Resources(pdf), list[Object]()
        shared = {"/Type": Name.Page, "/Parent": pdf.Root.Pages, "/Resources": resources.entries}
        models: dict[str, Object] = {}
        tags, opened = TaggedPages(pdf) if tagged else None, set[str]()
        for run in runs:
            resources.add(run.used)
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
                        resources.forms[name], boxes = _blank(pdf, page)
                        models[name] = Dictionary(shared | boxes)
            for name, content in run.pages:
                made = models[name].copy()
                made["/Contents"] = stream = Stream(pdf, content)
                stream["/Filter"] = _DEFLATED
                pages.append(pdf.make_indirect(made))
            pages += (page for copy in run.tagged if tags for page in tags.pages_of(copy))
        resources.finish(fonts)
        # Appending pages one by one takes quadratic time.
        pdf.Root.Pages.Kids = Array(pages)
        pdf.Root.Pages.Count = len(pages)
        if tags:
            tags.finish(resources.entries, title)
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


class Resources:
    """The fonts, drawings and images that stamped operators refer to, each embedded once."""

    def __init__(self, pdf: Pdf) -> None:
        self._pdf, self._added, self._drawing = pdf, Used(), Object.parse(_DRAWING)
        self._waiting: list[Letters | Drawing | Raster] = []
        self._letters: dict[int, list[str]] = {}
        self.entries = pdf.make_indirect(Dictionary())
        self.forms: dict[str, Object] = {}

    def add(self, used: Used) -> None:
        """Note what a run uses. A little is embedded now, so that no worker is kept waiting."""
        self._waiting += sorted(used - self._added, key=_by_part)
        self._added |= used
        self._embed(_EMBEDDED_IN_A_RUN)

    def _embed(self, most: int) -> None:
        for item in self._waiting[:most]:
            if isinstance(item, Letters):
                self._letters.setdefault(item.font, []).extend(item.letters)
            elif isinstance(item, Drawing):
                self.forms[item.name] = form = Stream(self._pdf, _deflated_drawing(item))
                form.stream_dict = cast(Dictionary, self._drawing.copy())
            else:
                self.forms[item.name] = _image(self._pdf, item.file)
        del self._waiting[:most]

    def finish(self, fonts: Fonts) -> None:
        self._embed(len(self._waiting))
        self.entries.XObject, self.entries.Font = Dictionary(self.forms), Dictionary()
        for place, needed in sorted(self._letters.items()):
            self.entries.Font[f"/F{place}"] = pdf_font(fonts.all[place]).embed(self._pdf, needed)


@lru_cache(maxsize=8192)
def _deflated_drawing(drawing: Drawing) -> bytes:
    return deflated(operators(drawing.svg, drawing.swaps))


def _by_part(item: Letters | Drawing | Raster) -> tuple[str, str]:
    """Keep the colourings of a drawing together, as only the first is slow to convert."""
    return item.svg if isinstance(item, Drawing) else "", str(item[0])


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
