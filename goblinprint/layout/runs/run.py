"""One run of pages: laid out, or else stood in for by empty pages that are painted from the cache.

A run is set in steps, one for each set of page numbers that it is given. Later steps build on
earlier ones, so the cache is keyed by all of them. When a step is not in the cache, those that
were skipped are taken first, and the pages come out as if there were no cache.
"""

from collections import defaultdict
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from goblinprint.layout.book.index import Index
from goblinprint.layout.book.tree import Path, attribute, path_of
from goblinprint.layout.runs.divide import NeedsBoxes, Part
from goblinprint.layout.runs.margins import kind_of
from goblinprint.layout.runs.references import Answer, References
from goblinprint.layout.runs.store import RunStore


class Step(NamedTuple):
    answers: list[Answer]
    anchors: dict[str, int]
    """For an index, the page of each anchor before it."""


@dataclass
class Document:
    """What the runs of one document share."""

    context: Any
    root: Any
    html: Any
    parts: list[Part]
    references: References
    store: RunStore | None
    setter: Callable[..., Any]
    """Makes what sets one run's pages."""
    starts: dict[Path, int] = field(init=False)

    def __post_init__(self) -> None:
        self.starts = {part.start: number for number, part in enumerate(self.parts)}
        self.footnotes = list(self.context.footnotes)
        self.index = Index(self.root)
        self.empty_pages: dict[Any, Any] = {}


def fresh_entry(*start: Any) -> tuple[Any, ...]:
    """Return an entry of WeasyPrint's `page_maker`, which says how a page starts."""
    flags = {"content_changed": False, "pages_wanted": False}
    return *start[:4], {**flags, "anchors": [], "content_lookups": []}


