"""A document's chapters, read for the template that prints them."""

import posixpath
import re
from typing import Any

from markdown_it.tree import SyntaxTreeNode as Node
from markupsafe import Markup

from goblinprint.assets.context import RenderContext
from goblinprint.diagnostics import Report, Span, error
from goblinprint.formula.scope import Scope
from goblinprint.markdown.parser import DEEPEST, parse
from goblinprint.model.base import Text
from goblinprint.model.documents import Document
from goblinprint.templating.chapters.anchors import Anchors
from goblinprint.templating.chapters.embeds import Embeds
from goblinprint.templating.chapters.flow import Flow
from goblinprint.templating.chapters.inlines import BookContext, Inlines
from goblinprint.templating.environment import Templates

_TAG_OR_LONG_WORD = re.compile(r"<[^>]*>|((?:&#?\w+;|[^\s<&]){40,})")
_MOST_LISTED = 32
"""Lines of contents, beyond which only chapters are listed."""


def read_book(
    context: RenderContext,
    templates: Templates,
    document: Document,
    scope: Scope,
    width: float,
    height: float,
    columns: Any,
) -> dict[str, Any]:
    """`width` and `height` are those of a page's text, in mm."""
    if not document.chapters:
        raise error("this document has no `chapters`", document.at, "add: chapters: [intro.md]")
    if columns not in (1, 2):
        at = next((key.at for key in document.given if key == "columns"), document.at)
        raise error(f'`columns` is 1 or 2, not "{columns}"', at)
    anchors = Anchors()
    embeds = Embeds(context, templates, scope, anchors, height)
    with Report() as report:
        book = BookContext(context, anchors, embeds, report)
        flow = Flow(book, width, columns)
        for name in document.chapters:
            with report.catching(name.at):
                _read(name, book, flow)
        html = anchors.settled(flow.finished(), report)
    listed = sum(heading.level <= 2 for heading in anchors.headings)
    chapters = sum(heading.level == 1 for heading in anchors.headings)
    depth = 1 if listed > _MOST_LISTED and chapters > 2 else 2
    wanted = listed and not embeds.has_contents
    return {
        "title": str(document.title or context.game.pack.title),
        "html": Markup(_TAG_OR_LONG_WORD.sub(_unhyphenated, html)),
        "contents": Markup(_TAG_OR_LONG_WORD.sub(_unhyphenated, embeds.contents(depth)))
        if wanted
        else "",
        "headings": listed,
        "rolled": embeds.rolled,
        "fold": document.fold,
    }


def _read(name: Text, book: BookContext, flow: Flow) -> None:
    source = book.context.assets.source(name)
    inlines = Inlines(book, posixpath.normpath(name), source)
    tokens = parse(source.text, book.language)
    if deep := next((t for t in tokens if t.level >= DEEPEST and t.map), None):
        line = (deep.map or [0])[0] + 1
        raise error("lists or quotations are nested too deeply here", Span(source, line))
    tree = Node(tokens)
    for node in tree.walk():
        if node.type == "footnote_reference":
            inlines.define_note(node)
    flow.add(tree, inlines)
    inlines.refuse_unused_notes()


def _unhyphenated(found: re.Match[str]) -> str:
    """Hyphenating a scream of 5,000 letters would take minutes, so it breaks anywhere instead."""
    return f'<span class="scream">{found[1]}</span>' if found[1] else found[0]
