"""A book's pages, as its reader sees them: how they break, their art, its index and its credits."""

import re
from pathlib import Path

import numpy as np
import pytest
from contexts import context_of
from PIL import Image
from reading import letters, picture, says, texts

from goblinprint.assets.svg.drawing import is_scene
from goblinprint.build.renderer import DocumentRenderer
from goblinprint.diagnostics import GoblinprintError
from goblinprint.templating.alphabets import Alphabet

RED, BLUE = (200, 0, 0), (0, 0, 200)
LINES_A_PAGE = 38
"""Of plain text on half of A4: 176.5 mm at 13 pt. A title takes three of them."""


@pytest.fixture
def book(write):
    """Build chapters as a half-page zine, and return its pages' words and its warnings."""

    def build(text, given="", pack="", more="", **options):
        write("a.md", text)
        given = f"with: {{contents: no, {given}}}"
        zine = f"documents: {{z: {{template: zine.html, page: half, chapters: a.md, {given}}}}}"
        write("pack.yaml", f"pack: {{title: Fen, {pack}}}\n{zine}\n{more}")
        context = context_of(Path.cwd(), **options)
        name, document = context.game.pack.find_document("z")
        pdf = DocumentRenderer(context, name, document, context.game.scope).flowing().pdf
        write("z.pdf", pdf)
        return texts("z.pdf"), [f"{one.at.line}: {one.message}" for one in context.warnings]

    return build


def lines(count, word="Reed"):
    return "".join(f"{word} {n}.<br>" for n in range(1, count)) + f"{word} {count}.\n\n"


def die_table(title, rows, cell="Eel"):
    return f"| d{rows} | {title} |\n|-|-|\n" + "".join(
        f"| {n} | {cell}{n}. |\n" for n in range(1, rows + 1)
    )


def page_of(pages, words):
    (number,) = (n for n, page in enumerate(pages, 1) if says(page, words))
    return number


