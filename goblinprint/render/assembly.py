"""Blanks, shared drawings and stamped marks, put together as one PDF."""

import zlib
from contextlib import ExitStack
from io import BytesIO
from typing import Any, Self

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, Pdf

from goblinprint.render.composing import Copy
from goblinprint.render.fonts import Fonts
from goblinprint.render.layout import Layout
from goblinprint.render.stamping import Stamper
from goblinprint.render.vector import operators

_BOXES = ("/MediaBox", "/TrimBox", "/BleedBox")
_ANYWHERE = [-10_000, -10_000, 10_000, 10_000]


class Assembly(ExitStack):
    def __init__(self, fonts: Fonts, title: str, language: str) -> None:
        super().__init__()
        self.stamper = Stamper(fonts)
        self.pdf = self.enter_context(Pdf.new())
        self.pdf.docinfo.update({"/Title": title, "/Creator": "goblinprint"})
        self.pdf.Root.Lang = language
        self.pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"))
        self.resources = self.pdf.make_indirect(Dictionary(XObject=Dictionary()))
        self._blanks: dict[Layout, list[tuple[str, Dictionary]]] = {}
        self._pages: list[Object] = []

    def __enter__(self) -> Self:
        return self

    def add(self, copy: Copy) -> list[Object]:
        """Add the pages of one copy, and return them."""
        pages = []
        for index, (name, model) in enumerate(self._blank(copy.blank)):
            marks = self.stamper.stamp(mark for mark in copy.marks if mark.slot.page == index)
            page = model.copy()
            page.Contents = self.stream(f"{name} Do\n{marks}".encode())
            pages.append(self.pdf.make_indirect(page))
        self._pages += pages
        return pages

    def stream(self, data: bytes, **keys: Any) -> Object:
        return self.pdf.make_stream(zlib.compress(data), Filter=Name.FlateDecode, **keys)

    def _blank(self, blank: Layout) -> list[tuple[str, Dictionary]]:
        if blank not in self._blanks:
            source = self.enter_context(Pdf.open(BytesIO(blank.pdf)))
            self._blanks[blank] = pages = []
            for index, page in enumerate(source.pages):
                form = self.pdf.copy_foreign(page.as_form_xobject())
                # The form is cut to the trim unless told otherwise, which would lose the bleed.
                form.BBox = Array(list(page.mediabox))
                name = f"/B{len(self._blanks)}.{index}"
                self.resources.XObject[name] = form
                boxes = {box: Array(list(page.obj[box])) for box in _BOXES if box in page.obj}
                shared = {"/Parent": self.pdf.Root.Pages, "/Resources": self.resources}
                pages.append((name, Dictionary({"/Type": Name.Page, **shared, **boxes})))
        return self._blanks[blank]

    def finish(self) -> tuple[bytes, int]:
        """The PDF and its number of pages."""
        for svg, name in self.stamper.drawings.items():
            self.resources.XObject[f"/{name}"] = self.stream(
                operators(svg),
                Type=Name.XObject,
                Subtype=Name.Form,
                BBox=_ANYWHERE,
                Resources=Dictionary(),
            )
        theirs = self.stamper.resources(self.pdf)
        self.resources.Font = theirs.Font
        for name, image in theirs.get("/XObject", Dictionary()).items():
            self.resources.XObject[name] = image
        # Appending pages one by one takes quadratic time.
        self.pdf.Root.Pages.Kids = Array(self._pages)
        self.pdf.Root.Pages.Count = len(self._pages)
        file = BytesIO()
        self.pdf.save(
            file,
            deterministic_id=True,
            min_version="1.6",
            stream_decode_level=pikepdf.StreamDecodeLevel.none,
        )
        return file.getvalue(), len(self._pages)
