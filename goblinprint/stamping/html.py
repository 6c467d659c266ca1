"""The same blanks filled in as HTML: slower than stamping, but linked, shaped and viewable."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any
from xml.etree.ElementTree import SubElement, tostring

from goblinprint.stamping.css_scope import scope_name, scoped
from goblinprint.stamping.fill import FilledPage


def filled_html(copies: Sequence[FilledPage]) -> str:
    trees = {blank: _parsed(blank.html) for blank in dict.fromkeys(copy.blank for copy in copies)}
    names = {blank: scope_name(number) for number, blank in enumerate(trees)}
    root = deepcopy(trees[copies[0].blank])
    head, body = root.find("head"), root.find("body")
    sheets = ["".join(s.text or "" for s in tree.findall("head/style")) for tree in trees.values()]
    head[:] = [part for part in head if part.tag != "style"]
    SubElement(head, "style").text = scoped(sheets)
    body[:], body.text = [], ""
    for position, copy in enumerate(copies):
        body.append(page := deepcopy(trees[copy.blank].find("body")))
        page.tag, page.attrib = "div", {"class": names[copy.blank], "style": "break-before: page"}
        if copy.title and len(copies) > 1:
            page.set("data-bookmark", copy.title)
        places = {element.get("data-slot"): element for element in page.iter()}
        for value in copy.values:
            value.kind.fill_html(value.content, places[value.kind.slot.name])
        for element in page.iter() if position else ():
            if "id" in element.attrib:
                element.set("id", f"{element.get('id')}-{position}")
            if element.get("href", "").startswith("#"):
                element.set("href", f"{element.get('href')}-{position}")
    return f"<!doctype html>{tostring(root, 'unicode', method='html')}"


def _parsed(html: str) -> Any:
    """Parse HTML without namespaces, which ElementTree would write as prefixes on inline SVG."""
    import tinyhtml5

    root = tinyhtml5.parse(html, namespace_html_elements=False)
    for element in root.iterfind(".//{*}*"):
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {name.rpartition("}")[2]: value for name, value in element.items()}
    return root
