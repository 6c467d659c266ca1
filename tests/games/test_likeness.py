import likeness
import pytest
from PIL import Image, ImageChops


@pytest.mark.parametrize("page", likeness.PAGES, ids=lambda page: page.file.stem)
def test_a_main_page_looks_as_it_did(printed, page):
    now = likeness.thumbnail(printed(page.game, page.document, page.paper), page.index)
    with Image.open(page.file) as kept:
        assert now.size == kept.size
        changed = sum(ImageChops.difference(now, kept).histogram()[48:])
    assert changed < 30, "look at the page; if the change is meant, run `make pictures`"
