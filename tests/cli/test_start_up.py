"""A short command is mostly imports, so these tests keep it quick without timing it."""

import subprocess
import sys

import pytest

import goblinprint
from goblinprint import api
from goblinprint.engine.game import Game
from goblinprint.engine.queries import chances, rolls
from goblinprint.loading import serialize

SCRIPT = """
import sys
from goblinprint.cli import main
main(sys.argv[1:], standalone_mode=False)
print(*sys.modules)
"""
NOT_WHEN_WARM = {"jinja2", "markdown_it", "multiprocessing", "pydantic", "weasyprint", "yaml"}
NOT_WHEN_WARM |= {"fontTools", "numpy", "PIL", "goblinprint.templating", "goblinprint.press"}
PRINTING = {"pikepdf", "uharfbuzz", "goblinprint.stamping", "goblinprint.build.renderer"}
PACK = """
values: {base: 2, twice: "{{ 2 * base }}"}
lists:
  names: {combine: "[[first]] [[last]]"}
  unused: [A mop, A bucket]
  first: [Snik, Grub]
  last: [Mudfoot, "the {{ twice }}th"]
tables:
  smells: [Soup, "[[names]]'s socks"]
character:
  name: {deal: names}
  smell: {roll: smells}
odds:
  sniff: {dice: "{{ base }}d6"}
"""


def imported_by(*arguments):
    done = subprocess.check_output([sys.executable, "-c", SCRIPT, *arguments], encoding="utf-8")
    return set(done.splitlines()[-1].split())


def test_help_imports_only_the_command_line():
    found = imported_by("--help")
    ours = {name.split(".")[1] for name in found if name.startswith("goblinprint.")}
    assert ours == {"build", "bundle", "cli"}
    assert found & (NOT_WHEN_WARM | {"json"}) == set()


@pytest.mark.parametrize(
    ("command", "barred"),
    [
        (
            "roll goblindom looks",
            {*PRINTING, "goblinprint.engine.odds", "goblinprint.engine.adventure"},
        ),
        pytest.param("build goblin-market --only sheet", PRINTING, marks=pytest.mark.slow),
        pytest.param("pregens goblin-market", set(), marks=pytest.mark.slow),
    ],
)
def test_a_warm_command_imports_only_what_it_uses(run, command, barred):
    words = [*command.split(), "--seed", "warm"]
    run(*words)
    assert imported_by(*words) & (NOT_WHEN_WARM | barred) == set()


def test_a_roll_on_a_checked_pack_reads_only_the_items_that_it_reaches(write, monkeypatch):
    first = goblinprint.roll(write("p.yaml", PACK), "smells", 20, seed="s")
    asked, read = set(), serialize.StoredItems.__getitem__

    def noting(items, name):
        found = read(items, name)
        asked.add(name)
        return found

    monkeypatch.setattr(serialize.StoredItems, "__getitem__", noting)
    assert goblinprint.roll("p.yaml", "smells", 20, seed="s") == first
    assert asked == {"smells", "names", "first", "last"}


def test_a_checked_game_gives_the_same_whatever_is_asked_of_it_first(write):
    whole = Game(pack := api.load(write("p.yaml", PACK)), "s")
    questions = [
        lambda game: list(game.tables),
        lambda game: list(game.combinations),
        lambda game: list(rolls(game, "character", 4)),
        lambda game: list(rolls(game, "last", 6)),
        chances,
    ]
    for ask in questions:
        assert ask(Game(pack, "s", checked=True)) == ask(whole)
    assert list(whole.tables) == ["names", "unused", "first", "last", "smells"]
