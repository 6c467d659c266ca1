import re
from collections import Counter
from fractions import Fraction
from math import comb
from pathlib import Path

import pytest
from conftest import SEED
from reading import says, text, texts

import goblinprint

GAME = "goblin-market"
DEALT = ["look", "manner", "aspect", "frailty", "secrets", "trinkets", "debts"]
BOON_ACTIONS = ["Call on Aspect", "Cheat the Fates", "Gift Boon", "Kismet Encounter"]
BANE_ACTIONS = ["Arouse Frailty", "Bestow Bane", "Cast Jinx/Hex", "Exploit Weakness"]
EVERYNIGHT = (
    "2+ Success You pass the check. 1 Blunder You fail, and gain one fortune. "
    "0 Disaster You fail, and take 1 damage."
)


@pytest.fixture(scope="module")
def goblins():
    return goblinprint.roll(GAME, count=10_000, seed=SEED)


def one(value):
    if isinstance(value, list):
        (value,) = value
    return value["name"] if isinstance(value, dict) else value


@pytest.mark.slow
def test_every_goblin_is_legal(goblins):
    for goblin in goblins:
        assert [name.lower() for name in goblin["bones"]] == ["guile", "muscle", "smarts"]
        assert sorted(goblin["bones"].values()) == [2, 3, 4]
        assert (goblin["boons"], goblin["banes"], goblin["damage"]) == (1, 1, 0)
        assert all(one(goblin[field]) for field in ["name", *DEALT])


@pytest.mark.parametrize("field", DEALT)
@pytest.mark.slow
def test_all_twenty_turn_up_evenly_and_a_party_shares_none(goblins, field):
    seen = Counter(one(goblin[field]) for goblin in goblins)
    assert len(seen) == 20
    assert 400 < min(seen.values()) <= max(seen.values()) < 600
    assert len({one(goblin[field]) for goblin in goblins[:8]}) == 8


@pytest.mark.slow
def test_names_and_attributes_vary(goblins):
    assert len({one(goblin["name"]) for goblin in goblins}) == 64 * 64
    orders = Counter(tuple(goblin["bones"].values()) for goblin in goblins)
    assert len(orders) == 6
    assert min(orders.values()) > 1500


def test_odds_are_those_of_tossed_coins():
    cases = goblinprint.odds(GAME)["check"]
    assert [case["for"]["bones"] for case in cases] == list(range(11))
    for bones, case in enumerate(cases):
        none, single = (Fraction(comb(bones, heads), 2**bones) for heads in (0, 1))
        assert case["outcomes"] == {
            "disaster": none,
            "blunder": single,
            "success": 1 - none - single,
        }


@pytest.mark.parametrize("document", ["pregens", "pregen-cards"])
@pytest.mark.slow
def test_rolled_values_are_printed(printed, goblins, document):
    pages = texts(printed(GAME, document))
    each = 1 if document == "pregens" else 4
    for index, goblin in enumerate(goblins[:6]):
        page = pages[index // each]
        for field in ["name", *DEALT]:
            assert says(page, one(goblin[field])), field
        assert says(page, " ".join(f"{bones}b" for bones in goblin["bones"].values()))


@pytest.mark.parametrize("document", ["reference", "screen"])
def test_the_rules_of_play_are_to_hand(printed, document):
    words = text(printed(GAME, document))
    for fact in [EVERYNIGHT, *BOON_ACTIONS, *BANE_ACTIONS, "1 boon a bone · after the roll"]:
        assert says(words, fact), fact
    assert says(words, "1 bane · before the roll")
    assert says(words, "1 bane · next Market Scene")


def test_the_screen_has_the_odds_and_the_modifier_limit(printed):
    words = text(printed(GAME, "screen"))
    for fact in ["0b 0% 0% 100%", "2b 25% 50% 25%", "4b 69% 25% 6%", "1 bone at most"]:
        assert says(words, fact), fact


def test_each_player_gets_six_bones(printed):
    faces = Counter(text(printed(GAME, "bones", party=8)).split())
    assert min(faces["0"], faces["1"]) >= 6 * 8


def test_every_enemy_that_a_scene_offers_has_a_card(printed):
    cards = text(printed(GAME, "enemies"))
    file = Path(__file__).parents[2] / "content" / GAME / "scenes.yaml"
    lists = re.findall(r"enemies: \[(.+)\]", file.read_text("utf-8"))
    offered = set(", ".join(lists).split(", "))
    assert len(offered) >= 12
    assert [enemy for enemy in offered if not says(cards, enemy)] == []


def test_a_saved_goblin_can_be_edited_and_reprinted(run):
    run("pregens", GAME, "-n", 2, "--set", "aspect=Magpie", "--save", "party.yaml", "-o", "a.pdf")
    party = Path("party.yaml")
    party.write_text(party.read_text("utf-8").replace("Magpie", "Weathercock", 1), "utf-8")
    run("pregens", "--from", party, "-o", "b.pdf")
    edited, untouched = texts("b.pdf")
    assert says(edited, "Weathercock")
    assert not says(edited, "shiny thing")
    assert untouched.split(" from a party file")[0] == texts("a.pdf")[1].split(" seed ")[0]
    assert says(untouched, "shiny thing")


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("form", "pages"), [("sheet", 1000), ("card", 250)])
def test_a_thousand_pregens_need_no_extra_page(tmp_path, paper, form, pages):
    kit = goblinprint.pregens(GAME, tmp_path / "many.pdf", 1000, seed=SEED, paper=paper, form=form)
    assert kit.printouts[0].pages == pages
