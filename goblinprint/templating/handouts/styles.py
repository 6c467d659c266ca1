"""The five kinds of handout: their type, and the room that their drawings leave for it.

Lengths are in units, of which the page's short side has 210: on A4 they are millimetres.
"""

from dataclasses import dataclass
from typing import NamedTuple

from goblinprint.art.picture import INK
from goblinprint.art.props import BLUE, GREEN, RED

FAMILIES = ("Young Serif", "Crimson Pro")
"""The fonts that handouts need beyond those that every document has."""
_FALLBACKS = {
    **dict.fromkeys(("Young Serif", "Grenze Gotisch", "Londrina Solid"), ("Russo One",)),
    "Mystery Quest": ("Pangolin",),
}


class Type(NamedTuple):
    family: str
    scale: float = 1
    """Its size, as a multiple of the text's."""
    leading: float = 1.22
    align: str = "left"
    colour: str = INK
    bold: bool = False
    italic: bool = False
    capitals: bool = False

    @property
    def families(self) -> tuple[str, ...]:
        """Its font, and then one of a like weight for the alphabets that this lacks."""
        return (self.family, *_FALLBACKS.get(self.family, ()))


@dataclass(frozen=True)
class Style:
    name: str
    margins: tuple[float, float, float]
    """At the top, at each side and at the foot."""
    text: Type
    title: Type
    heading: Type
    sign: Type
    largest: float
    """The size of text that has the page to itself."""
    smallest: float = 3.9
    """Text that does not fit at this size takes another page."""
    sealed: bool = False

    def type_of(self, kind: str) -> Type:
        text, listed = self.text, self.text._replace(align="left")
        return {
            "title": self.title,
            "heading": self.heading,
            "sign": self.sign,
            "banner": self.heading._replace(scale=1.25, colour="#ffffff", align="center"),
            "quote": text._replace(italic=True, align="center"),
            "item": listed,
            "row": listed,
            "price": listed,
            "head": listed._replace(bold=True, scale=0.85, colour=self.heading.colour),
        }.get(kind, text)


_CUT_OUT = Type("Alegreya Sans", leading=1.42, align="center")
STYLES = {
    style.name: style
    for style in (
        Style(
            "poster",
            (24, 26, 27),
            text=Type("Crimson Pro", leading=1.14, align="center"),
            title=Type("Young Serif", leading=1.02, align="center", colour=RED, capitals=True),
            heading=Type("Young Serif", 1.45, 1.1, "center"),
            sign=Type("Crimson Pro", 0.85, align="center", italic=True),
            largest=30,
        ),
        Style(
            "letter",
            (30, 27, 50),
            text=Type("Pangolin", leading=1.38, colour=BLUE),
            title=Type("Pangolin", leading=1.15, colour=BLUE),
            heading=Type("Pangolin", 1.25, colour=RED),
            sign=Type("Mystery Quest", 1.45, 1.2, "right", BLUE),
            largest=46,
            sealed=True,
        ),
        Style(
            "ransom",
            (27, 19, 20),
            text=_CUT_OUT,
            title=_CUT_OUT,
            heading=_CUT_OUT._replace(scale=1.25),
            sign=_CUT_OUT._replace(scale=0.85, align="right"),
            largest=44,
            smallest=5,
        ),
        Style(
            "notice",
            (38, 34, 56),
            text=Type("Crimson Pro", leading=1.18, align="center"),
            title=Type("Grenze Gotisch", leading=1.02, align="center", colour=RED, bold=True),
            heading=Type("Young Serif", 1.15, 1.15, "center", RED),
            sign=Type("Mystery Quest", 1.2, 1.2, "center", BLUE),
            largest=32,
            sealed=True,
        ),
        Style(
            "prices",
            (41, 27, 33),
            text=Type("Alegreya Sans", leading=1.16, align="center"),
            title=Type("Londrina Solid", leading=1.05, align="center"),
            heading=Type("Londrina Solid", 1.3, 1.1, "center", GREEN),
            sign=Type("Pangolin", 1, 1.2, "right", BLUE),
            largest=20,
        ),
    )
}
