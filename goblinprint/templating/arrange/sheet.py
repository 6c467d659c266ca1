"""Deals a character sheet's groups into bands, columns and pages, and shares out the spare room."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import cycle, groupby, islice
from typing import Any, NamedTuple

from markupsafe import Markup

from goblinprint.assets.context import RenderContext
from goblinprint.formula.text import fill as fill_text
from goblinprint.formula.values import Prose, get, show
from goblinprint.markdown.inline import inline_html
from goblinprint.templating.arrange.columns import heading_height, paragraph_height, paragraphs_of
from goblinprint.templating.arrange.packing import Block, Column, fill, fill_columns, height_of
from goblinprint.templating.arrange.reminders import Reminders
from goblinprint.templating.arrange.sheet_items import Design, Group, Item
from goblinprint.templating.arrange.sheet_rows import PITCH, Row, RowMaker
from goblinprint.templating.measure import Measure

GAP = 5
_NARROWEST = 36
_NAME_AGAIN = 11.5
"""The height of the name at the top of each later page."""
_ABOVE_HEADING, _ABOVE_TIGHT_HEADING = 2.6, 1.2
_LEAST_NOTES, _LARGEST_DIAL = 25, 38
_STRETCHY = ("boxes", "scores", "tracks", "slots", "ticks")

Band = list[tuple[float, Column]]
"""Columns side by side, each with its width."""


class Head(NamedTuple):
    height: float
    width: float
    """Of all but the portrait."""
    face: float
    title: float
    """The height of the game's title or logo."""
    gap: float
    """The room above the name, which puts the fields at the foot of a tall portrait."""
    rows: list[Row]


@dataclass
class SheetPage:
    room: float
    bands: list[Band] = field(default_factory=list)
    foot: list[Column] = field(default_factory=list)


class Sheet(NamedTuple):
    design: Design
    head: Head
    pages: list[SheetPage]
    subtitle: Markup
    logo: str | None
    background: str | None
    above_heading: float


def _rows_of(column: Column) -> list[Row]:
    return [row for block in column for row in block.held]


def _is_notes(row: Row) -> bool:
    return row.grows and row.kind == "lines" and not row.cells[0].key


