"""`--adventure`, `--adventure-seed` and `--new-cards`, with a game that has no goblins."""

import pytest
from reading import text

import goblinprint
from goblinprint.build.follow_adventure import for_adventure
from goblinprint.build.kit import usual_documents
from goblinprint.build.roles import turn_tonight

COAST = """\
lists:
  birds: [{name: Puffin, text: Dives.}, {name: Gannet, text: Dives harder.}]
documents:
  book: {title: Down the Well, template: adventure.html, page: half, with: {adventure: well}}
  chart: {template: players-map.html, with: {adventure: well}}
  foes: {template: deck.html, page: poker, each: adventures.well.enemies}
  birds: {template: deck.html, page: poker, each: birds}
  reef-page: {template: one-page-dungeon.html, with: {adventure: reef}}
adventures:
  well:
    title: Down the Well
    rooms: [Bucket, Grotto]
    links: [{between: [Bucket, Grotto]}]
    enemies: [{name: Toad, text: Damp.}]
  reef:
    title: On the Reef
    rooms: [Lagoon]
    enemies: [{name: Moray, text: Long.}]
  picnic:
    title: The Picnic
    rooms: [Lawn]
"""


@pytest.fixture
def coast(write):
    write("coast.yaml", COAST)
    return goblinprint.load("coast.yaml")


def test_another_adventure_borrows_the_first_ones_documents(coast):
    reef = for_adventure(coast, "On the Reef")
    documents = reef.content.documents
    assert usual_documents(reef) == ["book", "foes", "birds", "reef-page"]
    assert (documents["book"].title, documents["book"].adventure) == ("On the Reef", "reef")
    assert documents["foes"].each == "adventures.reef.enemies"
    assert turn_tonight(reef, "book") is not None


def test_other_adventures_documents_and_empty_decks_are_left_out(coast):
    assert usual_documents(for_adventure(coast, "well")) == ["book", "chart", "foes", "birds"]
    assert usual_documents(for_adventure(coast, "picnic")) == ["book", "birds"]


def test_a_misspelt_adventure_gets_a_hint(coast, run):
    output = run("build", "coast.yaml", "--adventure", "reeff", status=1).output
    assert 'no adventure "reeff"' in output
    assert '"reef"' in output


def test_a_game_that_extends_nothing_has_no_new_cards(coast, run):
    assert "extends no game" in run("build", "coast.yaml", "--new-cards", status=1).output


@pytest.mark.slow
def test_a_house_pack_prints_only_its_own_cards(coast, write, tmp_path):
    write(
        "house.yaml", "pack: {extends: coast.yaml}\nlists:\n  birds: [{name: Skua, text: Robs.}]\n"
    )
    kit = goblinprint.build("house.yaml", tmp_path, new_cards=True)
    assert [one.name for one in kit.printouts] == ["birds"]
    cards = text(tmp_path / "house" / "birds.pdf")
    assert "Skua" in cards
    assert "Puffin" not in cards


@pytest.mark.slow
def test_a_new_card_that_lacks_an_attribute_does_not_print_the_list_of_that_name(write, tmp_path):
    newt = "{name: Tax Newt, rank: 1, pieces: 3, text: Wants receipts.}"
    write("house.yaml", f"pack: {{extends: goblindom}}\nlists:\n  bestiary: [{newt}]\n")
    goblinprint.build("house.yaml", tmp_path, only=["enemies"], new_cards=True)
    cards = text(tmp_path / "house" / "enemies.pdf")
    assert "Wants receipts" in cards
    assert "Natural Enemy of Doors" not in cards


@pytest.mark.slow
def test_the_warren_is_rerolled_and_the_party_is_kept(tmp_path):
    only, rosters = ["counters", "enemies", "encounters"], []
    for seed in ("one", "two"):
        folder = tmp_path / seed / "goblindom"
        goblinprint.build(
            "goblindom", folder.parent, only=only, seed="s", adventure="warren", adventure_seed=seed
        )
        (warren,) = goblinprint.roll("goblindom", "warren", seed=seed)
        enemies, encounters = text(folder / "enemies.pdf"), text(folder / "encounters.pdf")
        assert warren["drawn"]["boss"] in enemies
        assert "Yellow Fang" not in enemies
        assert warren["drawn"]["task"] in text(folder / "counters.pdf")
        assert warren["drawn"]["minion"] in encounters
        rosters.append(encounters.partition("Encounters")[0])
    assert rosters[0] == rosters[1]
