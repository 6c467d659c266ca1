"""Turns variable fonts, web fonts and collections into plain fonts of one style each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from io import BytesIO
from itertools import product
from typing import Any

SUFFIXES = (".ttf", ".otf", ".woff", ".woff2", ".ttc", ".otc")
_NORMAL_WIDTH = 5
"""On the OS/2 table's scale, from 1 to 9."""
_WIDTHS = {"Condensed": 75, "Expanded": 125}
_SLANT = -14
_ITALIC, _BOLD, _REGULAR = 0x01, 0x20, 0x40


@dataclass(frozen=True, eq=False)
class Face:
    """One style in a font file."""

    family: str
    weight: int
    italic: bool
    truetype: bool
    ascent: float
    descent: float
    latin: bool
    stretch: int
    """How many steps it is from the normal width."""
    optional: bool
    """Whether it is a variable font's narrow or wide form, which is made only for those who ask."""
    number: int
    """Its place in a collection."""
    axes: dict[str, float] | None
    """Where it is on a variable font's axes. None if the file can be used as it is."""


def faces(data: bytes) -> list[Face]:
    """List the styles in a font file. A variable font gives every hundredth weight that it has."""
    from fontTools.ttLib import TTCollection, TTFont

    file = BytesIO(data)
    collected = data.startswith(b"ttcf")
    fonts = TTCollection(file, lazy=True).fonts if collected else [TTFont(file, lazy=True)]
    found: list[Face] = []
    for number, font in enumerate(fonts):
        em, os2 = font["head"].unitsPerEm, font["OS/2"]
        face = Face(
            family=str(font["name"].getBestFamilyName()),
            weight=os2.usWeightClass,
            italic=bool(os2.fsSelection & _ITALIC),
            truetype="glyf" in font,
            ascent=font["hhea"].ascent / em,
            descent=-font["hhea"].descent / em,
            latin=ord("a") in (font.getBestCmap() or ()),
            stretch=abs(os2.usWidthClass - _NORMAL_WIDTH),
            optional=False,
            number=number,
            axes={} if collected or font.flavor else None,
        )
        found += _instances(face, font["fvar"].axes) if "fvar" in font else [face]
    return found


def _instances(face: Face, axes: list[Any]) -> Iterator[Face]:
    ranges = {axis.axisTag: (axis.minValue, axis.maxValue) for axis in axes}

    def nearest(tag: str, wanted: float) -> float:
        least, most = ranges.get(tag, (wanted, wanted))
        return float(min(most, max(least, wanted)))

    weights: dict[int, dict[str, float]] = {face.weight: {}}
    # A few old fonts count weight from 0 to 3 or so, and keep their default.
    if ranges.get("wght", (0, 0))[1] >= 100:
        reached = [nearest("wght", weight) for weight in range(100, 1000, 100)]
        weights = {int(round(weight, -2)): {"wght": weight} for weight in reached}
    styles: dict[bool, dict[str, float]] = {face.italic: {}}
    if nearest("ital", 0) < nearest("ital", 1) and "ital" in ranges:
        styles = {False: {"ital": 0}, True: {"ital": 1}}
    elif nearest("slnt", _SLANT) < nearest("slnt", 0) == 0 and "slnt" in ranges:
        styles = {False: {"slnt": 0}, True: {"slnt": nearest("slnt", _SLANT)}}
    widths: dict[str, dict[str, float]] = {"": {}}
    if ranges.get("wdth", (0, 0))[1] >= 50:
        normal = nearest("wdth", 100)
        others = {name: nearest("wdth", width) for name, width in _WIDTHS.items()}
        widths = {name: {"wdth": width} for name, width in others.items() if width != normal}
        widths[""] = {"wdth": normal}
    for width, italic, weight in product(widths, styles, weights):
        yield replace(
            face,
            family=f"{face.family} {width}".strip(),
            weight=weight,
            italic=italic,
            stretch=0,
            optional=bool(width),
            axes=widths[width] | styles[italic] | weights[weight],
        )


def static_font(data: bytes, face: Face) -> bytes:
    """Return one face of a font file as a TTF or OTF file of its own."""
    from fontTools.ttLib import TTFont

    font = TTFont(BytesIO(data), fontNumber=face.number, recalcTimestamp=False, recalcBBoxes=False)
    font.flavor = None
    if "fvar" in font:
        pinned = _pinned(_saved(font), face.axes or {})
        font = TTFont(BytesIO(pinned), recalcTimestamp=False, recalcBBoxes=False)
        _rename(font, face)
    return _saved(font)


def _pinned(data: bytes, axes: dict[str, float]) -> bytes:
    """Fix every axis. HarfBuzz does in milliseconds what takes fontTools seconds."""
    import uharfbuzz

    source, plan = uharfbuzz.Face(data), uharfbuzz.SubsetInput()
    plan.keep_everything()
    plan.flags |= uharfbuzz.SubsetFlags.SET_OVERLAPS_FLAG | uharfbuzz.SubsetFlags.DOWNGRADE_CFF2
    plan.pin_all_axes_to_default(source)
    for tag, value in axes.items():
        plan.pin_axis_location(source, tag, value)
    return bytes(uharfbuzz.subset(source, plan).blob.data)


def _rename(font: Any, face: Face) -> None:
    """Give an instance its own names and style, since PDF readers tell fonts apart by them."""
    style = f"{face.weight}{' Italic' * face.italic}"
    postscript = re.sub(r"[^\w-]", "", f"{face.family}-{style}", flags=re.ASCII)
    names = {1: face.family, 2: style, 3: postscript, 4: f"{face.family} {style}", 6: postscript}
    for number in (*names, 16, 17, 21, 22, 25):
        font["name"].removeNames(nameID=number)
    for number, text in names.items():
        font["name"].setName(text, number, 3, 1, 0x409)
    os2 = font["OS/2"]
    os2.usWeightClass, os2.usWidthClass = face.weight, _NORMAL_WIDTH
    flags = _ITALIC * face.italic | _BOLD * (face.weight == 700)
    os2.fsSelection = os2.fsSelection & ~(_ITALIC | _BOLD | _REGULAR) | (flags or _REGULAR)
    font["head"].macStyle = (face.weight == 700) | face.italic << 1


def _saved(font: Any) -> bytes:
    font.save(file := BytesIO())
    return file.getvalue()
