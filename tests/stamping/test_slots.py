"""Stamped sheets and cards. These also hold WeasyPrint's private boxes to what we expect."""

import pikepdf
import pytest
import reading
from PIL import Image, ImageChops, ImageFilter

PACK = """
    character:
      name: {default: Grub}
      tale: {default: ""}
      gear: {default: [Rope]}
      hp: {default: 3}
    documents:
      pregens: {template: mine.html, each: characters}
      pregen-cards: {template: mine.html, each: characters, page: poker}
"""
TEMPLATE = """
    {% extends "base.html" %}
    {% from "macros/slots.html" import line, lines, pips, slot, tick %}
    {% block style %}@page { margin: 5mm; } body { width: 50mm; }{% endblock %}
    {% block foot %}{% endblock %}
    {% block content %}
    {{ slot("name", style="margin: 10mm 0 0 10mm; width: 40mm; font-size: 14pt;
                           color: #c00; text-align: right") }}
    {{ lines("tale", 3) }}
    {% for n in (1, 2) %}{{ line("gear_%d" % n, each="gear", index=n, label="Gear") }}{% endfor %}
    {{ pips("hp") }}{{ tick("alive", "hp > 0") }}
    {# For a screen, a blank with a link is filled in as HTML, and not stamped. #}
    <a href="https://example.org" style="position: absolute"></a>
    {% endblock %}
"""


@pytest.fixture
def print_party(write, run):
    write("p/pack.yaml", PACK)
    write("p/mine.html", TEMPLATE)

    def printed(characters, *options, status=0):
        write("party.yaml", f"game: p\ncharacters:\n  - {characters}\n")
        return run(
            "pregens",
            "--from",
            "party.yaml",
            "-o",
            "out.pdf",
            "--paper",
            "a4",
            *options,
            status=status,
        )

    return printed


def numbered(count):
    return " ".join(f"word{n}" for n in range(count))


def test_a_value_lands_in_its_slot_in_the_style_of_the_css(print_party):
    print_party("{name: Mmm, gear: []}")
    letters = reading.letters("out.pdf")
    assert [(letter, round(size)) for letter, _, size in letters] == [
        ("M", 14),
        ("m", 14),
        ("m", 14),
    ]
    _, bottom, right, top = (edge / reading.MM for edge in letters[-1][1])
    assert right == pytest.approx(55, abs=0.5)
    assert 297 - 22 < bottom < top < 297 - 15
    assert (204, 0, 0) in {
        colour for _, colour in reading.picture("out.pdf", dpi=200).getcolors(9999)
    }


def test_long_text_shrinks_but_stays_inside_and_legible(print_party):
    print_party(f"{{tale: {numbered(30)}}}")
    (page,) = reading.texts("out.pdf")
    assert numbered(30) in page
    for _, (left, _, right, _), size in reading.letters("out.pdf"):
        assert size >= 7
        assert 4.9 <= left / reading.MM < right / reading.MM <= 55.1


def test_what_a_sheet_cannot_hold_continues_on_an_extra_page(print_party):
    print_party(f"{{tale: {numbered(120)}, gear: [a, b, Third thing, Fourth thing], hp: 90}}")
    first, extra = reading.texts("out.pdf")
    assert "…" in first
    for words in ("Grub, continued", numbered(120), "Third thing Fourth thing", "90 boxes"):
        assert words in extra


def test_what_a_card_cannot_hold_stops_the_build(print_party):
    complaint = print_party(f"{{tale: {numbered(120)}}}", "--as", "card", status=1).stderr
    assert 'party.yaml:3:5: the card "Grub" has no room for its tale' in complaint


@pytest.mark.parametrize("way", [[], ["--for", "digital"]], ids=["stamped", "html"])
@pytest.mark.parametrize(
    "name", ["Gryźka Łotrzyca ≥ Гоблин", r"<b>Al</b> {{7*7}} (x)\ &amp;", "*Grub* [[d6]]", "W" * 25]
)
def test_a_name_prints_just_as_it_was_typed(print_party, name, way):
    print_party(f"name: '{name}'", *way)
    assert name.replace(" ", "") in reading.texts("out.pdf")[0].replace(" ", "")


def test_a_glyph_that_no_font_has_is_placed_in_the_party_file(print_party):
    complaint = print_party("name: Al 龘", status=1).stderr
    assert "party.yaml:3:14" in complaint
    assert "U+9F98" in complaint


