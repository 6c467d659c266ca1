"""Variable, web and collected fonts, each made here from the bundled ones."""

import re
from copy import deepcopy
from functools import cache
from io import BytesIO
from pathlib import Path

import pytest
import reading
from fontTools import subset, varLib
from fontTools.designspaceLib import DesignSpaceDocument
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTCollection, TTFont

import goblinprint
from goblinprint import bundle
from goblinprint.assets.fonts import Fonts
from goblinprint.assets.search_path import Assets
from goblinprint.diagnostics import GoblinprintError

PACK = """
pack: {title: T, seed: a}
theme: {text_font: %s}
lists:
  things: {entries: [{name: Rope, text: "Plain, **bold**, *italic*."}]}
documents:
  deck: {template: deck.html, page: poker, each: things}
  page: {template: page.html}
"""
AXES = {"wght": (400, 400, 900), "wdth": (75, 100, 100), "ital": (0, 0, 1)}
# What each axis does to the width of every letter, at its far end.
WIDENS = {"wght": 1.5, "wdth": 0.8, "ital": 1.1}


def saved(font, flavor=None):
    font.flavor = flavor
    font.save(file := BytesIO())
    return file.getvalue()


@cache
def small(style="Regular", letters=range(32, 127)):
    font = TTFont(bundle.TEMPLATES / f"fonts/AlegreyaSans-{style}.ttf")
    cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False))
    cutter.populate(unicodes=letters)
    cutter.subset(font)
    font["name"].setName("Toad", 1, 3, 1, 0x409)
    return saved(font)


def toad(*arguments):
    return TTFont(BytesIO(small(*arguments)))


def as_cff(font):
    shapes, outlines = font.getGlyphSet(), {}
    for name, shape in shapes.items():
        shape.draw(pen := T2CharStringPen(shape.width, shapes))
        outlines[name] = pen.getCharString()
    del font["glyf"], font["loca"]
    builder = FontBuilder(font=font)
    builder.isTTF = False
    builder.setupCFF("Toad", {}, outlines, {})
    builder.setupMaxp()
    return TTFont(BytesIO(saved(font)))


@cache
def variable(*tags, cff=False):
    space, default = DesignSpaceDocument(), {tag: AXES[tag][1] for tag in tags}
    plain = as_cff(toad()) if cff else toad()
    space.addSourceDescriptor(font=plain, location=default, name="plain")
    for tag in tags:
        least, usual, most = AXES[tag]
        space.addAxisDescriptor(name=tag, tag=tag, minimum=least, default=usual, maximum=most)
        master = TTFont(BytesIO(saved(deepcopy(plain))))
        for name, (advance, left) in master["hmtx"].metrics.items():
            master["hmtx"][name] = round(advance * WIDENS[tag]), left
        place = default | {tag: least if tag == "wdth" else most}
        space.addSourceDescriptor(font=master, location=place, name=tag)
    return saved(varLib.build(space)[0])


@pytest.fixture
def pack(write):
    def with_fonts(files, family="Toad"):
        for name, data in files.items():
            write(f"p/fonts/{name}", data)
        write("p/pack.yaml", PACK % family)
        write("p/page.html", PAGE)
        return goblinprint.load("p")

    return with_fonts


PAGE = """{% extends "base.html" %}
{% block content %}<p>Plain, <strong>bold</strong>, <em>italic</em>.</p>{% endblock %}"""


@pytest.mark.parametrize("cff", [False, True])
def test_a_variable_font_gives_its_weights_widths_and_italics(pack, cff):
    files = {"toad.woff2": saved(TTFont(BytesIO(variable(*AXES, cff=cff))), "woff2")}
    fonts = Fonts(Assets(pack(files, "Toad Condensed")))

    def width(family, weight, italic=False):
        return fonts.chain((family,), weight, italic)[0].widths["m"] / toad()["hmtx"]["m"][0] * 1000

    assert width("Toad", 400) == pytest.approx(1)
    assert width("Toad", 700) == pytest.approx(1.3, abs=0.01)
    assert width("Toad", 900) == pytest.approx(1.5, abs=0.01)
    assert width("Toad", 400, italic=True) == pytest.approx(1.1, abs=0.01)
    assert width("Toad Condensed", 400) == pytest.approx(0.8, abs=0.01)


def test_a_collection_and_a_web_font_in_parts_are_read(pack):
    collection = TTCollection()
    collection.fonts = [toad("Bold"), toad("Italic")]
    collection.save(file := BytesIO())
    files = {
        "cyrillic.woff": saved(toad("Regular", range(0x410, 0x450)), "woff"),
        "latin.woff2": saved(toad(), "woff2"),
        "styles.ttc": file.getvalue(),
    }
    fonts = Fonts(Assets(pack(files)))
    latin, cyrillic, *_ = fonts.chain(("Toad",), 400, italic=False)
    assert ("a" in latin.widths, "ж" in cyrillic.widths, cyrillic.family) == (True, True, "Toad")
    bold = TTFont(BytesIO(fonts.chain(("Toad",), 700, italic=False)[0].data))
    assert bold["hmtx"]["m"] == toad("Bold")["hmtx"]["m"]
    assert fonts.chain(("Toad",), 400, italic=True)[0].italic


def test_a_damaged_web_font_is_named_when_it_is_wanted(pack):
    fonts = Fonts(Assets(pack({"toad.woff2": b"wOF2 and no more"})))
    assert fonts.family("Pangolin") == "Pangolin"
    with pytest.raises(GoblinprintError, match=r"toad\.woff2: cannot read this font"):
        fonts.family("Toad")


@pytest.mark.parametrize("name", ["page", pytest.param("deck", marks=pytest.mark.slow)])
def test_bold_prints_from_the_axis_and_a_missing_italic_warns(pack, run, name):
    pack({"toad.ttf": variable("wght")})
    said = run("build", "p", "--only", name, "--html", "-o", "out").stderr
    embedded = " ".join(reading.fonts(next(Path("out").rglob(f"{name}.pdf"))))
    assert ("Toad-700" if name == "deck" else "Toad-Bold") in embedded
    assert said.count("warning") == 1
    assert 'pack.yaml:3:20: warning: the font "Toad" has no italic' in said
    (page,) = Path("out").rglob(f"{name}.html")
    (bold,) = re.findall(r'"Toad";font-weight:700;[^}]*url\("(.*?)"', page.read_text("utf-8"))[:1]
    assert TTFont(page.parent / bold)["OS/2"].usWeightClass == 700
