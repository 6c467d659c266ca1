"""A whole font in a PDF, so that any of its letters can be typed into a field."""

from pikepdf import Array, Dictionary, Name, Object, Pdf

from goblinprint.assets.fonts import Font
from goblinprint.stamping.subsets import to_unicode


def embed_whole(document: Pdf, font: Font) -> Object:
    from fontTools.ttLib import TTFont

    with TTFont(font.path.open("rb"), lazy=True) as file:
        letters = sorted(file.getBestCmap().items(), reverse=True)
        glyphs = {file.getGlyphID(name): chr(code) for code, name in letters}
        name, head = Name(f"/{file['name'].getDebugName(6)}"), file["head"]
        box = [1000 * n // head.unitsPerEm for n in (head.xMin, head.yMin, head.xMax, head.yMax)]
    data = font.path.read_bytes()
    descriptor = Dictionary(
        Type=Name.FontDescriptor,
        FontName=name,
        Flags=4,
        FontBBox=box,
        ItalicAngle=0,
        Ascent=round(1000 * font.ascent),
        Descent=-round(1000 * font.descent),
        CapHeight=700,
        StemV=80,
    )
    widths = ((glyph, [round(1000 * font.widths[glyphs[glyph]])]) for glyph in sorted(glyphs))
    descendant = Dictionary(
        Type=Name.Font,
        Subtype=Name.CIDFontType2 if font.truetype else Name.CIDFontType0,
        BaseFont=name,
        CIDSystemInfo=Dictionary(Registry="Adobe", Ordering="Identity", Supplement=0),
        W=Array([item for pair in widths for item in pair]),
    )
    if font.truetype:
        descriptor.FontFile2 = document.make_stream(data, Length1=len(data))
        descendant.CIDToGIDMap = Name.Identity
    else:
        descriptor.FontFile3 = document.make_stream(data, Subtype=Name.OpenType)
    descendant.FontDescriptor = document.make_indirect(descriptor)
    return document.make_indirect(
        Dictionary(
            Type=Name.Font,
            Subtype=Name.Type0,
            BaseFont=name,
            Encoding=Name("/Identity-H"),
            DescendantFonts=[document.make_indirect(descendant)],
            ToUnicode=document.make_stream(to_unicode(glyphs, 2)),
        )
    )
