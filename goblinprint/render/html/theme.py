"""A pack's theme as the values that the stylesheets use."""

from typing import Any

from markupsafe import Markup

from goblinprint.art.picture import INK, tint
from goblinprint.model.pack import Theme
from goblinprint.render.supplies.fonts import Fonts


def theme_values(theme: Theme, fonts: Fonts, light: bool) -> dict[str, Any]:
    heading = fonts.chain((fonts.family(theme.heading_font),), 700, italic=False)[0]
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
