"""A ransom note's letters, each on a scrap from some other page."""

from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar

from goblinprint.art.lettering import Glyph, glyph
from goblinprint.art.picture import INK
from goblinprint.art.props import BLUE, GOLD, RED, WHITE, Props, corners
from goblinprint.assets.fonts import Font, Fonts
from goblinprint.dice.streams import Stream
from goblinprint.markdown.handout import Runs
from goblinprint.templating.handouts.letters import CutOut, Letter, Line, Scrap

T = TypeVar("T")
FAMILIES = (
    "Anton", "Young Serif", "Courier Prime", "Bangers", "Cinzel", "Russo One", "Crimson Pro",
    "Londrina Solid", "Alegreya Sans", "Archivo Narrow", "Pangolin",
)  # fmt: skip
_QUIET = [
    (WHITE, INK), (WHITE, RED), ("#eeeae0", INK), ("#fbe58a", INK), ("#f9d3cf", INK),
    ("#cfe6ef", BLUE), ("#d9e8b8", INK), (WHITE, BLUE), ("#f3e3c0", RED),
]  # fmt: skip
_LOUD = [(INK, WHITE), (RED, WHITE), (GOLD, INK), (INK, GOLD)]
"""Paper and ink. These take more ink, so they are rare except in bold words."""
_CAPITAL, _PAD, _SPACE = 0.72, 0.11, 0.62
"""In ems: the height of a capital, the paper on each side of a letter, and a word space."""


class Scissors:
    def __init__(self, fonts: Fonts, stream: Stream, whole_words: bool) -> None:
        """With `whole_words`, most words are cut out in one piece, as a long note needs."""
        self._stream, self._whole_words = stream, whole_words
        self._fonts = [fonts.chain((family,), 700, False)[0] for family in FAMILIES]
        self._spare = fonts.chain((), 700, False)
        self._data: dict[Font, bytes] = {}
        self._last: dict[str, object] = {}

    def _fresh(self, what: str, choices: Sequence[T]) -> T:
        """Choose anything but what the scrap before had."""
        others = [one for one in choices if one != self._last.get(what)] or choices
        self._last[what] = chosen = self._stream.choice(others)
        return chosen

    def _glyph(self, font: Font, letter: str) -> Glyph:
        font = next((one for one in (font, *self._spare) if letter in one.widths), font)
        if font not in self._data:
            self._data[font] = font.data
        return glyph(self._data[font], letter if letter in font.widths else " ")

    def cut(self, runs: Runs) -> list[Letter]:
        plain = [run._replace(text=one) for run in runs for one in run.text.replace("\t", " ")]
        letters: list[Letter] = []
        for is_space, group in groupby(plain, lambda run: run.text in " \n"):
            word = tuple(group)
            if is_space:
                letters += (
                    Letter(run, _SPACE * (0.55 if self._whole_words else 1)) for run in word
                )
                continue
            chance = 8 if self._whole_words else 3 * (len(word) <= 3)
            whole = self._stream.below(10) < chance
            for piece in [word] if whole else [(run,) for run in word]:
                letters += self._on_one_scrap(piece)
        return letters

    def _on_one_scrap(self, runs: Runs) -> list[Letter]:
        below, text = self._stream.below, "".join(run.text for run in runs)
        able = [font for font in self._fonts if all(one in font.widths for one in text)]
        font = self._fresh("font", able or self._fonts)
        loud = any(map(str.isalnum, text)) and (runs[0].bold or not below(12))
        paper, ink = self._fresh("colours", _LOUD if loud else _QUIET)
        tilt = (below(15) - 7) / max(1, len(text) / 1.6)
        scrap = Scrap(paper, ink, tilt, (below(13) - 6) / 100)
        # A small l, alone on a scrap, reads as an I.
        capitals = below(5) < 2 or text in "lI" or runs[0].bold
        size = _CAPITAL / self._glyph(font, "H").top * (0.88 + below(25) / 100)
        letters = []
        for n, run in enumerate(runs):
            shown = run.text.upper() if capitals and len(run.text.upper()) == 1 else run.text
            shape = self._glyph(font, shown)
            before, after = _PAD * (n == 0), _PAD * (n == len(runs) - 1)
            start = shape.left if before else 0
            end = shape.right if after else shape.advance
            ems = before + (end - start) * size + after + 0.03 * bool(after)
            letters.append(Letter(run, ems, CutOut(scrap, shape, size, before - start * size)))
        return letters


def draw_line(props: Props, line: Line, x: float, middle: float, size: float) -> str:
    """Draw a line of scraps, from `x` onwards."""
    parts = []
    for scrap, group in groupby(line, lambda one: one.cut_out.scrap if one.cut_out else None):
        letters = list(group)
        width = sum(letter.ems for letter in letters) * size
        if scrap:
            place = f"translate({x + width / 2:.2f} {middle + scrap.lift * size:.2f})"
            svg = _draw_scrap(props, scrap, letters, width, size)
            parts.append(f'<g transform="{place} rotate({scrap.tilt:.1f})">{svg}</g>')
        x += width
    return "".join(parts)


def _draw_scrap(props: Props, scrap: Scrap, letters: Line, width: float, size: float) -> str:
    cuts = [letter.cut_out for letter in letters if letter.cut_out]
    high = max(0.5, *(cut.shape.top * cut.size for cut in cuts)) + 0.14
    low = min(0, *(cut.shape.bottom * cut.size for cut in cuts)) - 0.14
    baseline, x, line = _CAPITAL / 2 * size, -width / 2, min(0.3, size / 45)
    box = corners(x, baseline - high * size, width - 0.03 * size, (high - low) * size)
    outline = [(a + props.wobble(size / 28), b + props.wobble(size / 20)) for a, b in box]
    paper = WHITE if props.light else scrap.paper
    if props.light and letters[0].run.bold:
        # Light ink has no coloured paper, so a bold word gets a heavy edge.
        line = size / 16
    shadow = props.shape([(a + size / 45, b + size / 35) for a, b in outline], INK, 0)
    parts = [shadow * (not props.light), props.shape(outline, paper, line)]
    ink = INK if props.light and scrap.ink in (WHITE, GOLD) else scrap.ink
    for letter, cut in zip(letters, cuts, strict=True):
        parts.append(cut.shape.svg(x + cut.offset * size, baseline, cut.size * size, ink))
        x += letter.ems * size
    if letters[0].run.struck:
        parts.append(props.path(f"M{-width / 2:.2f} 0h{width:.2f}", "none", size / 10, ink))
    return "".join(parts)
