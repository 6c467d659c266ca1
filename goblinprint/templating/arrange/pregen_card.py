"""Fits a character on a card. Lengths are in mm, and follow generic/pregen-card.css.

The portrait stands beside the numbers. Below come the tracks, the words and the player's blanks.
A bigger recipe loses its ruled rows, then its blanks, its glosses, its portrait and its end.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from math import ceil
from typing import Any, NamedTuple

from goblinprint.art.colours import deepened
from goblinprint.formula.compiler import Formula
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import Record, attributes, flat
from goblinprint.model.base import Text, tidy_key
from goblinprint.model.sheet import SheetField
from goblinprint.templating.arrange.packing import even_batches
from goblinprint.templating.arrange.sheet_items import Design, Item
from goblinprint.templating.arrange.sheet_rows import PITCH, RowMaker
from goblinprint.templating.measure import Measure

_NUMBER, _TRACK, _PADDING, _GAP = 6.2, 4.4, 1.5, 1.5
_WIDEST_LABEL, _MOST_BESIDE, _LEAST_FACE, _LARGEST_FACE = 17, 6, 20, 44
_SMALL, _LEADING = 7.4, 1.16
_LABEL: dict[str, Any] = {"font": "label", "bold": True, "spacing": 0.015}
_FIGURE = 6
"""The most letters in a figure that follows an entry's name, as in `1d6+2`."""
_FIGURES = "each(outer.figures, it.label ~ '\u00a0' ~ outer[it.key] if maybe(outer[it.key]) != '')"
_ENTRY = (
    f"join([it, each([join({_FIGURES}, ', ')], '(' ~ it ~ ')' if it != ''), "
    "italic(maybe(it.text) or maybe(it.note)) if outer.glossed and maybe(it.name)], ' ')"
)
_STACKED = f"each(parts, each(this[it.key], {_ENTRY}) if it.glossed else this[it.key])"
_WORDS = (
    "each(parts, (bold(it.label ~ ':') ~ ' ' if it.label else '') ~ "
    f"(join(each(this[it.key], {_ENTRY}), '\u00a0· ' if it.glossed else ', ')"
    " if it.glossed or it.figures else this[it.key]) if count(this[it.key]))"
)
_WAYS = (_STACKED, (9.5, 9)), (_WORDS, (9.5, 9, 8.5, 8))
"""Each entry has a line to itself if there is room, or else they follow on."""


class CardRow(NamedTuple):
    """A label beside `words`, `ticks` or `lines`. Words with no label fill the card's width."""

    kind: str
    label: Any
    height: float
    cells: Sequence[Any]
    """The parts that `_WORDS` reads, the rows of things to tick, or a mark for each line."""


class PregenCard(NamedTuple):
    face: tuple[float, float] | None
    """The portrait's width and height."""
    drawn: bool
    """Whether the portrait is printed, and not left as a frame."""
    beside: Sequence[Item]
    """The numbers beside the portrait."""
    numbers: list[Sequence[Item]]
    """Columns of the other numbers."""
    across: int
    """How many such columns there is room for."""
    tracks: list[Sequence[dict[str, Any]]]
    rows: list[CardRow]
    label_width: float
    label_colour: str
    size: float
    words: str
    """The formula for a row's words, which reads `parts`."""
    run_in: bool = False
    """Whether the words are one paragraph."""
    cut: bool = False


