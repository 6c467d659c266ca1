"""Goblindom's decks and fold-over figures."""

from pathlib import Path

import pytest
import yaml
from conftest import SEED
from reading import says, squashed, text

from goblinprint.art.picture import Layer, Picture
from goblinprint.assets.crop import cropped

CONTENT = Path(__file__).parents[2] / "content" / "goblindom"


def written(name):
    return yaml.safe_load((CONTENT / name).read_text(encoding="utf-8"))


RAT_TAILS = written("adventures/rat-tails.yaml")
ADVENTURE = RAT_TAILS["adventures"]["rat_tails"]
SOUVENIRS = list(RAT_TAILS["tables"]["souvenirs"]["rows"].values())
GEAR = [entry for found in written("gear.yaml")["lists"].values() for entry in found["entries"]]
MAGIC = written("thingamagik.yaml")["lists"]
BESTIARY = written("bestiary.yaml")["lists"]["bestiary"]["entries"]


def test_every_counter_of_the_adventure_has_a_card(printed):
    cards = text(printed("goblindom", "counters"))
    assert all(says(cards, counter["name"]) for counter in ADVENTURE["counters"])


def test_every_deck_has_a_back():
    documents = written("documents.yaml")["documents"] | written("cards.yaml")["documents"]
    assert all("back" in one for one in documents.values() if one.get("page") in ("poker", "tarot"))


def test_every_item_and_souvenir_has_a_card(printed):
    cards = text(printed("goblindom", "items"))
    for item in GEAR + SOUVENIRS:
        assert says(cards, item["name"] + item.get("tag", ""))
        assert says(cards, item["text"] + item["kind"])
        after = squashed(cards).partition(squashed(item["text"]))[2]
        assert next(filter(str.isdigit, after)) == str(item["weight"])


def test_every_item_and_sphere_has_a_picture_of_its_own():
    drawn = {one["name"] for one in written("cards.yaml")["values"]["card_art"]}
    things = GEAR + SOUVENIRS + MAGIC["spheres"]["entries"]
    assert drawn == {thing["name"] for thing in things if "shows" not in thing}


def test_every_spell_has_a_card(printed):
    cards = text(printed("goblindom", "spells"))
    for spell in MAGIC["spells"]["entries"]:
        assert says(cards, "{name} Sphere of {sphere} {text} {duration} {rank}".format(**spell))


def test_every_enemy_has_a_card_with_its_rules(printed):
    cards = text(printed("goblindom", "enemies"))
    for enemy in ADVENTURE["enemies"] + BESTIARY:
        assert says(cards, f"{enemy['name']} Rank") and says(cards, enemy["loot"])
        assert all(says(cards, quality["name"]) for quality in enemy["qualities"])
        if "disgrace" in enemy:
            assert says(cards, "Special Disgrace: {name}. {text}".format(**enemy["disgrace"]))


@pytest.mark.parametrize(
    ("rank", "party", "swarm"),
    [
        (2, 1, "Health 3, half at 2"),
        pytest.param(1, 8, "Health 8, half at 4", marks=pytest.mark.slow),
    ],
)
def test_enemies_follow_the_rank_and_the_party(printed, rank, party, swarm):
    cards = squashed(text(printed("goblindom", "enemies", rank=str(rank), party=str(party))))
    assert says(cards, f"Yellow Fang Rank {rank + 2}")
    card = cards.partition(f"RatSwarmRank{rank}")[2].partition("gavel")[0]
    assert says(card.lower(), swarm.lower()) and says(card, f"Loot: {party} Rat Tail")


def test_the_kits_goblins_are_on_cards_and_on_both_sides_of_their_tents(printed, ask):
    cards, tents = (text(printed("goblindom", name)) for name in ("pregen-cards", "standees"))
    for goblin in ask("roll", "goblindom", "character", "-n", 6, "--seed", SEED):
        assert squashed(tents).count(squashed(goblin["name"])) == 2
        lists = ("characteristics", "proficiencies", "mutations", "spells", "gear")
        for entry in [goblin, goblin["weapon"], *(one for key in lists for one in goblin[key])]:
            assert says(cards, entry["name"])


@pytest.mark.slow
def test_everyone_has_a_miniature(printed):
    figures = squashed(text(printed("goblindom", "miniatures")))
    assert all(figures.count(squashed(one["name"])) >= 2 for one in ADVENTURE["enemies"] + BESTIARY)


@pytest.mark.slow
def test_any_goblin_fits_on_a_card(run):
    run("pregens", "goblindom", "-n", 1000, "--as", "card", "--seed", SEED, "-o", "cards.pdf")


def test_cropping_finds_a_moved_shape_and_keeps_within_the_frame():
    square = '<rect transform="translate(30 80)" width="20" height="40" fill="#000000"/>'
    assert cropped(Picture((0, 0, 100, 100), (Layer(square),))).frame == (27.5, 77.5, 25, 22.5)
