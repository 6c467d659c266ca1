"""Opens a deck as one list of pages: every front, then every back."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from goblinprint.diagnostics import error
from goblinprint.paper.sizes import MM
from goblinprint.press.pdf.files import opened
from goblinprint.press.pdf.pages import UprightPage, printed_pages
from goblinprint.press.pdf.placement import in_mm, same_size


class Deck(NamedTuple):
    pages: list[UprightPage]
    backs: Sequence[int | None]
    """For each card, where in `pages` its back is."""


@contextmanager
def opened_deck(fronts: bytes, backs: bytes | None) -> Iterator[Deck]:
    """Open PDFs of fronts and backs, one card a page. There is one back for all, or one each."""
    with ExitStack() as stack:
        pages = printed_pages(stack.enter_context(opened(fronts)))
        cards = len(pages)
        if backs is not None:
            pages += printed_pages(stack.enter_context(opened(backs)))
        deck = Deck(pages, _back_pages(cards, len(pages) - cards))
        _require_one_size(pages, cards)
        yield deck


def _back_pages(cards: int, backs: int) -> list[int | None]:
    if backs not in (0, 1, cards):
        raise error(f"{cards} cards have {backs} backs", hint="give one back for all, or one each")
    return [cards + card % backs if backs else None for card in range(cards)]


def _require_one_size(pages: Sequence[UprightPage], cards: int) -> None:
    for index, page in enumerate(pages):
        if not same_size(page.size, pages[0].size, 0.1 * MM):
            which = f"card {index + 1}" if index < cards else f"back {index - cards + 1}"
            raise error(
                f"{which} is {in_mm(page.size)}, but card 1 is {in_mm(pages[0].size)}",
                hint="give every front and back of a deck the same size",
            )
