"""Faults that show only on the finished sheets of a home printer, and the guide to them."""

import re

import numpy as np
import pikepdf
import pytest
import reading

from goblinprint import bundle

CARDS = """
    lists:
      rats: {entries: [{name: Fat, text: "%s"}]}
    documents:
      rats: {template: deck.html, page: poker, each: rats, back: card-back.html}
      chits: {template: chit.html, page: 30 x 30 mm, each: rats}
      tables: {template: tables.html, with: {tables: [rats]}}
      reference: {template: tables.html, with: {tables: [rats]}, page: half, prints: 4}
"""


def numbered(count, start=0):
    return " ".join(f"w{n}x" for n in range(start, start + count))


@pytest.fixture
def cards(write):
    write("p/chit.html", '{% extends "card.html" %}{% block face %}Chit{% endblock %}')
    return lambda text="It bites.": write("p/pack.yaml", CARDS % text)


@pytest.fixture
def book(write, run):
    def built(body, style=""):
        write("p/pack.yaml", "documents: {book: {template: book.html, page: half}}")
        start = '{% extends "booklet.html" %}{% from "macros/books.html" import contents %}'
        styled = f"{{% block style %}}{{{{ super() }}}}{style}{{% endblock %}}"
        write("p/book.html", f"{start}{styled}{{% block pages %}}{body}{{% endblock %}}")
        run("build", "p", "--only", "book", "--paper", "a4")
        return "output/p/book.pdf"

    return built


@pytest.mark.slow
def test_every_word_of_a_two_column_book_is_printed_once(book):
    prose = "".join(f"<p>{numbered(100, start)}</p>" for start in range(0, 2000, 100))
    rows = "".join(f"<tr><td>{numbered(5, start)}</td></tr>" for start in range(2000, 2400, 5))
    path = book(f"<div>{prose}<table>{rows}</table></div>", "main > div { columns: 2; }")
    assert sorted(re.findall(r"w\d+x", reading.text(path))) == sorted(numbered(2400).split())
    for page in range(1, len(reading.texts(path)) - 1):
        dots = np.asarray(reading.picture(path, page, dpi=144).convert("L"))[::-1]
        for letter, (left, bottom, right, top), _ in reading.letters(path, page):
            if letter == "x":
                assert 0 < left < right < 148 * reading.MM and 0 < bottom < top < 210 * reading.MM
                assert (
                    dots[int(bottom * 2) : int(top * 2), int(left * 2) : int(right * 2)].min() < 150
                )


@pytest.mark.parametrize("added", [0, 1])
def test_page_references_follow_an_added_page(book, added):
    start = '{{ contents([("lair", "Lair")]) }}<p>Go <a href="#lair">there</a></p>'
    end = '<h1 class="new-page" id="lair">Journey’s end</h1>'
    pages = reading.texts(book(start + '<p class="new-page">More</p>' * added + end))
    assert "Journey’s end" in pages[2 + added]
    assert re.search(rf"Lair[ .]+{3 + added} Go there \(p\.\s{3 + added}\)", pages[1])


def test_a_long_card_keeps_its_last_word_or_is_refused_by_name(cards, run):
    cards(numbered(120))
    run("build", "p", "--only", "rats", "--card-size", "tarot")
    assert "w119x" in reading.text("output/p/rats.pdf")
    assert min(size for _, _, size in reading.letters("output/p/rats.pdf")) > 6.99
    told = run("build", "p", "--only", "rats", "--card-size", "mini", status=1).stderr
    assert '"rats" cannot be made at --card-size mini: the card "Fat"' in told


def test_boxes_that_slide_over_each_other_on_a_small_card_are_refused(run):
    told = run("build", "--only", "enemies", "--card-size", "mini", status=1).stderr
    assert '"enemies" cannot be made at --card-size mini' in told


def test_a_slot_too_small_for_a_few_computed_words_blames_its_document(write, run):
    slot = """<div data-slot="load" data-value="'Weight ' ~ 5" style="width: 4mm; height: 3mm"/>"""
    write("p/face.html", f'{{% extends "card.html" %}}{{% block face %}}{slot}{{% endblock %}}')
    deck = "pregen-cards: {template: face.html, page: tarot, each: characters}"
    recipe = "character: {name: {default: Grub, note: Weight 5 is heavy.}}"
    write("p/pack.yaml", f"{recipe}\ndocuments: {{{deck}}}")
    assert "pack.yaml:2:13: the card" in run("pregens", "p", "--as", "card", status=1).stderr


