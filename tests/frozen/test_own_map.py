"""An author's own map that prints today must always print."""

from pathlib import Path

import pytest
from reading import says, text


@pytest.mark.slow
def test_a_map_prints_what_it_always_has(run):
    said = run("build", Path(__file__).parent / "maps", "--only", "page", "--only", "fight").output
    assert "warning" not in said
    assert text("output/maps/page.pdf").count("Galley") == 2
    assert says(text("output/maps/fight.pdf"), "1. Galley 6 × 6 in")
