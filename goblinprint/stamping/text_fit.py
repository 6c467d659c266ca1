"""Text into a slot: wrap it, and shrink it if need be, but never below 7 pt."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

from goblinprint.assets.fonts import SMALLEST, Font, Fonts
from goblinprint.layout.slot import Slot
from goblinprint.markdown.inline import Run

NOTE_SCALE = 0.8
_TIGHTEST = 1.08
_SPACES = re.compile(r"[ \t\n]+")
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u2060\ufeff"))


class MissingGlyph(Exception):
    pass


class Span(NamedTuple):
    text: str
    font: Font
    run: Run
    ems: float


Word = tuple[Span, ...]
Paragraphs = tuple[tuple[Run, ...], ...]


@dataclass(eq=False, slots=True)
class Fit:
    size: float
    pitch: float
    lines: list[list[Span]]
    ends: frozenset[int]
    """The lines that end a paragraph."""
    whole: bool
    """False if the lines hold only the start of the text."""

    def size_of(self, span: Span) -> float:
        return note_size(self.size) if span.run.small else self.size

    def width_of(self, line: list[Span]) -> float:
        return sum(span.ems * self.size_of(span) for span in line)


def note_size(size: float) -> float:
    return max(min(size, SMALLEST), round(size * NOTE_SCALE, 1))


def needs_shaping(text: str) -> bool:
    """Tell whether it has joined, right-to-left or stacked letters, which cannot be stamped."""
    return not text.isascii() and any(
        unicodedata.category(c) in ("Mn", "Mc", "Me")
        or "\u0590" <= c <= "\u1cff"
        or c in "\u200c\u200d"
        or unicodedata.bidirectional(c) in ("R", "AL")
        for c in text
    )


def _measured(chain: tuple[Font, ...], style: tuple[bool, ...], text: str) -> Word:
    def font_for(letter: str) -> Font:
        for font in chain:
            if letter in font.widths:
                return font
        if unicodedata.category(letter) != "Cf":
            raise MissingGlyph(letter)
        return chain[0]

    run, spans = Run(text, *style), []
    for font, letters in groupby(text.translate(_INVISIBLE), font_for):
        part = "".join(letters)
        spans.append(Span(part, font, run, sum([font.widths.get(c, 0) for c in part])))
    return tuple(spans)


class Fitter:
    def __init__(self, fonts: Fonts) -> None:
        self.fonts = fonts
        self._lexicons: dict[object, Callable[[str], Word]] = {}

    def fit(self, slot: Slot, paragraphs: Paragraphs) -> Fit:
        words = [self._words(slot, paragraph) for paragraph in paragraphs]
        size = slot.size
        while True:
            last = size <= SMALLEST
            pitch = _pitch(slot, size)
            room = max(1, int(slot.height / pitch + 0.02))
            if wrapped := _wrap(words, size, slot.width, split=last):
                lines, ends = wrapped
                if len(lines) <= room:
                    # Lines stay on the rules while there are enough of them.
                    if "ruled" in slot.data and len(lines) * slot.pitch <= slot.height + 0.5:
                        pitch = slot.pitch
                    return Fit(size, pitch, lines, ends, True)
                if last:
                    return self._cut(slot, Fit(size, pitch, lines[:room], ends, False))
            size = max(SMALLEST, size - (0.5 if size <= 14 else 1))

    def _cut(self, slot: Slot, fit: Fit) -> Fit:
        mark = self._lexicon(slot, Run(""))("…")
        line = fit.lines[-1]
        while line and fit.width_of([*line, *mark]) > slot.width:
            line.pop()
        line += mark
        return fit

    def _words(self, slot: Slot, paragraph: tuple[Run, ...]) -> list[Word]:
        """Words and the spaces between them; a word may change style part way through."""
        words: list[Word] = []
        word: Word = ()
        for run in paragraph:
            lexicon = self._lexicon(slot, run)
            first, *rest = _SPACES.split(run.text)
            word += lexicon(first)
            for piece in rest:
                if word:
                    words += word, lexicon(" ")
                word = lexicon(piece)
        return [*words, word] if word else words

    def _lexicon(self, slot: Slot, run: Run) -> Callable[[str], Word]:
        """Return a function that measures words in this style, and remembers them."""
        face = slot.families, 700 if run.bold else slot.weight, run.italic or slot.italic
        if (key := (face, run[1:])) not in self._lexicons:
            measure = partial(_measured, self.fonts.chain(*face), run[1:])
            self._lexicons[key] = lru_cache(maxsize=20_000)(measure)
        return self._lexicons[key]


def _pitch(slot: Slot, size: float) -> float:
    if "ruled" in slot.data:
        return slot.pitch / max(1, int(slot.pitch / (size * _TIGHTEST)))
    if slot.height < 1.5 * slot.pitch:
        # A one-line slot takes two small lines rather than fail.
        return slot.height / max(1, int(slot.height / (size * _TIGHTEST)))
    return slot.pitch * size / slot.size


def _wrap(
    paragraphs: list[list[Word]], size: float, width: float, split: bool
) -> tuple[list[list[Span]], frozenset[int]] | None:
    """None if a word is wider than the slot and may not be split."""
    small = note_size(size)
    lines: list[list[Span]] = []
    ends = set()
    for words in paragraphs:
        line: list[Span] = []
        space: Word = ()
        used = 0.0
        waiting = words[::-1]
        while waiting:
            word = waiting.pop()
            if not word:
                continue
            if word[0].text == " ":
                space = word
                continue
            wide = 0.0
            for span in word:
                wide += span.ems * (small if span.run.small else size)
            gap = space[0].ems * (small if space[0].run.small else size) if space and line else 0
            if wide > width and sum(len(span.text) for span in word) > 1:
                if not split:
                    return None
                letters = [
                    Span(c, s.font, s.run, s.font.widths.get(c, 0)) for s in word for c in s.text
                ]
                waiting += [(letter,) for letter in reversed(letters)]
                continue
            if line and used + gap + wide > width:
                lines.append(line)
                line, used, gap = [], 0.0, 0
            line += (*space, *word) if gap else word
            used, space = used + gap + wide, ()
        lines.append(line)
        ends.add(len(lines) - 1)
    return lines, frozenset(ends)


def top_margin(slot: Slot, fit: Fit) -> float:
    # Lines may be a hair taller than their slot.
    spare = max(0, slot.height - len(fit.lines) * fit.pitch)
    one_line = slot.height < 1.5 * slot.pitch
    return spare / 2 if one_line or slot.data.get("valign") == "middle" else 0
