"""The helper that most tests read pages with must itself tell right from wrong."""

import pytest
from reading import says


@pytest.mark.parametrize(
    ("page", "words"),
    [("Lurk 1", "Lurk -1"), ("Lurk -1", "Lurk 1"), ("-1", "1"), ("−1", "1"), ("25", "2-5")],
)
def test_a_sign_or_a_range_is_not_passed_over(page, words):
    assert not says(page, words)


def test_wrapping_and_markdown_are_passed_over():
    assert says(
        "a pre\ufffe rolled gob\x02 lin with\nLurk -1", "**pre-rolled** goblin with Lurk -1"
    )