def _level(column: Column, spare: float) -> None:
    """Give a column `spare` mm more: as lines to write on, or a larger frame, dial or rows."""
    rows, spare = _rows_of(column), spare + 0.01
    growing = list(filter(_is_notes, rows)) or [row for row in rows if row.grows]
    if frames := [row for row in rows if row.kind == "frame" and not row.cells[0].how.height]:
        frames[-1].height += spare
        return
    for row in (row for row in rows if row.kind == "dials" and not growing):
        more = max(0, min(spare, min(row.width - 2, _LARGEST_DIAL) - row.more["across"]))
        row.more["across"] += more
        row.height, spare = row.height + more, spare - more
    for row in islice(cycle(growing), int(spare // PITCH)):
        row.lines, row.height, spare = row.lines + 1, row.height + PITCH, spare - PITCH
    stretchy = [row for row in rows if row.kind in _STRETCHY]
    total = sum(row.height for row in stretchy)
    # Rows stretch by three tenths at most, and plain rules fill what that leaves.
    lines = int(spare // PITCH) if spare > total * 0.3 else 0
    for row in stretchy:
        row.height *= 1 + min(0.3, max(0, spare - lines * PITCH) / total)
    if lines:
        row = Row("lines", PITCH * lines, [Item("spare", "", "lines")], lines=lines)
        column.append(Block(None, 0, [(row, row.height)]))


@dataclass
class SheetPlanner:
    """Plans a sheet whose pages have `wide` by `tall` mm."""

    design: Design
    measure: Measure
    wide: float
    tall: float
    context: RenderContext
    tight: bool = False

    def plan(self) -> Sheet:
        layout, entry = self.design.layout, self.design.entry
        subtitle = inline_html(
            self.design.game.resolver.prose(self.context.game.pack.inherited("tagline"))
        )
        if self.tight:
            subtitle = Markup()
        if entry:
            words = show(get(entry, "text")) if get(entry, "name") else ""
            subtitle = Markup("<b>{}</b> &nbsp;{}").format(show(entry), inline_html(words))
        head = self._head(subtitle)
        self._count = max(1, int(self.wide // 84))
        self._width = (self.wide - GAP * (self._count - 1)) / self._count
        self._pages = [SheetPage(self.tall - head.height)]
        groups = self.design.groups
        if self.design.layout.groups:
            for band in self._bands(groups):
                self._place(band)
        else:
            self._flow([self._block(group, self._width) for group in groups])
        self._add_foot()
        for page in self._pages:
            self._share_out(page)
        background = None if self.context.options.light else layout.background
        return Sheet(self.design, head, self._pages, subtitle, self._logo, background, self._above)

    @property
    def _above(self) -> float:
        return _ABOVE_TIGHT_HEADING if self.tight else _ABOVE_HEADING

    @property
    def _logo(self) -> str | None:
        """Light ink has the title instead, as coloured lettering would vanish from line art."""
        return None if self.context.options.light else self.design.layout.logo

    def _maker(self, width: float) -> RowMaker:
        most = max(1, int((self.tall - _NAME_AGAIN - 45) // PITCH))
        return RowMaker(self.design, self.measure, width, most, self.tight)

    def _head(self, subtitle: Markup) -> Head:
        placed = any(i.key == "portrait" for group in self.design.groups for i in group.items)
        face = min(self.wide * (0.28 if self.tight else 0.34), 64) * (
            self.design.has_face and not placed
        )
        width = self.wide - (face + 4 if face else 0)
        rows = list(self._maker(width).rows(self.design.top, headed=False))
        # The name that `per` prints is in larger type than the words after it.
        name = self.measure.width(self.design.entry or "", 7, font="heading")
        title = 19 if self._logo and not self.tight else 13
        height = title + 15.5 + (1.5 if name else 0)
        height += self.measure.height(subtitle, max(width - name, width / 2), 9.5, italic=True)
        height += sum(row.height for row in rows)
        gap = max(0, face / 1.2 - height)
        return Head(height + gap, width, face, title, gap, rows)

    def _heading(self, title: str, width: float) -> float:
        return heading_height(self.measure, title, width) - (_ABOVE_HEADING - self._above)

    def _block(self, group: Group, width: float) -> Block:
        design, how, maker = self.design, group.how, self._maker(width)
        rows = list(maker.rows(group.items, headed=how.heading))
        reminders = Reminders(design, self.measure, width)
        for html in paragraphs_of(Prose(fill_text(how.text, design.scope))) if how.text else ():
            rows.append(Row("text", 0.2 + paragraph_height(self.measure, html, width, 8.5), [html]))
        rows += reminders.named(how.rules, how.odds, group.title if how.heading else "")
        if how.picture:
            rows.append(Row("picture", min(width * 0.6, 45), [how.picture], width))
        note = design.game.resolver.prose(how.note)
        title = self.measure.width(f"{group.title} †", 13.5, font="heading")
        beside = self.measure.width(note, 8, italic=True) + 2 if note else 0
        aside = note if how.heading and title + beside + 7 <= width else ""
        rows = [*maker.hint("" if aside else note), *rows, *maker.hint(group.note)]
        mark = " †" * (group.source == "original")
        head = self._heading(f"{group.title}{mark}", width) if how.heading else self._above
        return Block((group, aside), head, [(row, row.height) for row in rows])

    def _bands(self, groups: Sequence[Group]) -> Iterator[list[tuple[Fraction, list[Group]]]]:
        """Yield columns of groups, each with its share of the width."""
        usual, least = Fraction(1, self._count), Fraction(_NARROWEST / self.wide)
        starts = [sum(g.how.new_page for g in groups[: n + 1]) for n in range(len(groups))]
        runs = groupby(zip(starts, groups, strict=True), lambda p: (p[0], bool(p[1].how.column)))
        for (_, stacked), run in runs:
            held = [group for _, group in run]
            stacks = [[group] for group in held]
            if stacked:
                sides = (
                    [g for g in held if g.how.column == s] for s in ("left", "middle", "right")
                )
                stacks = [stack for stack in sides if stack]
            asked = [next((Fraction(g.how.width) for g in s if g.how.width), None) for s in stacks]
            if stacked and None in asked:
                usual_here = (1 - sum(filter(None, asked))) / Fraction(asked.count(None))
            else:
                usual_here = usual
            band: list[tuple[Fraction, list[Group]]] = []
            for share, stack in zip(asked, stacks, strict=True):
                share = max(share or usual_here, least)
                if band and sum(other for other, _ in band) + share > 1.02:
                    yield band
                    band = []
                band.append((share, stack))
            yield band

    def _new_page(self) -> SheetPage:
        self._pages.append(SheetPage(self.tall - _NAME_AGAIN))
        return self._pages[-1]

    def _add(self, band: Band) -> None:
        if any(column for _, column in band):
            self._pages[-1].bands.append(band)
            self._pages[-1].room -= max(height_of(column) for _, column in band)

    def _band(self, shares: list[tuple[Fraction, list[Group]]]) -> Band:
        scale = (self.wide - GAP * (len(shares) - 1)) / float(sum(share for share, _ in shares))
        return [
            (float(share) * scale, [self._block(group, float(share) * scale) for group in stack])
            for share, stack in shares
        ]

    def _evened(self, shares: list[tuple[Fraction, list[Group]]], room: float) -> Band:
        """Move the tallest column's last group to the shortest, if only that makes the band fit."""
        band = self._band(shares)
        heights = [height_of(column) for _, column in band]
        tall, short = heights.index(max(heights)), heights.index(min(heights))
        if max(heights) <= room or len(shares[tall][1]) < 2:
            return band
        moved = [(share, list(stack)) for share, stack in shares]
        moved[short][1].append(moved[tall][1].pop())
        even = self._band(moved)
        return even if max(height_of(column) for _, column in even) <= room else band

    def _place(self, shares: list[tuple[Fraction, list[Group]]]) -> None:
        page, whole = self._pages[-1], self.tall - _NAME_AGAIN
        band = self._evened(shares, page.room) if self.tight else self._band(shares)
        asked = any(group.how.new_page for _, stack in shares for group in stack)
        height = max(height_of(column) for _, column in band)
        if page.bands and (asked or (page.room < height <= whole and page.room < whole / 2)):
            page = self._new_page()
        while True:
            fresh = page.room >= whole
            limit = whole if page.bands else page.room
            parts = [(wide, *fill(column, page.room, limit, fresh)) for wide, column in band]
            self._add([(wide, taken) for wide, taken, _ in parts])
            band = [(wide, rest) for wide, _, rest in parts]
            if not any(rest for _, rest in band):
                return
            page = self._new_page()

    def _flow(self, blocks: Column) -> None:
        """Fill one column and then the next, so that the groups read in the recipe's order."""
        page = self._pages[-1]
        while True:
            columns, blocks = fill_columns(blocks, self._count, page.room, self.tall - _NAME_AGAIN)
            if not blocks and len([column for column in columns if column]) == 1 < self._count:
                columns[1] = [self._notes(self._width)]
            self._add([(self._width, column) for column in columns])
            if not blocks:
                return
            page = self._new_page()

    def _notes(self, width: float) -> Block:
        label = self.design.label("Notes")
        row = Row("lines", PITCH, [Item("notes", label, "lines")], lines=1, grows=True)
        head = self._heading(label, width)
        return Block((Group(label, ()), ""), head, [(row, row.height)])

    def _add_foot(self) -> None:
        page, reminders = self._pages[-1], Reminders(self.design, self.measure, self._width)
        foot = reminders.foot(self._count, min(page.room - 12, 60), self.tall - _NAME_AGAIN - 5)
        if foot:
            height = 4.4 + max(map(height_of, foot))
            page = page if height <= page.room else self._new_page()
            page.foot, page.room = foot, page.room - height

    def _share_out(self, page: SheetPage) -> None:
        """Spare room goes to the layout's own notes, or else to its lists and a Notes group."""

        def grows(band: Band, test: Any) -> list[bool]:
            return [any(map(test, _rows_of(column))) for _, column in band]

        extra = [0.0] * len(page.bands)
        notes = [n for n, band in enumerate(page.bands) if any(grows(band, _is_notes))]
        lists = [n for n, band in enumerate(page.bands) if all(grows(band, lambda r: r.grows))]
        for place in lists * 2 if self.design.layout.groups else ():
            if page.room >= PITCH:
                extra[place], page.room = extra[place] + PITCH, page.room - PITCH
        if page.room >= _LEAST_NOTES and not (notes and notes[-1] == len(page.bands) - 1):
            page.bands.append([(self.wide, [block := self._notes(self.wide)])])
            notes, extra, page.room = [len(extra)], [*extra, 0], page.room - block.height
        if extra:
            extra[(notes or lists or [-1])[-1]] += max(0, page.room) // PITCH * PITCH
        for band, more in zip(page.bands, extra, strict=True):
            level = max(height_of(column) for _, column in band) + more
            for _, column in band:
                _level(column, level - height_of(column))
