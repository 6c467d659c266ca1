import base64
from io import BytesIO

import pikepdf
import pytest
from PIL import Image, ImageCms
from press_samples import drawn, edited, operators, picture, pixels, plates, run, typeset, words
from pytest import approx
from reportlab.lib import colors

from goblinprint.bundle import TEMPLATES
from goblinprint.diagnostics import GoblinprintError
from goblinprint.press.colour.cmyk import to_cmyk

SQUARE = (72, 72)


def flat(setter, *values):
    def draw(canvas, _):
        getattr(canvas, setter)(*values)
        canvas.rect(0, 0, 72, 72, stroke=0, fill=1)

    return drawn(draw, SQUARE)


def inks(pdf):
    return [[float(ink) for ink in values] for name, values in operators(pdf) if name == "k"]


@pytest.fixture(scope="module")
def illustrated():
    blot = Image.new("RGBA", (40, 40), (0, 0, 0, 0))
    blot.paste((20, 0, 60, 255), (10, 10, 30, 30))
    blot.save(png := BytesIO(), "PNG")
    return typeset(
        f"""<h1>Gryźka Łotrzyca ≥ Гоблин</h1><p>Body <a href="#end">text</a>
        <div style="background: linear-gradient(navy, white 40%, maroon)"></div>
        <div style="background: radial-gradient(gold, green)"></div>
        <div style="background: oklch(60% 0.1 140); border: 3mm solid transparent"></div>
        <div style="background: #e9b7a8"><img style="height: 100%"
            src="data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"></div>
        <svg width="80" height="80"><pattern id="p" width="20" height="20"
            patternUnits="userSpaceOnUse"><rect width="14" height="14" fill="#8faa55"/></pattern>
            <circle cx="40" cy="40" r="36" fill="url(#p)" stroke="#b5482f"/></svg>
        <p id="end" style="color: transparent; font-size: 40pt">unseen""",
        "div {height: 20mm} h1 {color: #b5482f; font-size: 30pt; font-weight: normal}",
    )


def test_nothing_but_cmyk_is_left_anywhere_in_the_file(illustrated):
    pdf = to_cmyk(illustrated)
    assert {"rg", "RG"} <= {name for name, _ in operators(illustrated)}
    assert not {"rg", "RG", "sc", "SC"} & {name for name, _ in operators(pdf)}
    with pikepdf.open(BytesIO(pdf)) as document:
        structure = b" ".join(
            (item.stream_dict if isinstance(item, pikepdf.Stream) else item).unparse(resolved=True)
            for item in document.objects
            if isinstance(item, pikepdf.Object)
        )
    assert b"/DeviceCMYK" in structure
    for banned in (b"RGB", b"/Lab", b"ICCBased", b"/SMask", b"/Group", b"/ca ", b"/Annots"):
        assert banned not in structure


def test_the_page_looks_and_reads_the_same(illustrated):
    pdf = to_cmyk(illustrated)
    before, after = (pixels(each, mode="RGB").astype(int) for each in (illustrated, pdf))
    assert abs(before - after).mean() < 6
    assert (abs(before - after).mean(axis=2) > 60).mean() < 0.003
    assert words(pdf) == words(illustrated)


def test_it_is_labelled_as_pdfx1a_and_repeats_to_the_byte(illustrated, tmp_path):
    pdf = to_cmyk(illustrated)
    assert pdf.startswith(b"%PDF-1.3") and b"/ObjStm" not in pdf
    assert pdf == to_cmyk(illustrated)
    with pikepdf.open(BytesIO(pdf)) as document:
        info, (intent,) = document.docinfo, document.Root.OutputIntents
        assert (info.GTS_PDFXConformance, info.Title) == ("PDF/X-1a:2001", "Sample")
        assert info.Trapped == "/False" and "/CreationDate" in info and "/ModDate" in info
        assert intent.S == "/GTS_PDFX" and intent.DestOutputProfile.read_bytes()[16:20] == b"CMYK"
        assert "/ID" in document.trailer
    (tmp_path / "out.pdf").write_bytes(pdf)
    run("qpdf", "--check", tmp_path / "out.pdf")


def test_ghostscript_finds_the_ink_within_the_limit(illustrated, tmp_path):
    assert plates(illustrated, tmp_path, 100)[0].sum(axis=2).max() > 240
    assert 150 < plates(to_cmyk(illustrated), tmp_path, 100)[0].sum(axis=2).max() <= 240


@pytest.mark.parametrize(
    ("colour", "black"), [("#000000", 1), ("#1b1a17", 1), ("#808080", 0.6), ("#ffffff", 0)]
)
def test_neutrals_are_black_ink_alone(colour, black):
    (printed,) = inks(to_cmyk(flat("setFillColor", colors.HexColor(colour))))
    assert printed[:3] == [0, 0, 0]
    assert printed[3] == (approx(black, abs=0.08) if 0 < black < 1 else black)


def test_a_pale_tint_keeps_its_colour():
    assert inks(to_cmyk(flat("setFillColor", colors.HexColor("#f4efe0"))))[0][2] > 0.05


def test_small_text_is_black_ink_alone_and_what_follows_keeps_its_colour(tmp_path):
    def draw(canvas, _):
        canvas.setFillColorRGB(0.1, 0.2, 0.5)
        canvas.saveState()
        canvas.scale(0.25, 0.25)
        canvas.setFont("Sample", 40)
        canvas.drawString(20, 240, "Small")
        canvas.restoreState()
        canvas.setFont("Sample", 10)
        canvas.drawString(5, 48, "Small")
        canvas.setFont("Sample", 30)
        canvas.drawString(5, 10, "Big")

    (page,) = plates(to_cmyk(drawn(draw, SQUARE)), tmp_path, 144)
    assert page[:60, :, :3].max() == 0 and page[:60, :, 3].max() == approx(100)
    assert page[60:, :, 0].max() > 50


