"""The write-in places of a blank, and what goes in each for one character or card."""

import json
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from goblinprint.art.picture import Picture
from goblinprint.assets.context import RenderContext
from goblinprint.assets.images import Image
from goblinprint.diagnostics import at_span, error, suggest
from goblinprint.formula.compiler import Formula
from goblinprint.formula.given import load_given
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import EMPTY, Record, flat, joined, listed, show, whole, written_at
from goblinprint.layout.slot import Slot
from goblinprint.markdown.inline import Run, runs

KINDS = ("text", "tick", "pips", "portrait", "dial", "art")
Paragraphs = tuple[tuple[Run, ...], ...]


Filled = tuple[Slot, Paragraphs | int | Picture | Image]
"""A slot with its text, its number of ticks or pips, or its picture."""


class OverflowText(NamedTuple):
    """What a sheet had no room for."""

    label: str
    paragraphs: Paragraphs


class _Formulas:
    """One formula or a list of parts, which also see what the template has given."""

    def __init__(self, parts: list[Formula], given: dict[str, Any], between: str | None) -> None:
        self.parts, self.given, self.between, self.at = parts, given, between, parts[0].at

    def __call__(self, scope: Scope) -> Any:
        inner = Scope(scope, self.given)
        values = [part(inner) for part in self.parts]
        if self.between is not None:
            return joined(flat(values), self.between)
        return flat(values) if values[1:] else values[0]


def _list_of(slot: Slot) -> str:
    return slot.data["each"] + slot.data.get("given", "")


class _Reader(NamedTuple):
    slot: Slot
    kind: str
    value: _Formulas | None
    note: _Formulas | None
    each: _Formulas | None
    row: int | None


class SlotEvaluator:
    """Reads the values for one blank's slots."""

    def __init__(self, slots: tuple[Slot, ...], context: RenderContext) -> None:
        self.context = context
        # Rows repeat their formulas, and each search reads every template.
        self._place = cache(context.assets.find_in_template)
        self.readers = [self._reader(slot) for slot in slots]
        self._with_values = [reader for reader in self.readers if reader.value]
        self.last_rows: dict[str, list[_Reader]] = {}
        for reader in sorted((r for r in self.readers if r.row), key=lambda r: r.row or 0):
            row = self.last_rows.setdefault(_list_of(reader.slot), [])
            if row and row[0].row != reader.row:
                row.clear()
            row.append(reader)

    def _reader(self, slot: Slot) -> _Reader:
        place = self._place

        data = slot.data
        given = {"label of": self.context.label, **load_given(data.get("given", "[]"))}

        def formula(*texts: str | None, between: str | None = None) -> _Formulas | None:
            parts = [Formula(text, place(text) or place(slot.name)) for text in texts if text]
            return _Formulas(parts, given, between) if parts else None

        if slot.kind not in KINDS:
            raise error(f'no slot is a "{slot.kind}"', place(slot.kind), suggest(slot.kind, KINDS))
        index = None
        if "index" in data and "each" in data:
            with at_span(None if data["index"].isdecimal() else place(slot.name)):
                index = whole(data["index"])
        single = data.get("value", "it" if "each" in data else slot.name)
        parts = json.loads(data["parts"]) if "parts" in data else [single]
        value = formula(*parts, between=data.get("between"))
        note, each = formula(data.get("note")), formula(data.get("each"))
        return _Reader(slot, slot.kind, value, note, each, index)

    def fill(self, scope: Scope) -> tuple[list[Filled], list[OverflowText]]:
        filled: list[Filled] = []
        lists, inner = dict[str, tuple[Any, ...]](), Scope(scope)
        for reader in self._with_values:
            slot, kind, _, _, each, row = reader
            read = _paragraphs if kind == "text" else self._content
            if each is None:
                content = read(reader, scope)
            else:
                if (items := lists.get(_list_of(slot))) is None:
                    items = lists[_list_of(slot)] = listed(each(scope))
                if row is None:
                    content = ()
                    for inner["it"] in items:
                        content += _paragraphs(reader, inner)
                elif row <= len(items):
                    inner["it"] = items[row - 1]
                    content = read(reader, inner)
                else:
                    continue
            if content:
                filled.append((slot, content))
        return filled, list(self._beyond_the_rows(lists, inner))

    def _beyond_the_rows(
        self, lists: dict[str, tuple[Any, ...]], inner: Scope
    ) -> Iterator[OverflowText]:
        for each, row in self.last_rows.items():
            extra = []
            for inner["it"] in lists.get(each, ())[row[0].row :]:
                cells = [cell for reader in row for cell in _as_words(reader, inner)]
                extra.append(tuple(run for cell in cells for run in (Run(" · "), *cell))[1:])
            if extra:
                titled = next((r.slot for r in row if r.slot.kind == "text"), row[0].slot)
                yield OverflowText(titled.label, tuple(extra))

    def _content(self, reader: _Reader, scope: Scope) -> Any:
        kind, pictures = reader.kind, self.context.pictures
        assert reader.value
        if not (value := reader.value(scope)):
            return None
        if kind == "tick":
            return 1
        with at_span(written_at(scope["this"]) or reader.value.at):
            if kind == "pips":
                return max(0, whole(value))
            if kind == "dial":
                return pictures.dial(value, reader.note(scope) if reader.note else ())
            if kind == "art":
                return pictures.art(value, str(scope["this"]))
            if not isinstance(value, Record):
                raise error("a portrait slot needs a character", reader.value.at, "write `this`")
            return pictures.portrait(value)


def _as_words(reader: _Reader, scope: Scope) -> Paragraphs:
    if reader.slot.kind == "text":
        return _paragraphs(reader, scope)
    if reader.slot.kind in ("tick", "pips") and reader.value and (value := reader.value(scope)):
        return (runs(f"{reader.slot.label}: {show(value)}"),)
    return ()


def _paragraphs(reader: _Reader, scope: Scope) -> Paragraphs:
    """A list gives a paragraph for each item. The note follows the last, in smaller type."""
    value = reader.value(scope) if reader.value else EMPTY
    note = show(reader.note(scope)) if reader.note else ""
    if isinstance(value, tuple):
        return _styled(note, *map(show, flat(value)))
    return _styled(note, show(value))


@lru_cache(maxsize=20_000, typed=True)
def _styled(note: str, *texts: str) -> Paragraphs:
    found = [paragraph for text in texts if (paragraph := runs(text))]
    if small := runs(note, small=True):
        found[-1:] = [(*found[-1], Run(" "), *small) if found else small]
    return tuple(found)
