"""Pregens on a game's own PDF."""

from io import BytesIO

import pikepdf
import pypdfium2 as pdfium
import pytest
from reading import MM, picture, says, sizes_mm, texts
from sample_forms import PLACES, awkward_form, plain_page, reportlab_form

import goblinprint

PACK = """
pack: {title: Fen Folk, author: A. Writer, licence: CC BY 4.0, seed: a, portraits: goblins}
lists:
  kit: [Lamp, Rope]
character:
  name: {default: Żółć the Damp}
  stats: {formula: "14 if it == 'STR' else 9", over: [STR, DEX]}
  hp: {default: 7}
  lucky: {default: yes}
  grit: {default: 2}
  skills: {given: "['Swimming']"}
  side: {default: chaos}
  trade: {default: Eeler}
  gear: {given: kit}
  story: {default: "Born under a punt, and raised by herons who never did explain themselves."}
documents:
  theirs: {form: theirs.pdf, each: characters, count: 2, fields: %s}
"""
FIELDS = "{hit points: hp, Code: hp * 111}"


def built(form, fields="{}", pack=PACK, **options):
    files = {"pack.yaml": pack % fields, "theirs.pdf": form}
    kit = goblinprint.build(goblinprint.load(files), None, only=["theirs"], paper="a4", **options)
    return kit.files["theirs.pdf"]


def words_in(pdf, x, y, width, height, page=0):
    with pdfium.PdfDocument(pdf) as document:
        return document[page].get_textpage().get_text_bounded(x, y, x + width, y + height).strip()


def is_marked(page, x, y):
    """Tell whether the pencil has been in a 14 pt box, on an A4 page drawn at 144 dpi."""
    box = page.crop((2 * x, 2 * (842 - y - 14), 2 * (x + 14), 2 * (842 - y)))
    return (0x1D, 0x3A, 0x63) in {colour for _, colour in box.getcolors(1000)}


def values(pdf):
    with pikepdf.open(BytesIO(pdf)) as document:
        return {one.fully_qualified_name: str(one.value) for one in document.acroform.fields}


@pytest.fixture(scope="module")
def flat(tmp_path_factory):
    file = tmp_path_factory.mktemp("form") / "flat.pdf"
    file.write_bytes(built(reportlab_form(), FIELDS))
    return file


def test_each_value_lands_in_its_field(flat):
    found = {name: words_in(flat.read_bytes(), *box) for name, box in PLACES.items()}
    assert found == {
        "Character Name": "Żółć the Damp",
        "STR": "14",
        "dex ": "9",
        "Hit Points": "7",
        "Motto": "Mind the eels",
        "Gear 1": "Lamp",
        "Gear 2": "Rope",
    }
    assert words_in(flat.read_bytes(), 360, 580, 20, 20) == "7"
    first, second, *_ = pages = texts(flat)
    assert len(pages) == 4 and "Old value" not in first and says(first, "Eel catcher")
    assert says(first, "A. Writer · CC BY 4.0 · seed a") and says(second, "explain themselves.")
    assert values(flat.read_bytes()) == {}


def test_ticks_and_radio_buttons_follow_the_character(flat):
    page = picture(flat, dpi=144)
    ticks = [is_marked(page, 60 + 45 * n, 500) for n in range(6)]
    # Climbing is nothing in this game, so it stays as the form had it.
    assert ticks == [True, True, True, True, True, False]
    assert [is_marked(page, x, 460) for x in (60, 105)] == [False, True]


def test_a_fillable_copy_keeps_their_names_and_kinds():
    found = values(built(reportlab_form(), FIELDS, fillable=True))
    wanted = {"STR": "14", "Side": "/Chaos", "Trade": "eeler", "Lucky": "/Yes", "Grit 3": "/Off"}
    for number in (1, 2):
        assert {name: found[f"character_{number}.{name}"] for name in wanted} == wanted


@pytest.mark.parametrize(
    "options",
    [{}, {"fillable": True}, pytest.param({"target": "digital"}, marks=pytest.mark.slow)],
    ids=str,
)
def test_an_awkward_form_is_upright_and_brings_only_its_drawing(write, options):
    pdf = built(awkward_form(), '{"Weapon*.Name": gear}', **options)
    file = write("out.pdf", pdf)
    assert sizes_mm(file)[0] == (297, 209.9) and says(texts(file)[0], "TURNED SHEET")
    with pikepdf.open(file) as document:
        document.save(plain := BytesIO(), qdf=True, object_stream_mode=pikepdf.ObjectStreamMode(0))
        document.flatten_annotations("print")
        document.save(flattened := BytesIO())
    for word in (b"SMUGGLED", b"JavaScript", b"EmbeddedFile", b"/XFA", b"/AA"):
        assert word not in plain.getvalue()
    boxes = [(60, 511, 220, 24), (60, 455, 40, 40), (60, 415, 200, 20), (660, 145, 24, 200)]
    found = [words_in(flattened.getvalue(), *box) for box in boxes]
    assert found == ["Żółć the Damp", "14", "Lamp", "Żółć the Damp"]
    page = picture(file, dpi=72)
    assert page.getpixel((500, 490)) == (255, 255, 255), "the hidden layer stays hidden"
    assert len(page.crop((365, 65, 475, 205)).getcolors(10**6)) > 50, "there is a portrait"


def test_places_in_millimetres_and_pregens(write, run):
    write("p/theirs.pdf", plain_page())
    fields = "{name: [20, 30, 80, 8], Kit: {place: [20, 50, 60, 30], value: gear}}"
    write("p/pack.yaml", PACK % fields)
    run("pregens", "p", "-n", "3", "-o", "three.pdf")
    assert [says(page, "NO FIELDS HERE") for page in texts("three.pdf")] == [True] * 3
    assert words_in("three.pdf", 20 * MM, 259 * MM, 80 * MM, 8 * MM) == "Żółć the Damp"
    assert words_in("three.pdf", 20 * MM, 217 * MM, 60 * MM, 30 * MM).split() == ["Lamp", "Rope"]


@pytest.mark.slow
def test_what_a_run_of_fields_cannot_hold_is_continued(write):
    pdf = built(reportlab_form(), pack=PACK.replace("Rope]", "Rope, Eel spear]"))
    assert says(texts(write("out.pdf", pdf))[2], "continued Gear Eel spear")


def test_list_shows_names_kinds_and_pages(write, ask):
    found = {one["name"]: one for one in ask("list", write("theirs.pdf", reportlab_form()))}
    assert (found["Story"]["kind"], found["Story"]["pages"]) == ("lines", [2])
    assert (found["Side"]["kind"], found["Side"]["options"]) == ("radio", ["Law", "Chaos"])
    assert found["Trade"]["options"] == ["Eel catcher", "Peat cutter"]


@pytest.mark.parametrize(
    ("form", "fields", "words"),
    [
        (reportlab_form, "{Hit Ponts: hp}", 'did you mean "Hit Points"?'),
        (reportlab_form, "{Motto: hpp}", 'nothing is called "hpp"'),
        (plain_page, "{}", "has no fields to fill"),
        (plain_page, "{name: [200, 30, 80, 8]}", "does not lie on its page"),
        (plain_page, "{name: [20, 30]}", "four lengths"),
        (lambda: reportlab_form()[:900], "{}", "damaged"),
    ],
)
def test_a_mistake_is_named_with_its_place(form, fields, words):
    with pytest.raises(goblinprint.GoblinprintError) as failure:
        built(form(), fields)
    assert words in str(failure.value) and failure.value.problems[0].at
