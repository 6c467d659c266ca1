"""Tablespess: legal characters, exact odds, and what the finished pages say."""

import re
from collections import Counter
from fractions import Fraction
from pathlib import Path

import icepool
import pytest
from reading import MM, letters, picture, says, text, texts

import goblinprint

GAME = "tablespess"
SEED = "soggy-turnip"
# The highest d20 that is Red, Yellow and Green at each level of the house chart.
CHART = {
    -1: (8, 15, 19), 0: (7, 13, 19), 1: (6, 12, 18), 2: (5, 10, 17),
    3: (4, 9, 16), 4: (3, 7, 15), 5: (2, 6, 14),
}  # fmt: skip
COLOURS = ("Red", "Yellow", "Green", "Blue")
MATERIALS = {"Scrap": icepool.d4, "Reclaimed": 2 @ icepool.d6, "Refined": 3 @ icepool.d8}


@pytest.fixture(scope="module")
def crew():
    return goblinprint.roll(GAME, count=10_000, seed=SEED)


def unsigned(path):
    """The pages without the words in their foot that say where they came from."""
    return [re.sub(r"seed .*? · \w{6} ·|from a party file ·", "", page) for page in texts(path)]


def several(value):
    return value if isinstance(value, list) else [value] if value else []


def names(value):
    return [one["name"] if isinstance(one, dict) else one for one in several(value)]


def chances(test):
    return {
        tuple(case["for"].values()): case["outcomes"] for case in goblinprint.odds(GAME, test)[test]
    }


def colour(level, die):
    return COLOURS[sum(die > top for top in CHART[level])]


def check_legal(one):
    assert sorted(one["stats"]) == ["AGL", "SPEC", "STR"]
    assert sorted(one["stats"].values()) == [1, 2, 3]
    assert (one["stat_pool"], one["xp"], one["movement"]) == (0, 0, 6)
    assert len(one["abilities"]) == 4
    assert all(ability["timing"] in "ABPER" for ability in one["abilities"])
    assert one["armor_stat"] == 11 + one["armor"]["bonus"]
    assert one["hp"] == 2 * one["armor_stat"]
    assert one["sp"] == 12 + one["stats"]["SPEC"]
    assert one["wound_threshold"] == -(-one["hp"] // 2)
    immune, resists, weak = (names(one[k]) for k in ("immunities", "resistances", "weaknesses"))
    assert len(weak) == 2 * len(immune) + len(resists)
    assert len({*immune, *resists, *weak}) == len(immune + resists + weak)
    assert all(-1 <= level <= 5 for level in [one["trade_level"], *one["levels"].values()])
    assert one["trade"] not in one["levels"]
    weapons = [one["primary"], *one["secondaries"]]
    assert [weapon["slot"] for weapon in weapons] == ["Primary", "Secondary", "Secondary"]
    assert one["armor"]["weight"] != "Heavy"
    gear = [*weapons, one["armor"], one["accessory"], *one["items"]]
    assert {item["rarity"] for item in gear} == {"Common"}
    for weapon in weapons:
        if needs := re.fullmatch(r"\d+ (?!SP|HP)(\w+)", str(weapon["ammo_rate"])):
            assert any(kind.startswith(needs[1]) for kind in one["ammo"])


@pytest.mark.slow
def test_spacers_are_legal_varied_and_use_every_option(crew):
    for one in crew:
        check_legal(one)
    options = {
        "species": 9, "occupation": 24, "background": 16, "look": 16, "languages": 12,
        "proficiencies": 24, "immunities": 16, "resistances": 30, "weaknesses": 30,
        "primary": 5, "secondaries": 6, "armor": 3, "accessory": 4, "items": 14,
    }  # fmt: skip
    for field, number in options.items():
        seen = Counter(name for one in crew for name in names(one[field]))
        assert len(seen) == number, field
        assert all(n <= 0.4 * len(crew) for name, n in seen.items() if name != "Dockside"), field
    assert len({names(one["name"])[0] for one in crew}) == len(crew)


def test_the_house_chart_fits_the_three_known_cells_and_gives_its_odds(printed):
    assert [colour(2, 10), colour(5, 3), colour(5, 16)] == ["Yellow", "Yellow", "Blue"]
    info, odds = texts(printed(GAME, "pregens"))[1], chances("house_roll_chart")
    for level in CHART:
        row = [colour(level, die) for die in range(1, 21)]
        assert odds[level,] == {name: Fraction(row.count(name), 20) for name in COLOURS}
        cells = [name[0] for name in row] + [f"{5 * row.count(name)}%" for name in COLOURS]
        assert says(info, " ".join(cells))
    assert says(info, "Roll Chart † house rule")


def test_reinforcing_odds():
    odds = chances("reinforce")
    for material, die in MATERIALS.items():
        ways = icepool.Die([die.min_outcome()]), die.lowest(2), die, die.highest(2)
        for result, way in zip(COLOURS, ways, strict=True):
            assert odds[material, result] == {str(n): way.probability(n) for n in way}


def test_combat_odds():
    d20 = icepool.d20
    assert chances("critical_hit")[()]["crit"] == Fraction(1, 20)
    assert list(chances("summon")[()].values()) == [Fraction(1, 12)] * 12
    for (gap,), outcomes in chances("attack").items():
        assert outcomes["hit"] == d20.probability(">=", gap)
    for (wounds, check), outcomes in chances("revive_check").items():
        assert outcomes["success"] == d20.probability(">=", wounds + 5 * (check == "alone"))
    for (lead,), outcomes in chances("contested_roll").items():
        margin = d20 + lead - d20
        assert list(outcomes.values()) == [margin.probability(x, 0) for x in (">", "==", "<")]
    for (count,), outcomes in chances("wound_damage").items():
        total = count @ ((icepool.d6 + 1) // 2)
        assert outcomes == {str(n): total.probability(n) for n in total}


def test_every_rolled_value_is_on_its_spacers_two_pages(printed):
    pages = texts(printed(GAME, "pregens"))
    assert len(pages) == 12
    for n, one in enumerate(goblinprint.roll(GAME, count=6, seed=SEED)):
        sheet = " ".join(pages[2 * n : 2 * n + 2])
        for field, value in one.items():
            if field not in ("stats", "levels", "portrait", "seed"):
                assert all(says(sheet, name) for name in names(value)), field
        assert all(says(sheet, ability["text"]) for ability in one["abilities"])
        for name, level in one["levels"].items():
            assert says(sheet, f"{name} {level}".replace(" -", " −"))


@pytest.mark.slow
def test_item_cards_give_the_games_figures(printed):
    cards = text(printed(GAME, "item-cards"))
    for facts in (
        "Longsword Common · Longsword † house rule Primary 1d10 Close Precision 1 SP",
        "Healgun Uncommon · Healgun Primary 3d4 HP Far Neutral 3 Cells",
        "Plate Armor Rare · Body Armor † house rule +7 Heavy Metal 0",
        "Jetpack Uncommon · Jump Pack Backwear Heat 2 Fuel",
        "Unhealer Contraband · Attachment † house rule Healguns Dark",
        "Frag Grenade Uncommon · Throwables · Grenade 2d12A Explosive 3 1",
        "Quicksave Ultra Rare · Scroll Phantasmal 3 1",
        "Shotgun† Common · Shotgun † addition",
    ):
        assert says(cards.lower(), facts.lower())


def test_the_portrait_holds_the_primary_and_not_a_secondary(run):
    def head(primary, secondary):
        pins = "--set", f"primary={primary}", "--set", f"secondaries={secondary}, Baton"
        run("pregens", GAME, "-n", 1, "--seed", SEED, *pins, "-o", "one.pdf")
        page = picture("one.pdf", dpi=50)
        return page.crop((0, 0, page.width, page.height // 6)).tobytes()

    sword = head("Longsword", "Pistol")
    assert sword == head("Longsword", "Crowbar")
    assert sword != head("Chainsaw", "Pistol")


def test_an_edited_party_reprints_with_its_numbers_worked_out_again(run):
    run("pregens", GAME, "-n", 2, "--set", "species=Guyanite", "--save", "crew.yaml", "-o", "a.pdf")
    assert "warning" not in run("pregens", "--from", "crew.yaml", "-o", "b.pdf").output.lower()
    assert unsigned("a.pdf") == unsigned("b.pdf")
    assert says(texts("a.pdf")[0], "Pop-off Limbs")
    party = Path("crew.yaml")
    party.write_text(
        re.sub(r"\barmor: .*", "armor: Plate Armor", party.read_text("utf-8"), count=1), "utf-8"
    )
    run("pregens", "--from", "crew.yaml", "-o", "c.pdf")
    assert says(texts("c.pdf")[0], "18 36")
    assert texts("c.pdf")[2:] == texts("b.pdf")[2:]


@pytest.mark.slow
def test_the_sheet_has_its_skill_tree_and_the_gm_has_the_tables(printed):
    assert texts(printed(GAME, "sheet"))[2].replace(" ", "").count("ABPER") == 56
    for document in ("reference", "screen"):
        assert says(text(printed(GAME, document)), "Roll Chart † house rule")
    screen = text(printed(GAME, "screen"))
    assert says(screen, "Colossal Divespace Freighter 4d8X")
    die = MATERIALS["Refined"]
    means = 3, die.lowest(2).mean(), die.mean(), die.highest(2).mean()
    at_five = sum(means[COLOURS.index(colour(5, n))] for n in range(1, 21)) / 20
    assert re.search(rf"Level 5 house chart\s?† \S+ \S+ {float(at_five):.1f}", screen)
    summons = texts(printed(GAME, "summon-tables"))
    assert [len(re.findall(r"HP \d+ ·", page)) for page in summons] == [12, 12, 12]


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_thousand_spacers_fit_their_sheets_and_cards(tmp_path, paper):
    goblinprint.pregens(GAME, tmp_path / "sheets.pdf", 1000, seed=SEED, paper=paper)
    assert len(texts(tmp_path / "sheets.pdf")) == 2000
    goblinprint.pregens(GAME, tmp_path / "cards.pdf", 1000, seed=SEED, paper=paper, form="card")
    assert text(tmp_path / "cards.pdf").count("Wound Threshold") == 1000


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("screen", ["landscape", "portrait"])
def test_the_screens_chart_keeps_each_range_clear_of_its_chance(printed, paper, screen):
    found = letters(printed(GAME, "screen", paper, screen=screen))
    at = "".join(one[0] for one in found).index("16–1920%")
    nine, two = found[at + 4][1], found[at + 5][1]
    assert two[0] - nine[2] > 1.5 * MM or two[3] < nine[1]
