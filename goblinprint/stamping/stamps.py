"""Filled pages as PDF operators over their blanks, in runs that can be made apart and joined."""

import re
from collections.abc import Iterable
from functools import cache, partial
from typing import NamedTuple

from goblinprint.stamping.fill import FilledPage
from goblinprint.stamping.kinds.base import SlotValue, Tag
from goblinprint.stamping.operators import Unstampable, Used, deflated, resource_name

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
        pages: list[list[SlotValue]] = [[] for _ in range(copy.blank.pages)]
        for value in copy.values:
            pages[value.kind.slot.page].append(value)
        run.used.update(*[value.stamp[1] for value in copy.values])
        if tagged:
            run.tagged.append(TaggedCopy(blank, copy.title, [[*map(_mark, on)] for on in pages]))
            continue
        for index, values in enumerate(pages):
            steps = "\n".join([f"{blank}.{index} Do", *map(_steps, values)])
            run.pages.append((f"{blank}.{index}", deflated(steps.encode("latin-1"))))
    return run


def _mark(value: SlotValue) -> Mark:
    return Mark(value.kind.slot.name, _steps(value), value.kind.tag(value.content))


def _steps(value: SlotValue) -> str:
    """Return a value's operators, turned about its slot's centre if the slot is turned."""
    steps, slot = value.stamp[0], value.kind.slot
    if "turn" not in slot.data:
        return steps
    cos, sin = slot.turn
    x, y = slot.x + slot.width / 2, slot.y + slot.height / 2
    moved = f"{x - x * cos + y * sin:.2f} {y - x * sin - y * cos:.2f}"
    return f"q {cos} {sin} {-sin} {cos} {moved} cm {steps} Q"
