import pytest

from goblinprint.paper.pages import page_of


@pytest.mark.parametrize(
    ("written", "inches"),
    [
        ("2 x 3 in", (2, 3)),
        ("50.8 mm x 3 in", (2, 3)),
        ("12.7 cm × 127 mm", (5, 5)),
        ('2.5" x 3.5"', (2.5, 3.5)),
        ("2½ by 3½ inches", (2.5, 3.5)),
        ("12,7 x 12,7 cm", (5, 5)),
    ],
)
def test_each_side_is_read_in_its_own_unit(written, inches):
    assert page_of(written, "a4").size == pytest.approx([72 * side for side in inches])
