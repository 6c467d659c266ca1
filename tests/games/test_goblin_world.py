"""Goblin World, checked against figures copied in from the game."""

import re
from collections import Counter

import icepool
import pytest
from conftest import SEED
from reading import says, text, texts

import goblinprint

GAME = "goblin-world"
STATS = ("lurk", "quick", "size", "toad")
LINES = {
    "Apprentice Shaman": [(1, 2, -1, 0), (0, 2, 1, -1), (-1, 2, 0, 1)],
    "Blackblade": [(2, 1, -1, 0), (2, 0, 1, -1), (2, -1, 0, 1)],
    "Chieftain’s Pup": [(1, 0, -1, 2), (-1, 1, 0, 2), (0, -1, 1, 2)],
    "Cutter": [(1, -1, 2, 0), (0, 1, 2, -1), (-1, 0, 2, 1)],
}
CAREER_MOVES = {
    "Apprentice Shaman": {
        "Healing Touch", "Point the Bone", "Protection of the Ancients", "Vessel of Power",
    },
    "Blackblade": {"Assassin", "Get Away", "Light Fingers", "Skulker"},
    "Chieftain’s Pup": {"Dirty Backstabber", "Sound Ally", "Taunt", "Observant"},
    "Cutter": {"Bloodcrazed", "Brute", "Scarred", "This is My Knife"},
}  # fmt: skip
EVERY_CAREER_MOVE = set().union(*CAREER_MOVES.values())
RAISES = ("Sneaky", "Cunning", "Fat", "Smooth")
OPEN_MOVES = {*RAISES, "Multi-skilled"}
# Price and damage.
WEAPONS = {
    "Axe": (5, 4), "Caltrops": (3, 2), "Cleaver": (4, 4), "Club": (0, 2), "Crossbow": (12, 4),
    "Knife": (2, 3), "Faery Bow": (20, 2), "Faery Special Arrow": (10, 2), "Needles": (1, 2),
    "Short Sword": (10, 4), "Sling": (3, 3), "Stinky Rock Sling Stone": (1, 2), "Whip": (4, 2),
}  # fmt: skip
SUITS = {"Itchy Padded Cloth": 1, "Tarnished Copper Plates": 2}
PRICES = {name: price for name, (price, _) in WEAPONS.items()} | {
    "Stinger Poison": 3, "Itchy Padded Cloth": 2, "Tarnished Copper Plates": 5, "Wooden Shield": 3,
    "Bandages": 4, "Spoiled food": 1, "Red Powder": 5, "“Elvish” boots": 30,
}  # fmt: skip
# Attack, damage, HP and Armour.
THREATS = {
    "War Chief": "Short Sword 4 12 ★ 3", "War Shaman": "Axe, messy 4 11 ★ 2",
    "Worg": "Bite 5 15 ★ 2 natural", "Sub-Chief": "Axe, messy 4 8 ★ 3",
    "Blood Shaman": "Dagger 3 7 1", "Wolf": "Bite 3 12 ★ 1 natural", "Cave Leader": "Knife 3 7 2",
    "Cave Shaman": "Dagger 3 6 1", "Goblin Warrior": "Knife 3 4 1 Does not start",
    "Cleric": "Too Big Mace 4 8+ ★ 2", "Fighter": "Too Big Sword 5 12+ ★ 3",
    "Thief": "Dagger 3 6+ 1", "Wizard": "Too Big Staff 3 4+ –", "Henchmen": "Dagger or Torch 3 4 1",
    "Orc": "Too Big Axe, messy 5 6 2", "Kobold": "Spiked Clubs 2 2 1 Does not start",
    "Faery": "Needle 2 2 3 natural", "Cat": "Bite and Claws 4 4 ★ 2 natural",
    "Dog": "Bite 4 12 ★ –", "Farmer": "Too Big Axe, messy 4 4 1",
    "Rat": "Bite 1 1 – Does not start", "Giant Rat": "Bite 2 3 –",
    "Sheep": "Bite 2 7 2 natural Does not start",
}  # fmt: skip


