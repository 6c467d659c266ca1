"""A game night in two print jobs, and a convention in one command."""

import csv
from collections import Counter
from pathlib import Path

import pikepdf
import pytest
import reading

PACK = """
    settings: {party: {default: 3, range: 2-4}}
    lists:
      jobs: [Cook, Thief, Bard]
      names: [Al, Bo, Cy, Di, Ed, Flo, Gus, Hal, Ivy, Jo, Kit, Lu, Mo, Ned, Oz, Pat, Quin, Ray]
    character: {name: {deal: names}, job: {deal: jobs}}
    documents:
      pregens: {template: hero.html, each: characters, count: 6}
      reference: {template: words.html, with: {words: [Rules]}, prints: party}
      adventure: {template: words.html, with: {words: [One, Two, Three]}, sides: 2}
      screen: {template: words.html, with: {words: [Left, Right]}, sides: 2, landscape: yes}
      sheet: {template: words.html, with: {words: [Blank]}}
      pregen-cards: {template: words.html, with: {words: [Extra]}}
"""
PAGE = "<style>@page { size: {{ page.width }}mm {{ page.height }}mm }</style>"


@pytest.fixture(autouse=True)
def pack(write):
    write("p/pack.yaml", PACK)
    write("p/hero.html", PAGE + '<div data-slot="name" style="height: 9mm"></div>')
    words = '{% for word in words %}<p style="break-before: page">{{ word }}</p>{% endfor %}'
    write("p/words.html", PAGE + words)


def roster():
    return list(csv.DictReader(Path("output/p/roster.csv").read_text("utf-8-sig").splitlines()))


def test_tonight_is_two_jobs_with_their_copies(run):
    run("build", "p", "--tonight", "--set", "party=4")
    folder = Path("output/p/tonight")
    assert {*map(str, folder.iterdir())} == {
        str(folder / f"{name}.pdf") for name in ("print-guide", "one-sided", "two-sided")
    }
    assert [page.strip() for page in reading.texts(folder / "one-sided.pdf")][6:] == ["Rules"] * 4
    backed = [page.strip() for page in reading.texts(folder / "two-sided.pdf")]
    assert backed == ["One", "Two", "Three", "", "Left", "Right"]
    guide = reading.text(folder / "print-guide.pdf")
    assert reading.says(guide, "2 files: 13 sheets") and reading.says(guide, "7–10 Reference")


@pytest.mark.parametrize(
    ("flip", "turns"), [("long", [0, 0, 0, 0, 90, 270]), ("short", [0, 180, 0, 0, 90, 90])]
)
def test_every_two_sided_sheet_turns_on_one_edge(run, flip, turns):
    """A portrait page turns on its long edge, and a landscape one on its short edge."""
    run("build", "p", "--tonight", "--flip", flip)
    with pikepdf.open("output/p/tonight/two-sided.pdf") as pdf:
        assert [int(page.get("/Rotate", 0)) for page in pdf.pages] == turns
        assert flip in str(pdf.Root.ViewerPreferences.Duplex).lower()


def test_each_group_has_a_balanced_party_of_its_own_and_the_roster_agrees(run):
    run("build", "p", "--groups", 3, "--only", "pregens", "--seed", "con")
    everyone = roster()
    assert len({person["name"] for person in everyone}) == 9
    for group in "123":
        people = [person for person in everyone if person["group"] == group]
        assert sorted(person["job"] for person in people) == ["Bard", "Cook", "Thief"]
        sheets = reading.texts(f"output/p/group-0{group}/pregens.pdf")
        assert [sheet.strip() for sheet in sheets] == [person["name"] for person in people]
    assert reading.says(reading.text("output/p/roster.pdf"), "Table 3")
    said = run("build", "p", "--groups", 2, "--only", "pregens", "--seed", "con").stderr
    assert "not part of this one: group-03\n" in said


@pytest.mark.parametrize(
    ("options", "sizes"),
    [([], [4, 3, 3]), (["--groups", 5], [2] * 5), (["--groups", 3, "--set", "party=4"], [4] * 3)],
)
def test_a_sign_up_list_of_any_length_is_shared_out(write, run, options, sizes):
    names = [f"Guest {letter}" for letter in "ABCDEFGHIJ"]
    write("list.csv", "\n".join(["name", *names]))
    said = run("build", "p", "--from", "list.csv", "--only", "pregens", *options).stderr
    assert ("split into 3 groups" in said) == (not options)
    assert list(Counter(person["group"] for person in roster()).values()) == sizes
    assert [person["name"] for person in roster() if "Guest" in person["name"]] == names


def test_a_sheet_names_its_table_and_the_roster_lists_players_from_a_to_z(write, run):
    write("p/hero.html", PAGE + '<div data-slot="seed_line" style="height: 9mm"></div>')
    write("list.csv", "Your name,Character\nZed,A\nÉva,B\nann,C\nFay,D")
    run("build", "p", "--from", "list.csv", "--only", "pregens", "--groups", 2)
    assert reading.says(reading.text("output/p/group-02/pregens.pdf"), "Table 2")
    roster = reading.text("output/p/roster.pdf")
    assert sorted(["Zed", "Fay", "Éva", "ann"], key=roster.index) == ["ann", "Éva", "Fay", "Zed"]


def test_too_few_groups_lose_nobody(write, run):
    write("list.csv", "name\n" + "Al\n" * 10)
    assert "--groups 3" in run("build", "p", "--from", "list.csv", "--groups", 2, status=1).stderr
