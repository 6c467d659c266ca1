"""Page references that follow their anchors, in two layouts where WeasyPrint takes three.

It does not see which anchor `target-counter(attr(href), page)` waits for, so it looks the page up
again only when the book's length changes.
"""

from typing import Any


def collect_missing_counters(
    theirs: Any, collector: Any, box: Any, token: str, again: Any, own: Any, targets: Any
) -> None:
    href = box.element.get("href", "") if box.element is not None else ""
    if set(targets) == {None} and own is targets[None] and href.startswith("#"):
        own, targets = [], {href[1:]: own}
    theirs(collector, box, token, again, own, targets)


def cache_target_page_counters(
    theirs: Any, collector: Any, anchor: str, counters: dict[str, Any], *rest: Any
) -> None:
    """Stop an anchor from counting as moved just because the book's length has become known."""
    target, lookups = collector.target_lookup_items.get(anchor), collector.counter_lookup_items
    if target and target.cached_page_counter_values:
        waiting = (one.missing_target_counters.get(anchor, ()) for one in lookups.values())
        if not any("pages" in names for names in waiting):
            target.cached_page_counter_values["pages"] = list(counters["pages"])
    theirs(collector, anchor, counters, *rest)
