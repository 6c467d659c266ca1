"""`--fillable` sheets, as a viewer shows them and as a player types into them."""

import ctypes
import os
import shutil
import subprocess
from functools import cache

import numpy as np
import pikepdf
import pypdfium2 as pdfium
import pytest
import reading
from click.testing import CliRunner
from PIL import Image

from goblinprint import bundle
from goblinprint.cli import main

POLISH, CYRILLIC = "Gryźka Łotrzyca", "Гоблин ≥ Жук"
SCALE = 2
GAMES = [
    pytest.param(game, marks=() if game == bundle.default_game() else pytest.mark.slow)
    for game in bundle.games()
]


@pytest.fixture(scope="module")
def forms(tmp_path_factory):
    """A game's blank sheet, or the sheets of two characters who differ in name."""

    @cache
    def built(game, blank=False):
        folder = tmp_path_factory.mktemp("forms")
        party, file = folder / "party.yaml", folder / game / "sheet.pdf"
        party.write_text(f"characters:\n  - name: {POLISH}\n  - name: {CYRILLIC}\n", "utf-8")
        command = ["pregens", game, "--from", party, "-o", file]
        if blank:
            command = ["build", game, "--only", "sheet", "--seed", "blank", "-o", folder]
        result = CliRunner().invoke(main, [*map(str, command), "--fillable", "--paper", "a4"])
        assert result.exit_code == 0, result.output
        return file

    return built


def widgets(path):
    with pikepdf.open(path) as pdf:
        return [
            {
                "page": number,
                "name": ".".join(str(part.T) for part in (one.get("/Parent"), one) if part),
                "spoken": str(one.TU),
                "value": str(one.V),
                "is_text": str(one.FT) == "/Tx",
                "prints": bool(int(one.F) & 4),
                "box": [float(edge) for edge in one.Rect],
            }
            for number, page in enumerate(pdf.pages)
            for one in page.get("/Annots", [])
        ]


def names_of(path):
    return [one for one in widgets(path) if one["name"].split(".")[-1] == "name"]


def inside(picture, widget):
    left, bottom, right, top = (round(edge * SCALE) for edge in widget["box"])
    box = left, picture.height - top, right, picture.height - bottom
    return np.asarray(picture.convert("L").crop(box)) < 150


def in_pdfium(path, page, fields=True):
    with pdfium.PdfDocument(path.read_bytes()) as pdf:
        pdf.init_forms()
        pdfium.raw.FPDF_RemoveFormFieldHighlight(pdf.formenv)
        return pdf[page].render(SCALE, draw_annots=fields, may_draw_forms=fields).to_pil().copy()


def poppler(program, *arguments):
    if not shutil.which(program):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
    return subprocess.run([program, *map(str, arguments)], capture_output=True, check=True).stdout


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("blank", [True, False])
def test_each_field_prints_and_has_a_name_of_its_own(forms, game, blank):
    found = widgets(forms(game, blank))
    assert len(found) > 30 and all(one["prints"] for one in found)
    assert len({one["name"] for one in found}) == len(found)
    assert len({(one["page"], one["spoken"]) for one in found}) == len(found)
    assert found[0] == names_of(forms(game, blank))[0], "Tab starts at the name"


@pytest.mark.parametrize("game", GAMES)
def test_each_character_keeps_its_own_values(forms, game):
    assert [one["value"] for one in names_of(forms(game))] == [POLISH, CYRILLIC]


@pytest.mark.parametrize("game", GAMES)
def test_every_value_puts_ink_in_its_field(forms, game):
    path = forms(game)
    shown, bare = in_pdfium(path, 0), in_pdfium(path, 0, fields=False)
    filled = [one for one in widgets(path) if one["page"] == 0 and one["value"] not in ("", "/Off")]
    assert len(filled) > 5
    for one in filled:
        assert inside(shown, one).sum() > inside(bare, one).sum(), one["name"]


@pytest.mark.parametrize("game", GAMES)
def test_poppler_and_pdfium_draw_the_same_polish_and_cyrillic(forms, game, tmp_path):
    path = forms(game)
    words = poppler("pdftotext", path, "-").decode()
    for one in names_of(path):
        assert reading.says(words, one["value"])
        page = one["page"] + 1
        only = "-f", page, "-l", page, "-singlefile"
        poppler("pdftoppm", "-r", 72 * SCALE, *only, path, tmp_path / "page")
        with Image.open(tmp_path / "page.ppm") as picture:
            theirs = inside(picture, one).sum()
        assert theirs == pytest.approx(inside(in_pdfium(path, page - 1), one).sum(), rel=0.3)


@pytest.mark.parametrize("game", GAMES)
def test_what_is_typed_shows_after_saving(forms, game, tmp_path):
    path, raw, typed = forms(game, True), pdfium.raw, "Żółć Гоблин"
    name = names_of(path)[0]
    left, bottom, right, top = name["box"]
    with pdfium.PdfDocument(path.read_bytes()) as pdf:
        pdf.init_forms()
        page, middle = pdf[0], map(ctypes.c_double, ((left + right) / 2, (bottom + top) / 2))
        assert raw.FORM_OnFocus(pdf.formenv, page, 0, *middle)
        for letter in typed:
            raw.FORM_OnChar(pdf.formenv, page, ord(letter), 0)
        raw.FORM_ForceToKillFocus(pdf.formenv)
        pdf.save(saved := tmp_path / "typed.pdf")
    first, *others = (one["value"] for one in names_of(saved))
    assert first == typed and not any(others)
    assert inside(in_pdfium(saved, 0), name).sum() > inside(in_pdfium(path, 0), name).sum() + 100
    assert reading.says(poppler("pdftotext", saved, "-").decode(), typed)


def ticks_of(path, dial):
    with pikepdf.open(path) as pdf:
        return {
            str(one.T): [float(edge) for edge in one.Rect]
            for one in pdf.pages[0].Annots
            if one.get("/FT") == "/Btn" and dial in str(one.T)
        }


@pytest.mark.parametrize("blank", [False, True])
def test_the_pieces_of_health_can_be_ticked_clockwise(forms, blank):
    ticks = ticks_of(forms("goblindom", blank), "health")
    first, second, third, fourth = (ticks[f"health_{n}"] for n in (1, 2, 3, 4))
    assert len(ticks) == 4
    assert second[3] < first[1] and third[2] < second[0] and fourth[1] > third[3]


@pytest.mark.slow
def test_a_ready_made_sheets_dials_can_be_ticked(write, run):
    write(
        "p.yaml",
        """
        character: {name: {default: Odo}, nerve: {roll: d2+4}}
        sheet: {groups: {Clocks: {fields: {nerve: {dial: nerve}, doom: {label: Doom, dial: 12}}}}}
        """,
    )
    run("pregens", "p.yaml", "-n", 1, "--set", "nerve=6", "--fillable", "-o", "p.pdf")
    assert len(ticks_of("p.pdf", "nerve_dial")) == 6 and len(ticks_of("p.pdf", "doom_dial")) == 12
