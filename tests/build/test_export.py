import csv
import json
import re
from itertools import product
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageStat
from reading import picture

import goblinprint
from goblinprint import bundle
from goblinprint.diagnostics import Source
from goblinprint.loading.cells import guarded
from goblinprint.loading.spreadsheets import read_rows

PACK = """
    settings:
      rank: 1
    tables:
      puddles:
        title: What is in the puddle
        dice: d8
        repeats_count_as: 1
        rows:
          1: "**Water** & <b>mud</b>"
          2-5: "[[2d4]] leeches and [[d66]] of {{ rank + 1 }} [[d66]] flies"
          6-7: {name: Old boot, text: "It holds [[smells]].", weight: 1}
          8*: The puddle looks back
      smells:
        rows: [wet dog, "old, cold soup"]
      odd:
        dice: 2d4-3
        rows:
          "0-": {text: Low, description: Not the text, roll: Not the roll}
          1+: High
    lists:
      pets:
        - {name: Gerald, text: "a slug, [[d4]] feet long", tags: [slow, "damp, very"], hp: "010"}
        - {name: Żółć, stats: {wits: "-1", Big Teeth: [1, 2]}, text: "", reach: 1-2}
"""
CARDS = """
    lists:
      finds:
        - {name: ../Old/Boot, text: It has a tenant., copies: 3}
        - {name: Spoon, text: Sharpened.}
    documents:
      finds: {template: deck.html, page: poker, each: finds, copies: copies, back: card-back.html}
      handout: {template: tables.html, page: half, pictures: yes}
      notes: {template: tables.html}
"""


def foundry(name):
    return json.loads(Path(f"output/mine/foundry/{name}.json").read_text("utf-8"))


def cells(path, delimiter=","):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=delimiter))


def reading_back(folder, pack):
    """A pack whose tables and lists are the exported files."""
    sections = {"pack": {"extends": str(pack.path)}, "remove": [], "tables": {}, "lists": {}}
    for path in folder.glob("*.csv"):
        section, key = (
            ("lists", "entries") if path.stem in pack.content.lists else ("tables", "rows")
        )
        sections[section][path.stem] = {key: path.name}
        sections["remove"].append(f"{section}.{path.stem}")
    (folder / "pack.yaml").write_text(yaml.safe_dump(sections), "utf-8")
    return goblinprint.load(folder)


def test_foundry_tables_have_ranges_inline_dice_nested_tables_and_once_only_rows(write, run):
    run("export", write("mine.yaml", PACK), "--to", "foundry", "--set", "rank=2")
    table = foundry("puddles")
    assert (table["name"], table["formula"]) == ("What is in the puddle", "1d8")
    assert table["_stats"] == {"coreVersion": "13.341"}
    water, leeches, boot, stare = results = table["results"]
    assert [one["range"] for one in results] == [[1, 1], [2, 5], [6, 7], [8, 8]]
    assert [one["weight"] for one in results] == [1, 4, 2, 1]
    assert len({one["_id"] for one in results if re.fullmatch("[a-zA-Z0-9]{16}", one["_id"])}) == 4
    assert water["description"] == "<p><strong>Water</strong> &amp; &lt;b&gt;mud&lt;/b&gt;</p>"
    d66 = "[[/r 1d6 * 10 + 1d6]]"
    assert leeches["description"] == f"<p>[[/r 2d4]] leeches and {d66} of 3 {d66} flies</p>"
    assert boot["name"] == "Old boot"
    assert "It holds ‹roll on <em>Smells</em>›." in boot["description"]
    assert "Once only" in stare["description"] and "count it as 1" in stare["description"]
    assert "[[/r 1d4]] feet" in foundry("pets")["results"][0]["description"]


@pytest.mark.parametrize(
    ("dice", "rows", "formula"),
    [
        ("d66", 36, "1d6 * 10 + 1d6"),
        ("d88", 16, "1d8 * 10 + 1d8"),
        ("2d6+1", 11, "2d6 + 1"),
        ("4d6 keep best 3", 16, "4d6kh3"),
        ("d%", 2, "1d100"),
        ("d4x10-d4", 16, "1d4 * 10 - 1d4"),
        (None, 66, "1d66"),
    ],
)
def test_foundry_formulas(write, run, dice, rows, formula):
    table = {"rows": [f"Row {n}" for n in range(rows)]} | ({"dice": dice} if dice else {})
    run("export", write("mine.yaml", yaml.dump({"tables": {"t": table}})), "--to", "foundry")
    assert foundry("t")["formula"] == formula
    if dice == "d88":
        ranges = [one["range"] for one in foundry("t")["results"]]
        for row, column in product(range(1, 9), repeat=2):
            assert sum(low <= 10 * row + column <= high for low, high in ranges) == 1


def test_csv_reads_back_with_its_dice_stars_formulas_and_nested_values(write, run):
    run("export", write("mine.yaml", PACK), "--to", "csv", "-o", "sheets")
    assert [row[0] for row in cells(Path("sheets/puddles.csv"))[1:]] == [
        "1",
        "2 to 5",
        "6 to 7",
        "8*",
    ]
    before = goblinprint.load("mine.yaml")
    after = reading_back(Path("sheets"), before)
    assert after.content.lists["pets"].entries == before.content.lists["pets"].entries
    assert [*after.content.tables["odd"].rows.values()] == [
        *before.content.tables["odd"].rows.values()
    ]
    for name in ("puddles", "smells", "odd", "pets"):
        old, new = (
            goblinprint.roll(pack, name, 60, seed="s", settings={"rank": 3})
            for pack in (before, after)
        )
        assert old == new