def test_cmyk_is_kept_unless_it_is_over_the_limit():
    assert inks(to_cmyk(flat("setFillColorCMYK", 0.1, 0.9, 0.8, 0.2))) == [[0.1, 0.9, 0.8, 0.2]]
    (rich,) = inks(to_cmyk(flat("setFillColorCMYK", 1, 1, 1, 1)))
    assert rich[3] == 1 and 2.35 < sum(rich) <= 2.4


def test_a_spot_colour_becomes_its_process_inks():
    def spot(document):
        tint = pikepdf.Dictionary(FunctionType=2, Domain=[0, 1], N=1, C0=[0] * 4, C1=[0.5, 0, 1, 0])
        space = [pikepdf.Name.Separation, pikepdf.Name.Bile, pikepdf.Name.DeviceCMYK, tint]
        document.pages[0].Resources.ColorSpace = {"/Bile": space}
        document.pages[0].Contents = document.make_stream(b"/Bile cs 0.5 scn 0 0 9 9 re f")

    assert inks(to_cmyk(edited(flat("setFillGray", 0), spot)))[-1] == [0.25, 0, 0.5, 0]


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "expected"),
    [
        ("RGB", (255, 255, 0), "PNG", (3, 0, 95, 0)),
        ("RGB", (255, 255, 0), "JPEG", (3, 0, 95, 0)),
        ("RGB", (0, 0, 0), "PNG", (0, 0, 0, 100)),
        ("L", 128, "JPEG", (0, 0, 0, 50)),
        ("RGBA", (0, 0, 0, 128), "PNG", (0, 0, 0, 50)),
        ("RGBA", (0, 0, 0, 0), "PNG", (100, 0, 0, 0)),
        ("CMYK", (0, 255, 0, 0), "JPEG", (0, 100, 0, 0)),
        ("CMYK", (255, 255, 255, 255), "JPEG", (47, 47, 47, 100)),
    ],
)
def test_images_on_a_cyan_ground_are_separated(mode, colour, kind, expected, tmp_path):
    def draw(canvas, _):
        canvas.setFillColorCMYK(1, 0, 0, 0)
        canvas.rect(0, 0, 72, 72, stroke=0, fill=1)
        canvas.drawImage(picture(colour, 8, mode, kind), 0, 0, 72, 72, mask="auto")

    (page,) = plates(to_cmyk(drawn(draw, SQUARE)), tmp_path)
    assert list(page[18, 18]) == approx(expected, abs=8)
    assert page[18, 18].sum() <= 240.01


def test_an_inline_image_is_separated():
    red = Image.new("RGB", (4, 4), (200, 40, 40))
    pdf = to_cmyk(drawn(lambda canvas, _: canvas.drawInlineImage(red, 0, 0, 72, 72), SQUARE))
    assert pixels(pdf, mode="RGB")[36, 36].tolist() == approx([200, 40, 40], abs=25)
    assert "INLINE IMAGE" not in {name for name, _ in operators(pdf)}


@pytest.mark.parametrize(
    "style", ["opacity: 0.5", "color: #0008", "background: linear-gradient(red, transparent)"]
)
def test_real_transparency_is_refused_by_page_not_painted_solid(style):
    with pytest.raises(GoblinprintError, match="page 2 has transparency"):
        to_cmyk(typeset(f'<p>One<p style="break-before: page; {style}">Two'))


def test_a_gradient_mesh_is_refused():
    def mesh(document):
        shading = document.make_stream(b"", ShadingType=4, ColorSpace=pikepdf.Name.DeviceRGB)
        document.pages[0].Resources.Shading = {"/Mesh": shading}
        document.pages[0].Contents = document.make_stream(b"/Mesh sh")

    with pytest.raises(GoblinprintError, match="page 1 has a gradient mesh"):
        to_cmyk(edited(flat("setFillGray", 0), mesh))


def test_a_printers_own_profile_is_embedded_and_held_to_the_limit():
    theirs = (TEMPLATES / "press" / "swop-tr003.icc").read_bytes().replace(b"SWOP TR", b"Shop No")
    pdf = to_cmyk(flat("setFillColorRGB", 0, 0, 0.3), icc=theirs, ink_limit=150)
    assert 1.4 < sum(inks(pdf)[0]) <= 1.5
    with pikepdf.open(BytesIO(pdf)) as document:
        assert document.Root.OutputIntents[0].DestOutputProfile.read_bytes() == theirs
        assert "Shop No" in str(document.Root.OutputIntents[0].Info)


@pytest.mark.parametrize(
    ("icc", "message"),
    [
        (ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), "RGB, not CMYK"),
        (b"not a profile", "not a usable ICC profile"),
        (b"", "not a usable ICC profile"),
        ((TEMPLATES / "press" / "swop-tr003.icc").read_bytes()[:900], "not a usable ICC profile"),
    ],
    ids=["rgb", "text", "empty", "cut short"],
)
def test_a_wrong_profile_is_refused(icc, message):
    with pytest.raises(GoblinprintError, match=message):
        to_cmyk(flat("setFillGray", 0), icc=icc)
