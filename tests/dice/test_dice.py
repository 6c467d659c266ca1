from collections import Counter
from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goblinprint import GoblinprintError
from goblinprint.dice.exact import ways
from goblinprint.dice.notation import dice
from goblinprint.dice.ranges import band
from goblinprint.dice.streams import Stream

d = icepool.d


def chances(text):
    counts = ways(dice(text))
    return {total: Fraction(count, sum(counts.values())) for total, count in counts.items()}


def oracle(die):
    return {total: die.probability(total) for total in die.outcomes()}


@pytest.mark.parametrize(
    ("text", "die"),
    [
        *((text, d(8)) for text in ("d8", "D8", "1d8", " d 8 ")),
        *((text, d(100)) for text in ("d100", "d%")),
        ("2d6 − 1", 2 @ d(6) - 1),
        ("d20-d4+2", d(20) - d(4) + 2),
        ("4d6 keep best 3", d(6).highest(4, 3)),
        ("3d8kl2", d(8).lowest(3, 2)),
        ("2d20kh", d(20).highest(2, 1)),
        ("3d6x10", (3 @ d(6)) * 10),
        ("d66", d(6) * 10 + d(6)),
        ("d88", d(8) * 10 + d(8)),
        ("0d6", icepool.Die([0])),
    ],
)
def test_notation(text, die):
    assert chances(text) == oracle(die)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.integers(1, 7), st.integers(1, 12), st.integers(1, 7), st.booleans(), st.integers(-5, 5))
def test_any_kept_dice_agree_with_icepool(count, sides, keep, best, bonus):
    keep = min(keep, count)
    die = (d(sides).highest if best else d(sides).lowest)(count, keep) + bonus
    assert chances(f"{count}d{sides}k{'h' if best else 'l'}{keep}{bonus:+}") == oracle(die)


@pytest.mark.parametrize("text", ["3d8kl2", "d66", "2d6+1"])
def test_rolls_follow_the_exact_chances(text):
    stream, rolls = Stream("fair", text), 8000
    seen, expected = Counter(dice(text).roll(stream) for _ in range(rolls)), chances(text)
    assert set(seen) == set(expected)
    chi_squared = sum((seen[n] - rolls * p) ** 2 / (rolls * p) for n, p in expected.items())
    assert chi_squared < 2 * len(expected) + 15


@pytest.mark.parametrize("text", ["", "d", "2d", "d0", "2d6+", "2d6kh3", "1 2d6", "101d6", "rats"])
def test_what_is_not_dice_is_refused(text):
    with pytest.raises(GoblinprintError):
        dice(text)


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        *((text, (2, 5)) for text in ("2-5", "2–5", "2 - 5", "2 to 5", "02-05", "2\u00a0-\u00a05")),
        ("96-00", (96, 100)),
        ("-4 to 4", (-4, 4)),
        ("-3--1", (-3, -1)),
        ("010", (10, 10)),
    ],
)
def test_ranges(text, ends):
    assert band(text) == ends


def test_open_ranges():
    assert [band("12+").holds(n) for n in (11, 12, 999)] == [False, True, True]
    assert [band("7−").holds(n) for n in (-99, 7, 8)] == [True, True, False]


def test_a_stream_is_the_documented_hash():
    from hashlib import blake2b

    digest = blake2b(b"seed\x1f7\x1fname\x1f1", digest_size=16).digest()
    assert Stream("seed", 7, "name").below(10**9) == int.from_bytes(digest) % 10**9
