"""Where pages land on a sheet, as plain data in points from the bottom left."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from goblinprint.paper.sizes import MM, UNPRINTABLE, Size

# A5 is 148 mm and half of A4 is 148.5, and programs round page sizes in their own ways.
_NEARLY = 1 * MM


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def at(cls, left: float, bottom: float, size: Size) -> "Box":
        return cls(left, bottom, left + size.width, bottom + size.height)

    @property
    def size(self) -> Size:
        return Size(self.right - self.left, self.top - self.bottom)

    @property
    def empty(self) -> bool:
        return min(self.size) <= 0

    def moved(self, x: float, y: float) -> "Box":
        return Box(self.left + x, self.bottom + y, self.right + x, self.top + y)

    def grown(self, left: float, bottom: float, right: float, top: float) -> "Box":
        return Box(self.left - left, self.bottom - bottom, self.right + right, self.top + top)

    def inset(self, by: float) -> "Box":
        return self.grown(-by, -by, -by, -by)

    def within(self, other: "Box") -> "Box":
        """Return the part of this box that is also in the other."""
        return Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def margins(self, inner: "Box") -> tuple[float, float, float, float]:
        """Measure how far this reaches beyond another box at the left, bottom, right and top."""
        return (
            inner.left - self.left,
            inner.bottom - self.bottom,
            self.right - inner.right,
            self.top - inner.top,
        )

    def centred(self, size: Size) -> "Box":
        spare = Size(self.size.width - size.width, self.size.height - size.height)
        return Box.at(self.left + spare.width / 2, self.bottom + spare.height / 2, size)


@dataclass(frozen=True)
class Placement:
    """A page (counted from 0), turned anticlockwise, then scaled so that its trim fills `box`."""

    page: int
    box: Box
    turn: int = 0
    clip: Box | None = None
    """The part of the sheet that it may ink; `box` when absent."""

    def upside_down(self, sheet: Size) -> "Placement":
        def opposite(box: Box) -> Box:
            return Box.at(sheet.width - box.right, sheet.height - box.top, box.size)

        clip = opposite(self.clip) if self.clip else None
        return replace(self, box=opposite(self.box), turn=(self.turn + 180) % 360, clip=clip)


Face = list[Placement]
"""One side of a sheet, in the order of painting."""


def portrait(paper: Size) -> Size:
    return Size(min(paper), max(paper))


def landscape(paper: Size) -> Size:
    return portrait(paper).turned()


def printable(sheet: Size) -> Box:
    return Box.at(0, 0, sheet).inset(UNPRINTABLE)


def same_size(one: Size, other: Size, tolerance: float = _NEARLY) -> bool:
    return all(abs(a - b) <= tolerance for a, b in zip(one, other, strict=True))


def fitted(page: Size, cell: Box, room: Box) -> Box:
    """Place a page at 100% if it was made for its cell, or else scaled to fit the room."""
    if same_size(page, cell.size):
        return cell.centred(page)
    scale = min(room.size.width / page.width, room.size.height / page.height)
    return room.centred(Size(page.width * scale, page.height * scale))


def padded(pages: int, total: int, *, back_cover: bool = True) -> list[int | None]:
    """List page numbers, with blanks (None) before any back cover to make up the total."""
    split = pages - 1 if back_cover and pages > 1 else pages
    return [*range(split), *[None] * (total - pages), *range(split, pages)]


def round_up(number: int, step: int) -> int:
    return -(-number // step) * step


def in_mm(size: Size) -> str:
    return f"{size.width / MM:.1f} × {size.height / MM:.1f} mm".replace(".0 ", " ")
