"""What is still wrong with a book's pages after they have been fitted."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from goblinprint.layout.book.art import has_art
from goblinprint.layout.book.facts import fact, facts
from goblinprint.layout.book.tree import contents, filled, marked, words

NEARLY_EMPTY = 0.15


class Fault(NamedTuple):
    message: str
    hint: str
    element: Any
    words: str


def faults(pages: Sequence[Any], paper: str) -> Iterator[Fault]:
    """Yield each page that a chapter runs onto by a few lines, each section that overruns,
    and each picture that misses the edge that it should bleed off."""
    spans: dict[Any, list[Any]] = {}
    for number, page in enumerate(pages, 1):
        for section in marked(page, "data-most-pages"):
            spans.setdefault(section.element, []).append((number, section))
        for missed, figure in facts(page).pop("missed edges", ()):
            side = page.page_type.side
            hint = f'that is a {side} page: write "{side}" in the outer column, or remove "bleed"'
            facts(page)["faulty"] = True
            yield Fault(
                f"this picture {missed}, on page {number} on {paper}", hint, figure.element, ""
            )
        if _is_stub(page):
            message = f"page {number} holds only the last few lines of a chapter, on {paper}"
            hint = 'cut a few lines, write more, or close the page with ![](art.png "spot")'
            facts(page)["faulty"] = True
            yield _fault(message, hint, page.children[0])
    for element, parts in spans.items():
        (first, section), last = parts[0], parts[-1][0]
        if len(parts) > (most := int(element.get("data-most-pages"))):
            room = "page" if most == 1 else "spread"
            message = f"this section runs from page {first} to {last} on {paper}, not one {room}"
            facts(pages[first - 1])["faulty"] = True
            yield _fault(message, "shorten it, or divide it in two", section)


def nearly_empty(pages: Sequence[Any]) -> tuple[tuple[int, str], ...]:
    """Return the number and first words of each other page of the text that holds very little."""
    text = [n for n, page in enumerate(pages) if fact(page, "in text", _is_in_text)]
    thin = [fact(page, "nearly empty", _words_if_nearly_empty) for page in pages]
    within = range(text[0], text[-1] + 1) if text[1:] else ()
    return tuple((n + 1, first) for n in within if (first := thin[n]) is not None)


def _is_in_text(page: Any) -> bool:
    return bool(marked(page, "data-fit"))


def _words_if_nearly_empty(page: Any) -> str | None:
    if not _is_thin(page) or _is_stub(page):
        return None
    return next(map(words, _lines(page.children[0])), "")


def _is_thin(page: Any) -> bool:
    return filled(page) < NEARLY_EMPTY and not has_art(page)


def _is_stub(page: Any) -> bool:
    return getattr(page, "ends_run", False) and bool(marked(page, "data-fit")) and _is_thin(page)


def _lines(box: Any) -> Iterator[Any]:
    return (one for one in contents(box) if one.children)


def _fault(message: str, hint: str, box: Any) -> Fault:
    line = next(_lines(box), box)
    return Fault(message, hint, line.element, words(line))
