"""The fonts along a pack's search path. No system font is ever used."""

import functools
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from io import BytesIO
from pathlib import Path
from urllib.parse import quote

from goblinprint import cache, limits
from goblinprint.assets.font_files import SUFFIXES, Face, faces, static_font
from goblinprint.assets.search_path import Assets
from goblinprint.diagnostics import GoblinprintError, Problem, Span, error, suggest, whole_file
from goblinprint.loading.files import display_path, read_asset

BOLD = 550
"""Any weight above this looks bold."""
ON_REQUEST = (
    "Anton", "Archivo Narrow", "Barlow Semi Condensed", "Chakra Petch", "Cinzel", "Courier Prime",
    "Crimson Pro", "Young Serif",
)  # fmt: skip
"""The bundled families that have a folder each."""
_FALLBACKS = ("Alegreya Sans", "Pangolin")
_LAST_RESORTS = ("Noto Sans Symbols", "Noto Sans Symbols 2")
_CONVERTED_A_SECOND = 100_000
"""How many bytes of a font file are converted in a second, at the slowest."""


@dataclass(frozen=True, eq=False)
class Font(Face):
    """A face on the search path. `path` is the file that it is in, and `data` is what to use."""

    path: Path
    name: str
    """Its address in HTML."""
    digest: str

    @property
    def css_weight(self) -> int:
        return min(900, max(100, round(self.weight, -2)))

    @property
    def data(self) -> bytes:
        """The font as a static TTF or OTF file."""
        if self.axes is None:
            return read_asset(self.path)

        def make() -> bytes:
            with _reading(self.path) as source:
                return static_font(source, self)

        return cache.remembered_bytes(make, "static font", self.digest)

    @cached_property
    def widths(self) -> dict[str, float]:
        """The advance of each character that it has, in ems."""

        def measure() -> cache.Entry:
            from fontTools.ttLib import TTFont

            with _reading(self.path), TTFont(BytesIO(self.data), lazy=True) as font:
                em, metrics, glyphs = font["head"].unitsPerEm, font["hmtx"], font.getBestCmap()
                widths = [metrics[name][0] / em for name in glyphs.values()]
            return cache.Entry(["".join(map(chr, glyphs)), widths])

        return dict(zip(*cache.remembered(measure, "widths", self.digest).facts, strict=True))


@contextmanager
def _reading(path: Path) -> Iterator[bytes]:
    """Give a font file's bytes, and report any failure inside the block as damage to it."""
    data = read_asset(path)
    limits.allow(len(data) / _CONVERTED_A_SECOND)
    try:
        yield data
    except Exception:  # fontTools raises whatever a damaged file leads it to.
        hint = "download it again; TTF, OTF, WOFF, WOFF2 and TTC files are read"
        raise error("cannot read this font", whole_file(display_path(path)), hint) from None


@functools.cache
def _fonts_in(path: Path, name: str, digest: str) -> tuple[Font, ...]:
    def read() -> cache.Entry:
        with _reading(path) as data:
            return cache.Entry(list(map(vars, faces(data))))

    entry = cache.remembered(read, "faces", digest)
    fonts = []
    for number, facts in enumerate(entry.facts):
        face = Face(**facts)
        own = name if face.axes is None else f"{name}.{number}.{'ttf' if face.truetype else 'otf'}"
        fonts.append(Font(**facts, path=path, name=own, digest=f"{digest}.{number}"))
    return tuple(fonts)


