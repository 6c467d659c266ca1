"""A rule lives in one place in content/, so a house rule changes every page that prints it."""

from fractions import Fraction

import pytest
from positions import rows_near
from reading import letters, says, text

import goblinprint
from goblinprint.engine.game import Game
from goblinprint.loading.packs import load_pack


@pytest.fixture
def house(write, run, tmp_path):
    """Build documents of a game under house rules, and return their paths."""

    def build(game, rules, documents):
        pack = write("house.yaml", f"pack: {{title: House, extends: {game}, seed: s}}\n{rules}")
        only = [word for name in documents for word in ("--only", name)]
        run("build", pack, *only, "--paper", "a4", "-o", "kit")
        return [tmp_path / "kit" / "house" / f"{name}.pdf" for name in documents]

    return build


@pytest.mark.slow
def test_tablespess_stat_totals_follow_what_gear_adds(house):
    rules = "values: {stat_from_items: '40 + armor.modifies[stat]'}"
    sheets, cards = house("tablespess", rules, ["pregens", "pregen-cards"])
    (spacer,) = goblinprint.roll("tablespess", count=1, seed="s")
    totals = ""
    for stat, base in spacer["stats"].items():
        gear = 40 + spacer["armor"].get("modifies", {}).get(stat.lower(), 0)
        assert f"{base}+{gear}{base + gear}" in rows_near(letters(sheets), stat, 7, 78)
        totals += str(base + gear)
    assert rows_near(letters(cards), "STR", -4, 22, down=4.5)[0] == totals


@pytest.mark.slow
def test_tablespess_loadouts_follow_their_room(house):
    rules = "values: {loadout_room: {primary: 2, secondaries: 1, armor: 1, accessory: 1}}"
    sheet, npcs, reference = house("tablespess", rules, ["sheet", "npc-minimalist", "reference"])
    for path, loadouts in [(sheet, 1), (npcs, 2)]:
        page = "".join(letter for letter, _, _ in letters(path))
        assert (page.count("Primary"), page.count("Secondary")) == (2 * loadouts, loadouts)
    assert says(text(reference), "Equip 2 Primaries, 1 Secondary, 1 Armor and 1 Accessory")


def test_average_reinforcing_gains_are_weighted_by_the_chart():
    reinforce = Game(load_pack("tablespess"), "s").odds["reinforce"]
    assert reinforce.mean(material="Scrap", result="Green") == Fraction(5, 2)
    either = {"Red": Fraction(1, 4), "Green": Fraction(3, 4)}
    assert reinforce.mean(material="Reclaimed", result=either) == Fraction(2 + 3 * 7, 4)


@pytest.mark.slow
def test_goblin_world_trophies_and_hits_follow_their_rules(house):
    rules = """
values: {trophy_note: "'Keep the wool.' if this == 'Sheep'"}
odds:
  move: {for: {stat: -2 to 3}, dice: 2d6, result: total(dice) + stat, outcomes: [5-, 6-10, 11+]}
"""
    cards, screen, moves = house("goblin-world", rules, ["threats", "screen", "reference"])
    assert text(cards).count("Keep the wool.") == 1 and not says(text(cards), "Killing blow")
    # The other star is in the heading that explains it.
    assert text(screen).count("★") == 2
    assert any("★" in row for row in rows_near(letters(screen, 2), "Sheep", 0, 200))
    assert says(text(screen), "Roll+ 11+ 6–10") and says(text(moves), "11+ hold 2 6–10 hold 1")


@pytest.mark.slow
def test_goblin_world_picks_follow_their_rules(house):
    rules = """
values:
  grudge_detail: "'on a Tuesday' if it.details"
  cast_threat: find(threats, 'Sheep' if count(it.threat) > 1 else it.threat)
"""
    playbooks, missions = house("goblin-world", rules, ["pregens", "missions"])
    assert text(playbooks).count("on a Tuesday") == 6 * 5
    assert says(text(missions), "Sheep The enemy general.")


@pytest.mark.slow
def test_gobbos_npc_dice_follow_one_formula(house):
    rules = "values: {npc_rung: 'nth(ladder, 7 if it.name in this.strong else 1)'}"
    cards, *pages = house("gobbos", rules, ["npc-cards", "reference", "screen"])
    assert says(text(cards), "Strong (+) Striking d12+1")
    assert says(text(cards), "Weak (−) Sneaking d3, Smartz d3")
    assert rows_near(letters(cards), "Ordinary", 6, 48)[0] == "d3d3d3–"
    for page in map(text, pages):
        assert says(page, "skills d3, Striking (+) d12+1, Smartz (−) d3. Defence 9.")
        assert says(page, "Strong" + " d12+1" * 5) and says(page, "Weak" + " d3" * 5)


@pytest.mark.slow
def test_gobbos_stat_lines_follow_a_changed_number(house):
    (reference,) = house("gobbos", "values: {npc_strong: -1}", ["reference"])
    assert says(text(reference), "skills d8, Striking (+) d12, Smartz (−) d6. Defence 8.")
