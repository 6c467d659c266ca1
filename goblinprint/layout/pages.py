"""HTML to PDF, stopping at anything that would be wrong on paper."""

import os
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from goblinprint import cache
from goblinprint.assets.context import RenderContext
from goblinprint.assets.places import Places, without_places
from goblinprint.diagnostics import Problem, Report, Span
from goblinprint.layout.cache import load_cached, store_cached
from goblinprint.layout.pango import weasyprint
from goblinprint.layout.slot import Slot


@dataclass(frozen=True, eq=False)
class Layout:
    html: str
    pdf: bytes
    pages: int
    slots: tuple[Slot, ...]
    files: tuple[str, ...]
    """What the HTML loads."""
    nearly_empty: tuple[tuple[int, str], ...] = ()
    """The number and first words of each such page of a book."""

    def as_entry(self) -> cache.Entry:
        facts = {"pages": self.pages, "slots": list(map(vars, self.slots)), "files": self.files}
        return cache.Entry(
            facts | {"nearly_empty": self.nearly_empty}, [self.html.encode(), self.pdf]
        )

    @classmethod
    def of(cls, entry: cache.Entry) -> "Layout":
        (html, pdf), facts = entry.blobs, entry.facts
        slots = tuple(
            Slot(**slot | {"families": tuple(slot["families"])}) for slot in facts["slots"]
        )
        empty = tuple((page, words) for page, words in facts["nearly_empty"])
        return cls(html.decode(), pdf, facts["pages"], slots, tuple(facts["files"]), empty)


class OwnPages(Layout):
    """A blank that is somebody else's PDF. Its HTML has the slots and nothing else."""


def lay_out(context: RenderContext, html: str, at: Span | None, *, tagged: bool = False) -> Layout:
    """Lay out HTML as pages. `at` is the document's place, for faults that have no other."""
    untitled = context.label("Decoration") if tagged else None
    key = "layout", cache.digest(without_places(html).encode()), untitled
    if entry := load_cached(context, *key):
        return Layout.of(entry)
    earlier = len(context.warnings)
    from goblinprint.layout.runs.divide import NeedsBoxes

    try:
        layout = _laid_out(context, html, at, tagged, may_hollow=True)
    except NeedsBoxes:
        layout = _laid_out(context, html, at, tagged, may_hollow=False)
    if untitled is not None:
        from goblinprint.layout.tags import with_sound_tags

        layout = replace(layout, pdf=with_sound_tags(layout.pdf, untitled))
    reads = context.assets.reads(lambda name: name in layout.files)
    store_cached(context, layout.as_entry(), reads, context.warnings[earlier:], *key)
    return layout


def nearly_empty_pages(context: RenderContext, layout: Layout, at: Span | None) -> list[Problem]:
    return [
        Problem(
            f"page {page} is nearly empty on {context.options.paper}",
            (words and context.assets.find_text(words)) or at,
            'write more, close it with ![](art.png "spot"), or let chapters `run_on`',
            warning=True,
        )
        for page, words in layout.nearly_empty
    ]


