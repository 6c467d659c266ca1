"""The line that carries a pack's licence and seed, in a clear strip of somebody else's page."""

import json
from contextlib import closing
from math import ceil

from goblinprint.assets.context import RenderContext
from goblinprint.formula.given import dump_given
from goblinprint.layout.slot import Slot
from goblinprint.paper.sizes import MM, SMALLEST
from goblinprint.press.pdf.pdfium import opened_in_pdfium
from goblinprint.press.pdf.placement import Box

_EDGE, _SIDE, _REACH = round(5 * MM), round(10 * MM), round(25 * MM)
_PITCH = 8
_LETTER = 3.2
"""A generous width for one letter, in points."""
_SEED_LETTERS = 70
_PALE, _GREY = 200, "#444444"


def credit_slot(
    context: RenderContext, blank: bytes, page: Box, taken: list[Box], rolled: bool
) -> Slot:
    """Return a slot at the first page's foot, or else its head, that covers nothing."""
    width = page.size.width - 2 * _SIDE
    letters = len(context.credit) + _SEED_LETTERS * rolled
    height = _PITCH * ceil(letters * _LETTER / max(width, 50))
    top = int(page.top) - height
    levels = [*range(_EDGE, _REACH), *range(top - _EDGE, top - _REACH, -1)]
    strips = [Box(_SIDE, y, _SIDE + width, y + height) for y in levels]
    with opened_in_pdfium(blank) as pages, closing(pages[0]) as first:
        # A poster is looked at no more closely than a page.
        scale, bleed = min(1, 1200 / max(page.size)), context.options.bleed
        picture = first.render(scale, crop=(bleed,) * 4, grayscale=True).to_pil().convert("L")

    def is_clear(strip: Box) -> bool:
        corners = strip.left, page.top - strip.top - 1, strip.right, page.top - strip.bottom + 1
        darkest = picture.crop([n * scale for n in corners]).getextrema()[0]
        return darkest > _PALE and all(strip.within(box).empty for box in taken)

    clear = next(filter(is_clear, strips), None) if width > 0 else None
    parts = ["credit", *(["seed_line", "noun ~ ' ' ~ number"] if rolled else [])]
    data = {
        "kind": "form-text",
        "label": context.label("Credits"),
        "parts": json.dumps(parts),
        "between": " · ",
        "given": dump_given({"noun": context.game.pack.noun}),
        "fixed": "",
        **({} if clear else {"backed": ""}),
    }
    families = (context.fonts.family(context.game.content.theme.text_font),)
    box = _SIDE, (clear or strips[0]).bottom, width, height
    return Slot("credit", 0, *box, families, SMALLEST, _PITCH, 400, False, _GREY, "center", data)