def flag(size=(600, 200)):
    """Save a picture that is blue but for its right-hand third."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (size[0] * 2 // 3, 0, *size))
    image.save("flag.png")


def colour(page, across, down):
    image = picture("z.pdf", page - 1, dpi=30)
    found = image.getpixel((round(across * (image.width - 2)), round(down * (image.height - 2))))
    known = {RED: "red", BLUE: "blue", (255, 255, 255): "white"}
    near = (
        n for c, n in known.items() if max(abs(a - b) for a, b in zip(c, found, strict=True)) < 30
    )
    return next(near, "other")


def test_a_chapter_that_runs_a_little_over_is_pulled_back_and_one_that_cannot_be_is_named(book):
    title = "## Start\n\n"
    text = (
        f"# One\n\n{title}{lines(LINES_A_PAGE - 4)}"
        f"# Two\n\n{title}{lines(LINES_A_PAGE - 1, 'Sedge')}"
        f"# Three\n\n{title}{lines(12, 'Rush')}"
    )
    pages, warnings = book(text, "notes: no, made_with: no")
    assert page_of(pages, "Reed 34.") == 2
    assert page_of(pages, "Sedge 37.") == 4
    assert warnings == ["11: page 4 holds only the last few lines of a chapter, on a4"]

    def pitch(page):
        feet = sorted({round(box[1], 1) for c, box, _ in letters("z.pdf", page - 1) if c == "."})
        return feet[5] - feet[4]

    # Only the chapter that was saved is set tighter.
    assert 12.1 < pitch(2) < 12.9 < pitch(3) == pytest.approx(pitch(5), abs=0.15)
    assert len(pages) == 6 and not says(" ".join(pages), "goblinprint")


def test_ten_short_tables_share_a_page_and_so_does_a_d100(book):
    names = [f"spark_{letter}" for letter in "abcdefghij"]
    rows = "[Eel, Heron, Bittern, Sedge, Otter, Lantern, Coracle, Samphire, Toad, Last]"
    more = "tables:\n" + "".join(f"  {name}: {rows}\n" for name in names)
    placed = "".join(f'{{{{ table("{name}") }}}}\n\n' for name in names)
    pages, _ = book(f"# Sparks\n\n{placed}# Finds\n\n{die_table('Find', 100)}", more=more)
    assert pages[1].count("Samphire") == 10
    assert re.findall(r"Eel(\d+)", pages[2]) == [str(n) for n in range(1, 101)]


@pytest.mark.slow
@pytest.mark.parametrize("before", [21, 25, 30])
def test_a_long_table_never_splits_near_its_start_or_leaves_its_heading(book, before):
    table = die_table(
        "Rumour", 40, "The ferryman has been seen on both banks of the river at once, no"
    )
    pages, _ = book(f"# One\n\n{lines(before)}## Rumours\n\nRoll at each inn:\n\n{table}")
    first = page_of(pages, "no1.")
    assert page_of(pages, "Roll at each inn") == page_of(pages, "no7.") == first
    assert says(pages[first - 1], "Rumours")
    assert page_of(pages, "no38.") == page_of(pages, "no40.")


@pytest.mark.slow
def test_a_section_keeps_to_its_page_its_spread_or_its_side(book):
    text = (
        f"# One\n\n{lines(20)}## Whole {{.one-page}}\n\n{lines(38, 'Peat')}"
        f"## Next\n\n{lines(12, 'Fog')}## Wide {{.spread}}\n\n{lines(9, 'Mire')}"
        f"## Long {{.one-page}}\n\n{lines(60, 'Dyke')}"
    )
    pages, warnings = book(text)
    assert page_of(pages, "Peat 1.") == page_of(pages, "Peat 38.") == 3
    assert page_of(pages, "Mire 1.") == 6 and says(pages[4], "Notes")
    assert warnings == ["17: this section runs from page 7 to 8 on a4, not one page"]


@pytest.mark.slow
def test_words_are_cut_only_at_a_hyphen_and_never_at_the_end_of_a_paragraph(book):
    charms = ["Drowning", "Marshlight", "Forgetting", "Undertow", "Leechcraft", "Mudwalking"] * 6
    hag = ", ".join(f"_{one}_" for one in charms)
    endings = "".join(f"{'o ' * n}responsibilities.\n\n" for n in range(34, 44))
    long = "Donau" + "dampfschifffahrt" * 2
    text = f'# One\n\n{{{{ stats("Hag") }}}}\n\n{endings}::: columns\n### {long}\n:::\n'
    pages, _ = book(text, more=f'lists: {{beasts: [{{name: Hag, text: "Sells {hag}."}}]}}')
    assert re.findall(r"\w+", pages[1].partition("Sells")[2])[: len(charms)] == charms
    assert pages[1].count("responsibilities.") == 10
    assert re.search(r"Donau\w+[-‐\x02\ufffe] ?\w*rt", pages[1])


@pytest.mark.slow
def test_no_page_ends_in_half_a_word(book):
    words = "uncompromising responsibilities characteristically misunderstanding accommodation "
    pages, _ = book("# One\n\n" + words * 140)
    assert len(re.findall(r"\w[-‐\x02\ufffe] ?\w", pages[1])) > 5
    for page in pages[2:5]:
        assert page.split()[0] in words.split()


@pytest.mark.slow
def test_pictures_fill_a_page_a_spread_or_an_edge_with_their_bleed(book):
    flag()
    text = (
        '# One\n\nMud.\n\n![](flag.png "full"){focus=right}\n\n![Dusk](flag.png "spread")\n\n'
        '# Two\n\n![](flag.png "opener")\n\nPeat.\n\n![](flag.png "bottom")\n\n'
        '# Three\n\nFog.\n\n![](flag.png "spot")\n'
    )
    pages, warnings = book(text, "cover_art: flag.png, cover_focus: right", target="press")
    corners = [(0, 0), (1, 0), (0, 1), (1, 1)]
    assert colour(1, 0.6, 0.5) == "red"
    assert pages[2] == "" and {colour(3, *corner) for corner in corners} == {"red"}
    assert pages[3] == "Dusk" and {colour(4, *corner) for corner in corners} == {"blue"}
    assert [colour(5, across, 0.5) for across in (0, 1)] == ["blue", "red"]
    assert [colour(6, 0, down) for down in (0, 0.35, 1)] == ["blue", "white", "blue"]
    assert says(pages[5], "Two Peat.") and "6" not in pages[5]
    assert [colour(7, across, 0.5) for across in (0, 0.4)] == ["white", "blue"]
    assert not warnings


@pytest.mark.slow
def test_the_back_of_a_card_keeps_its_focal_point(write, run):
    flag()
    back = "back: card-back.html, with: {finished_back: flag.png, back_focus: right}"
    deck = f"{{template: deck.html, page: poker, each: eels, {back}}}"
    write("p.yaml", f"lists: {{eels: [Eel]}}\ndocuments: {{z: {deck}}}")
    run("build", "p.yaml", "--cards", "duplex", "-o", ".")
    colours = picture("p/z.pdf", 1, dpi=20).getcolors(10_000)
    assert any(one == RED for _, one in colours) and not any(one == BLUE for _, one in colours)


@pytest.mark.parametrize(
    ("text", "given", "message"),
    [
        ('::: tip\n![](flag.png "page")\n:::', "", "cannot stand inside a box"),
        ('- ![](flag.png "spot")', "", "cannot stand here"),
        ('![](flag.png "top 5%")', "", "cannot be 5% tall"),
        ('![](flag.png "page"){focus=north}', "", '"north" is not a point'),
        ("Mud.", "cover_art: flag.png, cover_focus: [10, 200]", "is not a point"),
        ("Mud.", "spot_art: [toad.png]", "toad.png"),
    ],
)
def test_art_that_cannot_be_placed_is_refused(book, text, given, message):
    flag()
    with pytest.raises(GoblinprintError, match=message) as failure:
        book(text, given)
    assert failure.value.problems[0].at.line


@pytest.mark.slow
def test_the_index_and_the_credits(book):
    text = (
        '# Zander\n\nA lantern, and a *lantern*.\n\nLanterns.\n\n{{ stats("Éel") }}\n\n'
        f"# The Bog\n\nOne lantern.\n\n{die_table('Omen', 4)}\n"
        "# Alder\n\nNone.\n\n# Fog\n\nlantern\n"
    )
    pack = 'publisher: Sluice Press, credits: "**Pictures** by the Artist.", licence: CC0'
    more = "lists: {beasts: [{name: Éel, grit: 2}]}"
    pages, warnings = book(text, "index: [lantern, wisp]", pack, more, target="digital")
    assert all(says(pages[1], one) for one in ("Pictures by the Artist.", "Sluice Press", "CC0"))
    assert says(pages[6], "Alder, 5 The Bog, 4 Éel, 3 Fog, 6 Lantern, 3–4, 6 Omen, 4 Zander, 3"), (
        pages[6]
    )
    assert warnings == ['2: "wisp" is not in the book, so it is not in the index']


@pytest.mark.slow
def test_only_paper_is_padded(book):
    assert len(book("Mud.")[0]) == 4
    assert len(book("Mud.", target="digital")[0]) == len(book("Mud.", "notes: no")[0]) == 3


@pytest.mark.slow
def test_check_lists_nearly_empty_pages_and_a_build_does_not(book, run):
    assert not book(f"# Full\n\n{lines(20)}# Afterword\n\nGo home.\n\n# More\n\n{lines(20)}")[1]
    said = run("check", ".").output
    assert "page 3 is nearly empty" in said and "page 2" not in said


@pytest.mark.parametrize(
    ("language", "ordered"),
    [
        ("en", "2 Eels,10 Eels,The Bog,Éel,Elm,eyot,Zander"),
        ("de", "Ärger,Arm,Straße,Strom,Zoll"),
        ("sv", "Arm,Zon,Ål,Älv,Ö"),
        ("pl", "Las,Lód,Luty,Łan,Sowa,Śnieg,Zamek,Źrebię,Żaba"),
        ("cs", "Cena,Čas,Hrad,Chata,Ikona"),
        ("es", "Nube,Ñu,Oso"),
        ("tr", "Irmak,İnek,Okul,Ördek"),
        ("uk", "Гора,Ґанок,Дім,Ирій,Іскра,Їжак,Йод"),
    ],
)
def test_an_index_is_in_the_order_of_its_language(language, ordered):
    words = ordered.split(",")
    assert sorted({*words}, key=Alphabet(language).key) == words


def lefts(page, *words):
    """Return where each of some words starts on a page, in mm."""
    found = letters("z.pdf", page - 1)
    text = "".join(letter for letter, *_ in found)
    return [found[text.index(word)][1][0] * 25.4 / 72 for word in words]


@pytest.mark.parametrize(
    ("opening", "theme"), [("2 1", ""), ("66.7% 33.3%", ""), ("", "theme: {column_widths: [2, 1]}")]
)
def test_columns_can_differ_in_width(book, opening, theme):
    book(f"# One\n\n::: columns {opening}\nWide\n\\column\nNarrow\n:::", "notes: no", more=theme)
    wide, narrow = lefts(2, "Wide", "Narrow")
    assert narrow - wide == pytest.approx((148 - 27 - 5) * 2 / 3 + 5, abs=1)


@pytest.mark.parametrize("typed", ["9 1", "0 1", "1 1 1", "wide"])
def test_impossible_column_widths_are_refused(book, typed):
    with pytest.raises(GoblinprintError, match=f'a.md:1.*cannot take "{typed}"'):
        book(f"::: columns {typed}\nEel\n:::")


@pytest.mark.slow
def test_nothing_in_a_book_of_small_text_is_under_seven_points(book):
    text = f"# One\n\n{die_table('Fish', 4)}\n::: sidebar Aside\n{die_table('Eels', 4)}:::\n"
    book(text, "notes: no", more="theme: {text_size: 7pt}")
    assert min(size for *_, size in letters("z.pdf", 1)) > 6.95


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["punk", "sci-fi"])
def test_a_page_is_copied_in_its_reading_order(book, theme):
    text = "# Alpha\n\nBravo.\n\n## Charlie\n\n- Delta\n\n| Echo |\n|-|\n| Foxtrot |"
    book(text, "notes: no", more=f"theme: {theme}")
    drawn = "".join(letter for letter, *_ in letters("z.pdf", 1)).lower()
    words = ["alpha", "bravo", "charlie", "delta", "echo", "foxtrot"]
    assert sorted(words, key=drawn.index) == words


@pytest.mark.slow
def test_spots_take_turns_and_close_a_page_that_is_cut_short(book):
    for name, shade in {"red": RED, "blue": BLUE}.items():
        Image.new("RGB", (90, 90), shade).save(f"{name}.png")
    chapters = f"# One\n\n{lines(3)}## Whole {{.one-page}}\n\n{lines(34)}# Two\n\n{lines(3)}"
    book(chapters, "notes: no, spot_art: [red.png, blue.png]")
    assert [colour(page, 0.5, 0.6) for page in (2, 3, 4)] == ["red", "white", "blue"]


@pytest.mark.slow
def test_lines_with_narrowed_spaces_break_near_their_ends(book):
    text = (
        "**She offers** 200 shillings, and the Club's forgiveness of any debt. **She has not "
        "thought** about where four thousand people will sleep.\n\n"
        "**Climb.** Three spires stand clear of high water. A night on one costs d6 Nerve, and "
        "the next low tide is spent getting down and home."
    )
    book(f"# One\n\nFirst.\n\n{text}", "notes: no", more="theme: punk")
    offers, club = lefts(2, "offers", "Club")
    assert club > offers + 40


@pytest.mark.slow
def test_a_picture_that_misses_the_edge_that_it_should_bleed_off_is_reported(book):
    flag()
    beside = '# {}\n\nMud.\n\n![](flag.png "{} 30% bleed")\n\nPeat.\n\n'.format
    _, warnings = book(beside("A", "right") + beside("B", "right") + beside("C", ""))
    assert warnings == [
        "5: this picture runs into the spine, on page 2 on a4",
        "21: this picture is next to no edge, so it does not bleed, on page 4 on a4",
    ]


@pytest.mark.parametrize(
    ("shapes", "fills"),
    [
        ('<path d="M0 0h90v31H0z" fill="blue"/><rect y="31" width="90" height="29"/>', True),
        ('<rect width="90" height="60" fill="white"/><circle cx="45" cy="30" r="9"/>', False),
        ('<circle cx="45" cy="30" r="30"/>', False),
    ],
)
def test_a_drawing_of_a_whole_scene_counts_as_a_painting(shapes, fills):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 60">{shapes}</svg>'
    assert is_scene(svg.encode()) is fills


def test_light_ink_traces_a_drawing_that_has_no_outlines(book, write):
    shapes = (
        '<rect width="90" height="90" fill="#124"/><circle cx="45" cy="45" r="20" fill="#c00"/>'
    )
    write("sun.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90">{shapes}</svg>')
    theme = 'theme: {name: classic, chapter_colours: ["#aa0000"]}'
    book('![](sun.svg "page")\n\n# Fen\n\n### Eels\n\n> Wet.', more=theme, ink="light")
    art, words = (np.asarray(picture("z.pdf", n, dpi=50)).astype(int) for n in (1, 2))
    across = art[len(art) // 2, 5:-5, 0] < 128
    assert (across[1:] & ~across[:-1]).sum() == 2, "both sides of the circle"
    assert art.mean() > 0.95 * 255
    assert max(np.ptp(page[..., :3], axis=2).max() for page in (art, words)) < 30, "no colour"


@pytest.mark.slow
def test_light_ink_draws_no_line_between_shapes_of_one_colour(book, write):
    rooms = "".join(f'<rect x="{x}" y="30" width="20" height="30" fill="#eda"/>' for x in (28, 42))
    write("map.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90">{rooms}</svg>')
    book('![](map.svg "page")', ink="light")
    art = np.asarray(picture("z.pdf", 1, dpi=150))
    across = art[len(art) // 2, :, 0] < 128
    assert (across[1:] & ~across[:-1]).sum() == 2, "only the outer walls"


def test_a_cover_keeps_a_hyphenated_word_whole_and_curls_its_quotes(write, run):
    write("p/a.md", "Wet.")
    zine = """{template: zine.html, page: half, chapters: a.md, with: {blurb: It's "wet".}}"""
    write(
        "p/pack.yaml", f"pack: {{title: Tomb of the Half-Drowned <King>}}\ndocuments: {{z: {zine}}}"
    )
    run("build", "p", "--only", "z")
    front, *_, back = texts("output/p/z.pdf")
    assert "Half-Drowned <King>" in front
    assert "It’s “wet”." in back


@pytest.mark.slow
def test_a_footnote_that_fits_stays_on_its_page(write, run):
    write("p/a.md", "The door is shut.[^1]\n\n[^1]: Its name is Regent.\n\n\\page\n\nNext.")
    zine = "{template: zine.html, page: eighth, chapters: a.md}"
    write("p/pack.yaml", f"theme: classic\ndocuments: {{z: {zine}}}")
    run("build", "p", "--only", "z", "--paper", "letter")
    assert page_of(texts("output/p/z.pdf"), "Regent") == 2


@pytest.mark.slow
def test_columns_are_evened_when_a_tall_picture_waits_for_the_next_page(book, write):
    Image.new("RGB", (100, 300), RED).save("tall.png")
    words = f'{lines(22)}{lines(22, "Sedge")}{lines(6, "Rush")}![](tall.png "100%")\n\nEnd.'
    pages, _ = book(words, "columns: 2")
    assert (page_of(pages, "Rush 6."), page_of(pages, "End.")) == (2, 3)
    ink = np.asarray(picture("z.pdf", 1, dpi=50).convert("L"))[:-45] < 128
    left, right = (np.flatnonzero(half.any(axis=1))[-1] for half in np.array_split(ink, 2, axis=1))
    assert abs(left - right) < 25


def lettering(words, page):
    """Return the box and the size of the first of these letters."""
    found = letters("z.pdf", page)
    return found["".join(one for one, _, _ in found).index(words.replace(" ", ""))][1:]


def test_columns_wait_for_the_next_page_when_a_margin_has_used_up_this_one(write, run):
    game = Path(__file__).parents[2] / "examples/wrack-and-lantern"
    run("build", game, "--only", "rulebook", "--seed", "a", "--paper", "a4", "-o", "out")
    assert says(" ".join(texts("out/wrack-and-lantern/rulebook.pdf")), "Old Landlady")


def test_large_print_enlarges_headings_and_footnotes_and_has_one_column(book):
    words = "## Eels\n\nThey bite everyone who wades in.[^1]\n\n[^1]: Quite hard."
    for theme in "goblin", "old-school":
        book(words, more=f"theme: {{name: {theme}, text_size: 18pt}}")
        heading, body, note = (lettering(one, 1)[1] for one in ("Eels", "They", "Quite"))
        assert heading > body > note > 12
        assert lettering("wades", 1)[0][0] > 200, "the line runs past the middle of the page"


@pytest.mark.parametrize("theme", ["goblin", "classic", "punk"])
def test_large_print_enlarges_page_numbers_and_running_heads(book, theme):
    title = "Concerning the duties and probable fate of the third inspector"
    more = f"theme: {{name: {theme}, text_size: 22pt}}"
    pages, _ = book(f"# {title}\n\n" + "Wet mud.\n\n" * 24, more=more)
    (_, low, _, high), size = lettering("3", 2)
    assert size == pytest.approx(22, abs=0.1) and low > 36 and high < 595 - 36
    assert lettering("Concerning", 2)[1] == pytest.approx(17, abs=0.1)
    assert "…" in pages[2] and not says(pages[2], "probable")


@pytest.mark.parametrize(("moves", "starts_on"), [(12, 3), (60, 2)])
def test_a_stat_block_moves_to_the_next_page_only_if_it_fits_there(book, moves, starts_on):
    attacks = ", ".join(f"{{name: Bite {n}, text: It hurts.}}" for n in range(moves))
    more = f"lists: {{beasts: [{{name: Hydra, hp: 9, armour: 2, attacks: [{attacks}]}}]}}"
    pages, _ = book(lines(26) + '{{ stats("Hydra") }}', more=more)
    assert page_of(pages, "Hydra") == page_of(pages, "Bite 0.") == starts_on


def test_a_box_of_few_words_that_is_taller_than_a_page_starts_where_it_stands(book):
    pages, _ = book(f"{lines(20)}::: sidebar\n{lines(45, 'Eel')}:::")
    assert page_of(pages, "Eel 1.") == page_of(pages, "Reed 20.") < page_of(pages, "Eel 45.")


def test_large_print_enlarges_the_colophon_and_a_boxs_sign(book):
    book("> [!warning] Eels\n> Wet.", more="theme: {text_size: 22pt}")
    assert min(lettering(one, 1)[1] for one in ("Made with", "!")) > 15


def test_a_shortened_running_head_ends_in_no_comma(book):
    pages, _ = book(f"# Eels, {'m' * 30}\n\n{lines(45)}")
    assert "Eels…" in pages[2]


def test_a_page_that_is_skipped_for_notes_has_the_themes_capitals(book):
    pages, _ = book("# One\n\nWet.\n\n# Two {.left}\n\nDry.", more="theme: punk")
    assert "NOTES" in pages[2]


def test_no_gap_is_left_under_columns_when_a_heading_moves_to_the_second(book):
    table = die_table("Fish", 6, "A long slippery thing that bites")
    book(f"::: columns\n{lines(30)}## Eels\n\nRoll.\n\n{table}\n{lines(16, 'Rush')}:::\n\nAfter.")
    lowest = min(lettering(one, 1)[0][1] for one in ("Reed 30.", "Rush 16."))
    assert lowest - lettering("After", 1)[0][3] < 16


def test_light_ink_keeps_the_whole_frame_of_a_scene(book, write):
    shapes = '<rect width="90" height="60" fill="#124"/><circle cx="45" r="20" fill="#c00"/>'
    write("sun.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 60">{shapes}</svg>')
    book('![](sun.svg "100%")', ink="light")
    ink = np.asarray(picture("z.pdf", 1, dpi=200).convert("L")) < 200
    top = np.flatnonzero(ink.any(axis=1))[0]
    assert (np.diff(np.flatnonzero(ink[top : top + 3].any(axis=0))) == 1).all()


def test_a_long_list_of_authors_keeps_under_the_covers_picture(book):
    authors = "Wilhelmina Featherstone, Bartholomew Szczepanski, Maximilian Oyelaran and Jo Ng"
    book("Wet.", pack=f'author: "{authors}"', more="theme: old-school")
    assert lettering("Wilhelmina", 0)[0][3] < 0.16 * 595


def test_a_minizines_back_makes_room_for_its_credits(write, run):
    write("p/a.md", "Wet.")
    thanks = "\\n\\n".join(f"With thanks to table {n}." for n in range(1, 14))
    zine = "{template: zine.html, page: eighth, chapters: a.md}"
    write("p/pack.yaml", f'pack: {{title: Fen, credits: "{thanks}"}}\ndocuments: {{z: {zine}}}')
    run("build", "p", "--only", "z", "--theme", "classic")
    assert page_of(texts("output/p/z.pdf"), "table 13") == 8


def test_the_contents_dots_never_stand_on_a_line_alone(write, run):
    title = "Concerning the duties, privileges and probable fate of the third"
    write("p/a.md", "".join(f"## {title} {'i' * n}nspectorz\n\nWet.\n\n" for n in range(1, 9)))
    write("p/pack.yaml", "documents: {z: {template: zine.html, page: half, chapters: a.md}}")
    run("build", "p", "--only", "z", "--paper", "a4")
    found = letters("output/p/z.pdf", 1)
    ends = [n for n, (letter, _, _) in enumerate(found) if letter == "z"]
    assert len(ends) == 8
    assert all(abs(found[n][1][1] - found[n + 1][1][1]) < 4 for n in ends)


def test_the_titles_of_tables_side_by_side_stand_level(book):
    tables = """tables:
      puddles: {title: What is in the puddle, rows: [Water, {text: A face, once: yes}]}
      smells: [Dog, Soup]"""
    book('## Wading\n\nRoll.\n\n{{ table("puddles") }}\n\n{{ table("smells") }}', more=tables)
    assert lettering("hat is", 1)[0][1] == pytest.approx(lettering("mells", 1)[0][1], abs=3)
