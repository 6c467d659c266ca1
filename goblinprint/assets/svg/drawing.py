"""Prepares an SVG file for drawing, and has resvg draw it where WeasyPrint would be wrong."""

import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO
from math import ceil, sqrt
from pathlib import Path
from urllib.parse import urldefrag, urljoin
from xml.etree.ElementTree import Element, SubElement

from goblinprint import cache, limits
from goblinprint.assets.context import RenderContext
from goblinprint.assets.fonts import Font
from goblinprint.assets.images import LINE_ART_PPI, PHOTO_PPI, SVG, Image, raster, scaled
from goblinprint.assets.svg.text import TextSetter
from goblinprint.assets.svg.tree import parse, pixels, serialized, visible_elements
from goblinprint.diagnostics import GoblinprintError, Problem, Span, error

Loader = Callable[[str], tuple[Image, Span | None]]
"""Gives the picture at an address, and its place. It refuses any address outside the pack."""

_ENOUGH_PIXELS, _MOST_PIXELS = 9_000_000, 40_000_000
_PIXELS_A_SECOND = 200_000
_DEEPEST = 4
_UNSUPPORTED = {
    "meshgradient": "mesh gradients",
    "hatch": "hatch fills",
    "vector-effect": "non-scaling strokes",
    "text-shadow": "text shadows",
    "text-transform": "text-transform",
    "transform-box": "transform-box",
}


@dataclass(frozen=True)
class Drawing:
    """An SVG that refers to no other file, and the fonts that its text is set in."""

    root: Element
    fonts: tuple[Font, ...]
    at: Span | None


def read_drawing(context: RenderContext, url: str, load: Loader, depth: int = 0) -> Drawing:
    """Read an SVG, embed the pictures that it links to, and choose fonts for its text."""
    image, at = load(url)
    if depth > _DEEPEST:
        raise error("this picture is linked inside itself", at, "embed the linked pictures")
    language = context.game.pack.language
    root, fonts = parse(image.data, at, language), list[Font]()
    others = {urldefrag(use.get("href", "")).url for use in root.iter("use")} - {""}
    for address in sorted(others):
        other = load(urljoin(url, address))
        SubElement(root, "defs").extend(parse(other[0].data, other[1], language))
    visible = {element for element, _ in visible_elements(root, {})}
    for element in root.iter():
        # resvg would read any file that an address names, so only those made here are left.
        address = element.attrib.pop("href", "").strip()
        if address and element.tag in ("image", "feImage") and not address.startswith("#"):
            if element in visible:
                inner = _embedded(context, urljoin(url, address), load, depth)
                element.set("href", inner[0])
                fonts += inner[1]
        elif address:
            element.set("href", f"#{urldefrag(address).fragment}")
        if element in visible:
            _warn_if_unsupported(context, element, at)
    for displacement in root.iter("feDisplacementMap"):
        # resvg multiplies by the scale twice.
        displacement.set("scale", f"{sqrt(abs(pixels(displacement.get('scale')))):g}")
    setter = TextSetter(context.fonts, context.game.content.theme.text_font, at, context.warn)
    setter.set(root)
    return Drawing(root, tuple(dict.fromkeys([*setter.used, *fonts])), at)


def _embedded(
    context: RenderContext, url: str, load: Loader, depth: int
) -> tuple[str, tuple[Font, ...]]:
    """Return a picture inside an SVG as a data address, with any fonts that it needs."""
    image, fonts = load(url)[0], tuple[Font, ...]()
    if image.mime == SVG:
        inner = read_drawing(context, url, load, depth + 1)
        image, fonts = Image(serialized(inner.root).encode(), SVG), inner.fonts
    else:
        image = scaled(image, *image.size)
    return image.data_url, fonts


def _warn_if_unsupported(context: RenderContext, element: Element, at: Span | None) -> None:
    used = {element.tag, *(name for name, value in element.items() if value != "none")}
    for name in sorted(used & _UNSUPPORTED.keys()):
        message = f"this drawing uses {_UNSUPPORTED[name]}, which cannot be printed as drawn"
        context.warn(Problem(message, at, "save it as a PNG, to keep its look", warning=True))


def rasterize(drawing: Drawing, width: float, height: float, inches: float) -> Image:
    """Draw it in a box of `width` by `height` CSS pixels, each `inches` inches on paper."""
    area = width * height * inches**2
    ppi = min(LINE_ART_PPI, max(PHOTO_PPI, sqrt(_ENOUGH_PIXELS / area)), sqrt(_MOST_PIXELS / area))
    across, down = (ceil(side * inches * ppi) for side in (width, height))
    frame = drawing.root.get("viewBox", f"0 0 {width:g} {height:g}")
    svg = serialized(drawing.root, width=str(across), height=str(down), viewBox=frame)
    key = "svg", cache.digest(svg.encode()), [font.digest for font in drawing.fonts]
    limits.allow(across * down / _PIXELS_A_SECOND)
    return raster(cache.remembered_bytes(lambda: _png(svg, drawing), *key), drawing.at)


def is_scene(svg: bytes) -> bool:
    """Say whether a drawing paints its whole frame, and is not just a figure on white."""

    def inspect() -> cache.Entry:
        from PIL import Image as Pillow

        root = parse(svg, None, "en")
        if not root.get("viewBox"):
            return cache.Entry(False)
        for element in root.iter():
            # resvg would read any file that an address names.
            if not element.get("href", "#").startswith(("#", "data:image/png", "data:image/jpeg")):
                del element.attrib["href"]
        small = serialized(root, width="48", height="48", preserveAspectRatio="none")
        pixels = Pillow.open(BytesIO(_png(small, Drawing(root, (), None)))).convert("RGBA")
        corners = b"".join(
            pixels.crop((x, y, x + 1, y + 1)).tobytes() for x in (1, 46) for y in (1, 46)
        )
        # Where two shapes meet, the seam is a little clear.
        covered = min(pixels.crop((1, 1, 47, 47)).getchannel("A").tobytes()) > 180
        return cache.Entry(covered and min(corners) < 245)

    try:
        return bool(cache.remembered(inspect, "scene", cache.digest(svg)).facts)
    except GoblinprintError:
        # Its fault is reported when it is printed, with its place.
        return False


def _png(svg: str, drawing: Drawing) -> bytes:
    from resvg_py import svg_to_bytes

    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{number}.ttf") for number in range(len(drawing.fonts))]
        for file, font in zip(files, drawing.fonts, strict=True):
            file.write_bytes(font.data)
        try:
            return bytes(
                svg_to_bytes(
                    svg,
                    dpi=96,
                    skip_system_fonts=True,
                    font_files=list(map(str, files)),
                    resources_dir=folder,
                )
            )
        except ValueError as failure:
            hint = "save it as a PNG"
            raise error(f"cannot draw this image: {failure}", drawing.at, hint) from None
