"""The fonts along a pack's search path. No system font is ever used."""

import functools
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from goblinprint import cache
from goblinprint.assets.search_path import Assets
from goblinprint.diagnostics import GoblinprintError, Span, error, suggest, whole_file
from goblinprint.loading.files import display_path

SMALLEST = 7.0
"""The smallest type that is printed, in points."""
_FALLBACKS = ("Alegreya Sans", "Pangolin")
_LAST_RESORTS = ("Noto Sans Symbols", "Noto Sans Symbols 2")


@dataclass(frozen=True, eq=False)
class Font:
    path: Path
    family: str
    weight: int
    italic: bool
    truetype: bool
    ascent: float
    descent: float
    digest: str

    @cached_property
    def widths(self) -> dict[str, float]:
        """The advance of each character that it has, in ems."""
        letters, widths = _read(self.path, self.digest, _widths)
        return dict(zip(letters, widths, strict=True))


def _widths(font: Any) -> list[Any]:
    em, metrics, glyphs = font["head"].unitsPerEm, font["hmtx"].metrics, font.getBestCmap()
    return ["".join(map(chr, glyphs)), [metrics[name][0] / em for name in glyphs.values()]]


def _description(font: Any) -> dict[str, Any]:
    em, os2 = font["head"].unitsPerEm, font["OS/2"]
    return {
        "family": str(font["name"].getBestFamilyName()),
        "weight": os2.usWeightClass,
        "italic": bool(os2.fsSelection & 1),
        "truetype": "glyf" in font,
        "ascent": font["hhea"].ascent / em,
        "descent": -font["hhea"].descent / em,
    }


def _read(path: Path, digest: str, reader: Callable[[Any], Any]) -> Any:
    key = "font", digest, reader.__name__
    if entry := cache.load(*key):
        return entry.facts
    from fontTools.ttLib import TTFont

    try:
        with TTFont(path.open("rb"), lazy=True) as font:
            facts = reader(font)
    except Exception:  # fontTools raises whatever a damaged file leads it to.
        raise error("this is not a TTF or OTF font", whole_file(display_path(path))) from None
    cache.store(cache.Entry(facts), *key)
    return facts


@functools.cache
def _font(path: Path, digest: str) -> Font:
    return Font(path, digest=digest, **_read(path, digest, _description))


class Fonts:
    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        names = [f"fonts/{name}" for name in assets.names("fonts", ".ttf", ".otf")]
        self.all = [_font(assets.path(name), assets.digest(name)) for name in names]
        self._chains: dict[tuple[tuple[str, ...], int, bool], tuple[Font, ...]] = {}

    def family(self, name: str) -> str:
        families = {font.family.casefold(): font.family for font in self.all}
        if name.casefold() not in families:
            hint = suggest(name, families.values(), "put its file in the pack's fonts folder")
            raise error(f'there is no font "{name}"', getattr(name, "at", None), hint)
        return families[name.casefold()]

    @cached_property
    def fallbacks(self) -> tuple[str, ...]:
        """Tried in turn for a character that the chosen font lacks. A pack's own fonts are here."""
        bundled = self._assets.pack.folders[-1].resolve()
        own = (font.family for font in self.all if not font.path.is_relative_to(bundled))
        return tuple(dict.fromkeys([*_FALLBACKS, *own, *_LAST_RESORTS]))

    def chain(self, families: tuple[str, ...], weight: int, italic: bool) -> tuple[Font, ...]:
        key = families, weight, italic
        if key not in self._chains:
            chain = []
            for family in dict.fromkeys(name.casefold() for name in (*families, *self.fallbacks)):
                if cuts := [font for font in self.all if font.family.casefold() == family]:
                    nearest = min(cuts, key=lambda f: (f.italic != italic, abs(f.weight - weight)))
                    chain.append(nearest)
            self._chains[key] = tuple(chain)
        return self._chains[key]

    def css(self) -> str:
        return "".join(
            f'@font-face{{font-family:"{css_text(font.family)}";'
            f"font-weight:{min(900, max(100, round(font.weight, -2)))};"
            f"font-style:{'italic' if font.italic else 'normal'};"
            f'src:url("fonts/{css_text(font.path.name)}")}}\n'
            for font in self.all
        )

    def stack(self, family: str) -> str:
        names = dict.fromkeys([self.family(family), *self.fallbacks])
        return ", ".join(f'"{css_text(name)}"' for name in names)


def css_text(text: str) -> str:
    return "".join(c if c.isalnum() or c in " .-_" else f"\\{ord(c):x} " for c in text)


def missing_glyph(character: str, at: Span | None) -> GoblinprintError:
    name = unicodedata.name(character, "unnamed").lower()
    return error(
        f'no font has "{character}" (U+{ord(character):04X}, {name})',
        at,
        "put a TTF or OTF font that has it in a fonts folder in the pack, or use another character",
    )
