"""Text into a slot: wrap it, and shrink it if need be, but never below 7 pt."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

from goblinprint.assets.fonts import Font, Fonts
from goblinprint.layout.slot import Slot
from goblinprint.markdown.inline import Run
from goblinprint.paper.sizes import SMALLEST

NOTE_SCALE = 0.8
ICON = "\ufffc"
"""The text of a span that is a picture."""
_TIGHTEST = 1.08
_GAP = 0.45
"""The space between paragraphs, in lines."""
_SPACES = re.compile(r"([ \t]+|\n)")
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


class Line(list[Span]):
    indent = 0.0
    """How far it hangs under its bullet, in points."""
    gap = 0.0
    """The space above it, in lines."""
    ends = False
    """Whether the writer ended it, and not the slot's edge."""


@dataclass(eq=False, slots=True)
class Fit:
    size: float
    pitch: float
    lines: list[Line]
    whole: bool
    """False if the lines hold only the start of the text."""

    def size_of(self, span: Span) -> float:
        return note_size(self.size) if span.run.small else self.size

    def width_of(self, line: Iterable[Span]) -> float:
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


def _measured(chain: tuple[Font, ...], style: Run, text: str) -> Word:
    def font_for(letter: str) -> Font:
        for font in chain:
            if letter in font.widths:
                return font
        if unicodedata.category(letter) != "Cf":
            raise MissingGlyph(letter)
        return chain[0]

    run, spans = style._replace(text=text, icon=""), []
    for font, letters in groupby(text.translate(_INVISIBLE), font_for):
        part = "".join(letters)
        spans.append(Span(part, font, run, sum([font.widths.get(c, 0) for c in part])))
    return tuple(spans)


class Fitter:
    def __init__(self, fonts: Fonts, icon_width: Callable[[str], float] = lambda _: 1) -> None:
        """`icon_width` gives the width of the icon of that name, in ems."""
        self.fonts, self._icon_width = fonts, icon_width
        self._lexicons: dict[object, Callable[[str], Word]] = {}

    def fit(self, slot: Slot, paragraphs: Paragraphs) -> Fit:
        plain = self._plain_span(slot, paragraphs)
        typed: list[list[Word]] = []
        size, ruled = slot.size, "ruled" in slot.data
        while True:
            last = size <= SMALLEST
            pitch = _pitch(slot, size)
            room = max(1, slot.height / pitch + 0.02)
            lines: list[Line] | None = None
            if plain and plain.ems * size <= slot.width:
                lines = [Line([plain])]
                lines[0].ends = True
            elif not plain or room >= 2 or last:
                typed = typed or [one for p in paragraphs for one in self._typed_lines(slot, p)]
                lines = _wrap(typed, size, slot.width, 0 if ruled else _GAP, split=last)
            if lines and _depth(lines) <= room:
                # Lines stay on the rules while there are enough of them.
                if ruled and len(lines) * slot.pitch <= slot.height + 0.5:
                    pitch = slot.pitch
                return Fit(size, pitch, lines, True)
            if lines and last:
                return self._cut(slot, Fit(size, pitch, lines[: int(room)], False), room)
            size = max(SMALLEST, size - (0.5 if size <= 14 else 1))

    def _plain_span(self, slot: Slot, paragraphs: Paragraphs) -> Span | None:
        """Measure unstyled words in one font as a whole, since most such values take one line."""
        if len(paragraphs) != 1 or len(paragraphs[0]) != 1:
            return None
        run = paragraphs[0][0]
        if any(run[1:]) or not run.text.isprintable() or "" in run.text.split(" "):
            return None
        font = self.fonts.chain(slot.families, slot.weight, slot.italic)[0]
        try:
            return Span(run.text, font, run, sum(map(font.widths.__getitem__, run.text)))
        except KeyError:
            return None

    def _cut(self, slot: Slot, fit: Fit, room: float) -> Fit:
        while _depth(fit.lines) > room:
            fit.lines.pop()
        mark, line = self._lexicon(slot, Run(""))("…"), fit.lines[-1]
        while line and line.indent + fit.width_of([*line, *mark]) > slot.width:
            line.pop()
        line += mark
        return fit

    def _typed_lines(self, slot: Slot, paragraph: tuple[Run, ...]) -> list[list[Word]]:
        """Return each line's words and spaces. A word may change style part way through."""
        lines = [words := list[Word]()]
        word: Word = ()
        for run in paragraph:
            lexicon = self._lexicon(slot, run)
            if run.icon:
                word += (Span(ICON, lexicon(" ")[0].font, run, self._icon_width(run.icon)),)
                continue
            first, *rest = _SPACES.split(run.text)
            word += lexicon(first)
            for space, piece in zip(rest[::2], rest[1::2], strict=True):
                if word and (space == "\n" or not word[-1].run.bullet):
                    words += word, lexicon(" ")
                    word = ()
                if space == "\n":
                    lines.append(words := [])
                word += lexicon(piece)
        if word:
            words.append(word)
        while len(lines) > 1 and not lines[-1]:
            lines.pop()
        return lines

    def _lexicon(self, slot: Slot, run: Run) -> Callable[[str], Word]:
        """Return a function that measures words in this style, and remembers them."""
        face = slot.families, 700 if run.bold else slot.weight, run.italic or slot.italic
        if (key := (face, run[1:6], run.heading)) not in self._lexicons:
            measure = partial(_measured, self.fonts.chain(*face), run)
            self._lexicons[key] = lru_cache(maxsize=20_000)(measure)
        return self._lexicons[key]


