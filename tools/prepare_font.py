"""Make a font ready to bundle: `python tools/prepare_font.py IN.ttf templates/fonts/OUT.ttf`.

ReportLab applies no OpenType features, so lining figures are made the default ones; otherwise
`1d10` would read as "ıdıo" on cards. Hinting and unused features go, to speed up embedding.
Letters that are misread in a title are redrawn.
A font whose licence reserves its name may not be changed: copy it as it is.
"""

import sys

from fontTools import subset
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

# By family and letter, the corners of each stroke, clockwise. Accented letters follow.
REDRAWN = {
    "Grenze Gotisch": {
        # Its own A has two upright stems and a flat top, and reads as an R.
        "A": [
            "250,606 362,628 392,588 558,77 610,58 610,3 460,-11 420,34 240,560",
            "250,606 300,520 152,77 204,57 180,3 48,-11 14,33 50,80",
            "196,556 196,604 300,616 290,520",
            "140,226 460,234 460,160 120,166",
        ]
    }
}


def redraw(font: TTFont) -> None:
    for name, strokes in REDRAWN.get(font["name"].getBestFamilyName(), {}).items():
        pen = TTGlyphPen(None)
        for stroke in strokes:
            first, *others = (tuple(map(int, point.split(","))) for point in stroke.split())
            pen.moveTo(first)
            for point in others:
                pen.lineTo(point)
            pen.closePath()
        font["glyf"][name] = pen.glyph()
        for other in font.getGlyphOrder():
            glyph = font["glyf"][other]
            if other == name or name in glyph.getComponentNames(font["glyf"]):
                glyph.recalcBounds(font["glyf"])
                font["hmtx"][other] = font["hmtx"][other][0], glyph.xMin


def lining_figures(font: TTFont) -> dict[str, str]:
    swaps: dict[str, str] = {}
    table = font["GSUB"].table
    for record in table.FeatureList.FeatureRecord:
        if record.FeatureTag == "lnum":
            for index in record.Feature.LookupListIndex:
                for part in table.LookupList.Lookup[index].SubTable:
                    swaps |= getattr(part, "ExtSubTable", part).mapping
    return swaps


def prepare(source: str, target: str) -> None:
    font = TTFont(source, recalcTimestamp=False)
    redraw(font)
    swaps = lining_figures(font)
    for table in font["cmap"].tables:
        table.cmap = {code: swaps.get(glyph, glyph) for code, glyph in table.cmap.items()}
    options = subset.Options(
        layout_features=["ccmp", "kern", "locl", "mark", "mkmk"],
        hinting=False,
        name_IDs=["*"],
        notdef_outline=True,
    )
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=font.getBestCmap())
    subsetter.subset(font)
    font.save(target)


if __name__ == "__main__":
    prepare(*sys.argv[1:])
