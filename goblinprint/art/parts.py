"""Read and recolour the SVG files that pictures are stacked from."""

import re
from functools import lru_cache

from goblinprint.diagnostics import error

Swaps = tuple[tuple[str, str], ...]
"""Pairs of colours: one that is drawn, and the one to print in its place."""
_SVG = re.compile(r"<svg\b([^>]*?)(?:/>|>(.*)</svg\s*>)", re.DOTALL)
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_VIEW_BOX = re.compile(r"""\bviewBox\s*=\s*["']([^"']*)["']""")
_PAINT = re.compile(r"""(\b(?:fill|stroke)\s*(?:=\s*["']|:)\s*)(#?\w+)""")
_PALEST_INK = 0x33


@lru_cache(maxsize=1024)
def inner_svg(text: str) -> str:
    """Return the elements of an SVG file, without the `<svg>` around them."""
    return (_root(text)[2] or "").strip()


def frame_of(text: str) -> tuple[float, float, float, float]:
    """Return an SVG file's viewBox: left, top, width and height."""
    found = _VIEW_BOX.search(_root(text)[1])
    try:
        left, top, width, height = map(float, found[1].replace(",", " ").split() if found else ())
    except ValueError:
        left = top = width = height = 0
    if not (width > 0 and height > 0):
        raise error("this picture has no usable viewBox", hint='write <svg viewBox="0 0 200 200">')
    return left, top, width, height


def line_art(svg: str) -> str:
    """Turn every colour but the ink white, for `--ink light`."""
    return _PAINT.sub(lambda paint: paint[0] if is_ink(paint[2]) else f"{paint[1]}#ffffff", svg)


@lru_cache(maxsize=1024)
def recoloured(svg: str, swaps: Swaps) -> str:
    instead = dict(swaps)
    return _PAINT.sub(lambda paint: paint[1] + instead.get(paint[2].lower(), paint[2]), svg)


def colours_of(svg: str) -> frozenset[str]:
    return frozenset(paint.lower() for _, paint in _PAINT.findall(svg))


def is_black(svg: str) -> bool:
    """Tell whether a drawing is in ink alone."""
    return all(map(is_ink, colours_of(svg)))


def is_ink(colour: str) -> bool:
    """Tell whether a colour is black, nearly black, or no paint at all."""
    if re.fullmatch(r"#[0-9a-fA-F]{3}", colour):
        colour = "#" + "".join(2 * digit for digit in colour[1:])
    if re.fullmatch(r"#[0-9a-fA-F]{6}", colour):
        return max(bytes.fromhex(colour[1:])) <= _PALEST_INK
    return colour.lower() in ("none", "black")


def _root(text: str) -> re.Match[str]:
    if found := _SVG.search(_COMMENT.sub("", text)):
        return found
    raise error("this picture is not an SVG file", hint="it needs <svg …> and </svg> around it")
