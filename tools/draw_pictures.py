"""Redraw the README's pictures, and the small ones that the tests compare main pages with."""

import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageOps

import goblinprint

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests"))

import likeness  # noqa: E402
import reading  # noqa: E402

SEED = "soggy-turnip"
"""The one that the tests build with."""
HEIGHT, GAP = 700, 16
STRIPS = {
    "kit": [
        ("goblindom", "pregens", 0),
        ("goblindom", "adventure", 0),
        ("goblindom", "adventure", 5),
        ("goblindom", "enemies", 0),
    ],
    "games": [
        ("goblin-world", "pregens", 1),
        ("goblin-market", "pregens", 2),
        ("gobbos", "pregens", 3),
        ("tablespess", "pregens", 8),
    ],
}
HANDOUTS = ["wanted", "letter", "ransom", "notice", "prices"]


def built(game: str, document: str, paper: str, folder: str) -> Path:
    kit = goblinprint.build(game, folder, only=[document], seed=SEED, paper=paper)
    return kit.printouts[0].path


def strip(pages: list[Image.Image], gap: int = GAP) -> Image.Image:
    framed = [ImageOps.expand(ImageOps.contain(p, (9999, HEIGHT)), 1, "#8b8a85") for p in pages]
    width = sum(page.width + gap for page in framed) - gap
    whole, x = Image.new("RGB", (width, HEIGHT + 2), "white"), 0
    for page in framed:
        whole.paste(page, (x, 0))
        x += page.width + gap
    return whole


def draw_handouts(folder: str) -> None:
    drawn = []
    for name in HANDOUTS:
        words, pdf = ROOT / f"examples/handouts/{name}.md", Path(folder, f"{name}.pdf")
        style = "poster" if name == "wanted" else name
        goblinprint.handout(words, pdf, style, seed="wet-sock", paper="a4")
        drawn.append(reading.picture(pdf, dpi=200))
    strip(drawn).quantize(128).save(ROOT / "docs/pictures/handouts.png", optimize=True)


def zine_spread(folder: str) -> Image.Image:
    """Draw the spread that opens the example zine's abbey, in few colours to keep it small."""
    pdf = built(str(ROOT / "examples/the-drowned-bell"), "zine", "a4", folder)
    pages = reading.texts(pdf)
    found = next(n for n, page in enumerate(pages) if reading.says(page, "a small brown saint"))
    left = found - (found + 1) % 2
    spread = strip([reading.picture(pdf, n, dpi=200) for n in (left, left + 1)], gap=-1)
    return spread.quantize(128, Image.Quantize.FASTOCTREE)


def main() -> None:
    (ROOT / "docs/pictures").mkdir(exist_ok=True)
    likeness.FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        for name, pages in STRIPS.items():
            drawn = [reading.picture(built(g, d, "a4", folder), n, dpi=200) for g, d, n in pages]
            strip(drawn).save(ROOT / f"docs/pictures/{name}.png", optimize=True)
        draw_handouts(folder)
        zine_spread(folder).save(ROOT / "docs/pictures/zine.png", optimize=True)
        for page in likeness.PAGES:
            pdf = built(page.game, page.document, page.paper, folder)
            likeness.thumbnail(pdf, page.index).save(page.file, optimize=True)


if __name__ == "__main__":
    main()
