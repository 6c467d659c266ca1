"""A folder of Obsidian notes, read as Obsidian shows them."""

import re
import shutil
from pathlib import Path

import pytest
from chapter_reading import read
from contexts import context_of
from PIL import Image

from goblinprint import bundle
from goblinprint.loading.packs import load_pack
from goblinprint.templating.chapters.notes import Notes

pytestmark = pytest.mark.usefixtures("write")

RULES = """---
tags: [rules]
---
Pour a finger.[^1] ^pour

| d2 | Sign |
|-|-|
| 1 | Gulls |

^signs

## Salt
It cures.
### More
And floats.
## Other
Unwanted.

[^1]: Of water.
"""


@pytest.fixture
def note(write):
    Path(".obsidian").mkdir()

    def save(name, text):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        write(name, text)

    return save


def headings(book):
    return re.findall(r'<h(\d) [^>]*data-title="([^"]*)"', book.html)


def test_a_note_is_titled_by_its_name_unless_it_has_a_title(note):
    book = read("# Own\nOne.", "---\ntitle: Given\n---\nTwo.", Mère_Écume="Three.\n## Wants")
    assert headings(book) == [("1", "Own"), ("1", "Given"), ("1", "Mère Écume"), ("2", "Wants")]


def test_a_file_outside_a_vault_gains_no_title_and_keeps_its_hashes():
    assert read("One. #npc\ntwo").words == "One. #npc two"


def test_tags_are_hidden_and_typed_lines_are_kept(note):
    text = "Done.\u00a0#npc/ally #x\n\n#draft #été\n\nRoom #3 has #undead in it. #1\n\n"
    book = read(f"# T #tag\n{text}Voice:: low\nRoll `dice: 1d6`\n\n{'wrapped ' * 9}on\nand on.")
    assert book.words.startswith("T Done. Room #3 has #undead in it. #1 Voice: low Roll 1d6 wrap")
    assert book.html.count("<br>") == 1 and not book.problems


@pytest.mark.parametrize(
    ("embed", "words"),
    [
        ("![[tide#^pour]]", "Pour a finger.Of water."),
        ("![[Tide#^signs]]", "d2 Sign 1 Gulls"),
        ("> ![[Règles/Tide#Salt|x]]", "Salt It cures. More And floats."),
        ("![[Loop]]", "Loop Round. Loop"),
    ],
)
def test_an_embedded_note_prints_in_its_place(note, embed, words):
    note("Règles/Tide.md", RULES)
    note("Loop.md", "Round.\n\n![[Loop]]")
    book = read(f"# T\nMine.[^1]\n\n{embed}\n\nEnd.\n\n[^1]: Own.")
    assert book.words == f"T Mine.Own. {words} End." and not book.problems


def test_embedded_headings_stand_under_the_one_above(note):
    note("Tide.md", RULES)
    book = read("# T\n## Tide\n![[Tide]]")
    assert [level for level, _ in headings(book)] == list("12343")


def test_a_whole_chapter_or_a_missing_part_is_only_a_link(note):
    book = read("# T\n![[b]]\n\n![[b#Gone]]", "Once.")
    assert book.words.count("Once.") == 1
    assert [(one.at.line, 'no "Gone"' in one.message) for one in book.problems] == [(4, True)]


def test_a_plug_ins_stat_block_is_printed_and_its_query_is_reported():
    block = "layout: Basic\nname: Eel\nsize: Tiny\nac: 12\nstats: [1, 2, 3, 4, 5, 6]\nslime: no\n"
    block += "actions:\n  - name: Bite\n    desc: 'Hit: 1d4'\n"
    book = read(f"```statblock\n{block}```\n\n```dataview\nLIST\n```")
    scores = "STR DEX CON INT WIS CHA 1 2 3 4 5 6"
    assert book.words == f"Eel Tiny AC 12 {scores} Slime no Actions Bite. Hit: 1d4"
    assert 'class="statblock' in book.html and [one.at.line for one in book.problems] == [13]