def names(value):
    """The names in a field, whether it holds nothing, one entry or several."""
    entries = value if isinstance(value, list) else [value] if value else []
    return [entry["name"] if isinstance(entry, dict) else entry for entry in entries]


def held(goblin, *fields):
    return [name for field in fields for name in names(goblin.get(field))]


@pytest.fixture(scope="module")
def goblins():
    return goblinprint.roll(GAME, count=10_000, seed=SEED)


@pytest.mark.slow
def test_every_goblin_has_a_legal_line_move_and_list(goblins):
    for goblin in goblins:
        (career,), (move,) = held(goblin, "career"), held(goblin, "moves")
        borrowed = held(goblin, "borrowed")
        assert move in CAREER_MOVES[career] | OPEN_MOVES
        assert len(borrowed) == (move == "Multi-skilled")
        assert set(borrowed) <= EVERY_CAREER_MOVE - CAREER_MOVES[career]
        line = tuple(goblin[stat] - (move == up) for stat, up in zip(STATS, RAISES, strict=True))
        assert line == LINES[career]["ABC".index(*held(goblin, "stat_line"))]
        assert goblin["hp"] == 4 + goblin["size"] + ("Brute" in [move, *borrowed])
        assert len(set(held(goblin, "grudges"))) == 5


@pytest.mark.slow
def test_every_goblin_shops_within_the_purse_and_the_rules(goblins):
    for goblin in goblins:
        (career,), bought = held(goblin, "career"), held(goblin, "weapon", "gear")
        purse = 7 if career == "Chieftain’s Pup" else 5
        assert 0 <= goblin["change"] == purse - sum(PRICES[item] for item in bought)
        assert held(goblin, "free_weapon") == (["Knife"] if career == "Cutter" else [])
        damages = [WEAPONS[item][1] for item in held(goblin, "weapon", "free_weapon")]
        suits = [SUITS[item] for item in bought if item in SUITS]
        shields = bought.count("Wooden Shield")
        tough = {"Scarred", "Protection of the Ancients"} & set(held(goblin, "moves", "borrowed"))
        assert damages
        assert len(suits) <= 1
        assert shields <= (max(damages) <= 3)
        assert "Sling" in bought or "Stinky Rock Sling Stone" not in bought
        assert goblin["armour"] == sum(suits) + shields + len(tough)


@pytest.mark.slow
def test_everything_that_can_turn_up_does_and_nothing_crowds_out_the_rest(goblins):
    def seen(*fields):
        return Counter(name for goblin in goblins for name in held(goblin, *fields))

    kit = seen("weapon", "free_weapon", "gear")
    assert set(kit) == {item for item, price in PRICES.items() if price <= 7}
    assert set(seen("moves")) == EVERY_CAREER_MOVE | OPEN_MOVES
    assert set(seen("borrowed")) == EVERY_CAREER_MOVE
    assert (len(seen("grudges")), len(seen("look")), len(seen("name"))) == (10, 36, 10_000)
    assert seen("career") == dict.fromkeys(LINES, 2500)
    assert max(kit.values()) <= 4000
    assert max(seen("moves").values()) <= 1000


def test_odds_agree_with_icepool():
    cases = goblinprint.odds(GAME)["move"]
    assert [case["for"]["stat"] for case in cases] == [-2, -1, 0, 1, 2, 3]
    for case in cases:
        die = 2 @ icepool.d6 + case["for"]["stat"]
        miss, strong = die.probability("<=", 6), die.probability(">=", 10)
        assert case["outcomes"] == {"6-": miss, "7-9": 1 - miss - strong, "10+": strong}


def test_each_level_buys_a_move_and_an_office_cannot_lift_a_stat_past_three(write, run):
    party = write(
        "party.yaml",
        """
        game: goblin-world
        characters:
          - career: Cutter
            stat_line: A
            level: 3
            moves: [Fat, Brute, Sub-Chief or Blood Shaman]
            enemies: [Langi]
        """,
    )
    run("pregens", "--from", party, "-o", "party.pdf")
    (page,) = texts("party.pdf")
    assert says(page, "8 7 6 5 4 3 2 1")
    assert not says(page, "9 8 7 6")
    assert says(page, "Langi")


