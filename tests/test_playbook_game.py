"""A game of playbooks, dice pools and life paths, typed as its designer would type it."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from reading import letters, picture, says, text, texts

import goblinprint
from goblinprint.diagnostics import GoblinprintError
from goblinprint.engine.game import Game
from goblinprint.engine.lint_scores import stray_scores

GAME = """\
pack: {title: Night Ferry, seed: obol, portraits: none}
odds:
  action:
    for: {dice: 0 to 6}
    dice: "{{ dice if dice > 0 else 2 }}d6"
    result: lowest(1) if dice == 0 else "critical" if matching(2) == 6 else highest(1)
    outcomes: {Bad: 1-3, Partial: 4-5, Success: 6, Critical: critical}
lists:
  actions: [Row, Brawl, Tinker]
  playbooks:
    - {name: Pilot, dots: {Row: 2}, gear: [Pole, Chart], contacts: [Marl, Odile, Fenn]}
    - {name: Boathook, dots: {Brawl: 2, Row: 1}, gear: [Hook], contacts: [Agnes, Holl]}
tables:
  river:
    title: On the river
    rows:
      - {name: Pulled an oar, dot: Row, next: On the river}
      - {name: Patched boilers, dot: Tinker, next: streets}
  streets:
    rows:
      - {name: Fought for purses, dot: Brawl, next: streets}
      - {name: Stole a skiff, dot: Row, next: river}
character:
  name: {default: Odo}
  playbook: {deal: playbooks}
  term1: {roll: river}
  term2: {roll: term1.next}
  term3: {roll: term2.next}
  actions:
    over: actions
    formula: playbook.dots[it] + count(where([term1, term2, term3], it.dot == outer))
    cap: 3
  gear: {given: playbook.gear}
  friend: {pick: playbook.contacts}
  rival: {pick: playbook.contacts, where: it != friend}
sheet:
  per: playbook
  groups:
    Actions: {width: 1/3, fields: {actions: {track: 4}, xp: {track: 4}}}
    Life: {width: 2/3, fields: [term1, term2, term3]}
    People: {width: full, fields: {friend: ticks, rival: ticks, gear: ticks}}
