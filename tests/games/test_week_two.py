"""A party that comes back for more, with its loot, its Disgraces and its Levels."""

import json
import re
from pathlib import Path

import pytest
import reading

import goblinprint
from goblinprint.build.context import BuildContext
from goblinprint.build.request import BuildRequest
from goblinprint.engine.character import roll

SPOILS = Path(__file__).parents[1] / "frozen" / "loot"
GRUB = {
    "name": "Grub",
    "role": "Brute",
    "level": 2,
    "weapon": "Soup ladle",
    "gear": ["Tin-lid crown", "Privy seat", "Essence of cat", "Deputy, a dormouse"],
    "disgraces": ["Hole-Punched"],
}


def members(*characters, game="goblindom"):
    text = json.dumps({"characters": characters}, ensure_ascii=False)
    saved = goblinprint.load_party("party.yaml", game, data=text)
    return BuildContext(BuildRequest(saved.pack, "a", party=saved.party)).members


def carrying(*gear):
    (one,) = members(GRUB | {"gear": gear})
    return one.as_json()["gear"], [warning.message for warning in one.warnings]


@pytest.mark.parametrize(
    ("typed", "counts"),
    [
        ("Tin-lid crown", {"kind": "Shield", "weight": 1, "ap": 1}),
        ("tin-lid crown (Shield, 1 AP)", {"kind": "Shield", "weight": 1, "ap": 1}),
        ("The last cheese", {"weight": 3}),
        ("The royal tail", {"weight": 3}),
        ("Deputy", {"kind": "Pet", "weight": 0}),
        ("Pair of pliers", {"weight": 1}),
        ("Velvet pelt", {"tag": "[L]", "weight": 1, "ap": 1}),
        ("A vast ladle", {"weight": 2}),
        ("Suit of saucepans", {"tag": "[H]", "weight": 2, "ap": 2}),
        ("Golden Plunger", {"weight": 2}),
        ("Lunch, a woodlouse", {"kind": "Pet", "weight": 0}),
        ("Baby picture", {"tag": "[C]", "weight": 1}),
        ("Anvil (Weight 3)", {"name": "Anvil", "weight": 3}),
    ],
)
def test_loot_counts_as_it_was_printed(typed, counts):
    (item,), warnings = carrying(typed)
    assert {key: item.get(key) for key in counts} == counts
    assert warnings == []


def test_whatever_an_adventure_prints_can_be_carried_home():
    books = goblinprint.roll("goblindom", "warren", count=8, seed="spoils")
    books += goblinprint.roll("goblindom", "rat_tails")
    enemies = [enemy for book in books for enemy in book["enemies"]]
    loot = {one for enemy in enemies for one in enemy.get("loot", "").split("; ") if one}
    tables = [one for book in books for one in book["tables"] if isinstance(one, dict)]
    rows = [row for one in tables if one["title"] == "Souvenirs" for row in one["rows"]]
    loot |= {row["name"] for row in rows}
    gear, warnings = carrying(*loot)
    assert len(gear) > 30 and all(isinstance(item["weight"], int) for item in gear)
    assert [one for one in warnings if "on no list" in one] == []
    marks = {one["disgrace"]["name"]: one["disgrace"] for one in enemies if "disgrace" in one}
    (goblin,) = members(GRUB | {"disgraces": list(marks)})
    printed = [str(one.things[0]["text"]) for one in goblin.values["disgraces"]]
    assert printed == [one["text"] for one in marks.values()]


@pytest.mark.parametrize("typed", ["Gerald", "Yellow Fang", "The toll jar", "Bedtime"])
def test_anything_else_warns_that_it_weighs_nothing(typed):
    assert carrying(typed)[1] == [f'"{typed}" is on no list, so it weighs nothing']


def test_a_slip_of_the_pen_gets_a_hint():
    (one,) = members(GRUB | {"gear": ["Tin-lid crwn"]})
    assert one.warnings[0].hint == 'did you mean "Tin-lid crown"?'


def test_a_hint_never_offers_what_would_be_refused_too():
    (one,) = members(GRUB | {"gear": ["guest list"]})
    assert one.warnings[0].hint == 'write {name: "guest list", weight: 1}'


def test_any_game_can_name_its_kinds_of_loot():
    (one,) = members({"kit": ["Billhook", "Ring of keys", "anvil", "Moss"]}, game=SPOILS)
    assert one.values["load"] == 2 + 1 + 4
    assert one.warnings[0].message == '"Moss" is on no list, so it adds nothing to the slots'


def test_a_write_in_role_is_rolled_once_and_mentioned_once(monkeypatch):
    attempts, attempt = [], roll._Maker._attempt
    monkeypatch.setattr(roll._Maker, "_attempt", lambda self: attempts.append(1) or attempt(self))
    party = members(*[{"name": name, "role": "Mime"} for name in ("Al", "Bo", "Cy")])
    (warning,) = [warning for one in party for warning in one.warnings]
    assert '"Mime" is on no list' in warning.message and "role" in warning.message
    assert len(attempts) < 15


@pytest.mark.parametrize("role", ["Brute", "Trickster", "Shaman"])
def test_each_level_earns_a_boast(role):
    party = members(*[{"role": role, "level": level} for level in range(1, 10)])
    assert [len(set(one.values["boasts"])) for one in party] == list(range(9))


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_sheets_and_cards_of_week_two(write, run, paper):
    shaman = GRUB | {"name": "Snag", "role": "Shaman", "level": 4, "gear": ["Essence of cat"]}
    write("party.yaml", json.dumps({"game": "goblindom", "characters": [GRUB, shaman]}))
    assert "warning" not in run("pregens", "--from", "party.yaml", "--paper", paper).stderr
    grub, snag = reading.texts("output/goblindom/pregens.pdf")
    for words in ("You whistle when you sneak", "push something off a ledge", "Bit It First"):
        assert reading.says(grub, words)
    # The ladle, the crown, the seat, the essence and 3 Rations weigh 1 each.
    assert re.search(r"\b5\s+Boasts", grub)
    assert reading.says(snag, "Out-Stared a Potato")
    run("pregens", "--from", "party.yaml", "--paper", paper, "--as", "card")
    assert reading.says(reading.text("output/goblindom/pregen-cards.pdf"), "+3 to cast or show off")
