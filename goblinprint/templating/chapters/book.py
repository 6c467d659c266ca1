"""A document's chapters, read for the template that prints them."""

import posixpath
import re
from typing import Any

from markupsafe import Markup

from goblinprint.assets.context import RenderContext
from goblinprint.diagnostics import GoblinprintError, Report, error
from goblinprint.formula.scope import Scope
from goblinprint.model.base import Text
from goblinprint.model.documents import Document
from goblinprint.templating.chapters.anchors import Anchors
from goblinprint.templating.chapters.chapter import Book, Chapter
from goblinprint.templating.chapters.embeds import Embeds
from goblinprint.templating.chapters.flow import Flow
from goblinprint.templating.chapters.inlines import Inlines
from goblinprint.templating.environment import Templates
from goblinprint.templating.measure import Measure

_TAG_OR_LONG_WORD = re.compile(r"<[^>]*>|((?:&#?\w+;|[^\s<&]){40,})")
_MOST_LISTED = 32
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
) -> dict[str, Any]:
    """Return the chapters as HTML, for text of `size` points in `width` by `height` mm."""
    if not document.chapters:
        raise error("this document has no `chapters`", document.at, "add: chapters: [intro.md]")
    if columns not in (1, 2):
        at = next((key.at for key in document.given if key == "columns"), document.at)
        raise error(f'`columns` is 1 or 2, not "{columns}"', at)
    anchors, measure = Anchors(), Measure(context.game.content.theme.in_books(), context.fonts)
    embeds = Embeds(context, templates, scope, anchors, height)
    book = Book(context, anchors, embeds, Report(), measure, size)
    try:
        with book.report as report:
            flow = Flow(book, width, columns)
            for name in document.chapters:
                with report.catching(name.at):
                    _read(name, book, flow)
            html = anchors.settled(flow.finished(), report)
    except GoblinprintError as failure:
        raise GoblinprintError(*failure.problems, *book.all_warnings()) from None
    context.warn(*book.all_warnings())
    listed = sum(heading.level <= 2 for heading in anchors.headings)
    chapters = sum(heading.level == 1 for heading in anchors.headings)
    depth = 1 if listed > _MOST_LISTED and chapters > 2 else 2
    wanted = listed and not embeds.has_contents
    return {
        "title": str(document.title or context.game.pack.title),
        "html": _with_breakable_words(html),
        "contents": _with_breakable_words(embeds.contents(depth)) if wanted else "",
        "headings": listed,
        "rolled": embeds.rolled,
        "fold": document.fold,
    }


def _read(name: Text, book: Book, flow: Flow) -> None:
    chapter = Chapter(book, posixpath.normpath(name), book.context.assets.source(name))
    aliases = (one for key in _NAMES_OF_A_PAGE for one in chapter.front_matter.get(key, ()))
    book.anchors.name_chapter(chapter.name, aliases)
    inlines = Inlines(chapter)
    flow.add(inlines)
    inlines.refuse_unused_notes()


def _with_breakable_words(html: str) -> Markup:
    """Let very long words break anywhere, as hyphenating one of 5,000 letters takes minutes."""
    return Markup(
        _TAG_OR_LONG_WORD.sub(
            lambda found: f'<span class="scream">{found[1]}</span>' if found[1] else found[0], html
        )
    )
