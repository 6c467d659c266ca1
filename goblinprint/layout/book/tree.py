"""Ways to read WeasyPrint's boxes that the rest of this package shares."""

from collections.abc import Iterator
from typing import Any

from goblinprint.layout.pango import weasyprint

boxes = weasyprint().formatting_structure.boxes
PIXELS_A_MM = 96 / 25.4
Path = tuple[int, ...]
"""The index of a child at each level of the tree."""


def attribute(box: Any, name: str) -> str | None:
    return None if box.element is None else box.element.get(name)


def blocks(box: Any) -> Iterator[Any]:
    """Yield a box and those within it, but not what its lines hold."""
    box = getattr(box, "_box", box)
    yield box
    if not isinstance(box, boxes.LineBox):
        for child in box.children:
            yield from blocks(child)


def marked(box: Any, name: str) -> list[Any]:
    """Return the outermost box of each block element that has an attribute."""
    found: dict[Any, Any] = {}
    for one in blocks(box):
        if attribute(one, name) is not None:
            found.setdefault(one.element, one)
    return list(found.values())


def contents(box: Any) -> Iterator[Any]:
    """Yield the lines and pictures that take up room in a box."""
    for child in box.children:
        if isinstance(child, boxes.LineBox | boxes.ReplacedBox):
            yield child
        elif not child.is_absolutely_positioned():
            yield from contents(child)


def foot(page: Any) -> float:
    """Return how far down a page its text reaches, in pixels."""
    feet = (one.position_y + one.margin_height() for one in contents(page.children[0]))
    return float(max(feet, default=page.content_box_y()))


def filled(page: Any) -> float:
    """Return the share of a page's height that its text fills."""
    return float((foot(page) - page.content_box_y()) / max(page.height, 1))


def used(page: Any) -> float:
    """Return the share of a page that its text would fill if its columns ended level."""
    unused = 0.0
    for passage in marked(page, "data-two-columns"):
        first, second = [*(column.height for column in passage.children), 0, 0][:2]
        unused += abs(first - second) / 2
    return filled(page) - unused / float(max(page.height, 1))


def words(box: Any) -> str:
    return "".join(one.text for one in box.descendants() if isinstance(one, boxes.TextBox)).strip()


def path_of(resume_at: Any) -> Path:
    """Return the place in the tree at which WeasyPrint takes up a page."""
    path = []
    while resume_at:
        index, resume_at = next(iter(resume_at.items()))
        path.append(index)
    return tuple(path)


def between(box: Any, start: Path, end: Path | None, path: Path = ()) -> Iterator[Any]:
    """Yield the outermost blocks that lie wholly from `start` up to `end`."""
    for index, child in enumerate(box.children):
        here = (*path, index)
        if here < start[: len(here)] or (end is not None and here >= end):
            continue
        if here >= start and (end is None or here != end[: len(here)]):
            yield child
        elif isinstance(child, boxes.BlockBox) and not child.is_table_wrapper:
            yield from between(child, start, end, here)
