import pikepdf
import pytest
from press_samples import (
    A4,
    A5,
    LETTER,
    POKER,
    booklet,
    drawn,
    edited,
    embedded_fonts,
    numbered,
    picture,
    plates,
    run,
    typeset,
)
from pytest import approx
from reading import ink_cover
from reportlab.lib import colors

from goblinprint.diagnostics import GoblinprintError, whole_file
from goblinprint.paper.printers import printer
from goblinprint.press.colour.cmyk import to_cmyk
from goblinprint.press.home.cards import card_sheets
from goblinprint.press.preflight import as_problems, preflight


def found(pdf, check, name="generic"):
    findings = [f for f in preflight(pdf, printer(name) if name else None) if f.check == check]
    assert all(finding.hint for finding in findings)
    return [(f.page, f.severity, f.message) for f in findings]


def on_page_two(draw, name="generic", check=None):
    """What is found when the second of four pages is drawn on."""
    pdf = drawn(lambda canvas, number: number == 2 and draw(canvas), A5, 4, bleed=9)
    findings = [each for each in found(pdf, check, name) if each[0]]
    assert all(page == 2 for page, _, _ in findings)
    return " | ".join(f"{severity}: {message}" for _, severity, message in findings)


def square(*colour, alpha=None):
    def draw(canvas):
        (canvas.setFillColorCMYK if len(colour) == 4 else canvas.setFillColorRGB)(
            *colour, alpha=alpha
        )
        canvas.rect(99, 99, 50, 50, stroke=0, fill=1)

    return draw


def text(x=99, y=99, size=10, font="Sample", inks=(0, 0, 0, 1), mode=0):
    def draw(canvas):
        canvas.setFillColorCMYK(*inks)
        canvas.setFont(font, size)
        canvas.drawString(x, y, "Grub", mode=mode)

    return draw


def nested(draw, scale):
    """Two forms deep, each scaled."""

    def outer(canvas):
        canvas.beginForm("inner")
        draw(canvas)
        canvas.endForm()
        canvas.beginForm("outer")
        canvas.scale(scale, scale)
        canvas.doForm("inner")
        canvas.endForm()
        canvas.translate(50, 50)
        canvas.scale(scale, scale)
        canvas.doForm("outer")

    return outer


def test_boxes():
    assert found(numbered(4, bleed=9), "boxes") == []
    assert found(numbered(4, bleed=8.5), "boxes") == []
    assert found(numbered(4), "boxes", None) == []
    assert "no trim box" in found(numbered(4), "boxes")[3][2]
    assert "too little bleed" in found(numbered(4, bleed=4), "boxes")[0][2]
    assert found(numbered(4, bleed=30), "boxes")[0][1] == "warning"
    at_spine = found(numbered(2, bleed=9), "boxes", "drivethrurpg")
    assert [(page, says.split()[-1]) for page, _, says in at_spine] == [(1, "left"), (2, "right")]


@pytest.mark.parametrize("side", ["left", "bottom", "right", "top"])
def test_ink_at_the_trim_must_fill_the_bleed(side):
    def patch(past):
        width, height = A5
        corner = {
            "left": (-past, 20),
            "bottom": (20, -past),
            "right": (width + past - 60, 20),
            "top": (20, height + past - 60),
        }[side]
        return lambda canvas: canvas.rect(*corner, 60, 60, stroke=0, fill=1)

    for short in (0, 4):
        assert on_page_two(patch(short), check="bleed").endswith(f"fill the bleed at the {side}")
    assert on_page_two(patch(9), check="bleed") == ""
    assert on_page_two(patch(-9), check="bleed") == ""


def test_a_trim_box_outside_the_page():
    def stretch(document):
        document.pages[0].TrimBox = [0, 0, 900, 900]

    assert "smaller than" in found(edited(numbered(1, bleed=9), stretch), "boxes")[0][2]


def test_page_sizes():
    assert [f[:2] for f in found(numbered(4, [A5, A5, A4, A5], bleed=9), "boxes")] == [(3, "error")]
    assert found(numbered(2, [A4, A4.turned()]), "boxes", None) == []
    assert found(numbered(2, POKER, bleed=9), "boxes", "drivethrucards") == []
    assert "63.5 × 88.9" in found(numbered(2, A5, bleed=9), "boxes", "drivethrucards")[0][2]


@pytest.mark.parametrize(
    ("name", "size", "good", "bad"),
    [
        ("generic", A5, 8, 6),
        ("lulu", A5, 50, 30),
        ("lulu", A5, 4, 2),
        ("drivethrucards", POKER, 2, 3),
    ],
)
def test_page_count(name, size, good, bad):
    assert found(numbered(good, size), "page-count", name) == []
    assert [f[:2] for f in found(numbered(bad, size), "page-count", name)] == [(None, "error")]


