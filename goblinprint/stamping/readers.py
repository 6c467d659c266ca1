"""A blank's slots, grouped for reading, with what they showed for earlier records.

Most slots read a field or two, which take few values, so most of a page has been made before.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from goblinprint.engine.memos import Memo
from goblinprint.formula.compiler import Formula
from goblinprint.formula.reads import logs
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import listed
from goblinprint.stamping.formulas import SlotFormulas
from goblinprint.stamping.kinds.base import SlotKind, SlotValue
from goblinprint.stamping.text_fit import Paragraphs


class Cell(NamedTuple):
    kind: SlotKind[Any]
    formulas: SlotFormulas


class Row:
    """Slots that show one entry of a list, by its `number`; or else one slot, numbered 0."""

    def __init__(self, cells: Iterable[Cell], known: Collection[str]) -> None:
        self.cells = list(cells)
        first = self.cells[0].formulas
        self.number = first.row
        self._each = first.each if not first.row else None
        formulas = [one for _, formulas in self.cells for one in formulas.all] + [self._each]
        keeps = all(kind.remembers for kind, _ in self.cells)
        self.memo = _memo(formulas, {*known, *first.given}, keeps)

    def values(self, outer: Scope, entry: Any = None) -> list[SlotValue]:
        found = []
        for kind, formulas in self.cells:
            scope = Scope(outer, formulas.given) if formulas.given or formulas.each else outer
            if self.number:
                scope["it"] = entry
            if self._each:
                content, entries = Paragraphs(), listed(self._each(scope))
                for scope["it"] in entries:
                    content += kind.words(formulas, scope)
            else:
                content = kind.evaluate(formulas, scope)
            if content:
                found.append(kind.fitted(content))
        return found


class Table:
    """Rows that follow one another and show the same list."""

    def __init__(self, cells: Sequence[Cell], known: Collection[str]) -> None:
        self._formulas = first = cells[0].formulas
        self.list_key = first.list_key
        self.rows = [Row(row, known) for _, row in groupby(cells, lambda cell: cell.formulas.row)]
        self.memo = _memo([first.each], {*known, *first.given})

    def entries(self, outer: Scope) -> tuple[Any, ...]:
        assert self._formulas.each
        return listed(self._formulas.each(Scope(outer, self._formulas.given)))


def grouped(cells: Iterable[Cell], known: Collection[str]) -> list[Row | Table]:
    """Group the cells, keeping their order. `known` are the names that their scope holds."""
    groups = list[Row | Table]()
    for of_list, some in groupby(cells, lambda cell: cell.formulas.row and cell.formulas.list_key):
        run = list(some)
        groups += [Table(run, known)] if of_list else (Row([cell], known) for cell in run)
    return groups


def _memo(formulas: Iterable[Formula | None], known: Collection[str], keeps: bool = True) -> Memo:
    """Make a memo, which keeps nothing if the formulas may reach past the scope to the record."""
    found = list(filter(None, formulas))
    plain = all("maybe" not in one.mentions and one.names.issubset(known) for one in found)
    return Memo(found, {*known, "it"}, keeps and plain and not logs)
