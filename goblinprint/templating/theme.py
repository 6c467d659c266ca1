"""A pack's theme as the values that the stylesheets use."""

from math import floor
from typing import Any

from markupsafe import Markup

from goblinprint.art.picture import INK, tint
from goblinprint.assets.fonts import SMALLEST, Font, Fonts
from goblinprint.model.pack import Theme
from goblinprint.paper.sizes import MM

_KERNING = 1.02
"""Some pairs of letters are set further apart than their widths."""


def _heading_fonts(theme: Theme, fonts: Fonts) -> tuple[Font, ...]:
    return fonts.chain((fonts.family(theme.heading_font),), 700, italic=False)


def heading_size(
    theme: Theme, fonts: Fonts, words: object, width: float, most: float, wrap: bool = False
) -> float:
    """The size, up to `most` points, that fits a heading to `width` mm: on two lines if `wrap`."""
    chain, text = _heading_fonts(theme, fonts), str(words)
    widths = [next((font.widths[c] for font in chain if c in font.widths), 1) for c in text]
    ends = [0, *(place for place, letter in enumerate(text) if wrap and letter == " ")]
    ems = min(max(sum(widths[:end]), sum(widths[end:])) for end in ends)
    fitting = floor(10 * width * MM / (ems * _KERNING)) / 10 if ems else most
    return min(most, max(SMALLEST, fitting))


def theme_values(theme: Theme, fonts: Fonts, light: bool) -> dict[str, Any]:
    heading = _heading_fonts(theme, fonts)[0]
    return {
        "ink": INK,
        "accent": theme.accent,
        "tint": "#ffffff" if light else tint(theme.accent, 0.13),
        "wash": "#ffffff" if light else tint(theme.accent, 0.38),
        "pencil": theme.pencil,
        "heading_style": theme.heading_style,
        # Asking a one-weight face for bold would have it smeared into a false one.
        "heading_weight": 700 if heading.weight > 550 else 400,
        "heading_font": Markup(fonts.stack(theme.heading_font)),
        "text_font": Markup(fonts.stack(theme.text_font)),
        "hand_font": Markup(fonts.stack(theme.hand_font)),
        "label_font": Markup(
            fonts.stack(
                "Alegreya Sans SC" if theme.text_font == "Alegreya Sans" else theme.text_font
            )
        ),
        "font_faces": Markup(fonts.css()),
    }
