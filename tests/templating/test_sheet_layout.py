"""Sheets that are laid out in YAML, and those that lay themselves out."""

import json
import re
from io import BytesIO

import jsonschema
import pikepdf
import pytest
import yaml
from PIL import Image
from reading import MM, letters, picture, says, sizes_mm, text, texts

from goblinprint.model.schema import pack_schema

GAME = """\
pack: {title: Fen Folk, author: A. Writer, licence: CC BY-SA 4.0, seed: a, portraits: none}
lists:
  basics: [Candle, {name: Reed mail, slots: 2}, {name: Tin ring, slots: 0}, Rope]
  moods: [Glum, Perky]
character:
  name: {default: Odo}
  abilities: {formula: 14, over: [STR, DEX]}
  virtue: {default: Loyal}
  vice: {default: Idle}
  kit: {given: basics}
  grit: {default: 3}
  mood: {pick: moods, where: it == 'Perky'}
"""


@pytest.fixture
def pregen(write, run):
    def printed(sheet, *options):
        run("pregens", write("p.yaml", GAME + sheet), "-n", 1, "-o", "one.pdf", *options)
        return "one.pdf"

    return printed


def place(pdf, words, page=0):
    """Return where some words start, in mm from the left and from the foot."""
    found = letters(pdf, page)
    start = "".join(letter for letter, _, _ in found).index(words.replace(" ", ""))
    return found[start][1][0] / MM, found[start][1][1] / MM


def pencil_beside(pdf, words):
    """Count the marks in the pencil's colour on the same line as some words."""
    image, (_, y) = picture(pdf, dpi=127), place(pdf, words)
    row = round(image.height - (y + 1) * 5)
    pixels = (image.getpixel((x, row)) for x in range(image.width))
    return len(re.findall("1{6,}", "".join("01"[p == (0x1D, 0x3A, 0x63)] for p in pixels)))


def test_the_automatic_sheet_keeps_the_order_and_gives_each_field_a_true_heading(pregen):
    pdf = pregen("")
    order = ["Abilities", "STR", "Details", "Virtue", "Vice", "Kit", "Grit", "Mood"]
    places = [(x > 105, -round(y), x) for x, y in (place(pdf, words) for words in order)]
    assert places == sorted(places)


def test_an_item_fills_as_many_numbered_slots_as_it_says(pregen):
    pdf = pregen("sheet: {groups: {Pack: {width: 1/3, fields: {kit: {slots: 10}}}, Else: grit}}")
    assert says(text(pdf), "1 2 3 4 5 6 7 8 9 10") and "11" not in text(pdf)
    down = [place(pdf, words)[1] for words in ("Candle", "Reed", "(Reed mail)", "Rope", "Tin ring")]
    assert [round((down[0] - y) / (down[0] - down[1])) for y in down] == [0, 1, 2, 3, 10]


@pytest.mark.slow
def test_ten_slots_make_even_rows(pregen):
    pdf = pregen("sheet: {groups: {Pack: {width: full, fields: {kit: {slots: 10}}}}}")
    assert place(pdf, "(Reed mail)")[0] == pytest.approx(place(pdf, "Candle")[0], abs=1)


@pytest.mark.slow
@pytest.mark.parametrize(("width", "above"), [("full", False), ("1/4", True)])
def test_neighbouring_values_have_their_labels_on_the_same_side(write, run, width, above):
    past = "Sold the same peat to three kings, and was thanked by two of them"
    recipe = f'name: {{default: Odo}}, past: {{default: "{past}"}}, look: {{default: Damp}}'
    sheet = f"{{groups: {{Self: {{width: {width}, fields: [past, look]}}, Else: {{}}}}}}"
    pack = write("p.yaml", f"character: {{{recipe}}}\nsheet: {sheet}")
    run("pregens", pack, "-n", 1, "-o", "one.pdf")
    for label, value in ("Past", "Sold"), ("Look", "Damp"):
        assert (place("one.pdf", label)[1] > place("one.pdf", value)[1]) == above


def test_what_overfills_the_slots_goes_on_another_page(pregen):
    assert "Rope" in texts(pregen("sheet: {groups: {Pack: {fields: {kit: {slots: 3}}}}}"))[1]


