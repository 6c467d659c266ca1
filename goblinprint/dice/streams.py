"""Seeded randomness that is the same on every Python, process and platform."""

from bisect import bisect_right
from collections.abc import Sequence
from hashlib import blake2b
from itertools import accumulate
from typing import TypeVar

T = TypeVar("T")
# 128 bits leave a remainder's bias far below anything that could be measured.
_new_hash = blake2b(digest_size=16).copy


class Stream:
    """Numbers drawn from a hash of a key, such as (seed, character number, field)."""

    __slots__ = ("_drawn", "_key")

    def __init__(self, *key: str | int) -> None:
        self._key = "%s\x1f" * len(key) % key
        self._drawn = 0

    def branch(self, *key: str | int) -> "Stream":
        """Return an independent stream, which does not depend on what this one has drawn."""
        branch = Stream(*key)
        branch._key = self._key + branch._key
        return branch

    def below(self, limit: int) -> int:
        self._drawn += 1
        if limit == 1:
            return 0
        digest = _new_hash()
        digest.update(f"{self._key}{self._drawn}".encode("utf-8", "replace"))
        return int.from_bytes(digest.digest()) % limit

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.below(1 << 53) / (1 << 53)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def weighted(self, options: Sequence[T], weights: Sequence[int]) -> T:
        totals = list(accumulate(weights))
        return options[bisect_right(totals, self.below(totals[-1]))]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        deck = list(options)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck
