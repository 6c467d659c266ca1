"""The write-in places of a blank, and what goes in each for one character or card."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from goblinprint.art.picture import Picture
from goblinprint.diagnostics import Place, error, placed, suggest
from goblinprint.formula.compiler import Formula
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import EMPTY, Record, flat, listed, show, whole, written_at
from goblinprint.render.images import Image
from goblinprint.render.markup import Run, runs
from goblinprint.render.studio import Studio

KINDS = ("text", "tick", "pips", "portrait", "dial", "art")
Paragraphs = tuple[tuple[Run, ...], ...]


@dataclass(frozen=True, eq=False)
class Slot:
    """Measured in points from the page's bottom left corner."""

    name: str
    page: int
    x: float
    y: float
    width: float
    height: float
    families: tuple[str, ...]
    size: float
    pitch: float
    weight: int
    italic: bool
    colour: str
    align: str
    data: dict[str, str]
    """Its other `data-` attributes: kind, value, note, each, index, label, ruled, valign, fixed."""

    @property
    def kind(self) -> str:
        return self.data.get("kind", "text")

    @property
    def label(self) -> str:
        return self.data.get("label") or self.name.replace("_", " ").capitalize()


class Filled(NamedTuple):
    slot: Slot
    content: Paragraphs | int | Picture | Image
    """Text; a number of ticks or pips; or a picture."""


class Spill(NamedTuple):
    """What a sheet had no room for."""

    label: str
    paragraphs: Paragraphs


class _Reader(NamedTuple):
    slot: Slot
    value: Formula | None
    note: Formula | None
    each: Formula | None
    row: int | None


class Filler:
    """Reads the values for one blank's slots."""

    def __init__(self, slots: tuple[Slot, ...], studio: Studio) -> None:
        self.studio = studio
        self.readers = [self._reader(slot) for slot in slots]
        self.last_rows: dict[str, list[_Reader]] = {}
        for reader in sorted((r for r in self.readers if r.row), key=lambda r: r.row or 0):
            row = self.last_rows.setdefault(reader.slot.data["each"], [])
            if row and row[0].row != reader.row:
                row.clear()
            row.append(reader)

    def _reader(self, slot: Slot) -> _Reader:
        def place(words: str) -> Place | None:
            return self.studio.assets.find_in_template(words)

        def formula(text: str | None) -> Formula | None:
            return Formula(text, place(text) or place(slot.name)) if text else None

        data = slot.data
        if slot.kind not in KINDS:
            raise error(f'no slot is a "{slot.kind}"', place(slot.kind), suggest(slot.kind, KINDS))
        with placed(place(slot.name)):
            index = whole(data["index"]) if "index" in data and "each" in data else None
        value = formula(data.get("value", "it" if "each" in data else slot.name))
        return _Reader(slot, value, formula(data.get("note")), formula(data.get("each")), index)

    def fill(self, scope: Scope) -> tuple[list[Filled], list[Spill]]:
        filled, lists, inner = [], dict[str, tuple[Any, ...]](), Scope(scope)
        for reader in self.readers:
            if reader.value is None:
                continue
            if reader.each is None:
                content = self._content(reader, scope)
            else:
                if (items := lists.get(reader.each.text)) is None:
                    items = lists[reader.each.text] = listed(reader.each(scope))
                if reader.row is None:
                    content = ()
                    for inner["it"] in items:
                        content += _paragraphs(reader, inner)
                elif reader.row <= len(items):
                    inner["it"] = items[reader.row - 1]
                    content = self._content(reader, inner)
                else:
                    continue
            if content:
                filled.append(Filled(reader.slot, content))
        return filled, list(self._beyond_the_rows(lists, inner))

    def _beyond_the_rows(self, lists: dict[str, tuple[Any, ...]], inner: Scope) -> Iterator[Spill]:
        for each, row in self.last_rows.items():
            extra = []
            for inner["it"] in lists.get(each, ())[row[0].row :]:
                cells = [cell for reader in row for cell in _as_words(reader, inner)]
                extra.append(tuple(run for cell in cells for run in (Run(" · "), *cell))[1:])
            if extra:
                titled = next((r.slot for r in row if r.slot.kind == "text"), row[0].slot)
                yield Spill(titled.label, tuple(extra))

    def _content(self, reader: _Reader, scope: Scope) -> Any:
        kind, artist = reader.slot.kind, self.studio.artist
        if kind == "text":
            return _paragraphs(reader, scope)
        assert reader.value
        if not (value := reader.value(scope)):
            return None
        if kind == "tick":
            return 1
        with placed(written_at(scope["this"]) or reader.value.at):
            if kind == "pips":
                return max(0, whole(value))
            if kind == "dial":
                return artist.dial(value, reader.note(scope) if reader.note else ())
            if kind == "art":
                return artist.art(value, str(scope["this"]))
            if not isinstance(value, Record):
                raise error("a portrait slot needs a character", reader.value.at, "write `this`")
            return artist.portrait(value)


def _as_words(reader: _Reader, scope: Scope) -> Paragraphs:
    if reader.slot.kind == "text":
        return _paragraphs(reader, scope)
    if reader.slot.kind in ("tick", "pips") and reader.value and (value := reader.value(scope)):
        return (runs(f"{reader.slot.label}: {show(value)}"),)
    return ()


def _paragraphs(reader: _Reader, scope: Scope) -> Paragraphs:
    """A list gives a paragraph for each item. The note follows the last, in smaller type."""
    value = reader.value(scope) if reader.value else EMPTY
    items = flat(value) if isinstance(value, tuple) else (value,)
    found = [paragraph for item in items if (paragraph := runs(show(item)))]
    if reader.note and (note := runs(show(reader.note(scope)), small=True)):
        found[-1:] = [(*found[-1], Run(" "), *note) if found else note]
    return tuple(found)