def test_stamping_draws_what_filling_the_html_draws(print_party):
    pictures = []
    for way in ("home", "digital"):
        print_party(
            f"{{tale: {numbered(9)}, gear: [Rope, A very long and rather frayed rope]}}",
            "--for",
            way,
        )
        pictures.append(reading.picture("out.pdf", dpi=150).convert("L"))
    blurred = (picture.filter(ImageFilter.BoxBlur(2)) for picture in pictures)
    assert ImageChops.difference(*blurred).getextrema()[1] < 64
    assert pictures[0].crop((0, 130, 340, 250)).getextrema()[0] < 100


def test_a_batch_holds_each_blank_once(print_party, run):
    run("pregens", "p", "-n", 40, "-o", "out.pdf")
    with pikepdf.open("out.pdf") as pdf:
        assert len(pdf.pages) == 40
        assert len({page.Resources.objgen for page in pdf.pages}) == 1
        assert max(len(page.Contents.read_bytes()) for page in pdf.pages) < 1500


def test_a_party_file_can_name_a_photo_which_is_turned_upright(write, run):
    photo = Image.new("RGB", (200, 100), "#0000ff")
    exif = photo.getexif()
    exif[0x0112] = 6
    photo.save("me.jpg", exif=exif)
    write("party.yaml", "game: goblindom\ncharacters: [{name: Me, portrait: me.jpg}]")
    run("pregens", "--from", "party.yaml", "-o", "out.pdf", "--paper", "a4")
    red, _, blue = reading.picture("out.pdf").split()
    left, top, right, bottom = (
        ImageChops.subtract(blue, red).point(lambda n: 255 * (n > 200)).getbbox()
    )
    assert (bottom - top) / (right - left) == pytest.approx(2, abs=0.05)


def test_lines_that_only_just_fit_are_set_for_a_screen_too(print_party, write):
    tight = 'slot("tale", middle=true, style="font-size: 10pt; line-height: 12pt; height: 23.9pt")'
    write("p/mine.html", TEMPLATE.replace('lines("tale", 3)', tight))
    print_party(f"{{tale: {numbered(7)}}}", "--for", "digital")
    assert reading.says(reading.text("out.pdf"), numbered(7))


def test_lines_break_where_the_layout_engine_would_break_them(print_party, write):
    """The same words are set twice: stamped in a slot, and wrapped by WeasyPrint beneath it."""
    tale = (
        "A goblin who owes nine teeth to the ferryman will swim, or claim to, and WOMWOM illicitly"
    )
    widths, pairs = (19, 26, 33, 41, 49), ""
    for mm in widths:
        style = f"width: {mm}mm; font-size: 9pt; line-height: 4mm"
        pairs += f'{{{{ slot("t{mm}", "tale", style="{style}; height: 40mm") }}}}'
        pairs += f'<div class="slot" style="{style}; height: 40mm; hyphens: none">{tale}</div>'
        pairs += '<div style="break-after: page"></div>' * (mm != widths[-1])
    write("p/mine.html", TEMPLATE.partition("{{ slot(")[0] + pairs + "{% endblock %}")
    print_party(f"{{tale: '{tale}'}}")
    for page in range(len(widths)):
        rows = {}
        for letter, (_, bottom, _, top), _ in reading.letters("out.pdf", page):
            row = int((297 - 5 - (bottom + top) / 2 / reading.MM) // 4)
            rows[row] = rows.get(row, "") + letter
        stamped = [rows[n] for n in sorted(rows) if n < 10]
        assert len(stamped) > 1
        assert stamped == [rows[n] for n in sorted(rows) if n >= 10]


@pytest.mark.parametrize(
    ("size", "advice"),
    [("poker", "--card-size tarot"), ("tarot", "--card-size 100x150mm"), ("130x190mm", "its slot")],
)
def test_a_full_card_is_never_told_to_be_the_size_that_it_is(print_party, write, size, advice):
    write("p/pack.yaml", PACK.replace("page: poker", f"page: {size}"))
    assert advice in print_party(f"{{tale: {numbered(120)}}}", "--as", "card", status=1).stderr


def test_css_that_stamping_ignores_does_not_widen_a_digital_value(print_party, write):
    wide = "letter-spacing: 0.3em; word-spacing: 1em; text-transform: uppercase; color"
    write("p/mine.html", TEMPLATE.replace("color", wide))
    boxes = []
    for way in ("home", "digital"):
        print_party("{name: Grubnik the Unlucky, gear: []}", "--for", way)
        boxes.append([edge for _, box, _ in reading.letters("out.pdf") for edge in box])
    assert boxes[1] == pytest.approx(boxes[0], abs=0.6)
