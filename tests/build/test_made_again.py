"""After an edit, only what it touches is made again. These tests count work, and never time it."""

import sys
from collections import Counter
from pathlib import Path

import pytest
import reading
import yaml

from goblinprint.build.context import BuildContext
from goblinprint.layout.patches import pagination

PACK = """
    lists: {names: [Ana, Bo, Cy]}
    character: {name: {deal: names}}
    documents:
      lore: {template: lore.html}
      roster: {template: roster.html}
      pregens: {template: name.html, each: characters, page: mini}
      signs: {template: name.html, each: names, page: mini}
"""
PAGE = '{%% extends "base.html" %%}{%% block content %%}{{ seed_line }} %s{%% endblock %%}'


@pytest.fixture
def work(write, monkeypatch, fresh_workers):
    """Return what was done since the last call. Workers log it in a file."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(Path("cache").resolve()))
    log = write("log", "").resolve()

    def spy(owner, name, describe):
        def logged(*arguments):
            with log.open("a") as file:
                print(describe(*arguments), file=file)
            return original(*arguments)

        original = getattr(owner, name)
        monkeypatch.setattr(owner, name, logged)

    def page(setter, number):
        return f"{setter._html.etree_element.get('data-document')} {number + 1}"

    spy(BuildContext, "html", lambda _context, _template, given: given["document"]["name"])
    spy(pagination._PageSetter, "_make", page)

    def since():
        done = Counter(log.read_text().splitlines())
        log.write_text("")
        return done

    return since


def rename(name):
    party = yaml.safe_load(Path("us.yaml").read_text("utf-8"))
    party["characters"][0]["name"] = name
    Path("us.yaml").write_text(yaml.safe_dump(party), "utf-8")


pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only a fork is spied on too")


@pytest.mark.slow
def test_a_rename_leaves_alone_the_documents_that_show_nobody(write, run, work, monkeypatch):
    write("p/pack.yaml", PACK)
    write("p/lore.html", PAGE % "Mud")
    write("p/roster.html", PAGE % '{{ formula("characters") }}')
    write(
        "p/name.html",
        '{% extends "card.html" %}{% block face %}'
        '<div class="slot" data-slot="name"></div>{% endblock %}',
    )
    run("pregens", "p", "--seed", "s", "-n", 2, "--save", "us.yaml")

    def built():
        run("build", "--from", "us.yaml")
        return {path.name: path.read_bytes() for path in Path("output/p").glob("*.pdf")}

    built(), work()
    rename("Gerald")
    warm = built()
    assert work() == {"roster": 1, "roster 1": 1}
    assert "with a party file" in reading.text("output/p/roster.pdf")
    assert "party file" not in reading.text("output/p/lore.pdf")
    assert "Gerald" in reading.text("output/p/pregens.pdf")
    monkeypatch.setenv("XDG_CACHE_HOME", str(Path("empty").resolve()))
    assert built() == warm


@pytest.mark.slow
def test_a_rename_in_goblindom_lays_out_only_the_sheet_that_shows_the_goblin(run, work):
    only = "--only", "miniatures", "--only", "warren-page", "--paper", "a4"
    run("pregens", "--seed", "s", "--save", "us.yaml")
    run("build", "--from", "us.yaml", *only)
    assert {"miniatures 3", "warren-page 1"} <= work().keys()
    rename("Gerald")
    run("build", "--from", "us.yaml", *only)
    assert work() == {"miniatures": 1, "miniatures 1": 1}
    pages = reading.texts("output/goblindom/miniatures.pdf")
    assert "Gerald" in pages[0] and all("with a party file" in page for page in pages)
