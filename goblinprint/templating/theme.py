"""A pack's theme as the values that the stylesheets use."""

from typing import Any

from markupsafe import Markup

from goblinprint.art.picture import INK, tint
from goblinprint.assets.fonts import Fonts
from goblinprint.model.theme import Theme


def theme_values(theme: Theme, fonts: Fonts, light: bool) -> dict[str, Any]:
    heading = fonts.chain((fonts.family(theme.heading_font),), 700, italic=False)[0]
    return {
        "name": theme.name,
        "justify": theme.justify,
        "running_heads": theme.running_heads,
        "ink": INK,
        "accent": theme.accent,
        "tint": "#ffffff" if light else tint(theme.accent, 0.13),
        "wash": "#ffffff" if light else tint(theme.accent, 0.38),
        "pencil": theme.pencil,
        "heading_style": theme.heading_style,
        # Asking a one-weight face for bold would have it smeared into a false one.
        "heading_weight": 700 if heading.weight > 550 else 400,
        **{f"{role}_font": Markup(fonts.stack(name)) for role, name in theme.families().items()},
        "book_fonts": {
            role: Markup(fonts.stack(name)) for role, name in theme.in_books().families().items()
        },
        "font_faces": Markup(fonts.css()),
    }
