"""Prose that YAML would damage comes out as typed, or is refused with the line to paste."""

import codecs
import unicodedata

import pytest

NUMBERED = "settings: {{rank: 2}}\ntables:\n  t:\n    rows:\n      1: {}\n"
LISTED = "settings: {{rank: 2}}\ntables:\n  t:\n    rows:\n      - {}\n"
FORMS = pytest.mark.parametrize("form", [NUMBERED, LISTED], ids=["numbered", "listed"])


@FORMS
@pytest.mark.parametrize(
    "text", ["No", "010", "1:30", "+1", "1.10", "null", "~", "2-5", "2026-01-01", "It’s “so”"]
)
def test_scalars_stay_as_typed(write, ask, form, text):
    write("p.yaml", form.format(text))
    assert ask("roll", "p.yaml", "t") == [{"roll": 1, "text": text}]


@FORMS
@pytest.mark.parametrize(
    ("text", "rolled"),
    [
        ("Room #3 is wet", "Room #3 is wet"),
        ("Ambush: two rats", "Ambush: two rats"),
        ("[C] Rock", "[C] Rock"),
        ("[[2d1]] leeches", "2 leeches"),
        ("[[2d1]]", "2"),
        ("**Two rats** doze", "**Two rats** doze"),
        ("*Two* rats", "*Two* rats"),
        ("{{ rank }} rats", "2 rats"),
        ("{{ rank }}", "2"),
        ("&c and so on", "&c and so on"),
        ("!Boo said he", "!Boo said he"),
        ("#1 rat", "#1 rat"),
        ('"Halt," it says', '"Halt," it says'),
    ],
)
def test_damaged_prose_is_refused_with_a_line_that_works(write, run, ask, form, text, rolled):
    write("p.yaml", form.format(text))
    complaint = run("roll", "p.yaml", "t", status=1).stderr
    assert "p.yaml:5:" in complaint
    quoted = '"' + text.replace('"', r"\"") + '"'
    assert quoted in complaint
    write("p.yaml", form.format(quoted))
    assert ask("roll", "p.yaml", "t")[0]["text"] == rolled


@pytest.mark.parametrize(
    ("pack", "place", "words"),
    [
        ("tables:\n  t:\n    rows:\n      1: a\n      1: b\n", "5:7", '"1" is given twice'),
        ("tables:\n  t:\n\trows: [a]\n", "3:1", "tab"),
        ("lists:\n  t:\n    - {name: Boot, text: wet, cold}\n", "3:31", "comma"),
        ("tabels:\n  t: [a]\n", "1:1", 'did you mean "tables"'),
        ("tables:\n  t:\n    titel: T\n    rows: [a]\n", "3:5", 'did you mean "title"'),
        ("tables:\n  t:\n    title: T\n", "2:3", "needs `rows`"),
        ("adventures:\n  a: {title: A, links: [[B, C]]}\n", "2:25", "keys are between, kind"),
        ("pack: {format: 2, novelty: yes}\n", "1:16", "upgrade goblinprint"),
        ("theme:\n  accent: green\ntables: {t: [a]}\n", "2:11", "colour"),
        ("tables: {t: [a]}\n---\ntables: {u: [a]}\n", "3:1", "second document"),
        ("lists:\n  t: [Rat, rat]\n", "2:12", "listed twice"),
        ("tables: {t: [a]}\nlists: {t: [a]}\n", "1:10", "already used"),
        ("tables:\n  t: " + "[" * 60 + "]" * 60, "2:45", "nests"),
    ],
)
def test_mistakes_are_placed(write, run, pack, place, words):
    write("p.yaml", pack)
    complaint = run("roll", "p.yaml", "t", status=1).stderr
    assert f"p.yaml:{place}: " in complaint
    assert words in complaint


def test_a_chain_of_aliases_is_refused(write, run):
    chain = "".join(f"  v{n + 1}: &v{n + 1} [{f'*v{n},' * 9}]\n" for n in range(12))
    write("p.yaml", f"values:\n  v0: &v0 [x]\n{chain}")
    assert "repeats too much" in run("list", "p.yaml", status=1).stderr


def test_every_files_problems_are_reported_at_once(write, run):
    write("p/a.yaml", "tables:\n  t:\n    rows:\n      - Room #3\n")
    write("p/b.yml", "tables:\n  u: [a]\n  u: [b]\n")
    complaint = run("list", "p", status=1).stderr
    assert "a.yaml:4" in complaint
    assert "b.yml:3" in complaint


PACK = "Tables:\n  Café:\n    Dice: D1\n    ROWS:\n      01: Crème ’n’ grubs  \n"


@pytest.mark.parametrize(
    "saved",
    [
        PACK.encode(),
        codecs.BOM_UTF8 + PACK.encode(),
        PACK.encode("utf-16"),
        PACK.encode("utf-16-le"),
        PACK.encode("cp1252"),
        PACK.replace("\n", "\r\n").encode(),
        unicodedata.normalize("NFD", PACK).encode(),
        PACK.replace("\n  ", "\n\u00a0\u00a0").encode(),
    ],
)
def test_files_as_people_save_them(write, ask, saved):
    write("my päck/tables.YML", saved)
    for litter in (".DS_Store", "._tables.yaml", "~tables.yaml", "tables.yaml~", "__MACOSX/t.yaml"):
        write(f"my päck/{litter}", b"\0\5\26\7")
    assert ask("roll", "my päck", "café")[0]["text"] == "Crème ’n’ grubs"


@pytest.mark.parametrize(
    "sheet",
    [
        'roll,text\n1-2,"Rats, many"\n3,Bats\n',
        "Roll;Text\r\n1–2;Rats, many\r\n\r\n3;Bats\r\n;\r\n",
        "My table\t\n\t\nROLL\tResult\n1 to 2\t Rats, many \n3\tBats\n",
        "sep=;\nroll;text\n01-02;Rats, many\n03;Bats\n",
    ],
)
def test_a_table_from_a_spreadsheet(write, ask, sheet):
    write("p/pack.yaml", "tables: {t: {rows: t.csv}}")
    write("p/t.csv", sheet.encode())
    rolled = {one["roll"]: one["text"] for one in ask("roll", "p", "t", "-n", 40, "--seed", "s")}
    assert rolled == {1: "Rats, many", 2: "Rats, many", 3: "Bats"}


def test_a_table_pasted_from_a_book(write, ask):
    write("p.yaml", "tables:\n  t:\n    rows: |\n      1-3 Rats: room #3\n      4. Bats\n")
    assert ask("odds", "p.yaml", "t")["t"][0]["outcomes"] == {"1-3": "3/4", "4": "1/4"}
    texts = {one["text"] for one in ask("roll", "p.yaml", "t", "-n", 40, "--seed", "s")}
    assert texts == {"Rats: room #3", "Bats"}


def test_an_entry_takes_the_keys_that_it_lacks_from_those_that_it_merges(write, ask):
    write(
        "p.yaml",
        """
        lists:
          foes:
            - &rat {name: Rat, HP: 1, bite: 2}
            - &bat {name: Bat, bite: 3, wings: 4}
            - <<: [*rat, *bat]
              name: Ratbat
              hp: 5
        tables: {t: ["{{ total(foes.hp) }} {{ total(foes.bite) }} {{ total(foes.wings) }}"]}
        """,
    )
    assert ask("roll", "p.yaml", "t")[0]["text"] == "6 7 8"
