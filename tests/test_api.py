import re
import zipfile
from dataclasses import fields
from pathlib import Path

import pytest

import goblinprint
from goblinprint.build.options import EveryKeyword, Options

MANUAL = (Path(__file__).parents[1] / "docs" / "api.md").read_text("utf-8")


@pytest.mark.parametrize("example", re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL))
def test_the_manuals_examples_run(write, example):
    exec(example, {})


def test_the_manual_names_all_that_is_public():
    assert [name for name in goblinprint.__all__ if f"`{name}" not in MANUAL] == []


def test_a_bad_argument_is_the_same_kind_of_error(tmp_path):
    with pytest.raises(goblinprint.GoblinprintError, match='did you mean "letter"'):
        goblinprint.build("goblindom", tmp_path, paper="leter")


def test_every_option_is_a_typed_keyword():
    assert {option.name for option in fields(Options)} <= EveryKeyword.__annotations__.keys()


def test_a_kit_is_the_same_in_a_folder_a_zip_and_memory(write):
    pack = goblinprint.load({"pack.yaml": "tables: {smells: [Soup]}"}, name="pong")
    steps, keywords = [], {"only": ["tables"], "seed": "s"}
    files = goblinprint.build(
        pack, None, progress=lambda *step: steps.append(step), **keywords
    ).files
    assert not list(Path().iterdir())
    assert (steps[0], steps[-1]) == ((0, 1), (1, 1))
    goblinprint.build(pack, "kit.zip", **keywords)
    goblinprint.build(pack, "out", **keywords)
    with zipfile.ZipFile("kit.zip") as archive:
        assert files["tables.pdf"] == archive.read("tables.pdf")
    assert files == {"tables.pdf": Path("out/pong/tables.pdf").read_bytes()}


def test_a_role_can_have_any_name_and_a_party_can_come_from_memory(write):
    heroes = "{role: pregens, count: 2, template: a.html, each: characters}"
    yaml = f"character: {{name: {{default: Al}}}}\ndocuments: {{heroes: {heroes}}}"
    pack = goblinprint.load({"pack.yaml": yaml, "a.html": "<title>Ours</title>"})
    party = goblinprint.load_party("party.csv", pack, data=b"name\nBo\nCy\nDi")
    assert goblinprint.reprint(party, "p.pdf").printouts[0].title == "Heroes"
    assert goblinprint.build(pack, None, only=["heroes"]).printouts[0].pages == 2
    assert goblinprint.build(party, None, only=["heroes"]).printouts[0].pages == 3
