"""The layout of a character sheet."""

import re
from dataclasses import field
from fractions import Fraction
from typing import Annotated, Literal

from goblinprint.model.base import Part, Read, Several, Text

Drawing = Literal["line", "lines", "box", "track", "dial", "ticks", "table", "slots", "frame"]
_DRAWN_BY: dict[str, Drawing] = {
    "current": "box", "track": "track", "dial": "dial", "ticks": "ticks", "columns": "table",
    "slots": "slots", "size": "slots", "height": "frame",
}  # fmt: skip
_WIDTHS = {"full": "1", "half": "1/2", "third": "1/3", "two thirds": "2/3", "quarter": "1/4"}


def _width(text: str) -> str:
    """Read a width as a fraction, such as `1/3`."""
    share = _WIDTHS.get(text.lower().replace("-", " "), re.sub(" *%$", "/100", text))
    if not re.fullmatch(r"1|\d{1,3}/[1-9]\d{0,2}", share) or not 0 < Fraction(share) <= 1:
        raise ValueError("a width is a share of the page: full, half, 1/3, 2/3 or 40%")
    return share


class SheetField(Part):
    """How one field is drawn."""

    drawn_as: Drawing | None = field(default=None, metadata={"alias": "as"})
    label: Text | None = None
    note: Text | None = None
    signed: bool = False
    current: bool = False
    lines: int | None = field(default=None, metadata={"ge": 1, "le": 40})
    track: Text | None = None
    dial: Text | None = None
    ticks: tuple[Text, ...] | Text | None = None
    columns: Several[Text] = ()
    slots: Text | None = None
    size: Text | None = None
    height: int | None = field(default=None, metadata={"ge": 10, "le": 200})

    def drawings(self) -> list[Drawing]:
        """Return each way of drawing that its keys ask for."""
        asked = [drawing for key, drawing in _DRAWN_BY.items() if getattr(self, key)]
        ways = list(dict.fromkeys([self.drawn_as, *asked] if self.drawn_as else asked))
        return [*ways, "lines"] if self.lines and ways not in (["table"], ["lines"]) else ways

    def __post_init__(self) -> None:
        if len(ways := self.drawings()) > 1:
            raise ValueError(f"a field is drawn in one way, and this asks for {' and '.join(ways)}")


class SheetGroup(Part):
    """Fields and text under one heading."""

    fields: dict[Text, SheetField] = field(default_factory=dict)
    note: Text | None = None
    text: Text | None = None
    rules: Several[Text] = ()
    odds: Several[Text] = ()
    picture: Text | None = None
    width: Annotated[str, Read(_width)] | None = None
    column: Literal["left", "middle", "right"] | None = None
    heading: bool = True
    new_page: bool = False


class Sheet(Part):
    top: dict[Text, SheetField] = field(default_factory=dict)
    groups: dict[Text, SheetGroup] = field(default_factory=dict)
    foot: Several[Text] | None = None
    hide: Several[Text] = ()
    per: Text | None = None
    page: Text | None = None
    portrait: Literal["yes", "no", "frame"] | None = None
    logo: Text | None = None
    background: Text | None = None
