"""Page numbers in the text. They are filled in between layouts of a run, and never during one."""

from dataclasses import dataclass, field
from typing import Any

Counters = dict[str, list[int]]
Answer = tuple[Counters, dict[str, Counters]]
"""The counters that a reference needs: of its own page, and of each anchor's."""


@dataclass
class References:
    """Knows the page of each anchor and reference, as of the latest layout of its run."""

    lookups: dict[Any, Any]
    """WeasyPrint's record of what each box needs."""
    targets: dict[str, Any]
    counters: dict[Any, Counters] = field(default_factory=dict)
    """By the anchor's name, or the reference's box."""
    pages: int = 0

    def answer(self, box: Any) -> Answer:
        def known(what: Any, names: list[str]) -> Counters:
            counters = {**self.counters.get(what, {}), "pages": [self.pages]}
            return {name: counters[name] for name in names if name in counters}

        if not (lookup := self.lookups.get((box, "content"))):
            return {}, {}
        wanted = dict(lookup.missing_target_counters)
        # WeasyPrint does not know which anchor an `attr()` names, so it could be any.
        if any_anchor := wanted.pop(None, None):
            wanted |= dict.fromkeys(self.targets, any_anchor)
        others = {anchor: known(anchor, names) for anchor, names in wanted.items()}
        return known(box, lookup.missing_counters), others

    def fill_in(self, box: Any, answer: Answer) -> None:
        own, others = answer
        for anchor in others.keys() & self.targets.keys():
            self.targets[anchor].cached_page_counter_values = others[anchor]
        if lookup := self.lookups.get((box, "content")):
            lookup.parse_again(own)

    def settle(self) -> None:
        """Give WeasyPrint the final numbers, for margins and bookmarks."""
        for anchor, target in self.targets.items():
            counters = self.counters.get(anchor, {})
            target.cached_page_counter_values = {**counters, "pages": [self.pages]}
