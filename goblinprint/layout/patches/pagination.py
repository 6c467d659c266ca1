"""Makes pages in place of WeasyPrint's own loop, a run at a time; see `layout/runs`.

In a book, which is a document with `data-fit`, a run that ends in a few lines is set again,
tighter. No other run is touched, so each chapter's look depends on itself alone.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from goblinprint.layout.book.tighten import MOST_SAVED, Passage
from goblinprint.layout.book.tree import Path, between, boxes, contents, marked, path_of, used
from goblinprint.layout.patches.line_breaks import keep_whole
from goblinprint.layout.runs.divide import FORCED
from goblinprint.layout.runs.paginate import paginate
from goblinprint.layout.runs.run import Document

_STUB = 0.25
"""The share of a page that is worth pulling back."""
_HOLE = 0.5
"""A page that is less full than this was cut short by something that would not split."""
_HOPEFUL = 1.5 * MOST_SAVED
"""Pictures and spaces give up more than text does."""
_MOST_SET_AGAIN = 6
"""Pages of a long run."""
_CARRIED_OVER = ("footnotes", "reported_footnotes", "broken_out_of_flow")


def make_all_pages(_theirs: Any, context: Any, root: Any, html: Any, _earlier: Any) -> list[Any]:
    return paginate(context, root, html, partial(_PageSetter, bool(marked(root, "data-fit"))))


class _PageSetter:
    """Makes the pages of one run, and again as page numbers in it change.

    `entries` say how each page starts, up to the run's first.
    """

    def __init__(self, in_book: bool, document: Document, entries: list[Any]) -> None:
        self._context, self._root, self._html = document.context, document.root, document.html
        self._in_book, self._starts, self._first = in_book, document.starts, len(entries) - 1
        # Whatever WeasyPrint and our patches remember must not pass from one run to another.
        self._memory = {
            "page_maker": entries,
            "running_elements": defaultdict(lambda: defaultdict(list)),
            "tables": {},
            "column_limits": {},
            "after_no_hyphen": set(),
        }
        self._made: dict[int, Any] = {}
        self._before: dict[int, list[Any]] = {self._first: [document.footnotes, [], {}]}
        """What each page takes over from the last."""
        self._passages: list[Passage] = []
        self._tried: set[Any] = set()
        self._changed = False

    def pages(self, is_stale: Callable[[Any], bool]) -> tuple[list[Any], list[Any]]:
        """Return the run's pages, and the entries for them and for the page that follows."""
        vars(self._context).update(self._memory)
        entries, end = self._context.page_maker, self._first
        for number, page in self._made.items():
            entries[number][-1]["content_changed"] = is_stale(page)
        while not self._is_over(end):
            first, self._changed = end, False
            end = self._set_run(first, again=False)
            if self._changed and self._in_book:
                end = self._pull_back(first, self._keep_sections(first, end))
            for number in range(first, end):
                self._made[number].ends_run = first < number == end - 1
        del entries[end + 1 :]
        self._made = {number: self._made[number] for number in range(self._first, end)}
        return list(self._made.values()), entries[self._first :]

    def restore(self) -> None:
        """Undo all tightening, so that the run can be set afresh."""
        for passage in reversed(self._passages):
            passage.restore()

    def _start(self, page: int) -> Path:
        return path_of(self._context.page_maker[page][0])

    def _is_over(self, page: int) -> bool:
        """Say whether this page is past the end, or starts another run with nothing left over."""
        _, footnotes, broken = self._before[page]
        if page == self._first or footnotes:
            return False
        start = self._start(page)
        return not start or (
            start in self._starts and start != self._start(self._first) and not broken
        )

    def _set_run(self, page: int, again: bool) -> int:
        """Make pages up to the next forced break, and return the number of the one after."""
        entries = self._context.page_maker
        while True:
            if again or page not in self._made or entries[page][-1]["content_changed"]:
                self._make(page)
                if self._in_book and self._ends_in_hyphen(page):
                    self._make(page)
            page += 1
            if self._is_over(page) or entries[page][1]["break"] in FORCED:
                return page

    def _make(self, page: int) -> None:
        from weasyprint.layout.page import PROGRESS_LOGGER, remake_page

        context = self._context
        PROGRESS_LOGGER.info("Step 5 - Creating layout - Page %d", page + 1)
        for name, value in zip(_CARRIED_OVER, self._before[page], strict=True):
            setattr(context, name, value.copy())
        context.page_maker[page][-1]["anchors"] = []
        self._made[page], _ = remake_page(page, context, self._root, self._html)
        context.page_maker[page][-1]["content_changed"], self._changed = False, True
        running = context.running_elements.values()
        self._made[page].running = [box for pages in running for box in pages.get(page + 1, ())]
        after = [getattr(context, name).copy() for name in _CARRIED_OVER]
        if any(after[1:]) or any(self._before.get(page + 1, ())[1:]):
            context.page_maker[page + 1][-1]["content_changed"] = True
        self._before[page + 1] = after

    def _ends_in_hyphen(self, page: int) -> bool:
        """Say whether a page ends in half a word. If so, that word is kept whole from now on."""
        *_, line = None, *contents(self._made[page].children[0])
        *_, last = line.descendants() if isinstance(line, boxes.LineBox) else [None]
        if not isinstance(last, boxes.TextBox):
            return False
        if not last.text.endswith(last.style["hyphenate_character"]):
            return False
        box = self._root
        for index in self._start(page + 1):
            if isinstance(box, boxes.TextBox):
                return keep_whole(self._context, box.text.encode()[index:].decode())
            if isinstance(box, boxes.TableBox):
                break
            box = box.children[index]
        return False

    def _keep_sections(self, first: int, end: int) -> int:
        """Tighten each section that overruns the pages that it asked to keep to."""
        made = (self._made[page] for page in range(first, end))
        for element in {box.element: 0 for page in made for box in marked(page, "data-most-pages")}:
            most, pages = int(element.get("data-most-pages")), self._pages_of(element, first, end)
            if len(pages) == most + 1 and element not in self._tried:
                self._tried.add(element)
                end = self._tightened(
                    [
                        box
                        for box in marked(self._root, "data-most-pages")
                        if box.element is element
                    ],
                    pages[0],
                    [0.5, 1],
                    lambda end, element=element, most=most: (  # type: ignore[misc]
                        len(self._pages_of(element, first, end)) <= most
                    ),
                )
        return end

    def _pages_of(self, element: Any, first: int, end: int) -> list[int]:
        return [
            page
            for page in range(first, end)
            if any(box.element is element for box in marked(self._made[page], "data-most-pages"))
        ]

    def _pull_back(self, first: int, end: int) -> int:
        """Tighten a run that ends in a stub or has a hole in it, if that saves a page."""
        start = max(first, end - 1 - _MOST_SET_AGAIN)
        *fills, over = (used(self._made[page]) for page in range(start, end))
        if not fills or (key := (self._start(first), end - first)) in self._tried:
            return end
        needed = over + sum(fills) - len(fills)
        if (over > _STUB and min(fills) > _HOLE) or needed > _HOPEFUL * len(fills):
            return end
        self._tried.add(key)
        guess = max((needed if over > _STUB else over) / len(fills) / MOST_SAVED, 0.25)
        passage = between(self._root, self._start(start), self._start(end) or None)
        strengths = [guess, 1] if guess < 0.8 else [1.0]
        return self._tightened(passage, start, strengths, lambda shorter: shorter < end)

    def _tightened(
        self, what: Iterable[Any], page: int, strengths: list[float], fits: Callable[[int], bool]
    ) -> int:
        """Set a run again from a page, at the first strength that fits or else as it was."""
        self._passages.append(passage := Passage(what))
        for strength in strengths:
            passage.tighten(strength)
            if fits(end := self._set_run(page, again=True)):
                return end
        passage.restore()
        return self._set_run(page, again=True)
