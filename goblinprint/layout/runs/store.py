"""The runs of one document that come from the cache, and those that go into it."""

import json
from collections.abc import Iterator, Sequence
from types import SimpleNamespace
from typing import Any

from goblinprint.assets.context import RenderContext
from goblinprint.cache import Entry, digest
from goblinprint.layout.book.facts import facts
from goblinprint.layout.book.tree import boxes
from goblinprint.layout.cache import load_cached, store_cached
from goblinprint.layout.runs.divide import Part
from goblinprint.layout.runs.paint import Paint


class RunStore:
    """`files` are those that the document has loaded so far, and `css` its stylesheets."""

    def __init__(self, context: RenderContext, files: set[str], css: str) -> None:
        self._context, self._files, self.css = context, files, css
        self._shared, self._early_files = digest(css.encode()), set(files)
        self._outlines: list[tuple[Any, Any]] = []
        self._runs: list[tuple[Any, Part, Sequence[Any]]] = []
        self._margins: list[tuple[Any, Any, list[Paint]]] = []
        self._summaries: list[tuple[Any, Any, list[Part]]] = []
        self._kept: set[Part] = set()
        self.elements: set[Any] = set()
        """Those on pages from the cache, which were checked before they were kept."""

    def open(self, *root: object) -> None:
        """Start on the pages, whose margins inherit their style from this root element."""
        self._root, self._early_files = digest(ascii(root).encode()), set(self._files)

    def _key(self, kind: str, key: object) -> tuple[str, ...]:
        return "layout", kind, self._shared, digest(ascii(key).encode())

    def outline(self, *key: object) -> Any:
        entry = load_cached(self._context, *self._key("outline", key))
        return entry and entry.facts

    def keep_outline(self, outline: Any, *key: object) -> None:
        self._outlines.append((self._key("outline", key), outline))

    def summary(self, *key: object) -> Any:
        entry = load_cached(self._context, *self._key("chapter", key))
        return entry and entry.facts

    def keep_summary(self, summary: Any, parts: list[Part], *key: object) -> None:
        self._summaries.append((self._key("chapter", key), summary, parts))

    def paint(self, part: Part, pages: Sequence[Any], *key: object) -> bool:
        """Give empty pages what the real ones had on them, or say that it is not in the cache."""
        if not (entry := load_cached(self._context, *self._key("pages", key))):
            return False
        kept, backgrounds = entry.facts
        blobs = iter(entry.blobs)
        try:
            paints = [[Paint.of(one, blobs) for one in page["paints"]] for page in kept]
        except KeyError:
            return False
        for page, known, own in zip(pages, kept, paints, strict=True):
            root = page.children[0]
            for box in root.descendants():
                box.string_set = box.bookmark_label = None
            page.facts, root.kept_paint, root.string_set = known["facts"], own, known["strings"]
        self._files.update(backgrounds)
        self._kept.add(part)
        self.elements |= part.elements
        return True

    def keep_pages(self, part: Part, pages: Sequence[Any], *key: object) -> None:
        for page in pages:
            page.drawn = []
            for box in page.children:
                box.paints = page.drawn
        self._runs.append((self._key("pages", key), part, pages))

    def _margin_key(self, page: Any, key: object) -> tuple[str, ...]:
        # Margins are left off a picture that bleeds.
        return self._key("margins", (self._root, json.dumps(facts(page).get("covered")), key))

    def paint_margins(self, page: Any, *key: object) -> bool:
        """Add its margins to a page from the cache, or say that it or they are not there."""
        root = page.children[0]
        if not hasattr(root, "kept_paint"):
            return False
        if not (entry := load_cached(self._context, *self._margin_key(page, key))):
            return False
        (kept, backgrounds), blobs = entry.facts, iter(entry.blobs)
        try:
            root.kept_paint += [Paint.of(one, blobs) for one in kept]
        except KeyError:
            return False
        self._files.update(backgrounds)
        return True

    def keep_margins(self, page: Any, margins: list[Any], *key: object) -> None:
        self._margins.append((key, page, paints := list[Paint]()))
        for box in margins:
            box.paints = paints

    def exchange_links(self, pages: Sequence[Any]) -> None:
        """Note the anchors, links and bookmarks of new pages, and give kept pages theirs."""
        from weasyprint.anchors import gather_anchors

        for page in pages:
            box = page._page_box
            if hasattr(box, "drawn"):
                anchors, links, bookmarks = {}, [], []  # type: ignore[var-annotated]
                for child in _outside_margins(box):
                    gather_anchors(child, anchors, links, bookmarks, {None: []})
                facts(box)["links"] = anchors, [link[:3] for link in links], bookmarks
            elif kept := facts(box).get("links"):
                page.anchors = {**page.anchors, **kept[0]}
                page.links = [(*link, SimpleNamespace()) for link in kept[1]] + page.links
                page.bookmarks = kept[2] + page.bookmarks

    def save(self) -> None:
        """Store the new runs. One with a fault is left out, so that it is reported every time."""
        if not (self._outlines or self._runs or self._margins or self._summaries):
            return
        context, backgrounds = self._context, sorted(self._files - self._early_files)
        reads = context.assets.reads(lambda name: name in self._files)
        for key, outline in self._outlines:
            store_cached(context, Entry(outline), reads, (), *key)
        for key, part, pages in self._runs:
            paints = [paint for page in pages for paint in page.drawn]
            if any(map(_is_unfit, pages)) or not all(paint.can_be_kept for paint in paints):
                continue
            blobs: list[bytes] = []
            kept = [
                {
                    "facts": facts(page),
                    "strings": _strings(page),
                    "paints": [paint.as_facts(blobs) for paint in page.drawn],
                }
                for page in pages
            ]
            store_cached(context, Entry([kept, backgrounds], blobs), reads, (), *key)
            self._kept.add(part)
        for key, page, paints in self._margins:
            # A spare page that was dropped has margins, but no paint.
            margins = sum(isinstance(box, boxes.MarginBox) for box in page.children)
            if len(paints) == margins and all(paint.can_be_kept for paint in paints):
                blobs = []
                entry = Entry([[paint.as_facts(blobs) for paint in paints], backgrounds], blobs)
                store_cached(context, entry, reads, (), *self._margin_key(page, key))
        for key, summary, parts in self._summaries:
            is_whole = self._kept.issuperset(parts)
            store_cached(context, Entry(summary if is_whole else None), reads, (), *key)


def _is_unfit(page: Any) -> bool:
    return bool(facts(page).get("faulty") or not page.drawn)


def _outside_margins(page: Any) -> Iterator[Any]:
    return (box for box in page.children if not isinstance(box, boxes.MarginBox))


def _strings(page: Any) -> list[Any]:
    """Return what a page sets for running heads."""
    inside = (box for child in _outside_margins(page) for box in child.descendants())
    return [
        pair for box in inside if box.string_set not in (None, "none") for pair in box.string_set
    ]
