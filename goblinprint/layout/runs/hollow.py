"""Leaves a chapter unstyled and unboxed if all its pages are in the cache.

Such a chapter is hollow. It is one empty box for each of its parts, with a summary of what the
rest of the book needs from it: its anchors, references, counters, breaks and pictures. If anything
turns out to need more, `NeedsBoxes` is raised, and the book is made again with none hollow.
"""

import json
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any
from xml.etree.ElementTree import Comment, Element

from goblinprint.layout.book.tree import Path, boxes
from goblinprint.layout.pictures import Pictures
from goblinprint.layout.runs.chapters import Chapter
from goblinprint.layout.runs.divide import NeedsBoxes, Part, own_attributes
from goblinprint.layout.runs.selectors import FarSelectors
from goblinprint.layout.runs.store import RunStore

_READS_OTHER_CHAPTERS = re.compile(
    r"target-(?!counter\(attr\(href\), ?page\))|counter-\w+:[^;}]*\bpage|@import|'href':",
    re.IGNORECASE,
)
"""CSS that could print something of another chapter besides a page number, or that is unseen."""


class _Mark(Element):
    """A comment before or after a chapter, which is told the counters as boxes are made."""

    def __init__(self, reached: Any) -> None:
        super().__init__(Comment)  # type: ignore[arg-type]
        self.reached = reached


def element_to_box(theirs: Any, element: Any, *rest: Any) -> Any:
    return element.reached(*rest) if type(element) is _Mark else theirs(element, *rest)


class Hollows:
    """The chapters of one book. Without `may_hollow`, their summaries are only written."""

    def __init__(
        self, chapters: list[Chapter], store: RunStore, pictures: Pictures, may_hollow: bool
    ) -> None:
        self._store, self._may_hollow = store, may_hollow
        self._chapters = [_Chapter(chapter, pictures) for chapter in chapters]

    def shown(self, root: Any, sheets: Any, collector: Any) -> Iterator[Any]:
        """Yield the elements that need a style, and then take the others out of the tree.

        Until then the tree is whole, so that a selector sees all that it would.
        """
        if not self._chapters or _READS_OTHER_CHAPTERS.search(self._store.css):
            self._chapters = []
            yield from root.iter_subtree()
            return
        far = FarSelectors(sheet.matcher for sheet, *_ in sheets)
        firsts = {chapter.elements[0]: chapter for chapter in self._chapters}

        def within(parent: Any) -> Iterator[Any]:
            yield parent
            children, hidden, around = list(parent.iter_children()), set[Any](), list[Any]()
            for index, child in enumerate(children):
                if chapter := firsts.get(child.etree_element):
                    if not around:
                        around = [_described(one, sheets) for one in (*parent.ancestors, parent)]
                    own = children[index : index + len(chapter.elements)]
                    chapter.key = chapter.digest, around, _matches(own, far)
                    chapter.summary = self._may_hollow and self._store.summary(*chapter.key)
                    hidden.update(chapter.elements if chapter.summary else ())
                if child.etree_element not in hidden:
                    yield from within(child)

        yield from within(root)
        for chapter in self._chapters:
            chapter.mark()
            for anchor in chapter.summary["anchors"] if chapter.summary else ():
                collector.collect_anchor(anchor)

    def match(self, root: Any, parts: list[Part], collector: Any) -> None:
        """Give each hollow chapter's parts what they stand for, and summarise the others."""
        starts = {part.start: number for number, part in enumerate(parts)}
        outermost: dict[Any, Path] = {}
        for part in parts[1:]:
            box = _along(root, part.start)[-1]
            outermost.setdefault(vars(box).get("stands_for", box.element), part.start)
        for chapter in self._chapters:
            own = chapter.parts(root, outermost.get(chapter.elements[0]), starts)
            if chapter.summary:
                chapter.fill(root, parts[own], collector)
            else:
                summary = chapter.summarised(root, parts[own], collector)
                self._store.keep_summary(summary, parts[own], *chapter.key)


