"""Reads an SVG into a plain tree, with its namespaces, stylesheets and switches resolved."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from goblinprint.diagnostics import Span, error

NAMESPACE = "http://www.w3.org/2000/svg"
_KEPT_ATTRIBUTES = {"{http://www.w3.org/1999/xlink}href": "href"}
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_UNDRAWN = {
    "title", "desc", "metadata", "style", "script", "view", "animate", "animateTransform",
    "animateMotion", "set", "font", "font-face",
}  # fmt: skip
_ONLY_IN_STYLE = ("mix-blend-mode", "isolation", "font-kerning")
_FONT = re.compile(r"(.*?)\s*([\d.]+(?:px|pt|mm|em|rem|%))(?:\s*/\s*\S+)?\s+(.+)", re.DOTALL)
_VALUE = r"((?:[^(),]|\([^()]*\))*)"
_VARIABLE = re.compile(rf"var\(\s*(--[\w-]+)\s*(?:,{_VALUE})?\)")
_LIGHT_DARK = re.compile(rf"light-dark\({_VALUE},{_VALUE}\)")
_LENGTH = re.compile(r"\s*([-+]?[\d.]+(?:e[-+]?\d+)?)\s*([a-z]*)\s*")
_PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}


def parse(data: bytes, at: Span | None, language: str) -> Element:
    """Return the tree, with every CSS property written as an attribute."""
    try:
        root = ElementTree.fromstring(data)
    except ElementTree.ParseError as failure:
        hint = "open it in a drawing program, and save it again as plain SVG"
        raise error(f"cannot read this image: {failure}", at, hint) from None
    if _name(root) != "svg":
        raise error("cannot read this image", at, "save it as PNG, JPEG or SVG")
    size = {side: root.get(side) for side in ("width", "height")}
    _apply_styles(root)
    _simplify(root, language)
    for side, length in size.items():
        root.attrib.pop(side, None)
        if pixels(length):
            root.set(side, f"{pixels(length):g}")
    if "viewBox" not in root.attrib and root.get("width") and root.get("height"):
        root.set("viewBox", f"0 0 {root.get('width')} {root.get('height')}")
    return root


def serialized(root: Element, **attributes: str) -> str:
    copy = Element("svg", root.attrib | attributes, xmlns=NAMESPACE)
    copy.extend(root)
    return ElementTree.tostring(copy, encoding="unicode")


def pixels(length: str | None) -> float:
    """Return an absolute length in CSS pixels, and 0 for anything else."""
    found = _LENGTH.fullmatch(length or "")
    try:
        return float(found[1]) * _PIXELS.get(found[2], 0) if found else 0
    except ValueError:
        return 0


def visible_elements(
    element: Element, inherited: dict[str, str]
) -> Iterator[tuple[Element, dict[str, str]]]:
    """Yield each element that is not hidden, with its own attributes over its ancestors'."""
    if element.get("display") != "none":
        style = inherited | element.attrib
        yield element, style
        for child in element:
            yield from visible_elements(child, style)


def _name(element: Element) -> str:
    """Return an SVG element's name. An editor's own elements keep their namespace."""
    return element.tag.removeprefix(f"{{{NAMESPACE}}}")


def _apply_styles(root: Element) -> None:
    matcher = cssselect2.Matcher()
    sheets = ("".join(e.itertext()) for e in root.iter() if _name(e) == "style")
    for rule in tinycss2.parse_stylesheet("\n".join(sheets), skip_comments=True):
        if rule.type == "qualified-rule":
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except cssselect2.SelectorError:
                continue
            for selector in selectors:
                matcher.add_selector(selector, _declarations(rule.content))

    def styles(node: Any, variables: dict[str, str]) -> Iterator[tuple[Element, dict[str, str]]]:
        rules = [rule for _, _, pseudo, rule in matcher.match(node) if not pseudo]
        rules.append(_declarations(node.etree_element.get("style", "")))
        by_importance = sorted((one for rule in rules for one in rule), key=lambda one: one[2])
        style = {name: value for name, value, _ in by_importance}
        variables = variables | {name: v for name, v in style.items() if name.startswith("--")}
        yield node.etree_element, {name: _resolved(v, variables) for name, v in style.items()}
        for child in node.iter_children():
            yield from styles(child, variables)

    # Selectors see the attributes as they were written, so all are matched before any is set.
    for element, style in list(styles(cssselect2.ElementWrapper.from_xml_root(root), {})):
        element.attrib.pop("style", None)
        if kept := [
            name for name in _ONLY_IN_STYLE if style.get(name) not in (None, "normal", "auto")
        ]:
            element.set("style", ";".join(f"{name}:{style.pop(name)}" for name in kept))
        for name, value in style.items():
            if value and re.fullmatch(r"[a-z][a-z-]*", name) and name not in ("style", "xmlns"):
                element.set(name, re.sub(r"px|deg", "", value) if name == "transform" else value)


def _declarations(css: Any) -> list[tuple[str, str, bool]]:
    """Return each property, its value, and whether it is important. Shorthands are written out."""
    found = []
    for one in tinycss2.parse_blocks_contents(css, skip_comments=True):
        if one.type != "declaration":
            continue
        value = tinycss2.serialize(one.value).strip()
        parts = {one.name if one.name.startswith("--") else one.lower_name: value}
        if "marker" in parts:
            parts = dict.fromkeys(("marker-start", "marker-mid", "marker-end"), value)
        elif "background" in parts:
            parts = {"background-color": value}
        elif "font" in parts and (font := _FONT.fullmatch(value)):
            weight = re.search(r"bold|\d00", font[1])
            parts = {
                "font-style": "italic" if re.search("italic|oblique", font[1]) else "normal",
                "font-weight": weight[0] if weight else "normal",
                "font-size": font[2],
                "font-family": font[3],
            }
        found += [(name, part, one.important) for name, part in parts.items()]
    return found


def _resolved(value: str, variables: dict[str, str]) -> str:
    value = _VARIABLE.sub(lambda found: variables.get(found[1], found[2] or ""), value)
    return _LIGHT_DARK.sub(r"\1", value).strip()


def _simplify(element: Element, language: str) -> None:
    element.tag = _name(element)
    element.attrib = {
        _KEPT_ATTRIBUTES.get(name, name): value
        for name, value in element.items()
        if name in (*_KEPT_ATTRIBUTES, _SPACE) or not name.startswith(("{", "data-", "aria-", "on"))
        if value != "inherit" and name != "requiredFeatures"
    }
    if element.tag == "foreignObject":
        return
    children = [e for e in element if _name(e) not in _UNDRAWN and _is_offered(e, language)]
    if element.tag == "switch":
        # HTML is the last choice here, because a program that writes it adds plain text after it.
        children = sorted(children, key=lambda child: _name(child) == "foreignObject")[:1]
        element.tag = "g"
    kept, previous = set(children), None
    for child in element:
        if child in kept:
            previous = child
            child.attrib.pop("systemLanguage", None)
            _simplify(child, language)
        elif previous is None:
            element.text = (element.text or "") + (child.tail or "")
        else:
            previous.tail = (previous.tail or "") + (child.tail or "")
    element[:] = children


def _is_offered(element: Element, language: str) -> bool:
    """Tell whether an element is SVG's own, and its language and required extensions suit us."""
    languages = re.findall(r"(?:^|,)\s*(\w+)", element.get("systemLanguage", language))
    return (
        not _name(element).startswith("{")
        and element.get("requiredExtensions", "xhtml").endswith("xhtml")
        and language.partition("-")[0] in languages
    )