def test_tracks_and_ticks_are_marked_from_the_character(pregen):
    pdf = pregen(
        "sheet: {groups: {A: {width: full, fields: {grit: {track: 5}}},"
        " B: {width: full, fields: {mood: {ticks: moods}}}}}"
    )
    assert pencil_beside(pdf, "Grit") == 3
    assert pencil_beside(pdf, "Perky") == 1 and text(pdf).count("Perky") == 1


def test_a_choice_that_is_not_on_the_tick_list_is_written_in(pregen):
    assert "Perky" in text(pregen("sheet: {groups: {A: {fields: {mood: [Cross, Calm]}}}}"))


def test_columns_stack_at_their_widths_and_what_is_left_out_comes_last(pregen):
    pdf = pregen(
        "sheet:\n  hide: vice\n  groups:\n    One: {column: left, width: 1/3, fields: STR}\n"
        "    Two: {column: right, fields: kit}\n    Three: {column: left, fields: grit}\n"
    )
    one, two, three, rest = (place(pdf, words) for words in ("One", "Two", "Three", "DEX"))
    assert one[1] == pytest.approx(two[1], abs=1) and one[0] == pytest.approx(three[0], abs=1)
    assert two[0] - one[0] == pytest.approx(183 / 3 + 5, abs=1)
    assert one[1] > three[1] > rest[1] and "Loyal" in text(pdf) and "Idle" not in text(pdf)


def test_the_form_and_the_card_follow_a_half_page_layout(pregen, run):
    group = "{fields: {grit: {current: yes, label: Pluck}}}"
    pregen(f"sheet:\n  page: half\n  hide: vice\n  groups:\n    A: {group}")
    run(
        "build",
        "p.yaml",
        "--only",
        "sheet",
        "--only",
        "pregen-cards",
        "--fillable",
        "--paper",
        "a4",
    )
    assert sizes_mm("output/p/sheet.pdf")[0] == (148, 210)
    with pikepdf.open("output/p/sheet.pdf") as pdf:
        names = " ".join(str(one.T) for one in pdf.Root.AcroForm.Fields)
    assert "field_grit_now" in names
    cards = text("output/p/pregen-cards.pdf")
    assert cards.index("Pluck") < cards.index("STR") and "Idle" not in cards
    assert "CC BY-SA 4.0" in cards and "CC BY-SA 4.0" in text("output/p/sheet.pdf")


def test_the_card_has_the_blanks_that_are_marked_in_play(write, run):
    fields = "{harm: {slots: 2}, healing: {dial: 5}, woes: [Cold, Hunted]}"
    pack = write("p.yaml", GAME + f"sheet: {{groups: {{Trouble: {{fields: {fields}}}}}}}")
    run("build", pack, "--only", "pregen-cards", "--for", "digital")
    card = texts("output/p/digital/pregen-cards.pdf")[0]
    assert says(card, "Harm 1 2") and says(card, "Woes Cold Hunted") and "Healing" in card


@pytest.mark.slow
def test_a_foot_with_a_table_of_odds_stands_at_the_foot(pregen):
    odds = "odds: {luck: {for: {n: 1 to 5}, dice: '{{ n }}d6', result: highest(1)}}"
    pdf = pregen(f"rules: {{push: Take one more die.}}\n{odds}\nsheet: {{foot: [push, luck]}}")
    lowest = min(box[1] for letter, box, _ in letters(pdf) if letter == "%")
    assert 14 < lowest / MM < 19


@pytest.mark.slow
def test_a_layout_replaces_a_bundled_games_own_sheet(write, run):
    write("h.yaml", "pack: {extends: gobbos}\nsheet: {groups: {Grudges: []}}")
    run("build", "h.yaml", "--only", "sheet", "--only", "pregens", "--only", "pregen-cards")
    assert "Grudges" in text("output/h/sheet.pdf") and "Grudges" in text("output/h/pregens.pdf")