def _pitch(slot: Slot, size: float) -> float:
    if "ruled" in slot.data:
        return slot.pitch / max(1, int(slot.pitch / (size * _TIGHTEST)))
    if slot.height < 1.5 * slot.pitch:
        # A one-line slot takes two small lines rather than fail.
        return slot.height / max(1, int(slot.height / (size * _TIGHTEST)))
    return slot.pitch * size / slot.size


def _depth(lines: list[Line]) -> float:
    return sum([1 + line.gap for line in lines])


def _wrap(
    typed: list[list[Word]], size: float, width: float, paragraph_gap: float, split: bool
) -> list[Line] | None:
    """Return None if a word is wider than the slot and may not be split."""
    small, lines, above = note_size(size), list[Line](), 0.0
    for words in typed:
        if not words:
            above = paragraph_gap if lines else 0
            continue
        line, used, hang = Line(), 0.0, 0.0
        line.gap, above = above, 0
        if (first := words[0][0]).run.bullet:
            hang = sum(s.ems for s in words[0] if s.run.bullet) * (
                small if first.run.small else size
            )
        space: Word = ()
        waiting = words[::-1]
        while waiting:
            word = waiting.pop()
            if word[0].text == " ":
                space = word
                continue
            wide = 0.0
            for span in word:
                wide += span.ems * (small if span.run.small else size)
            gap = space[0].ems * (small if space[0].run.small else size) if space and line else 0
            if wide > width - (hang if line else 0) and sum(len(span.text) for span in word) > 1:
                if not split:
                    return None
                waiting += [(letter,) for span in word for letter in _letters(span)][::-1]
                continue
            if line and used + gap + wide > width:
                lines.append(line)
                line, used, gap = Line(), hang, 0
                line.indent = hang
            line += (*space, *word) if gap else word
            used, space = used + gap + wide, ()
        line.ends = True
        lines.append(line)
    return lines or [Line()]


def _letters(span: Span) -> list[Span]:
    if span.run.icon:
        return [span]
    return [span._replace(text=c, ems=span.font.widths.get(c, 0)) for c in span.text]


def top_margin(slot: Slot, fit: Fit) -> float:
    if slot.height >= 1.5 * slot.pitch and slot.data.get("valign") != "middle":
        return 0
    # Lines may be a hair taller than their slot.
    return max(0, slot.height - _depth(fit.lines) * fit.pitch) / 2
