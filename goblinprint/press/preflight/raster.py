"""Renders a page to find where each letter lands, and whether the page is blank."""

from contextlib import closing
from ctypes import c_double
from dataclasses import dataclass
from functools import cache
from math import ceil, floor, hypot, inf
from typing import Any

import pypdfium2 as pdfium
from PIL import Image

from goblinprint.press.pdf.pages import UprightPage, inverse, transformed
from goblinprint.press.pdf.placement import Box

_GLANCE_PIXELS = 1200
_PIXELS_A_POINT, _MOST_PIXELS = 2, 3000
_EXCERPT = 30
_SLACK = 0.5
"""Letters overhang their line a little, in points."""


@dataclass
class TextFaults:
    """The faults in a page's text, each with an excerpt of its first occurrence."""

    tiny: str = ""
    smallest: float = inf
    unsafe: str = ""
    cut_off: str = ""


def is_blank(drawn: Any) -> bool:
    with closing(drawn):
        bitmap = drawn.render(_GLANCE_PIXELS / max(drawn.get_size()), grayscale=True)
        return bool(bitmap.to_pil().getextrema()[0] == 255)


def picture_of(drawn: Any, page: UprightPage, per_point: float, most_pixels: int) -> Image.Image:
    """Render all that is visible of a page, upright and in RGB."""
    # PDFium measures a page without its UserUnit.
    longest = min(per_point * max(page.visible.size), most_pixels)
    picture: Image.Image = drawn.render(longest / max(drawn.get_size())).to_pil()
    return picture.convert("RGB")


def _is_plain(picture: Image.Image, page: UprightPage, box: Box) -> bool:
    """Tell whether a box on the page, and the pixels around it, are all of one colour."""
    whole, scale = page.visible, picture.width / page.visible.size.width
    left, bottom, right, top = (
        scale * side
        for side in box.inset(-1 / scale).within(whole).moved(-whole.left, -whole.bottom)
    )
    rows = max(0, floor(picture.height - top)), ceil(picture.height - bottom)
    patch = picture.crop((floor(left), rows[0], min(ceil(right), picture.width), rows[1]))
    return patch.getcolors(1) is not None


def text_faults(drawn: Any, page: UprightPage, safe: Box, least_size: float) -> TextFaults:
    """Find the visible text that is smaller than `least_size`, or outside the `safe` box."""
    found, raw = TextFaults(), pdfium.raw
    unit = hypot(page.upright.a, page.upright.b)
    to_page = inverse(page.upright)
    bounds = safe.inset(-_SLACK), page.trim.inset(-_SLACK), page.visible
    safe, trim, shown = (transformed(box, to_page) for box in bounds)
    left, right, bottom, top = c_double(), c_double(), c_double(), c_double()
    matrix = raw.FS_MATRIX()
    with closing(drawn), closing(drawn.get_textpage()) as text:
        handle, count = text.raw, text.count_chars()

        def excerpt(start: int) -> str:
            codes = (raw.FPDFText_GetUnicode(handle, i) for i in range(start, count)[:_EXCERPT])
            line = "".join(map(chr, codes)).splitlines()[0]
            return "".join(letter for letter in line if letter.isprintable()).strip() or "…"

        picture = cache(lambda: picture_of(drawn, page, _PIXELS_A_POINT, _MOST_PIXELS))

        def invisible(index: int, box: Box) -> bool:
            """Tell whether a letter is unseen: a scan's text layer, or cropped, covered or off."""
            mode = raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(handle, index))
            if mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE or box.within(shown).empty:
                return True
            return _is_plain(picture(), page, transformed(box, page.upright))

        word = 0
        for index in range(count):
            if chr(raw.FPDFText_GetUnicode(handle, index)).isspace():
                word = index + 1
                continue
            raw.FPDFText_GetCharBox(handle, index, left, right, bottom, top)
            raw.FPDFText_GetMatrix(handle, index, matrix)
            box = Box(left.value, bottom.value, right.value, top.value)
            size = abs(raw.FPDFText_GetFontSize(handle, index)) * hypot(matrix.c, matrix.d) * unit
            # A Type 3 font may be drawn at any scale, so the letter itself must be small too.
            tiny = size < least_size and max(box.size) * unit < least_size
            unsafe = box.within(safe) != box
            if not (tiny or unsafe) or invisible(index, box):
                continue
            if tiny and size < found.smallest:
                found.smallest, found.tiny = size, excerpt(word)
            if box.within(trim) != box:
                found.cut_off = found.cut_off or excerpt(word)
            elif unsafe:
                found.unsafe = found.unsafe or excerpt(word)
    return found
