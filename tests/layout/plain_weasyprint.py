"""Renders with WeasyPrint in this process, where a test can patch it."""

from functools import cache

from goblinprint import bundle
from goblinprint.layout.fonts import font_configuration
from goblinprint.layout.pango import weasyprint


class OneFont:
    all = ("for the tests",)


@cache
def _stylesheet():
    file = next((bundle.TEMPLATES / "fonts").glob("Pangolin*.ttf")).as_uri()
    rules = f'@font-face {{font-family: P; src: url("{file}")}} html {{font-family: P}}'
    configuration = font_configuration(OneFont)
    return weasyprint().CSS(string=rules, font_config=configuration), configuration


def render(html):
    sheet, configuration = _stylesheet()
    return weasyprint().HTML(string=html).render(font_config=configuration, stylesheets=[sheet])


def lines(document):
    kinds = weasyprint().formatting_structure.boxes
    return [
        "".join(part.text for part in box.descendants() if isinstance(part, kinds.TextBox))
        for page in document.pages
        for box in page._page_box.descendants()
        if isinstance(box, kinds.LineBox)
    ]
