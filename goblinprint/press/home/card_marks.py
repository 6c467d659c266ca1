"""Draws the cut lines on a sheet of cards, and the ruler and small print in its margin."""

from goblinprint.diagnostics import error
from goblinprint.paper.sizes import MM, UNPRINTABLE
from goblinprint.press.home.card_grid import Grid
from goblinprint.press.marks import Marks, Point, text_width, wrapped
from goblinprint.press.pdf.placement import printable

_LEADING = 8.0
_RULER_MM = 50
RULER_LABEL = f"{_RULER_MM} mm at actual size"
_SHORTEST_MARK, _LONGEST_MARK = 1.2 * MM, 3 * MM


def draw_card_marks(
    marks: Marks, grid: Grid, cards: int, instruction: str, caption: str, ruler: str
) -> None:
    _draw_cuts(marks, grid, cards)
    _draw_ticks(marks, grid)
    _draw_legend(marks, grid, instruction, caption, ruler)
    marks.end_page()


def _draw_cuts(marks: Marks, grid: Grid, cards: int) -> None:
    """Draw cuts as whole lines, since the first cut removes the marks in the margin."""
    for index in range(cards):
        left, bottom, right, top = grid.cell_box(index)
        marks.hairline((left, bottom), (right, bottom))
        marks.hairline((right, bottom), (right, top))
        if index < grid.columns:
            marks.hairline((left, top), (right, top))
        if index % grid.columns == 0:
            marks.hairline((left, bottom), (left, top))
        front = grid.front(index, 0).box
        if grid.hinge == "top":
            marks.fold((left, front.top), (right, front.top))
        elif grid.hinge == "side":
            marks.fold((front.right, bottom), (front.right, top))


def _draw_ticks(marks: Marks, grid: Grid) -> None:
    left, bottom, right, top = grid.box
    across, down = _tick_length(left), _tick_length(bottom)
    for column in range(grid.columns + 1):
        x = left + column * grid.cell.width
        marks.line((x, bottom), (x, bottom - down))
        marks.line((x, top), (x, top + down))
    for row in range(grid.rows + 1):
        y = bottom + row * grid.cell.height
        marks.line((left, y), (left - across, y))
        marks.line((right, y), (right + across, y))


def _tick_length(margin: float) -> float:
    """Choose a length for cut marks that leaves room for two lines of small print, if it can."""
    room = margin - UNPRINTABLE - 0.25
    return min(room, _LONGEST_MARK, max(_SHORTEST_MARK, room - 2 * _LEADING - 1))


def _draw_legend(marks: Marks, grid: Grid, instruction: str, caption: str, ruler: str) -> None:
    sheet, margin = grid.sheet, grid.box.bottom
    marks.canvas.saveState()
    if grid.box.left > margin and margin < UNPRINTABLE + _LONGEST_MARK + 2 * _LEADING:
        marks.canvas.transform(0, 1, -1, 0, sheet.width, 0)
        sheet, margin = sheet.turned(), grid.box.left
    edge = printable(sheet).inset(0.5)
    clear = margin - _tick_length(margin) - 0.25
    left, right = edge.left + 3 * MM, edge.right - 3 * MM

    baseline = sheet.height - clear + 2.5
    _draw_ruler(marks, (right - _RULER_MM * MM, baseline))
    marks.text((right - (_RULER_MM + 1.5) * MM, baseline), ruler, align=1)
    marks.text((left, baseline), instruction)

    lines = wrapped(caption, right - left)
    too_many = len(lines) * _LEADING > clear - edge.bottom
    if too_many or any(text_width(line) > right - left for line in lines):
        raise error(
            f'the margin of a card sheet has no room for "{caption}"',
            hint="shorten the title, credit or seed",
        )
    for number, line in enumerate(lines):
        marks.text((left, clear - 6 - number * _LEADING), line)
    marks.canvas.restoreState()


def _draw_ruler(marks: Marks, start: Point) -> None:
    x, y = start
    marks.line(start, (x + _RULER_MM * MM, y))
    for mm in range(0, _RULER_MM + 1, 5):
        marks.line((x + mm * MM, y), (x + mm * MM, y + (2.5 if mm % 10 else 5)))
