"""Adds a chapter to a book, without making its HTML again if nothing that it uses has changed.

A chapter changes the book only through the `logged` methods of `Anchors` and `Pages`. Those calls
are recorded, and the next build in this process repeats them.
"""

from typing import NamedTuple

from goblinprint.assets.search_path import Reads
from goblinprint.formula.reads import logs
from goblinprint.templating.chapters.chapter import Book, Chapter
from goblinprint.templating.chapters.flow import Flow
from goblinprint.templating.chapters.inlines import Inlines
from goblinprint.templating.chapters.memo import Call
from goblinprint.templating.chapters.pages import Pages


class _Recording(NamedTuple):
    key: object
    """All that the calls depend on, besides files."""
    reads: Reads
    calls: list[list[Call]]
    """The calls to `Anchors`, and those to `Pages`."""


def add_chapter(chapter: Chapter, flow: Flow, pages: Pages, book_key: object) -> None:
    """Add a chapter to the pages. `book_key` stands for the pack, the request and the page size."""
    book, assets = chapter.book, chapter.book.context.assets
    targets = book.anchors, pages
    key = book_key, chapter.source, chapter.source.text, book.anchors.state, pages.state
    last: _Recording | None = chapter.parsed.recording
    # `check` logs which attributes are read, and a replay would read none.
    if last and not logs and last.key == key and assets.unchanged(last.reads):
        for target, calls in zip(targets, last.calls, strict=True):
            for call in calls:
                call(target)
        return
    before, book.anchors.log, pages.log = _unrecorded_events(book), [], []
    inlines = Inlines(chapter)
    flow.add(inlines)
    inlines.refuse_unused_notes()
    if _unrecorded_events(book) == before:
        # Other chapters are no concern of this one, and what it embeds is part of `parsed`.
        reads = assets.reads(lambda name: not name.lower().endswith(".md"))
        chapter.parsed.recording = _Recording(key, reads, [one.log[:] for one in targets])


def _unrecorded_events(book: Book) -> int:
    """Count what a replay would miss: faults, and formulas, whose rolls bear on later ones."""
    faults = [*book.context.warnings, *book.warnings, *book.report.problems]
    return len(faults) + len(book.left_out) + book.embeds.formulas
