"""Only the runs of pages that have changed are laid out again, and that never shows."""

from dataclasses import replace
from itertools import count
from pathlib import Path
from unittest.mock import patch

import pikepdf
import pytest
from contexts import context_of
from PIL import Image
from reading import texts

from goblinprint.api import load_party
from goblinprint.build.context import BuildContext
from goblinprint.build.documents import renderer_for
from goblinprint.build.renderer import DocumentRenderer
from goblinprint.diagnostics import GoblinprintError
from goblinprint.layout.pango import weasyprint

BOOK = """
# Moss

See [the eels](#eels) and [a site](https://example.com). A **damp** start.[^1]

[^1]: Very damp.

# Reeds

![](photo.png "page")

{reeds}

# Eels

::: sidebar Aside
Back to [the moss](#moss).
:::

| d4 | Eel |
|-|-|
| 1-3 | Long |
| 4 | Longer |
"""
PAGES = """
{% extends "base.html" %}{% block foot_right %}{{ seed_line }}{% endblock %}
{% block style %}
section { break-before: page; background: linear-gradient(#f008, #00f) }
section:nth-last-of-type(2) b { color: red; opacity: 0.5 }
.small { width: 1cm }
{% endblock %}
{% block content %}{% for word in given.words %}
<section><b>{{ word }}</b> <div class="small">{{ word }}</div></section>
{% endfor %}{% endblock %}
"""


@pytest.fixture
def build(write, monkeypatch):
    """Build a document. Return its bytes and warnings, and the pages that were laid out."""
    caches, page = count(), weasyprint().layout.page

    def built(document, cold=False, **options):
        write("pack.yaml", f"pack: {{title: Fen}}\ndocuments: {{z: {{{document}}}}}")
        monkeypatch.setenv("XDG_CACHE_HOME", str(Path(f"c{cold and next(caches)}").resolve()))
        context = context_of(Path.cwd(), **options)
        with patch.object(page, "remake_page", wraps=page.remake_page) as spy:
            found = context.game.pack.find_document("z")
            pdf = DocumentRenderer(context, *found, context.game.scope).flowing().pdf
        write("z.pdf", pdf)
        warnings = [one.message for one in context.warnings]
        return (pdf, warnings), sorted({call.args[0] + 1 for call in spy.call_args_list})

    return built


@pytest.fixture
def book(build, write):
    Image.new("RGB", (90, 120), "teal").save("photo.png")

    def built(reeds, given="", **options):
        write("a.md", BOOK.format(reeds=reeds))
        given = f"with: {{contents: yes, notes: no, {given}}}"
        return build(f"template: zine.html, page: half, chapters: a.md, {given}", **options)

    return built


@pytest.fixture
def pages(build, write):
    write("z.html", PAGES)
    return lambda words, **how: build(f"template: z.html, with: {{words: [{words}]}}", **how)


def pages_with(*words):
    return [n for n, page in enumerate(texts("z.pdf"), 1) if any(word in page for word in words)]


def test_an_edit_lays_out_only_its_chapter(book):
    book("They sway.")
    edited, laid_out = book("They rustle.")
    assert laid_out == pages_with("rustle")
    assert edited == book("They rustle.", cold=True)[0]


@pytest.mark.slow
@pytest.mark.parametrize("given", ["", "index: yes, columns: 2"])
def test_a_chapter_that_grows_moves_the_page_numbers_of_kept_ones(book, given):
    for lines in (1, 36, 70, 1):
        reeds = "Reed.<br>" * lines
        assert book(reeds, given)[0] == book(reeds, given, cold=True)[0]
        (eels,) = pages_with("Longer")
        assert pages_with(f"the eels (p. {eels})") == pages_with("damp")


@pytest.mark.slow
def test_a_drawing_behind_a_heading_stays_a_drawing(book):
    book("## Rushes\n\nThey sway.")
    with pikepdf.open("z.pdf") as pdf:
        streams = [one for one in pdf.objects if isinstance(one, pikepdf.Stream)]
        assert [one.Width for one in streams if one.get("/Subtype") == "/Image"] == [90]


@pytest.mark.slow
def test_a_changed_picture_is_not_kept(book):
    book("They sway.")
    Image.new("RGB", (90, 120), "red").save("photo.png")
    assert book("They rustle.")[0] == book("They rustle.", cold=True)[0]


def test_a_new_seed_in_the_foot_lays_out_no_page(pages):
    pages("Al, Bo", seed="one")
    again, laid_out = pages("Al, Bo", seed="two")
    assert (laid_out, pages_with("seed two")) == ([], [1, 2])
    assert again == pages("Al, Bo", seed="two", cold=True)[0]


def test_a_page_is_laid_out_again_if_another_changes_the_rules_that_it_matches(pages):
    pages("Al, Bo, Cy, Di")
    longer, laid_out = pages("Al, Bo, Cy, Di, Ed")
    assert laid_out == [3, 4, 5]
    assert longer == pages("Al, Bo, Cy, Di, Ed", cold=True)[0]


def test_what_does_not_fit_is_refused_every_time(pages):
    pages("Al, Bo")
    for first in ("Al", "Cy"):
        with pytest.raises(GoblinprintError, match="does not fit on page 2"):
            pages(f"{first}, Unpronounceable")


@pytest.mark.slow
def test_renaming_a_goblin_lays_out_only_the_page_that_shows_them(write, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(Path("cache").resolve()))
    page = weasyprint().layout.page
    for name in ("Zig", "Zug"):
        saved = write("party.yaml", f"game: goblindom\ncharacters: [{{name: {name}}}]")
        party = load_party(saved).party
        context = BuildContext(replace(context_of("goblindom").request, party=party))
        with patch.object(page, "remake_page", wraps=page.remake_page) as spy:
            write("z.pdf", renderer_for(context, "tokens").flowing().pdf)
    assert len(texts("z.pdf")) > 1
    assert [call.args[0] + 1 for call in spy.call_args_list] == pages_with("Zug")
