"""Gobbos: legal characters, exact odds, and what the finished pages say."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache

import icepool
import pytest
from conftest import SEED
from positions import rows_near
from reading import letters, says, text, texts

import goblinprint
from goblinprint.loading.packs import load_pack

DICE = ["d3", "d4", "d6", "d8", "d10", "d12", "d12+1", "d12+2", "d20"]
SIDES = [3, 4, 6, 8, 10, 12, 12, 12, 20]
PLUS = [0, 0, 0, 0, 0, 0, 1, 2, 0]
COMMON = {"Brawn": 1, "Brainz": 2, "Body": 1, "Bulk": 2}
CONTROLLED_BY = {
    "Sneaking": ["Body", "Cunning"],
    "Striking": ["Brawn", "Cunning"],
    "Shooting": ["Body"],
    "Shouting": ["Voice", "Brainz"],
    "Searching": ["Brainz"],
    "Spotting": ["Brainz"],
    "Scamming": ["Pity", "Brainz"],
    "Sportz": ["Body", "Brawn"],
    "Smartz": ["Brainz"],
    "Scrounge": ["Brainz"],
    "Showoff": ["Body"],
    "Snicker": ["Blood"],
    "Smelter": ["Blood"],
    "Support": ["Cunning"],
}
FLAVOUR = ["schtick", "look", "quirk", "keepsake", "catchphrase"]


@pytest.fixture(scope="module")
def gobbos():
    return goblinprint.roll("gobbos", count=10_000, seed=SEED)


def control(gobbo, skill):
    return max(gobbo["tiers"][name] for name in CONTROLLED_BY[skill])


@pytest.mark.slow
def test_ten_thousand_gobbos_are_legal_and_varied(gobbos):
    for gobbo in gobbos:
        tiers, skills = gobbo["tiers"], gobbo["skills"]
        assert {name: tiers[name] for name in COMMON} == COMMON
        assert sorted(tiers[name] for name in ("Voice", "Pity", "Cunning", "Blood")) == [1, 1, 2, 2]
        assert list(skills) == list(CONTROLLED_BY)
        assert sum(skills.values()) == 8
        for skill, tier in skills.items():
            assert 0 <= tier <= gobbo["caps"][skill] == control(gobbo, skill) + 1
        assert gobbo["follower_limit"] == skills["Scamming"]
        assert gobbo["gift_room"] == sum(range(tiers["Blood"] + 1))
        assert (gobbo["respect"], gobbo["egg"], gobbo["giftz"]) == (1, [], [])
        assert skills[gobbo["schtick"]["best"]] >= 1

    lists = load_pack("gobbos").content.lists
    for field in FLAVOUR:
        seen = Counter(gobbo[field]["name"] for gobbo in gobbos)
        assert len(seen) == len(lists[f"{field}s"].entries)
        assert max(seen.values()) < 1000
        assert len({gobbo[field]["name"] for gobbo in gobbos[:8]}) == 8
    assert len({gobbo["name"] for gobbo in gobbos}) == 10_000
    assert len({tuple(gobbo["knacks"].values()) for gobbo in gobbos}) == 6
    for skill in CONTROLLED_BY:
        assert 2000 < sum(gobbo["skills"][skill] > 0 for gobbo in gobbos) < 5000, skill


@cache
def rolled(*tiers):
    """The best die, or the best pair that shows the same face."""

    def result(*faces):
        totals = [face + PLUS[tier - 1] for face, tier in zip(faces, tiers, strict=True)]
        return sum(totals) if len(faces) == 2 and faces[0] == faces[1] else max(totals)

    if len(tiers) <= 2:
        return icepool.map(result, *(icepool.d(SIDES[tier - 1]) for tier in tiers))
    pool = icepool.d(SIDES[tiers[0] - 1]).pool(len(tiers)).expand()
    return pool.map(lambda faces: max(f * min(2, faces.count(f)) for f in faces), star=False)


def test_odds_agree_with_icepool():
    odds = goblinprint.odds("gobbos")
    assert (len(odds["skill_roll"]), len(odds["supported_roll"])) == (62 * 11, 10 * 11)
    for case in odds["skill_roll"]:
        own, skill, target = case["for"].values()
        die = rolled(own, skill) if skill else rolled(own)
        assert case["outcomes"]["success"] == die.probability(">=", target), case
    for case in odds["supported_roll"]:
        tier, supporters, target = case["for"].values()
        die = rolled(*[tier] * (2 + supporters))
        assert case["outcomes"]["success"] == die.probability(">=", target), case


def test_cases_share_a_count_only_when_the_result_reads_the_same_values(write):
    pack = write(
        "tries.yaml",
        """
        pack: {title: Tries}
        odds:
          try:
            for: {bonus: 0 to 1, luck: 0 to 1, target: 4 to 5}
            let: {extra: 2 * luck}
            dice: d6
            result: highest(1) + maybe(bonus) + extra
            outcomes: {hit: "{{ target }}+", miss: "{{ target - 1 }}-"}
        """,
    )
    sixths = [case["outcomes"]["hit"] for case in goblinprint.odds(pack)["try"]]
    assert sixths == [Fraction(n, 6) for n in (3, 2, 5, 4, 4, 3, 6, 5)]


def test_every_rolled_value_is_on_its_sheet_and_card(printed):
    sheets, cards = printed("gobbos", "pregens"), printed("gobbos", "pregen-cards")
    pages, card_text = texts(sheets), text(cards)
    for number, gobbo in enumerate(goblinprint.roll("gobbos", count=6, seed=SEED)):
        for words in [gobbo["name"], *(gobbo[field]["name"] for field in FLAVOUR)]:
            assert says(pages[number], words) and says(card_text, words)
        page = letters(sheets, number)
        for name, tier in gobbo["tiers"].items():
            assert f"{tier}{DICE[tier - 1]}" in rows_near(page, name, -11.5, 11.5, down=6.7), name
        for skill, tier in gobbo["skills"].items():
            best = control(gobbo, skill)
            own = f"{tier}{DICE[tier - 1]}" if tier else ""
            row = f"{'/'.join(CONTROLLED_BY[skill])}{best + 1}{own}{DICE[best - 1]}"
            assert any(row in found for found in rows_near(page, skill, 0, 115)), skill
            if tier:
                assert says(card_text, f"{DICE[tier - 1]}, {DICE[best - 1]}")
                assert says(card_text, f"{tier}/{best + 1}")


@pytest.mark.parametrize(
    ("npc", "ordinary", "strong", "weak", "defence"),
    [
        ("Human Warrior", "d6d6d6", "Striking d8", "Sneaking d4, Smartz d4", "6"),
        ("Veteran Human Warrior", "d8d8d8", "Striking d10", "Smartz d6", "7"),
    ],
)
def test_npc_dice_and_defence_follow_from_the_stat_line(
    printed, npc, ordinary, strong, weak, defence
):
    page = letters(printed("gobbos", "npc-cards"))
    # The first card that bears the name, as rows from its top to its foot.
    card = [rows_near(page, npc.split()[0], -11, 48, down)[0] for down in range(0, 80, 2)]
    assert any(row.endswith(f"Ordinary{ordinary}–") for row in card)
    assert any(says(row, f"Strong (+) {strong}") for row in card)
    assert any(says(row, f"Weak (−) {weak}") for row in card)
    assert defence in card[-8:]


def test_shifted_npc_dice_stay_on_the_ladder(printed):
    cards = text(printed("gobbos", "npc-cards"))
    assert says(cards, "Weak (−) Smartz d3") and says(cards, "Striking d20, Shouting d12+1")


@pytest.mark.slow
def test_the_screen_has_the_ladder_the_targets_and_the_odds(printed):
    rules, skills, odds = texts(printed("gobbos", "screen"))
    assert says(rules, f"Die {' '.join(DICE)} Defence 3 4 5 6 7 8 9 10 11")
    assert says(rules, "roll Showoff against 6") and says(rules, "the Gift, then roll against 4")
    for skill, characteristics in CONTROLLED_BY.items():
        assert says(skills, f"{skill} {' or '.join(characteristics)}")
    # Two d4 reach 6 only on double 3 or double 4.
    assert says(odds, "d4, d4 81% 56% 13% 13% 6% 6% – – – –")
    assert says(odds, "4d4 2 92% 50% 50% 26% 26%")
    assert says(odds, "Inferior −2†, Weak −1†, Strong +1†, Veteran +1.")
    assert says(odds, "skills d6, Striking (+) d8, Sneaking (−) d4, Smartz (−) d4. Defence 6.")
    assert says(odds, "skills d8, Striking (+) d10, Smartz (−) d6. Defence 7.")


def test_a_saved_gobbo_reprints_and_its_dice_follow_an_edit(run, tmp_path):
    run("pregens", "gobbos", "-n", 1, "--seed", SEED, "--save", "party.yaml", "-o", "new.pdf")
    party = tmp_path / "party.yaml"
    party.write_text(re.sub(r"brawn: 1", "brawn: 7", party.read_text("utf-8")), "utf-8")
    result = run("pregens", "--from", party, "-o", "grown.pdf")
    assert "warning" not in result.output.lower()
    assert says(text(tmp_path / "grown.pdf"), "7 d12+1 2 d4 1 d3 2 d4")


def test_a_schtick_can_be_chosen_but_not_a_tier_off_the_ladder():
    for gobbo in goblinprint.roll("gobbos", count=5, settings={"schtick": "Egg Tinkerer"}):
        assert gobbo["skills"]["Smelter"] >= 1
    with pytest.raises(goblinprint.GoblinprintError, match="from 1 to 9"):
        goblinprint.roll("gobbos", settings={"brawn": 10})


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_thousand_gobbos_need_no_extra_page(tmp_path, paper):
    for form, pages in [("sheet", 1000), ("card", 250)]:
        file = tmp_path / f"{form}.pdf"
        goblinprint.pregens("gobbos", file, 1000, seed=SEED, paper=paper, form=form)
        assert len(texts(file)) == pages
