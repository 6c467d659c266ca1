"""The docs are run, and checked against the code for anything that they leave out."""

import re
import shlex
from pathlib import Path

import click
import pytest
import yaml
from contexts import context_of
from reading import says, text, texts

from goblinprint.cli import main
from goblinprint.engine.game import Game
from goblinprint.formula.functions import PLAIN, SCOPED
from goblinprint.loading.packs import load_pack
from goblinprint.markdown.lint import PLACED
from goblinprint.model.documents import Document
from goblinprint.model.pack import SECTIONS
from goblinprint.model.schema import pack_schema
from goblinprint.paper.pages import page_of
from goblinprint.templating.variables import document_variables, rolled_variables, shared_variables

DOCS = Path(__file__).parents[1] / "docs"
FENCE = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
REFERENCE = [
    "packs",
    "templates",
    "characters",
    "adventures",
    "chapters",
    "books",
    "sheets",
    "cards",
    "themes",
]
# Where a reader looks for each part of a pack. A part that is not listed may be on any page.
PAGES_OF_PART = {
    **dict.fromkeys(["Pack", "About", "Setting", "Rule", "DiceTest"], ("packs",)),
    **dict.fromkeys(["Table", "Listing"], ("packs",)),
    **dict.fromkeys(["Document", "Rolls"], ("templates",)),
    **dict.fromkeys(["Adventure", "Link", "Material", "Role", "Way"], ("adventures",)),
    **dict.fromkeys(["Sheet", "SheetGroup", "SheetField"], ("sheets",)),
    "FormField": ("own-sheet",),
    **dict.fromkeys(["Theme", "Margins"], ("themes",)),
    "StatBlockLayout": ("cards",),
    "Step": ("characters",),
    "TablePool": ("adventures", "packs"),
}
KEYS_OF_ANY_ITEM = {"source", "after"}


def page(name):
    return (DOCS / f"{name}.md").read_text("utf-8")


def code_spans(*pages):
    """List the `code` in the pages' sentences and tables. Fenced examples explain nothing."""
    return re.findall("`([^`]+)`", FENCE.sub("", "\n".join(map(page, pages))))


def names_in(*pages):
    """Find the names that the pages explain: `name`, `name(…)`, or a `name: value` pair."""
    spans = code_spans(*pages)
    alone = {found[1] for span in spans if (found := re.fullmatch(r"(\w+)(\(.*\))?", span))}
    return alone | set(re.findall(r"(?:^|[{,] ?)(\w+):", "\n".join(spans), re.MULTILINE))


def row_headings(name):
    """Find the words set as code in the first column of a page's tables."""
    cells = re.findall(r"^\| (.*?) \|", page(name), re.MULTILINE)
    return set(re.findall(r"(?:`|(?<= )(?=-))([\w-]+)", "\n".join(cells)))


def follow(name, folder, run, write):
    """Do all that a tutorial says, and return what its commands printed."""
    tutorial, said = page(name), []
    for block in FENCE.finditer(tutorial):
        if block[1] == "sh":
            said += [run(*shlex.split(line)[1:]).output for line in block[2].splitlines()]
        elif block[1] == "diff":
            old, new = (line[1:] for line in block[2].splitlines())
            before = Path(f"{folder}/pack.yaml").read_text("utf-8")
            write(f"{folder}/pack.yaml", before.replace(old, new))
        else:
            write(re.findall(rf"`({folder}/[\w.]+)`", tutorial[: block.start()])[-1], block[2])
    assert all(Path(file).is_file() for file in re.findall(r"`(output/[^`]+)`", tutorial))
    return "\n".join(said)


@pytest.mark.slow
def test_your_own_game_ends_in_pregens_monster_cards_and_a_screen(run, write):
    said = follow("your-own-game", "barrows", run, write)
    assert "warning" not in said + run("check", "barrows").output
    assert 20 < int(re.search(r"Mail +(\d+)", said.partition("\nworn\n")[2])[1]) < 85
    pregens = texts("output/barrows/pregens.pdf")
    assert len(pregens) == 20
    assert all(says(one, "Snare") != says(one, "Spade") for one in pregens)
    assert says(text("output/barrows/monster-cards.pdf"), "Cold grip (d8)")
    screen = text("output/barrows/screen.pdf")
    assert says(screen, "The rooks all leave at once") and not says(screen, "Halberd")
    assert all("CC BY 4.0" in text(file) for file in Path("output/barrows").glob("*.pdf"))


def test_the_tutorial_ends_in_a_zine_to_fold(run, write):
    follow("tutorial", "bog-tales", run, write)
    pages = texts("output/bog-tales/zine.pdf")
    assert says(pages[0], "Bog Tales") and says(pages[0], "Your Name")
    assert says(" ".join(pages), "Thinks you look thin.")
    assert len(pages) == 2 * len(texts("output/bog-tales/zine-booklet.pdf")) == 8
    assert text("output/bog-tales/loot-cards.pdf").count("Left Boot") == 4


def whole_examples():
    for name in REFERENCE:
        for number, (kind, body) in enumerate(FENCE.findall(page(name)), 1):
            tree = yaml.load(body, yaml.BaseLoader) if kind == "yaml" else None
            if isinstance(tree, dict) and set(tree) <= {"pack", *SECTIONS}:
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


def parts_of_a_pack():
    schema = pack_schema()
    for name, part in {"Pack": schema, **schema["$defs"]}.items():
        yield pytest.param(name, set(part.get("anyOf", [part])[0]["properties"]), id=name)


@pytest.mark.parametrize(("part", "keys"), list(parts_of_a_pack()))
def test_every_key_is_explained_on_the_page_for_its_part(part, keys):
    pages = PAGES_OF_PART.get(part) or [file.stem for file in DOCS.glob("*.md")]
    missing = keys - names_in(*pages) - (KEYS_OF_ANY_ITEM & names_in("packs"))
    assert not missing, f"explain {sorted(missing)} in a table or sentence of {pages}"


def test_an_example_or_a_passing_mention_explains_nothing():
    assert "heading_style" in names_in("themes")
    # The first stands only in a fenced example, and the second only inside a longer span.
    assert all(word in page("packs") for word in ["ration_weight", "looks"])
    assert not {"ration_weight", "looks"} & names_in("packs")


def test_the_reference_names_every_function():
    called = {span.partition("(")[0] for span in code_spans("packs") if "(" in span}
    assert {*PLAIN, *SCOPED} - called == set()
    placed = re.findall(r"\w+(?=[(:])", " ".join(code_spans("chapters")))
    assert {*PLACED, "roll"} - set(placed) == set()


def test_the_reference_names_every_template_variable(write):
    game = Game(load_pack(write("p.yaml", "pack: {title: Bare}")), "docs")
    context, document = context_of(game.pack), Document(template="base.html")
    variables = {
        *shared_variables(context),
        *document_variables(context, context.templates, "d", document, page_of("full", "a4"), {}),
        *rolled_variables(context, context.templates, "d", document, game.scope),
    }
    assert variables - names_in("templates", "adventures") == set()


@pytest.mark.parametrize("name", main.commands)
def test_the_reference_names_every_command_and_option(name):
    options = [one for one in main.commands[name].params if isinstance(one, click.Option)]
    flags = {flag for one in options if not one.hidden for flag in one.opts}
    assert {name, *flags} - row_headings("commands") == set()
