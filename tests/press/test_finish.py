import re
from io import BytesIO

import pikepdf
import pytest
from press_samples import (
    A5,
    HALF_LETTER,
    POKER,
    drawn,
    embedded_fonts,
    labels,
    numbered,
    page_sizes,
    pixels,
    plates,
    run,
    typeset,
)
from pytest import approx

from goblinprint.diagnostics import GoblinprintError
from goblinprint.paper.printers import printer, printer_names
from goblinprint.press.preflight import preflight
from goblinprint.press.shop.finish import book_order, finish_book, finish_cards, finish_sheets

PRINTERS = ["drivethrucards", "drivethrurpg", "generic", "lulu", "mixam"]


def book(pages):
    return numbered(pages, HALF_LETTER, bleed=9)


def names(pdf):
    return [next(iter(page), None) for page in labels(pdf)]


def boxes(pdf, name):
    with pikepdf.open(BytesIO(pdf)) as document:
        return [[float(number) for number in page.obj[name]] for page in document.pages]


def test_the_printers_are_listed_and_a_slip_gets_the_nearest_name():
    assert printer_names() == PRINTERS
    assert all(printer(name).sources for name in PRINTERS)
    with pytest.raises(GoblinprintError, match='did you mean "lulu"'):
        printer("lullu")


def test_a_stapled_book_has_bleed_all_round_and_its_back_cover_last():
    finished = finish_book(book(6), printer("generic"))
    assert names(finished.pdf) == ["P1", "P2", "P3", "P4", "P5", None, None, "P6"]
    assert boxes(finished.pdf, "/TrimBox") == [[9, 9, 405, 621]] * 8
    assert boxes(finished.pdf, "/BleedBox") == boxes(finished.pdf, "/MediaBox")
    assert page_sizes(finished.pdf) == [(414, 630)] * 8
    assert (finished.cover, finished.warnings) == (None, ())


def test_drivethrurpg_gets_no_bleed_at_the_spine_and_a_blank_last_page():
    finished = finish_book(book(21), printer("drivethrurpg"))
    assert names(finished.pdf) == [None, *(f"P{n}" for n in range(2, 21)), *[None] * 4]
    assert page_sizes(finished.pdf) == [(405, 630)] * 24
    assert boxes(finished.pdf, "/TrimBox")[:2] == [[0, 9, 396, 621], [9, 9, 405, 621]]
    left, right = labels(finished.pdf)[1:3]
    assert (left["P2"].x, right["P3"].x) == approx((9 + 198, 198))
    assert "no spine" in finished.warnings[-1].message


def test_padding_to_a_minimum_is_announced():
    finished = finish_book(book(8), printer("drivethrurpg"))
    assert len(page_sizes(finished.pdf)) == 20
    assert "12 spare pages" in finished.warnings[0].message


@pytest.mark.parametrize(("pages", "inside", "spine"), [(12, 12, 0), (101, 100, 100 / 444 + 0.06)])
def test_lulus_cover_wraps_back_spine_and_front(pages, inside, spine):
    finished = finish_book(book(pages), printer("lulu"))
    assert len(page_sizes(finished.pdf)) == inside
    assert page_sizes(finished.cover) == [approx(((11.25 + spine) * 72, 8.75 * 72), abs=0.01)]
    (cover,) = labels(finished.cover)
    assert cover[f"P{pages}"].x == approx(9 + 198)
    assert cover["P1"].x == approx(9 + 396 + spine * 72 + 198, abs=0.01)


def test_art_runs_into_the_bleed_and_round_the_spine():
    def green(canvas, _):
        canvas.setFillColorRGB(0.2, 0.5, 0.2)
        canvas.rect(-9, -9, 414, 630, stroke=0, fill=1)

    finished = finish_book(drawn(green, HALF_LETTER, 4, 9), printer("drivethrurpg"), spine_mm=25.4)
    assert page_sizes(finished.cover) == [approx((18 + 792 + 72, 630))]
    for image in (pixels(finished.cover), pixels(finished.pdf, 1), pixels(finished.pdf, 2)):
        assert image.max() < 140 and image.max() - image.min() < 8


