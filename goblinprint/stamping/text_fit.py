"""Text into a slot: wrap it, and shrink it if need be, but never below 7 pt."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from goblinprint.assets.fonts import SMALLEST, Font, Fonts
from goblinprint.layout.slot import Slot
from goblinprint.markdown.inline import Run
from goblinprint.stamping.values import Paragraphs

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
    """Joined, right-to-left and stacked scripts, which ReportLab would print letter by letter."""
    return not text.isascii() and any(
        unicodedata.category(c) in ("Mn", "Mc", "Me")
        or "\u0590" <= c <= "\u1cff"
        or c in "\u200c\u200d"
        or unicodedata.bidirectional(c) in ("R", "AL")
        for c in text
    )


class _Lexicon(dict[str, Word]):
    """The words of one style, each measured when it is first met."""

    def __init__(self, chain: tuple[Font, ...], style: tuple[bool, ...]) -> None:
        self._chain, self._style = chain, style

    def __missing__(self, text: str) -> Word:
        if len(self) > 20_000:
            self.clear()
        run, spans = Run(text, *self._style), []
        for font, letters in groupby(text.translate(_INVISIBLE), self._font_for):
            part = "".join(letters)
            spans.append(Span(part, font, run, sum([font.widths.get(c, 0) for c in part])))
        self[text] = word = tuple(spans)
        return word

    def _font_for(self, character: str) -> Font:
        for font in self._chain:
            if character in font.widths:
                return font
        if unicodedata.category(character) != "Cf":
            raise MissingGlyph(character)
        return self._chain[0]


class Fitter:
    def __init__(self, fonts: Fonts) -> None:
        self.fonts = fonts
        self._lexicons: dict[tuple[object, ...], _Lexicon] = {}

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
        mark = self._lexicon(slot, Run(""))["…"]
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
            word += lexicon[first]
            for piece in rest:
                if word:
                    words += word, lexicon[" "]
                word = lexicon[piece]
        return [*words, word] if word else words

    def _lexicon(self, slot: Slot, run: Run) -> _Lexicon:
        key = slot.families, 700 if run.bold else slot.weight, run.italic or slot.italic
        if (lexicon := self._lexicons.get((key, run[1:]))) is None:
            lexicon = self._lexicons[key, run[1:]] = _Lexicon(self.fonts.chain(*key), run[1:])
        return lexicon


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


def pip_centres(slot: Slot, count: int) -> tuple[float, list[tuple[float, float]]] | None:
    """The diameter of `count` boxes to tick and their centres from the top left, if they fit."""
    diameter = slot.size
    while diameter >= 8:
        step = diameter * 1.22
        across = int((slot.width + step - diameter + 0.1) / step)
        down = -(-count // across) if across else 0
        height = down * step - (step - diameter)
        if across and height <= slot.height + 0.1:
            across = -(-count // down)
            spare = slot.width - (across * step - (step - diameter))
            left = {"center": spare / 2, "right": spare}.get(slot.align, 0) + diameter / 2
            tall = slot.height > slot.width
            top = diameter / 2 + (0 if tall else (slot.height - height) / 2)
            cells = (divmod(n, across) for n in range(count))
            return diameter, [(left + column * step, top + row * step) for row, column in cells]
        diameter -= 0.5
    return None
