"""`book.xlsx` (by XlsxWriter) and `book.ods` (by odfpy) hold the same sheets."""

from pathlib import Path

import pytest

from goblinprint.diagnostics import GoblinprintError
from goblinprint.engine.game import Game
from goblinprint.formula.values import plain
from goblinprint.loading.packs import load_pack
from goblinprint.loading.parties import load_party

BOOKS = Path(__file__).parent / "workbooks"
both = pytest.mark.parametrize("book", ["book.xlsx", "book.ods"])


def game(book, section, *names):
    items = "".join(f"\n  {name}: {book}" for name in names)
    return Game(load_pack({"p.yaml": f"{section}:{items}", book: (BOOKS / book).read_bytes()}), "s")


@both
def test_ranges_come_back_from_dates_and_from_zero(book):
    for _ in range(2):
        found = game(book, "tables", "dates", "percent")
        assert [row["roll"] for row in found.scope["dates"]] == ["1", "2–5", "6–7", "8–20"]
        assert [row["roll"] for row in found.scope["percent"]] == ["1–99", "100"]
        places = [str(warning.at) for warning in found.pack.warnings]
        assert places == [f"{book}[Dates]:{row}" for row in (5, 6, 7)]


@both
def test_cells_are_read_as_they_show(book):
    common = {"kind": "Iron", "source": "stated"}
    assert plain(game(book, "lists", "wares").scope["wares"]) == [
        {"name": "Pot", "price": "2.5", "luck": "15%", "code": "07", "rare": True, **common},
        {"name": "Pan", "price": 3, "rare": False, **common},
    ]


@both
@pytest.mark.parametrize(
    ("sheet", "words"), [("failed", r"\]:3: .*#DIV/0!"), ("unsaved", r"\]:2: .*without its result")]
)
def test_a_formula_with_no_good_result_is_refused(book, sheet, words):
    with pytest.raises(GoblinprintError, match=words):
        game(book, "lists", sheet)


@both
def test_sheets_that_are_not_read_are_named(book):
    warning = game(book, "tables", "other").pack.warnings[0]
    assert warning.message.startswith('only the sheet "Dates" is read, and not Percent, Wares')


@both
def test_a_party(book):
    for file, data in ((BOOKS / book, None), (book, (BOOKS / book).read_bytes())):
        party = load_party(file, data, ["name", "coins"])
        assert (party.characters, party.warnings) == (({"name": "Zoë", "coins": "3"},), ())


def test_a_stray_cell_cannot_use_up_the_memory():
    with pytest.raises(GoblinprintError, match=r"stray\.xlsx: .* spans over 2,000,000 cells"):
        game("stray.xlsx", "lists", "t")


@pytest.mark.parametrize(
    "data", [b"", b"name\nRat", (BOOKS / "book.xlsx").read_bytes()[:900]], ids=len
)
def test_what_is_no_workbook_is_refused(data):
    with pytest.raises(GoblinprintError, match=r"a\.xlsx: this is not a workbook"):
        load_party("a.xlsx", data)
