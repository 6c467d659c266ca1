"""A key under `with` that no template reads."""

import pytest
from contexts import context_of

from goblinprint import bundle
from goblinprint.templating.unused_options import check_unused_with_keys

TABLE = "tables: {smells: [wet dog, old soup]}\n"


def test_a_misspelt_option_is_refused_unless_a_template_of_ones_own_reads_it(write, run):
    write("z/a.md", "Words.")
    write("z/pack.yaml", "documents: {d: {template: zine.html, chapters: a.md, with: {colums: 2}}}")
    assert 'did you mean "columns"' in run("build", "z", status=1).stderr
    write("z/zine/parts.css", "/* {{ given.colums }} */")
    run("build", "z", "--only", "d")


@pytest.mark.parametrize(
    ("document", "words"),
    [
        ("template: tables.html, with: {tabels: [smells]}", 'did you mean "tables"'),
        ("template: screen.html, with: {table: [smells]}", 'did you mean "tables"'),
        ("template: base.html, with: {motto: Hi}", "it takes nothing"),
        ("template: page.html, with: {moto: Hi}", 'did you mean "motto"'),
        ("template: tabels.html, with: {tables: [smells]}", 'no file "tabels.html"'),
    ],
)
def test_every_template_refuses_one(write, run, document, words):
    write("p/page.html", "<p>Words {{ given.motto | default('') }}</p>")
    write("p/pack.yaml", f"{TABLE}documents: {{d: {{{document}}}}}")
    said = run("build", "p", status=1).stderr
    assert "pack.yaml:2:" in said and words in said


@pytest.mark.parametrize(
    "reading",
    [
        "{{ motto }}",
        "{{ given['motto'] }}",
        "{{ given.get('motto') }}",
        "{% for key in given %}{{ key }}{% endfor %}",
        "{% if paper == 'foolscap' %}{{ given.motto }}{% endif %}",
        "{% if paper == 'foolscap' %}{% include 'part.html' %}{% include 'lost.html' %}{% endif %}",
        "{% include 'pa' ~ 'rt.html' %}",
    ],
)
def test_any_way_of_reading_one_counts(write, run, reading):
    write("p/page.html", "<p>Words {{ given.mottos | default('') }}</p>" + reading)
    write("p/part.html", "{{ given.motto }}")
    write("p/pack.yaml", "documents: {d: {template: page.html, with: {motto: Hi}}}")
    assert "d.pdf" in run("build", "p", "--only", "d").stdout


def test_a_template_of_ones_own_may_leave_one_unread(write, run):
    write("p/page.html", "<p>Words</p>")
    write("p/pack.yaml", "documents: {d: {template: page.html, with: {motto: Hi}}}")
    assert "d.pdf" in run("build", "p", "--only", "d").stdout


@pytest.mark.parametrize("game", bundle.games())
def test_the_bundled_games_give_nothing_that_is_unread(game):
    context = context_of(game)
    documents = [one for one in context.game.content.documents.values() if one.given]
    assert documents
    for document in documents:
        check_unused_with_keys(document, context.templates)