def test_every_page_count_is_padded_to_something_the_printer_binds():
    for pages in range(3, 130):
        inside = len(book_order(pages, printer("lulu"))[0])
        assert pages - 1 <= inside <= pages + 2 and inside % (4 if inside <= 48 else 2) == 0
        order, _ = book_order(pages, printer("drivethrurpg"))
        assert len(order) >= 18 and len(order) % 4 == 0 and order[-1] is None
        assert [(at, page) for at, page in enumerate(order) if page] == [
            (n, n) for n in range(1, pages - 1)
        ]
    with pytest.raises(GoblinprintError, match="900 pages are too many for Lulu"):
        book_order(900, printer("lulu"))


def test_cards_are_interleaved_with_their_backs():
    fronts, backs = numbered(3, POKER, "F", 9), numbered(3, POKER, "B", 9)
    finished = finish_cards(fronts, printer("drivethrucards"), backs=backs)
    assert names(finished.pdf) == ["B1", "F1", "B2", "F2", "B3", "F3"]
    assert page_sizes(finished.pdf) == [(2.75 * 72, 3.75 * 72)] * 6
    bare = finish_cards(fronts, printer("drivethrucards"))
    assert names(bare.pdf) == [None, "F1", None, "F2", None, "F3"]
    assert "no backs" in bare.warnings[0].message
    generic = finish_cards(fronts, printer("generic"), backs=numbered(1, POKER, "B", 9))
    assert names(generic.pdf) == ["F1", "B1", "F2", "B1", "F3", "B1"]
    assert names(finish_cards(fronts, printer("generic")).pdf) == ["F1", "F2", "F3"]


def test_loose_sheets_are_not_padded_and_an_unknown_product_is_flagged():
    sheets = numbered(3, [A5, A5.turned(), A5], bleed=9)
    assert names(finish_sheets(sheets, printer("mixam")).pdf) == ["P1", "P2", "P3"]
    assert preflight(finish_sheets(sheets, printer("mixam")).pdf, printer("mixam")) == []
    assert "no figures for sheets" in finish_sheets(sheets, printer("lulu")).warnings[0].message


@pytest.mark.parametrize(
    ("message", "pdf", "name", "options"),
    [
        ("page 1 has too little bleed", numbered(4), "generic", {}),
        ("page 2 is not the size", numbered(2, [A5, POKER], bleed=9), "generic", {}),
        ("needs two covers", book(2), "lulu", {}),
        ("takes RGB", book(4), "lulu", {"icc": b"any"}),
        ("cannot be -2 mm", book(4), "lulu", {"spine_mm": -2}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_a_printer_would_refuse_is_refused_first(message, pdf, name, options):
    with pytest.raises(GoblinprintError, match=message):
        finish_book(pdf, printer(name), **options)


@pytest.fixture(scope="module")
def zine():
    page = """<h1 style="break-before: page; color: #b5482f">Room</h1><p>Two rats doze.</p>
        <svg width="99" height="99"><circle cx="50" cy="50" r="40" fill="#120a40"/></svg>"""
    return typeset(page * 6, "@page :first {background: #20300a}")


@pytest.mark.parametrize("name", PRINTERS)
@pytest.mark.slow
def test_outside_tools_agree_with_preflight_on_a_book_and_cards(name, zine, tmp_path):
    shop = printer(name)
    bound = finish_book(zine, shop)
    cards = finish_cards(numbered(2, POKER, "F", 9), shop, backs=numbered(1, POKER, "B", 9))
    assert finish_book(zine, shop) == bound
    for pdf in filter(None, (bound.pdf, bound.cover, cards.pdf)):
        assert preflight(pdf, shop) == []
        (path := tmp_path / "out.pdf").write_bytes(pdf)
        run("qpdf", "--check", path)
        assert set(embedded_fonts(path)) == {True}
        found = dict(re.findall(r"(\w+)Box: +(.+)", run("pdfinfo", "-box", path)))
        media, trim = (list(map(float, found[box].split())) for box in ("Media", "Trim"))
        assert (media[2] - trim[2], media[3] - trim[3]) == approx((9, 9), abs=0.02)
        if shop.colour == "cmyk":
            assert 0 < max(page.sum(axis=2).max() for page in plates(pdf, tmp_path)) <= 240
