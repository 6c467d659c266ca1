import json
from pathlib import Path

import pytest
from reading import letters, picture

from goblinprint import bundle
from goblinprint.formula.values import Prose, as_markdown
from goblinprint.loading.packs import load_pack
from goblinprint.markdown.inline import inline_html, unmarked
from goblinprint.markdown.pack_text import markup_warnings


@pytest.mark.parametrize(
    "typed",
    [
        "2d6*10 gold and 1d4*100 silver",
        "Deals 1d6*2, or 1d8*2 if wet",
        "2*d6 or 3*d8",
        "(1d4+1)*10 or (1d6+2)*5",
        "level*2 and 3*STR",
        "d%*2 or d6*(1+1)",
        "2 * 3 * 4",
        "~10 to ~20 rats, 2^3 bats, 50%% off, 60%% on",
        "use --seed, or see https://a.example/b--c",
        "---",
    ],
)
def test_arithmetic_prints_as_typed(typed):
    assert inline_html(Prose(typed)) == typed


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("*2d6*10 gold*", "<em>2d6*10 gold</em>"),
        ("two *d6*s", "two <em>d6</em>s"),
        ("**2**d6", "<strong>2</strong>d6"),
        ("~~old~~ ==new==", "<s>old</s> <mark>new</mark>"),
        ("a <!-- private --> b %%hush%%.", "a b."),
        ("1--3 rats --- or bats", "1–3 rats — or bats"),
        ("Sack<br>of flour", "Sack<br />\nof flour"),
        ("<b>Al</b>", "&lt;b&gt;Al&lt;/b&gt;"),
        ("[x](javascript:go)", "[x](javascript:go)"),
    ],
)
def test_a_row_has_the_inline_markdown_of_a_chapter(typed, html):
    assert inline_html(Prose(typed)) == html


def test_a_name_within_text_is_never_markdown():
    name = "a--b ==c== %%d%% ~~e~~ f^g^ <br>"
    assert unmarked(Prose(as_markdown(name))) == name


def test_markup_that_would_print_as_typed_is_reported_at_its_row(write, run):
    rows = ["**Fine** `<b>`", "<b>Bold</b>", "**Open", "Note[^1]", "{{ 2 }} [[d6]]", "<!-- hush"]
    write("p/t.csv", "roll,text\n1,Fine\n2,<center>Rats\n")
    write(
        "p/pack.yaml",
        "lists: {l: ['**Toad**']}\ntables:\n  c: {rows: t.csv}\n  t:\n"
        + "".join(f"    - {json.dumps(row)}\n" for row in rows),
    )
    found = json.loads(run("check", "p", "--json").stdout)
    places = {
        (Path(one["file"]).name, one["line"]) for one in found if "as typed" in one["message"]
    }
    assert places == {("t.csv", 3), *(("pack.yaml", line) for line in (1, 6, 7, 8, 10))}


def test_a_pack_is_not_warned_of_the_game_that_it_extends(write):
    assert (bundle.CONTENT / "goblindom").is_dir()
    assert list(markup_warnings(load_pack(write("p.yaml", "pack: {extends: goblindom}")))) == []


def test_foundry_rows_stay_as_typed(write, run):
    rows = ["> 5 hp", "- 2 to all", "+ 1 to hit", "# of rats", "[Cursed]: sticky", "---", "2*3*4"]
    write("p.yaml", f"tables: {{t: {json.dumps(rows)}}}")
    run("export", "p.yaml", "--to", "foundry", "-o", "out")
    (file,) = Path("out").rglob("t.json")
    results = json.loads(file.read_text("utf-8"))["results"]
    assert [one["description"] for one in results] == [
        f"<p>{row.replace('>', '&gt;')}</p>" for row in rows
    ]


def test_words_on_a_card_are_struck_through(write, run):
    deck = "{template: deck.html, page: poker, each: l}"
    write(
        "p.yaml", f"lists: {{l: [{{name: A, text: '~~qq qq~~ zz zz'}}]}}\ndocuments: {{d: {deck}}}"
    )
    run("build", "p.yaml", "--only", "d", "-o", "out")
    file = next(Path("out").rglob("d.pdf"))
    image = picture(file, 0, dpi=288).convert("L")

    def is_inked_between(letter):
        boxes = [box for one, box, _ in letters(file, 0) if one == letter]
        (_, bottom, left, top), (right, *_) = boxes[1], boxes[2]
        middle = round(2 * (left + right))
        strip = middle, image.height - 4 * top, middle + 1, image.height - 4 * bottom
        return image.crop(strip).getextrema()[0] < 128

    assert is_inked_between("q") and not is_inked_between("z")
