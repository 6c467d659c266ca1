"""Adds a chapter to a book. An unchanged one repeats the calls that it made the last time."""

from collections.abc import Callable
from typing import Any, NamedTuple

from goblinprint.assets.search_path import Reads
from goblinprint.formula.reads import logs
from goblinprint.templating.chapters.chapter import Book, Chapter
from goblinprint.templating.chapters.flow import Flow
from goblinprint.templating.chapters.inlines import Inlines
from goblinprint.templating.chapters.pages import Pages


class _Recording(NamedTuple):
    given: object
    """All that the calls depend on, besides files."""
    reads: Reads
    calls: list[list[Callable[[Any], object]]]


def add_chapter(chapter: Chapter, flow: Flow, pages: Pages, setting: object) -> None:
    """Add a chapter, whose look depends on `setting`: the pack, the request and the page."""
    book, assets = chapter.book, chapter.book.context.assets
    targets = book.anchors, pages
    given = setting, chapter.source, chapter.source.text, book.anchors.so_far, pages.unfinished
    last: _Recording | None = chapter.parsed.recording
    # `check` must see each attribute being read.
    if last and not logs and last.given == given and assets.unchanged(last.reads):
        for target, calls in zip(targets, last.calls, strict=True):
            for call in calls:
                call(target)
        return
    before, book.anchors.log, pages.log = _unrepeatable(book), [], []
    inlines = Inlines(chapter)
    flow.add(inlines)
    inlines.refuse_unused_notes()
    if _unrepeatable(book) == before:
        reads = assets.reads(lambda name: not name.lower().endswith(".md"))
        chapter.parsed.recording = _Recording(given, reads, [one.log[:] for one in targets])


def _unrepeatable(book: Book) -> tuple[int, ...]:
    """Count what no recording holds: faults, and formulas, whose rolls bear on later ones."""
    faults = book.context.warnings, book.warnings, book.report.problems, book.left_out
    return *map(len, faults), book.embeds.formulas
