"""The Drowned Bell, which shows that a whole zine needs no HTML or CSS."""

from pathlib import Path

import pytest
from reading import says, texts

ZINE = Path(__file__).parents[1] / "examples/the-drowned-bell"


@pytest.mark.slow
def test_the_zine_builds_whole_with_no_warning(write, run):
    kinds = {file.suffix for file in ZINE.rglob("*") if file.is_file()}
    assert kinds == {".yaml", ".md", ".svg"}
    assert "warning" not in run("build", ZINE, "--only", "zine", "--paper", "a4").output
    pages = texts("output/the-drowned-bell/zine.pdf")
    assert len(pages) >= 32 and says(pages[1], "CC BY 4.0")
    (finds,) = (page for page in pages if says(page, "Brass doorknob"))
    assert says(finds, "100 Your own boots")
    (heron,) = (n for n, page in enumerate(pages, 1) if says(page, "To be proved right"))
    assert any(says(page, f"Sexton Heron, {heron}") for page in pages)


@pytest.mark.slow
def test_its_pictures_still_bleed_in_a_theme_with_two_columns(write, run):
    built = run("build", ZINE, "--only", "zine", "--paper", "a4", "--theme", "old-school")
    assert "warning" not in built.output
