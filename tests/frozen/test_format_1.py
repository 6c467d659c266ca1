"""Files and commands that work today must always work, and seeds must roll what they did.

golden.json and interface.json record what has shipped. Add to them; never change what they hold.
"""

import inspect
import json
import shutil
from pathlib import Path

import click
import pytest
import reading

import goblinprint
from goblinprint.build.context import BuildContext
from goblinprint.build.request import BuildRequest, choose_seed
from goblinprint.cli import main
from goblinprint.web.messages import Change
from goblinprint.web.routes import application

HERE = Path(__file__).parent
GOLDEN = json.loads((HERE / "golden.json").read_text("utf-8"))
INTERFACE = json.loads((HERE / "interface.json").read_text("utf-8"))


@pytest.fixture(autouse=True)
def frozen(write):
    shutil.copytree(HERE, ".", dirs_exist_ok=True)


def part_of(found, shipped):
    """What was found, without any keys that have been added since."""
    if isinstance(found, dict) and isinstance(shipped, dict):
        return {key: part_of(found[key], shipped[key]) for key in shipped if key in found}
    if isinstance(found, list) and isinstance(shipped, list) and len(found) == len(shipped):
        return list(map(part_of, found, shipped))
    return found


@pytest.mark.parametrize("command", GOLDEN["commands"])
def test_a_seed_rolls_what_it_always_has(ask, command):
    shipped = GOLDEN["commands"][command]
    assert part_of(ask(*command.split()), shipped) == shipped


def party(file, pack="base"):
    saved = goblinprint.load_party(file, pack)
    request = BuildRequest(
        saved.pack, choose_seed(saved.pack, saved.party), saved.party.settings, party=saved.party
    )
    return [character.as_json() for character in BuildContext(request).members]


@pytest.mark.parametrize("file", GOLDEN["parties"])
def test_a_party_file_holds_who_it_always_has(file):
    shipped = GOLDEN["parties"][file]
    assert part_of(party(file), shipped) == shipped


@pytest.mark.parametrize("game", sorted(file.stem for file in HERE.glob("games/*.yaml")))
def test_a_bundled_games_party_opens_whole(game):
    """The first release saved each file, and its JSON is who that release rolled."""
    shipped = json.loads(Path(f"games/{game}.json").read_text("utf-8"))
    assert part_of(party(f"games/{game}.yaml", game), shipped) == shipped


@pytest.mark.slow
def test_everything_still_prints(run):
    run("build", "house")
    assert "Called: Night Post. A rest eats 4 rations. Pay 8." in reading.text(
        "output/house/notice.pdf"
    )
    assert "Take 4 sacks" in reading.text("output/house/zine.pdf")
    run("pregens", "--from", "party.yaml", "-o", "party.pdf")
    assert "Live eel" in reading.texts("party.pdf")[1]


def test_a_template_sees_what_it_always_has(run):
    run("build", "express", "--only", "desk", "--only", "badges", "--seed", "b")
    desk = reading.text("output/express/desk.pdf")
    assert "Lost" not in desk
    for words in (
        "Bell: brass, brass. Party: 4, 4. Wage: 8, 8.",
        "Seed: b. Price: 3. Table: Hats.",
        "Filters: 25% old-boot damp word",
        "Monday 7",
    ):
        assert reading.says(desk, words)
    assert reading.text("output/express/badges.pdf").count("Handle with care") == 2


@pytest.mark.slow
def test_a_saved_party_still_gets_its_kit(run):
    said = run("build", "--from", "veterans.yaml").stderr
    assert "Young Wort:" in said and "Old Snag:" not in said
    assert not Path("output/express/spare.pdf").exists()
    guide = reading.text("output/express/print-guide.pdf")
    assert guide.index("puddles.pdf") < guide.index("sheet.pdf")


def test_a_newer_party_file_asks_for_an_upgrade(write, run):
    write("new.yaml", "format: 2\ngame: ./base\nheroes: []")
    assert "upgrade goblinprint" in run("pregens", "--from", "new.yaml", status=1).stderr


def spellings(command):
    """Each option, and each option with each of its choices."""
    for option in command.params:
        for name in option.opts + option.secondary_opts if isinstance(option, click.Option) else ():
            yield name if option.is_flag else f"{name}="
            yield from (f"{name}={choice}" for choice in getattr(option.type, "choices", ()))


@pytest.mark.parametrize("name", INTERFACE["commands"])
def test_no_command_loses_an_option(name):
    assert set(INTERFACE["commands"][name].split()) <= set(spellings(main.commands[name]))


def parameters(function):
    """Those that may be given by position, and those that are only named, with their defaults."""
    every = inspect.signature(function).parameters.values()
    given = [one for one in every if one.kind != one.VAR_KEYWORD]
    words = {one: str(one.replace(annotation=one.empty)) for one in given}
    return [[words[one] for one in given if (one.kind == one.KEYWORD_ONLY) == k] for k in (0, 1)]


@pytest.mark.parametrize("name", INTERFACE["functions"])
def test_no_function_loses_a_parameter(name):
    positional, named = parameters(getattr(goblinprint, name))
    shipped_positional, shipped_named = INTERFACE["functions"][name]
    assert positional[: len(shipped_positional)] == shipped_positional
    assert set(shipped_named) <= {*positional, *named}


@pytest.mark.parametrize("name", INTERFACE["classes"])
def test_no_class_loses_an_attribute(name):
    kind = getattr(goblinprint, name)
    example = kind() if issubclass(kind, Exception) else kind
    assert set(INTERFACE["classes"][name]) <= {*dir(example), *inspect.get_annotations(kind)}


def test_a_pack_keeps_a_name_that_a_later_function_has(write, run):
    pack = """\
        values: {text_width: 80, fit_size: 9}
        tables: {hats: [Cap, Pot]}
        documents:
          own: {template: own.html, with: {running_head: Bog, arrange: grid}}
          hats: {template: tables.html}
        """
    write("p/pack.yaml", pack)
    own = "{{ text_width }} {{ running_head }} {{ arrange }} {{ text_lines('a', 50, 9) }}"
    write("p/own.html", f'{{% extends "base.html" %}}{{% block content %}}{own}{{% endblock %}}')
    run("build", "p", "--only", "own", "--only", "hats")
    assert "80 Bog grid 1" in reading.text("output/p/own.pdf")
    assert "Pot" in reading.text("output/p/hats.pdf")


def test_an_adventures_room_blocks_see_what_they_always_have(write, run):
    pack = """\
        adventures: {well: {title: Down the Well, rooms: [The Bucket, The Grotto]}}
        documents: {book: {template: own.html, page: half, with: {adventure: well}}}
        """
    own = """\
        {% extends "adventure.html" %}{% import "macros/adventures.html" as parts %}
        {% block room_foot %}<p>{{ room.name }} is {{ loop.index }} of {{ loop.length }},
        load {{ load }}, {{ "whole" if whole else "shared" }},
        {{ parts.height_of("Drip", 10, 90) | float | round | int }} mm</p>{% endblock %}
        """
    write("p/pack.yaml", pack)
    write("p/own.html", own)
    run("build", "p", "--only", "book")
    said = "The Grotto is 2 of 2, load 0, shared, 4 mm"
    assert reading.says(reading.text("output/p/book.pdf"), said)


def routes():
    served = application(None, 0).router.routes()
    return {f"{route.method} {route.resource.canonical}" for route in served}


def test_the_browser_app_loses_no_route_and_no_message():
    assert set(INTERFACE["routes"]) <= routes()
    assert set(INTERFACE["changes"]) <= set(Change.model_fields)
