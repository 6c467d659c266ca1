"""The bundled adventure and cards for each print shop, judged by outside tools."""

import json
import re
from functools import cache
from pathlib import Path

import numpy as np
import pikepdf
import pytest
import reading
from click.testing import CliRunner
from press_samples import embedded_fonts, pixels, plates
from press_samples import run as outside
from pytest import approx

from goblinprint import bundle
from goblinprint.cli import main
from goblinprint.paper.printers import printer_names

SLOW = pytest.mark.slow
SHOPS = [pytest.param(name, marks=SLOW) for name in printer_names()]
PACK = """
    pack: {title: Shed}
    lists:
      rats: {entries: [Fat, Thin]}
    documents:
      rats: {template: deck.html, page: poker, each: rats, back: card-back.html}
      big-rats: {template: deck.html, page: tarot, each: rats, back: card-back.html}
      tables: {template: tables.html, with: {tables: [rats]}}
"""


def command(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)))
    assert result.exit_code == 0, result.output
    return result


@pytest.fixture(scope="module")
def for_shop(tmp_path_factory):
    @cache
    def files(shop):
        only = "--only", "adventure", "--only", "enemies", "--seed", "shop", "--paper", "letter"
        result = command(
            "build", *only, "--printer", shop, "-o", tmp_path_factory.mktemp(shop), "--json"
        )
        paths = (Path(one["file"]) for one in json.loads(result.stdout))
        return {path.stem: path for path in paths}, result.stderr

    return files


def test_a_short_book_is_filled_out_with_pages_for_notes(write, run):
    write("p/a.md", "Words.")
    write("p/p.yaml", "documents: {z: {template: zine.html, page: half, chapters: a.md}}")
    run("build", "p", "--printer", "drivethrurpg", "--paper", "letter")
    title, words, *spare, last = reading.texts("output/p/press/z.pdf")
    assert title and "Words." in words and last == ""
    assert len(spare) == 17 and all("Notes" in page for page in spare)


def boxes(path):
    """Each page's boxes by name, according to poppler."""
    pages = {}
    report = outside("pdfinfo", "-box", "-l", 999, path)
    for page, name, edges in re.findall(r"Page +(\d+) (\w+)Box: +(.+)", report):
        pages.setdefault(int(page), {})[name] = np.array(edges.split(), float)
    return pages


@pytest.mark.parametrize("shop", SHOPS)
def test_outside_tools_agree_with_preflight(for_shop, shop, tmp_path):
    files, _ = for_shop(shop)
    assert ("adventure-cover" in files) == (shop in ("lulu", "drivethrurpg"))
    for name, path in files.items():
        assert "no problems" in command("check", path, "--printer", shop).stdout
        outside("qpdf", "--check", path)
        assert set(embedded_fonts(path)) == {True}
        pages = boxes(path)
        assert len(pages) % {"adventure": 4, "enemies": 2}.get(name, 1) == 0
        trim = {"adventure": (396, 612), "adventure-cover": (792, 612), "enemies": (180, 252)}[name]
        for number, box in pages.items():
            bleed = [9, 9, 9, 9]
            if (shop, name) == ("drivethrurpg", "adventure"):
                bleed[0 if number % 2 else 2] = 0
            assert box["Trim"][2:] - box["Trim"][:2] == approx(trim, abs=0.02)
            assert abs(box["Media"] - box["Trim"]) == approx(bleed, abs=0.02)
        if shop != "lulu":
            inks = plates(path.read_bytes(), tmp_path)
            assert 100 < max(page.sum(axis=2).max() for page in inks) <= 240


@pytest.mark.parametrize("shop", SHOPS)
def test_colour_runs_to_the_edge_of_the_bleed(for_shop, shop):
    files, _ = for_shop(shop)
    covers = [(files["adventure"], 0), (files["adventure"], -1)]
    back = files["enemies"], 0 if shop == "drivethrucards" else 1
    for path, page in [back, *([(files["adventure-cover"], 0)] if len(files) == 3 else covers)]:
        dots = pixels(path.read_bytes(), page % len(reading.sizes_mm(path)))
        rim = np.concatenate([dots[1], dots[-2], dots[:, 1], dots[:, -2]])
        assert rim.max() < 250, (path.name, page)


@SLOW
def test_a_book_has_a_colophon_and_the_seller_is_warned(for_shop):
    files, told = for_shop("generic")
    assert reading.says(reading.text(files["adventure"]), "This book is unofficial")
    assert told.count("selling it needs its author's permission") == 1


def test_a_home_file_fails_a_shops_check(write, run):
    write("p/pack.yaml", PACK)
    run("build", "p", "--only", "rats")
    assert "no problems" in run("check", "output/p/rats.pdf").stdout
    told = run("check", "output/p/rats.pdf", "--printer", "generic", status=1).stderr
    assert "RGB colour is used where CMYK is wanted" in told


def test_the_shops_own_profile_is_the_output_intent(write, run):
    profile = (bundle.TEMPLATES / "press" / "swop-tr003.icc").read_bytes()
    theirs = profile.replace(b"SWOP TR 003, 235%", b"Their press, 235%")
    assert theirs != profile
    write("p/pack.yaml", PACK)
    run("build", "p", "--only", "rats", "--icc", write("theirs.icc", theirs))
    with pikepdf.open("output/p/press/rats.pdf") as pdf:
        assert pdf.Root.OutputIntents[0].DestOutputProfile.read_bytes() == theirs


def test_a_whole_kit_leaves_out_what_the_shop_does_not_make_and_says_so(write, run):
    write("p/pack.yaml", PACK)
    told = run("build", "p", "--printer", "drivethrucards").stderr
    assert [path.name for path in Path("output/p/press").iterdir()] == ["rats.pdf"]
    assert "only cards of 2.5 × 3.5 in, so these were left out: big-rats, tables" in told
    told = run("build", "p", "--printer", "lulu", status=1).stderr
    assert "only books, and Shed has none" in told
    told = run("build", "p", "--printer", "lulu", "--only", "tables").stderr
    assert "no figures for sheets at Lulu" in told


@SLOW
@pytest.mark.parametrize("game", bundle.games())
@pytest.mark.parametrize("target", ["press", "digital"])
def test_every_game_builds_for_a_shop_and_for_a_screen(run, game, target):
    told = run("build", game, "--for", target, "--seed", "shop").stderr
    assert ".pdf: warning" not in told
