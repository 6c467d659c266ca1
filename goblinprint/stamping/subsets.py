"""Fonts cut into fixed blocks of Unicode, so that a letter's code never depends on other pages."""

import functools
import io
import zlib
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from goblinprint import cache
from goblinprint.assets.fonts import Font

_ASCII = range(128)
_BLOCK = 32
_FIRST_CODE = 64
_SYMBOLIC, _NOT_SYMBOLIC = 4, 32


def encoded(text: str) -> Iterator[tuple[int, str]]:
    """Each stretch of the text that lies in one block: its number, and a PDF string."""
    for block, letters in [(0, text)] if text.isascii() else groupby(text, _block_of):
        if block:
            yield block, f"<{bytes(_FIRST_CODE + ord(c) % _BLOCK for c in letters).hex()}>"
        else:
            plain = "".join(letters).replace("\\", "\\\\").replace("\r", "\\r")
            yield block, "(" + plain.replace("(", "\\(").replace(")", "\\)") + ")"


def _block_of(letter: str) -> int:
    return 0 if letter.isascii() else ord(letter) // _BLOCK


@functools.cache
def subset(font: Font, block: int) -> cache.Entry | None:
    """A block's PDF dictionaries, and its deflated font file and map to Unicode.

    None if ReportLab cannot embed the font.
    """
    key = "subset", font.digest, block
    if entry := cache.load(*key):
        return entry
    if (face := _face(font)) is None:
        return None
    first = _FIRST_CODE if block else 0
    points = range(block * _BLOCK, (block + 1) * _BLOCK) if block else _ASCII
    letters = [0] * first + [point if chr(point) in font.widths else 0 for point in points]
    tag = "".join(chr(ord("A") + block // 26**place % 26) for place in reversed(range(6)))
    program = face.makeSubset(letters)
    facts = {
        "name": f"{tag}+{face.name.decode('latin-1')}",
        "length": len(program),
        "widths": [round(face.getCharWidth(letter), 2) for letter in letters],
        "descriptor": {
            "/Ascent": face.ascent,
            "/CapHeight": face.capHeight,
            "/Descent": face.descent,
            "/Flags": face.flags & ~_NOT_SYMBOLIC | _SYMBOLIC,
            "/FontBBox": list(face.bbox),
            "/ItalicAngle": face.italicAngle,
            "/StemV": face.stemV,
        },
    }
    meanings = {code: chr(letter) for code, letter in enumerate(letters) if letter}
    entry = cache.Entry(facts, [zlib.compress(program), zlib.compress(to_unicode(meanings, 1))])
    cache.store(entry, *key)
    return entry


@functools.cache
def _face(font: Font) -> Any:
    from reportlab.pdfbase.ttfonts import TTFError, TTFontFace

    try:
        return TTFontFace(io.BytesIO(font.path.read_bytes())) if font.truetype else None
    except TTFError:
        return None


_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <{}> <{}> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""
_MOST_IN_A_LIST = 100


def to_unicode(meanings: dict[int, str], code_bytes: int) -> bytes:
    """The map that lets a reader search and copy text."""
    pairs = [
        f"<{code.to_bytes(code_bytes).hex()}> <{meanings[code].encode('utf-16-be').hex()}>"
        for code in sorted(meanings)
    ]
    lists = (pairs[i : i + _MOST_IN_A_LIST] for i in range(0, len(pairs), _MOST_IN_A_LIST))
    body = "\n".join("\n".join([f"{len(some)} beginbfchar", *some, "endbfchar"]) for some in lists)
    return _TO_UNICODE.format("00" * code_bytes, "FF" * code_bytes, body).encode()