def test_a_last_page_that_must_be_blank():
    def all_but_last(canvas, number):
        return number < 20 and canvas.drawString(99, 99, "Grub")

    assert found(drawn(all_but_last, A5, 20), "page-count", "drivethrurpg") == []
    assert found(numbered(20), "page-count", "drivethrurpg")[0][:2] == (20, "error")


def test_fonts(tmp_path):
    assert on_page_two(text(), check="fonts") == ""
    says = on_page_two(nested(text(font="Times-Roman"), 1), check="fonts")
    assert says == "error: the font Times-Roman is not embedded"
    (tmp_path / "in.pdf").write_bytes(drawn(lambda canvas, _: text(font="Times-Roman")(canvas)))
    assert False in embedded_fonts(tmp_path / "in.pdf")


def test_image_resolution_is_measured_at_its_printed_size(tmp_path):
    def inch(canvas):
        canvas.rotate(30)
        canvas.drawImage(picture("red", 300), 0, 0, 72, 72)

    assert on_page_two(inch, check="resolution") == ""
    assert on_page_two(nested(inch, 0.5), check="resolution") == ""
    assert "warning: an image has 208 " in on_page_two(nested(inch, 1.2), check="resolution")
    assert "error: an image has 75 " in on_page_two(nested(inch, 2), check="resolution")
    assert on_page_two(nested(inch, 1.2), None, "resolution") == ""
    (tmp_path / "in.pdf").write_bytes(drawn(lambda canvas, _: nested(inch, 2)(canvas)))
    assert run("pdfimages", "-list", tmp_path / "in.pdf").split()[-4] == "75"


def test_colour_spaces():
    def gradient(canvas):
        canvas.linearGradient(0, 0, 99, 0, (colors.red, colors.blue))

    def photo(canvas):
        canvas.drawImage(picture("red"), 99, 99)

    def spot(canvas):
        canvas.setFillColor(colors.CMYKColorSep(1, 0, 0, 0, spotName="Woad"))
        canvas.rect(9, 9, 9, 9, stroke=0, fill=1)

    assert on_page_two(square(0, 1, 1, 0), check="colour") == ""
    for rgb in (square(1, 0, 0), nested(square(1, 0, 0), 1), gradient, photo):
        assert "error: RGB colour" in on_page_two(rgb, check="colour")
        assert on_page_two(rgb, "lulu", "colour") == on_page_two(rgb, None, "colour") == ""
    assert "warning: spot" in on_page_two(spot, check="colour")
    assert "prefers RGB" in on_page_two(square(0, 1, 1, 0), "lulu", "colour")


def test_output_intent():
    assert "no output intent" in found(numbered(1), "colour")[0][2]
    assert found(to_cmyk(numbered(1)), "colour") == []


def test_small_text_in_coloured_inks():
    rich = (0.5, 0.4, 0.4, 1)
    assert on_page_two(text(), "drivethrurpg", "colour") == ""
    assert on_page_two(text(size=30, inks=rich), "drivethrurpg", "colour") == ""
    shrunk = nested(text(size=30, inks=rich), 0.8)
    assert "24 pt or less" in on_page_two(shrunk, "drivethrurpg", "colour")


def test_peak_ink_agrees_with_ghostscript(tmp_path):
    def photo(canvas):
        canvas.drawImage(picture((255, 255, 204, 0), 8, "CMYK", "JPEG"), 99, 99, 50, 50)

    def gradient(canvas):
        ends = colors.CMYKColor(0, 0, 0, 0), colors.CMYKColor(1, 1, 0, 0.8)
        canvas.linearGradient(0, 0, 99, 0, ends)

    def inherited(canvas):
        canvas.setFillColorCMYK(1, 1, 0.4, 0.4)
        nested(lambda inner: inner.rect(9, 9, 50, 50, stroke=0, fill=1), 1)(canvas)

    assert on_page_two(square(0.6, 0.4, 0.4, 1), check="ink") == ""
    assert "241%" in on_page_two(square(0.61, 0.4, 0.4, 1), check="ink")
    for heavy in (square(0.6, 0.6, 0.6, 1), photo, gradient, inherited):
        assert "error: ink reaches 280%" in on_page_two(heavy, check="ink")
        (page,) = plates(drawn(lambda canvas, _, draw=heavy: draw(canvas)), tmp_path)
        assert page.sum(axis=2).max() == approx(280, abs=2)


