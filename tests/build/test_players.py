"""Who plays a character, and what the foot of a saved character's sheet says."""

from pathlib import Path

import pytest
import reading
import yaml

import goblinprint
from goblinprint import api

GAMES = ["goblindom", "goblin-world", "goblin-market", "gobbos", "tablespess"]
PACK = "lists: {names: [Ana, Bo, Cy]}\ncharacter: {name: {deal: names}, luck: {roll: d6}}"
SIGN_UP = "Timestamp,Player name,Email\n09:14,Zoë O'Neil,z@example.org\n09:20,*Kim*,k@example.org\n"


@pytest.mark.parametrize("game", ["p", *(pytest.param(g, marks=pytest.mark.slow) for g in GAMES)])
def test_a_sign_up_sheet_names_the_players_and_other_columns_only_warn(write, run, game):
    write("p/pack.yaml", PACK)
    write("us.csv", SIGN_UP)
    told = run("pregens", game, "--from", "us.csv", "-o", "us.pdf").stderr
    assert 'these columns are ignored: "timestamp", "email"' in told
    printed = reading.text("us.pdf")
    assert reading.says(printed, "Zoë O'Neil") and "*Kim*" in printed
    assert "example.org" not in printed


def test_a_player_changes_no_roll():
    (nobody,) = goblinprint.roll("goblindom", seed="a")
    (anns,) = goblinprint.roll("goblindom", seed="a", settings={"player": "Ann"})
    assert anns == nobody | {"player": "Ann"} and "player" not in nobody


def test_only_a_character_whom_the_seed_rolls_again_has_it_at_the_foot(write, run):
    write("p/pack.yaml", PACK)
    run("pregens", "p", "--seed", "mud", "-n", 3, "--set", "player=Ann", "--save", "us.yaml")
    party = yaml.safe_load(Path("us.yaml").read_text("utf-8"))
    party["characters"][1]["name"] = "Renamed"
    party["characters"][2]["number"] = 4000
    party["characters"][2]["luck"] = 9
    write("us.yaml", yaml.safe_dump(party))
    run("pregens", "--from", "us.yaml", "-o", "us.pdf")
    kept, *edited = reading.texts("us.pdf")
    assert "seed mud" in kept and "Ann" in kept
    assert all("mud" not in one and "from a party file" in one for one in edited)


def test_the_party_of_a_kit_for_four_is_saved_as_four():
    text = api.seat_party(api.load("goblindom"), api.Lineup(), "a", {}).text
    assert yaml.safe_load(text)["settings"] == {"party": 4}
