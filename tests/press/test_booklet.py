from io import BytesIO
from pathlib import Path

import pikepdf
import pytest
import reading
from press_samples import (
    A4,
    A5,
    HALF_LETTER,
    LETTER,
    MM,
    booklet,
    drawn,
    edited,
    labels,
    numbered,
    outer_edge_is_blank,
    page_sizes,
    pixels,
    preferences,
    words,
)
from pytest import approx
from reportlab.pdfgen.canvas import Canvas

from goblinprint.diagnostics import GoblinprintError
from goblinprint.paper.sizes import Size
from goblinprint.press.home.booklet import booklet_faces, impose_booklet, saddle_order


def read_folded(pdf, flip, bundles=None):
    """Print on both sides, nest and fold each bundle of sheets, stack them, and turn the pages."""
    width = page_sizes(pdf)[0][0]
    faces = []
    for side, face in enumerate(labels(pdf)):
        halves = [None, None]
        for name, label in face.items():
            x, angle = label.x, label.angle
            if side % 2 and flip == "long":
                x, angle = width - x, (angle + 180) % 360
            assert angle == 0, f"{name} is not upright"
            halves[x > width / 2] = name
        faces.append(halves)
    sheets, book = list(zip(faces[::2], faces[1::2], strict=True)), []
    for count in bundles or [len(sheets)]:
        inner, bundle, sheets = [], sheets[:count], sheets[count:]
        for outside, inside in reversed(bundle):
            inner = [outside[1], inside[0], *inner, inside[1], outside[0]]
        book += inner
    assert not sheets
    return book


@pytest.mark.parametrize("flip", ["short", "long"])
def test_folded_sheets_read_in_order_with_the_back_cover_last(flip):
    for count in range(1, 34):
        names = [f"P{n}" for n in range(1, count + 1)]
        blanks = [None] * (-count % 4)
        expected = [*names[:-1], *blanks, names[-1]] if count > 1 else [*names, *blanks]
        assert read_folded(booklet(numbered(count), A4, flip=flip), flip) == expected


def test_blanks_can_go_last():
    folded = read_folded(booklet(numbered(6), A4, back_cover=False), "short")
    assert folded == ["P1", "P2", "P3", "P4", "P5", "P6", None, None]


def test_saddle_order_of_eight_pages():
    assert saddle_order(range(8)) == [(7, 0), (1, 6), (5, 2), (3, 4)]


@pytest.mark.parametrize(("page", "paper"), [(A5, A4), (HALF_LETTER, LETTER)])
def test_half_size_pages_meet_at_the_fold_at_full_size(page, paper):
    pdf = booklet(numbered(4, page), paper)
    assert page_sizes(pdf) == [approx((paper.height, paper.width), abs=0.001)] * 2
    assert labels(pdf)[0]["P1"] == approx(
        (paper.height / 2 + page.width / 2, paper.width / 2, 0, 1), abs=0.01
    )


def test_each_nested_sheet_moves_its_pages_towards_the_fold():
    faces = labels(booklet(numbered(32), A4))
    assert faces[0]["P1"].x - faces[14]["P15"].x == approx(7 * 0.1 * MM, abs=0.01)
    assert faces[14]["P18"].x - faces[0]["P32"].x == approx(7 * 0.1 * MM, abs=0.01)


def test_creep_never_crosses_the_fold_nor_trims_a_scaled_page():
    for left, right in booklet_faces(saddle_order(range(200)), [A5] * 200, A4.turned()):
        assert min(left.clip.right, right.clip.right) <= A4.height / 2 + 1e-6
        assert left.box.size.width - left.clip.size.width <= 3 * MM + 1e-6
    for face in booklet_faces(saddle_order(range(200)), [LETTER] * 200, A4.turned()):
        assert all(placed.clip == approx(placed.box) for placed in face)


def test_other_sizes_are_scaled_to_fit_inside_what_a_printer_reaches():
    sizes = [A4, LETTER.turned(), Size(100, 100), Size(200, 2000)]
    assert read_folded(booklet(numbered(4, sizes), A4), "short") == ["P1", "P2", "P3", "P4"]
    solid = booklet(drawn(lambda c, _: c.rect(0, 0, 3000, 3000, fill=1), sizes, 4), A4)
    assert outer_edge_is_blank(solid, 0) and outer_edge_is_blank(solid, 1)
    assert labels(booklet(numbered(1, A4), A4))[0]["P1"].scale == approx(200 / 297, abs=0.001)


