"""Tables in spreadsheets and pasted from books: the right die and rows, or a message."""

import random
import textwrap

import pytest

from goblinprint.diagnostics import GoblinprintError
from goblinprint.engine.game import Game
from goblinprint.engine.queries import rolls
from goblinprint.formula.values import attributes
from goblinprint.loading.packs import load_pack


def pasted(text):
    return {"p.yaml": "tables:\n  t:\n    rows: |\n" + textwrap.indent(text, " " * 6)}


def sheet(text, name="t.csv"):
    return {"p.yaml": f"tables: {{t: {name}}}", name: text}


def read(files):
    """The table as `d6: 1–3 Rats; 4–6 Bats`, and its warnings."""
    pack = load_pack(files)
    table = Game(pack, "s").tables["t"]
    rows = "; ".join(f"{row['roll']} {row}" for row in table.rows)
    return f"{table.dice}: {rows}", "\n".join(map(str, pack.warnings))


D6 = "d6: 1–3 Rats; 4 Bats; 5–6 A big louse"


@pytest.mark.parametrize(
    "files",
    [
        *(
            sheet(f"{heading}\n1-3,Rats\n4,Bats\n5-6,A big louse")
            for heading in (
                "Dice,Result", "Die Roll,Text", "d6 roll,Encounter", "W6,Ergebnis", ",Result",
                "Score,What turns up", "Result,Effect", "", "Vermin,\n,\nd6,Name", "Vermin",
                "d6,Result (by day)", "Roll (d6 + Luck),Text (read aloud)", "Roll (d6 a day),Find",
            )
        ),
        sheet("From,To,Text\n1,3,Rats\n4,,Bats\n5,6,A big louse"),
        sheet("roll;text\n1,2,3;Rats\n4.;Bats\n5 or 6;A big louse"),
        sheet("d6,Text,,d6,Text\n1–3,Rats,,5–6,A big louse\n4,Bats,,,"),
        sheet("d6,Text\n1-3,Rats\nd6,Text\n4.0,Bats\n5-6,A big louse"),
        sheet("Text,Die\nRats,1-3\nBats,4\nA big louse,5-6"),
        pasted("d6 Vermin\n1-3 Rats\n4 Bats\n5-6 A big louse"),
        pasted("Vermin\nRoll Result\n1-3: Rats\n4. Bats\n5–6) A big\nlouse"),
        pasted("d6\nVermin\n1–3\n\nRats\n\n4\nBats\n5–6\nA big\nlouse"),
        pasted("1-3\n4\n5-6\nRats\nBats\nA big louse"),
        pasted("1, 2, 3 Rats\n4 Bats\n5, 6 A big louse"),
        pasted("1 - 3 - Rats\n4 - Bats\n5 - 6 — A big louse"),
        pasted("**1-3** Rats\n**4.** Bats\n(5-6) A big louse"),
        pasted("d6\tVermin\n1-3\tRats\n4\tBats\n5-6\tA big louse"),
        pasted("| **d6** | Find |\n|:-:|---|\n| 1-3 | Rats |\n| 4 | Bats |\n| 5-6 | A big louse |"),
        pasted("## Vermin\nd6 | Find\n-|-\n1-3 | Rats\n4 | Bats\n5-6 | A big louse"),
        pasted("| 1-3 | Rats |\n| 4 | Bats |\n| 5-6 | A big louse |"),
        {"p.yaml": "tables: {t: {rows: {'1, 2, 3': Rats, 4: Bats, 5-6: A big louse}}}"},
    ],
)  # fmt: skip
def test_one_table_in_many_forms(files):
    assert read(files) == (D6, "")


