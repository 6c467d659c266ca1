"""The page of a book, as its size and the theme decide it. CSS and measuring both read this."""

from collections.abc import Mapping
from typing import Any

from goblinprint.diagnostics import error
from goblinprint.model.theme import Theme
from goblinprint.paper.sizes import MM, SMALLEST

_NARROWEST = 40
_LARGEST_MULTIPLE = 2.5
"""Any leading above this is in points."""
_SMALLER, _FULL_SIZE = 0.93, 8
"""In smaller text than this, tables and boxes take one size, so that none falls under 7 pt."""
_LARGEST_USUAL = 11
"""Any larger text is large print."""
_FOLIO_LINE = 3.4
"""The height of a page number's line, in mm. In large print it is the size of the text."""
_TWO_COLUMNS = 28
"""The least width, in ems, at which large print has two columns without being asked."""


def enlargement(size: float) -> float:
    """Return how much large print enlarges captions, notes and labels, or 1 for other text."""
    return max(1, size / _LARGEST_USUAL)


def zine_page(page: Mapping[str, Any], theme: Theme) -> dict[str, Any]:
    """Return the margins and the size of the text block in mm, and the type size in points.

    `top` and `foot` reach the text block, so one of them includes the line of the page number.
    """
    mini, large = page["width"] < 100, page["width"] > 180
    named, margins, kind = theme.named, theme.margins, 0 if mini else 2 if large else 1
    edge, folio, size = named.edges[kind], 4 if mini else 6.5, theme.text_size or named.sizes[kind]
    if size > _LARGEST_USUAL:
        folio += size / MM - _FOLIO_LINE
    heads_on_top = theme.running_heads == "top" and not mini
    top = (margins.top or edge) + folio * heads_on_top
    foot = (margins.bottom or edge) + folio * (not heads_on_top)
    inner, outer = margins.inner or edge, margins.outer or edge
    width, height = page["width"] - inner - outer, page["height"] - top - foot
    if margins.at and min(width, height) < _NARROWEST:
        room = f"{max(width, 0):.0f} × {max(height, 0):.0f} mm"
        message = f"these margins leave {room} for the text of a page {page['width']:.0f} mm wide"
        raise error(message, margins.at, "make them narrower, or use a larger page")
    leading = theme.leading or (1.2 if mini else named.leading)
    if leading > _LARGEST_MULTIPLE:
        if leading < size:
            message = f"leading of {leading:g} pt would make lines of {size:g} pt text overlap"
            raise error(message, theme.at, f"try `leading: {size * 1.25:.0f}pt`")
        leading = round(leading / size, 4)
    cramped = size > _LARGEST_USUAL and width * MM < _TWO_COLUMNS * size
    columns = 1 if cramped else named.columns[kind]
    return {
        "mini": mini,
        "large": large,
        "edge": outer,
        "top": top,
        "foot": foot,
        "inner": inner,
        "outer": outer,
        "heads_on_top": heads_on_top,
        "width": width,
        "height": height,
        "size": size,
        "small": max(_SMALLER * size, SMALLEST) if size < _FULL_SIZE else None,
        "enlarged": enlargement(size),
        "leading": leading,
        "columns": columns if mini else theme.columns or columns,
        "gap": theme.column_gap,
        "notes": height - (12 if mini else 20) * enlargement(size) ** 0.5,
    }
