from io import BytesIO
from itertools import combinations
from statistics import median

import pikepdf
import pytest
from press_samples import (
    A4,
    LETTER,
    MM,
    POKER,
    drawn,
    labels,
    numbered,
    outer_edge_is_blank,
    page_sizes,
    pixels,
    placed_labels,
    preferences,
    words,
)
from pytest import approx

from goblinprint.diagnostics import GoblinprintError
from goblinprint.paper.sizes import Size
from goblinprint.press.home.calibration import calibration
from goblinprint.press.home.card_grid import card_faces, card_grid
from goblinprint.press.home.cards import card_sheets, cards_per_sheet

MINI, TAROT, INDEX = Size(44 * MM, 63 * MM), Size(198, 342), Size(360, 216)
CAPTION = "Gryźka Łotrzyca and Гоблин, a game by somebody with a long name · seed soggy-turnip"


def deck(count, size=POKER, paper=A4, **options):
    fronts, backs = numbered(count, size, "F"), numbered(count, size, "B")
    return card_sheets(fronts, paper, backs=backs, **options)


@pytest.mark.parametrize(
    ("card", "mode", "on_a4", "on_letter"),
    [
        (POKER, "single", 9, 9),
        (POKER, "duplex", 9, 9),
        (POKER, "fold", 4, 4),
        (MINI, "single", 18, 18),
        (MINI, "duplex", 18, 18),
        (TAROT, "single", 4, 4),
        (INDEX, "single", 4, 4),
    ],
)
def test_cards_per_sheet(card, mode, on_a4, on_letter):
    assert [cards_per_sheet(card, paper, mode) for paper in (A4, LETTER)] == [on_a4, on_letter]


@pytest.mark.parametrize("mode", ["single", "fold", "duplex"])
def test_cards_of_any_size_never_overlap_nor_leave_the_printable_area(mode):
    for paper in (A4, LETTER):
        for card in (Size(w * MM, h * MM) for w in range(40, 131, 9) for h in range(50, 131, 13)):
            grid = card_grid(card, paper, mode)
            for face in card_faces(grid, [0] * grid.count, mode):
                for left, bottom, right, top in (placed.box for placed in face):
                    assert sorted([right - left, top - bottom]) == approx(sorted(card))
                    assert min(left, bottom, grid.sheet[0] - right, grid.sheet[1] - top) >= 5 * MM
                assert all(min(a.box.within(b.box).size) < 1e-6 for a, b in combinations(face, 2))


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("size", [POKER, MINI])
@pytest.mark.parametrize("count", [1, 8, 9, 10, 18])
def test_each_back_lands_on_its_own_front(count, size, flip):
    pdf = deck(count, size, mode="duplex", flip=flip)
    width, height = page_sizes(pdf)[0]
    faces = labels(pdf)
    assert width < height
    assert sum(map(len, faces[::2])) == count
    for fronts, backs in zip(faces[::2], faces[1::2], strict=True):
        assert set(backs) == {f"B{name[1:]}" for name in fronts}
        for name, back in backs.items():
            front = fronts[f"F{name[1:]}"]
            through = (width - back.x, back.y) if flip == "long" else (back.x, height - back.y)
            assert through == approx(front[:2], abs=0.1 * MM)
            # Seen through the paper, the tops of both point the same way.
            assert (-back.angle if flip == "long" else 180 - back.angle) % 360 == front.angle
    assert flip in words(pdf)[0]
    assert flip.title() in preferences(pdf)["/Duplex"]


@pytest.mark.parametrize("flip", ["long", "short"])
def test_an_offset_moves_the_backs_alone(flip):
    fronts, backs = labels(deck(9, mode="duplex", flip=flip))
    same, moved = labels(deck(9, mode="duplex", flip=flip, back_offset_mm=(2, -1)))
    assert same == fronts
    for name, back in backs.items():
        assert moved[name][:2] == approx((back.x + 2 * MM, back.y - MM), abs=0.01)


@pytest.mark.parametrize("size", [POKER, INDEX, TAROT, MINI])
def test_a_fold_over_back_shares_an_edge_with_its_front(size):
    faces = labels(deck(2, size, mode="fold"))
    for number in (1, 2):
        (face,) = [face for face in faces if f"F{number}" in face]
        front, back = face[f"F{number}"], face[f"B{number}"]
        assert (back.x - front.x, back.y - front.y, back.angle) in (
            approx((0, size.height, 180), abs=0.01),
            approx((size.width, 0, 0), abs=0.01),
        )


def test_the_first_cell_never_moves():
    assert len({labels(deck(count))[0]["F1"] for count in (1, 4, 9)}) == 1


@pytest.mark.parametrize("paper", [A4, LETTER])
def test_poker_cards_are_full_size_on_exact_paper_with_no_blank_sheet(paper):
    pdf = deck(18, paper=paper)
    assert page_sizes(pdf) == [approx(paper, abs=0.001)] * 2
    first = labels(pdf)[0]
    assert first["F5"] == approx((paper.width / 2, paper.height / 2, 0, 1), abs=0.01)
    assert first["F1"][:2] == approx((first["F5"].x - 180, first["F5"].y + 252), abs=0.01)