class Fonts:
    def __init__(self, assets: Assets, also: tuple[str, ...] = ()) -> None:
        """`also` names bundled families that are wanted although the theme does not use them."""
        self._assets = assets
        self._chains: dict[tuple[tuple[str, ...], int, bool], tuple[Font, ...]] = {}
        self.unreadable: list[Problem] = []
        """Warnings of font files that are passed over."""
        usual = assets.names("fonts", *SUFFIXES)
        # Only Linux takes `Fonts` for another folder, and a pack must print the same there.
        self.files = [
            f"Fonts/{one}" for one in assets.names("Fonts", *SUFFIXES) if one not in usual
        ]
        self.files += (f"fonts/{name}" for name in usual)
        fonts = [font for name in self.files for font in self._read(name)]
        # Every font that is read slows each layout, so these are read only if the theme names them.
        theme, found = assets.pack.content.theme, {font.family.casefold() for font in fonts}
        named = {
            one.casefold() for one in (*theme.families().values(), theme.book_font or "", *also)
        }
        for family in (one for one in ON_REQUEST if one.casefold() in named - found):
            folder = f"fonts/{family.lower().replace(' ', '-')}"
            files = [f"{folder}/{name}" for name in assets.names(folder, ".ttf")]
            fonts += (font for name in files for font in self._read(name))
            self.files += files
        stretches: dict[tuple[str, int, bool], int] = {}
        for font in sorted(fonts, key=lambda font: font.stretch):
            stretches.setdefault((font.family, font.weight, font.italic), font.stretch)
        # A family's condensed files often bear its name, and must not stand in for the normal ones.
        self.all = [f for f in fonts if f.stretch == stretches[f.family, f.weight, f.italic]]
        self.by_name = {font.name: font for font in self.all}

    def _read(self, name: str) -> list[Font]:
        try:
            fonts = _fonts_in(self._assets.path(name), name, self._assets.digest(name))
        except GoblinprintError as failure:
            if name.lower().endswith((".ttf", ".otf")):
                raise
            # These kinds were once ignored, so a pack with a damaged one must still build.
            self.unreadable += (replace(one, warning=True) for one in failure.problems)
            return []
        return [f for f in fonts if not f.optional or self._assets.pack.find(f.family)]

    def file(self, name: str) -> bytes:
        """Return a file that HTML loads: one of these fonts, or any other on the search path."""
        font = self.by_name.get(name)
        return font.data if font else read_asset(self._assets.path(name))

    def family(self, name: str) -> str:
        """Return a family's name as its font spells it, or raise an error if there is none."""
        families = {font.family.casefold(): font.family for font in self.all}
        if name.casefold() not in families:
            if self.unreadable:
                raise GoblinprintError(replace(self.unreadable[0], warning=False))
            known = dict.fromkeys([*families.values(), *ON_REQUEST])
            hint = suggest(name, known, "put its file in the pack's fonts folder")
            raise error(f'there is no font "{name}"', getattr(name, "at", None), hint)
        return families[name.casefold()]

    def is_bundled(self, font: Font) -> bool:
        return font.path.is_relative_to(self._bundled)

    @cached_property
    def _bundled(self) -> Path:
        return self._assets.pack.folders[-1].resolve()

    @cached_property
    def fallbacks(self) -> tuple[str, ...]:
        """The families tried in turn for a character that a font lacks, a pack's own among them."""
        own = (font.family for font in self.all if not self.is_bundled(font))
        return tuple(dict.fromkeys([*_FALLBACKS, *own, *_LAST_RESORTS]))

    def chain(self, families: tuple[str, ...], weight: int, italic: bool) -> tuple[Font, ...]:
        """Return the fonts to try for each character, each the nearest style of its family."""
        key = families, weight, italic
        if key not in self._chains:
            chain = []
            for family in dict.fromkeys(name.casefold() for name in (*families, *self.fallbacks)):
                if styles := [font for font in self.all if font.family.casefold() == family]:
                    best = min(styles, key=lambda f: (f.italic != italic, abs(f.weight - weight)))
                    # A web font comes as one file for each alphabet.
                    parts = (
                        f for f in styles if (f.weight, f.italic) == (best.weight, best.italic)
                    )
                    chain += sorted(parts, key=lambda font: not font.latin)
            self._chains[key] = tuple(chain)
        return self._chains[key]

    def lacking(self, text: str) -> str:
        """Return the first character of the text that no font can print, if there is one."""
        rare = (one for one in text if not (one.isspace() or (one.isascii() and one.isprintable())))
        return next((one for one in rare if not any(one in font.widths for font in self.all)), "")

    def missing_style(self, families: tuple[str, ...], style: str, text_font: str) -> list[Problem]:
        """Return a warning if words marked `bold` or `italic` in this font would print plain.

        Our own heading and handwriting fonts have one style by design, and warn of nothing unless
        one is made the text font.
        """
        italic = style == "italic"
        font = self.chain(families, 400 if italic else 700, italic)[0]
        if font.italic if italic else font.weight > BOLD:
            return []
        if self.is_bundled(font) and font.family.casefold() != text_font.casefold():
            return []
        message = f'the font "{font.family}" has no {style}, so {style} words print like the rest'
        hint = f"put its {style} file in the pack's fonts folder, or choose a font that has one"
        at = self._assets.pack.find(font.family) or whole_file(display_path(font.path))
        return [Problem(message, at, hint, warning=True)]

    def css(self) -> str:
        return "".join(
            f'@font-face{{font-family:"{css_text(font.family)}";'
            f"font-weight:{font.css_weight};"
            f"font-style:{'italic' if font.italic else 'normal'};"
            f'src:url("{quote(font.name)}")}}\n'
            for font in self.all
        )

    def stack(self, family: str) -> str:
        """Return a CSS `font-family` of this family and its fallbacks."""
        names = dict.fromkeys([self.family(family), *self.fallbacks])
        return ", ".join(f'"{css_text(name)}"' for name in names)


def css_text(text: str) -> str:
    """Escape text for use inside a CSS string."""
    return "".join(c if c.isalnum() or c in " .-_" else f"\\{ord(c):x} " for c in text)


def missing_glyph(character: str, at: Span | None) -> GoblinprintError:
    name = unicodedata.name(character, "unnamed").lower()
    return error(
        f'no font has "{character}" (U+{ord(character):04X}, {name})',
        at,
        "put a TTF or OTF font that has it in a fonts folder in the pack, or use another character",
    )
