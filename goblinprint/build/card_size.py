"""`--card-size`: which documents it changes, and what to say when they no longer fit."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import combinations

from goblinprint.build.renderer import DocumentRenderer
from goblinprint.build.request import BuildRequest
from goblinprint.diagnostics import GoblinprintError, error
from goblinprint.model.base import Text
from goblinprint.model.documents import Document
from goblinprint.paper.pages import CARDS, page_of
from goblinprint.paper.sizes import MM
from goblinprint.stamping.kinds import KINDS

_TOUCHING = 1.5 * MM
_NEGATIVE_LENGTH = re.compile(r"Ignored `[\w-]+: -\d")


def resized(order: BuildRequest, document: Document) -> Document:
    """Square cards are tokens, and keep their size."""
    size, paper = order.printing.card_size, order.look.paper
    if not size:
        return document
    if page_of(size, paper).kind != "card":
        hint = f"choose {', '.join(CARDS)}, or a size up to 130 x 190 mm"
        raise error(f'"{size}" is too large for a card', hint=hint)
    page = page_of(document.page, paper)
    if page.kind != "card" or page.size.width == page.size.height:
        return document
    return replace(document, page=Text(size))


def _usual_page(order: BuildRequest, job: DocumentRenderer) -> str:
    return order.pack.content.documents[job.name].page


def refuse_overlaps(order: BuildRequest, job: DocumentRenderer) -> None:
    """Boxes that are placed by hand slide over each other on a small card, and overflow nothing."""
    if job.document.page == _usual_page(order, job):
        return
    for blank in job.blanks:
        written = (slot for slot in blank.slots if not KINDS[slot.kind].is_backdrop)
        for one, other in combinations(written, 2):
            across = min(one.x + one.width, other.x + other.width) - max(one.x, other.x)
            up = min(one.y + one.height, other.y + other.height) - max(one.y, other.y)
            if min(across, up) > _TOUCHING:
                both = f"{one.label} and {other.label}".lower()
                raise error(f"its {both} would overlap", job.name.at, "choose a larger size")


@contextmanager
def blaming_the_size(order: BuildRequest, job: DocumentRenderer) -> Iterator[None]:
    """A deck that is too small overflows everywhere, so only its first problem is told."""
    try:
        yield
    except GoblinprintError as failure:
        name, usual = job.name, _usual_page(order, job)
        if job.document.page == usual:
            raise
        reason = failure.problems[0].message
        if _NEGATIVE_LENGTH.search(reason):
            reason = "the card is too small for its layout"
        message = f'"{name}" cannot be made at --card-size {order.printing.card_size}: {reason}'
        hint = f"choose a larger size, or print this deck by itself at its own, {usual}"
        raise error(message, name.at, hint) from None
