"""A deck as one list of pages: every front, then every back."""

from collections.abc import Sequence

from goblinprint.diagnostics import error
from goblinprint.paper.sizes import MM
from goblinprint.press.pdf.pages import Leaf
from goblinprint.press.pdf.placement import in_mm, same_size


def back_pages(cards: int, backs: int, back_of: Sequence[int | None] | None) -> list[int | None]:
    """Where in the list each card's back is."""
    if back_of is None:
        if backs not in (1, cards):
            raise error(
                f"{cards} cards have {backs} backs", hint="give one back for all, or one each"
            )
        back_of = [card % backs for card in range(cards)]
    if len(back_of) != cards:
        raise ValueError(f"back_of has {len(back_of)} entries for {cards} cards")
    if any(back is not None and not 0 <= back < backs for back in back_of):
        raise ValueError(f"back_of must hold None or pages from 0 to {backs - 1}")
    return [None if back is None else cards + back for back in back_of]


def require_one_size(pages: Sequence[Leaf], cards: int) -> None:
    for index, page in enumerate(pages):
        if not same_size(page.size, pages[0].size, 0.1 * MM):
            which = f"card {index + 1}" if index < cards else f"back {index - cards + 1}"
            raise error(
                f"{which} is {in_mm(page.size)}, but card 1 is {in_mm(pages[0].size)}",
                hint="give every front and back of a deck the same size",
            )
