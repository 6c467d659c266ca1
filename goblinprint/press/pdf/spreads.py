"""Cuts two-page spreads, as layout programs export them, into single pages."""

from dataclasses import replace

from pikepdf import Matrix

from goblinprint.paper.sizes import MM, Size
from goblinprint.press.pdf.pages import UprightPage

# Without trim boxes, a single page has bleed on both sides, and each half of a spread on one.
_WIDTH_SLACK, _HEIGHT_SLACK = 7 * MM, 1 * MM


def single_pages(pages: list[UprightPage]) -> list[UprightPage]:
    """Split each page that is as tall as the narrowest page, and twice as wide.

    A first spread that a single page follows is a wraparound cover, with the back on its left.
    """
    single = min((page.size for page in pages), key=lambda size: size.width)
    parts = [_halves(page) if _is_spread(page.size, single) else [page] for page in pages]
    if len(parts[0]) == 2 and len(parts[1]) == 1:
        back, front = parts[0]
        parts = [[front], *parts[1:], [back]]
    return [page for part in parts for page in part]


def _is_spread(size: Size, single: Size) -> bool:
    return (
        abs(size.width - 2 * single.width) <= min(_WIDTH_SLACK, single.width / 2)
        and abs(size.height - single.height) <= _HEIGHT_SLACK
    )


def _halves(spread: UprightPage) -> list[UprightPage]:
    half = Size(spread.size.width / 2, spread.size.height)
    return [
        replace(
            spread,
            size=half,
            upright=spread.upright @ Matrix(1, 0, 0, 1, -left, 0),
            bleed=spread.bleed.moved(-left, 0),
            visible=spread.visible.moved(-left, 0),
        )
        for left in (0, half.width)
    ]
