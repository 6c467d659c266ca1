"""Handouts in a pack's documents and adventures."""

from pathlib import Path

import pytest
from reading import says, text, texts

import goblinprint

PACK = Path(__file__).with_name("handouts")
pytestmark = pytest.mark.slow


def test_a_pack_prints_its_handouts_and_the_room_says_so(tmp_path):
    goblinprint.build(PACK, tmp_path, paper="a4")
    kit = tmp_path / "handouts"
    assert text(kit / "wanted.pdf").split() == ["WANTED", "Reward:", "7", "teeth"]
    assert text(kit / "note.pdf").split() == ["We", "have", "your", "goat."]
    assert text(kit / "handouts.pdf").split() == ["Pay", "7", "flies."]
    assert says(text(kit / "book.pdf"), "Handout: The toad’s note.")
    assert "handouts.pdf" in text(kit / "print-guide.pdf")
    assert not (kit / "loft-handouts.pdf").exists()


@pytest.mark.parametrize(
    ("adventure", "given"), [(None, ["flies"]), ("loft", ["head"]), ("shed", [])]
)
def test_tonight_has_only_its_own_adventures_handouts(tmp_path, adventure, given):
    kit = goblinprint.build(PACK, tmp_path, tonight=True, adventure=adventure, paper="a4")
    words = " ".join(page for one in kit.printouts for page in texts(one.path))
    assert [word for word in ("flies", "head") if word in words] == given
