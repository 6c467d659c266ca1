import io
import re

import pikepdf
import pytest
from PIL import Image
from reading import MM, letters, picture, says, sizes_mm, text, texts

PACK = """
pack: {{title: Damp, author: The Author, licence: CC0, seed: wet, language: {language}}}
settings: {{party: 4}}
tables:
  puddles: {{rows: {{1*: Alpha, 2*: Bravo, 3*: Charlie, 4*: Delta}}}}
lists:
  beasts: [{{name: Bog Toad, text: Mostly *mouth*., bite: d6}}]
documents:
  zine: {{template: zine.html, page: {page}, chapters: [text/a.md], with: {{columns: {columns}}}}}
"""
ZINE = "output/z/zine.pdf"


@pytest.fixture
def zine(write, run):
    def build(chapter, *options, page="half", columns=1, language="en", status=0):
        write("z/pack.yaml", PACK.format(page=page, columns=columns, language=language))
        write("z/text/a.md", chapter.encode())
        return run("build", "z", "--paper", "a4", *options, status=status)

    return build


@pytest.mark.slow
def test_book_text_never_runs_off_the_page(zine):
    words = iter(f"w{n}" for n in range(2400))

    def some(count):
        return " ".join(next(words) for _ in range(count))

    prose = [some(60) + "\n" for _ in range(30)]
    rows = [f"| {some(1)} | {some(4)} |" for _ in range(120)]
    table = "\n".join(["| Roll | Outcome |", "|---|---|", *rows, ""])
    zine("\n".join(["# Long\n", *prose[:15], table, *prose[15:]]), columns=2)
    pages = texts(ZINE)
    assert sorted(int(n) for n in re.findall(r"\bw(\d+)", " ".join(pages))) == list(range(2400))
    with_rows = [page for page in pages if re.search(r"\bw(1[89]|2[0-3])\d\d\b", page)]
    assert len(with_rows) > 1
    assert all("outcome" in page.lower() for page in with_rows)
    for number in range(1, len(pages) - 1):
        image = picture(ZINE, number, dpi=72).convert("L")
        for letter, (left, bottom, right, top), _ in letters(ZINE, number):
            assert 12.7 * MM < left < right < image.width - 12.7 * MM
            assert 12.7 * MM < bottom < top < image.height - 12 * MM
            if letter == "w":
                under = image.crop((left, image.height - top, right, image.height - bottom))
                assert under.getextrema()[0] < 160


@pytest.mark.parametrize("added", [0, 2])
@pytest.mark.slow
def test_page_references_are_never_stale(zine, added):
    filler = "More.\n\\page\n" * added
    zine(
        f"# One\nSee [it](#spare-parts), or [](#puddles).\n\n{filler}## Two\nx\n# Spare parts\n"
        'Cogs.\n\\page\n## Two\n{{ table("puddles") }}\n'
    )
    pages = texts(ZINE)
    parts, table = (
        next(n for n, page in enumerate(pages, 1) if word in page) for word in ("Cogs", "Bravo")
    )
    assert (parts, table) == (4 + added, 5 + added)
    assert says(pages[2], f"See it (p. {parts}), or p. {table}.")
    assert re.findall(r"\.{3} ?(\d+)", pages[1]) == [str(n) for n in (3, 3 + added, parts, table)]
    assert says(pages[1], "Damp is by The Author. Licence: CC0.")


def test_what_markdown_would_lose_is_printed(zine):
    kept = [
        "[C]: Rock",
        "{# no comment #} {% raw %} <b>bold</b>",
        "2d6*10 or 1d4*5",
        "1. one\n4. four",
        "+ 1 to hit",
        "#1 rule: a 10' pole, 5'6\" high",
    ]
    zine(
        "\n\n".join(kept)
        + '\n\n• "It\'s"\n• two\n\nPlain\n---\n    Indented *words* for {{ party * 2 }}.[^a]\n\n'
        "[shop](https://example.org/x)\n\n[^a]: Underfoot.\n\n"
        '{{ stats("bog toad") }}\n{{ odds("2d6") }}\n{{ counter("Flood", 6) }}'
    )
    printed = text(ZINE)
    for words in [*kept, "Indented words for 8.", "shop (example.org/x)", "Underfoot.", "Flood"]:
        assert says(printed, words)
    assert printed.count("*") == 2
    assert "“It’s”" in printed and printed.count("›") == 2
    assert says(printed, "Mostly mouth.") and says(printed, "7 17%")
    assert "seed" not in printed


def test_rolls_stay_put_and_share_once_only_rows(zine):
    def rolled(before):
        zine(before + 'Q {{ roll("puddles") }} ' * 4 + 'N {{ roll("d100", "x") }} ' * 2)
        printed = text(ZINE)
        assert "seed wet" in printed
        return re.findall(r"Q (\w+)", printed), re.findall(r"N (\d+)", printed)

    rows, named = rolled("")
    assert sorted(rows) == ["Alpha", "Bravo", "Charlie", "Delta"]
    assert named[0] == named[1]
    assert rolled('New words, {{ roll("d100") }}.\n\n') == (rows, named)


