"""Redraw the pictures of docs/gallery.md from examples/gallery: all of them, or those named."""

import sys
import tempfile
from typing import Any, get_args

import pypdfium2 as pdfium
from draw_pictures import ROOT, SEED, strip
from PIL import Image

import goblinprint
from goblinprint.build.options import ThemeName

FOLDER = ROOT / "docs/pictures/gallery"
STYLES = ["classic", "modern", "ornate"]
# The digital edition has one card to a page, and no cutting marks.
CARD = {"target": "digital"}

Page = tuple[str, int, dict[str, Any]]
"""A document, the index of one of its pages, and the options that it is built with."""

PICTURES: dict[str, list[Page]] = {
    "characters": [("sheet", 0, {}), ("pregens", 0, {}), ("pregen-cards", 1, CARD)],
    "rules": [("reference", 0, {}), ("tables", 0, {})],
    "screen": [("screen", 0, {}), ("screen-art", 1, {})],
    "cards": [(f"{style}-cards", 4 * n, CARD) for n, style in enumerate(STYLES)],
    "backs": [(f"{style}-cards", 1, {"target": "press"}) for style in STYLES],
    "figures": [("standees", 0, {}), ("miniatures", 0, {})],
    "adventure": [("adventure", page, {}) for page in range(4)],
    "maps": [("one-page", 0, {}), ("adventure-map", 0, {}), ("battle-map", 1, {})],
    **{
        theme: [
            (document, page, {"theme": theme})
            for document, page in [("zine", 0), ("zine", 1), ("pregens", 0)]
        ]
        for theme in get_args(ThemeName)
    },
}


def drawn(document: str, page: int, options: dict[str, Any], folder: str) -> Image.Image:
    pack = ROOT / "examples/gallery"
    kit = goblinprint.build(pack, folder, only=[document], seed=SEED, paper="a4", **options)
    with pdfium.PdfDocument(kit.printouts[0].path.read_bytes()) as pdf:
        picture: Image.Image = pdf[page].render(scale=3).to_pil()
    return picture.convert("RGB")


def main(names: list[str]) -> None:
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        for name in names or PICTURES:
            pages = [drawn(*page, folder) for page in PICTURES[name]]
            strip(pages).save(FOLDER / f"{name}.webp", quality=75, method=6)


if __name__ == "__main__":
    main(sys.argv[1:])
