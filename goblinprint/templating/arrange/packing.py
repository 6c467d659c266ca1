"""Packs blocks of known height into columns, in order. Heights are in mm."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Any, Self, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Block:
    """A heading over parts. A column may end between two parts, and the heading is repeated."""

    content: Any
    head: float
    parts: Sequence[tuple[Any, float]]
    """Each part, with its height."""
    keep: float = 1.0
    """It is not split unless it takes more than this share of a column."""
    fewest: int = 1
    """The fewest parts that may stand alone on either side of a split."""
    continued: bool = False

    @property
    def height(self) -> float:
        return self.head + sum(height for _, height in self.parts)

    @property
    def held(self) -> list[Any]:
        return [part for part, _ in self.parts]

    def split(self, count: int) -> tuple[Self, Self]:
        rest = replace(self, parts=self.parts[count:], continued=True, keep=0)
        return replace(self, parts=self.parts[:count]), rest


Column = list[Block]


def height_of(column: Sequence[Block]) -> float:
    return sum(block.height for block in column)


def fill(blocks: Sequence[Block], room: float, whole: float, force: bool) -> tuple[Column, Column]:
    """Return the blocks that fill `room`, and the rest.

    `whole` is the height of an empty column. With `force` something is taken, even if too tall.
    """
    taken: Column = []
    for place, block in enumerate(blocks):
        if block.height <= room:
            taken.append(block)
            room -= block.height
            continue
        count, used = 0, block.head
        for _, height in block.parts[: -block.fewest]:
            if (used := used + height) > room:
                break
            count += 1
        if force and not taken:
            count = max(count, 1)
        elif count < block.fewest or block.height <= block.keep * whole:
            return taken, list(blocks[place:])
        first, rest = block.split(count)
        return [*taken, first], [*([rest] if rest.parts else []), *blocks[place + 1 :]]
    return taken, []


def fill_columns(
    blocks: Sequence[Block], count: int, room: float, whole: float
) -> tuple[list[Column], Column]:
    """Return `count` columns and the blocks left over. If none is left, the columns are even."""

    def attempt(height: float, force: bool) -> tuple[list[Column], Column]:
        columns, rest = [], list(blocks)
        for _ in range(count):
            column, rest = fill(rest, height, whole, force)
            columns.append(column)
        return columns, rest

    best, low, high = attempt(room, force=room >= whole), 0.0, room
    while not best[1] and high - low > 0.5:
        middle = (low + high) / 2
        if (trial := attempt(middle, force=False))[1]:
            low = middle
        else:
            best, high = trial, middle
    return best


def even_batches(things: Sequence[T], most: float) -> list[Sequence[T]]:
    """Split things into the fewest batches of at most `most`, so that the last is not a stub."""
    size = ceil(len(things) / ceil(len(things) / max(1, int(most)))) if things else 1
    return [things[start : start + size] for start in range(0, len(things), size)]
