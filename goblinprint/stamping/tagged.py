"""Stamped pages for a screen, with the tags, bookmarks and metadata that PDF/UA asks for.

A tag cannot point into a drawing that pages share. So a page's content is two streams: its
blank's, which all copies share, and then its own values.
"""

import zlib
from collections.abc import Iterable, Iterator
from functools import lru_cache
from html import escape
from typing import Any

from pikepdf import Array, Dictionary, Name, Object, OutlineItem, Page, Pdf, Stream

from goblinprint.stamping.kinds.base import Tag
from goblinprint.stamping.operators import deflated
from goblinprint.stamping.stamps import Mark, TaggedCopy
from goblinprint.stamping.structure import Element, structure_of

_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/" pdfuaid:part="1">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{}</rdf:li></rdf:Alt></dc:title>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""


def page_boxes(page: Page) -> dict[str, Any]:
    """Copy the sizes of a page, its trim and its bleed."""
    boxes = "/MediaBox", "/TrimBox", "/BleedBox"
    return {box: Array(list(page.obj[box])) for box in boxes if box in page.obj}


class _BlankPage:
    """What the copies of one page of a blank have in common."""

    def __init__(self, pdf: Pdf, source: Pdf, page: Page) -> None:
        self.section = structure_of(source, page.obj)
        leaves = list(self.section.leaves())
        self.slots = {leaf for leaf in leaves if isinstance(leaf, str)}
        self.marked = sum(isinstance(leaf, int) for leaf in leaves)
        self.is_written_on = False
        steps = b"q\n" + page.as_form_xobject().read_bytes() + b"\nQ\n"
        if "/StructTreeRoot" not in source.Root:
            # A game's own form is only a backdrop to its values.
            steps = b"/Artifact BMC " + steps + b"EMC\n"
        self.content = Stream(pdf, zlib.compress(steps), Filter=Name.FlateDecode)
        theirs = pdf.copy_foreign(source.make_indirect(page.resources))
        self.resources = pdf.make_indirect(theirs.copy())
        self.model = Dictionary(page_boxes(page))
        self.model.Type, self.model.Parent, self.model.Tabs = Name.Page, pdf.Root.Pages, Name.S
        self.model.Resources = self.resources


class TaggedPages:
    """Makes the pages of copies, and gathers their tags for `finish`."""

    def __init__(self, pdf: Pdf) -> None:
        self._pdf = pdf
        self._blanks: dict[str, list[_BlankPage]] = {}
        self._headings: dict[str, list[Any]] = {}
        self._copies: list[tuple[TaggedCopy, list[Object]]] = []
        self._model = lru_cache(maxsize=1024)(_model)
        self._root = pdf.make_indirect(Dictionary(Type=Name.StructTreeRoot))
        top = Dictionary(Type=Name.StructElem, S=Name.Document, P=self._root, K=[])
        self._top = pdf.make_indirect(top)
        self._parents: list[Any] = []

    def add_blank(self, name: str, source: Pdf) -> None:
        self._blanks[name] = [_BlankPage(self._pdf, source, page) for page in source.pages]
        self._headings[name] = list(_headings(source.open_outline().root))
        if "/Subject" in source.docinfo:
            self._pdf.docinfo.Subject = str(source.docinfo.Subject)

    def pages_of(self, copy: TaggedCopy) -> list[Object]:
        sides = zip(self._blanks[copy.blank], copy.pages, strict=True)
        self._copies.append((copy, [self._page(blank, marks) for blank, marks in sides]))
        return self._copies[-1][1]

    def _page(self, blank: _BlankPage, marks: list[Mark]) -> Object:
        pdf, numbered = self._pdf, list(enumerate(marks, blank.marked))
        steps = "\n".join(f"/{m.tag.kind} <</MCID {n}>> BDC {m.steps} EMC" for n, m in numbered)
        own = Stream(pdf, deflated(steps.encode("latin-1")), Filter=Name.FlateDecode)
        page = pdf.make_indirect(blank.model.copy())
        page.Contents, page.StructParents = [blank.content, own], len(self._parents) // 2
        blank.is_written_on |= bool(marks)
        values = {mark.slot: (number, mark) for number, mark in numbered}
        owners: list[Object | None] = [None] * (blank.marked + len(marks))

        def made(model: Object, parent: Object) -> Object:
            tag = pdf.make_indirect(model.copy())
            tag["/P"], tag["/Pg"] = parent, page
            return tag

        def copied(element: Element, parent: Object, more: Iterable[str] = ()) -> Object:
            tag, kids = made(element.entries, parent), list[Any]()
            for kid in (*element.kids, *more):
                if isinstance(kid, int):
                    owners[kid] = tag
                    kids.append(kid)
                elif isinstance(kid, Element):
                    kids.append(copied(kid, tag))
                elif kid in values:
                    number, mark = values.pop(kid)
                    owners[number] = value = made(self._model(mark.tag, element.is_line), tag)
                    value["/K"] = number
                    kids.append(value)
            tag["/K"] = kids
            return tag

        unplaced = [name for name in values if name not in blank.slots]
        self._top.K.append(copied(blank.section, self._top, unplaced))
        self._parents += len(self._parents) // 2, pdf.make_indirect(Array(owners))
        return page

    def finish(self, stamped: Object, title: str) -> None:
        """Write the tag tree and metadata. `stamped` are the resources that the values use."""
        for blank in (page for pages in self._blanks.values() for page in pages):
            for kind, ours in stamped.items() if blank.is_written_on else ():
                theirs = blank.resources.get(kind, Dictionary())
                blank.resources[kind] = Dictionary(dict(theirs.items()) | dict(ours.items()))
        pdf, root = self._pdf, self._root
        root.K, root.ParentTree = [self._top], pdf.make_indirect(Dictionary(Nums=self._parents))
        pdf.Root.StructTreeRoot, pdf.Root.MarkInfo = root, Dictionary(Marked=True)
        pdf.Root.ViewerPreferences.DisplayDocTitle = True
        xmp = _XMP.format(escape(title)).encode()
        pdf.Root.Metadata = Stream(pdf, xmp, Type=Name.Metadata, Subtype=Name.XML)
        with pdf.open_outline() as outline:
            for copy, pages in self._copies:
                # One of several copies is found by its name, and any other by its headings.
                if copy.title and len(self._copies) > 1:
                    outline.root.append(OutlineItem(copy.title, Array([pages[0], Name.Fit])))
                else:
                    outline.root.extend(_bookmarks(self._headings[copy.blank], pages))


def _model(tag: Tag, in_line: bool) -> Dictionary:
    kind, words, corners = tag
    if kind == "Figure":
        return Dictionary(S=Name.Figure, Alt=words, A=Dictionary(O=Name.Layout, BBox=corners))
    made = Dictionary(S=Name.Span if in_line else Name(f"/{kind}"))
    if words:
        made.ActualText = words
    return made


def _headings(items: Iterable[Any]) -> Iterator[Any]:
    """Yield each bookmark as its title, its page's number, its place and those under it."""
    for item in items:
        page, _, *place = item.destination
        yield item.title, Page(page).index, place, list(_headings(item.children))


def _bookmarks(headings: list[Any], pages: list[Object]) -> Iterator[OutlineItem]:
    for title, number, place, below in headings:
        item = OutlineItem(title, Array([pages[number], Name.XYZ, *place]))
        item.children.extend(_bookmarks(below, pages))
        yield item