def _laid_out(
    context: RenderContext, html: str, at: Span | None, tagged: bool, may_hollow: bool
) -> Layout:
    from unittest.mock import patch

    from goblinprint.layout import boxes
    from goblinprint.layout.book.faults import nearly_empty
    from goblinprint.layout.fetcher import BASE_URL, fetcher
    from goblinprint.layout.fonts import font_configuration, font_stylesheet, warn_of_missing_styles
    from goblinprint.layout.guards import check_pages, check_source, guarded
    from goblinprint.layout.log import log_as_problems
    from goblinprint.layout.patches import patched_weasyprint
    from goblinprint.layout.pictures import Pictures
    from goblinprint.layout.quick_svg import with_drawings
    from goblinprint.layout.runs.chapters import parsed
    from goblinprint.layout.runs.divide import stylesheets
    from goblinprint.layout.runs.hollow import Hollows
    from goblinprint.layout.runs.store import RunStore

    library, assets = weasyprint(), context.assets
    files = {*context.fonts.files, *context.fonts.by_name}
    places = Places(assets)
    options = {"pdf_variant": "pdf/ua-1", "pdf_tags": True} if tagged else {}
    with (
        Report() as report,
        log_as_problems(assets, html, files, at, report, places) as warnings,
        guarded(assets, html, at),
        # Font subsets are stamped with the time unless it is fixed.
        patch.dict(os.environ, SOURCE_DATE_EPOCH="0"),
        patched_weasyprint(),
    ):
        confined = fetcher(context, files, report)
        fonts = font_configuration(context.fonts)
        sheets = [font_stylesheet(context.fonts, fonts, confined)]
        images = Pictures(context, fonts, confined, report)
        source, chapters = parsed(
            with_drawings(html, images),
            lambda text: library.HTML(string=text, base_url=BASE_URL, url_fetcher=confined),
        )
        places.read(source.etree_element)
        check_source(assets, places, source, at)
        runs = RunStore(context, files, stylesheets(source.etree_element))
        # Tags are written from the boxes of the whole document.
        if not tagged:
            source.run_store, source.hollows = runs, Hollows(chapters, runs, images, may_hollow)
        document = source.render(font_config=fonts, stylesheets=sheets, cache=images, **options)
        runs.exchange_links(document.pages)
        check_pages(document.pages, at)
        lost = boxes.dropped_text(source, document.pages, runs.elements)
        document = document.copy(_without_spares(document.pages))
        _check_fit(context, places, boxes.overflows(document.pages), lost, at, report)
        warn_of_missing_styles(context, document.pages)
        book = _finished_book(context, places, source, document.pages, at)
        document.metadata.generator = "goblinprint"
        pdf = document.write_pdf(finisher=_finish, **options)
    context.warn(*warnings)
    empty = nearly_empty(book)
    if not warnings:
        runs.save()
    return Layout(
        without_places(html),
        pdf,
        len(document.pages),
        boxes.slots(document.pages),
        tuple(sorted(files)),
        empty,
    )


def _finished_book(
    context: RenderContext, places: Places, source: Any, pages: list[Any], at: Span | None
) -> list[Any]:
    """Place and crop the pictures, warn of poor pages, and return the pages if they are a book."""
    from goblinprint.layout.book.art import crop_to_focus, place_pictures
    from goblinprint.layout.book.faults import faults

    root, every = source.etree_element, [page._page_box for page in pages]
    book = [] if root.find(".//*[@data-fit]") is None else every
    place_pictures(book)
    for page in () if root.find(".//*[@data-focus]") is None else every:
        crop_to_focus(page)
    for message, hint, element, words in faults(book, context.options.paper):
        context.warn(Problem(message, places.of(element, words) or at, hint, warning=True))
    return book


def _finish(_document: Any, pdf: Any) -> None:
    import pydyf

    preferences = pdf.catalog.setdefault("ViewerPreferences", pydyf.Dictionary())
    preferences.update(PrintScaling="/None", Duplex="/Simplex")
    # pydyf would deflate at level 9, which on drawings is far slower and barely smaller.
    for stream in pdf.objects:
        if isinstance(stream, pydyf.Stream) and stream.compress:
            stream.compress = False
            content = stream.data.partition(b"\nstream\n")[2].removesuffix(b"\nendstream")
            stream.stream, stream.extra["Filter"] = [zlib.compress(content, 5)], "/FlateDecode"


def _check_fit(
    context: RenderContext,
    places: Places,
    overflows: Iterable[Any],
    lost: tuple[Any, str] | None,
    at: Span | None,
    report: Report,
) -> None:
    def find(element: Any, words: str) -> Span | None:
        return places.of(element, words) or context.assets.find_text(words) or at

    hint = "shorten the text, or give it more room in the template"
    for overflow in islice(overflows, 3):
        report.add(
            f'"{overflow.text[:60]}" does not fit on page {overflow.page}: '
            f"it is {overflow.by_mm:.1f} mm too {overflow.way} on {context.options.paper}",
            find(overflow.element, overflow.text),
            hint,
        )
    if not report.problems and lost:
        report.add(f'"…{lost[1]}" does not fit, and would be left out', find(*lost), hint)


def _without_spares(pages: list[Any]) -> list[Any]:
    """Drop a booklet's `spare-…` pages, except those that round it up to fours."""
    spares = [page for page in pages if any(name.startswith("spare-") for name in page.anchors)]
    filled = len(pages) - len(spares)
    # A minizine offers more, because it always has eight pages.
    unwanted = spares[max(0, 8 - filled) if len(spares) > 3 else -filled % 4 :]
    return [page for page in pages if page not in unwanted]