@pytest.mark.parametrize("rotate", [90, 180, 270, -90])
def test_a_rotated_page_is_placed_as_a_viewer_shows_it(rotate):
    def draw(canvas, _):
        canvas.translate(100, 120)
        canvas.rotate(rotate)
        canvas.drawString(0, 0, "P1.")

    def turn(document):
        document.pages[0].Rotate = rotate

    pdf = edited(drawn(draw, A5.turned() if rotate % 180 else A5), turn)
    placed = pixels(booklet(pdf, A4))[:, 421:]
    assert labels(booklet(pdf, A4))[0]["P1"][2:] == approx((0, 1))
    for ours, viewers in zip((placed < 128).nonzero(), (pixels(pdf) < 128).nonzero(), strict=True):
        assert ours.mean() == approx(viewers.mean(), abs=2)


def test_only_the_crop_box_is_placed():
    def draw(canvas, _):
        canvas.rect(0, 0, 95, 900, fill=1)
        canvas.drawString(100, 50, "P1.")

    def crop(document):
        document.pages[0].CropBox = [100, 50, 100 + A5.width, 50 + A5.height]

    pdf = booklet(edited(drawn(draw, Size(900, 900)), crop), A4)
    assert labels(pdf)[0]["P1"] == approx((A4.height / 2, 0, 0, 1), abs=0.01)
    assert pixels(pdf)[:, :419].min() == 255


def test_bleed_is_left_off_at_home():
    assert labels(booklet(numbered(4, bleed=9), A4)) == [
        {name: approx(label, abs=0.01) for name, label in face.items()}
        for face in labels(booklet(numbered(4), A4))
    ]


def form_with(**options):
    return drawn(
        lambda c, _: c.acroForm.textfield(name="name", x=50, y=300, value="Grub", **options)
    )


def test_filled_fields_print_even_when_the_form_asks_to_be_redrawn():
    def ask(document):
        document.Root.AcroForm.NeedAppearances = True

    assert "Grub" in words(booklet(form_with(), A4))[0]
    assert "Grub" in words(booklet(edited(form_with(), ask), A4))[0]


def test_annotations_that_do_not_print_are_left_out():
    assert "Grub" not in words(booklet(form_with(annotationFlags="hidden"), A4))[0]


def test_a_filled_field_with_no_appearance_is_refused_not_dropped():
    def strip(document):
        del document.pages[0].Annots[0].AP

    with pytest.raises(GoblinprintError, match="page 1 has a filled field"):
        booklet(edited(form_with(), strip), A4)


@pytest.mark.parametrize("value", ["Snot", "Grubby", "Burg", ""])
def test_a_field_changed_by_a_script_is_refused_not_printed_with_its_old_value(value):
    def fill(document):
        document.Root.AcroForm.NeedAppearances = True
        document.pages[0].Annots[0].V = value

    with pytest.raises(GoblinprintError, match='page 1 has a field, "name", that was saved'):
        booklet(edited(form_with(), fill), A4)


def test_a_field_that_qpdf_has_redrawn_prints_its_new_value():
    def fill(document):
        document.Root.AcroForm.NeedAppearances = True
        document.pages[0].Annots[0].V = "Snot the Elder"
        document.generate_appearance_streams()
        document.Root.AcroForm.NeedAppearances = True

    assert "Snot the Elder" in words(booklet(edited(form_with(), fill), A4))[0]


def test_a_stamp_prints_in_a_file_with_no_form():
    def stamp(document):
        blot = document.make_stream(b"0 0 9 9 re f", Subtype=pikepdf.Name.Form, BBox=[0, 0, 9, 9])
        entries = {"/Subtype": pikepdf.Name.Stamp, "/Rect": [50, 50, 150, 150], "/F": 4}
        document.pages[0].Annots = [document.make_indirect(entries | {"/AP": {"/N": blot}})]

    stamped = edited(drawn(lambda *_: None), stamp)
    assert (pixels(booklet(stamped, A4)) < 128).sum() == approx(100 * 100, rel=0.03)


def test_a_field_on_a_hidden_layer_stays_hidden():
    def hide(document):
        layer = document.make_indirect(pikepdf.Dictionary(Type=pikepdf.Name.OCG, Name="Secrets"))
        document.Root.OCProperties = {"/OCGs": [layer], "/D": {"/OFF": [layer]}}
        document.pages[0].Annots[0].OC = layer

    assert pixels(booklet(form_with(), A4)).min() < 255
    assert pixels(booklet(edited(form_with(), hide), A4)).min() == 255


