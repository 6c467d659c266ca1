"""The Python behind the adventure, screen and rule book templates."""

import pytest
from markupsafe import Markup

from goblinprint.formula.values import Prose, Record
from goblinprint.templating.arrange.figures import FoldOverGrid, share_figures
from goblinprint.templating.phrases import fill_in, tie_numbers
from goblinprint.templating.selection import mentioned, without_repeats


def roll(number, result):
    return Record({"roll": number, "result": result})


def test_entries_are_found_in_the_order_of_the_text():
    entries = ["Rat", "Troll", "guarding ‹Prizes›", "Moth"]
    found = mentioned(entries, "A Troll is guarding a Rat")
    assert found == ["Troll", "guarding ‹Prizes›", "Rat"]


def test_a_roll_that_repeats_anything_is_dropped():
    rolls = [roll(1, "A Rat"), roll(2, "Two Rats"), roll(1, "A Moth"), roll(3, "A Troll")]
    names = ["Rat", "Moth", "Troll"]
    assert [one["result"] for one in without_repeats(rolls, names, rows=True)] == [
        "A Rat",
        "A Troll",
    ]
    assert [one["result"] for one in without_repeats(rolls, names, "Troll")] == ["A Rat", "A Moth"]


@pytest.mark.parametrize(
    ("pictures", "party", "panels", "middle", "shares"),
    [
        ("ABCD", "wxyz", 3, [1], ["ACz", "wxy", "BD"]),
        ("ABC", "", 3, [1], ["A", "C", "B"]),
        ("A", "xy", 1, [0], ["Axy"]),
        ("", "", 2, [0, 1], ["", ""]),
    ],
)
def test_the_party_stands_in_the_middle_of_a_screen(pictures, party, panels, middle, shares):
    found = share_figures(list(pictures), list(party), panels, middle)
    assert list(map("".join, found)) == shares


def test_standees_fill_their_last_sheet_and_like_ones_are_numbered():
    first, last = FoldOverGrid(122, 129, (50, 50)).sheets(list("ABACD"), ["x"])
    assert first == [("A", 1, 11, 16), ("B", 0, 61, 16), ("A", 2, 11, 66), ("C", 0, 61, 66)]
    assert [cell[:2] for cell in last] == [("D", 0), ("x", 1), ("x", 2), ("x", 3)]


def test_only_the_given_phrases_are_tied():
    tied = tie_numbers(Markup("<b>Rank 12</b>, 3 Pieces, 4 rats, Rank up"), ["Rank #", "# Piece"])
    assert tied == "<b>Rank\u00a012</b>, 3\u00a0Pieces, 4 rats, Rank up"


def test_a_name_that_is_filled_in_stays_text():
    filled = fill_in(Prose("**{who}** rolls {n}."), who="<*Nib*> {n}", n=4)
    assert filled == "<strong>&lt;*Nib*&gt; {n}</strong> rolls 4."