class _Chapter:
    def __init__(self, chapter: Chapter, pictures: Pictures) -> None:
        self._parent, self.elements, self.digest = chapter
        self._pictures = pictures
        self.key: tuple[Any, ...] = ()
        self.summary: Any = None
        self._counters: list[str] = []
        """As the chapter starts, and as it ends."""
        self._pictures_asked: list[int] = []

    def mark(self) -> None:
        start = list(self._parent).index(self.elements[0])
        marked = [_Mark(self._note), *self.elements, _Mark(self._note)]
        if self.summary:
            marked = [_Mark(self._empty_boxes)]
        self._parent[start : start + len(self.elements)] = marked

    def _note(self, *given: Any) -> list[Any]:
        self._counters.append(_counters(given[-1]))
        self._pictures_asked.append(len(self._pictures.asked))
        return []

    def _empty_boxes(self, style_for: Any, *given: Any) -> list[Any]:
        from weasyprint.css import AnonymousStyle

        *_, collector, _, _, state = given
        summary, empty = self.summary, []
        before, after = summary["counters"]
        if _counters(state) != before:
            raise NeedsBoxes
        state[0][:], values, scope = json.loads(after)
        state[1].update(values)
        state[2][-1].update(scope)
        # Their files are among those that the document depends on.
        for url in summary["pictures"]:
            self._pictures[url]
        for _ in summary["parts"]:
            style = AnonymousStyle(style_for(self._parent))
            style["break_before"] = "page"
            empty.append(box := boxes.BlockBox(self._parent.tag, style, self._parent, []))
            box.page_values = lambda: summary["page names"]
        empty[0].stands_for = self.elements[0]
        empty[0].style["break_before"], empty[-1].style["break_after"] = summary["breaks"]
        for anchor in summary["anchors"]:
            collector.store_target(anchor, {}, empty[0])
        return empty

    def parts(self, root: Any, start: Path | None, starts: dict[Path, int]) -> slice:
        """Return which parts are the chapter's, or none if it shares one with something else."""
        if start:
            *_, parent, _ = _along(root, start)
            end = start[-1] + len(self.summary["parts"] if self.summary else self.elements)
            found = [box.element for box in parent.children[start[-1] : end]]
            is_whole = parent.element is self._parent and (self.summary or found == self.elements)
            if is_whole and (after := starts.get((*start[:-1], end))):
                return slice(starts[start], after)
        return slice(0)

    def summarised(self, root: Any, parts: list[Part], collector: Any) -> dict[str, Any] | None:
        from weasyprint.layout.block import block_level_page_break

        inside = [one for element in self.elements for one in element.iter()]
        anchors = list(filter(None, map(_anchor, inside)))
        links = [href[1:] for one in inside if (href := one.get("href", "")).startswith("#")]
        if (
            not parts
            or any(part.running for part in parts)
            or any(one.get("data-pages") is not None for one in inside)
            or not _are_boxed([*anchors, *links], collector)
        ):
            return None
        *around, first = _along(root, start := parts[0].start)
        own = around[-1].children[start[-1] :][: len(self.elements)]
        last = next(box for box in reversed(own) if box.is_in_normal_flow())
        lookups = collector.counter_lookup_items
        return {
            "anchors": anchors,
            "links": links,
            "counters": self._counters,
            "pictures": self._pictures.asked[slice(*self._pictures_asked)],
            "breaks": [block_level_page_break(None, first), block_level_page_break(last, None)],
            "page names": [first.page_values()[0], last.page_values()[1]],
            "strings": _strings(around),
            "parts": [
                [part.digest, part.ending, [_wanted(lookups, box) for box in part.references]]
                for part in parts
            ],
        }

    def fill(self, root: Any, parts: list[Part], collector: Any) -> None:
        from weasyprint.css.targets import CounterLookupItem

        summary = self.summary
        if (
            len(parts) != len(summary["parts"])
            or _strings(_along(root, parts[0].start)[:-1]) != summary["strings"]
            or not _are_boxed(summary["links"], collector)
        ):
            raise NeedsBoxes
        for part, (digest, ending, references) in zip(parts, summary["parts"], strict=True):
            part.is_hollow, part.digest = True, digest
            # How the last part ends is also up to the next chapter.
            part.ending = part.ending if part is parts[-1] else ending
            for own, others in references:
                part.references.append(box := object())
                lookup = CounterLookupItem(None, own, dict(others))
                collector.counter_lookup_items[box, "content"] = lookup


def _described(wrapper: Any, sheets: Any) -> Any:
    rules = [[rule[1] for rule in sheet.matcher.match(wrapper)] for sheet, *_ in sheets]
    return wrapper.etree_element.tag, own_attributes(wrapper.etree_element), rules


def _matches(wrappers: list[Any], far: FarSelectors) -> bytes:
    inside = (one for wrapper in wrappers for one in wrapper.iter_subtree())
    return bytes(chain.from_iterable(map(far.matches, inside)))


def _along(root: Any, path: Path) -> list[Any]:
    """Return the boxes from the root down to the one at a path."""
    line = [root]
    for index in path:
        line.append(line[-1].children[index])
    return line


def _anchor(element: Any) -> str | None:
    name: str | None = (element.tag == "a" and element.get("name")) or element.get("id")
    return name


def _are_boxed(anchors: list[str], collector: Any) -> bool:
    targets = collector.target_lookup_items
    return all(anchor in targets and targets[anchor].target_box for anchor in anchors)


def _counters(state: Any) -> str:
    quotes, values, scopes, _ = state
    return json.dumps([quotes, values, sorted(scopes[-1])], sort_keys=True)


def _strings(around: list[Any]) -> str:
    """Return what the boxes around a chapter set for running heads, which may be its words."""
    return ascii([box.string_set for box in around])


def _wanted(lookups: dict[Any, Any], box: Any) -> list[Any]:
    """Return the counters that a reference needs: of its own page, and of each anchor's."""
    if not (lookup := lookups.get((box, "content"))):
        return [[], []]
    return [lookup.missing_counters, [*lookup.missing_target_counters.items()]]