def test_a_hidden_layer_stays_hidden():
    def hide(document):
        layer = document.make_indirect(pikepdf.Dictionary(Type=pikepdf.Name.OCG, Name="Secrets"))
        document.Root.OCProperties = {"/OCGs": [layer], "/D": {"/OFF": [layer]}}
        document.pages[0].Resources.Properties = {"/Secrets": layer}
        document.pages[0].Contents = document.make_stream(b"/OC /Secrets BDC 9 9 99 99 re f EMC")

    assert pixels(booklet(edited(numbered(1), hide), A4)).min() == 255


def test_the_print_dialogue_is_told_the_flip_edge():
    assert preferences(booklet(numbered(4), A4))["/Duplex"] == "/DuplexFlipShortEdge"
    assert preferences(booklet(numbered(4), A4, flip="long"))["/Duplex"] == "/DuplexFlipLongEdge"


def with_spreads(*groups):
    """Make a PDF with one page for each group of numbers, set side by side."""
    canvas = Canvas(file := BytesIO())
    for group in groups:
        canvas.setPageSize((A5.width * len(group), A5.height))
        for place, number in enumerate(group):
            canvas.drawString(A5.width * (place + 0.5), 200, f"P{number}.")
        canvas.showPage()
    canvas.save()
    return file.getvalue()


@pytest.mark.parametrize(
    "groups",
    [([1], [2, 3], [4, 5], [6, 7], [8]), ([8, 1], [2], [3], [4, 5], [6], [7])],
    ids=["inside", "wraparound cover"],
)
def test_spreads_are_split_and_print_at_full_size(groups):
    folded, expected = (booklet(with_spreads(*g), A4) for g in (groups, [[n] for n in range(1, 9)]))
    assert len(page_sizes(folded)) == 4
    for face in range(4):
        assert pixels(folded, face).tobytes() == pixels(expected, face).tobytes()


@pytest.mark.parametrize("flip", ["short", "long"])
@pytest.mark.parametrize(
    ("count", "most", "bundles"), [(42, 16, [4, 4, 3]), (20, 16, [3, 2]), (9, 4, [1, 1, 1])]
)
def test_signatures_read_in_order_when_folded_and_stacked(count, most, bundles, flip):
    folded = impose_booklet(numbered(count), A4, flip=flip, signature=most)
    names = [f"P{n}" for n in range(1, count + 1)]
    assert folded.signatures == bundles
    assert read_folded(folded.pdf, flip, bundles) == [
        *names[:-1],
        *[None] * (-count % 4),
        names[-1],
    ]


def test_a_cover_sheet_leaves_every_page_on_its_side_of_the_spread():
    title = numbered(1, letter="T")
    folded = impose_booklet(numbered(8), A4, cover_sheet=True, title_page=title)
    assert read_folded(folded.pdf, "short") == ["T1", "P2", "P3", "P4", "P5", "P6", "P7", None]
    (cover,) = labels(folded.cover)
    assert sorted(cover, key=lambda name: cover[name].x) == ["P8", "P1"]
    with pytest.raises(GoblinprintError, match="no pages would go inside"):
        impose_booklet(numbered(2), A4, cover_sheet=True)


def test_impose_writes_the_cover_beside_the_booklet_and_says_how_to_fold(write, run):
    write("book.pdf", numbered(20))
    said = run("impose", "book.pdf", "--as", "booklet", "--cover-sheet", "--signature", 12).output
    assert "bundles of 3 + 2 sheets" in said
    assert len(page_sizes(Path("book-booklet-cover.pdf").read_bytes())) == 1
    refused = run("impose", "book.pdf", "--as", "booklet", "--signature", 10, status=2)
    assert "cannot be 10 pages" in refused.output


@pytest.mark.slow
def test_a_thick_book_gets_signatures_and_the_guide_says_how(write, run):
    write("p/pack.yaml", "pack: {title: T}\ndocuments: {book: {template: b.html, page: half}}")
    pages = "".join(f'<p style="break-after: page">P{n}.</p>' for n in range(1, 69))
    write("p/b.html", f"<style>@page {{ size: A5 }}</style>{pages}")
    run("build", "p", "--paper", "a4", "--cover-sheet", "-o", "out")
    assert reading.says(
        reading.text("out/p/print-guide.pdf"), "Bundles of 4 + 4 + 3 + 3 + 3 sheets"
    )
    book = read_folded(Path("out/p/book-booklet.pdf").read_bytes(), "short", [4, 4, 3, 3, 3])
    assert book == [None, *(f"P{n}" for n in range(2, 68)), None]