@pytest.mark.parametrize("count", ["2", "60"])
def test_a_batch_of_any_length_is_refused_at_a_size_where_its_boxes_overlap(write, run, count):
    box = '<div data-slot="%s" style="position: absolute; %s: 5mm; width: 3cm; height: 5cm"></div>'
    face = box % ("name", "top") + box % ("number", "bottom")
    write("p/face.html", '{% extends "card.html" %}{% block face %}' + face + "{% endblock %}")
    deck = "pregen-cards: {template: face.html, page: tarot, each: characters}"
    write("p/pack.yaml", f"character: {{name: {{default: Grub}}}}\ndocuments: {{{deck}}}")
    cards = "pregens", "p", "--as", "card", "-n", count
    run(*cards)
    told = run(*cards, "--card-size", "poker", "-o", "small.pdf", status=1).stderr
    assert 'pack.yaml:2:13: "pregen-cards" cannot be made at --card-size poker' in told


@pytest.mark.slow
@pytest.mark.parametrize("size", ["tarot", "index", "75 x 125 mm"])
def test_the_decks_fit_larger_cards(run, size):
    decks = "counters", "items", "spells", "enemies", "pregen-cards"
    run("build", *(f"--only={deck}" for deck in decks), "--card-size", size, "--seed", "a")


def test_card_size_leaves_tokens_alone_and_refuses_a_page(cards, run):
    cards()
    run(
        "build",
        "p",
        "--only",
        "rats",
        "--only",
        "chits",
        "--card-size",
        "index",
        "--for",
        "digital",
    )
    assert reading.sizes_mm("output/p/digital/rats.pdf") == [(76.2, 127)]
    assert reading.sizes_mm("output/p/digital/chits.pdf") == [(30, 30)]
    assert "too large for a card" in run("build", "p", "--card-size", "full", status=1).stderr


@pytest.mark.parametrize(("flip", "hint"), [("long", "LongEdge"), ("short", "ShortEdge")])
def test_an_offset_moves_only_the_backs_of_a_deck(cards, run, flip, hint):
    cards()
    places = []
    for offset in ("0,0", "2,-1"):
        run(
            "build",
            "p",
            "--only",
            "rats",
            "--cards",
            "duplex",
            "--flip",
            flip,
            "--back-offset",
            offset,
        )
        places.append([reading.letters("output/p/rats.pdf", page)[0][1][:2] for page in (0, 1)])
    moved = (np.array(places[1]) - places[0]) / reading.MM
    assert moved.flatten() == pytest.approx([0, 0, 2, -1], abs=0.02)
    with pikepdf.open("output/p/rats.pdf") as pdf:
        assert str(pdf.Root.ViewerPreferences.Duplex) == f"/DuplexFlip{hint}"


def test_the_guide_puts_a_game_night_first_and_counts_the_sheets(cards, run):
    cards()
    run("build", "p", "--cards", "fold")
    (page,) = reading.texts("output/p/print-guide.pdf")
    order = [
        "print 1 file: 2 sheets of paper",
        "For tonight",
        "reference-two-up.pdf",
        "Extras",
        "tables.pdf",
        "rats.pdf",
    ]
    assert sorted(order, key=page.index) == order
    assert "Everything 5" in page
    assert "glue the halves" in page and "holds two pages" in page and "staple" not in page


def test_a_document_may_say_whether_it_is_needed_tonight(write, run):
    pack = """
        tables: {smells: [soup]}
        documents:
          screen: {template: tables.html, tonight: no}
          whiffs: {template: tables.html, tonight: yes}
    """
    run("build", write("p.yaml", pack))
    page = reading.text("output/p/print-guide.pdf")
    assert page.index("whiffs.pdf") < page.index("Extras") < page.index("screen.pdf")


@pytest.mark.parametrize(("text", "marked"), [("It bites.", False), ("It bites.†", True)])
def test_the_foot_explains_the_dagger_only_for_a_pack_that_uses_it(cards, run, text, marked):
    cards(text)
    run("build", "p", "--only", "tables")
    assert ("house rule or addition" in reading.text("output/p/tables.pdf")) == marked


@pytest.mark.parametrize("paper", reading.PAPER_MM)
def test_no_blank_page_follows_a_pregen(ask, paper):
    (made,) = ask("pregens", "-n", 3, "--seed", "soggy-turnip", "--paper", paper)
    assert len(reading.texts(made["file"])) == 3


@pytest.mark.slow
@pytest.mark.parametrize("game", bundle.games())
@pytest.mark.parametrize("paper", reading.PAPER_MM)
def test_every_games_guide_is_one_page_that_names_every_file_for_paper(ask, game, paper):
    *files, guide = ask("build", game, "--seed", "soggy-turnip", "--paper", paper)
    (page,) = reading.texts(guide["file"])
    for one in files:
        assert "for a screen" in one["how"] or reading.says(page, one["title"])
