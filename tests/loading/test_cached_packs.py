import dataclasses
from collections.abc import Mapping
from pathlib import Path

import pytest

from goblinprint import bundle
from goblinprint.loading import merge
from goblinprint.loading.packs import load_pack
from goblinprint.loading.serialize import StoredItems


def spelt_out(value):
    """Types, order and places too, none of which `==` would compare."""
    if dataclasses.is_dataclass(value):
        inside = [spelt_out(getattr(value, one.name)) for one in dataclasses.fields(value)]
    elif isinstance(value, Mapping):
        inside = [spelt_out(pair) for pair in value.items()]
    elif isinstance(value, list | tuple):
        inside = [spelt_out(item) for item in value]
    else:
        inside = value
    kind = dict if isinstance(value, StoredItems) else type(value)
    return kind, inside, str(getattr(value, "at", ""))


@pytest.mark.parametrize("game", bundle.games())
def test_a_cached_pack_is_the_pack_that_was_read(game, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    first = load_pack(game)
    monkeypatch.delattr(merge, "merged")
    again = load_pack(game)
    assert spelt_out(again.content) == spelt_out(first.content)
    assert spelt_out(again.lineage) == spelt_out(first.lineage)
    assert again.content.vocabulary == first.content.vocabulary
    for name in ("name", "path", "ancestry", "folders", "sources", "rollable"):
        assert getattr(again, name) == getattr(first, name)


@pytest.mark.parametrize(
    ("file", "content", "expected"),
    [
        ("mine/pack.yaml", "pack: {extends: ../base}\ntables: {it: [edited]}", "edited"),
        ("mine/more/new.yaml", "tables: {it: [added]}", "added"),
        ("mine/party.yaml", "tables: {it: [no party now]}", "no party now"),
        ("base/pack.yaml", "tables: {it: [from the parent]}", "from the parent"),
        ("base/it.csv", "text\nfrom the sheet", "from the sheet"),
    ],
)
def test_a_change_to_any_file_is_seen(write, ask, file, content, expected):
    write("base/pack.yaml", "tables: {it: it.csv}")
    write("base/it.csv", "text\nas it was")
    write("mine/pack.yaml", "pack: {extends: ../base}")
    write("mine/party.yaml", "characters: [Grub]")
    for _ in range(2):
        assert ask("roll", "mine", "it")[0]["text"] == "as it was"
    write(file, content)
    assert ask("roll", "mine", "it")[0]["text"] == expected


def test_a_deleted_file_is_missed(write, run):
    write("mine/pack.yaml", "tables: {it: it.csv}")
    write("mine/it.csv", "text\na boot")
    run("roll", "mine", "it")
    Path("mine/it.csv").unlink()
    assert 'pack.yaml:1:14: there is no file "it.csv"' in run("roll", "mine", "it", status=1).stderr


def test_a_cached_pack_places_problems_from_any_working_folder(write, run, monkeypatch):
    write("mine/pack.yaml", "tables:\n  it:\n    dice: d4\n    rows: {1-3: a boot}")
    said = run("roll", "mine", "it", status=1).stderr
    assert said.startswith(f"{Path('mine/pack.yaml')}:2:3: ")
    monkeypatch.chdir("mine")
    assert run("roll", ".", "it", status=1).stderr.startswith("pack.yaml:2:3: ")
