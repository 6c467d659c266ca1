"""Filled pages as PDF operators over their blanks, in runs that can be made apart and joined."""

import re
from collections.abc import Iterable
from functools import cache, partial
from typing import NamedTuple

from goblinprint.layout.slot import Slot
from goblinprint.stamping.fill import FilledPage
from goblinprint.stamping.kinds.base import Tag
from goblinprint.stamping.operators import Unstampable, Used, deflated, resource_name

__all__ = ["Stamps", "Unstampable", "stamp_run"]
_LINK = re.compile(r"<a\s[^<>]*\bhref", re.IGNORECASE)


class Mark(NamedTuple):
    """The operators that draw one slot's value, and how they are tagged."""

    slot: str
    steps: str
    tag: Tag


class TaggedCopy(NamedTuple):
    blank: str
    title: str
    pages: list[list[Mark]]


class Stamps(NamedTuple):
    """A run of pages, each the name of its blank's page and its deflated operators."""

    pages: list[tuple[str, bytes]]
    blanks: dict[str, bytes]
    used: Used
    tagged: list[TaggedCopy]
    """For a screen, these take the place of `pages`."""


def stamp_run(copies: Iterable[FilledPage], tagged: bool = False) -> Stamps:
    run, name_of = Stamps([], {}, set(), []), cache(partial(resource_name, "B"))
    for copy in copies:
        blank = name_of(copy.blank.pdf)
        # Only the layout engine can give each copy links of its own.
        if tagged and blank not in run.blanks and _LINK.search(copy.blank.html):
            raise Unstampable
        run.blanks[blank] = copy.blank.pdf
        if tagged:
            run.tagged.append(TaggedCopy(blank, copy.title, _marks(copy, run.used)))
            continue
        pages = [[f"{blank}.{index} Do"] for index in range(copy.blank.pages)]
        for value in copy.values:
            (steps, used), slot = value.stamp, value.kind.slot
            pages[slot.page].append(_turned(slot, steps) if "turn" in slot.data else steps)
            run.used.update(used)
        for index, page in enumerate(pages):
            run.pages.append((f"{blank}.{index}", deflated("\n".join(page).encode("latin-1"))))
    return run


def _marks(copy: FilledPage, needed: Used) -> list[list[Mark]]:
    pages: list[list[Mark]] = [[] for _ in range(copy.blank.pages)]
    for value in copy.values:
        (steps, used), slot = value.stamp, value.kind.slot
        steps = _turned(slot, steps) if "turn" in slot.data else steps
        pages[slot.page].append(Mark(slot.name, steps, value.kind.tag(value.content)))
        needed.update(used)
    return pages


def _turned(slot: Slot, steps: str) -> str:
    """Turn what is drawn in a slot about its centre, by right angles."""
    cos, sin = slot.turn
    x, y = slot.x + slot.width / 2, slot.y + slot.height / 2
    moved = f"{x - x * cos + y * sin:.2f} {y - x * sin - y * cos:.2f}"
    return f"q {cos} {sin} {-sin} {cos} {moved} cm {steps} Q"
