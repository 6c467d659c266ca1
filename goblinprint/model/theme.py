"""How a pack's documents look: a named theme, and the keys that adjust it."""

import re
from collections.abc import Callable
from dataclasses import field, replace
from typing import Annotated, Any, Literal, NamedTuple

from goblinprint.diagnostics import suggest
from goblinprint.model.base import Colour, Part, Read, Several, Text, read_colour
from goblinprint.paper.lengths import lengths
from goblinprint.paper.pages import trim_size
from goblinprint.paper.sizes import MM


class NamedTheme(NamedTuple):
    """What a theme's name stands for. Its stylesheets are in templates/themes."""

    keys: dict[str, Any]
    sizes: tuple[float, float, float] = (8, 10, 10.5)
    """The size of a book's text in points: in a minizine, on half pages and on full ones."""
    edges: tuple[float, float, float] = (6.5, 13.5, 17)
    """A book's margins in mm, on the same three sizes of page."""
    leading: float = 1.3
    columns: tuple[int, int, int] = (1, 1, 2)
    cards: str = "classic"
    """The style of a deck that names none."""


def _keys(accent: str, pencil: str, style: str, fonts: dict[str, str], **rest: Any) -> Any:
    named = {f"{role}_font": Text(family) for role, family in fonts.items()}
    return {"accent": accent, "pencil": pencil, "heading_style": style, **named, **rest}


NAMED_THEMES = {
    "goblin": NamedTheme({}),
    "classic": NamedTheme(
        _keys(
            "#8a2420", "#2b3350", "rules", {"heading": "Cinzel", "text": "Crimson Pro"},
            justify=True, running_heads="top",
        ),
        sizes=(8.3, 10.5, 11), edges=(6.5, 15, 19), leading=1.26, cards="ornate",
    ),
    "old-school": NamedTheme(
        _keys("#1f6096", "#33322e", "band", {"heading": "Young Serif", "text": "Archivo Narrow"}),
        sizes=(7.8, 9, 9.5), edges=(6, 13.2, 14), leading=1.2, columns=(1, 2, 2),
    ),
    "punk": NamedTheme(
        _keys(
            "#e5197d", "#1b1a17", "tape",
            {"heading": "Anton", "text": "Archivo Narrow", "book": "Courier Prime"},
            capitals=True,
        ),
        sizes=(7.6, 9, 9), edges=(6, 13.5, 15), leading=1.25,
    ),
    "sci-fi": NamedTheme(
        _keys(
            "#00798c", "#24407a", "console",
            {"heading": "Chakra Petch", "label": "Chakra Petch", "text": "Barlow Semi Condensed"},
            capitals=True, running_heads="top",
        ),
        sizes=(7.8, 9.5, 10), edges=(6.5, 14, 17), leading=1.36, cards="modern",
    ),
}  # fmt: skip
STYLE_KEYS = (
    "accent", "pencil", "heading_style", "capitals", "heading_font", "text_font", "book_font",
    "label_font", "justify", "running_heads", "chapter_colours",
)  # fmt: skip
"""The keys that are reset when a pack is given another named theme."""
BORDERS = ("line", "double", "corners")
_SHARE = r"(\d{1,4}(?:\.\d+)?) ?%?"
_SIDES = ("top", "outer", "bottom", "inner")


def theme_name(text: str) -> str:
    """Return a theme's proper name, whatever case, spaces and hyphens it was typed with."""
    for name in NAMED_THEMES:
        if "".join(filter(str.isalnum, text.lower())) == name.replace("-", ""):
            return name
    raise ValueError(f'there is no theme "{text}"; {suggest(text, NAMED_THEMES)}')


def _length(what: str, unit: str, least: float, most: float) -> Callable[[Any], float]:
    """Return a reader of one length, which it gives in `unit`."""

    def read(given: Any) -> float:
        found = lengths(given, unit) if isinstance(given, str) else []
        if len(found) != 1:
            example = "9pt or 10.5pt" if unit == "pt" else "10mm or 0.5in"
            raise ValueError(f"{what} is one length in mm, cm, in or pt, such as {example}")
        value = round(found[0] / (MM if unit == "mm" else 1), 3)
        if not least <= value <= most:
            raise ValueError(f"{what} is from {least} to {most} {unit}, and this is {value:g}")
        return value

    return read


def _leading(given: Any) -> float:
    """Read a multiple of the text size, which is at most 2.5, or else points."""
    text = given.strip() if isinstance(given, str) else ""
    found = [one / (100 if text.endswith("%") else 1) for one in lengths(text.rstrip("% "), "pt")]
    if len(found) != 1 or not (1 <= found[0] <= 2.5 or (7 <= found[0] <= 48 and "%" not in text)):
        raise ValueError("leading is from 1 to 2.5 times the text size, or a length such as 12pt")
    return found[0]


