"""`--card-size`: which documents it changes, and what to say when they no longer fit."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import combinations

from goblinprint.build.context import BuildContext
from goblinprint.build.renderer import DocumentRenderer
from goblinprint.diagnostics import GoblinprintError, error
from goblinprint.model.base import Text
from goblinprint.model.documents import Document
from goblinprint.paper.pages import CARDS, page_of
from goblinprint.paper.sizes import MM
from goblinprint.stamping.kinds import KINDS

_TOUCHING = 1.5 * MM
_NEGATIVE_LENGTH = re.compile(r"Ignored `[\w-]+: -\d")


def resized(context: BuildContext, document: Document) -> Document:
    """Return the document at the card size asked for. Square cards are tokens, and keep theirs."""
    size, paper = context.request.options.card_size, context.options.paper
    if not size or document.form:
        return document
    if page_of(size, paper).kind != "card":
        hint = f"choose {', '.join(CARDS)}, or a size up to 130 x 190 mm"
        raise error(f'"{size}" is too large for a card', hint=hint)
    page = page_of(document.page, paper)
    if page.kind != "card" or page.size.width == page.size.height:
        return document
    return replace(document, page=Text(size))


def _usual_page(renderer: DocumentRenderer) -> str:
    usual = renderer.context.request.pack.content.documents[renderer.name]
    return (renderer.document if usual.form else usual).page


def refuse_overlaps(renderer: DocumentRenderer) -> None:
    """Refuse slots that overlap, as those placed by hand do on a small card, with no overflow."""
    if renderer.document.page == _usual_page(renderer):
        return
    for blank in renderer.blanks:
        written = (slot for slot in blank.slots if not KINDS[slot.kind].is_backdrop)
        for one, other in combinations(written, 2):
            across = min(one.x + one.width, other.x + other.width) - max(one.x, other.x)
            up = min(one.y + one.height, other.y + other.height) - max(one.y, other.y)
            if min(across, up) > _TOUCHING:
                both = f"{one.label} and {other.label}".lower()
                raise error(f"its {both} would overlap", renderer.name.at, "choose a larger size")


@contextmanager
def blaming_the_size(renderer: DocumentRenderer) -> Iterator[None]:
    """Report only the first problem of a resized deck, since it overflows everywhere."""
    try:
        yield
    except GoblinprintError as failure:
        name, usual = renderer.name, _usual_page(renderer)
        if renderer.document.page == usual:
            raise
        reason = failure.problems[0].message
        if _NEGATIVE_LENGTH.search(reason):
            reason = "the card is too small for its layout"
        message = f'"{name}" cannot be made at --card-size {renderer.options.card_size}: {reason}'
        hint = f"choose a larger size, or print this deck by itself at its own, {usual}"
        raise error(message, name.at, hint) from None
