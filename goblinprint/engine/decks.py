"""Shuffled decks: nothing repeats until one runs out, yet any position can be dealt alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil, prod
from typing import Any

from goblinprint.diagnostics import error
from goblinprint.dice.streams import Stream
from goblinprint.engine.tables import RowEntry, chance_of
from goblinprint.formula.values import Record

_LARGEST_DECK = 10_000
_MOST_GAPS = 100


@lru_cache(maxsize=256)
def _order(size: int, *key: str | int) -> list[int]:
    return Stream(*key).shuffled(range(size))


def dealt(size: int, position: int, *key: str | int) -> int:
    """Return the card at a position. The deck is shuffled again for each pass through it."""
    block, place = divmod(position, size)
    return _order(size, *key, "deck", block)[place]


def deck_of(entries: Sequence[Record]) -> list[Any]:
    """Return a card for each entry. A table's row has one for each of its shares of the dice."""
    shares = [chance_of(entry) for entry in entries]
    ranged = [isinstance(one, RowEntry) and bool(one._row.key) for one in entries]
    scale = max(1, sum(shares) / _LARGEST_DECK)
    return [
        entry
        for entry, share, by_range in zip(entries, shares, ranged, strict=True)
        for _ in range(ceil(share / scale) if by_range else min(share, 1))
    ]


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


def combined(words: Sequence[str], gaps: Sequence[Combination | tuple[Record, ...]]) -> Combination:
    """Make one pattern, in which the gaps of any inner combination are spelt out."""
    all_words, all_gaps = [words[0]], list[tuple[Record, ...]]()
    for gap, after in zip(gaps, words[1:], strict=True):
        inner = gap if isinstance(gap, Combination) else Combination(("", ""), (gap,))
        all_words[-1] += inner.words[0]
        all_words += [*inner.words[1:-1], inner.words[-1] + after]
        all_gaps += inner.gaps
        if len(all_gaps) > _MOST_GAPS:
            raise error(f"this `combine` comes to over {_MOST_GAPS} parts", hint="use fewer")
    return Combination(tuple(all_words), tuple(all_gaps))