@dataclass
class PregenCardPlanner:
    """Plans a card that has `wide` by `tall` mm below the name, in the sheet's order and labels."""

    design: Design
    measure: Measure
    wide: float
    tall: float

    def __post_init__(self) -> None:
        self._maker = RowMaker(self.design, self.measure, self.wide, 1, tight=True)
        self._numbers: list[Item] = []
        self._tracks: list[dict[str, Any]] = []
        self._worded: list[Item] = []
        self._blanks: list[Item] = []
        items = (*self.design.top, *(i for group in self.design.groups for i in group.items))
        for key, run in groupby(items, lambda item: item.key or item.slot):
            if key not in ("name", "player"):
                self._sort(list(run))
        labels = [*map(_label_of, self._worded + self._blanks), self.design.label("Notes")]
        widest = min(_WIDEST_LABEL, self.measure.width(labels, 7.5, **_LABEL))
        self._label_width = _GAP + max(widest, self.measure.longest_word(labels, 7.5, **_LABEL))

    def _sort(self, run: list[Item]) -> None:
        """Take one field, with all its scores, as tracks, numbers, words or a blank."""
        first = run[0]
        if first.kind == "dial" and not first.shape:
            # Circles take less room than a dial.
            how = SheetField(track=first.how.dial or Text("4"))
            run = [replace(first, kind="track", how=how)]
        tracks = [self._maker.track(item) for item in run if item.kind == "track"]
        height = _TRACK * len(self._track_rows(self._tracks + tracks))
        boxed = all(
            i.kind == "box" or (i.kind != "line" and (i.score or i.shape.get("boxed"))) for i in run
        )
        if tracks and 0 < height <= self.tall * 0.36:
            self._tracks += tracks
        elif (
            boxed
            and all(self._fits_beside_a_box(item.label) for item in run)
            and self._grid_height(self._numbers + run) <= self.tall * 0.4
        ):
            self._numbers += run
        elif first.shape and all(item.key != first.key for item in self._worded):
            self._worded.append(first)
        elif not first.shape and first.kind in ("ticks", "slots"):
            self._blanks.append(first)

    def _fits_beside_a_box(self, label: Any) -> bool:
        word = self.measure.longest_word(label, 7, **_LABEL)
        return word <= _WIDEST_LABEL and self.measure.lines(label, _WIDEST_LABEL, 7, **_LABEL) <= 2

    def plan(self) -> PregenCard:
        tracks = self._track_rows(self._tracks)
        whole = self.tall - _TRACK * len(tracks) - bool(tracks)
        beside = self._beside() if self.design.has_face else []
        face = max(_LEAST_FACE, _NUMBER * len(beside)) if self.design.has_face else 0
        room = whole - face - self._grid_height(self._numbers[len(beside) :])
        for glossed, figured in (True, True), (False, True), (False, False):
            parts = [self._part(item, glossed, figured) for item in self._worded]
            if (need := self._flowing_height(parts, _SMALL)) <= room:
                break
        else:
            beside, face, room = [], 0, whole - self._grid_height(self._numbers)
        crowded = bool(parts) and need > room + 3
        blanks: list[CardRow] = []
        for row in map(self._blank, self._blanks):
            if need + row.height <= room:
                blanks, room = [*blanks, row], room - row.height

        size, words, rows = self._words(parts, room)
        room -= sum(row.height for row in rows)
        width = self.wide - (self._number_width(beside) + _GAP if beside else 0)
        larger = max(0, min(room, _LARGEST_FACE - face, width - face)) if face else 0
        room -= larger
        if rows and not (rows[0].label and room >= 2 * PITCH):
            # What is left goes to the longest words, which have most need of it in play.
            longest = rows.index(max(rows, key=lambda row: row.height))
            rows[longest] = rows[longest]._replace(height=rows[longest].height + room)
        elif lines := int(room // PITCH):
            blanks.append(CardRow("lines", self.design.label("Notes"), room, [""] * lines))
        below = self._numbers[len(beside) :]
        card = PregenCard(
            face=(width, face + larger) if face else None,
            drawn=self.design.draws_face,
            beside=beside,
            numbers=even_batches(below, ceil(len(below) / self._across(below))),
            across=self._across(below),
            tracks=tracks,
            rows=rows + blanks,
            label_width=self._label_width,
            label_colour=deepened(self.design.game.content.theme.accent),
            size=size,
            words=words,
        )
        return self._run_in(card) if crowded else card

    def _beside(self) -> list[Item]:
        """Return as many whole fields of numbers as can stand beside the portrait."""
        found: list[Item] = []
        for _, run in groupby(self._numbers, lambda item: item.key or item.slot):
            more = [*found, *run]
            if len(more) > _MOST_BESIDE or self.wide - self._number_width(more) < 26:
                break
            found = more
        return found

    def _number_width(self, numbers: Sequence[Item]) -> float:
        """Return the width of the widest label with its box, or its two boxes."""
        labels = ((self.measure.width(i.label, 7.5, **_LABEL), i.current) for i in numbers)
        most = _WIDEST_LABEL + 1
        return max((min(max(w, 9), most) + (15.5 if two else 12) for w, two in labels), default=21)

    def _across(self, numbers: Sequence[Item]) -> int:
        return max(1, int((self.wide + _GAP) // (self._number_width(numbers) + _GAP)))

    def _grid_height(self, numbers: Sequence[Item]) -> float:
        return _NUMBER * ceil(len(numbers) / self._across(numbers)) + 1

    def _track_rows(self, tracks: Sequence[dict[str, Any]]) -> list[Any]:
        """Return the tracks in rows, or nothing if one of them is wider than the card."""

        def across(track: dict[str, Any]) -> int:
            label = self.measure.width(track["item"].label, 7.5, **_LABEL)
            return min(2, int((self.wide + 3) // (label + 3.6 * track["count"] + 3.5)))

        rows: list[Any] = []
        for count, run in groupby(tracks, across):
            if not count:
                return []
            held = list(run)
            rows += [held[n : n + count] for n in range(0, len(held), count)]
        return rows

    def _part(self, item: Item, glossed: bool, figured: bool) -> Record:
        """Return what `_WORDS` needs to know of a field."""
        figures = tuple(self._figures(item)) if figured and item.worded else ()
        part = {"key": item.key, "label": _label_of(item), "figures": figures}
        return Record(part | {"glossed": glossed and item.worded})

    def _figures(self, item: Item) -> Iterator[Record]:
        """Yield the short attributes, such as damage. A card has no slots for a size to fill."""
        size = tidy_key(item.how.size or "slots") if item.kind == "slots" else ""
        for one in item.shape.get("details", ()):
            if one["longest"] <= _FIGURE and one["name"] != size:
                yield Record({"key": one["name"], "label": self.design.label(one["label"])})

    def _written(self, part: Record, formula: str = _WORDS) -> list[Any]:
        """Return a part as it is printed for each trial character."""
        scopes = (Scope(None, {"parts": (part,), "this": this}) for this in self.design.characters)
        return [
            list(one) for one in dict.fromkeys(tuple(flat(Formula(formula)(s))) for s in scopes)
        ]

    def _height(self, texts: Sequence[Any], width: float, size: float) -> float:
        return max((self.measure.height(one, width, size, _LEADING) for one in texts), default=0)

    def _flowing_height(self, parts: Sequence[Record], size: float) -> float:
        return 3 + sum(self._height(self._written(part), self.wide, size) for part in parts)

    def _row(self, kind: str, label: Any, height: float, cells: Sequence[Any]) -> CardRow:
        lines = self.measure.lines(label, self._label_width - _GAP + 0.01, 7.5, **_LABEL)
        return CardRow(kind, label, max(height, 3.2 * lines + _PADDING), cells)

    def _words(self, parts: Sequence[Record], room: float) -> tuple[float, str, list[CardRow]]:
        """Return a size of type, a formula, and a row for each field or else one row for all.

        The rows' type starts large enough to shrink for a longer value than any on trial.
        """
        bare = [Record({**attributes(part), "label": ""}) for part in parts]
        width = self.wide - self._label_width
        for formula, sizes in _WAYS if self._label_width < self.wide / 3 else ():
            written = [self._written(one, formula) for one in bare]
            for size in sizes:
                heights = (self._height(texts, width, size) or PITCH for texts in written)
                rows = [
                    self._row("words", part["label"], _PADDING + height, (one,))
                    for part, one, height in zip(parts, bare, heights, strict=True)
                ]
                if sum(row.height for row in rows) <= room:
                    return size, formula, rows
        height = min(room, self._flowing_height(parts, 9))
        return 10, _WORDS, [CardRow("words", "", height, parts)] if parts else []

    def _blank(self, item: Item) -> CardRow:
        """Return a row of things to tick, or of numbered lines, as for harm."""
        if item.kind == "slots":
            count = self._maker.count(item, item.how.slots, 10)[0]
            return self._row("lines", item.label, 5.5 * count, range(1, count + 1))
        options = self._maker.options(item)
        widest = self.measure.width(list(options), 8) + 5.5
        rows = even_batches(options, (self.wide - self._label_width) / widest)
        fits = widest <= self.wide - self._label_width
        height = _PADDING + 4 * len(rows) if fits else self.tall
        return self._row("ticks", item.label, height, rows)

    def _run_in(self, card: PregenCard) -> PregenCard:
        """Set the words as one paragraph, and leave out the fields that still have no room."""
        (row,) = card.rows
        # Lines end short, and the last is for saying that there is more.
        left, kept = (row.height // 2.9 - 1) * self.wide * 0.82, []
        for part in row.cells:
            if (left := left - self.measure.width(self._written(part), 7) - 2) >= 0:
                kept.append(part)
        cut = len(kept) < len(row.cells)
        return card._replace(rows=[row._replace(cells=kept)], run_in=True, cut=cut)


def _label_of(item: Item) -> Any:
    return item.shape["label"] if item.score else item.label
