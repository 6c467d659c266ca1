"""Records where a document's elements were typed, so that a layout fault can name file and line.

An element carries its place in an attribute, which is removed before the HTML is cached or saved.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from typing import Any

from markupsafe import Markup

from goblinprint.assets.search_path import Assets
from goblinprint.diagnostics import GoblinprintError, Span

ATTRIBUTE = "typed-at"
MARK = re.compile(rf' {ATTRIBUTE}="[^"<>]*"')
CHAPTER = "<!--chapter-->{}<!--/chapter-->"
"""Tells layout which HTML is one chapter's, so that it can pass over an unchanged one."""
_PLACE = re.compile(r"(\d{1,9}) (.+)")


def mark(at: Span | None, name: str = "") -> Markup:
    """Return the attribute for a place: in one of the pack's sources, or in the asset `name`."""
    if at is None:
        return Markup()
    return Markup(' {}="{} {}"').format(ATTRIBUTE, at.line, name or at.source.name)


def without_places(html: str) -> str:
    return MARK.sub("", html)


class Places:
    """Finds the places of the elements of one document."""

    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._marks: dict[Any, str] = {}

    def read(self, element: Any, around: str = "") -> None:
        """Give each element of a tree its own mark, or else that of the nearest around it."""
        if around := element.get(ATTRIBUTE, around):
            self._marks[element] = around
        for child in element:
            self.read(child, around)

    def of(self, element: Any, words: str) -> Span | None:
        """Return where an element's words were typed, if it is marked."""
        if found := _PLACE.fullmatch(self._marks.get(element, "")):
            with suppress(GoblinprintError):
                sources = (one for one in self._assets.pack.sources if one.name == found[2])
                at = Span(next(sources, None) or self._assets.source(found[2]), int(found[1]))
                return next(_narrowed(at, words), at)
        return None

    def find(self, words: str) -> Span | None:
        """Return the place of the first marked element that holds these words."""
        for element in self._marks:
            texts = [element.text, element.get("href"), *(child.tail for child in element)]
            if any(text and words in text for text in texts):
                return self.of(element, words)
        return None


def _narrowed(at: Span, words: str) -> Iterator[Span]:
    """Yield where the words start, within the paragraph that starts at a place."""
    lines = list(takewhile(str.strip, at.source.text.split("\n")[max(at.line - 1, 0) :]))
    for part in (words, *words.split()[:1]):
        for number, line in enumerate(lines[:40], at.line):
            if part in line:
                yield Span(at.source, number, line.index(part) + 1)
