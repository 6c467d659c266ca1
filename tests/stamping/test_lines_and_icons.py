"""Line breaks, paragraphs, bullets and icons in a slot's text."""

from pathlib import Path

import numpy as np
import pikepdf
import pytest
import reading

from goblinprint.formula.values import Prose
from goblinprint.markdown.lines import lined_runs

PACK = """
    lists:
      cards: {entries: cards.csv}
    documents:
      deck: {template: mine.html, each: cards, page: 200x200mm}
"""
TEMPLATE = """
    {% extends "base.html" %}
    {% from "macros/slots.html" import slot %}
    {% block style %}@page { margin: 10mm; }{% endblock %}
    {% block foot %}{% endblock %}
    {% block content %}
    {{ slot("text", style="width: 40mm; height: 31mm; font-size: 10pt; line-height: 5mm") }}
    {# For a screen, a blank with a link is filled in as HTML, and not stamped. #}
    <a href="https://example.org" style="position: absolute"></a>
    {% endblock %}
"""
COIN = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">
<rect width="20" height="10" fill="#ff0000"/></svg>"""
LONG = "A goblin who owes nine teeth to the ferryman will swim across the"
WAYS = [[], ["--for", "digital"], ["--fillable"]]


@pytest.fixture
def deck(write, run):
    def built(texts, *options, status=0):
        write("p/pack.yaml", PACK)
        write("p/mine.html", TEMPLATE)
        write("p/gold coin.svg", COIN)
        rows = "".join(f'C{n},"{text}"\n' for n, text in enumerate(texts))
        Path("p/cards.csv").write_text(f"name,text\n{rows}", "utf-8")
        said = run("build", "p", "--only", "deck", "-o", "out", *options, status=status).stderr
        return next(Path("out").rglob("deck.pdf"), None), said

    return built


def lines_of(pdf, page):
    """Each printed line's letters, with the left and bottom of each."""
    lines = []
    for letter, (left, bottom, _, _), _ in reading.letters(pdf, page):
        if not lines or left < lines[-1][-1][1] - 1 or bottom < lines[-1][-1][2] - 8:
            lines.append([])
        lines[-1].append((letter, left, bottom))
    return lines


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Pick one:\nDraw 1\n2 damage\n", "Pick one:|Draw 1|2 damage"),
        ("Top\\\nBottom<br>\nEnd", "Top|Bottom|End"),
        ("One.\r\n\r\nTwo.", "One.||Two."),
        ("* a\n  wraps\n  + b\n10) c\n-1 to hit\n\\- d", "• a wraps|– b|10) c|-1 to hit|- d"),
        ("**Moves:** - a\n- **b**", "Moves:|• a|• b"),
        ("*- a\n- b*", "• a|• b"),
        (f"{LONG}\nriver.", f"{LONG} river."),
        (f"{LONG}.\nOr not.", f"{LONG}.|Or not."),
        ("- 2 to hit", "- 2 to hit"),
    ],
)
def test_what_is_a_line_and_what_is_a_bullet(typed, kept):
    lines = "".join(run.text for run in lined_runs(Prose(typed))).split("\n")
    assert "|".join(" ".join(line.split()) for line in lines) == kept


@pytest.mark.parametrize("way", WAYS[:2], ids=["stamped", "html"])
def test_bullets_hang_and_paragraphs_stand_apart(deck, way):
    pdf, _ = deck(["Hail:\n- Hide in the reeds by the old Hall\n- **Heal**\n\nHome"], *way)
    lines = lines_of(pdf, 0)
    words = ["".join(letter for letter, *_ in line) for line in lines]
    assert words == ["Hail:", "•Hideinthereedsbytheold", "Hall", "•Heal", "Home"]
    lefts, bottoms = zip(
        *(next(one[1:] for one in row if one[0] == "H") for row in lines), strict=True
    )
    assert lefts[2] == pytest.approx(lefts[1], abs=0.1) and lefts[1] > lefts[0] + 5
    assert -np.diff(bottoms) / reading.MM == pytest.approx([5, 5, 5, 7.25], abs=0.1)


@pytest.mark.parametrize("way", WAYS, ids=["stamped", "html", "form"])
def test_an_icon_is_as_tall_as_the_type_and_takes_its_own_room(deck, way):
    pdf, _ = deck(["HH ![](<gold coin.svg>) HH\nHH"], *way)
    pixels = np.asarray(reading.picture(pdf, dpi=288)).astype(int)
    rows, columns = np.nonzero(pixels[..., 0] - pixels[..., 1] > 200)
    assert (np.ptp(columns) / 4, np.ptp(rows) / 4) == pytest.approx((20, 10), abs=0.6)
    ink = pixels.max(axis=2)[rows.min() : rows.max()] < 128
    assert ink[:, : columns.min()].any() and ink[:, columns.max() :].any()
    assert not ink[:, columns.min() : columns.max()].any()
    baseline = rows.min() + np.nonzero(ink)[0].max()
    assert (rows.max() - baseline) / 4 == pytest.approx(2, abs=0.6)
    if "--fillable" in way:
        with pikepdf.open(pdf) as form:
            assert str(form.Root.AcroForm.Fields[0].V) == "HH [gold coin] HH\nHH"


def test_a_missing_icon_is_an_error_at_its_line(deck):
    _, said = deck(["Fine", "Pay ![](no-such.svg) to cross"], status=1)
    assert "cards.csv:3:" in said and 'there is no file "no-such.svg"' in said


def test_lines_that_fit_only_when_run_together_print_with_a_warning(deck):
    words = [f"w{n}" for n in range(14)]
    pdf, said = deck(["\n".join(words)])
    assert reading.texts(pdf) == [" ".join(words)]
    assert "cards.csv:2:" in said and "no room for its line breaks" in said


def test_lines_and_icons_survive_on_an_extra_page(deck):
    pdf, _ = deck([f"{LONG * 12}.\nLast ![](<gold coin.svg>)"])
    assert "Last" in ["".join(letter for letter, *_ in line) for line in lines_of(pdf, 1)]
    assert (255, 0, 0) in {colour for _, colour in reading.picture(pdf, 1).getcolors(99999)}


def test_the_ready_made_deck_leaves_room_for_typed_lines_under_its_art(write, run):
    write("p/coin.svg", COIN)
    text = "\\n".join(f"- Hop {n}" for n in range(9))
    write(
        "p/pack.yaml",
        f"""
        lists: {{cards: [{{name: Eel, art: coin.svg, text: "{text}"}}]}}
        documents: {{deck: {{template: deck.html, each: cards, page: poker}}}}
        """,
    )
    assert "warning" not in run("build", "p", "--only", "deck", "-o", "out").stderr
    lines = lines_of(next(Path("out").rglob("deck.pdf")), 0)
    assert [line[0][0] for line in lines].count("•") == 9