@pytest.mark.parametrize("paper", [A4, LETTER])
def test_every_card_keeps_its_cut_lines_whatever_is_cut_first(paper):
    solid = drawn(lambda canvas, _: canvas.rect(-1, -1, 200, 300, fill=1), POKER, 9)
    for fronts, ground in ((numbered(9, POKER), 255), (solid, 0)):
        image = pixels(card_sheets(fronts, paper), scale=2)
        xs = [round(paper.width - 540) + 360 * n for n in range(4)]
        ys = [round(paper.height - 756) + 504 * n for n in range(4)]
        for x in xs:
            assert (image[ys[0] : ys[3], x - 1 : x + 2] != ground).any(axis=1).all()
            assert image[ys[0] - 4, x - 1 : x + 2].min() < 200
        for y in ys:
            assert (image[y - 1 : y + 2, xs[0] : xs[3]] != ground).any(axis=0).all()
            assert image[y - 1 : y + 2, xs[3] + 4].min() < 200


@pytest.mark.parametrize("paper", [A4, LETTER])
@pytest.mark.parametrize("mode", ["single", "fold", "duplex"])
@pytest.mark.parametrize("size", [POKER, MINI, INDEX, Size(66 * MM, 92 * MM)])
def test_the_legend_is_in_the_waste_and_clear_of_the_outer_edge(size, mode, paper):
    blank = drawn(lambda *_: None, size, cards_per_sheet(size, paper, mode))
    pdf = card_sheets(blank, paper, backs=blank, mode=mode, caption=CAPTION)
    assert outer_edge_is_blank(pdf)
    assert all(phrase in words(pdf)[0] for phrase in (CAPTION, "50 mm", "Print at 100%"))
    left, bottom, right, top = map(round, card_grid(size, paper, mode).box.inset(2))
    assert pixels(pdf)[bottom:top, left:right].min() > 100


def test_the_ruler_is_fifty_millimetres():
    row = max(pixels(deck(1), scale=4)[:150] < 128, key=sum)
    runs = "".join("#" if inked else " " for inked in row).split()
    assert max(map(len, runs)) / 4 == approx(50 * MM, abs=0.8)


def test_a_long_caption_wraps_in_the_side_margin_of_letter():
    pdf = deck(9, paper=LETTER, caption=f"{CAPTION} " * 5 + "END")
    assert "END" in words(pdf)[0] and outer_edge_is_blank(pdf)


def test_a_thousand_cards_share_their_art_fonts_and_back():
    def draw(canvas, number):
        if number == 1:
            canvas.beginForm("frame")
            canvas.rect(9, 9, 162, 234)
            canvas.endForm()
        canvas.doForm("frame")
        canvas.drawString(90, 126, f"F{number}.")

    pdf = card_sheets(drawn(draw, POKER, 1000), A4, backs=numbered(1, POKER, "B"), mode="duplex")
    assert [len(face) for face in placed_labels(pdf)] == [9, 9] * 111 + [1, 1]
    with pikepdf.open(BytesIO(pdf)) as document:
        streams = [item for item in document.objects if isinstance(item, pikepdf.Stream)]
        # The frame, the back, and the marks for a full and a part-filled sheet.
        assert sum(stream.get("/Subtype") == "/Form" for stream in streams) == 1000 + 4
        assert sum("/Length1" in stream for stream in streams) == 3


@pytest.mark.parametrize(
    ("message", "fronts", "options"),
    [
        ("card 2 is 44 × 63 mm", [POKER, MINI], {}),
        ("back 1 is 44 × 63", [POKER], {"mode": "fold", "backs": numbered(1, MINI)}),
        ("3 cards have 2 backs", [POKER] * 3, {"mode": "fold", "backs": numbered(2, POKER)}),
        ("have no backs", [POKER], {"mode": "duplex"}),
        ("210 × 297 mm does not fit", [A4], {}),
        ("10 mm at most", [POKER], {"back_offset_mm": (0, float("nan"))}),
        (r"U\+9B3C", [POKER], {"caption": "seed 鬼"}),
        ("no room for", [POKER], {"caption": "long " * 400}),
    ],
)
def test_what_cannot_be_printed_right_is_refused(message, fronts, options):
    with pytest.raises(GoblinprintError, match=message):
        card_sheets(numbered(len(fronts), fronts), A4, **options)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_calibration_page_reads_the_offset_that_undoes_a_drift(flip):
    pdf, scale = calibration(LETTER, flip), 4
    front, back = (pixels(pdf, side, scale) < 128 for side in (0, 1))
    through = front[:, ::-1] if flip == "long" else front[::-1]
    # The printer puts backs 2 mm too far left and 1.5 mm too high.
    right, down = round(2 * MM * scale), round(1.5 * MM * scale)
    both = back[down:, right:] & through[:-down, :-right]
    column = both.sum(axis=0).argmax()
    row = both.sum(axis=1).argmax()
    x_bar = 792 - (median(both[:, column].nonzero()[0]) + down) / scale
    y_bar = (median(both[row].nonzero()[0]) + right) / scale
    numbers = placed_labels(pdf, r"(?<![\w.,-])(-?\d(?:\.5)?)(?![\w.,])")[1]
    x_scale = [(abs(at.y + 3 - x_bar), name) for name, at in numbers if at.y > 396]
    y_scale = [(abs(at.x + 4 - y_bar), name) for name, at in numbers if 350 < at.y < 396]
    assert (min(x_scale)[1], min(y_scale)[1]) == ("2", "-1.5")
    assert outer_edge_is_blank(pdf, 0) and outer_edge_is_blank(pdf, 1)