@pytest.mark.parametrize("block", ["monster: Goblin", "name: [Eel", "name: &a [*a]"])
def test_a_stat_block_that_cannot_be_read_prints_as_typed(block):
    book = read(f"```statblock\n{block}\n```")
    assert block in book.words and "prints as typed" in book.problems[0].message


def test_chapters_are_found_by_name_or_from_a_note_of_embeds(note):
    for name in ("1 Début/Intro.md", "x/y/Crypte Noyée.md", "x/End.md", ".trash/End.md"):
        note(name, "Words.")
    note("All.md", "---\na: b\n---\n# Book\n![[crypte noyée]]\n%% later %%\n![[End]]\n")
    book = "{{template: zine.html, chapters: [{}]}}".format
    note("pack.yaml", f"documents: {{a: {book('Intro, All, Gone')}, b: {book('All.md')}}}")
    documents = load_pack(Path.cwd()).content.documents
    assert documents["a"].chapters == ("1 Début/Intro.md", "All.md", "Gone")
    assert documents["b"].chapters == ("x/y/Crypte Noyée.md", "x/End.md")


def test_a_vault_in_memory_is_still_a_vault():
    pack = "documents: {z: {template: zine.html, chapters: [Eel]}}"
    context = context_of({"pack.yaml": pack, ".obsidian/app.json": "{}", "x/Eel.md": "Wet."})
    chapters = context.game.content.documents["z"].chapters
    assert Notes(context, chapters).read(chapters[0]).text == "# Eel\n\nWet."


def test_an_empty_chapter_is_reported(note):
    assert [one.message for one in read("Words.", "\n").problems] == ["this chapter is empty"]


def test_credits_fonts_and_a_map_are_found_where_a_writer_keeps_them(note):
    note("Back/Credits.md", "---\na: b\n---\n# Credits\nThanks. %% no %%")
    Image.new("RGB", (9, 9)).save("Back/plan.png")
    Path("Fonts").mkdir()
    shutil.copy(bundle.TEMPLATES / "fonts/young-serif/YoungSerif-Regular.ttf", "Fonts")
    mill = "{title: Mill, map: {image: plan.png, pins: {Pit: [1, 2], Loft: [50, 50]}}}"
    note("pack.yaml", f"pack: {{credits: Credits.md}}\nadventures: {{mill: {mill}}}")
    context = context_of(Path.cwd())
    assert context.credits[-1]["credits"] == "Thanks."
    assert context.fonts.family("young serif") == "Young Serif"
    assert context.pictures.art("plan.png").size == (9, 9)
    assert list(map(str, context.game.adventure("mill")["rooms"])) == ["Pit", "Loft"]


def test_a_title_from_a_mac_keeps_its_accents_and_a_note_written_later_is_noticed(note):
    note("E\u0301cume.md", "![[Later]]")
    note("pack.yaml", "documents: {z: {template: zine.html, chapters: [Écume]}}")
    context = context_of(Path.cwd())
    assert Notes(context, ("Écume.md",)).read("Écume.md").text.startswith("# Écume")
    reads = context.assets.reads()
    note("Later.md", "Now.")
    assert not context_of(Path.cwd()).assets.unchanged(reads)


def test_a_heading_goes_with_the_query_that_was_all_it_had():
    query = "```dataview\nLIST\n```\n\n"
    book = read(
        f"# Fen\n\n## Backlinks\n\n{query}## Eels\n\n{query}Wet.\n\n## Sites\n\n{query}### Mill"
    )
    assert book.words == "Fen Eels Wet. Sites Mill"
    assert "only a plug-in can fill" in book.problems[0].message


@pytest.mark.parametrize("embed", ["![[Tide]]", "![[Tide#Salt]]", "> ![[Tide#^sum]]", "![[Outer]]"])
def test_a_fault_in_an_embedded_note_is_at_that_notes_line(note, embed):
    note("Tide.md", "---\ntags: x\n---\nWet.\n\n## Salt\nOne.\nIt is {{ nonsense }} deep. ^sum\n")
    note("Outer.md", "First.\n\n![[Tide]]")
    (problem,) = read(f"# T\n\n{embed}\n\nEnd.").problems
    assert (Path(problem.at.source.name).name, problem.at.line) == ("Tide.md", 8)
