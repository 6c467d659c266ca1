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
    {%% block content %%}{{ picture("art", "art", "art", 100, 100%s) }}
    {# For a screen, a blank with a link is filled in as HTML, and not stamped. #}
    <a href="https://example.org" style="position: absolute"></a>
    {%% endblock %%}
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


@pytest.mark.parametrize("way", ["home", "digital"])
def test_a_cropped_photo_fills_its_slot_around_its_focus(deck, way):
    red, green, blue, white = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
    stripes = Image.new("RGB", (3, 1))
    stripes.putdata([red, green, blue])
    stripes = stripes.resize((300, 100), Image.Resampling.NEAREST)
    stripes.save("p/wide.png")
    stripes.transpose(Image.Transpose.TRANSPOSE).save("p/tall.png")
    wanted = [
        ("wide.png", "''", [green, green]),
        ("wide.png", "Top left", [red, red]),
        ("wide.png", "[66.7, 50]", [green, blue]),
        ("tall.png", "bottom", [blue, blue]),
        ("tall.png", "'50% 33%'", [red, green]),
    ]
    entries = (f"{{name: n{n}, art: {a}, focus: {f}}}" for n, (a, f, _) in enumerate(wanted))
    pdf = deck(entries, "--for", way, arguments=", crop=true, focus='focus'")
    for page, (*_, corners) in enumerate(wanted):
        places = (2, 2), (98, 98), (102, 50), (50, 102)
        assert [colour_at(pdf, page, *place) for place in places] == [*corners, white, white]


def test_a_focus_that_is_no_point_is_placed_at_its_entry(deck):
    Image.new("RGB", (30, 10)).save("p/a.png")
    said = deck(
        ["{name: A, art: a.png, focus: nose}"], arguments=", crop=true, focus='focus'", status=1
    )
    assert "pack.yaml:3:" in said and '"nose" is not a point in a photo' in said
