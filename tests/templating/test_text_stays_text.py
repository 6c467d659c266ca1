"""Whatever is typed prints as it was typed, in any script that has a font."""

import re
from itertools import groupby
from pathlib import Path

import pikepdf
import pytest
import reading
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from goblinprint import bundle

ODD = r'</style></title><b>Al</b> "(x) &amp; y\ %s {name}'
SHEET = """
    {% extends "base.html" %}
    {% from "macros/slots.html" import slot %}
    {% block foot %}{% endblock %}
    {% block content %}{{ slot("name", style="width: 170mm; font-size: 14pt") }}{% endblock %}
"""
CHARACTER = """
character: {name: {default: Al}}
documents:
  pregens: {template: mine.html, each: characters}
  page: {template: page.html}
"""


def test_titles_and_labels_in_text_css_and_metadata(write, run):
    write(
        "p/pack.yaml",
        f"""
        pack:
          title: '{ODD}1'
          author: '{ODD}2'
        labels:
          p.: '{ODD}3'
          Hello: '{ODD}4'
        documents:
          page: {{template: page.html}}
        """,
    )
    write(
        "p/page.html",
        """
        {% extends "base.html" %}
        {% block style %}p::after { content: "{{ _("p.") | css }}" }{% endblock %}
        {% block content %}<p>{{ _("Hello") }}</p>{% endblock %}
        """,
    )
    run("build", "p", "--only", "page")
    printed = reading.text("output/p/page.pdf")
    assert [n for n in "1234" if reading.says(printed, ODD + n)] == list("1234")
    with pikepdf.open("output/p/page.pdf") as pdf:
        assert str(pdf.docinfo.Title).startswith(ODD)


def test_no_bundled_stylesheet_prints_a_label_unescaped():
    sheets = [path for path in bundle.TEMPLATES.rglob("*") if path.suffix in (".css", ".html")]
    label = re.compile(r"(?:content|--[\w-]+): *\"[^\"\n]*\{\{ *(_\(.*?)\}\}")
    found = [use for path in sheets for use in label.findall(path.read_text("utf-8"))]
    assert found
    assert [use for use in found if not re.search(r"\| *css", use)] == []


@pytest.mark.parametrize("key", ["accent", "pencil", "heading_font", "text_font", "heading_style"])
def test_a_theme_cannot_carry_css(write, run, key):
    write("p.yaml", f"tables: {{t: [a]}}\ntheme:\n  {key}: 'red\"}} body {{display: none'")
    assert "p.yaml:3:" in run("build", "p.yaml", "--only", "tables", status=1).stderr


def test_a_name_in_a_form_field_and_in_a_saved_party(write, run):
    write("p/pack.yaml", CHARACTER)
    write("p/mine.html", SHEET)
    name = ODD + " {{7*7}} Żółć"
    run("pregens", "p", "-n", 1, "--set", f"name={name}", "--save", "party.yaml", "-o", "a.pdf")
    run("pregens", "--from", "party.yaml", "--fillable", "-o", "form.pdf")
    with pikepdf.open("form.pdf") as pdf:
        assert [str(widget.V) for widget in pdf.pages[0].Annots] == [name]


def test_a_template_that_names_no_font_still_prints(write, run):
    write("p/pack.yaml", "documents: {page: {template: page.html}}")
    write("p/page.html", "<p>Bare words</p>")
    run("build", "p", "--only", "page")
    assert reading.text("output/p/page.pdf") == "Bare words"


HEIGHTS = {"alef": 300, "bet": 700, "beh": 100, "beh.init": 300, "beh.medi": 500, "beh.fina": 700}


def bar_font(path):
    """Each letter, and each joined form of one, is a bar of its own height."""
    glyphs = {}
    for name, height in {".notdef": 0, **HEIGHTS}.items():
        pen = TTGlyphPen(None)
        if height:
            pen.moveTo((200, 0))
            for corner in ((200, height), (600, height), (600, 0)):
                pen.lineTo(corner)
            pen.closePath()
        glyphs[name] = pen.glyph()
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord("א"): "alef", ord("ב"): "bet", ord("ب"): "beh"})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (800, 200)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Bars", "styleName": "Regular", "psName": "Bars"})
    font.setupOS2()
    font.setupPost()
    forms = (f"feature {f} {{ sub beh by beh.{f}; }} {f};" for f in ("init", "medi", "fina"))
    addOpenTypeFeaturesFromString(font.font, "languagesystem arab dflt;" + "".join(forms))
    path.parent.mkdir()
    font.save(path)


def bars(path):
    """The heights of the marks on a page, from the left, in hundreds of font units."""
    ink = reading.picture(path, dpi=200).convert("L").point(lambda grey: 255 * (grey < 160))
    ink = ink.crop(ink.getbbox())
    columns = (ink.crop((x, 0, x + 1, ink.height)).getbbox() for x in range(ink.width))
    runs = (list(run) for inked, run in groupby(columns, bool) if inked)
    return [round(7 * max(box[3] - box[1] for box in run) / ink.height) for run in runs]


@pytest.mark.parametrize(("word", "heights"), [("אאב", [7, 3, 3]), ("ببب", [7, 5, 3])])
def test_right_to_left_and_joined_scripts_are_shaped(write, run, word, heights):
    write("p/pack.yaml", CHARACTER)
    write("p/mine.html", SHEET)
    write("p/page.html", f'<p style="font: 14pt Bars">{word}</p>')
    write("party.yaml", f"game: ./p\ncharacters: [{word}]")
    assert "party.yaml:2:" in run("pregens", "--from", "party.yaml", status=1).stderr
    bar_font(Path("p/fonts/bars.ttf"))
    run("build", "p", "--only", "page")
    assert bars("output/p/page.pdf") == heights
    for way in ([], ["--fillable"]):
        run("pregens", "--from", "party.yaml", "-o", "slot.pdf", *way)
        assert bars("slot.pdf") == heights
