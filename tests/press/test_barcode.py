"""ISBNs, their barcodes, and the corner of the back cover that is kept for one."""

from itertools import groupby
from pathlib import Path

import pytest
import reading
from press_samples import A5, MM, drawn, numbered, pixels

import goblinprint
from goblinprint.diagnostics import GoblinprintError
from goblinprint.paper.isbn import read_isbn
from goblinprint.paper.printers import printer
from goblinprint.press.preflight import preflight
from goblinprint.press.shop.finish import finish_book, finish_cards

ISBN, BLEED = "978-0-306-40615-7", 9
# The widths of each digit's four bars and gaps in EAN-13. Even parity reads them backwards.
WIDTHS = ["3211", "2221", "2122", "1411", "1132", "1231", "1114", "1312", "1213", "3112"]


def scanned(pdf, page):
    """Read the last twelve digits from the bars, and the parities that stand for the first."""
    row = pixels(pdf, page, scale=8)[-round(8 * (BLEED + 0.25 * 72 + 15 * MM))]
    runs = [len(list(run)) for _, run in groupby(row[len(row) // 2 :] < 128)][1:-1]
    widths = "".join(str(round(95 * run / sum(runs))) for run in runs)
    assert widths[:3] + widths[27:32] + widths[56:] == "1" * 11
    codes = [widths[n : n + 4] for n in (*range(3, 27, 4), *range(32, 56, 4))]
    digits = "".join(str(WIDTHS.index(c if c in WIDTHS else c[::-1])) for c in codes)
    return "".join("O" if code in WIDTHS else "E" for code in codes[:6]), digits


def with_words_in_the_corner():
    return drawn(lambda canvas, *_: canvas.drawString(A5.width - 110, 70, "Price"), A5, 4, BLEED)


@pytest.mark.parametrize("typed", [ISBN, f"ISBN-13: {ISBN}", "0-306-40615-2", "978–0–306–40615–7"])
def test_an_isbn_is_read_as_people_write_it(typed):
    assert read_isbn(typed) == ISBN


@pytest.mark.parametrize("typed", ["978-0-306-40615-8", "0-306-40615-X", "12345", "soon"])
def test_a_mistyped_isbn_is_refused_at_its_line(typed, write, run):
    said = run("check", write("p.yaml", f"pack:\n  title: T\n  isbn: {typed}"), status=1).output
    assert "p.yaml:3" in said and "ISBN" in said


def test_the_bars_spell_the_isbn():
    book = finish_book(numbered(4, bleed=BLEED), printer("generic"), isbn=ISBN).pdf
    assert scanned(book, 3) == ("OEEOEO", "780306406157")


def test_text_in_the_corner_is_reported_and_never_hidden():
    lulu = printer("lulu")
    cover = finish_book(with_words_in_the_corner(), lulu).cover
    assert "Price" in next(f.message for f in preflight(cover, lulu) if f.check == "barcode")
    with pytest.raises(GoblinprintError, match='would hide "Price"'):
        finish_book(with_words_in_the_corner(), lulu, isbn=ISBN)


@pytest.mark.parametrize(("shop", "edition"), [("drivethrucards", b":2003"), ("generic", b":2001")])
def test_the_edition_of_pdfx_follows_the_preset(shop, edition):
    assert b"PDF/X-1a" + edition in finish_cards(numbered(1, bleed=BLEED), printer(shop)).pdf


def test_each_book_has_its_own_number_and_an_inherited_book_has_none(write):
    other, zine = "978-3-16-148410-0", "template: zine.html, page: half, chapters: a.md"
    write("game/a.md", "# Eels")
    write("game/pack.yaml", f"documents: {{rules: {{{zine}, isbn: {other}}}}}")
    books = f"documents: {{one: {{{zine}}}, two: {{{zine}, isbn: {other}}}}}"
    write("mine/pack.yaml", f"pack: {{extends: ../game, isbn: {ISBN}}}\n{books}")
    pack = goblinprint.load("mine")
    found = [pack.isbn_of(pack.content.documents[name]) for name in ("rules", "one", "two")]
    assert found == [None, ISBN, other]


@pytest.mark.slow
def test_the_books_keep_the_corner_clear_of_a_long_blurb(write, run):
    blurb = "Mud, eels and one very old mill. " * 13
    write("a.md", "# Eels\n\nThey bite.")
    pack = f"""
pack: {{title: Fen Folk, author: The Author, licence: CC0, isbn: {ISBN}}}
adventures:
  mill: {{title: The Mill, blurb: "{blurb}", cover_art: creatures/fat-rat, rooms: [Loft]}}
documents:
  zine: {{template: zine.html, page: half, chapters: a.md,
    with: {{blurb: "{blurb}", back_art: creatures/fat-rat}}}}
  mill: {{template: adventure.html, page: half, with: {{adventure: mill}}}}
"""
    said = run("build", write("p.yaml", pack), "--printer", "lulu", "--paper", "letter").output
    assert "barcode" not in said and "goes on more than one book: zine, mill" in said
    for book in ("zine", "mill"):
        assert reading.says(reading.text(Path(f"output/p/press/{book}-cover.pdf")), f"ISBN {ISBN}")
