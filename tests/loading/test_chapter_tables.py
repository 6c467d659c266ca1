"""A Markdown table with a die in its heading is a table of the pack."""

from pathlib import Path

import pytest

from goblinprint.engine.game import Game
from goblinprint.loading.packs import load_pack

CHAPTER = """
# Travel

## Omens

| d6 | What you see |
|--:|---|
| 1–2 | A **heron** |
| 3-5 | [The bog](#bog), and [[Fog|mist]] |
| 6 | {{ roll("d4") }} eels[^1] |

## Looks

| d4 | Hair | d4 | Hair |
|-|-|-|-|
| 1 | Wet | 3 | Lank |
| 2 | Green | 4 | None |

2d6 | Mood | Says
-|-|-
6- | Sour | No
7-9 | Wary | Perhaps
10+ | Glad | Yes

## Holes

| d6 | Result |
|-|-|
| 1-5 | There is no six |

<!--
| d2 | Secret |
|-|-|
| 1-2 | Hidden |
-->

## Seed

| d2 | Result |
|-|-|
| 1-2 | Barley |
"""


@pytest.fixture
def pack(write):
    write("a.md", CHAPTER)
    write(
        "pack.yaml", "tables: {hair: [Ours]}\ndocuments: {z: {template: zine.html, chapters: a.md}}"
    )
    return load_pack(Path.cwd())


def test_each_whole_table_is_named_and_read(pack):
    tables = Game(pack, "s").tables
    read = {
        name: (str(one.dice), [(row.results[0], row.script) for row in one.outcomes])
        for name, one in tables.items()
    }
    assert read == {
        "hair": ("d1", [(1, "Ours")]),
        "omens": ("d6", [(1, "A **heron**"), (3, "The bog, and mist"), (6, "[[d4]] eels")]),
        "hair_2": ("d4", [(1, "Wet"), (2, "Green"), (3, "Lank"), (4, "None")]),
        "mood": ("2d6", [(2, "Sour: No"), (7, "Wary: Perhaps"), (10, "Glad: Yes")]),
        "seed_2": ("d2", [(1, "Barley")]),
    }


def test_it_rolls_and_exports_as_it_is_now(pack, write, run):
    write("a.md", CHAPTER.replace("Barley", "Rye"))
    assert "Rye" in run("roll", ".", "seed_2").stdout
    run("export", ".", "--to", "csv", "-o", "out")
    assert "Wary: Perhaps" in Path("out/mood.csv").read_text("utf-8")


def test_only_a_table_that_is_rolled_on_joins_the_fingerprint(pack, write):
    assert "omens" not in pack.rollable
    write("a.md", CHAPTER + '\n{{ roll("omens") }}')
    assert "omens" in load_pack(Path.cwd()).rollable


def test_a_table_may_have_an_underlined_heading_and_tabs():
    table = "| d2\t| Result |\n|---\t|---\t|\n| 1 | Rats |\n| 2 | Bats |\n"
    chapter = f"---\ntags: bog\n---\n{table}\nTravel\n======\n\nOmens\n-----\n\n{table}"
    book = "documents: {book: {template: zine.html, chapters: a.md}}"
    tables = load_pack({"pack.yaml": book, "a.md": chapter}).content.tables
    assert [table.title for table in tables.values()] == ["Result", "Omens"]
