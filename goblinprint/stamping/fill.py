"""Each record's values, fitted to the slots of its blank."""

from dataclasses import dataclass, field
from functools import cache, partial
from io import BytesIO
from typing import Any, NamedTuple

from goblinprint.assets.context import RenderContext
from goblinprint.assets.fonts import missing_glyph
from goblinprint.diagnostics import GoblinprintError, Problem, error
from goblinprint.formula.given import load_given
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import Record, written_at
from goblinprint.layout.pages import Layout
from goblinprint.limits import bounded
from goblinprint.markdown.inline import Run
from goblinprint.paper.pages import page_of
from goblinprint.stamping.formulas import SlotFormulas
from goblinprint.stamping.kinds import kind_of
from goblinprint.stamping.kinds.base import SlotValue
from goblinprint.stamping.kinds.text import plain_words
from goblinprint.stamping.operators import frame_of
from goblinprint.stamping.readers import Cell, Row, Table, grouped
from goblinprint.stamping.text_fit import Fitter, MissingGlyph, Paragraphs

_WIDEST_ICON = 4.0


class OverflowText(NamedTuple):
    """What a sheet had no room for."""

    label: str
    paragraphs: Paragraphs


@dataclass
class FilledPage:
    """One printing of a blank, with what is written on it."""

    blank: Layout
    title: str = ""
    values: list[SlotValue] = field(default_factory=list)
    spills: list[OverflowText] = field(default_factory=list)


class PageFiller:
    def __init__(self, context: RenderContext, may_continue: bool) -> None:
        """A sheet may continue on an extra page; a card may not."""
        self.context, self.may_continue = context, may_continue
        self._fitter = Fitter(context.fonts, cache(partial(icon_width, context)))
        self.advice = ""
        """Another way to make room on a card, for the hint."""
        self._readers: dict[tuple[Layout, int], list[Row | Table]] = {}

    def compose(self, blank: Layout, scope: Scope) -> FilledPage:
        """Fill a blank with the record that the scope calls `this`."""
        record, assets = scope["this"], self.context.assets
        page = FilledPage(blank, str(record))
        scope["label of"] = self.context.label
        try:
            with bounded("filling in this sheet or card", trusted=True):
                self._fill(page, scope)
        except MissingGlyph as missing:
            letter, at = missing.args[0], written_at(record)
            place = (at and at.source.find(letter)) or assets.find(letter) or at
            raise missing_glyph(letter, place) from None
        if page.spills and not self.may_continue:
            raise self._no_room(page, record)
        return page

    def _readers_of(self, blank: Layout, scope: Scope) -> list[Row | Table]:
        # What was read under one outer scope, such as the seed's line, does not hold under another.
        if (key := (blank, id(scope.outer))) not in self._readers:
            # Rows repeat their formulas and values, and each search reads every template.
            place, given = cache(self.context.assets.find_in_template), cache(load_given)
            cells = [
                Cell(kind_of(slot, self.context, self._fitter), SlotFormulas(slot, place, given))
                for slot in blank.slots
            ]
            known = {*scope.names(), *getattr(scope, "own", ())}
            self._readers[key] = grouped((cell for cell in cells if cell.formulas.parts), known)
        return self._readers[key]

    def _fill(self, page: FilledPage, scope: Scope) -> None:
        readers, values = self._readers_of(page.blank, scope), list[SlotValue]()
        fields, lists, shown = dict(scope), dict[object, tuple[Any, ...]](), dict[object, int]()
        for reader in readers:
            if isinstance(reader, Row):
                values += reader.memo.get(scope, reader.values, scope)
                continue
            lists[key := reader.list_key] = entries = reader.memo.get(scope, reader.entries, scope)
            for row in reader.rows if entries else ():
                if row.number <= len(entries):
                    fields["it"] = entry = entries[row.number - 1]
                    values += row.memo.get(fields, row.values, scope, entry)
                    if row.number > shown.get(key, 0):
                        shown[key] = row.number
        for listing, last in shown.items():
            if extra := lists[listing][last:]:
                page.spills.append(_extra_rows(_cells_in(readers, listing, last), extra, scope))
        for value in values:
            if value.content:
                page.values.append(value)
            if value.warning:
                said, hint = f"{page.title[:60]}: {value.warning}", "shorten it"
                self.context.warn(Problem(said, written_at(scope["this"]), hint, warning=True))
            if value.overflow:
                page.spills.append(OverflowText(value.kind.slot.label, value.overflow))

    def _no_room(self, page: FilledPage, record: Record) -> GoblinprintError:
        label, paragraphs = page.spills[0]
        return error(
            f'the card "{page.title[:60]}" has no room for its {label.lower()}, even at 7 pt',
            # A word or two would be found anywhere, and could hardly be shortened.
            written_at(record)
            or self.context.assets.find_text(plain_words(paragraphs), fewest_words=3),
            _larger_card_hint(page.blank) + self.advice,
        )


def icon_width(context: RenderContext, name: str) -> float:
    """Return the width, in ems, of a picture that stands among words."""
    *_, width, height = frame_of(context.pictures.art(name))
    return min(_WIDEST_ICON, width / height) if height else 1


def _larger_card_hint(blank: Layout) -> str:
    from pikepdf import Pdf, Rectangle

    with Pdf.open(BytesIO(blank.pdf)) as pdf:
        trim = Rectangle(pdf.pages[0].trimbox)
    for name in ("poker", "tarot", "100x150mm", "130x190mm"):
        size = page_of(name, "a4").size
        if size.width > trim.width + 1 and size.height > trim.height + 1:
            # --card-size leaves square cards as they are.
            option = f"--card-size {name}, or " if abs(trim.width - trim.height) > 1 else ""
            return f"shorten it, or try a larger card: {option}`page: {name}` in the document"
    return "shorten it, or give its slot more room in the template"


def _cells_in(readers: list[Row | Table], list_key: object, number: int) -> list[Cell]:
    tables = (one for one in readers if isinstance(one, Table) and one.list_key == list_key)
    return [
        cell for one in tables for row in one.rows if row.number == number for cell in row.cells
    ]


def _extra_rows(cells: list[Cell], items: tuple[Any, ...], outer: Scope) -> OverflowText:
    """Say in words the items beyond a table's last row, which has these cells."""
    rows, scope = [], Scope(outer, cells[0][1].given)
    for scope["it"] in items:
        words = [paragraph for kind, formulas in cells for paragraph in kind.words(formulas, scope)]
        rows.append(tuple(run for cell in words for run in (Run(" · "), *cell))[1:])
    slots = [kind.slot for kind, _ in cells]
    return OverflowText(next((s for s in slots if s.kind == "text"), slots[0]).label, tuple(rows))