def first_share(given: Any) -> float:
    """Read two columns' widths, such as `2 1` or `60% 40%`, as the first one's share."""
    typed = " ".join(map(str, given)) if isinstance(given, list) else str(given)
    found = re.fullmatch(rf"{_SHARE}[\s,:/]+{_SHARE}", typed.strip())
    first, second = map(float, found.groups()) if found else (0, 0)
    if not first or not 1 / 3 <= second / first <= 3:
        raise ValueError(
            "the columns' widths are two shares, such as 2 1 or 60% 40%, "
            "and neither is over three times the other"
        )
    return first / (first + second)


def _colour_or_picture(text: Text) -> Text:
    if "." in text:
        return text
    try:
        return Text(read_colour(text))
    except ValueError:
        raise ValueError(
            'this is a colour in quotes, as in "#f7f1e1", or a picture\'s file'
        ) from None


def _border(text: Text) -> Text:
    if "." not in text and text not in (*BORDERS, "no", "none"):
        raise ValueError(f"a border is {', '.join(BORDERS)} or a picture's file")
    return text


def _stylesheet(text: Text) -> Text:
    if not text.lower().endswith(".css"):
        raise ValueError("a stylesheet is a file in the pack's folder, such as house.css")
    return text


def _trim(text: Text) -> Text:
    trim_size(text)
    return text


def _head_place(given: Any) -> Any:
    same = {"yes": "foot", "true": "foot", "bottom": "foot", "false": "no", "none": "no"}
    return same.get(given.lower(), given.lower()) if isinstance(given, str) else given


_Margin = Annotated[float, Read(_length("a margin", "mm", 4, 60), first=True)]


class Margins(Part):
    """A book's margins in mm. A side that is not given keeps the theme's."""

    top: _Margin | None = None
    outer: _Margin | None = None
    bottom: _Margin | None = None
    inner: _Margin | None = None

    @classmethod
    def longhand(cls, given: Any) -> Any:
        if isinstance(given, dict):
            return given
        found = lengths(" ".join(map(str, given)) if isinstance(given, list) else given, "mm")
        if len(found) not in (1, 2, 4):
            raise ValueError(
                "margins are one length, such as 10mm or 0.5in; two, for top and sides; "
                "or four, for top, outer, bottom and inner"
            )
        return {side: f"{found[n % len(found)]:.5f}pt" for n, side in enumerate(_SIDES)}


class Theme(Part):
    name: Annotated[str, Read(theme_name)] = "goblin"
    accent: Colour = "#5f7f2a"
    pencil: Colour = "#1d3a63"
    heading_font: Text = Text("Grenze Gotisch")
    text_font: Text = Text("Alegreya Sans")
    hand_font: Text = Text("Pangolin")
    label_font: Text | None = None
    book_font: Text | None = None
    heading_style: Literal[
        "torn", "plank", "ribbon", "burst", "panel", "plain", "rules", "band", "tape", "console"
    ] = "torn"
    capitals: bool = False
    stylesheet: Several[Annotated[Text, Read(_stylesheet)]] = ()

    trim: Annotated[Text, Read(_trim)] | None = None
    text_size: Annotated[float, Read(_length("text", "pt", 7, 24), first=True)] | None = None
    leading: Annotated[float, Read(_leading, first=True)] | None = None
    margins: Margins = field(default_factory=Margins)
    justify: bool = False
    running_heads: Annotated[Literal["foot", "top", "no"], Read(_head_place, first=True)] = "foot"
    columns: int | None = field(default=None, metadata={"ge": 1, "le": 2})
    column_gap: Annotated[float, Read(_length("the gap", "mm", 2, 30), first=True)] = 5.0
    column_widths: Annotated[float, Read(first_share, first=True)] = 0.5
    page_background: Annotated[Text, Read(_colour_or_picture)] | None = None
    page_border: Annotated[Text, Read(_border)] | None = None
    chapter_colours: Several[Colour] = ()

    @classmethod
    def completed(cls, given: dict[str, Any]) -> dict[str, Any]:
        try:
            usual = dict(NAMED_THEMES[theme_name(str(given.get("name", "goblin")))].keys)
        except ValueError:
            return given
        # These keys suit the theme's own fonts, so they go when the pack names another font.
        if "heading_font" in given:
            usual.pop("capitals", None)
        if "text_font" in given:
            usual.pop("book_font", None)
        return usual | given

    @property
    def named(self) -> NamedTheme:
        return NAMED_THEMES[self.name]

    def restyled(self, name: str) -> "Theme":
        """Return the theme of this name, with this one's sizes, margins and pictures."""
        fresh = Theme(name=name, **NAMED_THEMES[name].keys)
        return replace(self, **{key: getattr(fresh, key) for key in ("name", *STYLE_KEYS)})

    def in_books(self) -> "Theme":
        """Return the theme as chapters are set in it."""
        return replace(self, text_font=self.book_font or self.text_font)

    def families(self) -> dict[str, str]:
        """Return the family of each of the four fonts that a page uses."""
        label = "Alegreya Sans SC" if self.text_font == "Alegreya Sans" else self.text_font
        return {
            "text": self.text_font,
            "heading": self.heading_font,
            "label": self.label_font or label,
            "hand": self.hand_font,
        }