def test_transparency():
    def cut_out(canvas):
        canvas.drawImage(picture((9, 9, 9, 99), 8, "RGBA"), 99, 99, mask="auto")

    def multiplied(canvas):
        canvas.setBlendMode("Multiply")
        square(0, 0, 0, 1)(canvas)

    assert on_page_two(square(0, 0, 0, 1, alpha=1), check="transparency") == ""
    for draw in (square(0, 0, 0, 1, alpha=0.5), cut_out, multiplied):
        assert "error: there is transparency" in on_page_two(draw, check="transparency")
        assert "warning" in on_page_two(draw, "lulu", "transparency")
        assert on_page_two(draw, None, "transparency") == ""
    assert found(typeset("<p>Grub"), "transparency") == []
    assert found(typeset('<p style="opacity: 0.5">Grub'), "transparency")
    assert "form fields" in on_page_two(lambda c: c.acroForm.checkbox(), check="transparency")


def test_tiny_text_is_measured_at_its_printed_size():
    assert on_page_two(text(size=7), check="tiny-text") == ""
    assert on_page_two(nested(text(size=4), 1.5), check="tiny-text") == ""
    assert on_page_two(text(size=3, mode=3), check="tiny-text") == ""
    says = on_page_two(nested(text(size=10), 0.8), check="tiny-text")
    assert says == 'warning: text is 6.4 pt at its printed size: "Grub"'
    assert found(typeset('<p style="font-size: 7pt">Grub'), "tiny-text") == []
    assert "6.5 pt" in found(typeset('<p style="font-size: 6.5pt">Grub'), "tiny-text")[0][2]


def test_safe_zone():
    assert on_page_two(text(x=19), check="safe-zone") == ""
    assert on_page_two(text(x=15), check="safe-zone").endswith('safe zone: "Grub"')
    assert "warning" in on_page_two(text(y=30), "lulu", "safe-zone")
    assert "error: text will be cut off" in on_page_two(text(y=-3), check="safe-zone")
    assert on_page_two(text(x=15), None, "safe-zone") == ""
    assert "warning" in on_page_two(text(x=10), None, "safe-zone")


def test_safe_zone_on_a_turned_page_with_a_negative_origin():
    def turn(document):
        document.pages[0].Rotate = 90

    for margin, count in (("4mm", 0), ("2mm", 1)):
        pdf = typeset("Grub", f"@page {{margin: {margin}}} body {{margin: 0}}")
        assert len(found(pdf, "safe-zone")) == len(found(edited(pdf, turn), "safe-zone")) == count


def test_text_that_does_not_show_is_not_judged():
    def clipped(draw):
        def within(canvas):
            window = canvas.beginPath()
            window.rect(90, 90, 200, 200)
            canvas.clipPath(window, stroke=0)
            draw(canvas)

        return within

    assert on_page_two(clipped(text(y=-3)), check="safe-zone") == ""
    assert on_page_two(clipped(text(x=50, size=3)), check="tiny-text") == ""
    assert "1.0 pt" in on_page_two(clipped(text(size=1)), check="tiny-text")


def test_a_booklet_of_cropped_pages_is_not_blamed_for_what_was_cropped():
    def crop(document):
        document.pages[0].CropBox = [A5.width, 0, 2 * A5.width, A5.height]

    spread = drawn(lambda canvas, _: text(x=99, y=3)(canvas), (2 * A5.width, A5.height))
    assert found(spread, "safe-zone", None)
    assert preflight(booklet(edited(spread, crop), A4)) == []


@pytest.mark.parametrize("unit", [0.1, 1, 10])
def test_a_page_is_judged_alike_whatever_its_unit(unit):
    def draw(canvas, _):
        canvas.scale(1 / unit, 1 / unit)
        canvas.rect(0, 20, 60, 60, stroke=0, fill=1)
        canvas.rect(200, 0, 4, 60, stroke=0, fill=1)
        text(x=5, y=200)(canvas)

    def measure(document):
        document.pages[0].UserUnit = unit

    pdf = edited(drawn(draw, (420 / unit, 595 / unit), bleed=9 / unit), measure)
    assert found(pdf, "bleed")[0][2].endswith("fill the bleed at the left")
    assert "outside the safe zone" in found(pdf, "safe-zone")[0][2]


