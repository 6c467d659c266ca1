"""A stat block as the paragraphs of one slot, and those paragraphs cut in two."""

import re
from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import groupby

from goblinprint.markdown.inline import Run, runs
from goblinprint.markdown.lines import lined_runs
from goblinprint.stamping.text_fit import Paragraphs
from goblinprint.templating.stat_block import Line, Section, Stat

_GAP = (Run(" "),)
_WORD = re.compile(r"[^ \n]+[ \n]*|[ \n]+")
_Word = tuple[int, Run]
"""The number of a paragraph, and one of its words."""


def paragraphs_of(
    sections: Sequence[Section], colour: str, stats: Sequence[Stat] = (), tight: bool = False
) -> Paragraphs:
    """Set the sections, under any `stats`. Headings are in `colour`; `tight` leaves no gaps."""
    found: list[tuple[Run, ...]] = []
    if stats:
        each = ((Run(f"{s.label}\u00a0", bold=True), *runs(s.value), Run(" · ")) for s in stats)
        found.append(tuple(run for stat in each for run in stat)[:-1])
    last = ""
    for section in sections:
        if section.title:
            heading = Run(section.title.upper(), bold=True, small=True, heading=colour)
            found += _GAP, (heading,)
        for index, line in enumerate(section.lines):
            follows = (section.title and not index) or line.sort == last == "fact"
            if not (follows or (section.title and not line.lead)):
                found.append(_GAP)
            found.append(_paragraph(line, listed=bool(section.title)))
            last = line.sort
    kept = [one for one in found if one and not (tight and one is _GAP)]
    return tuple(kept[kept[:1] == [_GAP] :])


def _paragraph(line: Line, listed: bool) -> tuple[Run, ...]:
    words = lined_runs(line.text)
    if line.sort == "note":
        return tuple(run._replace(italic=not run.italic) for run in words)
    if not line.lead:
        return (Run("•\u00a0\u00a0", bullet=True), *words) if listed else words
    lead = [run._replace(bold=True) for run in runs(line.lead)]
    between = "\n" if any(run.bullet for run in words[:2]) else " "
    return (*lead, Run(":" * (line.sort == "fact") + between, bold=True), *words)


def is_plain_prose(paragraphs: Paragraphs, sections: Sequence[Section]) -> bool:
    """Tell whether it has no lists or labels, and so may be centred."""
    lines = [line for section in sections for line in section.lines]
    marked = any(run.bullet or run.heading for paragraph in paragraphs for run in paragraph)
    return not marked and sum(bool(line.lead) for line in lines) == 0


def split(paragraphs: Paragraphs, fits: Callable[[Paragraphs], bool]) -> tuple[Paragraphs, ...]:
    """Return as much as fits, ending with a paragraph or sentence if one is near; and the rest."""
    words = [
        (number, run._replace(text=text))
        for number, paragraph in enumerate(paragraphs)
        for run in paragraph
        for text in ([run.text] if run.icon or run.heading else _WORD.findall(run.text))
    ]
    most = bisect_left(range(1, len(words) + 1), True, key=lambda n: not fits(_joined(words[:n])))
    if most in (0, len(words)):
        return paragraphs, ()
    near = range(most, int(most * 0.6), -1)
    end = max(near, key=lambda n: _strength(words[n - 1], words[n]) - 5 * (most - n) / most)
    return _joined(words[:end]), _joined(words[end:])


def _strength(before: _Word, after: _Word) -> float:
    """Say how good a place it is to stop, between these two words."""
    (paragraph, run), (following, then) = before, after
    if run.heading or run.bullet or (not run.text.strip() and "\n" not in run.text):
        return -9
    if paragraph != following or "\n" in run.text:
        return 0 if run.text.rstrip().endswith(":") else 3
    if not run.text.endswith(" "):
        return -5
    return 2 if run.text.rstrip().endswith((".", "!", "?")) and not then.text[:1].islower() else 0


def _joined(words: Sequence[_Word]) -> Paragraphs:
    return tuple(tuple(run for _, run in one) for _, one in groupby(words, lambda word: word[0]))
