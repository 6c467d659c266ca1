import re
import shlex
from pathlib import Path

import pytest
import reading
import yaml

import goblinprint


def pregens(run, *options, status=0):
    return run("pregens", *options, "--paper", "a4", status=status)


def test_save_edit_and_reprint(run):
    pregens(run, "goblindom", "--seed", "s", "--save", "party.yaml", "-o", "before.pdf")
    assert "warning" not in pregens(run, "--from", "party.yaml", "-o", "same.pdf").stderr
    assert Path("same.pdf").read_bytes() == Path("before.pdf").read_bytes()

    party = yaml.safe_load(Path("party.yaml").read_text("utf-8"))
    edited = party["characters"][2]
    assert "weight" not in edited
    edited.update(
        weapon="soup ladle", gear=[{"name": "Anvil", "weight": 9}], magistick="", rations=6
    )
    old_look = edited.pop("look")
    Path("party.yaml").write_text(yaml.safe_dump(party), "utf-8")
    warnings = pregens(run, "--from", "party.yaml", "-o", "after.pdf").stderr

    before, after = reading.texts("before.pdf"), reading.texts("after.pdf")
    assert [old == new for old, new in zip(before, after, strict=True)] == [1, 1, 0, 1, 1, 1]
    assert reading.picture("before.pdf", 5) == reading.picture("after.pdf", 5)
    assert "Soup ladle" in after[2]
    assert "Anvil" in after[2]
    assert not reading.says(after[2], old_look)
    assert " 12 " in after[2].partition("Anvil")[2]
    assert f"{edited['name']}: Overencumbered" in warnings


@pytest.mark.slow
def test_saved_goblins_survive_a_change_to_the_pack(write, run):
    write("mine.yaml", "pack: {extends: goblindom}")
    pregens(run, "mine.yaml", "-n", 2, "--save", "saves/party.yaml", "-o", "before.pdf")
    write("mine.yaml", "pack: {extends: goblindom}\nlists: {weapons: [Spoon], name_ends: [zo]}")
    pregens(run, "--from", "saves/party.yaml", "-o", "after.pdf")
    above_the_foot = (0, 0, 820, 1100)
    for page in (0, 1):
        before, after = (
            reading.picture(f, page).crop(above_the_foot) for f in ("before.pdf", "after.pdf")
        )
        assert before == after


def test_a_small_file_is_completed_the_same_way_each_time(write, run):
    write(
        "party.yaml",
        "game: goblindom\ncharacters:\n  - name: Żółć the Damp\n  - {name: Grub, sphere: light}",
    )
    for name in ("a.pdf", "b.pdf"):
        assert "warning" not in pregens(run, "--from", "party.yaml", "-o", name).stderr
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()
    first, second = reading.texts("a.pdf")
    assert "Żółć the Damp" in first
    assert "Shaman of Light" in second


def test_the_file_comes_before_set_and_set_before_the_dice(write, run):
    write("party.csv", 'Name;Role;Gear\nAl;Brute;"Gerald the slug; Lucky brick"\nBo;;\n')
    pregens(run, "goblindom", "--from", "party.csv", "--set", "role=Trickster", "-o", "p.pdf")
    al, bo = reading.texts("p.pdf")
    assert all(words in al for words in ("Brute", "Gerald the slug", "Lucky brick"))
    assert "Trickster" in bo


def test_split_and_start_reprint_one_goblin_of_a_batch(run):
    pregens(run, "goblindom", "--seed", "s", "-n", 8, "-o", "all.pdf")
    pregens(run, "goblindom", "--seed", "s", "--start", 7, "-n", 2, "--split", "-o", "each")
    seventh, eighth = sorted(Path("each").iterdir())
    assert (seventh.name[:5], eighth.name[:5]) == ("0007-", "0008-")
    assert reading.texts(seventh) == reading.texts("all.pdf")[6:7]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "pin"),
    [
        ("goblin-world", "level=2"),
        ("goblin-market", "boons=3"),
        ("gobbos", "brawn=2"),
        ("tablespess", "xp=1"),
    ],
)
def test_a_card_says_how_to_print_it_again_and_the_batch_is_kept(run, game, pin):
    pregens(run, game, "--as", "card", "--seed", "con", "--set", pin, "-n", 3)
    batch = Path("output", game, "pregen-cards.pdf")
    before = batch.read_bytes()
    seed, pinned, number = re.findall(r"seed (\S+) · (\S+) · \w{6} · \w+ (3)", reading.text(batch))[
        0
    ]
    pregens(run, game, "--as", "card", "--seed", seed, "--set", pinned, "--start", number, "-n", 1)
    name = goblinprint.roll(game, count=3, seed="con")[2]["name"]
    assert reading.says(reading.text(batch.with_name("pregen-cards-from-3.pdf")), name)
    assert batch.read_bytes() == before


def test_a_long_seed_costs_no_extra_page_and_stops_no_card(run):
    seed = "the-great-goblin-convention-of-the-north-saturday-early-2027"
    for form in ("sheet", "card"):
        pregens(run, "goblin-market", "--as", form, "--seed", seed, "-n", 1, "-o", "one.pdf")
        (page,) = reading.texts("one.pdf")
        assert reading.says(page, seed) and reading.says(page, "goblin 1")


def test_a_name_cannot_lead_out_of_the_split_folder(write, run):
    write("party.yaml", "game: goblindom\ncharacters: [../x, ../x]")
    pregens(run, "--from", "party.yaml", "--split", "-o", "each")
    assert sorted(Path().rglob("*.pdf")) == [Path("each/0001-x.pdf"), Path("each/0002-x.pdf")]


def test_save_never_overwrites_and_output_never_replaces_the_party(write, run):
    kept = write("party.yaml", "game: goblindom\ncharacters: [Al]")
    assert "exists already" in pregens(run, "--save", kept, status=1).stderr
    assert "is an input" in pregens(run, "--from", kept, "-o", kept, status=1).stderr
    assert kept.read_text("utf-8").endswith("[Al]")
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("game: goblindom\ncharacters: [{nmae: Al}]", 'party.yaml:2:15: there is no field "nmae"'),
        ("game: goblindum\ncharacters: [Al]", 'did you mean "goblindom"'),
        ("characters: [Al]", "has no `game`"),
        ("format: 2\ngame: goblindom\ncharacters: [Al]", "upgrade goblinprint"),
        ("game: goblindom\ncharacters: [{level: high}]", "party.yaml:2:22: level is a number"),
        ("game: goblindom\ncharacters: [{portrait: ../me.png}]", "no image"),
    ],
)
def test_a_bad_party_file_is_refused(write, run, text, words):
    write("party.yaml", text)
    assert words in pregens(run, "--from", "party.yaml", status=1).stderr


def test_a_party_file_in_a_pack_is_no_part_of_it(write, ask):
    write("p/pack.yaml", "tables: {t: [a]}")
    write("p/party.yaml", "game: .\ncharacters: [Al]")
    assert ask("roll", "p", "t")[0]["text"] == "a"


def test_the_reprint_command_keeps_the_paper_and_ink(run):
    told = pregens(run, "-n", 1, "--ink", "light", "--save", "our party.yaml", "-o", "a.pdf").stderr
    command = re.search("reprint with: goblinprint (.*)", told)[1]
    run(*shlex.split(command), "-o", "b.pdf")
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()
