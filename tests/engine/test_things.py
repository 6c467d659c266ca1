"""Tables that give things, tried on three small games in the old-school manner."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from goblinprint.diagnostics import GoblinprintError
from goblinprint.engine.character.roll import party_characters, roll_character
from goblinprint.engine.character.saved import saved_values
from goblinprint.engine.game import Game
from goblinprint.engine.lint_rows import doubtful_rows
from goblinprint.engine.queries import chances, rolls
from goblinprint.formula.values import plain
from goblinprint.loading.packs import load_pack
from goblinprint.loading.parties import load_party, party_text

GAMES = Path(__file__).parent / "games"
COATS = """
lists:
  arms: [{name: Gaff, harm: d6}, {name: Pole, harm: d8}]
tables:
  coats:
    rows:
      1-19: {name: Smock, guard: 0}
      20: {name: Mail, guard: 2, adds: {noise: 3}}
  racks: {rows: {1-5: "[[arms]]", 6: "[[arms]]"}}
  hurts: {dice: none, rows: {1-2: Winded, 5+: Maimed}}
character:
  name: {default: Odo}
"""


def game_of(text, **chosen):
    return Game(load_pack({"p.yaml": text}), "s", chosen)


def made(fields, count=1, **chosen):
    return list(rolls(game_of(f"{COATS}  {fields}", **chosen), "character", count))


@cache
def folk(name):
    return list(rolls(Game(load_pack(GAMES / f"{name}.yaml"), "s"), "character", 300))


def names(things):
    return [thing["name"] for thing in things]


@pytest.mark.parametrize("method", ["pick", "deal", "roll"])
def test_each_method_follows_the_ranges_and_keeps_the_attributes(method):
    fields = f"coat: {{{method}: coats}}\n  guard: {{formula: coat.guard}}\n  noise: {{formula: 0}}"
    found = Counter((one["guard"], one["noise"]) for one in made(fields, 1000))
    assert found.keys() == {(0, 0), (2, 3)}
    assert 30 <= found[2, 3] <= 70


def test_a_thing_adds_once_when_it_moves_into_the_kit():
    fields = "coat: {roll: coats}\n  kit: {given: coat}\n  noise: {formula: 0}"
    assert made(fields, coat="Mail")[0]["noise"] == 3


def test_a_pick_from_a_list_follows_its_dice():
    game = game_of("lists: {l: {dice: 2d2, entries: [a, b, c]}}\ncharacter: {name: {pick: l}}")
    assert 450 < sum(one["name"] == "b" for one in rolls(game, "character", 1000)) < 550


def test_a_roll_stays_text_and_can_be_set():
    [one] = made("coat: {roll: coats}\n  guard: {formula: coat.guard}", coat="mail")
    assert (one["coat"], one["guard"]) == ("mail", 2)


def test_a_row_that_rolls_on_a_list_gives_its_entries():
    for one in made("kit: {pick: racks, count: 2}", 20):
        assert {(arm["name"], arm["harm"]) for arm in one["kit"]} == {
            ("Gaff", "d6"),
            ("Pole", "d8"),
        }
    assert made("arm: {pick: racks}", arm="pole")[0]["arm"]["harm"] == "d8"


def test_scores_bonuses_and_a_callings_own_tables():
    for one in folk("barrows"):
        assert re.fullmatch("(Od|Wil|Hal)(o|ma|dra) (Sedge|Tarn)", one["name"])
        for name, score in one["scores"].items():
            ladder = [-3] + [-1] * 5 + [0] * 4 + [1] * 5 + [3]
            assert int(one["bonuses"][name]) == ladder[score - 3]
        if one["calling"]["name"] == "Digger":
            assert one["past"] in ("Lost a shovel", "Found a crown")
            spade, candles = one["kit"]
            assert (spade["slots"], candles["slots"]) == (1, 1)
            assert candles["name"] == f"{candles['number']} candles"
        else:
            assert re.fullmatch(r"Wept for a king|Owes \d+ shillings", one["past"])
            assert one["hp"] <= 4
    assert max(one["hp"] for one in folk("barrows")) == 8
    assert 35 < sum("Tarn" in one["name"] for one in folk("barrows")) < 65


def test_two_values_choose_a_trade_and_its_things():
    trades = {(one["hp"], one["pennies"]): one["trade"]["name"] for one in folk("soot")}
    expected = {(1, 5): "Sweep", (1, 6): "Lamplighter", (4, 3): "Stoker", (6, 6): "Mudlark"}
    assert expected.items() <= trades.items()
    for one in folk("soot"):
        if one["trade"]["name"] == "Sweep":
            harms = [thing.get("harm") in ("d6", "d8") for thing in one["kit"]]
            assert harms == [False, True, False, True][: 4 if one["hp"] > 3 else 3]


def test_nested_gear_tables_fill_ten_slots():
    slots = {"Smock": 1, "Eelskin": 2, "Mail": 3, "Eel spear": 3, "Punt pole": 3, "Coracle": 4}
    for one in folk("fens"):
        kit = names(one["kit"])
        assert one["load"] == sum(slots.get(name, "coins" not in name) for name in kit) <= 10
        assert one["guard"] == ("Eelskin" in kit) + 2 * ("Mail" in kit) + ("Buckler" in kit)
        assert not re.search(r"[‹\[]", "".join(kit))
    seen = {re.sub(r"\d+", "N", name) for one in folk("fens") for name in names(one["kit"])}
    assert {"N coins", "a lamp", "N darts", "N rations", "Buckler", "Coracle"} <= seen


def essentials(value):
    """Without the keys that say where in a table or a pack a thing came from."""
    if isinstance(value, dict):
        left_out = ("roll", "once", "odds", "source")
        return {key: essentials(item) for key, item in value.items() if key not in left_out}
    return list(map(essentials, value)) if isinstance(value, list) else value


@pytest.mark.parametrize("name", ["barrows", "soot", "fens"])
def test_a_saved_party_comes_back_with_every_attribute(name):
    game = Game(load_pack(GAMES / f"{name}.yaml"), "s")
    before = [roll_character(game, number) for number in range(1, 61)]
    text = party_text(game.pack, None, "s", {}, [saved_values(game, one) for one in before])
    after = party_characters(Game(game.pack, "another"), load_party("party.yaml", text))
    for old, new in zip(before, after, strict=True):
        assert (essentials(new.as_json()), new.warnings) == (essentials(old.as_json()), ())


def test_fate_dice():
    [case] = chances(game_of(COATS), "4dF")["4dF"]
    assert {int(n): 81 * p for n, p in case.outcomes.items()} == dict(
        zip(range(-4, 5), [1, 4, 10, 16, 19, 16, 10, 4, 1], strict=True)
    )


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ("x: {roll: hurts}", 'table "hurts" has no dice to roll'),
        ("x: {formula: 'look_up(hurts, 3)'}", 'no row for "3"'),
        ("x: {formula: 'look_up(coats, 3, \"gaurd\")'}", 'did you mean "guard"'),
        ("x: {formula: 'look_up(arms, 3)'}", "takes a table"),
        ("x: {pick: coats}\n  y: {roll: x.name}", r'(?s)"Smock".*"Mail"'),
    ],
)
def test_mistakes_are_named(fields, words):
    with pytest.raises(GoblinprintError, match=words):
        made(fields)


def test_a_roll_in_a_name_is_printed_without_its_brackets():
    game = Game(load_pack(GAMES / "fens.yaml"), "s")
    assert [str(row) for row in game.tables["start"].rows] == ["d4+1 rations", "‹*Finds*›"]


@pytest.mark.parametrize("name", ["barrows", "soot", "fens"])
def test_exported_tables_read_back_the_same(name, run):
    run("export", GAMES / f"{name}.yaml", "--to", "foundry", "-o", "foundry")
    run("export", GAMES / f"{name}.yaml", "--to", "csv", "-o", ".")
    before = Game(load_pack(GAMES / f"{name}.yaml"), "s")
    tables = "".join(f"\n  {table}: {table}.csv" for table in before.content.tables)
    Path("p.yaml").write_text(f"pack: {{extends: '{GAMES / name}.yaml'}}\ntables:{tables}", "utf-8")
    after = Game(load_pack("p.yaml"), "s")
    for table in before.content.tables:
        assert plain(after.scope[table]) == plain(before.scope[table])
    if name == "barrows":
        assert '"formula": "4dF"' in Path("foundry/omens.json").read_text("utf-8")


def test_rows_of_a_look_up_table_cannot_overlap():
    with pytest.raises(GoblinprintError, match=r"rows for both 1-3 and 3\+"):
        game_of("tables: {t: {dice: none, rows: {1-3: a, 3+: b}}}")


def test_a_combined_list_can_be_made_from_another():
    pack = """
    lists:
      starts: [Od, Wil]
      ends: [o, ma]
      firsts: {combine: "[[starts]][[ends]]"}
      names: {combine: "[[firsts]] Tarn"}
    character: {name: {deal: names}}
    """
    dealt = {one["name"] for one in rolls(game_of(pack), "character", 4)}
    assert dealt == {"Odo Tarn", "Odma Tarn", "Wilo Tarn", "Wilma Tarn"}


def test_an_entrys_own_kit_gives_several_things_and_they_can_be_saved():
    pack = """
    lists:
      gear: [{name: Lamp, slots: 1}, {name: Loaf, slots: 2}]
      trades: [{name: Reeve, kit: "[[d4+1]] loaves and a lamp"}]
    character:
      name: {default: Odo}
      trade: {pick: trades}
      kit: {given: trade.kit}
      load: {formula: total(kit.slots)}
    """
    game = game_of(pack)
    rolled = roll_character(game, 1)
    again = roll_character(game, 1, saved_values(game, rolled))
    for one in (rolled, again):
        assert re.fullmatch(r"[2-5] loaves; a lamp", "; ".join(map(str, one.values["kit"])))
        assert (one.values["load"], one.warnings) == (3, ())


def test_a_plain_row_is_shown_as_its_text(write, run):
    pack = "tables: {hats: [Cowl]}\ncharacter: {name: {default: Odo}, hat: {pick: hats}}"
    assert run("roll", write("p.yaml", pack), "character").stdout.split() == ["Odo", "Hat", "Cowl"]


def test_rows_that_look_like_several_things_or_dice_of_them_get_a_warning():
    rows = '[2d6 coins and a gaff, A gaff and a pole, "[[d4]] gaffs", Cold and wet, d6 damage]'
    pack = COATS.replace("tables:", f"tables:\n  finds: {rows}") + "  find: {roll: finds}"
    assert [one.hint.split(";")[0] for one in doubtful_rows(game_of(pack))] == [
        "to roll it, write [[2d6]]",
        "write [A gaff, a pole]",
    ]
