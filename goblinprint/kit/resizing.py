"""`--card-size`: which documents it changes, and what to say when they no longer fit."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from goblinprint.diagnostics import GoblinprintError, error
from goblinprint.kit.order import Order
from goblinprint.model.base import Text
from goblinprint.model.documents import Document
from goblinprint.paper.pages import CARDS, page_of


def resized(order: Order, document: Document) -> Document:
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
    return document.model_copy(update={"page": Text(size)})


@contextmanager
def blaming_the_size(order: Order, name: str, document: Document) -> Iterator[None]:
    """A deck that is too small overflows everywhere, so only its first problem is told."""
    try:
        yield
    except GoblinprintError as failure:
        if resized(order, document).page == document.page:
            raise
        first = failure.problems[0]
        raise GoblinprintError(
            replace(
                first,
                message=f'"{name}" cannot be made at --card-size {order.printing.card_size}: '
                f"{first.message}",
                hint=f"it is laid out for {document.page}: choose a larger size, "
                "or name the decks to resize with --only",
            )
        ) from None
