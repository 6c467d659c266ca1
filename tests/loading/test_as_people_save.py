"""Spreadsheets, pasted text and `--set` values: the clean result, or the cause and its line."""

import re
import unicodedata
from pathlib import Path

import pytest

import goblinprint

CLEAN = [{"roll": 1, "text": "Crème pot"}]


@pytest.mark.parametrize(
    "pack",
    [
        "```yaml\ntables:\n  t:\n    - Crème pot\n```\n",
        "tables:\u00a0\n  t:\n\u00a0\u00a0\u00a0\u00a0rows:\u00a0[Crème pot]\n",
        "tables:\n  t:\n    -\u00a0Crème pot\n",
    ],
)
def test_a_pack_pasted_from_the_web(write, ask, pack):
    assert ask("roll", write("p.yaml", pack), "t") == CLEAN


def test_a_fenced_spreadsheet_whose_name_keeps_its_accents_apart(write, ask):
    write("p/pack.yaml", "lists: {t: café.csv}")
    write(unicodedata.normalize("NFD", "p/café.csv"), "```csv\nname\nCrème pot\n```")
    assert ask("roll", "p", "t") == CLEAN


@pytest.mark.parametrize(
    ("section", "sheet", "line", "words"),
    [
        ("lists", "name,price\nPot,2\nRat,3\nTotal,5\n", 4, "looks like a total"),
        ("lists", "name;price\nPot;1.200\n", 2, "write 1200, or for a decimal 1.2000"),
        ("lists", "name,price\nPot,#DIV/0!\n", 2, "saved an error"),
        ("tables", "roll,text\n1,#NAME?\n", 2, "saved an error"),
        ("lists", "name\n\x1b[32mPot\n", 2, "control character"),
        ("tables", "roll,text\n1,Pot\n2,\n", 3, "needs a `text`"),
    ],
)
def test_what_would_be_misread_is_refused(write, run, section, sheet, line, words):
    write("p/pack.yaml", f"{section}: {{t: t.csv}}")
    write("p/t.csv", sheet)
    complaint = run("roll", "p", "t", status=1).stderr
    assert f"t.csv:{line}:" in complaint
    assert words in complaint
    assert "\x1b" not in complaint


def test_a_chapter_pasted_from_the_web_keeps_its_headings(write, run):
    write("p/pack.yaml", "documents: {z: {template: zine.html, chapters: [a.md]}}")
    write("p/a.md", "#\u00a0Bog\r\n\r\n-\u00a0ten\u00a0eels\r\n".encode("utf-16"))
    run("build", "p", "--only", "z", "--html")
    html = Path("output/p/z.html").read_text("utf-8")
    assert '<h1 id="bog"' in html
    assert re.search(r"<li\b.*ten\u00a0eels.*</li>", html, re.DOTALL)


def test_a_backslash_cannot_make_a_control_character(write, run):
    write("p.yaml", 'tables:\n  t:\n    - "art\\bat.png"\n')
    assert "p.yaml:3:7: inside double quotes" in run("roll", "p.yaml", "t", status=1).stderr


def test_any_number_of_warnings_is_no_failure(write, run):
    write("p/pack.yaml", "character: {name: {default: Al}, age: {roll: d4}}")
    write("p/sheet.html", "")
    write(
        "party.yaml",
        "game: ./p\ncharacters:\n" + "".join(f"  - {{age: {n + 9}}}\n" for n in range(150)),
    )
    assert "101 warnings" in run("check", "party.yaml").stdout


SETTABLE = """
    settings:
      size: {default: 4, range: -3 to 8}
      weather: {default: dry, choices: [dry, Crème fog, rat’s breath]}
      dark: no
    lists:
      gear: [Rat’s tail, Crème pot, "Salt, damp"]
    character:
      name: {formula: 'size ~ " " ~ weather ~ (" dark" if dark else "")'}
      kit: {pick: gear, count: 2}
      stats: {spread: [2, -1], over: [Wits, Brawn]}
"""


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (" Size = 05 ", "5 dry"),
        ("size=−2", "-2 dry"),
        ("size=+5.0", "5 dry"),
        ("WEATHER=cre\u0300me\u00a0FOG", "4 Crème fog"),
        ("weather=Rat's breath", "4 rat’s breath"),
        ("weather=“Crème fog”", "4 Crème fog"),
        ("dark=TRUE", "4 dry dark"),
    ],
)
def test_a_setting_as_it_is_typed(write, ask, typed, name):
    assert ask("roll", write("p.yaml", SETTABLE), "character", "--set", typed)[0]["name"] == name


def test_fields_as_they_are_typed(write, ask):
    typed = ["--set", "Kit=rat's TAIL , salt, damp", "--set", "stats=brawn +2; WITS: −1"]
    [made] = ask("roll", write("p.yaml", SETTABLE), "character", *typed)
    assert [entry["name"] for entry in made["kit"]] == ["Rat’s tail", "Salt, damp"]
    assert made["stats"] == {"Wits": -1, "Brawn": 2}


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("size=2.5", "whole number"),
        ("size=1,5", "whole number"),
        ("dark=maybe", "yes or no"),
        ("stats=Wits 1, wits 2, Brawn -1", "twice"),
    ],
)
def test_a_doubtful_value_is_refused(write, run, typed, words):
    write("p.yaml", SETTABLE)
    assert words in run("roll", "p.yaml", "character", "--set", typed, status=1).stderr


def test_a_spreadsheet_with_only_headings_is_called_empty(write, run):
    write("p.yaml", "tables: {t: t.csv}")
    write("t.csv", "Name,Text\n")
    assert 'table "t" has no rows' in run("roll", "p.yaml", "t", status=1).stderr
    said = run("pregens", "goblindom", "--from", "t.csv", status=1).stderr
    assert "t.csv:1: there is nobody in this file" in said


def test_a_party_file_with_a_blank_game_takes_the_one_that_is_named(write):
    saved = goblinprint.load_party(write("party.yaml", "game:\ncharacters: [Grub]"), "goblindom")
    assert saved.pack.name == "goblindom"
