"""Keeps what is painted in a page's margins, under the words and numbers that they print."""

from typing import Any

_NOT_MARGINS = {"footnote", "note-area"}
_PLAIN = {"string", "string()", "counter()", "counters()"}


def make_margin_boxes(theirs: Any, context: Any, page: Any, state: Any) -> Any:
    """Add the margins to a kept page's paint, or else make them and ask for them to be kept."""
    store, kind = getattr(context, "run_store", None), kind_of(page.page_type)
    if not store or (contents := _contents(context, page.page_type)) is None:
        return theirs(context, page, state)
    printed = [
        context.get_string_set_for(page, *value) if how == "string()" else state[1].get(value[0])
        for how, value in contents
        if how != "string"
    ]
    if store.paint_margins(page, kind, printed):
        return []
    margins = list(theirs(context, page, state))
    store.keep_margins(page, margins, kind, printed)
    return margins


def kind_of(page_type: Any) -> tuple[Any, ...]:
    """Return all that a page rule can select a page by, in a document whose runs are kept."""
    return page_type.side, page_type.blank, page_type.name, page_type.index == 0


def _contents(context: Any, page_type: Any) -> list[Any] | None:
    """Return what a page's margins print, or None if that is more than words and numbers."""
    from weasyprint.css import PAGE_MARGIN_BOXES

    known: dict[Any, list[Any] | None] = vars(context).setdefault("margin_contents", {})
    if (kind := kind_of(page_type)) not in known:
        names = sorted(PAGE_MARGIN_BOXES - _NOT_MARGINS)
        styles = [style for name in names if (style := context.style_for(page_type, f"@{name}"))]
        lists = (style["content"] for style in styles if not isinstance(style["content"], str))
        contents = [one for content in lists for one in content]
        # A margin with a `z-index` may be painted before the page's text.
        in_order = all(style["z_index"] == "auto" for style in styles)
        known[kind] = contents if in_order and all(how in _PLAIN for how, _ in contents) else None
    return known[kind]