def test_every_mistake_is_reported_at_its_line(zine):
    mistakes = {
        "| a | b |\n|---|---|\n| 1 | 2 | lost |": (2, '"lost" is beyond'),
        "| a | b |\n|---|": (1, "table cannot be read"),
        "Words\nand[^none]": (1, "no footnote [^none]"),
        "[^idle]: Unused.": (0, "nothing points"),
        '{{ table("pudles") }}': (0, 'did you mean "puddles"'),
        '{{ tabel("puddles") }}': (0, 'did you mean "table"'),
        'See {{ table("puddles") }} here': (0, "a line to itself"),
        "{{ partie }}": (0, 'did you mean "party"'),
        "{{ party": (0, "never closed"),
        "[notes](notes.pdf)": (0, "not in this book"),
        "## Twin\n[x](#twin-1)": (1, "leads nowhere"),
        "[x](#twine)": (0, 'did you mean "#twin"'),
        "![x](gone.png)": (0, "no file"),
        "![x](my photo.jpg)": (0, "(<my photo.jpg>)"),
        "![x](../../outside.png)": (0, "only files inside"),
        "#Tight": (0, "a space after"),
        "| c | d |\n| 1 | 2 |": (0, "|---|---|"),
        "![[toad.png]]": (0, "no file"),
        "[x] (#twin)": (0, "remove the space"),
        '{ roll("d6") }': (0, "two braces"),
        "![](creatures/rat)": (0, 'did you mean "creatures/fat-rat"'),
        "\\column": (0, "only one column"),
        ":::": (0, "closes nothing"),
        "::: sidebar Open": (0, "never closed"),
        "~~~": (0, "never closed"),
    }
    problems = zine("\n\n".join(mistakes) + "\nend\n", status=1).stderr.split("\n\n")
    line = 1
    for typed, (offset, words) in mistakes.items():
        assert any(f"a.md:{line + offset}:" in one and words in one for one in problems), typed
        line += typed.count("\n") + 2


def test_a_picture_of_another_kind_is_suggested(zine, write):
    Image.new("RGB", (8, 8)).save(write("z/text/toad.jpg", b""))
    assert 'did you mean "text/toad.jpg"' in zine("![](toad.png)", status=1).stderr


def test_a_phone_photo_stands_upright(zine, write):
    photo, saved, exif = Image.new("RGB", (400, 200), "#0000ff"), io.BytesIO(), Image.Exif()
    exif[0x0112] = 6
    photo.save(saved, "JPEG", exif=exif)
    write("z/text/my photo.jpg", saved.getvalue())
    zine("![The caption](<my photo.jpg>)")
    red, _, blue = picture(ZINE, 1).split()
    mask = Image.composite(blue, Image.new("L", blue.size), red.point(lambda v: 255 * (v < 9)))
    left, top, right, bottom = mask.point(lambda v: 255 * (v > 240)).getbbox()
    assert (bottom - top) / (right - left) == pytest.approx(2, abs=0.1)
    assert "The caption" in text(ZINE)


@pytest.mark.slow
def test_a_minizine_has_eight_panels(zine):
    zine("# One\nA word.", page="eighth")
    assert sizes_mm(ZINE) == [(74.2, 105.0)] * 8 or sizes_mm(ZINE) == [(74.3, 105.0)] * 8
    assert len(texts("output/z/zine-minizine.pdf")) == 1
    assert "this has 9" in zine("# One\n" * 7, page="eighth", status=1).stderr


@pytest.mark.slow
def test_hyphenation_follows_the_language(zine):
    def breaks(language):
        zine("Donaudampfschifffahrt nieprawdopodobnie " * 30, columns=2, language=language)
        return texts(ZINE)[1]

    assert breaks("de") != breaks("pl")


def test_a_long_word_wraps_and_an_endless_one_is_refused(zine):
    zine("Aa " + "q" * 400)
    assert text(ZINE).count("q") == 400
    assert "a.md:1:" in zine("Aa " + "q" * 5000, status=1).stderr


@pytest.mark.slow
def test_a_print_shop_finds_nothing_near_the_trim(zine):
    chapter = "# One\n" + 'Words[^a] {{ roll("d6") }}. ' * 3 + "word " * 900 + "\n\n[^a]: Note."
    told = zine(chapter, "--for", "press", "--printer", "lulu").stderr
    assert [
        line for line in told.splitlines() if "warning" in line and "certified" not in line
    ] == []


def test_chapters_are_never_left_unprinted(write, run):
    write("p.yaml", "tables: {t: [a, b]}\ndocuments: {d: {template: tables.html, chapters: a.md}}")
    assert "does not print `chapters`" in run("build", "p.yaml", status=1).stderr