@pytest.mark.parametrize("game", bundle.games())
def test_every_bundled_game_exports_and_reads_back(run, game):
    run("export", game, "--to", "foundry")
    run("export", game, "--to", "csv")
    before = goblinprint.load(game)
    after = reading_back(Path("output", game, "csv"), before)
    for name, listing in before.content.lists.items():
        assert after.content.lists[name].entries == listing.entries
    for name, table in before.content.tables.items():
        rows = table.rows.values() if isinstance(table.rows, dict) else table.rows
        assert list(after.content.tables[name].rows.values()) == list(rows)
    written = {path.stem for path in Path("output", game, "foundry").iterdir()}
    assert written == {*before.content.tables, *before.content.lists}


def test_no_cell_can_act_as_a_formula(write, run):
    texts = ["=1+1", "+1 sword", "-2 Wits", "@home", "'=quoted", "a;=1+1", "a\t=1+1", "'tis fine"]
    entries = [{"name": f"=n{n}", "=head": text} for n, text in enumerate(texts)]
    run(
        "export", write("mine.yaml", yaml.dump({"lists": {"x": entries}})), "--to", "csv", "-o", "o"
    )
    for delimiter in ",;\t":
        for row in cells(Path("o/x.csv"), delimiter):
            assert not any(cell.startswith(tuple("=+-@\t\r")) for cell in row)
    after = reading_back(Path("o"), goblinprint.load("mine.yaml"))
    assert [entry["=head"] for entry in after.content.lists["x"].entries] == texts


@given(st.text("='\";\n+-@ 012/.a", min_size=1).filter(lambda text: text == text.strip()))
def test_the_guard_is_always_undone(text):
    quoted = guarded(text).replace('"', '""')
    assert read_rows(Source("a.csv", f'name,n\n"{quoted}",1\n'), ["name"], [])[0]["name"] == text


@pytest.mark.parametrize(
    "date", ["05-Feb", "2-May", "Feb-05", "2/5/2026", "2026-02-05", "02. Mai", "5.2.26", "46058"]
)
def test_a_range_that_became_a_date_is_refused(write, run, date):
    write("mine/t.csv", f"roll,text\n1,Rats\n{date},Bats\n6,Cats\n")
    write("mine/pack.yaml", "tables: {t: t.csv}")
    said = run("roll", "mine", "t", status=1).stderr
    assert "t.csv:3" in said and f'into a date: "{date}"' in said and "2 to 5" in said


def test_a_broken_cell_of_yaml_is_placed(write, run):
    write("mine/l.csv", 'name,tags (yaml)\nA,[x]\nB,"[x, y"\n')
    write("mine/pack.yaml", "lists: {l: l.csv}")
    assert "l.csv:3" in run("roll", "mine", "l", status=1).stderr


def test_file_names_are_safe_and_distinct(write, run):
    tables = {name: ["a", "b"] for name in ("../up", "up", "con", "x" * 300)}
    run("export", write("mine.yaml", json.dumps({"tables": tables})), "--to", "csv", "-o", "a/b")
    names = sorted(path.relative_to("a").as_posix() for path in Path("a").rglob("*.csv"))
    assert names == ["b/con-1.csv", "b/up-2.csv", "b/up.csv", f"b/{'x' * 50}.csv"]


def test_an_export_never_replaces_its_own_input(write, run):
    sheet = write("mine/t.csv", "text\nRats\nBats\n")
    write("mine/pack.yaml", "tables: {t: t.csv}")
    assert "is an input" in run("export", "mine", "--to", "csv", "-o", "mine", status=1).stderr
    assert sheet.read_text("utf-8") == "text\nRats\nBats\n"


def test_a_png_of_each_card_at_300_dpi_with_bleed_on_request(write, run):
    run("export", write("mine.yaml", CARDS), "--to", "png", "--paper", "letter")
    folder = Path("output/mine/png")
    sizes = {p.relative_to(folder).as_posix(): Image.open(p).size for p in folder.rglob("*.png")}
    assert sizes == {
        "finds/001-old-boot.png": (750, 1050),
        "finds/002-spoon.png": (750, 1050),
        "finds/back.png": (750, 1050),
        "handout/001-page.png": (1650, 2550),
    }
    run("export", "mine.yaml", "--to", "png", "--bleed", "--only", "finds", "-o", "bled")
    bled = Image.open("bled/finds/002-spoon.png")
    assert bled.size == (825, 1125)
    assert [round(dpi) for dpi in bled.info["dpi"]] == [300, 300]

    run("build", "mine.yaml", "--only", "finds", "--for", "digital")
    printed = picture("output/mine/digital/finds.pdf", page=3, dpi=300).resize((75, 105))
    spoon, boot = (
        ImageStat.Stat(ImageChops.difference(card.convert("RGB").resize((75, 105)), printed)).mean[
            0
        ]
        for card in (bled.crop((37, 37, 787, 1087)), Image.open(folder / "finds/001-old-boot.png"))
    )
    assert spoon < min(1, boot)


def test_mistakes_are_explained(write, run):
    write("mine.yaml", PACK)
    assert "no cards" in run("export", "mine.yaml", "--to", "png", status=1).stderr
    said = run("export", "mine.yaml", "--to", "csv", "--only", "pudles", status=1).stderr
    assert 'did you mean "puddles"' in said
    run("export", "mine.yaml", "--to", "csv", "--bleed", status=2)
    assert not Path("output").exists()
