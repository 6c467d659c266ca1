"""An index's page numbers: each page once, and a run of pages as a range."""

from collections.abc import Mapping
from typing import Any

from goblinprint.layout.book.tree import attribute, boxes, marked


class Index:
    """The links of each `data-pages` entry. CSS gives each a text for its number to replace."""

    def __init__(self, root: Any) -> None:
        lines = (line for entry in marked(root, "data-pages") for line in entry.children)
        self._lines = [(line, list(line.children)) for line in lines]

    def number(self, found: Mapping[str, int]) -> None:
        """Write the page of each anchor into the entries."""
        for line, children in self._lines:
            links = [child for child in children if attribute(child, "href")]
            line.children = [c for c in children if c not in links] + _numbered(links, found)


def _numbered(links: list[Any], pages: Mapping[str, int]) -> list[Any]:
    first: dict[int, Any] = {}
    for link in links:
        first.setdefault(pages.get(link.element.get("href")[1:], 0), link)
    kept = []
    for page in sorted(first.keys() - {0}):
        if page - 1 in first.keys() - {0}:
            continue
        last = page
        while last + 1 in first:
            last += 1
        *_, text = (box for box in first[page].descendants() if isinstance(box, boxes.TextBox))
        text.text = f"{page}–{last}" if last > page else str(page)
        kept.append(first[page])
    return kept
