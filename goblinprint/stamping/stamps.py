"""Filled pages as PDF operators over their blanks, in runs that can be made apart and joined."""

from collections.abc import Iterable
from functools import cache, partial
from typing import NamedTuple

from goblinprint.layout.slot import Slot
from goblinprint.stamping.fill import FilledPage
from goblinprint.stamping.operators import Unstampable, Used, deflated, resource_name

__all__ = ["Stamps", "Unstampable", "stamp_run"]


class Stamps(NamedTuple):
    """A run of pages, each the name of its blank's page and its deflated operators."""

    pages: list[tuple[str, bytes]]
    blanks: dict[str, bytes]
    used: Used


def stamp_run(copies: Iterable[FilledPage]) -> Stamps:
    run, name_of = Stamps([], {}, set()), cache(partial(resource_name, "B"))
    for copy in copies:
        blank = name_of(copy.blank.pdf)
        run.blanks[blank] = copy.blank.pdf
        pages = [[f"{blank}.{index} Do"] for index in range(copy.blank.pages)]
        for value in copy.values:
            steps, used = value.stamp
            slot = value.kind.slot
            pages[slot.page].append(_turned(slot, steps) if "turn" in slot.data else steps)
            run.used.update(used)
        for index, page in enumerate(pages):
            run.pages.append((f"{blank}.{index}", deflated("\n".join(page).encode("latin-1"))))
    return run


def _turned(slot: Slot, steps: str) -> str:
    """Turn what is drawn in a slot about its centre, by right angles."""
    cos, sin = slot.turn
    x, y = slot.x + slot.width / 2, slot.y + slot.height / 2
    moved = f"{x - x * cos + y * sin:.2f} {y - x * sin - y * cos:.2f}"
    return f"q {cos} {sin} {-sin} {cos} {moved} cm {steps} Q"
