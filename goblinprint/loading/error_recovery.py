"""Leaves the faulty parts out of a pack, so that `check` can go on and find further problems."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from goblinprint import bundle
from goblinprint.diagnostics import Problem, Source, Span
from goblinprint.loading.file_types import is_spreadsheet
from goblinprint.model.base import Keyed, span_of, tidy_key
from goblinprint.model.pack import SECTIONS

_QUOTED = re.compile(r"""["'`]([^"'`]+)["'`]""")
_ABOUT = re.compile(r"""^["']?pack["']? *:""", re.MULTILINE | re.IGNORECASE)
_ONE_NAMESPACE = ("settings", "values", "lists", "tables")
_ESSENTIAL = ("format", "extends", "remove")
_NOT_ITEMS = ("pack", "source", "remove")


@dataclass
class ErrorRecovery:
    faults: list[Span] = field(default_factory=list)
    """An item that holds one of these is left out."""
    unknown_keys: list[Problem] = field(default_factory=list)
    """These are passed over, or taken for the key that they resemble."""
    _left_out: set[str] = field(default_factory=set)
    _kept: set[str] = field(default_factory=set)

    def leaves_out_file(self, unreadable: Source) -> bool:
        """Return whether to skip a file: only once reported, and never if it holds `pack`."""
        reported = any(fault.source == unreadable for fault in self.faults)
        if not reported or _ABOUT.search(unreadable.text):
            return False
        self._left_out.add(_words_of(unreadable.text))
        return True

    def prune(self, tree: Keyed) -> None:
        """Take the faulty items and the unknown sections out of one file's tree."""
        if not self.faults:
            return
        if isinstance(about := tree.get("pack"), dict):
            for key in [key for key in about if tidy_key(key) not in _ESSENTIAL]:
                if self._is_faulty([key, *_scalars(about[key])]):
                    del about[key]
        for section in [key for key in tree if key not in _NOT_ITEMS]:
            items = tree[section]
            owner = items if section in SECTIONS and isinstance(items, dict) else tree
            for name in list(items) if owner is items else [section]:
                texts = [name, *_scalars(owner[name])]
                if self._is_faulty(texts):
                    self._left_out.add(_words_of(" ".join(texts)))
                    if section in _ONE_NAMESPACE:
                        self._kept.discard(tidy_key(name))
                    del owner[name]
                elif section in _ONE_NAMESPACE:
                    self._kept.add(tidy_key(name))

    def _is_faulty(self, texts: list[str]) -> bool:
        places = list(filter(None, map(span_of, texts)))
        if not places:
            return False
        # A block of text starts on one line, and its faults lie on those below.
        last = max(
            at.line + text.count("\n") + ("\n" in text) for text in texts if (at := span_of(text))
        )
        return any(
            places[0].line <= fault.line <= last
            if fault.source == places[0].source
            else any(name in fault.source.name for name in filter(is_spreadsheet, texts))
            for fault in self.faults
        )

    def may_have_caused(self, problem: Problem) -> bool:
        """Return whether the problem names something left out, and so may not be real."""
        at = problem.at
        if self.faults and not (at and at.line and not bundle.holds(at.source.path)):
            return True
        named = {tidy_key(words) for words in _QUOTED.findall(problem.message)} - self._kept
        return any(_words_of(name) in text for name in named for text in self._left_out)


def _words_of(text: str) -> str:
    """Return the text's words in lower case, each between spaces."""
    return " " + " ".join(re.findall(r"[^\W_]+", text.casefold())) + " "


def _scalars(tree: Any) -> Iterator[str]:
    if isinstance(tree, str):
        yield tree
    else:
        for item in [*tree, *tree.values()] if isinstance(tree, dict) else tree:
            yield from _scalars(item)
