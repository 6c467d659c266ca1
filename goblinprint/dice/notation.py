"""Dice as they are written: 2d6+1, 4d6 keep best 3, 3d8kl2, d66, d88, d%, 3d6x10, 4dF."""

import re
from dataclasses import dataclass
from functools import cache

from goblinprint.diagnostics import at_span, error
from goblinprint.dice.streams import Stream

MOST_DICE = 100
MOST_SIDES = 100_000
_TERM = re.compile(
    r"""(?P<sign>[+-])
    (?: (?P<count>\d{1,9})? d (?P<sides>\d{1,9}|%|f)
        (?: (?:keep|k) (?P<which>best|worst|highest|lowest|h|l)? (?P<keep>\d{1,9})? )?
      | (?P<constant>\d{1,9}) )
    (?: [x*×] (?P<times>\d{1,9}) )?""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Term:
    """Identical dice, of which the best or worst may be kept. A constant is a one-faced die."""

    count: int
    faces: range | tuple[int, ...]
    keep: int
    best: bool = True
    times: int = 1

    def roll(self, stream: Stream) -> int:
        rolled = sorted((stream.choice(self.faces) for _ in range(self.count)), reverse=self.best)
        return self.times * sum(rolled[: self.keep])


@dataclass(frozen=True)
class Dice:
    text: str
    terms: tuple[Term, ...]

    def roll(self, stream: Stream) -> int:
        return sum(term.roll(stream) for term in self.terms)

    def __str__(self) -> str:
        return self.text

    def __bool__(self) -> bool:
        return bool(self.terms)


NO_DICE = Dice("", ())
"""Those of a table that is looked up, not rolled."""


def plain_die(sides: int) -> Dice:
    """Make a die numbered 1 to `sides`, even when that is 66."""
    name = f"1–{sides}" if sides in (66, 88, 666) else f"d{sides}"
    return Dice(name, (Term(1, range(1, sides + 1), 1),))


@cache
def find_dice(text: str) -> Dice | None:
    """Parse dice notation, or return None if the text is something else."""
    if re.search(r"\d\s+\d", text):
        return None
    rest = "".join(text.lower().replace("−", "-").replace("–", "-").split())
    rest = rest if rest.startswith(("+", "-")) else f"+{rest}"
    terms, position = [], 0
    while position < len(rest):
        if not (found := _TERM.match(rest, position)):
            return None
        terms.append(_term(found, text))
        position = found.end()
    if sum(term.count for term in terms) > MOST_DICE:
        raise error(f'"{text}" is more than {MOST_DICE} dice')
    return Dice(text.strip(), tuple(terms))


def dice(text: str) -> Dice:
    with at_span(getattr(text, "at", None)):
        if found := find_dice(str(text)):
            return found
        raise error(
            f'"{text}" is not dice', hint="write d8, 2d6+1, 4d6 keep best 3, d66, d100 or 4dF"
        )


def _term(found: re.Match[str], text: str) -> Term:
    times = int(found["times"] or 1) * (-1 if found["sign"] == "-" else 1)
    if found["constant"]:
        return Term(1, (int(found["constant"]),), 1, times=times)
    count = int(found["count"] or 1)
    keep = int(found["keep"] or 1) if "k" in found[0] else count
    if keep > count or (count and not keep):
        raise error(f'"{text}" keeps {keep} of {count} dice', hint="keep between one and all")
    best = found["which"] not in ("l", "worst", "lowest")
    return Term(count, _faces(found["sides"], text), keep, best, times)


def _faces(sides: str, text: str) -> range | tuple[int, ...]:
    if sides == "f":
        return range(-1, 2)
    if sides in ("66", "88", "666"):
        # Each die is read as one digit: row, then column.
        faces: tuple[int, ...] = (0,)
        for digit in sides:
            faces = tuple(10 * head + n for head in faces for n in range(1, int(digit) + 1))
        return faces
    size = 100 if sides in ("%", "00") else int(sides)
    if not 1 <= size <= MOST_SIDES:
        raise error(f'"{text}" needs dice with 1 to {MOST_SIDES:,} sides')
    return range(1, size + 1)
