import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import goblinprint

PUDDLES = """
    tables:
      puddles:
        dice: d8
        repeats_count_as: 1
        rows:
          1: Water
          2-5: "[[2d4]] leeches"
          6-7: A boot holding [[smells]]
          8*: The puddle looks back
      smells:
        rows: [wet dog, {text: "old, cold soup", chance: 3}]
"""


def test_ranges_nested_rolls_and_weights(write):
    rolled = goblinprint.roll(write("p.yaml", PUDDLES), "puddles", 4000, seed="s")
    leeches = {one["text"] for one in rolled if 2 <= one["roll"] <= 5}
    assert leeches == {f"{n} leeches" for n in range(2, 9)}
    boots = Counter(one["text"] for one in rolled if one["roll"] in (6, 7))
    assert boots["A boot holding old, cold soup"] / boots.total() == pytest.approx(0.75, abs=0.05)


def test_a_starred_row_comes_up_once_and_then_counts_as_another(write):
    rolled = goblinprint.roll(write("p.yaml", PUDDLES), "puddles", 200, seed="s")
    first, *rest = (one for one in rolled if one["roll"] == 8)
    assert first == {"roll": 8, "text": "The puddle looks back"}
    assert rest
    assert all(one == {"roll": 8, "text": "Water", "counts_as": 1} for one in rest)


def test_without_a_stand_in_a_used_row_is_rolled_again(write, run):
    pack = write("p.yaml", "tables: {t: {rows: {1*: a, 2*: b, 3*: c}}}")
    assert sorted(one["text"] for one in goblinprint.roll(pack, "t", 3)) == ["a", "b", "c"]
    assert "every row" in run("roll", pack, "t", "-n", 4, status=1).stderr


def test_a_hole_is_reported_like_this(write, run):
    write(
        "warren.yaml",
        "tables:\n  puddles:\n    dice: d8\n    rows:\n      1-5: Mud\n      7-8: A boot\n",
    )
    assert run("list", "warren.yaml", status=1).stderr == (
        'warren.yaml:6:7: table "puddles" has no row for 6 (d8)\n'
        "    6 |       7-8: A boot\n"
        "      |       ^\n"
        "hint: rows cover 1–5, 7–8; widen a row, or add one\n"
    )


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (f"{{dice: d10, rows: {[f'r{n}' for n in range(17)]}}}", "17 rows, but d10 has 10"),
        ("{dice: 2d8, rows: {1: a, 2-16: b}}", "2d8 cannot roll all of 1"),
        ("{dice: d66, rows: {11-16: a, 17-66: b}}", "d66 cannot roll all of 17-66"),
        ("{dice: d100, rows: {01-50: a, 50-00: b}}", "two rows for 50"),
        ("{dice: d8, rows: {1-7: a}}", "no row for 8"),
        ("{rows: {5-2: a}}", "runs backwards"),
        ("{rows: {3: a, 4: b}}", "cannot tell the dice"),
        ("{rows: {1: a, 2*: b}, repeats_count_as: 2}", "no star"),
        ("['[[t]]']", "loop"),
        ("['[[2d4 leeches']", "never closed"),
    ],
)
def test_a_table_that_cannot_be_rolled_fairly_is_refused(write, run, table, words):
    write("p.yaml", f"tables:\n  t: {table}")
    complaint = run("roll", "p.yaml", "t", status=1).stderr
    assert "p.yaml:2:" in complaint
    assert words in complaint


def test_a_renamed_table_names_every_referrer_and_the_nearest_name(write, run):
    write(
        "p.yaml",
        "tables:\n  smells: [a]\n  t:\n    - '[[smell]]'\n    - b\n    - '[[smell]]!'\n"
        "character:\n  name: {roll: smell}\n",
    )
    complaint = run("list", "p.yaml", status=1).stderr
    assert re.findall(r"p\.yaml:(\d+)", complaint) == ["4", "6", "8"]
    assert complaint.count('did you mean "smells"') == 3


def test_a_table_that_breeds_rolls_is_stopped(write, run):
    write("p.yaml", "tables: {t: [x, {text: '[[t]][[t]][[t]]', chance: 50}]}")
    assert "without end" in run("roll", "p.yaml", "t", "-n", 5, status=1).stderr


RESULTS = {
    "d8": list(range(1, 9)),
    "2d8": list(range(2, 17)),
    "d66": [10 * a + b for a in range(1, 7) for b in range(1, 7)],
    "d100": list(range(1, 101)),
}


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.sampled_from(sorted(RESULTS)), st.data())
def test_each_roll_hits_the_row_that_covers_it(tmp_path_factory, dice, data):
    results = RESULTS[dice]
    cuts = [0, *sorted(data.draw(st.sets(st.integers(1, len(results) - 1)))), len(results)]
    rows = [f"{results[cuts[i]]}-{results[cuts[i + 1] - 1]}" for i in range(len(cuts) - 1)]
    pack = tmp_path_factory.mktemp("pack") / "p.yaml"
    pack.write_text(
        f"tables: {{t: {{dice: {dice}, rows: {dict(zip(rows, rows, strict=True))}}}}}", "utf-8"
    )
    for one in goblinprint.roll(pack, "t", 50, seed="s"):
        low, high = map(int, one["text"].split("-"))
        assert low <= one["roll"] <= high
    shares = goblinprint.odds(pack, "t")["t"][0]["outcomes"].values()
    assert (len(shares), sum(shares), all(shares)) == (len(rows), 1, True)


def test_an_empty_list_is_not_called_missing(write, run):
    write("p.yaml", "lists: {pets: []}")
    assert 'the list "pets" has no entries' in run("roll", "p.yaml", "pets", status=1).stderr


def test_a_hint_offers_only_names_that_a_formula_can_use(write, run):
    write("p.yaml", "lists: {pets: [Rat]}\ncharacter: {name: {pick: zzz}}")
    said = run("roll", "p.yaml", "character", status=1).stderr
    assert said.endswith("choose from adventures, lists, number, pets, rules, values\n")
