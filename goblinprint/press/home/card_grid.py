"""How cards tile a sheet, and where their backs go."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from goblinprint.diagnostics import error
from goblinprint.paper.sizes import MM, UNPRINTABLE, CardMode, Flip, Size
from goblinprint.press.pdf.placement import Box, Face, Placement, in_mm, landscape, portrait

Hinge = Literal["top", "side"]

LEGEND_MARGIN = UNPRINTABLE + 4.5 * MM
"""Two opposite margins must be this wide, to hold cut marks and a line of small print."""


@dataclass(frozen=True)
class Grid:
    """Cells that share their cuts, centred on the sheet and numbered in reading order."""

    sheet: Size
    cell: Size
    columns: int
    rows: int
    turn: int = 0
    hinge: Hinge | None = None
    """The edge of a fold-over card that joins it to its back; its cell holds both."""

    @property
    def count(self) -> int:
        return self.columns * self.rows

    @property
    def folds(self) -> int:
        return {None: 0, "top": self.rows, "side": self.columns}[self.hinge]

    @property
    def box(self) -> Box:
        size = Size(self.columns * self.cell.width, self.rows * self.cell.height)
        return Box.at(0, 0, self.sheet).centred(size)

    def cell_box(self, index: int) -> Box:
        row, column = divmod(index, self.columns)
        left, _, _, top = self.box
        return Box.at(
            left + column * self.cell.width, top - (row + 1) * self.cell.height, self.cell
        )

    def front(self, index: int, page: int) -> Placement:
        left, bottom, right, top = self.cell_box(index)
        if self.hinge == "top":
            top = (bottom + top) / 2
        elif self.hinge == "side":
            right = (left + right) / 2
        return Placement(page, Box(left, bottom, right, top), self.turn)

    def folded_back(self, index: int, page: int) -> Placement:
        front = self.front(index, page).box
        if self.hinge == "top":
            return Placement(page, front.moved(0, front.size.height), 180)
        return Placement(page, front.moved(front.size.width, 0))

    def duplex_back(
        self, index: int, page: int, flip: Flip, offset: tuple[float, float]
    ) -> Placement:
        """Place a back behind its front, upright when the cut card is turned like a page."""
        front = self.cell_box(index)
        mirrored = Box.at(self.sheet.width - front.right, front.bottom, front.size)
        back = Placement(page, mirrored, -self.turn % 360)
        if flip == "short":
            back = back.upside_down(self.sheet)
        return Placement(page, back.box.moved(*offset), back.turn)


def card_grid(card: Size, paper: Size, mode: CardMode = "single") -> Grid:
    """Choose the grid with most cards. Ties go to an upright sheet with the fewest folds."""
    grids = [grid for grid in _candidates(card, paper, mode) if grid.count]
    if not grids:
        what = "fold-over card" if mode == "fold" else "card"
        raise error(
            f"a {what} of {in_mm(card)} does not fit on paper of {in_mm(paper)}",
            hint="print the backs on the other side" if mode == "fold" else "use a smaller card",
        )
    return max(grids, key=lambda grid: (grid.count, -grid.folds))


def card_faces(
    grid: Grid,
    backs: Sequence[int | None],
    mode: CardMode,
    flip: Flip = "long",
    offset_mm: tuple[float, float] = (0, 0),
) -> list[Face]:
    """Place card N (page N) and its back (page `backs[N]`). Duplex alternates front and back."""
    offset = offset_mm[0] * MM, offset_mm[1] * MM
    faces = []
    for start in range(0, len(backs), grid.count):
        batch = list(enumerate(backs[start : start + grid.count]))
        backed = [(cell, back) for cell, back in batch if back is not None]
        faces.append([grid.front(cell, start + cell) for cell, _ in batch])
        if mode == "fold":
            faces[-1] += [grid.folded_back(cell, back) for cell, back in backed]
        elif mode == "duplex":
            faces.append([grid.duplex_back(cell, back, flip, offset) for cell, back in backed])
    return faces


def _candidates(card: Size, paper: Size, mode: CardMode) -> Iterator[Grid]:
    if mode == "duplex":
        # Drivers differ in which way they turn a landscape page, which would change the meaning
        # of a back offset. So the cards turn instead.
        yield from _tilings(portrait(paper), card)
        yield from _tilings(portrait(paper), card.turned(), turn=90)
        return
    for sheet in (portrait(paper), landscape(paper)):
        if mode == "fold":
            yield from _tilings(sheet, Size(2 * card.width, card.height), hinge="side")
            yield from _tilings(sheet, Size(card.width, 2 * card.height), hinge="top")
        else:
            yield from _tilings(sheet, card)


def _tilings(sheet: Size, cell: Size, turn: int = 0, hinge: Hinge | None = None) -> Iterator[Grid]:
    for across, down in ((UNPRINTABLE, LEGEND_MARGIN), (LEGEND_MARGIN, UNPRINTABLE)):
        # The extra half point keeps the width of the outermost lines printable.
        columns = int((sheet.width - 2 * across - 0.5) / cell.width)
        rows = int((sheet.height - 2 * down - 0.5) / cell.height)
        yield Grid(sheet, cell, columns, rows, turn, hinge)
