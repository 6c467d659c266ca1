"""Says which anchor `target-counter(attr(href), page)` waits for, which WeasyPrint does not see.

A page is then set again only when an anchor that it names has moved.
"""

from typing import Any


def collect_missing_counters(
    theirs: Any, collector: Any, box: Any, token: str, again: Any, own: Any, targets: Any
) -> None:
    href = box.element.get("href", "") if box.element is not None else ""
    if set(targets) == {None} and own is targets[None] and href.startswith("#"):
        own, targets = [], {href[1:]: own}
    theirs(collector, box, token, again, own, targets)
