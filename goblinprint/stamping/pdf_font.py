"""A font file as a PDF font, for stamped text, form fields and the marks in margins.

A letter's code is its glyph's number, so it never depends on what other pages print.
"""

import re
import struct
from collections import defaultdict
from collections.abc import Iterable
from hashlib import blake2b
from typing import Any

_ESCAPES = str.maketrans({"\\": "\\\\", "(": "\\(", ")": "\\)", "\r": "\\r"})
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end"""


class PdfFont:
    def __init__(self, file: bytes) -> None:
        import uharfbuzz

        self._face = uharfbuzz.Face(file)
        self._font = uharfbuzz.Font(self._face)
        self.codes = {chr(n): self._font.get_nominal_glyph(n) for n in self._face.unicodes}
        strings = {
            ord(letter): code.to_bytes(2).decode("latin-1").translate(_ESCAPES)
            for letter, code in self.codes.items()
        }
        self._strings = defaultdict(lambda: "\0\0", strings)

    def width(self, text: str) -> float:
        """Return the text's width in ems."""
        advances = (self._font.get_glyph_h_advance(self.codes.get(c, 0)) for c in text)
        return float(sum(advances) / self._face.upem)

    def string(self, text: str) -> str:
        """Return the text as a PDF string, to be written in Latin-1."""
        return f"({text.translate(self._strings)})"

    def embed(self, pdf: Any, letters: Iterable[str] | None = None) -> Any:
        """Add the font to a pikepdf document: enough of it for these letters, or else all."""
        from pikepdf import Dictionary, Name

        kept = self.codes.keys() & set(self.codes if letters is None else letters)
        # Where two letters share a glyph, a reader copies the commoner one.
        meanings = dict(sorted(((self.codes[c], c) for c in kept), reverse=True))
        program, face = self._subset(kept), self._face
        tag = "".join(chr(ord("A") + n % 26) for n in blake2b(program, digest_size=6).digest())
        name = re.sub(r"[^\w-]", "", face.get_name(6) or "Unnamed", flags=re.ASCII)
        name = f"/{tag}+{name}" if letters else f"/{name}"
        shared: dict[str, Any] = {"Type": Name.Font, "BaseFont": Name(name)}
        box = struct.unpack_from(">4h", face.reference_table("head").data, 36)
        up, down, _ = (1000 * n // face.upem for n in self._font.get_font_extents("ltr"))
        descriptor = Dictionary(Type=Name.FontDescriptor, FontName=Name(name), Flags=4)
        descriptor.FontBBox = [1000 * n // face.upem for n in box]
        descriptor.Ascent, descriptor.Descent = up, down
        descriptor.ItalicAngle, descriptor.CapHeight, descriptor.StemV = 0, 700, 80
        widths = [(n, [round(1000 * self.width(meanings[n]), 2)]) for n in sorted(meanings)]
        glyphs = Dictionary(W=[item for pair in widths for item in pair], **shared)
        glyphs.CIDSystemInfo = Dictionary(Registry="Adobe", Ordering="Identity", Supplement=0)
        if "glyf" in face.table_tags:
            descriptor.FontFile2 = pdf.make_stream(program, Length1=len(program))
            glyphs.Subtype, glyphs.CIDToGIDMap = Name.CIDFontType2, Name.Identity
        else:
            descriptor.FontFile3 = pdf.make_stream(program, Subtype=Name.OpenType)
            glyphs.Subtype = Name.CIDFontType0
        glyphs.FontDescriptor = pdf.make_indirect(descriptor)
        font = Dictionary(Subtype=Name.Type0, Encoding=Name("/Identity-H"), **shared)
        font.DescendantFonts = [pdf.make_indirect(glyphs)]
        font.ToUnicode = pdf.make_stream(_to_unicode(meanings))
        return pdf.make_indirect(font)

    def _subset(self, letters: Iterable[str]) -> bytes:
        from uharfbuzz import SubsetFlags, SubsetInput

        plan = SubsetInput()
        plan.flags = SubsetFlags.RETAIN_GIDS | SubsetFlags.CFF_IDENTITY_CHARSET
        plan.flags |= SubsetFlags.NOTDEF_OUTLINE | SubsetFlags.NO_HINTING
        plan.unicode_set.update(map(ord, letters))
        plan.drop_table_tag_set.update(map(int.from_bytes, (b"GSUB", b"GPOS", b"GDEF")))
        return bytes(plan.subset(self._face).blob.data)


def _to_unicode(meanings: dict[int, str]) -> bytes:
    """Make the map that lets a reader search and copy text, in lists of at most 100."""
    pairs = [f"<{n:04x}> <{meanings[n].encode('utf-16-be').hex()}>\n" for n in sorted(meanings)]
    lists = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
    body = "".join(f"{len(some)} beginbfchar\n{''.join(some)}endbfchar\n" for some in lists)
    return _TO_UNICODE.format(body).encode()
