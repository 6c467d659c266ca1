"""Make a font ready to bundle: `python tools/prepare_font.py IN.ttf templates/fonts/OUT.ttf`.

ReportLab applies no OpenType features, so lining figures are made the default ones; otherwise
`1d10` would read as "ıdıo" on cards. Hinting and unused features go, to speed up embedding.
A font whose licence reserves its name may not be changed: copy it as it is.
"""

import sys

from fontTools import subset
from fontTools.ttLib import TTFont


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
