"""A book's two columns, set in place of WeasyPrint's own when an element has `data-two-columns`.

Its value, if it has one, is the first column's share of their width.

WeasyPrint sets each page at least twice, and evens columns out a pixel at a time, which past a
table takes minutes. Here a page is set once unless it has footnotes or ends the passage.
"""

from dataclasses import dataclass
from typing import Any

_MOST_TRIALS = 4
_LINE = 18
"""Pixels. Columns that differ by no more are even."""


def columns_layout(theirs: Any, context: Any, box: Any, *rest: Any) -> Any:
    ours = box.children and box.element is not None and "data-two-columns" in box.element.attrib
    return (ours and _Passage(context, box, *rest).laid_out()) or theirs(context, box, *rest)


@dataclass
class _Trial:
    limits: tuple[float, float]
    """How tall each column was allowed to be."""
    columns: list[Any]
    heights: list[float]
    rest: Any
    """Where the next page takes up, or None at the end."""
    next_page: Any
    notes: float = 0
    """How much the footnotes grew."""
    forced: bool = False
    """Whether the writer ended the first column."""

    @property
    def finished(self) -> bool:
        return bool(self.columns) and self.rest is None


class _Passage:
    """As much of a passage as goes on one page. The arguments are those of `columns_layout`."""

    def __init__(
        self,
        context: Any,
        box: Any,
        bottom_space: float,
        start: Any,
        parent: Any,
        page_is_empty: bool,
        absolute: list[Any],
        fixed: list[Any],
        margins: list[float],
        *_first_styles: Any,
    ) -> None:
        from weasyprint.layout.block import block_level_width, collapse_margin

        self._context, self._start, self._parent = context, start, parent
        self._page_is_empty, self._placeholders = page_is_empty, (absolute, fixed)
        self._box = box = box.copy_with_children(box.children)
        box.position_y += collapse_margin(margins)
        block_level_width(box, parent)
        self._top = box.content_box_y()
        self._room = context.page_bottom - bottom_space - self._top
        self._notes_before = self._notes()
        self._standing: _Trial | None = None

    def laid_out(self) -> tuple[Any, ...] | None:
        """Return what `columns_layout` does, or None if a footnote leaves no room for its line."""
        context, box = self._context, self._box
        context.in_column = True
        trial = self._chosen()
        if not self._fits(trial):
            self._take_back()
        context.in_column = False
        context.page_bottom -= self._notes() - self._notes_before
        if not self._fits(trial):
            return None
        if not trial.columns:
            return None, (0, None), {"break": "any", "page": None}, [], False
        box.children = trial.columns
        tallest = max(column.height for column in trial.columns)
        box.height = min(tallest, self._room - trial.notes)
        return box, trial.rest, trial.next_page, [], False

    def _chosen(self) -> _Trial:
        # Page references have a book laid out again, and the last answer nearly always holds.
        known = vars(self._context).setdefault("column_limits", {})
        key = self._box.element, repr(self._start), round(self._room), id(self._box.style)
        if key in known:
            limits, finished = known[key]
            if self._fits(trial := self._set(*limits)) and trial.finished == finished:
                return trial
        trial = self._fullest()
        first, second = [*trial.heights, 0, 0][:2]
        # A tall block that must wait for the next page can leave the second column far shorter.
        uneven = trial.finished or first - second > self._room / 4
        if trial.columns and uneven and not trial.forced:
            trial = self._evenest(trial)
        known[key] = trial.limits, trial.finished
        return trial if trial is self._standing else self._set(*trial.limits)

    def _fits(self, trial: _Trial) -> bool:
        return not trial.notes or max(trial.heights, default=0) + trial.notes <= self._room + 0.01

    def _fullest(self) -> _Trial:
        """Return the tallest columns that leave room for their own footnotes."""
        trial = self._set(self._room, self._room)
        if self._fits(trial):
            return trial
        low, high = max(self._room - trial.notes, _LINE), self._room
        best = self._set(low, low)
        for _ in range(_MOST_TRIALS):
            high = min(high, self._room - best.notes)
            if best.finished or high - low < 2 * _LINE:
                break
            middle = (low + high) / 2
            if self._fits(trial := self._set(middle, middle)):
                best, low = trial, middle
            else:
                high = middle
        return best

    def _evenest(self, best: _Trial) -> _Trial:
        """Even the columns by cutting the first short; the second takes whatever is left."""
        most = best.limits[1]
        low, high = 0.0, max(best.heights)
        limit = (sum(best.heights) + _LINE) / 2
        for _ in range(_MOST_TRIALS):
            if limit >= high:
                break
            trial = self._set(limit, most)
            usable = trial.columns and trial.rest == best.rest and self._fits(trial)
            first, second = [*trial.heights, 0][:2] if usable else (0, most)
            if usable and _unevenness(trial) < _unevenness(best):
                best = trial
            if first < second - 1:
                low, high = limit, min(high, second + _LINE)
            elif first - second > 1.5 * _LINE:
                high = first - 1
            else:
                break
            limit = (first + second + _LINE) / 2
            if not (usable and low < limit < high):
                limit = (low + high) / 2
        return best

    def _set(self, *limits: float) -> _Trial:
        self._take_back()
        self._standing = trial = _Trial((limits[0], limits[1]), [], [], self._start, None)
        for index, limit in enumerate(limits):
            # A column that is only being evened out must not split a box to fill itself.
            must_fill = self._page_is_empty and limit == limits[1]
            column, rest, next_page = self._column(index, limit, trial.rest, must_fill)
            if column is None:
                break
            trial.columns.append(column)
            trial.heights.append(_raised(column, self._top))
            if rest is not None:
                _trim(column, self._top)
            trial.rest, trial.next_page = rest, next_page
            trial.forced |= next_page["break"] == "column"
            if rest is None:
                break
        if self._context.current_page_footnotes:
            trial.notes = self._notes() - self._notes_before
        return trial

    def _column(self, index: int, limit: float, start: Any, must_fill: bool) -> tuple[Any, ...]:
        from weasyprint.layout.block import block_box_layout
        from weasyprint.layout.column import _create_column_box
        from weasyprint.layout.percent import percentage

        box, context = self._box, self._context
        gap = percentage(box.style["column_gap"], box.style, box.width)
        gap = box.style["font_size"] if gap in (None, "normal") else gap
        share = float(box.element.get("data-two-columns") or 0.5)
        width = (box.width - gap) * (1 - share if index else share)
        column = _create_column_box(box, self._parent, box.children, width, self._top)
        column.position_x += (box.width - width) * (index != (box.style["direction"] == "rtl"))
        below = context.page_bottom - self._top - limit
        found = block_box_layout(
            context, column, below, start, self._parent, must_fill, *self._placeholders,
            None, None, None, discard=False, max_lines=None,
        )  # fmt: skip
        return tuple(found[:3])

    def _take_back(self) -> None:
        from weasyprint.layout.block import remove_placeholders

        if self._standing:
            remove_placeholders(self._context, self._standing.columns, *self._placeholders)
        self._standing = None

    def _notes(self) -> float:
        area = self._context.current_footnote_area
        return 0 if area.height == "auto" else float(area.margin_height())


def _raised(column: Any, top: float) -> float:
    """Remove the margin above a column, so that both start level, and return its height."""
    margin = min((child.border_box_y() for child in column.children), default=top) - top
    for child in column.children:
        child.translate(dy=-margin)
    column.height -= margin
    feet = (child.border_box_y() + child.border_height() for child in column.children)
    return float(max(feet, default=top) - top)


def _trim(column: Any, top: float) -> None:
    """End a column at its last block. WeasyPrint leaves in the room of any that it took back."""
    feet = (child.position_y + child.margin_height() for child in column.children)
    column.height = min(column.height, max(feet, default=top) - top)


def _unevenness(trial: _Trial) -> float:
    """Score two columns, lower for better. A longer second looks worse than a longer first."""
    first, second = [*trial.heights, 0][:2]
    return max(first, second + _LINE)
