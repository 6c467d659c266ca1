"""Divides a document's boxes at its forced page breaks, and digests what each part holds."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from xml.etree.ElementTree import tostring

from goblinprint.assets.places import ATTRIBUTE
from goblinprint.cache import digest
from goblinprint.layout.book.tree import Path, attribute, boxes

FORCED = ("page", "left", "right", "recto", "verso")
_KNOWS_ITS_PLACE = re.compile(r":nth\(|start\s*\)", re.IGNORECASE)
"""Page rules that look at a page's position in the document, or at its first box."""


class NeedsBoxes(Exception):
    """A chapter that was left hollow must be laid out after all."""


@dataclass(eq=False)
class Part:
    """The boxes from one forced break up to the next."""

    start: Path
    matched: dict[Any, Any]
    """The rules that each element matches, as that may depend on others far from it."""
    contents: list[Any] = field(default_factory=list)
    elements: set[Any] = field(default_factory=set)
    references: list[Any] = field(default_factory=list)
    """The boxes whose text needs a page number."""
    running: list[Any] = field(default_factory=list)
    """The boxes that are set in margins."""
    ending: list[str] = field(default_factory=list)
    """The kind of break that ends it, and the name of the next page."""
    has_fixed_box: bool = False
    is_hollow: bool = False

    @cached_property
    def digest(self) -> str:
        return digest(ascii(self.contents).encode())

    def add(self, box: Any) -> None:
        """Add a box with all that it holds."""
        if box.is_running():
            self.running.append(box)
            self.contents.append(box.style["position"])
            return
        self.open(box)
        for child in (*box.all_children(), *filter(None, [box.footnote])):
            self.add(child)
        self.contents.append(")")

    def open(self, box: Any) -> None:
        """Add a box without its children."""
        element = box.element
        text = getattr(box, "text", None)
        self.contents += type(box).__name__, box.element_tag, text, box.bookmark_label
        self.contents.append(box.string_set)
        if element is not None and (text is None or element not in self.elements):
            self.elements.add(element)
            self.contents.append(own_attributes(element))
            self.contents.append(self.matched.get(element))
            if isinstance(box, boxes.ReplacedBox) and len(element):
                self.contents.append(tostring(element))
        if box.missing_link and box.missing_link not in self.references:
            self.references.append(box.missing_link)
        self.has_fixed_box |= box.style["position"] == "fixed"


def own_attributes(element: Any) -> list[tuple[str, str]]:
    return [pair for pair in element.items() if pair[0] != ATTRIBUTE]


def divided(root: Any, matched: dict[Any, Any]) -> list[Part]:
    from weasyprint.layout.block import block_level_page_break, block_level_page_name

    def divide(box: Any, path: Path, around: tuple[Any, ...]) -> None:
        if not _is_divisible(box):
            parts[-1].add(box)
            return
        parts[-1].open(box)
        around, before = (*around, box), None
        for index, child in enumerate(box.children):
            if before is not None and child.is_in_normal_flow():
                how = block_level_page_break(before, child)
                if how in FORCED or block_level_page_name(before, child):
                    parts[-1].ending = [how, child.page_values()[0]]
                    parts.append(Part((*path, index), matched))
                    for outer in around:
                        parts[-1].open(outer)
                    parts[-1].contents.append("resumed")
            before = child if child.is_in_normal_flow() else before
            divide(child, (*path, index), around)
        parts[-1].contents.append(")")

    parts = [Part((), matched)]
    divide(root, (), ())
    return parts


def _is_divisible(box: Any) -> bool:
    """Say whether a box is a plain block, of which one page need know nothing on another."""
    return (
        type(box) is boxes.BlockBox
        and box.is_in_normal_flow()
        and not (box.is_table_wrapper or box.bookmark_label or attribute(box, "data-most-pages"))
        and box.style["column_count"] == box.style["column_width"] == "auto"
        and not any(isinstance(child, boxes.LineBox) for child in box.children[:1])
    )


def can_be_kept_apart(context: Any, html: Any, parts: list[Part]) -> bool:
    root = html.etree_element
    page_rules = (rule for sheet, *_ in context.style_for._sheets for rule, *_ in sheet.page_rules)
    return not (
        len(parts) == 1
        or any(part.has_fixed_box for part in parts)
        # A blank's slots are read from its boxes, and spare pictures are dealt round a whole book.
        or any(
            root.find(f".//*[@{mark}]") is not None for mark in ("data-slot", "data-spot='spare'")
        )
        or any(token != "content" for _, token in context.target_collector.counter_lookup_items)
        or any(_KNOWS_ITS_PLACE.search(rule.serialize()) for rule in page_rules)
    )


def stylesheets(root: Any) -> str:
    """Return a document's own CSS, with its links to any other."""
    sheets = (one for one in root.iter() if one.tag in ("style", "link", "base"))
    return "\0".join(f"{one.attrib}{one.text}" for one in sheets)
