"""The docs are run, and checked against the code for anything that they leave out."""

import itertools
import re
import shlex
from pathlib import Path
from typing import get_args

import click
import pytest
from contexts import context_of
from reading import says, text, texts

import goblinprint
from goblinprint.build.options import ThemeName
from goblinprint.cli import main
from goblinprint.engine.game import Game
from goblinprint.formula.functions import PLAIN, SCOPED
from goblinprint.loading.packs import load_pack
from goblinprint.markdown.lint import PLACED
from goblinprint.model.documents import Document
from goblinprint.model.schema import pack_schema
from goblinprint.paper.pages import page_of
from goblinprint.templating.variables import document_variables, rolled_variables, shared_variables

DOCS = Path(__file__).parents[1] / "docs"
FENCE = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
PAGES = [DOCS.parent / "README.md", *sorted(DOCS.rglob("*.md"))]
# Their files make a pack only together, and a test follows each from start to end.
TUTORIALS = {"tutorial", "your-own-game"}
FILE_NAME = re.compile(r"[\w/-]+\.(?:md|csv|xlsx|yaml|png|jpg|pdf|css|icc)\b")
STAND_INS = {".csv": "roll,name\n1-3,Rain\n4,Hail\n", ".md": "# Words\n"}
# Where a reader looks for each part of a pack. A part that is not listed may be on any page.
PAGES_OF_PART = {
    **dict.fromkeys(["Pack", "About", "Setting", "Rule"], ("packs",)),
    "DiceTest": ("odds",),
    **dict.fromkeys(["Table", "Listing"], ("tables",)),
    **dict.fromkeys(["Document", "Rolls"], ("documents",)),
    **dict.fromkeys(["Adventure", "Link"], ("adventures", "rolled-adventures")),
    **dict.fromkeys(["Material", "Role", "Way"], ("rolled-adventures",)),
    **dict.fromkeys(["Sheet", "SheetGroup", "SheetField"], ("sheets",)),
    "FormField": ("own-sheet",),
    **dict.fromkeys(["Theme", "Margins"], ("themes",)),
    "StatBlockLayout": ("cards",),
    "Step": ("characters",),
    "TablePool": ("rolled-adventures", "tables"),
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


def add_files_named_in(example, write):
    """Write a stand-in for each of the reader's own files that an example names."""
    for name in FILE_NAME.findall(example):
        write(name, STAND_INS.get(Path(name).suffix, ""))


def yaml_examples():
    for file in PAGES:
        for number, (kind, body) in enumerate(FENCE.findall(file.read_text("utf-8")), 1):
            if kind == "yaml" and file.stem not in TUTORIALS and "# in set.yaml" not in body:
                yield pytest.param(body, id=f"{file.stem}-{number}")


@pytest.mark.parametrize("example", list(yaml_examples()))
def test_an_example_is_a_whole_pack_or_party_file(write, example):
    add_files_named_in(example, write)
    file = write("example.yaml", example)
    if example.startswith("game:"):
        goblinprint.load_party(file)
        return
    Game(load_pack(file), "docs")
    if re.search("^character:", example, re.MULTILINE):
        assert len(goblinprint.roll(file, count=3, seed="docs")) == 3


def commands_on(file):
    """List the command lines on a page, whether fenced or in a sentence."""
    words = file.read_text("utf-8")
    return re.findall(r"`goblinprint ([^`]+)", FENCE.sub(only_shell, words))


def only_shell(fence):
    return "".join(f"`{line}`" for line in fence[2].splitlines()) if fence[1] == "sh" else ""


def parse(line):
    """Read a command line as the program would, without running the command."""
    words = shlex.split(line, comments=True)
    try:
        main.make_context("goblinprint", list(words))
        name, *rest = itertools.dropwhile(lambda word: word.startswith("-"), words)
        main.commands[name].make_context(name, rest)
    except click.exceptions.Exit as done:
        assert done.exit_code == 0


@pytest.mark.parametrize("file", PAGES, ids=lambda file: str(file.relative_to(DOCS.parent)))
def test_a_pages_commands_parse_and_its_links_lead_somewhere(write, file):
    for line in commands_on(file):
        add_files_named_in(line, write)
        parse(line)
    prose = re.sub("``.+?``|`[^`]+`", "", FENCE.sub("", file.read_text("utf-8")))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = file.parent / path if path else file
        assert target.exists(), path
        assert not anchor or anchor in anchors_of(target), f"{path}#{anchor}"


def anchors_of(file):
    headings = re.findall("^#+ (.*)", FENCE.sub("", file.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("line", ["build --papr a4", "build --paper a3", "roll goblindom"])
def test_a_wrong_command_would_be_noticed(line):
    assert "build --tonight --set party=5" in commands_on(DOCS / "game-night.md")
    with pytest.raises(click.UsageError):
        parse(line)


def test_the_contents_list_every_page():
    listed = set(re.findall(r"\]\(([^)#]+)", page("README")))
    assert {file.relative_to(DOCS).as_posix() for file in PAGES[1:]} - listed == {"README.md"}


def test_the_gallery_shows_every_ready_made_template_and_theme():
    ready_made = page("documents").partition("## Ready-made")[2].partition("\n## ")[0]
    assert set(re.findall(r"[\w-]+\.html", ready_made)) <= set(code_spans("gallery"))
    assert set(get_args(ThemeName)) <= anchors_of(DOCS / "gallery.md")


def test_the_example_of_boxes_prints(run, write):
    (example,) = (body for kind, body in FENCE.findall(page("chapters")) if ":::" in body)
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
    missing = keys - names_in(*pages) - (KEYS_OF_ANY_ITEM & names_in("house-rules"))
    assert not missing, f"explain {sorted(missing)} in a table or sentence of {pages}"


def test_an_example_or_a_passing_mention_explains_nothing():
    assert "heading_style" in names_in("themes")
    # The first stands only in a fenced example, and the second only inside a longer span.
    assert all(word in page("packs") for word in ["rest_hours", "schema"])
    assert not {"rest_hours", "schema"} & names_in("packs")


def test_the_reference_names_every_function():
    called = {span.partition("(")[0] for span in code_spans("formulas") if "(" in span}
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
    assert variables - names_in("templates") == set()


@pytest.mark.parametrize("name", main.commands)
def test_the_reference_names_every_command_and_option(name):
    options = [one for one in main.commands[name].params if isinstance(one, click.Option)]
    flags = {flag for one in options if not one.hidden for flag in one.opts}
    assert {name, *flags} - row_headings("commands") == set()
