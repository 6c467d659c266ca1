"""Colours by name, and the shades that go with one."""

import re

from goblinprint.art.picture import INK

# These are duller than CSS's colours of the same names, so that a press can print them.
NAMED = {
    "red": "#a62b26", "orange": "#c25a17", "yellow": "#e6b82e", "gold": "#c99a2e",
    "green": "#3f7a35", "teal": "#1d7373", "blue": "#27599b", "purple": "#643c8c",
    "pink": "#bd4277", "brown": "#755034", "grey": "#63666b", "gray": "#63666b",
    "black": "#2b2a28", "white": "#f2efe8",
}  # fmt: skip
_WHITE_READS = 4.0
"""The least contrast at which bold white letters are easy to read on a colour."""


def colour_named(words: str) -> str:
    """Return a colour as #rrggbb, from a name, #rgb or #rrggbb; or nothing if it is none."""
    from PIL import ImageColor

    name = words.lower().replace(" ", "")
    if name in NAMED:
        return NAMED[name]
    if name in ImageColor.colormap or re.fullmatch(r"#([0-9a-f]{3}){1,2}", name):
        return "#" + bytes(ImageColor.getrgb(name)).hex()
    return ""


def shade(colour: str, strength: float) -> str:
    """Mix a #rrggbb colour with black."""
    return "#" + bytes(round(part * strength) for part in bytes.fromhex(colour[1:])).hex()


def contrast_with_white(colour: str) -> float:
    red, green, blue = ((part / 255) ** 2.2 for part in bytes.fromhex(colour[1:]))
    return float(1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05))


def lettering_on(colour: str) -> str:
    """Return white or ink, whichever suits bold letters on this colour."""
    return "#ffffff" if contrast_with_white(colour) >= _WHITE_READS else INK


def deepened(colour: str) -> str:
    """Darken a colour until small letters in it can be read on a pale ground."""
    while contrast_with_white(colour) < 5.5:
        colour = shade(colour, 0.92)
    return colour
