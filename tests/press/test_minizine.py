import pytest
from press_samples import (
    A4,
    A5,
    HALF_LETTER,
    LETTER,
    labels,
    numbered,
    outer_edge_is_blank,
    page_sizes,
    pixels,
    placed_labels,
)
from pytest import approx

from goblinprint.diagnostics import GoblinprintError
from goblinprint.press.home.minizine import minizine, panel_size
from goblinprint.press.home.two_up import two_up


def read_folded(pdf):
    """The slit leaves a ring of panels: go round it from the bottom right."""
    ((width, height),) = page_sizes(pdf)
    panels = {}
    for name, label in labels(pdf)[0].items():
        upper = label.y > height / 2
        assert label.angle == (180 if upper else 0)
        panels[int(label.x / width * 4), upper] = name
    ring = [(3, False), *((c, True) for c in (3, 2, 1, 0)), *((c, False) for c in (0, 1, 2))]
    return [panels.get(panel) for panel in ring]


@pytest.mark.parametrize("paper", [A4, LETTER])
def test_a_minizine_folds_into_order(paper):
    pdf = minizine(numbered(8), paper)
    assert read_folded(pdf) == [f"P{n}" for n in range(1, 9)]
    assert outer_edge_is_blank(pdf)


def test_a_short_minizine_keeps_its_back_cover_last():
    assert read_folded(minizine(numbered(3), A4)) == ["P1", "P2", *[None] * 5, "P3"]


def test_a_ninth_page_is_refused_not_dropped():
    with pytest.raises(GoblinprintError, match="holds 8 pages, and this PDF has 9"):
        minizine(numbered(9), A4)


def test_pages_made_for_the_panels_are_not_scaled():
    assert labels(minizine(numbered(8, panel_size(A4)), A4))[0]["P4"].scale == approx(1)


def test_the_slit_is_solid_and_the_folds_are_dashed():
    inked = (pixels(minizine(numbered(8), LETTER), scale=2)[610:614] < 240).any(axis=0)
    assert inked[400:560].all() and inked[1030:1180].all()
    assert 0.2 < inked[40:390].mean() < 0.8


@pytest.mark.parametrize(("page", "paper"), [(A5, A4), (HALF_LETTER, LETTER)])
def test_two_half_size_pages_share_a_sheet_at_full_size(page, paper):
    pdf = two_up(numbered(3, page), paper)
    first, second = labels(pdf)
    assert first["P1"] == approx((paper.height / 4, paper.width / 2, 0, 1), abs=0.01)
    assert first["P2"] == approx((paper.height * 3 / 4, paper.width / 2, 0, 1), abs=0.01)
    assert second == {"P3": first["P1"]}
    assert outer_edge_is_blank(pdf)
    assert pixels(pdf, scale=2)[100, round(paper.height) - 2 : round(paper.height) + 2].min() < 250


def test_wide_pages_are_stacked_on_an_upright_sheet():
    pdf = two_up(numbered(2, HALF_LETTER.turned()), LETTER)
    assert labels(pdf) == [{"P1": approx((306, 594, 0, 1)), "P2": approx((306, 198, 0, 1))}]
    assert pixels(pdf, scale=2)[790:794, 100].min() < 250


def test_a_page_can_fill_both_halves():
    sheets = placed_labels(two_up(numbered(2), A4, twice=True))
    assert [[name for name, _ in sheet] for sheet in sheets] == [["P1", "P1"], ["P2", "P2"]]
