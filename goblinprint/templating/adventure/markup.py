"""Reads the HTML that a template has made as a tree of its blocks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

_BLOCKS = "section article header nav aside div p ul ol li blockquote pre table tr th td h[1-6] img"
_TAG = re.compile(rf"<(/?)({'|'.join(_BLOCKS.split())})\b([^>]*)>")
_CLASS = re.compile(r'class="([^"]*)"')


@dataclass(eq=False)
class Element:
    """A block. Its children are other blocks, and the runs of inline HTML between them."""

    tag: str
    names: frozenset[str]
    """Its tag, and each of its classes with a dot in front."""
    start: int
    """Where it begins in the HTML."""
    children: list["Element | str"] = field(default_factory=list)

    @property
    def blocks(self) -> list["Element"]:
        return [child for child in self.children if isinstance(child, Element)]

    def find(self, *names: str) -> Iterator["Element"]:
        """Yield this block and those inside it, if they have any of the names."""
        if self.names.intersection(names):
            yield self
        for block in self.blocks:
            yield from block.find(*names)


def parse(html: str) -> Element:
    """Return an element that holds all of the HTML."""
    html, opened, end = str(html), [Element("", frozenset(), 0)], 0

    def add_text(text: str) -> None:
        if text.strip():
            opened[-1].children.append(text)

    for found in _TAG.finditer(html):
        add_text(html[end : found.start()])
        (closing, tag, attributes), end = found.groups(), found.end()
        if not closing:
            classes = "".join(_CLASS.findall(attributes)[:1]).split()
            element = Element(tag, frozenset([tag, *(f".{c}" for c in classes)]), found.start())
            opened[-1].children.append(element)
            if tag != "img":
                opened.append(element)
        elif any(one.tag == tag for one in opened):
            while opened.pop().tag != tag:
                pass
    add_text(html[end:])
    return opened[0]