@pytest.mark.parametrize(
    ("inks", "palette", "values", "peak", "spot"),
    [
        (["/Black"], None, "1", None, False),
        (["/Cyan", "/Magenta", "/Black"], None, "1 1 0.5", 250, False),
        (["/Cyan", "/Magenta", "/None"], None, "1 1 1", None, False),
        (["/Woad", "/Bile", "/Black"], None, "1 1 1", 300, True),
        (["/All"], None, "1", 400, True),
        (["/Woad"], bytes([255] * 8), "7", None, True),
        (["/Cyan", "/Magenta", "/Black"], bytes([0, 0, 0, 255, 255, 153]), "1", 260, False),
    ],
)
def test_inks_that_a_layout_program_names_are_counted_plate_by_plate(
    inks, palette, values, peak, spot
):
    def paint(document):
        names = [pikepdf.Name(ink) for ink in inks]
        program = b"{" + b"pop " * len(inks) + b"0 0 0 1}"
        tint = document.make_stream(
            program, FunctionType=4, Domain=[0, 1] * len(inks), Range=[0, 1] * 4
        )
        named = [pikepdf.Name.DeviceN, names] if names[1:] else [pikepdf.Name.Separation, *names]
        space = [*named, pikepdf.Name.DeviceCMYK, tint]
        if palette:
            last = len(palette) // len(inks) - 1
            space = [pikepdf.Name.Indexed, space, last, pikepdf.String(palette)]
        document.pages[0].Resources.ColorSpace = {"/S": space}
        document.pages[0].Contents = document.make_stream(
            f"/S cs {values} scn 99 99 9 9 re f".encode()
        )

    pdf = edited(numbered(1), paint)
    heavy = [f"ink reaches {peak}%, over the limit of 240%"] if peak else []
    assert [says for *_, says in found(pdf, "ink")] == heavy
    assert any("spot" in says for *_, says in found(pdf, "colour")) == spot


def test_a_mistyped_output_intent_is_none():
    def spoil(document):
        document.Root.OutputIntents = pikepdf.Name.SWOP

    assert "no output intent" in found(edited(numbered(1), spoil), "colour")[0][2]


def test_a_gradient_that_holds_itself_is_damage():
    def loop(document):
        function = document.make_indirect({"/FunctionType": 3, "/Domain": [0, 1]})
        function.Functions = [function]
        shading = {"/ShadingType": 2, "/ColorSpace": pikepdf.Name.DeviceGray, "/Function": function}
        document.pages[0].Resources.Shading = {"/S": shading}
        document.pages[0].Contents = document.make_stream(b"/S sh")

    with pytest.raises(GoblinprintError, match="damaged"):
        preflight(edited(numbered(1), loop))


def test_our_own_home_sheets_pass():
    assert preflight(booklet(numbered(8), A4)) == []
    for paper in (A4, LETTER):
        assert preflight(card_sheets(numbered(9, POKER), paper, caption="seed gjpqy " * 25)) == []


def test_the_same_finding_on_many_pages_is_told_once():
    pdf = drawn(lambda canvas, number: number != 4 and text(font="Courier")(canvas), A5, 5)
    (problem,) = as_problems(preflight(pdf), whole_file("zine.pdf"))
    assert str(problem).startswith("zine.pdf: pages 1-3, 5: the font Courier is not embedded\nhint")


def test_a_missing_resource_is_damage_but_a_form_that_draws_itself_ends():
    def dangle(document):
        document.pages[0].Contents = document.make_stream(b"/Gone Do")

    def loop(document):
        form = document.make_stream(b"/Me Do", Subtype=pikepdf.Name.Form, BBox=[0, 0, 9, 9])
        form.Resources = document.pages[0].Resources = pikepdf.Dictionary(XObject={"/Me": form})
        document.pages[0].Contents = document.make_stream(b"/Me Do")

    with pytest.raises(GoblinprintError, match="damaged"):
        preflight(edited(numbered(1), dangle))
    assert preflight(edited(numbered(1), loop)) == []


def test_ink_cover_is_the_share_of_solid_black():
    def draw(canvas, number):
        canvas.setFillGray([1, 0, 0.5][number - 1])
        canvas.rect(0, 0, 100, 25, stroke=0, fill=1)

    assert ink_cover(drawn(draw, (100, 100), 3)) == approx([0, 0.25, 0.125], abs=0.002)


@pytest.mark.parametrize("content", [b"1 0 cm", b"/Half sh", b"(red) 0 0 rg", b"0 0 9 9"])
@pytest.mark.parametrize("job", [preflight, to_cmyk])
def test_a_malformed_page_is_reported_as_damage(job, content):
    def spoil(document):
        document.pages[0].Resources.Shading = {"/Half": {"/ShadingType": 2}}
        document.pages[0].Contents = document.make_stream(content)

    with pytest.raises(GoblinprintError, match="damaged"):
        job(edited(numbered(1), spoil))