@pytest.mark.parametrize(
    ("group", "words"),
    [
        ("[virtu]", 'did you mean "virtue"'),
        ("[grit, grit]", "listed twice"),
        ("{widht: half}", 'did you mean "width"'),
        ("{width: 5/3}", "a share of the page"),
        ("{rules: saves}", 'no rule "saves"'),
        ("{fields: {grit: trak}}", 'did you mean "track"'),
        ("{fields: [{kit: {slot: 3}}]}", 'did you mean "slots"'),
        ("{fields: {kit: {slots: 3, track: 2}}}", "drawn in one way"),
        ("{fields: {kit: {slots: 0}}}", "from 1 to 100"),
        ("{fields: {kit: {size: slotz}}}", 'did you mean "slots"'),
        ("{fields: {kit: {columns: [slotz]}}}", 'did you mean "slots"'),
        ("{fields: {grit: {track: 2}}}", "can be 3, and its track has 2"),
        ("{fields: {virtue: {track: 2}}}", 'can be "Loyal"'),
        ("{fields: {virtue: frame}}", "would not be printed"),
        ("{fields: {grit: ticks}}", "not picked from a list"),
        ("{picture: lost.png}", "lost.png"),
    ],
)
def test_a_mistake_is_reported_at_its_line(write, run, group, words):
    write("p.yaml", f"{GAME}sheet:\n  groups:\n    Mine: {group}\n")
    said = run("build", "p.yaml", "--only", "sheet", status=1).stderr
    assert "p.yaml:15:" in said and words in said


def test_the_schema_takes_the_short_forms_and_refuses_a_misspelt_key():
    def valid(sheet):
        return jsonschema.Draft7Validator(schema).is_valid({"sheet": yaml.safe_load(sheet)})

    schema = json.loads(json.dumps(pack_schema()))
    assert valid("{top: [a, {b: box}], portrait: no, foot: no, hide: a, groups: {A: , B: [a, b]}}")
    assert valid("groups: {A: {width: 1/3, rules: a, fields: {a: 3, b: [x], c: {columns: d}}}}")
    assert not valid("groups: {A: {fields: {a: {slot: 3}}}}")


@pytest.mark.slow
def test_light_ink_has_no_coloured_logo_or_bar(write, run):
    Image.new("RGB", (900, 200), "red").save(logo := BytesIO(), "PNG")
    write("p/logo.png", logo.getvalue())
    write("p/pack.yaml", GAME + "theme: old-school\nsheet: {logo: logo.png}")
    coloured = []
    for ink in "full", "light":
        run("build", "p", "--only", "sheet", "--ink", ink, "--workers", 1)
        colours = picture("output/p/sheet.pdf").convert("RGB").getcolors(1 << 24)
        coloured.append(sum(n for n, pixel in colours if max(pixel) - min(pixel) > 60))
    assert coloured[0] > 1000 and coloured[1] == 0
    assert text("output/p/sheet.pdf").count("Fen Folk") == 2


@pytest.mark.slow
def test_a_group_changes_column_to_save_a_page(pregen):
    groups = {
        "Debts": {"column": "left", "fields": {"owed": 22}},
        "Scars": {"column": "left", "fields": {"marks": 12}},
        "Pack": {"column": "right", "fields": ["kit"]},
    }
    hide = ["abilities", "virtue", "vice", "grit", "mood"]
    pdf = pregen(yaml.safe_dump({"sheet": {"hide": hide, "groups": groups}}))
    assert len(texts(pdf)) == 1
    assert place(pdf, "Scars")[0] == pytest.approx(place(pdf, "Pack")[0], abs=1)


def test_a_score_with_a_long_name_keeps_its_box_and_sign_on_a_card(pregen):
    layout = "{abilities: {signed: yes}, grit: {as: box, label: Mechanical sympathy, signed: yes}}"
    card = text(pregen(f"sheet: {{groups: {{Scores: {{fields: {layout}}}}}}}", "--as", "card"))
    assert "+3" in card and "sympathy:" not in card.lower()


def test_the_odds_of_five_modifiers_stay_in_one_strip_on_the_reference(write, run):
    odds = """odds:
      move:
        for: {aptitude: -1 to 3}
        dice: 2d6
        result: >-
          "clean success" if total(dice) + aptitude > 9
          else "success with paperwork" if total(dice) + aptitude > 6 else "catastrophe"
    """
    run("build", write("p.yaml", GAME + odds), "--only", "reference", "--paper", "a4")
    assert text("output/p/reference.pdf").lower().count("clean success") == 1
