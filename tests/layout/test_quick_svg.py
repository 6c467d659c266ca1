"""Our own pictures skip WeasyPrint's SVG code, and look as they would with it."""

from base64 import b64encode
from unittest.mock import patch

import pytest
from contexts import context_of
from PIL import ImageChops, ImageStat
from reading import picture

from goblinprint.layout.pages import lay_out
from goblinprint.layout.pango import weasyprint


def page(context, svg, path):
    """Return the page that shows an SVG, and how often WeasyPrint had to draw one."""
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    html = f'<style>@page {{size: 80mm; margin: 0}}</style><img width="280" src="{source}">'
    image = weasyprint().images.SVGImage
    with patch.object(image, "draw", autospec=True, side_effect=image.draw) as draw:
        path.write_bytes(lay_out(context, html, None).pdf)
    return picture(path), draw.call_count


@pytest.mark.parametrize("number", [0, 1])
def test_a_portrait_is_drawn_directly_and_looks_the_same(tmp_path, number):
    context = context_of("goblindom")
    svg = context.pictures.portrait(context.characters[number]).svg()
    quick, quick_draws = page(context, svg, tmp_path / "quick.pdf")
    slow, slow_draws = page(context, svg.replace("<!--layer-->", ""), tmp_path / "slow.pdf")
    assert (quick_draws, slow_draws) == (0, 1)
    assert min(ImageStat.Stat(quick).mean) < 240
    assert max(ImageStat.Stat(ImageChops.difference(quick, slow)).mean) < 0.5
