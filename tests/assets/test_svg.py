"""SVG from other programs prints as a browser shows it, or the build names what it cannot do."""

from base64 import b64encode
from io import BytesIO

import pikepdf
import pytest
import reading
from PIL import Image

import goblinprint
from goblinprint.diagnostics import GoblinprintError

PAGE = """<style>@page { size: 100px 100px; margin: 0 } body { margin: 0 }
img { display: block; width: 100px; height: 100px; break-after: page }</style>"""
RED, WHITE, BLACK = (255, 0, 0), (255, 255, 255), (0, 0, 0)
SQUARE = '<rect x="20" y="20" width="60" height="60" %s/>'


def svg(body, root='viewBox="0 0 100 100"'):
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {names} {root}>{body}</svg>"


def red_png():
    Image.new("RGB", (4, 4), RED).save(file := BytesIO(), "PNG")
    return file.getvalue()


@pytest.fixture
def drawn(write):
    """Print each drawing on a page of its own, and return the PDF's path and the warnings."""

    def build(*drawings):
        for number, drawing in enumerate(drawings):
            write(f"p/maps/{number}.svg", drawing if "<svg" in drawing else svg(drawing))
        pictures = "".join(f'{{{{ art("maps/{n}.svg") }}}}' for n in range(len(drawings)))
        write("p/page.html", PAGE + pictures)
        write("p/pack.yaml", "pack: {title: T}\ndocuments: {maps: {template: page.html}}")
        kit = goblinprint.build("p", "out", only=["maps"], seed="a")
        return kit.printouts[0].path, [str(warning) for warning in kit.warnings]

    return build


EMBEDDED = f"data:image/png;base64,{b64encode(red_png()).decode()}"
# Each drawing, and the colours that a browser gives some of its points.
SHAPES = {
    '<path d="M20,20 h30 a0,0,0,0,0,0,0 h30 v60 h-60 Z"/>': {(22, 22): BLACK, (78, 78): BLACK},
    '<title/><path d="M20 20a0 5 0 0 0 60 0v60h-60z"/>': {(75, 23): BLACK, (90, 50): WHITE},
    '<path d="M50 50z" stroke="red" stroke-width="20" stroke-linecap="round"/>': {(50, 50): RED},
    '<path d="M0 50.5h99" fill="none" stroke="#000" stroke-width="0"/>': {(50, 50): WHITE},
    '<rect width="100%" height="50%" fill="#f00"/>': {(95, 45): RED, (95, 55): WHITE},
    "<style>g > .a { fill: var(--c) } svg { --c: red }</style><g>%s</g>"
    % (SQUARE % 'class="a" fill="blue"'): {(50, 50): RED},
    '<switch><foreignObject requiredExtensions="ai"/>%s<circle r="200"/></switch>'
    % (SQUARE % 'fill="red"'): {(50, 50): RED, (5, 5): WHITE},
    '<!DOCTYPE svg [<!ENTITY st0 "fill:red">]>' + svg(SQUARE % 'style="&st0;"'): {(50, 50): RED},
    svg('<rect width="48" height="48" fill="red"/>', 'width="1in" height="1in"'): {
        (48, 48): RED,
        (52, 52): WHITE,
    },
    '<mask id="m"><rect width="50" height="100" fill="#fff"/></mask>' + SQUARE % 'mask="url(#m)"': {
        (30, 50): BLACK,
        (70, 50): WHITE,
    },
    # Full red moves every point by half the scale.
    '<filter id="f" filterUnits="userSpaceOnUse"><feFlood flood-color="red"/><feDisplacementMap '
    'in="SourceGraphic" scale="16" xChannelSelector="R" yChannelSelector="R"/></filter>'
    + SQUARE
    % 'filter="url(#f)"': {(14, 14): BLACK, (10, 10): WHITE, (75, 75): WHITE},
    f'<image width="50" height="50" xlink:href="{EMBEDDED}"/>': {(25, 25): RED, (75, 75): WHITE},
    '<image width="50" height="50" href="../red.png"/>': {(25, 25): RED},
    '<use href="../parts.svg#square"/>': {(50, 50): RED},
}


def test_shapes_print_as_a_browser_shows_them(write, drawn):
    write("p/red.png", red_png())
    write("p/parts.svg", svg(SQUARE % 'id="square" fill="red"'))
    path, warnings = drawn(*SHAPES)
    assert warnings == []
    for number, (drawing, points) in enumerate(SHAPES.items()):
        page = reading.picture(path, number, dpi=96)
        assert {point: page.getpixel(point) for point in points} == points, drawing


def test_labels_print(drawn):
    path, warnings = drawn(
        '<text y="30" font-family="Arial">Room</text><text y="60" font-family="serif">Two</text>',
        '<flowRoot><flowRegion><rect width="50" height="60"/></flowRegion>'
        "<flowPara>Old Mill Race</flowPara></flowRoot>",
        '<foreignObject width="99" height="60"><p xmlns="http://www.w3.org/1999/xhtml">Ford</p>'
        "</foreignObject>",
        '<path id="p" d="M0 50Q50 0 99 50" fill="none"/><text><textPath href="#p">Long River'
        "</textPath></text>",
        '<text y="50" font-size="30" stroke="#fff" stroke-width="9" paint-order="stroke">Ox</text>',
    )
    assert reading.texts(path)[:3] == ["Room Two", "Old Mill Race", "Ford"]
    assert all("Alegreya" in name for name in reading.fonts(path))
    assert all(0.005 < ink < 0.1 for ink in reading.ink_cover(path))
    assert len(warnings) == 3
    for number, words in enumerate(['no font "Arial"', "flowRoot", "foreignObject"]):
        assert any(f"{number}.svg" in one and words in one and "paths" in one for one in warnings)


def test_only_what_needs_it_becomes_pixels_and_at_600_an_inch(drawn):
    gradient = '<linearGradient id="g"><stop stop-color="red"/></linearGradient>'
    path, _ = drawn(gradient + SQUARE % 'style="fill:red"', gradient + SQUARE % 'fill="url(#g)"')
    with pikepdf.open(path) as pdf:
        streams = [one for one in pdf.objects if isinstance(one, pikepdf.Stream)]
        widths = [int(one.Width) for one in streams if one.get("/ColorSpace") == "/DeviceRGB"]
    assert widths == pytest.approx([600 * 100 / 96], abs=1)


@pytest.mark.parametrize(
    ("drawing", "words"),
    [
        ('<image width="9" height="9" href="../../red.png"/>', 'no file "red.png"'),
        ('<image width="9" height="9" href="file:///red.png"/>', "outside the pack"),
        ('<image width="9" height="9" href="0.svg"/>', "linked inside itself"),
        ('<text y="9" rotate="9">\u4e2d</text>', "0.svg: no font has"),
        ("<text>&nbsp;</text>", "0.svg: cannot read this image: undefined entity"),
    ],
    ids=range(5),
)
def test_what_cannot_print_is_named(write, drawn, drawing, words):
    write("red.png", red_png())
    with pytest.raises(GoblinprintError) as failure:
        drawn(drawing)
    assert words in str(failure.value)