"""
WITH_ADDS = (
    GAME.replace("dots:", "adds:")
    .replace("dot: Row", "adds: {Row: 1}")
    .replace("dot: Tinker", "adds: {Tinker: 1}")
    .replace("dot: Brawl", "adds: {Brawl: 1}")
    .replace("playbook.dots[it] + count(where([term1, term2, term3], it.dot == outer))", "0")
)
DOTS = {"Pilot": ["Row"] * 2, "Boathook": ["Brawl", "Brawl", "Row"]}
TERMS = {
    "Pulled an oar": ("river", "Row", "river"),
    "Patched boilers": ("river", "Tinker", "streets"),
    "Fought for purses": ("streets", "Brawl", "streets"),
    "Stole a skiff": ("streets", "Row", "river"),
}


def pool_odds(size):
    falls, found = list(product(range(1, 7), repeat=size or 2)), Counter()
    for fall in falls:
        face = max(fall) if size else min(fall)
        critical = size and fall.count(6) > 1
        found[
            "Critical" if critical else {4: "Partial", 5: "Partial", 6: "Success"}.get(face, "Bad")
        ] += 1
    return {name: Fraction(count, len(falls)) for name, count in found.items()}


@pytest.mark.parametrize("sixes", ["matching(2) == 6", "count(where(dice, it == 6)) > 1"])
def test_a_pool_may_call_its_size_dice(write, sixes):

    pack = goblinprint.load(write("p.yaml", GAME.replace("matching(2) == 6", sixes)))
    cases = Game(pack, "s").odds["action"].cases
    found = [{name: chance for name, chance in case.outcomes.items() if chance} for case in cases]
    assert found == [pool_odds(size) for size in range(7)]


def test_the_faces_are_never_compared_with_a_number(write, run):
    odds = "odds: {luck: {dice: 2d6, result: '1 if dice == 12 else 0'}}"
    assert "total(dice)" in run("check", write("p.yaml", odds), status=1).output


@pytest.mark.parametrize("game", [GAME, WITH_ADDS], ids=["dots", "adds"])
def test_each_term_leads_on_and_adds_a_dot_up_to_the_cap(write, game):
    capped = 0
    for one in goblinprint.roll(goblinprint.load(write("p.yaml", game)), count=60, seed="s"):
        dots, table = Counter(DOTS[one["playbook"]["name"]]), "river"
        for term in one["term1"], one["term2"], one["term3"]:
            assert TERMS[term][0] == table
            _, dot, table = TERMS[term]
            dots[dot] += 1
        assert one["actions"] == {name: min(3, dots[name]) for name in ("Row", "Brawl", "Tinker")}
        capped += max(dots.values()) > 3
    assert capped


def test_a_single_number_has_a_cap_too(write):
    game = "character: {name: {default: Odo}, luck: {roll: d6}, hp: {formula: luck, cap: 4}}"
    rolled = goblinprint.roll(goblinprint.load(write("p.yaml", game)), count=40, seed="s")
    assert {(one["luck"], one["hp"]) for one in rolled} == {(n, min(n, 4)) for n in range(1, 7)}


def test_a_key_that_does_not_suit_its_field_is_reported_at_its_own_line(write):
    with pytest.raises(GoblinprintError, match=r"p.yaml:4:5: `cap` goes with"):
        goblinprint.load(write("p.yaml", "character:\n  name:\n    roll: d6\n    cap: 3\n"))


@pytest.mark.parametrize(
    ("game", "typed", "slip"),
    [
        (GAME, "dot: Brawl", "dot: Brawls"),
        (GAME, "{Brawl: 2", "{Brawls: 2"),
        (WITH_ADDS, "{Brawl: 1", "{Brawls: 1"),
    ],
    ids=["dot", "dots", "adds"],
)
def test_a_dot_for_a_misspelt_action_is_reported(write, game, typed, slip):

    assert not list(stray_scores(Game(goblinprint.load(write("right.yaml", game)), "s")))
    (problem,) = stray_scores(
        Game(goblinprint.load(write("p.yaml", game.replace(typed, slip))), "s")
    )
    assert problem.hint == 'did you mean "Brawl"?'
    assert f"p.yaml:{game[: game.index(typed)].count(chr(10)) + 1}:" in str(problem.at)


def test_adding_to_a_score_that_is_only_rolled_is_reported(write):
    game = WITH_ADDS.replace("formula: 0", "spread: 2")
    problems = list(stray_scores(Game(goblinprint.load(write("p.yaml", game)), "s")))
    assert len(problems) == 7 and all("`hidden` field" in one.hint for one in problems)


def filled_circles(pdf, page, label):
    """Count the solid circles to the right of a label, in the first third of the page."""
    found = letters(pdf, page)
    _, (_, y, *_), _ = found["".join(letter for letter, _, _ in found).index(label)]
    image = picture(pdf, page, dpi=144).convert("L")
    row = round(image.height - (y + 3) * 2)
    pixels = "".join("01"[image.getpixel((x, row)) < 90] for x in range(image.width * 2 // 5))
    return sum(len(run) > 16 for run in pixels.split("0"))


@pytest.mark.slow
@pytest.mark.parametrize("game", [GAME, WITH_ADDS], ids=["dots", "adds"])
def test_a_blank_playbook_has_its_own_dots_gear_and_people(write, run, game):
    run("build", write("p.yaml", game), "--only", "sheet", "--only", "pregens", "--workers", 1)
    pdf = "output/p/sheet.pdf"
    dots = [[filled_circles(pdf, n, name) for name in ("Row", "Brawl", "Tinker")] for n in (0, 1)]
    assert dots == [[2, 0, 0], [1, 2, 0]]
    assert says(texts(pdf)[0], "Marl Odile Fenn Marl Odile Fenn Pole Chart")
    assert "XP" in text(pdf) and "Next" not in text("output/p/pregens.pdf")


@pytest.mark.slow
def test_a_pools_odds_are_one_table_on_the_screen(write, run):
    rules = "".join(
        f"\n  rule_{n}: Roll a die for each dot, and take the highest." for n in range(12)
    )
    run("build", write("p.yaml", f"{GAME}rules:{rules}"), "--only", "screen", "--workers", 1)
    printed = text("output/p/screen.pdf")
    assert says(printed, "Dice Bad Partial Success Critical 0 75% 22% 3% 0% 1 50% 33% 17% 0%")


@pytest.mark.slow
def test_lines_in_a_spreadsheets_cell_are_a_list(write, run):
    write("p/foes.csv", 'Name,Moves\nWardens,"Board and search\nChain the locks"\n')
    deck = "{template: deck.html, page: poker, each: foes}"
    write("p/pack.yaml", f"lists: {{foes: {{entries: foes.csv}}}}\ndocuments: {{foes: {deck}}}")
    run("build", "p", "--only", "foes", "--workers", 1)
    assert says(text("output/p/foes.pdf"), "• Board and search • Chain the locks")
