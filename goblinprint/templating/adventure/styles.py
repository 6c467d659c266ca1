"""What the stylesheets in templates/adventure do to the size of each block.

A change to a margin or a size there needs the same change here.
"""

from typing import Any, NamedTuple

from goblinprint.templating.measure import Style


class Box(NamedTuple):
    above: float = 0
    below: float = 0
    """These two are margins, which merge with their neighbours'."""
    padding: float = 0
    """At the top and the bottom together, with borders."""
    inset: float = 0
    """At the left and the right together."""
    least: float = 0
    """The height of its content, at least."""
    figure: float | None = None
    """It has a picture as tall as `--figure`, which takes this much more than that in width."""
    clears: bool = False
    """It starts below the small map."""
    whole: bool = False
    """It is never split between pages."""
    size: float = 0
    scale: float = 1
    small: bool = False
    """Its type is `--small`."""
    leading: float = 0
    gap: float | None = None
    """The space between its paragraphs, in ems."""
    style: Style | None = None


Rules = dict[str, dict[str, Any]]
"""Fields of `Box`, by a tag or class, which may follow that of an ancestor. Later rules win."""


class Stylesheet(NamedTuple):
    rules: Rules
    spans: dict[str, dict[str, Any]]
    """Fields of `Style`, by the class of a span."""
    taller: dict[str, float]
    """What a span of each class adds to the height of its line."""
    after_links: str = ""


_HEADING = {"style": Style("heading"), "leading": 1.1}
_ITALIC = Style(italic=True)

_SPANS: dict[str, dict[str, Any]] = {
    "name": {"font": "heading", "scale": 1.32, "spacing": 0.015},
    "label": {"font": "label", "bold": True, "scale": 0.92},
    "health-label": {"font": "label", "bold": True, "spacing": 0.1},
    "aside": {"italic": True},
    "circles": {"scale": 1.45, "word_spacing": 0.3},
    "page-number": {"bold": False, "italic": False},
    "hanging": {"scale": 0},
}

_PARTS: Rules = {
    "ul": {"inset": 4, "above": 1.5},
    "ol": {"inset": 4, "above": 1.5},
    "tr": {"padding": 1.2, "whole": True},
    ".stat-row": {"above": 1, "below": 0.5},
    ".stat-heading": {"size": 8.5, "leading": 1.15, "above": 1.7, "below": 0.8, "padding": 0.2},
    ".bulleted": {"inset": 4},
}

_BOOKLET: Rules = _PARTS | {
    "h1": _HEADING | {"size": 22, "above": 5, "below": 1.5},
    "h2": _HEADING | {"size": 14, "above": 3, "below": 1},
    "h3": _HEADING | {"size": 12.5, "above": 2.5, "below": 0.5},
    "blockquote": {"above": 1.5, "below": 2.5, "padding": 4, "inset": 6.7, "style": _ITALIC},
    ".keep": {"whole": True},
    ".bar": {"above": 2.6, "below": 0.6, "least": 7.6},
    ".contents": {"leading": 1.35},
    ".objectives p": {"inset": 6},
    ".panel": {"above": 3, "below": 3, "padding": 4.7, "inset": 6.7, "whole": True},
    ".panel h2": {"above": 0},
    ".rank-box": {"inset": 20.7},
    ".plate": {"above": 3, "figure": 0},
    ".story table": {"above": 2, "scale": 0.9, "leading": 1.15},
    ".story tr": {"padding": 2.6},
    ".blank-row": {"least": 6.8},
    ".notes": {"least": 21},
    ".headed": {"above": 2.5, "padding": 6},
    ".tables": {"leading": 1.17},
    ".roll-table": {"whole": True},
    ".long": {"whole": False},
    ".roll-table .aside": {"scale": 0.9, "inset": 2.8, "below": 0.8, "style": _ITALIC},
    ".colophon": {"size": 7.5, "above": 4, "padding": 1.7, "whole": True},
    ".block": {"padding": 2.8, "leading": 1.2, "gap": 0.1, "clears": True, "whole": True},
    ".enemies .block": {"padding": 2, "leading": 1.15},
    ".pictured": {"figure": 7},
    ".counter": {"figure": 3},
    ".large-dials .counter-name": {"padding": 5},
    ".room": {"leading": 1.2, "below": 3.5, "whole": True},
    ".whole-page": {"below": 0},
    ".room header": {"padding": 1.2, "below": 1.2},
    ".room h2": {"size": 16, "leading": 1.24, "above": 0, "below": 0},
    ".whole-page h2": {"size": 21, "leading": 1.134},
    ".aloud": {"below": 1, "style": _ITALIC},
    ".whole-page .aloud": {"scale": 1.1, "above": 1.6, "below": 1.6},
    ".room ul": {"inset": 3},
    ".room li": {"below": 0.5},
    ".exits": {"small": True, "above": 1, "below": 1, "gap": 0},
    ".whole-page .exits": {"clears": True, "above": 1.5, "below": 0, "padding": 2.6, "inset": 4},
    ".cast": {"small": True, "clears": True},
    ".cast .counter": {"figure": None, "inset": 19, "least": 16},
    ".cast .short": {"padding": 1.4, "inset": 12, "least": 9},
    ".short .counter-name": {"padding": 2.2},
    ".room .finds": {"above": 0.6, "below": 0.6},
    ".labelled": {"small": True, "clears": True, "padding": 2.2, "inset": 12.5, "gap": 0},
    ".overheard": {"size": 10.5, "above": 2, "style": Style("hand")},
}

_ONE_PAGE: Rules = _PARTS | {
    "p": {"whole": True},
    ".bar": {"above": 1.5, "below": 0.6, "least": 6},
    ".essential": {"padding": 1.6, "inset": 3.7, "below": 1.2},
    ".row-of-table": {"inset": 5.5},
}

BOOKLET = Stylesheet(
    _BOOKLET,
    _SPANS,
    {"circles": 1.2, "name": 0.4, "disc": 0.3},
    '<span class="page-number"> (p.\u00a018)</span>',
)
ONE_PAGE = Stylesheet(
    _ONE_PAGE,
    _SPANS
    | {
        "name": {"font": "heading", "scale": 1.25, "spacing": 0.02},
        "disc": {"spacing": 0.85},
        "circles": {"scale": 1.25, "word_spacing": 0.2},
    },
    {"disc": 0.6, "name": 0.15, "circles": 0.7},
)
