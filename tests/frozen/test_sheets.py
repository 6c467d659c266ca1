"""A sheet's layout that prints today must always print."""

from pathlib import Path

from reading import says, texts


def test_a_layout_prints_what_it_always_has(run):
    pack = Path(__file__).parent / "sheets"
    run("pregens", pack, "-n", 1, "--seed", "a", "-o", "one.pdf")
    first, second = texts("one.pdf")
    for words in (
        "Eeler You smell of it.", "Home", "roll under", "+2", "Pluck Back at dawn", "Cold", "Damp",
        "Long breath Four minutes.", "Land the big one.", "Damage", "d8", "Reach: far",
        "(Reed mail)", "Tin ring", "CC BY-SA 4.0",
    ):  # fmt: skip
        assert says(first, words), words
    for words in ("Roll a d20 under the score.", "50% 50%", "Map", "Weave", "A night in the dry"):
        assert says(second, words), words
    assert not any(says(first + second, words) for words in ("Keen edge", "swim", "Sketch"))


def test_a_games_own_form_is_filled_as_it_always_has_been(run):
    run("pregens", Path(__file__).parent / "form", "-n", 1, "--seed", "a", "-o", "one.pdf")
    first, second = texts("one.pdf")
    assert all(says(first, words) for words in ("Odo", "77", "Gaff d6", "Eel spear d10"))
    assert says(second, "Hail Odo")