@pytest.mark.parametrize(
    ("setting", "field", "wanted"),
    [
        ({"moves": "Assassin"}, "career", "Blackblade"),
        ({"career": "Cutter", "weapon": "Axe"}, "free_weapon", "Knife"),
        ({"gear": "Stinky Rock Sling Stone"}, "weapon", "Sling"),
    ],
)
def test_a_pinned_choice_brings_what_it_needs(setting, field, wanted):
    for goblin in goblinprint.roll(GAME, count=4, seed=SEED, settings=setting):
        assert held(goblin, field) == [wanted]


@pytest.mark.slow
def test_a_saved_party_reprints_the_same_without_warnings(run):
    run("pregens", GAME, "--seed", SEED, "--save", "party.yaml", "-o", "first.pdf")
    again = run("pregens", "--from", "party.yaml", "-o", "second.pdf")
    assert "warning" not in again.output.lower()
    assert texts("second.pdf") == texts("first.pdf")


@pytest.mark.slow
def test_every_rolled_value_is_on_its_goblin_s_playbook(goblins, printed):
    for goblin, page in zip(goblins[:6], texts(printed(GAME, "pregens")), strict=True):
        fields = "name", "look", "career", "moves", "borrowed", "weapon", "free_weapon", "gear"
        for name in held(goblin, *fields, "grudges"):
            assert says(page, name)
        stats = [f"{goblin[stat]:+}".replace("+0", "0").replace("-", "−") for stat in STATS]
        assert re.search(".*".join(map(re.escape, stats)), page[page.rindex(goblin["name"]) :])


def test_the_screen_gives_every_threat_and_the_upside_down_move(printed):
    _, moves, threats = texts(printed(GAME, "screen"))
    assert says(moves, "Smash and Grab Size pick 2 pick 3")
    assert says(moves, "Survive Master’s Punishment Toad pick 2 pick 1")
    for name, numbers in THREATS.items():
        assert says(threats, f"{name} {numbers}")


def test_the_gear_list_prices_everything(printed):
    page = re.sub(r" or (Hatchet|Dagger|Cooking Pot)", "", text(printed(GAME, "gear")))
    for item, price in PRICES.items():
        assert says(page, f"{item} {price} {WEAPONS[item][1] if item in WEAPONS else ''}")
    assert says(page, "Caltrops 3 2 small, area, single use")
    assert says(page, "Cleaver 4 4 messy")


def test_threat_cards_mark_the_kills_that_earn_experience(printed):
    cards = text(printed(GAME, "threats"))
    assert all(says(cards, name) for name in THREATS)
    assert cards.count("Killing blow") == sum("★" in row for row in THREATS.values())


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_mission_is_one_spread_with_four_threats(printed, paper):
    pages = texts(printed(GAME, "missions", paper))
    assert len(pages) == 16
    for story, roster in zip(pages[3:13:2], pages[4:13:2], strict=True):
        assert says(story, "Ask first")
        assert len(re.findall(r"HP \d", roster)) == 4
        assert says(roster, "Loot:")


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("form", "pages"), [("sheet", 1000), ("card", 250)])
def test_a_thousand_goblins_print_with_no_extra_page(tmp_path, paper, form, pages):
    file = tmp_path / "horde.pdf"
    goblinprint.pregens(GAME, file, 1000, seed=SEED, paper=paper, form=form)
    assert len(texts(file)) == pages


@pytest.mark.slow
@pytest.mark.parametrize("level", [3, 4, 9])
def test_a_veterans_moves_fit_on_a_card(run, level):
    pins = "--set", f"level={level}", "--set", "career=Apprentice Shaman"
    run("pregens", "goblin-world", "--as", "card", "-n", 200, "--seed", "s", *pins, "-o", "a.pdf")
    assert text("a.pdf").count("Apprentice Shaman ") >= 200
