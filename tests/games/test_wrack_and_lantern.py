"""The old-school example game, which has only YAML, Markdown and pictures."""

import re
from collections import Counter
from pathlib import Path

import pytest
import yaml
from reading import collisions, letters, says, text, texts

import goblinprint

GAME = Path(__file__).parents[2] / "examples" / "wrack-and-lantern"
# Each HP's background with 1 to 3 shillings, and with 4 to 6.
CALLINGS = {
    1: ("Mudlark", "Antiquary"),
    2: ("Lamplighter", "Loss Adjuster"),
    3: ("Eel Wife", "Curate"),
    4: ("Gravedigger", "Smuggler"),
    5: ("Castaway", "Pearl Diver"),
    6: ("Wrecker", "Harpooner"),
}
ARMOUR = {"Darned jersey": 0, "Tarred oilskins": 1, "Cork jacket": 1, "Diving helmet": 2}


def typed(file, name):
    return yaml.safe_load((GAME / file).read_text("utf-8"))["lists"][name]


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    built = goblinprint.build(GAME, tmp_path_factory.mktemp("wrack"), seed="low-water")
    return {one.path.stem: one.path for one in built.printouts}


def test_it_has_no_templates():
    assert {one.suffix for one in GAME.rglob("*") if one.is_file()} == {".yaml", ".md", ".svg"}


def test_salvagers_are_made_as_the_book_says(ask):
    rolled = ask("roll", GAME, "character", "-n", 400, "--seed", "a")
    pasts = {one["name"]: one["past"] for one in typed("salvagers.yaml", "backgrounds")}
    for one in rolled:
        background = one["background"]["name"]
        assert background == CALLINGS[one["hp"]][one["shillings"] > 3]
        assert one["past"] in pasts[background]
        assert one["armour"] == ARMOUR[one["coat"]["name"]]
        assert not any("[[" in thing["name"] for thing in one["kit"])
        assert sum(thing.get("slots", 1) for thing in one["kit"]) <= 10
    assert 8 < Counter(one["coat"]["name"] for one in rolled)["Diving helmet"] < 36


@pytest.mark.slow
def test_every_document_has_the_licence_and_keeps_its_length(kit):
    assert all("CC BY 4.0" in text(path) for path in kit.values())
    pages = {name: len(texts(kit[name])) for name in ("sheet", "pregens", "reference", "screen")}
    assert pages == {"sheet": 1, "pregens": 6, "reference": 1, "screen": 2}
    assert not collisions(kit["pregens"])


@pytest.mark.slow
@pytest.mark.parametrize("document", ["monster-cards", "rulebook"])
def test_all_thirty_monsters_are_printed_whole(kit, document):
    monsters, printed = typed("monsters.yaml", "monsters"), text(kit[document])
    assert len(monsters) == 30
    for one in monsters:
        attacks = [words for attack in one["attacks"] for words in attack.values()]
        for words in (one["name"], one["text"], one["wants"], *attacks):
            assert says(printed, words), words


@pytest.mark.slow
def test_the_grid_of_backgrounds_is_printed_as_it_was_pasted(kit):
    assert says(text(kit["rulebook"]), "HP 1–3 4–6 1 Mudlark Antiquary 2 Lamplighter")


@pytest.mark.slow
def test_a_salvagers_card_gives_the_weapons_damage(kit):
    assert len(re.findall(r"\(Damage\sd\d+\)", text(kit["pregen-cards"]))) >= 6


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_salvager_fits_one_side_of_a_half_page(run, paper):
    run("build", GAME, "--only", "small-pregens", "--paper", paper)
    assert len(texts("output/wrack-and-lantern/small-pregens.pdf")) == 6


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_salvager_still_fits_above_a_credit_of_several_lines(run, paper):
    run("build", GAME.with_name("the-drowned-bell"), "--only", "small-pregens", "--paper", paper)
    pages = texts("output/the-drowned-bell/small-pregens.pdf")
    assert len(pages) == 6 and says(pages[0], "The Drowned Bell by")
    found = letters("output/the-drowned-bell/small-pregens.pdf", 0)
    words = "".join(letter for letter, _, _ in found).lower()
    heading, score = (found[words.index(one)][1][1] for one in ("bodyandpurse", "hprest"))
    assert heading - score < 40, "a heading of one line is not given the room of two"