@pytest.mark.parametrize(
    ("files", "table"),
    [
        (sheet("1d20,Result\n1-15,No\n16-20,Rats"), "1d20: 1–15 No; 16–20 Rats"),
        (sheet("3d6,Result\n3-17,No\n18,Rats"), "3d6: 3–17 No; 18 Rats"),
        (sheet("d4+d6,Result\n2-9,No\n10,Rats"), "d4+d6: 2–9 No; 10 Rats"),
        (sheet("2D6,Result\n6-,No\n7+,Rats"), "2d6: 2–6 No; 7–12 Rats"),
        (sheet("d%,Result\n01-99,No\n0,Rats"), "d%: 1–99 No; 100 Rats"),
        (sheet("Dice,Result\n11-36,No\n41-66,Rats"), "d66: 11–36 No; 41–66 Rats"),
        (sheet("name,dice,range\nAxe,d6,near\nBow,d8,far"), "d2: 1 Axe; 2 Bow"),
        (sheet("name,number\nRats,1-4\nBats,2-8"), "d2: 1 Rats; 2 Bats"),
        (sheet('roll\ttext\n1\t"Run!" he says\n2\t"A 6"" nail"', "t.tsv"),
         'd2: 1 "Run!" he says; 2 A 6" nail'),
        (sheet('roll,text\n1,"Run, fool!" he says\n2,A 6" nail'),
         'd2: 1 "Run, fool!" he says; 2 A 6" nail'),
        (pasted("01–90\n\nNothing\n\n91–00\n\nA dragon"), "d100: 1–90 Nothing; 91–100 A dragon"),
        (pasted("d100 Find\n00-89 No\n90-99 Rats"), "d100-1: 0–89 No; 90–99 Rats"),
        (pasted("1-8 No\n9-0 Rats"), "d10: 1–8 No; 9–10 Rats"),
        (pasted("1 - A crow\n2 - 20 gold coins"), "d2: 1 A crow; 2 20 gold coins"),
        (pasted("1 - 10 gold\n2 - 20 gold"), "d2: 1 10 gold; 2 20 gold"),
        (pasted("1 -1 to hit\n2 +1 to hit"), "d2: 1 -1 to hit; 2 +1 to hit"),
        (pasted("1\n100 gp\n2\n5 gp"), "d2: 1 100 gp; 2 5 gp"),
        (pasted("1, 3 Odd\n2, 4 Even"), "d4: 1 Odd; 2 Even; 3 Odd; 4 Even"),
        (pasted("d4 Name\n1 Al 3 Cy\n2 Bo 4 Di"), "d4: 1 Al; 2 Bo; 3 Cy; 4 Di"),
        (pasted("A dog\n3 rats\nd6 bats"), "d3: 1 A dog; 2 3 rats; 3 d6 bats"),
        (pasted("10\n20"), "d2: 1 10; 2 20"),
    ],
)  # fmt: skip
def test_other_dice_and_rows(files, table):
    assert read(files) == (table, "")


@pytest.mark.parametrize(
    ("files", "table", "warning"),
    [
        (sheet("d20,Text\n1-2,a\n3,b"), "d3: 1–2 a; 3 b", ":1: warning: this heading says d20"),
        (sheet("text,level\na,1-3\nb,4"), "d4: 1–3 a; 4 b", '"level" is read as the rolls'),
        (sheet("text,odds\na,9\nb,1"), "d2: 1 a; 2 b", "as likely as the next"),
        (sheet('roll,text\n1,"a\n2,b 6"'), "d1: 1 a\n2,b 6", "closed only on line 3"),
        (pasted("1 A bag of\n20 coins\n2 Hat"), "d2: 1 A bag of 20 coins; 2 Hat", "out of turn"),
        (pasted("1 Rats\n2 Bats\nCats"), "d2: 1 Rats; 2 Bats Cats", "p.yaml:6: warning: this line"),
        (pasted("A dog\n1 rat\n2 bats"), "d3: 1 A dog; 2 1 rat; 3 2 bats", "read as text"),
        (pasted("1 Al 3 Cy\n2 Bo 4 Di"), "d2: 1 Al 3 Cy; 2 Bo 4 Di", "may hold two rows"),
        ({"p.yaml": "tables: {t: [1-5 a, 6 b]}"}, "d2: 1 1-5 a; 2 6 b", "read as text"),
    ],
)  # fmt: skip
def test_two_readings_get_a_warning(files, table, warning):
    found, warnings = read(files)
    assert found == table
    assert warning in warnings


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (sheet('roll,text\n1,"Rat\n2,Bat\n3,Cat'), "t.csv:2: this quote is never closed"),
        (sheet('roll,text\n1,"Rat\n2,"Bat"\n3,Cat'), "t.csv:2: this quote is never closed"),
        (sheet("Score,text\n1-2,a\n3,b\n5-6,c"), "no row for 4"),
        (sheet("Dice,text\n1,a\n05-Feb,b\n6,c"), "t.csv:3: a spreadsheet has turned"),
        (sheet("d2,Result,price\n1,,3\n2,,4"), "t.csv:2: this needs a `text`"),
        (pasted("d6 Find\n1-2 Rats\n3 Bats\n5-6 Cats"), "no row for 4"),
        (pasted("1 Rats\n2 Bats\n2 Cats\n3 Dogs"), "two rows are for 2"),
        (pasted("3 rats\nA dog"), "p.yaml:5: this row has no number"),
        ({"p.yaml": "lists: {t: t.csv}", "t.csv": "item,level\nRat,1"}, "file has item, level"),
    ],
)
def test_what_cannot_be_read_is_refused(files, words):
    with pytest.raises(GoblinprintError, match=words):
        read(files)


