"""Pictures that are placed on the page and not among the words. layout/book/art.py sizes them."""

import re

from markupsafe import Markup

from goblinprint.assets.focus import focal_point
from goblinprint.diagnostics import error

PLACED_ART = re.compile(r'(<figure[^>]* class="placed (\w+)".*?</figure>)', re.DOTALL)
_PLACING = re.compile(
    r"(page|full|full[- ]page|spread|spot)|(top|opener|bleed|bottom)(?:\s+(\d{1,3})\s*%)?",
    re.IGNORECASE,
)
_HEIGHTS = range(10, 81)
_FIGURE = Markup('<figure class="placed {}" data-bleed="{}"{}>{}{}</figure>')


def is_placed(title: str) -> bool:
    return bool(_PLACING.fullmatch(title.strip()))


def placed_figure(image: Markup, caption: Markup, title: str) -> Markup:
    """Return the figure for a title such as `page` or `top 30%`."""
    found = _PLACING.fullmatch(title.strip().lower())
    assert found
    kind = "page" if found[0].startswith("full") else found[1] or found[2]
    words = Markup("<figcaption>{}</figcaption>").format(caption) if caption else ""
    style = Markup()
    if found[3]:
        if int(found[3]) not in _HEIGHTS:
            hint = 'give 10% to 80% of the page, or write "page" to fill it'
            raise error(f"a picture cannot be {found[3]}% tall here", hint=hint)
        style = Markup(' style="--art-height: {}"').format(int(found[3]) / 100)
    if kind == "spot":
        return spot(image, "typed")
    if kind == "spread":
        halves = ("left-half", words), ("right-half", "")
        return Markup().join(_FIGURE.format(kind, half, "", image, text) for half, text in halves)
    return _FIGURE.format(kind, kind if kind in ("page", "bottom") else "near", style, image, words)


def spot(image: Markup, kind: str) -> Markup:
    """Return a picture that closes its page if there is room. It is `typed`, or a `spare`."""
    return Markup('<figure class="placed spot" data-spot="{}">{}</figure>').format(kind, image)


def focused(image: Markup, point: str) -> Markup:
    """Give an `<img>` the point that cropping keeps, if there is one."""
    if not point:
        return image
    across, down = focal_point(point)
    return image.replace(Markup("<img"), Markup(f'<img data-focus="{across:g} {down:g}"'), 1)
