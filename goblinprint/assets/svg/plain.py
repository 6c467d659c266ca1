"""Finds the SVGs that WeasyPrint draws as a browser does, which can stay sharp in a PDF."""

import re
from xml.etree.ElementTree import Element

from goblinprint.assets.svg.tree import pixels, visible_elements
from goblinprint.assets.svg_paths import path_steps

_NUMBER = r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?"
_LENGTH = rf"{_NUMBER}(px)?"
_LIST = rf"\s*({_NUMBER}([\s,]+|$))*"
_COLOUR = r"#[\da-fA-F]{3}|#[\da-fA-F]{6}|rgb\([\d\s,]+\)|(?!current|context|transparent)[a-z]+"
_SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
_ELEMENTS = {"g", "text", "tspan", *_SHAPES}
_ONLY_IF_USED = {
    "defs", "linearGradient", "radialGradient", "pattern", "clipPath", "mask", "filter", "marker",
    "symbol",
}  # fmt: skip
_ALLOWED = {
    name: re.compile(values)
    for names, values in {
        "x y x1 y1 x2 y2 cx cy r rx ry width height stroke-width font-size": _LENGTH,
        "opacity fill-opacity stroke-opacity stroke-miterlimit": _NUMBER,
        "fill stroke": _COLOUR,
        "points viewBox stroke-dasharray": _LIST,
        "transform": r"([\s,]*(matrix|translate|scale|rotate)\([-+.\de\s,]*\))*\s*",
        "stroke-linecap stroke-linejoin": "butt|round|square|miter|bevel",
        "fill-rule": "nonzero|evenodd",
        "text-anchor": "start|middle|end",
        "paint-order": r"(markers )?fill( markers)?( stroke)?( markers)?",
        "preserveAspectRatio": "none|xMidYMid( meet)?",
        "writing-mode": "lr-tb|horizontal-tb",
        "d font-family font-weight font-style": "(?s).*",
        # These change nothing that is drawn here.
        "id class version baseProfile role lang color line-height text-align clip-rule overflow "
        "enable-background shape-rendering text-rendering image-rendering stop-color stop-opacity "
        "solid-color solid-opacity color-interpolation color-interpolation-filters direction "
        "text-decoration-color text-decoration-style text-orientation focusable": ".*",
    }.items()
    for name in names.split()
}
_COMMANDS = {"m": "M", "l": "L", "c": "C", "h": "Z"}
_NO_EFFECT = {"none", "normal", "auto", "inline", "visible", "0", "0px"}


def as_plain(root: Element) -> Element | None:
    """Return a copy for WeasyPrint to draw, or None if the SVG needs more than it gets right."""
    if (copy := _copied(root, is_root=True)) is None:
        return None
    for element, style in list(visible_elements(copy, {})):
        if not _is_plain_text(element, style):
            return None
        # In a PDF, a width of 0 would be a hairline.
        if element.tag in _SHAPES and not pixels(style.get("stroke-width", "1")):
            element.set("stroke", "none")
    return copy


def is_translucent(root: Element) -> bool:
    names = "opacity", "fill-opacity", "stroke-opacity"
    return any(pixels(element.get(name, "1")) < 1 for element in root.iter() for name in names)


def _copied(element: Element, is_root: bool = False) -> Element | None:
    if element.tag not in _ELEMENTS and not is_root:
        return None
    copy = Element(element.tag)
    copy.text, copy.tail = element.text, element.tail
    for name, value in element.items():
        if name in _ALLOWED and _ALLOWED[name].fullmatch(value.strip()):
            copy.set(name, value.strip())
        elif name == "stroke-dasharray" and value == "none":
            copy.set(name, value)
        elif value not in _NO_EFFECT and not (name.startswith("{") and _has_single_spaces(element)):
            return None
    if "d" in copy.attrib:
        # WeasyPrint misreads some short forms of path, and arcs without a radius.
        try:
            steps = path_steps(copy.attrib["d"])
        except ValueError:
            return None
        written = (
            _COMMANDS[operator] + " ".join(f"{x:.6f} {y:.6f}" for x, y in points)
            for operator, points in steps
        )
        copy.set("d", "".join(written))
    for child in element:
        if child.tag not in _ONLY_IF_USED and child.get("display") != "none":
            if (inner := _copied(child)) is None:
                return None
            copy.append(inner)
    return copy


def _has_single_spaces(element: Element) -> bool:
    """Tell whether `xml:space` makes no difference to the text inside an element."""
    texts = (words for text in element.iter("text") for words in text.itertext())
    return all(words == " ".join(words.split()) for words in texts)


def _is_plain_text(element: Element, style: dict[str, str]) -> bool:
    """Tell whether any text here has no outline, and each piece starts at a place of its own."""
    if element.tag not in ("text", "tspan"):
        return True
    between = [element.text, *(child.tail for child in element)] if len(element) else []
    return (
        style.get("stroke", "none") == "none"
        and not any((words or "").strip() for words in between)
        and (element.tag == "text" or {"x", "y"} <= element.attrib.keys())
    )
