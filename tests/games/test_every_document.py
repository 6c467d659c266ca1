"""What must hold on paper for every document of every bundled game."""

import re
from functools import cache

import numpy as np
import pikepdf
import pypdfium2 as pdfium
import pytest
from fontTools.ttLib import TTFont
from pytest import approx
from reading import MM, PAPER_MM, fonts, ink_cover, says, sizes_mm, texts

import goblinprint
from goblinprint import bundle
from goblinprint.paper.pages import page_of
from goblinprint.press.preflight import preflight

PACKS = {game: goblinprint.load(game) for game in bundle.games()}
LONG = ("battle-map", "handouts", "warren-handouts", "rules", "warren", "tables", "miniatures")
SLOW = pytest.mark.slow
# Screens, figures, maps, props and books. Every other loose sheet is a handout.
NOT_HANDOUTS = re.compile(r"screen|standees|miniatures|adventure|warren|map|zine|handouts")


def is_quick(game, name, paper):
    if game == bundle.default_game():
        return paper == "a4" and name not in LONG
    return paper == "letter" and name == "reference"


def every(quick):
    return [
        pytest.param(game, str(name), paper, marks=() if quick(game, name, paper) else SLOW)
        for game, pack in PACKS.items()
        for name in pack.content.documents
        for paper in PAPER_MM
    ]


@cache
def our_fonts():
    names = (TTFont(path)["name"].getDebugName(1) for path in bundle.TEMPLATES.rglob("*.ttf"))
    return tuple(map(letters_of, names))


def letters_of(name):
    return re.sub("[^a-z]", "", name.lower())


def for_paper(first):
    """A half-size document comes twice: in reading order, and laid out on whole sheets."""
    return next(first.parent.glob(f"{first.stem}-*.pdf"), first)


def inked(path):
    with pdfium.PdfDocument(path.read_bytes()) as pdf:
        return [page.render(1, grayscale=True).to_numpy().squeeze() < 245 for page in pdf]


@pytest.mark.parametrize(("game", "name", "paper"), every(is_quick))
def test_a_document_is_right_on_paper(printed, game, name, paper):
    reading = printed(game, name, paper)
    path = for_paper(reading)
    for size in sizes_mm(path):
        assert sorted(size) == approx(PAPER_MM[paper], abs=0.05)

    for font, embedded in fonts(path).items():
        assert embedded and letters_of(font.rpartition("+")[2]).startswith(our_fonts()), font

    words = " ".join(texts(reading))
    about = PACKS[game].lineage[0]
    # A prop carries no credit line.
    if not PACKS[game].content.documents[name].is_handout:
        assert says(words, about.title) and says(words, about.author or "")
        assert "Unofficial" in words
    assert not re.findall(r".{0,20}(?:\{\{|\}\}|\[\[|\]\]|\*\*).{0,20}", words)

    assert preflight(path.read_bytes()) == []
    edge = int(5 * MM)
    for number, ink in enumerate(inked(path), 1):
        assert ink.sum() == ink[edge:-edge, edge:-edge].sum(), f"the edge of page {number}"
    for number, ink in enumerate(inked(reading), 1):
        assert np.mean(ink) > 0.005, f"page {number} is blank"

    with pikepdf.open(path) as pdf:
        hints = pdf.Root.ViewerPreferences
        document = PACKS[game].content.documents[name]
        both_sides = path.stem.endswith("-booklet") or (document.sides == 2 and not document.back)
        assert (hints.PrintScaling, hints.Duplex != "/Simplex") == ("/None", both_sides)


@pytest.mark.parametrize(
    ("game", "name", "paper"),
    every(lambda game, name, paper: is_quick(game, name, paper) and name == "reference"),
)
def test_light_ink_is_light(printed, game, name, paper):
    path = for_paper(printed(game, name, paper, "light"))
    is_card = page_of(PACKS[game].content.documents[name].page, paper).kind == "card"
    other = is_card or path.stem.endswith("-booklet") or NOT_HANDOUTS.search(name)
    assert max(ink_cover(path.read_bytes())) < (0.12 if other else 0.06)


@SLOW
@pytest.mark.parametrize(
    "who",
    [
        "goblin-world",
        "goblin-world --set level=6",
        "goblin-market",
        "gobbos",
        "gobbos --set brainz=8 --set body=7",
        "tablespess",
        "tablespess --set species=Guyanite",
    ],
)
def test_pregens_fit_poker_cards(run, who):
    cards = "--as", "card", "--card-size", "poker", "--workers", 1
    run("pregens", *who.split(), "-n", 360, "--seed", "sleeves", *cards, "-o", "cards.pdf")
    assert len(texts("cards.pdf")) == 40


@SLOW
@pytest.mark.parametrize("game", PACKS)
@pytest.mark.parametrize("paper", PAPER_MM)
def test_a_screen_fits_upright(printed, game, paper):
    # Light ink rules every row of a table, so it needs the most height.
    for size in sizes_mm(printed(game, "screen", paper, "light", screen="portrait")):
        assert list(size) == approx(PAPER_MM[paper], abs=0.05)
