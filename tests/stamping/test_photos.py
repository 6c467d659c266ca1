"""Photos in stamped slots."""

from pathlib import Path

import pikepdf
import pytest
import reading
from PIL import Image

PACK = """
    lists:
      photos: [%s]
    documents:
      deck: {template: mine.html, each: photos, page: 200x200mm}
"""
TEMPLATE = """
    {%% extends "base.html" %%}
    {%% from "macros/slots.html" import picture %%}
    {%% block style %%}@page { margin: 0; }{%% endblock %%}
    {%% block foot %%}{%% endblock %%}
    {%% block content %%}{{ picture("art", "art", "art", 100, 100%s) }}{%% endblock %%}
"""


@pytest.fixture
def deck(write, run):
    def built(entries, *options, arguments="", status=0):
        write("p/pack.yaml", PACK % ", ".join(entries))
        write("p/mine.html", TEMPLATE % arguments)
        result = run("build", "p", "--only", "deck", "-o", "out", *options, status=status)
        return result.stderr if status else next(Path("out").rglob("deck.pdf"))

    Path("p").mkdir()
    return built


def colour_at(pdf, page, x, y):
    return reading.picture(pdf, page, dpi=25.4).getpixel((x, y))


def test_each_kind_of_photo_prints_in_its_own_colours(deck):
    photos = {
        "rgb.jpg": ("RGB", (200, 40, 40), (200, 40, 40)),
        "grey.jpg": ("L", 90, (90, 90, 90)),
        "press.jpg": ("CMYK", (0, 0, 0, 0), (255, 255, 255)),
        "deep.png": ("I;16", 90 * 257, (90, 90, 90)),
        "glass.png": ("RGBA", (0, 0, 255, 128), (127, 127, 255)),
        "smoke.png": ("LA", (0, 128), (127, 127, 127)),
    }
    for name, (mode, colour, _) in photos.items():
        Image.new(mode, (40, 40), colour).save(f"p/{name}")
    pdf = deck(f"{{name: {name}, art: {name}}}" for name in photos)
    for page, (_, _, printed) in enumerate(photos.values()):
        assert colour_at(pdf, page, 50, 50) == pytest.approx(printed, abs=4)
    with pikepdf.open(pdf) as document:
        stored = [one.read_raw_bytes() for one in document.pages[0].get_images().values()]
    assert Path("p/rgb.jpg").read_bytes() in stored
