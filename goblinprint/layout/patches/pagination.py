"""A book's pages, made in place of WeasyPrint's own loop when an element has `data-fit`.

Pages are made a run at a time, from one forced break to the next. A run that ends in a few lines
is set again, tighter. No other run is touched, so each chapter's look depends on itself alone.
"""

from collections.abc import Callable, Iterable
from typing import Any

from goblinprint.layout.book.index import Index
from goblinprint.layout.book.tighten import MOST_SAVED, Passage
from goblinprint.layout.book.tree import Path, between, boxes, contents, marked, path_of, used
from goblinprint.layout.patches.line_breaks import keep_whole

_FORCED = ("page", "left", "right", "recto", "verso")
_STUB = 0.25
"""The share of a page that is worth pulling back."""
_HOLE = 0.5
"""A page that is less full than this was cut short by something that would not split."""
_HOPEFUL = 1.5 * MOST_SAVED
"""Pictures and spaces give up more than text does."""
_MOST_SET_AGAIN = 6
"""Pages of a long run."""
_CARRIED_OVER = ("footnotes", "reported_footnotes", "broken_out_of_flow")


def make_all_pages(theirs: Any, context: Any, root: Any, html: Any, earlier: list[Any]) -> Any:
    if not earlier:
        context.book = _Book(context, root, html) if marked(root, "data-fit") else None
    return context.book.pages() if context.book else theirs(context, root, html, earlier)


class _Book:
    """Lasts through all the passes that page references take."""

    def __init__(self, context: Any, root: Any, html: Any) -> None:
        self._context, self._root, self._html = context, root, html
        self._index = Index(root)
        self._sections = {box.element: box for box in marked(root, "data-most-pages")}
        self._made: dict[int, Any] = {}
        self._before: dict[int, list[Any]] = {}
        """What each page took over from the last."""
        self._references: dict[int, set[int]] = {}
        self._tried: set[Any] = set()
        self._changed = False

    def pages(self) -> list[Any]:
        context, end = self._context, 0
        context.rendered_notes = []
        while not (end and self._is_last(end - 1)):
            first, self._changed = end, False
            end = self._set_run(first, again=self._renumbered(first))
            if self._changed:
                end = self._pull_back(first, self._keep_sections(first, end))
            for number in range(first, end):
                self._made[number].ends_run = first < number == end - 1
        context.page_maker = context.page_maker[: end + 1]
        context.broken_out_of_flow.clear()
        self._made = {number: self._made[number] for number in range(end)}
        return list(self._made.values())

    def _start(self, page: int) -> Path:
        return path_of(self._context.page_maker[page][0])

    def _is_last(self, page: int) -> bool:
        return not self._start(page + 1) and not self._context.reported_footnotes

    def _renumbered(self, first: int) -> bool:
        """If the index starts on this page, number it, and say whether that changed it."""
        box = self._root
        for index in self._start(first):
            box = box.children[index]
        starts = box.element is not None and "data-index" in box.element.attrib
        return starts and self._index.number([self._made[number] for number in range(first)])

    def _set_run(self, page: int, again: bool) -> int:
        """Make pages up to the next forced break, and return the number of the one after."""
        while True:
            state = self._context.page_maker[page][-1]
            self._before[page] = [getattr(self._context, name).copy() for name in _CARRIED_OVER]
            if again or page not in self._made or state["content_changed"] or state["pages_wanted"]:
                self._make(page)
                if self._ends_in_hyphen(page):
                    self._rewind(page)
                    self._make(page)
            page += 1
            if self._is_last(page - 1) or self._context.page_maker[page][1]["break"] in _FORCED:
                return page

    def _make(self, page: int) -> None:
        from weasyprint.layout.page import PROGRESS_LOGGER, remake_page

        PROGRESS_LOGGER.info("Step 5 - Creating layout - Page %d", page + 1)
        state = self._context.page_maker[page][-1]
        state.update(content_changed=False, pages_wanted=False, anchors=[], content_lookups=[])
        self._made[page], _ = remake_page(page, self._context, self._root, self._html)
        self._changed = True
        # If a reference moves back a page with its anchor, WeasyPrint updates only its old page.
        references = set(state["content_lookups"])
        state["content_changed"] |= bool(references - self._references.get(page, references))
        self._references[page] = references

    def _rewind(self, page: int) -> None:
        for name, value in zip(_CARRIED_OVER, self._before[page], strict=True):
            setattr(self._context, name, value.copy())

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
        for element, section in self._sections.items():
            most, pages = int(element.get("data-most-pages")), self._pages_of(element, first, end)
            if len(pages) == most + 1 and element not in self._tried:
                self._tried.add(element)
                end = self._tightened(
                    [section],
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
        passage = Passage(what)
        for strength in strengths:
            passage.tighten(strength)
            self._rewind(page)
            if fits(end := self._set_run(page, again=True)):
                return end
        passage.restore()
        self._rewind(page)
        return self._set_run(page, again=True)
