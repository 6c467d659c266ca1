"""Text and pictures as PDF operators.

Resources are named by a hash of their content, so pages that were stamped apart can be joined.
"""

import string
import zlib
from base64 import urlsafe_b64encode
from functools import lru_cache
from hashlib import blake2b
from itertools import chain, groupby
from operator import itemgetter
from typing import NamedTuple
from unicodedata import category

from goblinprint.art.parts import Swaps
from goblinprint.art.picture import IDENTITY, Matrix, Picture
from goblinprint.assets.fonts import Font, Fonts
from goblinprint.assets.images import SVG, Image, scaled
from goblinprint.assets.vector import colour
from goblinprint.stamping.pdf_font import PdfFont
from goblinprint.stamping.text_fit import needs_shaping

Box = tuple[float, float, float, float]
"""Left, bottom, width and height, in points."""


class Letters(NamedTuple):
    """Letters of the font with this place in `Fonts.all`."""

    font: int
    letters: str


class Drawing(NamedTuple):
    """It stays SVG until the PDF is assembled, so that no two workers convert the same one."""

    name: str
    svg: str
    swaps: Swaps


class Raster(NamedTuple):
    name: str
    file: bytes


Used = set[Letters | Drawing | Raster]
"""What operators refer to. Each function here adds to it what its own operators need."""


class Unstampable(Exception):
    """This text or picture needs WeasyPrint."""


@lru_cache(maxsize=32)
def pdf_font(font: Font) -> PdfFont:
    return PdfFont(font.data)


def draw_text(text: str, font: Font, size: float, fonts: Fonts, used: Used) -> str:
    place = fonts.all.index(font)
    used.add(Letters(place, string.printable))
    for letter in () if text.isascii() else set(text).difference(string.printable):
        if needs_shaping(letter):
            raise Unstampable
        # Marks of direction and the like take no room, and a font need not have them.
        if letter not in font.widths and category(letter) == "Cf":
            text = text.replace(letter, "")
        else:
            used.add(Letters(place, letter))
    return f"/F{place} {size:g} Tf {pdf_font(font).string(text)} Tj"


def frame_of(picture: Picture | Image) -> tuple[float, float, float, float]:
    return picture.frame if isinstance(picture, Picture) else (0, 0, *picture.size)


def draw_picture(picture: Picture | Image, box: Box, fonts: Fonts, used: Used) -> str:
    """Draw it as large as fits, centred, standing on the box's bottom edge."""
    if isinstance(picture, Image) and picture.mime == SVG:
        raise Unstampable
    left, top, width, height = frame_of(picture)
    scale = min(box[2] / width, box[3] / height)
    x, y = box[0] + (box[2] - width * scale) / 2, box[1]
    if isinstance(picture, Image):
        file = scaled(picture, width * scale, height * scale).data
        used.add(raster := Raster(resource_name("I", file), file))
        return (
            f"q {width * scale:.2f} 0 0 {height * scale:.2f} {x:.2f} {y:.2f} cm {raster.name} Do Q"
        )
    origin = f"{x - left * scale:.2f} {y + (top + height) * scale:.2f}"
    clip = f"{left:g} {top:g} {width:g} {height:g} re W n"
    steps = [f"q {scale:.4f} 0 0 {-scale:.4f} {origin} cm {clip}"]
    for matrix, layers in groupby(picture.layers, itemgetter(1)):
        drawings = [_drawing(svg, swaps) for svg, _, swaps in layers]
        used.update(drawings)
        drawn = " Do ".join([drawing.name for drawing in drawings])
        steps.append(f"{drawn} Do" if matrix == IDENTITY else f"q {_moved(matrix)} {drawn} Do Q")
    for label in picture.labels:
        font = fonts.chain(("Alegreya Sans",), 700, italic=False)[0]
        wide = label.size * sum(font.widths.get(character, 0) for character in label.text)
        place = f"1 0 0 -1 {label.x - wide / 2:.2f} {label.baseline:.2f} Tm"
        shown = draw_text(label.text, font, label.size, fonts, used)
        steps.append(f"BT {colour(label.colour)} rg {place} {shown} ET")
    return "\n".join([*steps, "Q"])


def resource_name(kind: str, data: bytes) -> str:
    return f"/{kind}{urlsafe_b64encode(blake2b(data, digest_size=6).digest()).decode()}"


def deflated(data: bytes) -> bytes:
    # For a few kilobytes, setting up zlib's usual tables takes longer than filling them.
    packer = zlib.compressobj(2, wbits=13, memLevel=7)
    return packer.compress(data) + packer.flush()


@lru_cache(maxsize=8192)
def _drawing(svg: str, swaps: Swaps) -> Drawing:
    content = _drawing(svg, ()).name + "".join(chain(*swaps)) if swaps else svg
    return Drawing(resource_name("D", content.encode()), svg, swaps)


@lru_cache(maxsize=8192)
def _moved(matrix: Matrix) -> str:
    return "{:.3f} {:.3f} {:.3f} {:.3f} {:.1f} {:.1f} cm".format(*matrix)
