"""Packs and parties that are on no disk, and the warnings that loading gives."""

import io
import pickle
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest
from PIL import Image
from reading import says, text

import goblinprint
from goblinprint import bundle
from goblinprint.diagnostics import GoblinprintError
from goblinprint.loading.packs import load_pack
from goblinprint.loading.parties import _game_name, load_party

FILES = {"pack.yaml": "tables: {t: data/t.csv}", "data\\t.csv": b"text\nA boot"}


def test_a_pickled_pack_brings_its_files(write):
    pack = pickle.loads(pickle.dumps(load_pack(FILES, called="bog")))
    assert (pack.name, goblinprint.roll(pack, "t")[0]["text"]) == ("bog", "A boot")
    assert [(one.name, one.path) for one in pack.sources[:2]] == [
        ("pack.yaml", None),
        ("data/t.csv", None),
    ]


def test_the_folder_that_holds_every_file_names_the_pack():
    assert load_pack({f"fen/{name}": data for name, data in FILES.items()}).name == "fen"


def test_a_pack_in_memory_sees_no_file_of_the_working_folder(write):
    write("t.csv", "text\nA boot")
    with pytest.raises(GoblinprintError, match=r'pack\.yaml:1:13: there is no file "t\.csv"'):
        load_pack({"pack.yaml": "tables: {t: t.csv}"})


@pytest.mark.slow
def test_a_pack_in_memory_builds_with_every_kind_of_file(write):
    picture = io.BytesIO()
    Image.new("RGB", (600, 600), "red").save(picture, "png")
    files = {
        "pack.yaml": "pack: {extends: goblindom}\n"
        "documents: {z: {template: mine.html, chapters: [a.md]}}",
        "templates/mine.html": '{% extends "zine.html" %}',
        "a.md": "# Bog\n\nTen eels.\n\n![](art/eel.png)",
        "art/eel.png": picture.getvalue(),
        "fonts/mine.ttf": next(bundle.TEMPLATES.glob("fonts/Pangolin*.ttf")).read_bytes(),
    }
    kit = goblinprint.build(pickle.loads(pickle.dumps(load_pack(files))), "out", only=["z"])
    assert says(text(kit.printouts[0].path), "Ten eels.")


def test_a_source_on_disk_knows_its_path(write):
    file = write("p/pack.yaml", "tables: {t: [a]}")
    source = load_pack("p").sources[0]
    assert (source.name, source.path) == (str(file), file.resolve())


@pytest.mark.parametrize(
    ("name", "data"), [("a.yaml", "characters: [Zoë]"), ("a.csv", "name\nZoë")]
)
def test_a_party_from_memory(name, data):
    party = load_party(name, data.encode())
    assert (party.characters, party.warnings) == (({"name": "Zoë"},), ())


def test_a_file_that_is_not_unicode_warns_every_time(write):
    write(
        "p/pack.yaml", "tables: {t: t.csv}\ndocuments: {z: {template: zine.html, chapters: a.md}}"
    )
    write("p/t.csv", "text\nRat\nŻółć".encode("cp1250"))
    write("p/a.md", "# Café".encode("cp1252"))
    for _ in range(2):
        sheet, chapter = map(str, load_pack("p").warnings)
        assert "3 | ¯ó³æ" in sheet
        assert 'save it as "CSV UTF-8"' in sheet
        assert "1 | # Café" in chapter
    [warning] = load_party("a.csv", "name\nГоблин".encode("cp1251")).warnings
    assert "Ãîáëèí" in str(warning)


def test_a_document_that_windows_cannot_save_is_named_every_time(write):
    write("p.yaml", "documents:\n  aux: {template: tables.html}")
    for _ in range(2):
        try:
            [problem] = load_pack("p.yaml").warnings
        except GoblinprintError as failure:
            [problem] = failure.problems
        assert str(problem).startswith("p.yaml:2:3")
        assert 'Windows cannot have a file called "aux"' in problem.message


def test_documents_that_differ_only_in_case_are_refused():
    with pytest.raises(GoblinprintError, match='"Zine" and "zine" differ only in case'):
        load_pack({"p.yaml": "documents: {Zine: {template: a.html}, zine: {template: b.html}}"})


def test_a_pack_on_another_drive_is_named_in_full():
    pack = SimpleNamespace(bundled=False, path=PureWindowsPath("Q:/games/fen"))
    assert _game_name(pack, Path("party.yaml")) == "Q:/games/fen"
