"""A pack's theme as the values that the stylesheets use."""

from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from goblinprint.art.picture import INK, tint
from goblinprint.assets.fonts import BOLD, Fonts
from goblinprint.model.theme import BORDERS, Theme


def theme_values(theme: Theme, fonts: Fonts, light: bool) -> dict[str, Any]:
    heading = fonts.chain((fonts.family(theme.heading_font),), 700, italic=False)[0]
    ground, border = theme.page_background or "", theme.page_border or ""
    return {
        "name": theme.name,
        "justify": theme.justify,
        "running_heads": theme.running_heads,
        "ink": INK,
        **_shades(theme.accent, light),
        "capitals": theme.capitals,
        "pencil": theme.pencil,
        "heading_style": theme.heading_style,
        # Asking a one-weight face for bold would have it smeared into a false one.
        "heading_weight": 700 if heading.weight > BOLD else 400,
        **{f"{role}_font": Markup(fonts.stack(name)) for role, name in theme.families().items()},
        "book_fonts": {
            role: Markup(fonts.stack(name)) for role, name in theme.in_books().families().items()
        },
        "font_faces": Markup(fonts.css()),
        "stylesheets": list(map(_address, theme.stylesheet)),
        "paper": "#ffffff" if light or _address(ground) else ground or "#ffffff",
        "background_picture": "" if light else _address(ground),
        "border": border if border in BORDERS else "",
        "border_picture": "" if light else _address(border),
        "chapter_colours": [_shades(colour, light) for colour in theme.chapter_colours],
    }


def _address(name: str) -> str:
    """Return the address of a pack's file, or nothing for a word that names no file."""
    return quote(name.replace("\\", "/")) if "." in name else ""


def _shades(accent: str, light: bool) -> dict[str, str]:
    return {
        "accent": accent,
        "tint": "#ffffff" if light else tint(accent, 0.13),
        "wash": "#ffffff" if light else tint(accent, 0.38),
    }
