import pytest
import reading

PARENT = """
    pack: {title: Parent, seed: fixed, author: Its author}
    tables:
      smells: [soup]
      sounds: [drip]
    lists:
      pets:
        dice: d2
        entries: [{name: Slug, legs: 0}, {name: Crab, legs: 10}]
    character:
      name: {default: Grub}
      pet: {pick: pets}
      legs: {formula: pet.legs}
"""


@pytest.fixture
def child(write):
    write("parent/pack.yaml", PARENT)
    return lambda text: write("child.yaml", f"pack: {{extends: parent}}\n{text}")


def test_a_table_replaces_its_namesake_and_the_rest_are_kept(child, ask):
    child("tables: {smells: [wet dog]}")
    assert ask("roll", "child.yaml", "smells")[0]["text"] == "wet dog"
    assert ask("roll", "child.yaml", "sounds")[0]["text"] == "drip"


def test_entries_are_replaced_added_and_removed(child, ask):
    child("""
remove: [lists.pets.Slug]
lists: {pets: [{name: Bat, legs: 2}, {name: crab, legs: 9}, {name: Ant, legs: 6, after: Crab}]}""")
    rolled = ask("roll", "child.yaml", "pets", "-n", 60, "--seed", "s")
    assert {one["roll"]: one["text"] for one in rolled} == {1: "crab", 2: "Ant", 3: "Bat"}
    characters = ask("roll", "child.yaml", "character", "-n", 60, "--seed", "s")
    assert {one["legs"] for one in characters} == {9, 6, 2}
    assert {one["pet"]["source"] for one in characters} == {"original"}


def test_a_new_field_goes_where_it_is_put_and_changes_no_other(child, ask):
    child("character: {luck: {roll: d100, after: name}}")
    before, after = (
        ask("roll", p, "character", "-n", 9, "--seed", "s") for p in ("parent", "child.yaml")
    )
    assert list(after[0]) == ["name", "luck", "pet", "legs"]
    assert [one["pet"] for one in before] == [one["pet"] for one in after]


def test_the_seed_is_not_inherited(child, run):
    child("")
    assert run("roll", "parent", "smells").stderr == "seed fixed\n"
    assert run("roll", "child.yaml", "smells").stderr != "seed fixed\n"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("remove: [tables.smels]", 'did you mean "smells"'),
        ("remove: [smells]", "tables.smells"),
        ("remove: [character.pet]", 'nothing is called "pet"'),
        ("character: {luck: {roll: d6, after: nmae}}", 'did you mean "name"'),
    ],
)
def test_a_change_that_misses_is_refused(child, run, text, words):
    child(text)
    assert words in run("list", "child.yaml", status=1).stderr


def test_packs_cannot_extend_each_other(write, run):
    write("a.yaml", "pack: {extends: b.yaml}")
    write("b.yaml", "pack: {extends: a.yaml}")
    assert "extends itself" in run("list", "a.yaml", status=1).stderr


def test_a_template_can_change_one_block_of_its_parents(write, run):
    write("parent/pack.yaml", "documents: {note: {template: note.html}}")
    write(
        "parent/note.html",
        '{% extends "base.html" %}{% block content %}'
        "Old {% block word %}hat{% endblock %}{% endblock %}",
    )
    write("child/pack.yaml", "pack: {extends: ../parent}")
    write(
        "child/templates/note.html", '{% extends "note.html" %}{% block word %}boot{% endblock %}'
    )
    run("build", "child")
    assert "Old boot" in reading.text("output/child/note.pdf")


def test_a_dot_forces_a_folder_named_like_a_game(write, ask):
    write("goblindom/pack.yaml", "tables: {mine: [yes]}")
    assert [table["name"] for table in ask("list", "./goblindom")["tables"]] == ["mine"]
    assert len(ask("list", "goblindom")["tables"]) > 10
