"""A pack's look from its `theme` alone."""

from pathlib import Path

import pytest
from conftest import EXAMPLE
from contexts import context_of
from reading import fonts, ink_cover, letters, picture, says, sizes_mm, text, texts

import goblinprint
from goblinprint.loading.packs import load_pack
from goblinprint.paper.pages import page_of
from goblinprint.paper.sizes import MM

THEMED = Path(__file__).parents[1] / "frozen/themed"
FONTS = {
    "classic": "Crimson",
    "old-school": "Archivo",
    "punk": "Anton",
    "sci-fi": "Barlow",
}


@pytest.fixture
def theme(write):
    return lambda keys: load_pack(write("p.yaml", f"theme: {keys}")).content.theme


@pytest.mark.parametrize(
    ("typed", "mm"),
    [
        *[(one, 12.7) for one in ["0.5in", ".5 inch", '1/2"', "½ in", "36pt", "12.7", "1,27 CM"]],
        ("1 1/4 in", 31.75),
    ],
)
def test_a_length_is_read_as_people_type_it(theme, typed, mm):
    assert theme(f"\n  margins: {typed}").margins.inner == pytest.approx(mm)


def test_margins_go_round_the_page(theme):
    for typed, wanted in {"10 20mm": [10, 20, 10, 20], "[5, 6, 7, 8]": [5, 6, 7, 8]}.items():
        found = theme(f"{{margins: {typed}}}").margins
        assert [found.top, found.outer, found.bottom, found.inner] == wanted


@pytest.mark.parametrize("typed", ["6 x 9 in", "6×9", '6" X 9"', "152.4x228.6", "Trade", "6 by 9"])
def test_a_trim_size_is_read_as_people_type_it(typed):
    assert page_of(f"{typed} book", "a4").size == pytest.approx((432, 648))


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("text_size: 5pt", "from 7 to 24 pt"),
        ("text_size: 12px", "such as 9pt"),
        ("margins: 1 2 3", "or four"),
        ("margins: 0.5", "from 4 to 60 mm"),
        ("margins: {left: 9mm}", "inner"),
        ("leading: 0.5", "from 1 to 2.5"),
        ("trim: 6 x 9 mm", "this is 6 × 9 mm"),
        ("trim: pocket", "6 x 9 in"),
        ("name: clasic", "classic"),
        ("page_border: wavy", "corners"),
        ("page_background: cream", "#f7f1e1"),
    ],
)
def test_a_bad_value_is_explained_at_its_line(theme, keys, said):
    with pytest.raises(goblinprint.GoblinprintError) as failure:
        theme(f"\n  {keys}")
    (problem,) = failure.value.problems
    assert said in problem.message + problem.hint and problem.at.line == 2


def test_a_packs_keys_win_over_its_themes(theme):
    own = theme("{name: Punk, text_font: Crimson Pro, heading_font: Cinzel}")
    assert (own.heading_style, own.in_books().text_font) == ("tape", "Crimson Pro")
    assert theme("Sci Fi").capitals and not own.capitals


def test_naming_a_theme_sets_aside_a_parents_fonts_and_keeps_its_sizes(write):
    write("a.yaml", "theme: {heading_font: Bangers, text_size: 11}")
    found = load_pack(write("b.yaml", "pack: {extends: a.yaml}\ntheme: classic")).content.theme
    assert (found.heading_font, found.text_size) == ("Cinzel", 11)


def test_a_themes_fonts_are_read_only_by_a_pack_that_names_them(write):
    def families(keys):
        pack = load_pack(write("p.yaml", f"theme: {keys}"))
        return {font.family for font in context_of(pack).fonts.all}

    assert families("classic") - families("goblin") == {"Cinzel", "Crimson Pro"}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    kit = goblinprint.build(THEMED, tmp_path_factory.mktemp("kit"), only=["zine"], paper="a4")
    return kit.printouts[0].path


def test_a_trimmed_book_is_also_folded_for_home(book):
    assert set(sizes_mm(book)) == {(152.4, 228.6)}
    assert set(sizes_mm(book.with_name("zine-booklet.pdf"))) == {(297, 210)}


def test_justified_text_fills_the_margins_of_each_side(book):
    for page, left, right in [(1, 15.24, 25), (2, 25, 15.24)]:
        body = [box for _, box, size in letters(book, page) if size == pytest.approx(9, abs=0.05)]
        assert min(box[0] for box in body) / MM == pytest.approx(left, abs=0.5)
        assert max(box[2] for box in body) / MM == pytest.approx(152.4 - right, abs=0.5)


def test_the_page_number_is_at_the_top(book):
    assert max(letters(book, 2), key=lambda one: one[1][3])[0] == "3"


def test_pages_take_their_background_and_chapters_their_colours(book):
    red, blue = (170, 0, 0), (0, 0, 170)
    for page, own, other in [(1, red, blue), (2, blue, red)]:
        seen = picture(book, page).convert("RGB")
        colours = {colour for _, colour in seen.getcolors(1 << 20)}
        assert own in colours and other not in colours
        assert seen.getpixel((2, 2)) == (0xF7, 0xF1, 0xE1)


def test_a_tables_columns_take_the_shares_that_are_asked(book):
    starts = [box[0] / MM for letter, box, _ in letters(book, 2) if letter in "QZ"]
    text_width = 152.4 - 25 - 15.24
    assert starts[1] - starts[0] == pytest.approx(text_width / 4, abs=2.5)


def test_a_stylesheet_needs_no_template(book):
    assert says(texts(book)[1].lower(), "house rule: wading")


@pytest.mark.slow
@pytest.mark.parametrize("name", FONTS)
@pytest.mark.parametrize(("ink", "most"), [("full", 0.12), ("light", 0.06)])
def test_each_theme_prints_a_game_with_little_ink(run, name, ink, most):
    run("build", EXAMPLE, "--theme", name, "--ink", ink, "--only", "sheet", "--only", "reference")
    for file in Path("output/goblin-post/sheet.pdf"), Path("output/goblin-post/reference.pdf"):
        assert any(FONTS[name] in font for font in fonts(file))
        assert says(text(file).lower(), "a tea break takes")
        assert max(ink_cover(file)) <= most


def test_another_theme_sets_aside_the_colours_of_chapters(theme):
    assert not theme('{chapter_colours: ["#aa0000"]}').restyled("punk").chapter_colours