class Run:
    def __init__(self, document: Document, part: int) -> None:
        self._document, self._part = document, part
        self.end = part + 1
        """The part that follows. A footnote that runs over a break joins two parts into one run."""
        self.pages: list[Any] = []
        self.entries: list[Any] = []
        """How each page starts, and then how the page after the last does."""
        self.outline: list[dict[str, Any]] = []
        """What other runs need to know of each page."""
        self._setter: Any = None
        self._place: Any = None
        self._steps: list[Step] = []
        self._taken = 0
        self._has_index = any(attribute(one, "data-index") is not None for one in self._opening())

    @property
    def parts(self) -> list[Part]:
        return self._document.parts[self._part : self.end]

    @property
    def references(self) -> list[Any]:
        return [box for part in self.parts for box in part.references]

    @property
    def running(self) -> list[Any]:
        return [box for part in self.parts for box in part.running]

    def _opening(self) -> list[Any]:
        box = self._document.root
        return [box := box.children[index] for index in self.parts[0].start]

    @property
    def _key(self) -> tuple[Any, ...]:
        _, next_page, on_right, *_ = self._start
        part = self.parts[0]
        return part.digest, part.ending, bool(self._first), on_right, next_page, self._steps

    def update(self, first: int, start: Any, anchors: dict[str, int]) -> bool:
        """Make the pages from this one on, unless nothing has changed. Say whether anything had."""
        if (place := (first, *start[1:3], start[3][1])) != self._place:
            if self._setter:
                self._setter.restore()
            self._place, self._first, self._start = place, first, start
            self._setter, self._steps, self._taken, self.outline = None, [], 0, []
        answers = list(map(self._document.references.answer, self.references))
        step = Step(answers, dict(anchors) if self._has_index else {})
        if step in self._steps[-1:]:
            return False
        self._steps.append(step)
        if (store := self._document.store) and (kept := store.outline(*self._key)):
            self._stand_in(*kept)
        else:
            self._lay_out()
        return True

    def finish(self) -> None:
        """Give stand-ins their paint, or else lay the run out and ask for it to be kept."""
        if not (store := self._document.store):
            return
        if self._taken < len(self._steps) and store.paint(self.parts[0], self.pages, *self._key):
            return
        self._lay_out()
        if len(self.parts) == 1:
            store.keep_pages(self.parts[0], self.pages, *self._key)

    def _lay_out(self) -> None:
        document = self._document
        self._refuse_hollow()
        if not self._setter:
            entries = [fresh_entry(*[None] * 4)] * self._first + [fresh_entry(*self._start)]
            self._setter = document.setter(document, entries)
        for step in self._steps[self._taken :]:
            earlier = self._steps[self._taken - 1] if self._taken else None
            changed = set()
            for number, (box, answer) in enumerate(
                zip(self.references, step.answers, strict=False)
            ):
                if not earlier or [answer] != earlier.answers[number : number + 1]:
                    document.references.fill_in(box, answer)
                    changed.add(box)
            if renumbered := self._has_index and step.anchors != (earlier and earlier.anchors):
                document.index.number(step.anchors)
            self.pages, self.entries = self._setter.pages(
                lambda page: renumbered or bool(changed & self._references_on(page))  # noqa: B023
            )
            after = path_of(self.entries[-1][0])
            self.end = document.starts[after] if after else len(document.parts)
            self._refuse_hollow()
            self.outline = list(map(self._outlined, self.pages, self.entries))
            self._taken += 1
            if document.store and len(self.parts) == 1:
                *key, steps = self._key
                outline = self.outline, self.entries[-1][1]
                document.store.keep_outline(outline, *key, steps[: self._taken])

    def _refuse_hollow(self) -> None:
        if any(part.is_hollow for part in self.parts):
            raise NeedsBoxes

    def _references_on(self, page: Any) -> set[Any]:
        if "references" not in vars(page):
            inside = page.descendants(placeholders=True) if self.references else ()
            page.references = {box.missing_link for box in inside}
        return set(page.references)

    def _outlined(self, page: Any, entry: Any) -> dict[str, Any]:
        here, running = self._references_on(page), page.running
        return {
            "name": page.page_type.name,
            "blank": page.page_type.blank,
            "anchors": entry[-1]["anchors"],
            "references": [n for n, box in enumerate(self.references) if box in here],
            "running": [n for n, box in enumerate(self.running) if box in running],
        }

    def _stand_in(self, outline: list[dict[str, Any]], next_page: Any) -> None:
        """Make empty pages of the right kinds, whose margins WeasyPrint will fill as usual."""
        alike = self._taken == 0 and _kinds(outline) == _kinds(self.outline)
        self.outline, self.end = outline, self._part + 1
        if not alike:
            self.pages, self.entries = [], [fresh_entry(*self._start)]
            for name, blank in _kinds(outline):
                self._add_empty_page(name, blank)
        resume: Any = None
        for part in self._document.parts[self.end : self.end + 1]:
            for index in reversed(part.start):
                resume = {index: resume}
        self.entries[-1] = fresh_entry(resume, next_page, *self.entries[-1][2:])

    def _add_empty_page(self, name: str, blank: bool) -> None:
        from weasyprint.formatting_structure.build import update_counters
        from weasyprint.layout.page import PageType, set_page_type_computed_styles

        document, number = self._document, self._first + len(self.pages)
        _, next_page, on_right, state, _ = self.entries[-1]
        kind = PageType("right" if on_right else "left", blank, name, number, ())
        set_page_type_computed_styles(kind, document.html, document.context.style_for)
        if kind_of(kind) not in document.empty_pages:
            document.empty_pages[kind_of(kind)] = _empty_page(document, kind, next_page, state)
        page, state = document.empty_pages[kind_of(kind)].deepcopy(), deepcopy(state)
        page.page_type = kind
        update_counters(state, page.style)
        self.pages.append(page)
        self.entries.append(fresh_entry(None, next_page, not on_right, state))


def _empty_page(document: Document, kind: Any, next_page: Any, state: Any) -> Any:
    from weasyprint.layout.page import make_page

    context, root, number = document.context, document.root, kind.index + 1
    # The body stays, because its background is the whole page's.
    body = [box.copy_with_children([]) for box in root.children if box.element_tag == "body"]
    context.page_maker = [fresh_entry(None, next_page, None, None)] * number
    context.running_elements = defaultdict(lambda: defaultdict(list))
    context.reported_footnotes, context.broken_out_of_flow = [], {}
    return make_page(context, root.copy_with_children(body), kind, None, number, deepcopy(state))[0]


def _kinds(outline: list[dict[str, Any]]) -> list[tuple[str, bool]]:
    return [(page["name"], page["blank"]) for page in outline]
