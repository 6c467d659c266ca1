"""Goblindom's goblins, odds, sheets and Counter cards, checked against the game's rules."""

import math
from collections import Counter
from fractions import Fraction
from itertools import groupby

import icepool
import pytest
import reading
from conftest import SEED

import goblinprint

GAME = "goblindom"
FIRST_CHARACTERISTIC = {"Brute": "Vigor", "Trickster": "Instinct", "Shaman": "Cunning"}
WEIGHT_AND_AP = {
    "One-handed weapon": (1, 0), "Two-handed weapon": (2, 0), "Light Armor": (1, 1),
    "Heavy Armor": (2, 2), "Shield": (1, 1), "Curiosity": (1, 0), "Pet": (0, 0),
}  # fmt: skip


@pytest.fixture(scope="module")
def horde():
    return goblinprint.roll(GAME, count=10_000, seed="horde")


def names(value):
    entries = value if isinstance(value, list) else [value] if value else []
    return [entry["name"] for entry in entries]


@pytest.mark.parametrize("seed", ["look", "bitter-leech"])
def test_no_two_of_a_party_share_half_a_look(seed):
    looks = [goblin["look"] for goblin in goblinprint.roll(GAME, count=12, seed=seed)]
    assert len({half for look in looks for half in look.split(". ")}) == 24


def test_a_look_of_ones_own_is_text_like_any_other():
    (goblin,) = goblinprint.roll(GAME, settings={"look": "Damp, mostly"})
    assert goblin["look"] == "Damp, mostly"


@pytest.mark.slow
def test_ten_thousand_goblins_are_legal(horde):
    for goblin in horde:
        role = goblin["role"]["name"]
        for keywords in ("characteristics", "proficiencies", "mutations"):
            assert len(set(names(goblin[keywords]))) == len(goblin[keywords]) == 2
        assert names(goblin["characteristics"])[0] == FIRST_CHARACTERISTIC[role]
        assert ("Thingamagiking" in names(goblin["proficiencies"])) == (role == "Shaman")
        if role == "Shaman":
            assert [spell["sphere"] for spell in goblin["spells"]] == names(goblin["sphere"]) * 3
            assert len(goblin["prepared"]) == goblin["slots"] == 3
            assert set(names(goblin["prepared"])) <= set(names(goblin["spells"]))
            assert goblin["magistick"]
            assert not goblin["quality"]
        else:
            assert goblin["quality"]["role"] == role
            assert not any(goblin[key] for key in ("sphere", "magistick", "spells", "prepared"))
        (extra,) = goblin["gear"]
        for item in (goblin["weapon"], extra):
            assert (item["weight"], item.get("ap", 0)) == WEIGHT_AND_AP[item["kind"]]
        assert (goblin["level"], goblin["bonus"], goblin["rations"]) == (1, 0, 3)
        assert goblin["disgraces"] == []
        carried = (goblin["weapon"], extra, goblin["magistick"] or {"weight": 0})
        assert goblin["weight"] == sum(item["weight"] for item in carried) + 1 < 10


@pytest.mark.slow
def test_whoever_holds_something_two_handed_has_no_shield_and_no_second_one(horde):
    shamans = [goblin for goblin in horde if goblin["magistick"]]
    assert any(goblin["magistick"]["hands"] == 2 for goblin in shamans)
    for goblin in horde:
        held = [item["hands"] for item in (goblin["weapon"], goblin["magistick"]) if item]
        assert held.count(2) + (goblin["gear"][0]["kind"] == "Shield") <= 1


def test_a_veteran_fits_one_sheet_and_named_disgraces_are_looked_up(run, write):
    party = """
        game: goblindom
        characters:
          - name: Nib
            role: Brute
            level: 3
            rations: 12
            disgraces: [Concertina Spine, Legally Dead]
    """
    run("pregens", "--from", str(write("party.yaml", party)), "-o", "nib.pdf")
    (page,) = reading.texts("nib.pdf")
    assert reading.says(page, "Vigor Concertina Spine You wheeze a chord whenever you sneak.")
    assert reading.says(page, "Cunning Legally Dead")
    assert "+2:" in page


@pytest.mark.slow
def test_no_two_of_them_share_a_name(horde):
    assert len({goblin["name"] for goblin in horde}) == len(horde)


@pytest.mark.parametrize(
    ("field", "entries"),
    [
        ("role", 3), ("characteristics", 3), ("proficiencies", 17), ("mutations", 64),
        ("quality", 16), ("sphere", 8), ("spells", 24), ("magistick", 8), ("weapon", 8),
        ("gear", 32), ("slaughterfest", 24),
    ],
)  # fmt: skip
@pytest.mark.slow
def test_every_entry_turns_up_and_none_dominates(horde, field, entries):
    seen = Counter(name for goblin in horde for name in names(goblin[field]))
    assert len(seen) == entries
    seen.pop("Thingamagiking", None)
    assert max(seen.values()) < 3 * min(seen.values())


def test_there_are_48_disgraces():
    pack = goblinprint.load(GAME)
    tables = [f"{name}_{n}" for name in ("vigor", "instinct", "cunning") for n in (1, 2)]
    rolled = [one for table in tables for one in goblinprint.roll(pack, table, 120, seed="s")]
    assert len({one["text"] for one in rolled}) == 48
    assert {one["roll"] for one in rolled} == set(range(1, 9))


