"""The docs are run, and checked against the code for anything that they leave out."""

import re
import shlex
from pathlib import Path

import click
import pytest
import yaml
from reading import says, text, texts

from goblinprint.assets.options import RenderOptions
from goblinprint.build.context import BuildContext
from goblinprint.cli import main
from goblinprint.engine.game import Game
from goblinprint.formula.functions import PLAIN, SCOPED
from goblinprint.loading.packs import load_pack
from goblinprint.markdown.parser import PLACED
from goblinprint.model.documents import Document
from goblinprint.model.pack import SECTIONS
from goblinprint.model.schema import pack_schema
from goblinprint.paper.pages import page_of
from goblinprint.templating.variables import document_variables, rolled_variables, shared_variables

DOCS = Path(__file__).parents[1] / "docs"
FENCE = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
REFERENCE = ["packs", "templates", "characters", "adventures", "chapters"]


def page(name):
    return (DOCS / f"{name}.md").read_text("utf-8")


def named_in(*pages):
    """Every word that is set as code."""
    whole = "\n".join(map(page, pages))
    code = [body for _, body in FENCE.findall(whole)] + re.findall(
        "`([^`]+)`", FENCE.sub("", whole)
    )
    return set(re.findall(r"-{0,2}\w[\w-]*", " ".join(code)))


def test_the_tutorial_ends_in_a_zine_to_fold(run, write):
    tutorial = page("tutorial")
    for block in FENCE.finditer(tutorial):
        if block[1] == "sh":
            for line in block[2].splitlines():
                run(*shlex.split(line)[1:])
        elif block[1] == "diff":
            old, new = (line[1:] for line in block[2].splitlines())
            write("bog-tales/pack.yaml", Path("bog-tales/pack.yaml").read_text().replace(old, new))
        else:
            write(re.findall(r"`(bog-tales/[\w.]+)`", tutorial[: block.start()])[-1], block[2])
    assert all(Path(file).is_file() for file in re.findall(r"`(output/[^`]+)`", tutorial))
    pages = texts("output/bog-tales/zine.pdf")
    assert says(pages[0], "Bog Tales") and says(pages[0], "Your Name")
    assert says(" ".join(pages), "Thinks you look thin.")
    assert len(pages) == 2 * len(texts("output/bog-tales/zine-booklet.pdf")) == 8
    assert text("output/bog-tales/loot-cards.pdf").count("Left Boot") == 4


def whole_examples():
    for name in REFERENCE:
        for number, (kind, body) in enumerate(FENCE.findall(page(name)), 1):
            if kind == "yaml" and set(yaml.load(body, yaml.BaseLoader)) <= {"pack", *SECTIONS}:
                yield pytest.param(body, id=f"{name}-{number}")


@pytest.mark.parametrize("example", list(whole_examples()))
def test_an_example_loads(write, example):
    write("weather.csv", "roll,text\n1-3,Rain\n4,Hail\n")
    write("wares.csv", "name;price\nBoot;3\n")
    Game(load_pack(write("example.yaml", example)), "docs")


def test_the_example_of_boxes_prints(run, write):
    (example,) = (body for kind, body in FENCE.findall(page("chapters")) if kind == "markdown")
    write("a.md", example)
    run("build", write("p.yaml", "documents: {d: {template: zine.html, chapters: a.md}}"))
    assert says(text("output/p/d.pdf"), "This starts the second.")


def test_the_reference_names_every_key():
    schema = pack_schema()
    parts = [schema, *(part.get("anyOf", [part])[0] for part in schema["$defs"].values())]
    assert {key for part in parts for key in part["properties"]} - named_in(*REFERENCE) == set()


def test_the_reference_names_every_function():
    assert {*PLAIN, *SCOPED} - named_in("packs") == set()
    assert {*PLACED, "roll"} - named_in("chapters") == set()


def test_the_reference_names_every_template_variable(write):
    game = Game(load_pack(write("p.yaml", "pack: {title: Bare}")), "docs")
    context, document = BuildContext(game, RenderOptions("a4")), Document(template="base.html")
    variables = {
        *shared_variables(context),
        *document_variables(context, context.templates, "d", document, page_of("full", "a4"), {}),
        *rolled_variables(context, context.templates, "d", document, game.scope),
    }
    assert variables - named_in("templates", "adventures") == set()


@pytest.mark.parametrize("name", main.commands)
def test_the_reference_names_every_command_and_option(name):
    options = [one for one in main.commands[name].params if isinstance(one, click.Option)]
    flags = {flag for one in options if not one.hidden for flag in one.opts}
    assert {name, *flags} - named_in("commands") == set()
