"""Adventures are measured before they are laid out. These tests read the pages that result."""

import json
from collections import Counter

import pytest
from reading import MM, letters, says, texts

import goblinprint
from goblinprint.templating.adventure.booklet import pair_rooms
from goblinprint.templating.adventure.markup import parse

SENTENCE = "Something damp has been here before you, and has left the lid off. "
FOOT = 19.5
"""A booklet's bottom margin, in mm."""


def body(pdf, page):
    """Return a page's commonest type size, and the mm that are free under its last line."""
    found = [(box[1] / MM, size) for _, box, size in letters(pdf, page) if box[1] / MM > FOOT - 2]
    [(size, _)] = Counter(round(size, 1) for _, size in found).most_common(1)
    return size, min(bottom for bottom, _ in found) - FOOT


@pytest.fixture
def build(write, run):
    def document(rooms, template="adventure.html", **more):
        page = "full" if template.startswith("one-page") else "half"
        pack = {
            "adventures": {"well": {"title": "Down the Well", "rooms": rooms, **more}},
            "documents": {"d": {"template": template, "page": page, "with": {"adventure": "well"}}},
        }
        write("p/pack.yaml", json.dumps(pack))
        result = run("build", "p", "--only", "d", "-o", "out", "--paper", "a4", "--workers", "1")
        assert "warning" not in result.output
        return "out/p/d.pdf"

    return document


def rooms_of(*sentences):
    return [
        {"name": f"Cave {n}", "text": f"{SENTENCE * count}End of cave {n}."}
        for n, count in enumerate(sentences, 1)
    ]


def page_with(pdf, words):
    return next(n for n, page in enumerate(texts(pdf)) if says(page, words))


def test_blocks_are_read_as_a_tree_of_classes_and_words():
    html = '<section class="a b"><p>One <b>two</b><img src="x"></p><ul><li>Three</ul></section><p>'
    section, last = parse(html).blocks
    assert section.names == {"section", ".a", ".b"}
    assert [block.tag for block in section.blocks] == ["p", "ul"]
    assert [one.children[0] for one in section.find("p", "li")] == ["One <b>two</b>", "Three"]
    assert html[last.start :] == "<p>"


@pytest.mark.parametrize("count", range(1, 17))
def test_paired_rooms_and_free_pages_make_the_fewest_whole_sheets(count):
    alone, free = pair_rooms(list(range(count)), other_pages=9)
    assert (count - len(alone)) % 2 == 0
    fewest = next(pages for pages in range(0, 40, 4) if pages >= 9 + count / 2)
    assert 9 + (count - len(alone)) // 2 + len(alone) + free == fewest


def test_a_longer_room_has_smaller_type_and_then_a_second_page(build):
    pdf = build(rooms_of(15, 42, 56, 120))
    ends = [page_with(pdf, f"End of cave {n}.") for n in (1, 2, 3, 4)]
    assert [end - ends[0] for end in ends] == [0, 1, 2, 4]
    sizes = [body(pdf, page)[0] for page in ends[:3]]
    assert sizes[0] == 10.8 and sizes[0] > sizes[1] > sizes[2] >= 8
    assert body(pdf, ends[2])[1] < 25


def test_a_part_gives_up_its_own_page_if_that_would_be_nearly_empty(build):
    def pages(sentences):
        pdf = build(rooms_of(15), hook=f"{SENTENCE * 28}Hooked.", running=SENTENCE * sentences)
        return page_with(pdf, "Hooked."), page_with(pdf, "How to run it Something")

    hook, running = pages(30)
    assert running == hook + 1
    hook, running = pages(1)
    assert running == hook


def test_a_templates_own_sections_and_unclosed_tags_lose_nothing(write, build):
    write(
        "p/mine.html",
        """{% extends "adventure.html" %}
        {% block before_map %}Bare words
        <section class="new-page"><h1>Mine</h1></section>{% endblock %}
        {% block room_foot %}<p>Under {{ room.name }}{% endblock %}
        {% block after_enemies %}<p>Left open{% endblock %}""",
    )
    pdf = build(rooms_of(1, 1), "mine.html", counters=[{"name": "Flood", "pieces": 4}])
    assert texts(pdf)[page_with(pdf, "Bare words") + 1].startswith("Mine")
    for words in ("Under Cave 1", "Under Cave 2", "Left open", "Counters Flood"):
        assert says(" ".join(texts(pdf)), words)


def test_one_page_shrinks_its_type_and_then_tells_less(build):
    def page(sentences):
        rooms = [room | {"aloud": "Drip."} for room in rooms_of(*[sentences] * 6)]
        pdf = build(rooms, "one-page-dungeon.html", hook="Fetch the bucket.")
        (words,) = texts(pdf)
        return body(pdf, 0)[0], says(words, "Fetch the bucket"), says(words, "End of cave 6")

    short, longer, long, longest = map(page, (2, 19, 28, 60))
    assert short == (12, True, True)
    assert longer[1:] == (True, True) and 9.6 <= longer[0] < 12
    assert long[1:] == (False, True) and 8 <= long[0] < longer[0]
    assert longest[1:] == (False, False)


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_lengths_measured_are_those_of_the_stylesheets(printed, paper):
    """If they drift apart, a full page either spills onto another or ends far too soon."""
    pdf = printed("goblindom", "adventure", paper)
    assert len(texts(pdf)) == 24
    for page in (3, *range(6, 16), 17, 18, 22):
        assert 0 < body(pdf, page)[1] < 22, page


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seed", "paper", "ink", "party", "rank"),
    [("o1-1", "a4", "full", 8, 4), ("o1-10", "letter", "light", 6, 4)],
)
def test_a_large_warren_fills_exactly_one_page(tmp_path, seed, paper, ink, party, rank):
    settings = {"warren_size": "large", "party": party, "rank": rank}
    kit = goblinprint.build(
        "goblindom",
        tmp_path,
        only=["warren-page"],
        seed=seed,
        paper=paper,
        ink=ink,
        settings=settings,
    )
    assert len(texts(kit.printouts[0].path)) == 1
    assert body(kit.printouts[0].path, 0)[1] < 15


def test_a_tables_columns_are_as_wide_as_their_words_need(build):
    row = "Zealous eels have unionised, and will see you on Thursday."
    pdf = build(rooms_of(1), running=f"| d6 | Result |\n|---|---|\n| 1 | {row} |")
    [left] = (box[0] / MM for one, box, _ in letters(pdf, page_with(pdf, row)) if one == "Z")
    assert left < 35


def test_a_back_cover_with_no_picture_has_its_words_in_the_middle(build):
    pdf = build(rooms_of(1), blurb="Mind the bucket.")
    highest = max(box[3] / MM for _, box, _ in letters(pdf, len(texts(pdf)) - 1))
    assert 105 < highest < 140
