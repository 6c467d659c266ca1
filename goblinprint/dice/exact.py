"""Exact distributions, counted in whole numbers of ways."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod

from goblinprint.diagnostics import error
from goblinprint.dice.notation import Dice, Term

MOST_STEPS = 5_000_000


def refuse_beyond_count(steps: int) -> None:
    if steps > MOST_STEPS:
        raise error("these dice fall in too many ways to count", hint="use fewer or smaller dice")


@cache
def ways(dice: Dice) -> dict[int, int]:
    """Return each possible total, in order, with the number of ways to roll it."""
    totals = Counter({0: 1})
    for term in dice.terms:
        totals = _added(totals, Counter({term.times * n: w for n, w in _kept(term).items()}))
    return dict(sorted(totals.items())) if totals else {0: 1}


def _added(left: Counter[int], right: Counter[int]) -> Counter[int]:
    refuse_beyond_count(len(left) * len(right))
    totals: Counter[int] = Counter()
    for a, a_ways in left.items():
        for b, b_ways in right.items():
            totals[a + b] += a_ways * b_ways
    return totals


def _kept(term: Term) -> Counter[int]:
    sides = len(term.faces)
    if term.keep == term.count:
        refuse_beyond_count((term.count - 1) * term.count * sides * sides // 2)
        totals = Counter({0: 1})
        for _ in range(term.count):
            totals = _added(totals, Counter(term.faces))
        return totals
    refuse_beyond_count(sides * sides * term.keep * term.count * term.count // 4)
    # Hand out the faces from the most wanted down; the first `keep` dice placed are the kept ones.
    states = Counter({(0, 0): 1})
    for face in sorted(term.faces, reverse=term.best):
        following: Counter[tuple[int, int]] = Counter()
        for (placed, total), count in states.items():
            for showing in range(term.count - placed + 1):
                kept = min(showing, max(0, term.keep - placed))
                state = placed + showing, total + kept * face
                following[state] += count * comb(term.count - placed, showing)
        states = following
    return Counter({total: n for (placed, total), n in states.items() if placed == term.count})


def pools(term: Term) -> Iterator[tuple[tuple[int, ...], int]]:
    """Yield each sorted set of faces that identical dice can show, with its number of ways."""
    refuse_beyond_count(10 * comb(len(term.faces) + term.count - 1, term.count))
    orders = factorial(term.count)
    for faces in combinations_with_replacement(term.faces, term.count):
        yield faces, orders // prod(factorial(faces.count(face)) for face in set(faces))