def column_feet(page):
    """How far down each column's words reach, in points from the foot of the page."""
    marks = [box for letter, box, _ in letters(ZINE, page) if letter == "z"]
    return [min(box[1] for box in marks if (box[0] > 74 * MM) == right) for right in (False, True)]


def test_columns_with_a_table_are_evened_out(zine):
    table = "| a | b |\n|---|---|\n" + "| z | z |\n" * 5
    zine("# One\n" + "z " * 60 + f"\n\n{table}\n" + "z " * 300, columns=2)
    left, right = column_feet(1)
    assert abs(left - right) < 40  # Three lines: one is never left alone under the table.


@pytest.mark.slow
@pytest.mark.parametrize("note", [3, 150])
def test_columns_keep_clear_of_their_own_footnotes(zine, note):
    prose = "".join(f"{'z ' * 70}A{n}A[^{n}] [x](#end)\n\n" for n in range(12))
    notes = "".join(f"[^{n}]: B{n}B {'q ' * note}\n\n" for n in range(12))
    zine(f"# One\n{prose}# End\n{notes}", columns=2)
    pages = texts(ZINE)
    assert sum(page.count("z") for page in pages[1:-1]) == 840
    assert len(re.findall(r"B\d+B", " ".join(pages))) == 12
    for number, page in enumerate(pages):
        assert re.findall(r"A(\d+)A", page) == re.findall(r"B(\d+)B", page)
        found = letters(ZINE, number)
        if tops := [box[3] for letter, box, _ in found if letter == "B"]:
            assert all(box[1] > max(tops) for letter, box, _ in found if letter == "z")


@pytest.mark.slow
def test_a_picture_that_just_misses_a_page_stays_with_its_words(zine):
    """The page before it is set again for its reference, and the picture's own page is not."""
    zine("[x](#flood)\n\n" + "Line.\n\n" * 26 + '{{ counter("Flood", 6) }}')
    assert "Flood" in texts(ZINE)[2]


OWN_ART = """
pack: {title: Damp, author: The Author, licence: CC0}
lists: {loot: [Boot]}
documents:
  zine: {template: zine.html, page: full, chapters: a.md, with: {%s: blue.png}}
  deck: {template: deck.html, page: poker, each: loot, back: card-back.html, with: {%s: blue.png}}
"""


@pytest.mark.slow
@pytest.mark.parametrize("keys", [("cover_art", "back_art"), ("finished_cover", "finished_back")])
def test_ones_own_art_runs_into_the_bleed(write, run, keys):
    saved = io.BytesIO()
    Image.new("RGBA", (2700, 3600), "#0000ff").save(saved, "PNG")
    write("z/blue.png", saved.getvalue())
    write("z/a.md", "Words.")
    write("z/pack.yaml", OWN_ART % keys)
    run("build", "z", "--printer", "lulu", "--only", "zine", "--only", "deck")
    cover, back = (
        picture(f"output/z/press/{n}.pdf", int(n == "deck"), 40) for n in ("zine-cover", "deck")
    )
    assert cover.getpixel((cover.width - 2, cover.height // 2))[:3] == (0, 0, 255)
    assert back.getpixel((1, 1))[:3] == (0, 0, 255)
    lettered = keys[0] == "cover_art"
    assert text("output/z/press/zine-cover.pdf").count("Damp") == 1 + lettered
    assert ("Damp" in text("output/z/press/deck.pdf")) == lettered
    assert says(texts("output/z/press/zine.pdf")[0], "Damp The Author")
    assert "no problems" in run("check", "output/z/press/deck.pdf").stdout


@pytest.mark.slow
def test_a_picture_with_no_caption_is_described_for_a_screen_reader(zine):
    zine("![](creatures/fat-rat)", "--for", "digital", columns=2)
    with pikepdf.open("output/z/digital/zine.pdf") as pdf:
        tags = [one for one in pdf.objects if isinstance(one, pikepdf.Dictionary)]
        assert "fat rat" in [str(one.get("/Alt", "")) for one in tags]


@pytest.mark.slow
def test_a_blurb_too_long_for_the_back_cover_is_refused(write, run):
    write("z/a.md", "Words.")
    pack = "documents: {d: {template: zine.html, page: half, chapters: a.md, with: {blurb: %s}}}"
    write("z/pack.yaml", pack % ("Very damp. " * 300))
    assert "does not fit" in run("build", "z", status=1).stderr


@pytest.mark.slow
def test_a_floating_picture_keeps_its_caption_at_the_foot_of_a_column(zine):
    zine('# One\n![Caption](creatures/fat-rat "right 50%")\n\n::: wide\nAfter.\n:::', columns=2)
    assert "Caption" in texts(ZINE)[1]
