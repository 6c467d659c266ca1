"""Name the tag of each slot, so that a stamped value can take its place in the reading order."""

from collections.abc import Callable, Iterator
from typing import Any

import pydyf


def build_box_tree(theirs: Callable[..., Any], box: Any, *rest: Any) -> Iterator[Any]:
    element = box.element
    for tag in theirs(box, *rest):
        if element is not None and (name := element.get("data-slot")):
            tag["T"] = pydyf.String(name)
        elif element is not None and _is_labelled_slot(element):
            # A label is printed under its line, but is read out before it.
            tag["K"].reverse()
        yield tag


def _is_labelled_slot(element: Any) -> bool:
    return (
        len(element) == 2
        and "data-slot" in element[0].attrib
        and element[1].get("class") == "label"
    )
