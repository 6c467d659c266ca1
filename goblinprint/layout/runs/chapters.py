"""Parses a book's HTML a chapter at a time, so that an unchanged chapter is parsed only once."""

import re
from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from tinyhtml5.parser import HTMLParser

from goblinprint.assets.places import CHAPTER, without_places
from goblinprint.cache import digest

_MARKED = re.compile(CHAPTER.format("(.*?)"), re.DOTALL)
_STAND_IN = re.compile(r"chapter (\d+)")
_PLAIN = {"html", "body", "main", "section", "article", "div"}
"""Inside these, HTML is parsed as it would be alone."""
_OF_THE_WHOLE = {"style", "link", "base", "meta", "title"}
_last_book: dict[str, "Fragment | None"] = {}


class Fragment(NamedTuple):
    tree: Element
    digest: str


class Chapter(NamedTuple):
    parent: Element
    elements: list[Element]
    digest: str


def parsed(html: str, parse: Callable[[str], Any]) -> tuple[Any, list[Chapter]]:
    """Return what `parse` makes of the HTML, and the chapters that were parsed apart."""
    fragments, book = list[Fragment](), dict[str, Fragment | None]()

    def take_out(found: re.Match[str]) -> str:
        text = found[1]
        book[text] = fragment = _last_book[text] if text in _last_book else _fragment(text)
        if not fragment:
            return text
        fragments.append(fragment)
        return f"<!--chapter {len(fragments) - 1}-->"

    source = parse(_MARKED.sub(take_out, html))
    if not fragments:
        return source, []
    _last_book.clear()
    _last_book.update(book)
    places = list(_stand_ins(source.etree_element))
    if [number for number, *_ in places] != list(range(len(fragments))):
        return parse(html), []
    chapters = []
    for (_, parent, index), fragment in zip(reversed(places), reversed(fragments), strict=True):
        elements = list(deepcopy(fragment.tree))
        elements[-1].tail = (elements[-1].tail or "") + (parent[index].tail or "") or None
        parent[index : index + 1] = elements
        chapters.append(Chapter(parent, elements, fragment.digest))
    return source, chapters[::-1]


def _fragment(html: str) -> Fragment | None:
    """Parse a chapter. Return None if it could bear on what is around it, as a stray tag does."""
    parser = HTMLParser(namespace_html_elements=False)
    tree = parser.parse_fragment(html)
    if parser.errors or tree.text or not len(tree):
        return None
    if any(element.tag in _OF_THE_WHOLE for element in tree.iter()):
        return None
    return Fragment(tree, digest(without_places(html).encode()))


def _stand_ins(parent: Element) -> Iterator[tuple[int, Element, int]]:
    """Yield the number, parent and position of each comment that stands in for a chapter."""
    for index, child in enumerate(parent):
        if child.tag in _PLAIN:
            yield from _stand_ins(child)
        elif callable(child.tag) and (found := _STAND_IN.fullmatch(child.text or "")):
            yield int(found[1]), parent, index
