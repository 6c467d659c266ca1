"""What a template can hand to its slots' formulas."""

import reading

PACK = """
    labels: {"Rank {n}": "{n}e rang", Boss: Chef}
    lists:
      jobs: [{name: Cook, text: Stirs *slowly*}, {name: Spy}]
    character:
      name: {default: Grub}
      rank: {default: 2}
    documents:
      pregens: {template: mine.html, each: characters}
"""
TEMPLATE = """
    {% extends "base.html" %}
    {% from "macros/slots.html" import line, slot, text, ticks %}
    {% block content %}
    {{ slot("a", "_('Rank {n}', n=bold(rank)) ~ ' ' ~ _('Boss' if rank else 'Minion')") }}
    {{ line("b", "[rank, this.rank * half, box.odd]", between="/",
            given={"rank": 9, "half": 0.25, "box": {"odd": "*\\"it's\\" <b> é"}}) }}
    {{ text("c", 20, "it.name", each="jobs", note="it.text", given={"jobs": lists.jobs}) }}
    {{ slot("d", ["name", "'never' if not rank", "", "'<&>'"], between=" + ") }}
    {{ slot("e", "%s == face" % "😀" | tojson, given={"face": "😀"}) }}
    {% for word in ("one", "two") %}
    {{ line(word, each="words", index=1, given={"words": [word]}) }}
    {% endfor %}
    {{ ticks("f", 3, "most", given={"most": 2}) }}
    {% endblock %}
"""


def test_formulas_read_labels_given_values_and_parts(write, run):
    write("p/pack.yaml", PACK)
    write("p/mine.html", TEMPLATE)
    run("pregens", "p", "-n", 1, "-o", "out.pdf")
    expected = """2e rang Chef 9/0.5/*"it's" <b> é Cook Stirs slowly Spy Grub + <&> yes one two"""
    assert expected in reading.text("out.pdf")


def test_labels_in_formulas_are_listed_for_translators(write, run):
    write("p/pack.yaml", PACK.replace("labels:", "# labels:"))
    write("p/mine.html", TEMPLATE)
    listed = run("list", "p", "--labels").stdout
    assert all(label in listed for label in ("Rank {n}", "Boss", "Minion"))


RECORDS = """
    lists:
      folk:
        - {name: Ann, rank: 1, kit: [{name: Pot, note: tin}]}
        - {name: Bob, rank: 2, kit: [{name: Pot, note: iron}]}
        - {name: Cat, kit: [{name: Pot, note: clay}]}
      tools: [{name: Saw}]
    documents:
      folk: {template: mine.html, each: folk}
"""
WAYS_TO_READ = """
    {% extends "base.html" %}
    {% from "macros/slots.html" import line %}
    {% block content %}
    {{ line("plain", "'a' ~ rank") }}
    {{ line("whole", "'b' ~ this.rank") }}
    {{ line("respelt", "'c' ~ maybe(Rank)") }}
    {{ line("namesake", "it.note", each="kit", index=1) }}
    {{ line("shared", "it.name ~ rank", each="tools", index=1) }}
    {% endblock %}
"""


def test_a_slot_never_shows_what_it_showed_for_another_record(write, run):
    write("p/pack.yaml", RECORDS)
    write("p/mine.html", WAYS_TO_READ)
    run("build", "p", "--only", "folk", "-o", "out")
    printed = reading.text("out/p/folk.pdf")
    for page in ("a1 b1 c1 tin Saw1", "a2 b2 c2 iron Saw2", "a b c clay Saw"):
        assert page in printed
