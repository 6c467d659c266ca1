"""What would be wrong on paper stops the build, with its place."""

import re
from pathlib import Path

import pytest
import reading
from PIL import Image


@pytest.fixture
def page(write):
    def pack(body, more=""):
        write("p/pack.yaml", f"documents:\n  page: {{template: page.html}}\n{more}")
        start = '{% extends "base.html" %}\n{% block content %}\n'
        write("p/page.html", f"{start}{body}\n{{% endblock %}}")

    return pack


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (
            '<div style="height: 1cm; width: 3cm">' + "A long tale of woe. " * 9 + "</div>",
            "too tall",
        ),
        ('<div style="width: 1cm">Unpronounceable</div>', "too wide"),
        ('<p style="white-space: nowrap">' + "Runs off the page. " * 30 + "</p>", "too wide"),
        ('<div style="height: 1cm; overflow: hidden">' + "Hidden goblin<br>" * 9 + "</div>", "fit"),
        ('<p style="position: absolute; top: 300mm">Under the table</p>', "too tall"),
        ('<p style="max-lines: 1; width: 3cm">' + "Cut off short. " * 9 + "</p>", "left out"),
        ("<p>A 龘 appears</p>", "U+9F98"),
        ('<img src="rat.png">', 'no file "rat.png"'),
        ('<img src="https://127.0.0.1:9/rat.png">', "outside the pack"),
        ('<a href="#nowhere">see</a>', "leads nowhere"),
        ('<style>p::after { content: target-text("#gone") }</style><p>x</p>', "leads nowhere"),
        ("{{ tabels }}", "'tabels' is undefined"),
        ("{% if %}", "template fails"),
        ('{% include "lost.html" %}', 'no file "lost.html"'),
        ("{{ dial(1) }}", "cannot have 1 Pieces"),
        ("{{ ''.__class__.__mro__ }}", "unsafe"),
    ],
)
def test_a_fault_stops_the_build_at_its_line(page, run, body, words):
    page(body)
    complaint = run("build", "p", "--only", "page", status=1).stderr
    assert words in complaint
    assert re.search(r"page\.html:3\b", complaint)
    assert not Path("output").exists()


def test_text_hidden_on_purpose_is_no_fault(page, run):
    page('<p>Shown</p><div style="display: none"><p>Spoiler</p></div>')
    run("build", "p", "--only", "page")
    assert "Spoiler" not in reading.text("output/p/page.pdf")


def test_polish_and_cyrillic_survive_in_headings_and_text(page, run):
    words = "Gryźka Łotrzyca ≥ Гоблин ☠"
    page(f"<h1>{words}</h1><p>{words}</p>")
    run("build", "p", "--only", "page")
    assert reading.squashed(reading.text("output/p/page.pdf")).count(reading.squashed(words)) == 2


def test_a_templates_own_lists_and_decimals_print_as_words(page, run):
    page(
        "{{ join(['a', get(1, 'x'), 'b'], ' or ') }}; {{ ['c', 'd'] }}; "
        "{{ max(1.5, total([1, 0])) }}"
    )
    run("build", "p", "--only", "page")
    assert "a or b; c, d; 1.5" in reading.text("output/p/page.pdf")


def test_no_system_font_stands_in(page, run):
    page('<p style="font-family: DejaVu Sans, serif">Plain words</p>')
    run("build", "p", "--only", "page")
    assert not [name for name in reading.fonts("output/p/page.pdf") if "DejaVu" in name]


def test_a_glyph_in_the_content_is_placed_there(page, run):
    page("{{ lists.pets[0] }}", "lists:\n  pets: [Gerald 🐌]")
    assert "pack.yaml:4:17: no font has" in run("build", "p", status=1).stderr


def test_a_fault_on_the_back_cover_names_the_page_that_is_printed(write, run):
    write("p/a.md", "# One\n\nWords.\n\n# Two\n\nMore words.")
    zine = "documents: {z: {template: zine.html, page: half, chapters: a.md, with: {blurb: %s}}}"
    write("p/pack.yaml", zine % "Short.")
    run("build", "p", "--only", "z")
    last = len(reading.texts("output/p/z.pdf"))
    write("p/pack.yaml", zine % ("A long tale of woe. " * 400))
    assert f"does not fit on page {last}:" in run("build", "p", "--only", "z", status=1).stderr


@pytest.mark.parametrize(
    ("mode", "alpha", "opaque"),
    [("RGB", None, "yes"), ("RGBA", 255, "yes"), ("LA", 255, "yes"), ("RGBA", 9, "no")],
)
def test_a_picture_is_opaque_if_no_part_is_clear(page, run, mode, alpha, opaque):
    page("<p>Opaque: {{ is_opaque('photo.png') }}</p>")
    photo = Image.new(mode, (8, 8))
    if alpha:
        photo.putalpha(alpha)
    photo.save("p/photo.png")
    run("build", "p", "--only", "page")
    assert f"Opaque: {opaque}" in reading.text("output/p/page.pdf")


def test_too_many_pages(write, run):
    write("p/pack.yaml", "documents:\n  page: {template: page.html, pages: 1}")
    write("p/page.html", '<p>One</p><p style="break-before: page">Two</p>')
    assert 'pack.yaml:2:3: "page" runs to 2 pages' in run("build", "p", status=1).stderr
