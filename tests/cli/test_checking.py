import json
from pathlib import Path

import pytest

FILES = {
    "pack.yaml": """\
        pack: {title: Bad}
        tables:
          holes:
            dice: d6
            rows: {1-3: a, 5-6: "b [[smels]] [[weather]] [[odd]]"}
          smells: [x, "[[twice]]"]
          odd:
            dice: [d6]
            rows: [a]
          sheet: sheet.csv
        lists:
          twice: [a, b, a]
          names: [Al, Bo]
        character:
          name: {pik: names}
        documents:
          zine: {template: zine.html, page: half, chapters: [a.md]}
          own: {template: own.html}
        """,
    "more.yaml": "tables:\n  weather:\n    rows:\n      - rain\n     - sun\n",
    "sheet.csv": "roll,text\n1,a boot\n3,a sock\n",
    "a.md": '# Hi\n\n{{ table("weather") }}\n\n{{ table("smelz") }}\n',
    "own.html": "{{ nope }}",
}


def problems(run, pack):
    found = json.loads(run("check", pack, "--json", status=1).stdout)
    return sorted((Path(one["file"]).as_posix(), one["line"], one["message"]) for one in found)


def test_no_kind_of_problem_hides_another_or_invents_one(write, run):
    for name, text in FILES.items():
        write(f"bad/{name}", text)
    expected = [
        ("a.md", 5, '"smelz"'),
        ("more.yaml", 5, "YAML cannot read"),
        ("own.html", 1, "nope"),
        ("pack.yaml", 5, "no row for 4"),
        ("pack.yaml", 5, '"smels"'),
        ("pack.yaml", 8, "should be text"),
        ("pack.yaml", 12, "listed twice"),
        ("pack.yaml", 15, 'unknown key "pik"'),
        ("sheet.csv", 3, "no row for 2"),
    ]
    found = problems(run, "bad")
    assert [one[:2] for one in found] == [(f"bad/{file}", line) for file, line, _ in expected]
    for (_, _, message), (_, _, words) in zip(found, expected, strict=True):
        assert words in message


def test_a_check_that_left_something_out_does_not_vouch_for_the_pack(write, run):
    write("p.yaml", "tables:\n  fine: [a]\n  loop: ['[[loop]]']")
    assert len(problems(run, "p.yaml")) == 1
    assert "p.yaml:3:" in run("roll", "p.yaml", "fine", status=1).stderr


def test_a_document_named_after_a_list_that_was_left_out_is_no_problem(write, run):
    write("p/pack.yaml", "documents: {pets: {template: deck.html, page: poker, each: pets}}")
    write("p/pets.yaml", "lists:\n  pets: [a: b")
    assert [file for file, _, _ in problems(run, "p")] == ["p/pets.yaml"]


def test_the_backs_of_cards_are_checked(write, run):
    deck = "{template: deck.html, page: poker, each: pets, back: bak.html}"
    write("p.yaml", f"lists: {{pets: [Gerald]}}\ndocuments: {{deck: {deck}}}")
    assert problems(run, "p.yaml") == [("p.yaml", 2, 'there is no file "bak.html"')]


def test_a_slip_in_the_pack_section_hides_nothing(write, run):
    write("base.yaml", "tables: {old: [a boot]}")
    pack = "pack:\n  extnds: base.yaml\n  language: Polish!\ntables:\n  it: ['[[old]]', '[[nope]]']"
    assert [line for _, line, _ in problems(run, write("p.yaml", pack))] == [2, 3, 5]


def test_a_misspelt_label_gets_a_warning(write, ask):
    labels = "labels: {Words and art are orignal: y, Anything else: z}"
    deck = "{template: deck.html, page: poker, each: pets, source: original}"
    write("p.yaml", f"{labels}\nlists: {{pets: [Gerald]}}\ndocuments: {{deck: {deck}}}")
    [problem] = ask("check", "p.yaml")
    assert (problem["severity"], problem["line"]) == ("warning", 1)
    assert problem["hint"] == 'did you mean "Words and art are original"?'


def test_a_misspelt_attribute_gets_a_warning_that_names_the_right_one(write, run, ask):
    pack = """\
        lists:
          loot:
            - {name: Boot, text: Damp, copies: 2}
            - {name: Jar, text: Shut, copies: 1, smell: Burps}
            - {name: Cheese, txt: Old, copys: 3}
        documents: {loot: {template: deck.html, page: poker, each: loot}}
        """
    found = [(one["line"], one["hint"]) for one in ask("check", write("p.yaml", pack))]
    assert found[:2] == [(5, 'did you mean "text"?'), (5, 'did you mean "copies"?')]
    # The document does not use `copies`. The invented `smell` is printed.
    assert [line for line, _ in found[2:]] == [3]
    for _ in ("fresh", "cached"):
        assert 'no other entry has a "txt"' in run("build", "p.yaml").stderr


@pytest.mark.parametrize(
    ("formula", "hints"),
    [
        ('job == "Cook" or "Thief"', ['write job in ["Cook", "Thief"]']),
        ("(size != 1 or 2 or 3) and yes", ["write size not in [1, 2, 3]"]),
        ('job == "Cook" or job == "Thief"', []),
        ('job == "Cook" or "Thief" == job', []),
        ("size == 1 or 20 < size", []),
    ],
)
def test_a_choice_written_as_in_english_draws_a_warning(write, ask, formula, hints):
    write("pack.yaml", f"values: {{job: Cook, size: 1, fits: '{{{{ {formula} }}}}'}}")
    assert [one["hint"] for one in ask("check", "pack.yaml")] == hints