def test_a_title_column_names_a_list():
    assert read({"p.yaml": "lists: {t: t.csv}", "t.csv": "title,level\nRat,1"})[0] == "d1: 1 Rat"


def test_a_counting_column_stays_an_attribute():
    assert Game(load_pack(sheet("level,text\n1,a\n2,b")), "s").scope["t"][1]["level"] == 2


def weight(text):
    pack = "lists: {t: t.csv}\ncharacter: {name: {default: x}, load: {formula: total(t.weight)}}"
    return next(rolls(Game(load_pack({"p.yaml": pack, "t.csv": text}), "s"), "character"))["load"]


def test_decimal_commas():
    assert weight("name;weight\na;1,5\nb;2,250\nc;1.000,5") == 1004.25


@pytest.mark.parametrize(
    ("cell", "hint"),
    [('"1,5"', "write 1.5"), ('"1,200"', "1200 or 1.200"), ("n/a", "only a number")],
)
def test_a_bad_number_is_blamed_on_its_row(cell, hint):
    with pytest.raises(GoblinprintError, match=rf"(?s)^t\.csv:3: .*{hint}"):
        weight(f"name,weight\na,1\nb,{cell}")


def generated(chance):
    """A table in a random form, perhaps damaged, with the words of each row by its first roll."""
    words = (f"{chance.choice('qQ')}{a}{b}" for a in "abcdefghij" for b in "klmnopqrst")
    sides = chance.choice([6, 8, 20, 100])
    starts = [1, *sorted(chance.sample(range(2, sides + 1), chance.randint(2, 5)))]
    dash, rows = chance.choice(["-", "–", " - ", " to "]), {}
    form = chance.choice([",", ";", "\t", "|", " ", ". ", ": ", " - ", "\n"])
    lines = [f"{chance.choice([f'd{sides}', f'1D{sides}', 'Roll'])}{form}Result"]
    lines = lines[: chance.randint(0, 1)]
    for low, end in zip(starts, [*starts[1:], sides + 1], strict=True):
        rows[low] = [next(words) for _ in range(chance.randint(1, 4))]
        gaps = [" ", " ", " ", " 30 ", ' 6" ', ", ", "\n", "\n40 ", ' "']
        text = "".join(word + chance.choice(gaps) for word in rows[low][:-1]) + rows[low][-1]
        if form in ",;" and chance.random() < 0.8:
            text = '"' + text.replace('"', '""') + '"' * (chance.random() < 0.95)
        lines.append(f"{low if end == low + 1 else f'{low}{dash}{end - 1}'}{form}{text}")
    as_file = form in ",;" or (form == "\t" and chance.random() < 0.5)
    return (sheet if as_file else pasted)("\n".join(lines)), rows


def test_every_word_of_a_table_is_in_its_row_or_reported():
    clean = 0
    for seed in range(300):
        files, expected = generated(random.Random(seed))
        try:
            pack = load_pack(files)
            table = Game(pack, "s").tables["t"]
        except GoblinprintError as failure:
            assert all(problem.at.line for problem in failure.problems), files
            continue
        if not pack.warnings:
            clean += 1
            found = {
                row.results[0]: " ".join(map(str, attributes(row.entry).values()))
                for row in table.outcomes
            }
            assert found.keys() == expected.keys(), files
            assert all(word in found[low] for low in found for word in expected[low]), files
    assert clean > 120


@pytest.mark.parametrize(("word", "encoding"), [("Źrebię", "cp1250"), ("Crème", "mac_roman")])
def test_a_file_in_another_encoding_is_refused_at_the_letter(word, encoding):
    with pytest.raises(GoblinprintError, match=r"(?s)t.csv:3:\d: this file is not UTF-8.*CSV UTF"):
        read(sheet(f"d2,Text\n1,Rats\n2,{word}".encode(encoding)))
