"""Shuffled decks: nothing repeats until one runs out, yet any position can be dealt alone."""

from dataclasses import dataclass
from functools import lru_cache
from math import prod

from goblinprint.dice.streams import Stream
from goblinprint.formula.values import Record


@lru_cache(maxsize=256)
def _order(size: int, *key: str | int) -> list[int]:
    return Stream(*key).shuffled(range(size))


def dealt(size: int, position: int, *key: str | int) -> int:
    """Return the card at a position. The deck is shuffled again for each pass through it."""
    block, place = divmod(position, size)
    return _order(size, *key, "deck", block)[place]


@dataclass(frozen=True)
class Combination:
    """Every way to fill the gaps in a pattern, without listing them all."""

    words: tuple[str, ...]
    """The text before, between and after the gaps."""
    gaps: tuple[tuple[Record, ...], ...]

    @property
    def size(self) -> int:
        return prod(map(len, self.gaps))

    def deal(self, position: int, *key: str | int) -> str:
        block, place = divmod(position, self.size)
        picks, shift = [], 0
        for index, gap in enumerate(self.gaps):
            place, digit = divmod(place, len(gap))
            # Adding the earlier digits keeps every result distinct, and makes neighbours differ
            # in each part: a party shares neither first names nor last.
            shift += digit
            picks.append(gap[_order(len(gap), *key, "part", index, block)[shift % len(gap)]])
        return self._filled(picks)

    def draw(self, stream: Stream) -> str:
        return self._filled([stream.choice(gap) for gap in self.gaps])

    def _filled(self, picks: list[Record]) -> str:
        return "".join(f"{a}{b}" for a, b in zip(self.words, [*picks, ""], strict=True))
