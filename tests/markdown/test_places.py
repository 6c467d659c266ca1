"""A fault found in layout is blamed on its own line, and never on a file that shares a word."""

import json
from pathlib import Path

import pytest
from contexts import context_of

from goblinprint.assets.places import mark
from goblinprint.diagnostics import GoblinprintError, Source, Span
from goblinprint.layout import pages

PACK = """\
documents:
  z: {template: zine.html, page: half, chapters: [a.md]}
lists:
  decoy: ["Carrbank 日 本 語 [x](#lost)"]
  beasts:
    - {name: Rat}
    - {name: Toad, text: 語}
tables:
  t: {rows: t.csv}
"""


def test_missing_glyphs_and_dead_links_are_blamed_on_their_lines(write, run):
    write("z/pack.yaml", PACK)
    write("z/t.csv", "roll,text\n1,Fine\n2,本\n3,[x](#lost)\n")
    chapter = '---\na: 日\n---\n# A\n\n- One\n- Two\n  three 日\n\n{{ table("t") }}\n'
    write("z/a.md", chapter + '{{ stats("Toad") }}')
    problems = json.loads(run("check", "z", "--json", status=1).stdout)
    problems = [one for one in problems if one["severity"] == "error"]
    found = {
        one["message"].split('"')[1]: (Path(one["file"]).name, one["line"]) for one in problems
    }
    assert found == {
        "日": ("a.md", 8),
        "本": ("t.csv", 3),
        "語": ("pack.yaml", 7),
        "#lost": ("t.csv", 4),
    }


def page(line, css=""):
    place = mark(Span(Source("a.md"), line), "a.md")
    return f'<div{place}><p style="{css}">Carrbank</p></div>'


def test_an_overflow_is_blamed_on_its_line(write):
    write("z/pack.yaml", PACK.replace("t.csv", "[a]"))
    write("z/a.md", "Carrbank\n\nBy\nCarrbank\n")
    with pytest.raises(GoblinprintError, match=r"a.md:4:1: .* too wide"):
        pages.lay_out(context_of("z"), page(3, "width: 2mm"), None)


def test_places_reach_neither_the_cache_nor_the_result(write, monkeypatch):
    write("z/pack.yaml", PACK.replace("t.csv", "[a]"))
    first = pages.lay_out(context_of("z"), page(1), None)
    monkeypatch.delattr(pages, "_laid_out")
    assert pages.lay_out(context_of("z"), page(9), None).pdf == first.pdf
    assert "a.md" not in first.html