def challenge(gap, support):
    # A Support die that replaces the lowest is one more die, with the lowest of them all dropped.
    pool = icepool.d8.pool(2 + abs(gap) + support)
    total = (pool[-2:] if gap >= 0 else pool[support : support + 2]).sum()
    low, high = total.probability("<=", 7), total.probability(">=", 12)
    return {"7-": low, "8-11": 1 - low - high, "12+": high}


@pytest.mark.parametrize(("test", "support"), [("challenge", 0), ("supported", 1)])
def test_challenge_odds_equal_icepools(test, support):
    expected = [{"for": {"gap": gap}, "outcomes": challenge(gap, support)} for gap in range(-4, 5)]
    assert goblinprint.odds(GAME, test) == {test: expected}


def test_the_other_odds(ask):
    odds = ask("odds", GAME)
    assert odds["challenge"][3]["outcomes"]["12+"] == "21/256"
    assert odds["supported"][8]["outcomes"]["7-"] == "7745/2097152"
    assert odds["jackpot"][0]["outcomes"]["jackpot"] == "927/262144"
    assert odds["supported_jackpot"][8]["outcomes"]["jackpot"] == "1875877/2097152"
    assert odds["initiative"][0]["outcomes"] == {"enemies_first": "1/2", "pcs_first": "1/2"}
    assert odds["luck_coin"][0]["outcomes"] == {"fortune": "1/2", "misfortune": "1/2"}
    assert list(odds["disgrace"][0]["outcomes"].values()) == ["1/16"] * 16


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_goblin_has_one_page_with_all_its_values(printed, paper):
    pages = reading.texts(printed(GAME, "pregens", paper))
    goblins = goblinprint.roll(GAME, count=6, seed=SEED)
    for number, (page, goblin) in enumerate(zip(pages, goblins, strict=True), 1):
        wanted = [goblin["name"], goblin["look"], goblin["ration_kind"], f"goblin {number}", SEED]
        for value in goblin.values():
            if isinstance(value, list | dict):
                wanted += names(value)
        wanted += [one[key] for one in goblin["mutations"] for key in ("helps", "hinders")]
        wanted += [one["text"] for one in goblin["spells"] or [goblin["quality"]]]
        assert [words for words in wanted if not reading.says(page, words)] == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_blank_sheets_carry_computed_odds_and_one_is_a_shamans(printed, paper):
    pages = reading.texts(printed(GAME, "sheet", paper))
    assert ["Make It Up" in page for page in pages] == [False, True]
    best = (challenge(gap, 0)["12+"] for gap in range(-3, 4))
    row = " ".join(f"{math.floor(100 * chance + Fraction(1, 2))}%" for chance in best)
    assert all(f"12+ {row}" in page for page in pages)


def spokes(image, centre_mm, dpi):
    """The angles, clockwise from 12 o'clock, at which a ring round the dial's hub meets ink."""
    x, y = (mm * dpi / 25.4 for mm in centre_mm)
    radius, grey = 11 * dpi / 25.4, image.convert("L")

    def inked(step):
        turn = math.radians(step / 2)
        return (
            grey.getpixel((round(x + radius * math.sin(turn)), round(y - radius * math.cos(turn))))
            < 128
        )

    runs = [list(steps) for ink, steps in groupby(range(-20, 700), inked) if ink]
    return [sum(run) / len(run) / 2 for run in runs]


def test_dials_of_2_to_12_have_their_pieces(run):
    run("counters", *(f"Roof:{n}" for n in range(2, 13)), "--paper", "a4", "-o", "c.pdf")
    pages = [reading.picture("c.pdf", page, dpi=200) for page in (0, 1)]
    # Nine poker cards are centred on the sheet, and a dial's hub is 34 mm down its card.
    left, top = (210 - 3 * 63.5) / 2, (297 - 3 * 88.9) / 2
    for cell, pieces in enumerate([*range(2, 13), 4, 6, 8, 4, 6, 8, 4]):
        row, column = divmod(cell % 9, 3)
        hub = left + 63.5 * (column + 0.5), top + 88.9 * row + 34.1
        expected = [360 * n / pieces for n in range(pieces)]
        assert spokes(pages[cell // 9], hub, 200) == pytest.approx(expected, abs=3)


def test_a_counter_made_on_the_spot_says_all_that_it_was_given(run):
    run("counters", "Plan B: *run*:5; 2=Dust; 5=Gone; secret; kind=Alternative Solution; rank=0")
    page = reading.text("output/counters.pdf")
    for words in (
        "Plan B: *run*",
        "At 2: Dust",
        "Full: Gone",
        "Secret Alternative Solution",
        "Rank 0",
    ):
        assert words in page


@pytest.mark.parametrize("counter", ["Roof", "Roof:1", "Roof:13", "Roof:4; 5=Late", "Roof:4; odd"])
def test_a_bad_counter_is_wrong_usage(run, counter):
    assert "Error:" in run("counters", counter, status=2).stderr


def test_the_kit_has_a_card_for_each_of_the_adventures_counters(printed):
    cards = reading.text(printed(GAME, "counters"))
    (adventure,) = goblinprint.roll(GAME, "rat_tails")
    assert len(adventure["counters"]) >= 6
    for counter in adventure["counters"]:
        assert reading.says(cards, counter["name"])
        assert reading.says(cards, counter["full"])


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("form", ["sheet", "card"])
def test_a_thousand_pregens_all_fit(tmp_path, paper, form):
    kit = goblinprint.pregens(GAME, tmp_path / "p.pdf", 1000, seed="s", paper=paper, form=form)
    assert kit.printouts[0].pages == (1000 if form == "sheet" else 250)
