"""Measures a handout's text letter by letter, and breaks it into lines."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from goblinprint.art.lettering import Glyph
from goblinprint.assets.fonts import Fonts
from goblinprint.markdown.handout import Runs
from goblinprint.markdown.inline import Run
from goblinprint.templating.handouts.styles import Type

_SLACK = 1.015
"""Some pairs of letters are set further apart than their widths."""
_LONGEST_COMPOUND = 14
"""A heading does not break at a hyphen within so many letters of a word's start."""


@dataclass(eq=False)
class Scrap:
    """A piece of paper in a ransom note, with one letter or one word on it."""

    paper: str
    ink: str
    tilt: float
    lift: float


class CutOut(NamedTuple):
    """How one letter of a ransom note is drawn. `size` and `offset` are in ems."""

    scrap: Scrap
    shape: Glyph
    size: float
    offset: float


class Letter(NamedTuple):
    run: Run
    """One character, with its style."""
    ems: float
    cut_out: CutOut | None = None


Line = Sequence[Letter]


def measured(runs: Runs, kind: Type, fonts: Fonts) -> list[Letter]:
    letters = []
    for run in runs:
        weight = 700 if run.bold or kind.bold else 400
        chain = fonts.chain(kind.families, weight, run.italic or kind.italic)
        for one in (run.text.upper() if kind.capitals else run.text).replace("\t", " "):
            ems = next((font.widths[one] for font in chain if one in font.widths), 0)
            letters.append(Letter(run._replace(text=one), ems * _SLACK))
    return letters


def ems_of(line: Line) -> float:
    return sum(letter.ems for letter in line)


def runs_of(line: Line) -> list[Run]:
    styled = groupby(line, lambda letter: letter.run._replace(text=""))
    return [run._replace(text="".join(one.run.text for one in same)) for run, same in styled]


class Paragraph:
    """Letters that can be wrapped to any width, in ems."""

    def __init__(self, letters: Line, is_heading: bool = False) -> None:
        words = _words(letters, _LONGEST_COMPOUND if is_heading else 3)
        self._words = [(word, ems_of(word), space) for word, space in words]
        self.longest = max((ems for _, ems, _ in self._words), default=0)
        self.width = max(map(ems_of, self.wrapped(float("inf"))), default=0)

    def wrapped(self, width: float) -> list[Line]:
        """Break between words, and inside any word that is wider than a whole line."""
        lines: list[list[Letter]] = [[]]
        used, gap = 0.0, list[Letter]()
        for word, ems, space in self._words:
            if lines[-1] and used + ems_of(gap) + ems > width + 1e-6:
                lines.append([])
                used, gap = 0, []
            lines[-1] += gap
            used += ems_of(gap)
            for letter in word:
                if lines[-1] and letter.ems and used + letter.ems > width + 1e-6:
                    lines.append([])
                    used = 0
                lines[-1].append(letter)
                used += letter.ems
            gap = [space] if space and space.run.text == " " and lines[-1] else []
            if space and space.run.text == "\n":
                lines.append([])
                used = 0
        return [line for line in lines if line]

    def balanced(self, width: float) -> list[Line]:
        """Wrap to as many lines, but of even length, so that centred text ends in no stub."""
        count, low = len(self.wrapped(width)), min(width, self.longest)
        for _ in range(7 if 1 < count < 9 else 0):
            middle = (low + width) / 2
            low, width = (low, middle) if len(self.wrapped(middle)) == count else (middle, width)
        return self.wrapped(width)


def _words(letters: Line, unbroken: int) -> Iterator[tuple[Line, Letter | None]]:
    """Yield each stretch that a line may end after, with any space or line break that follows."""
    word: list[Letter] = []
    for letter in letters:
        one = letter.run.text
        if one in " \n":
            if word or one == "\n":
                yield word, letter
            word = []
            continue
        word.append(letter)
        may_end = len(word) > unbroken if one == "-" else one in "–—/" and len(word) > 3
        if may_end or unicodedata.east_asian_width(one) == "W":
            yield word, None
            word = []
    yield word, None
