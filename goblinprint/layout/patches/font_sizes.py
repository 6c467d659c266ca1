"""Mends a font size such as `max(0.8em, 7pt)`, whose `em` is the size of the parent's font.

WeasyPrint asks for the element's own size until Python's stack is full, which is slow, and then
passes over the rule without a word.
"""

from typing import Any


def to_pixels(theirs: Any, length: Any, style: Any, name: str | None) -> Any:
    from weasyprint.css.properties import INITIAL_VALUES

    if style is None or name != "font_size":
        return theirs(length, style, name)
    return theirs(length, style, name, (style.parent_style or INITIAL_VALUES)["font_size"])
