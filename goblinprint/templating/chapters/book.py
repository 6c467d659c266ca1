"""A document's chapters, read for the template that prints them."""

import posixpath
import re
from typing import Any

from markupsafe import Markup

from goblinprint.assets.context import RenderContext
from goblinprint.diagnostics import GoblinprintError, Report, Span, at_span, error
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import listed, show
from goblinprint.model.base import Text
from goblinprint.model.documents import Document
from goblinprint.templating.chapters.anchors import Anchors
from goblinprint.templating.chapters.chapter import Book, Chapter
from goblinprint.templating.chapters.embeds import Embeds
from goblinprint.templating.chapters.figures import picture
from goblinprint.templating.chapters.flow import Flow
from goblinprint.templating.chapters.index import add_index, chosen_words
from goblinprint.templating.chapters.notes import Notes
from goblinprint.templating.chapters.pages import Pages
from goblinprint.templating.chapters.replay import add_chapter
from goblinprint.templating.environment import Templates
from goblinprint.templating.measure import Measure

_TAG_OR_LONG_WORD = re.compile(r"<[^>]*>|((?:&#?\w+;|[^\s<&]){40,})")
_TAG = re.compile(r"<[^>]*>")
_MOST_LISTED = 68
"""Lines of contents, beyond which only chapters are listed."""
_NAMES_OF_A_PAGE = ("title", "aliases", "alias", "permalink", "slug")


def read_book(
    context: RenderContext,
    templates: Templates,
    document: Document,
    scope: Scope,
    width: float,
    height: float,
    columns: Any,
    size: float,
    index: Any,
    spots: Any,
) -> dict[str, Any]:
    """Return the chapters as HTML, for text of `size` points in `width` by `height` mm."""
    if not document.chapters:
        raise error("this document has no `chapters`", document.at, "add: chapters: [intro.md]")
    if columns not in (1, 2):
        raise error(f'`columns` is 1 or 2, not "{columns}"', _place(document, "columns"))
    anchors, measure = Anchors(), Measure(context.game.content.theme.in_books(), context.fonts)
    embeds = Embeds(context, templates, scope, anchors, height, has_index=bool(index))
    notes = Notes(context, document.chapters)
    book = Book(context, anchors, embeds, notes, Report(), measure, size, height)
    try:
        with book.report as report:
            with at_span(_place(document, "spot_art")):
                spot_art = [picture(context, show(one), "", "") for one in listed(spots or ())]
            pages = Pages(spot_art, len(context.game.content.theme.chapter_colours))
            flow = Flow(book, pages, width, height, columns)
            book_key = context.request_key, width, height, columns, size
            for name in document.chapters:
                with report.catching(name.at):
                    add_chapter(_read(name, book), flow, pages, book_key)
            html = anchors.resolve(pages.finished(), report)
            entries, at = Markup(), _place(document, "index")
            if index:
                html, entries = add_index(html, book, chosen_words(index, at), at)
    except GoblinprintError as failure:
        raise GoblinprintError(*failure.problems, *book.all_warnings()) from None
    context.warn(*book.all_warnings())
    headings = sum(heading.level <= 2 for heading in anchors.headings)
    chapters = sum(heading.level == 1 for heading in anchors.headings)
    depth = 1 if headings > _MOST_LISTED and chapters > 2 else 2
    wanted = headings and not embeds.has_contents
    return {
        "title": str(document.title or context.game.pack.title),
        "html": _with_breakable_words(html),
        "contents": _with_breakable_words(embeds.contents(depth)) if wanted else "",
        "index": _with_breakable_words(entries),
        "headings": headings,
        "rolled": embeds.rolled,
        "fold": document.fold,
    }


def _place(document: Document, key: str) -> Span | None:
    return next((one.at for one in document.given if one == key), document.at)


def _read(name: Text, book: Book) -> Chapter:
    chapter = Chapter(book, posixpath.normpath(name), book.context.assets.source(name))
    aliases = (one for key in _NAMES_OF_A_PAGE for one in chapter.front_matter.get(key, ()))
    book.anchors.name_chapter(chapter.name, aliases)
    return chapter


def _with_breakable_words(html: str) -> Markup:
    """Let very long words break anywhere, as hyphenating one of 5,000 letters takes minutes."""
    if max(map(len, _TAG.sub(" ", html).split()), default=0) < 40:
        return Markup(html)
    return Markup(
        _TAG_OR_LONG_WORD.sub(
            lambda found: f'<span class="scream">{found[1]}</span>' if found[1] else found[0], html
        )
    )
