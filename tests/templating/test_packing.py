"""Blocks are packed in order and whole, and the pages that are planned are those printed."""

from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from reading import says, texts

from goblinprint.templating.arrange.packing import Block, even_batches, fill_columns, height_of


@settings(max_examples=60, deadline=None)
@given(
    st.lists(st.lists(st.integers(1, 40), min_size=1, max_size=12), max_size=8), st.integers(1, 3)
)
def test_every_part_is_placed_once_in_order_and_no_column_is_too_tall(heights, count):
    rest = [
        Block(n, 10, [((n, m), tall) for m, tall in enumerate(parts)], keep=0.5, fewest=2)
        for n, parts in enumerate(heights)
    ]
    wanted, placed = [part for block in rest for part in block.held], []
    while rest:
        columns, rest = fill_columns(rest, count, 100, 100)
        assert any(columns) and all(height_of(column) <= 100 for column in columns)
        placed += [part for column in columns for block in column for part in block.held]
    assert placed == wanted


def test_the_last_columns_are_even():
    columns, rest = fill_columns([Block(n, 0, [(n, 10)]) for n in range(6)], 3, 100, 100)
    assert list(map(len, columns)) == [2, 2, 2] and not rest


def test_the_last_batch_is_not_a_stub():
    assert even_batches("abcdefg", 6) == ["abcd", "efg"]


@pytest.mark.parametrize(
    ("words", "font"),
    [("WOMBAT MAW WHAM MOM ", "Alegreya Sans"), ("широкая мощная **щука** ", "Pangolin")],
)
def test_wide_text_takes_just_the_pages_that_were_planned(write, run, words, font):
    pack = {
        "theme": {"text_font": font},
        "rules": {
            f"rule_{n}": f"{words * 4 * n}\n\n- {words * n}\n- End {n}." for n in range(1, 9)
        },
        "documents": {"d": {"template": "reference.html", "page": "half"}},
    }
    run("build", write("p.yaml", yaml.safe_dump(pack)), "--only", "d", "--html", "-o", "out")
    pages = texts("out/p/d.pdf")
    assert len(pages) == Path("out/p/d.html").read_text("utf-8").count('class="page"') > 1
    assert all(says(" ".join(pages), f"End {n}.") for n in range(1, 9))
