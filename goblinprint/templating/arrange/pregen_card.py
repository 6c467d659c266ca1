"""Fits a character on a card: a bigger recipe loses its glosses, its portrait, then its end."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from goblinprint.formula.compiler import Formula
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import Record
from goblinprint.model.base import tidy_key
from goblinprint.templating.arrange.packing import even_batches
from goblinprint.templating.arrange.sheet_items import Design, Item
from goblinprint.templating.arrange.sheet_rows import RowMaker
from goblinprint.templating.measure import Measure

_BOX, _TRACK, _LINE = 13.4, 4.4, 3
"""The heights of a row of boxes, a row of tracks and a line of the smallest words."""
_FIGURE = 6
"""The most letters in a figure that follows an entry's name, as in `1d6+2`."""
_FIGURES = "each(outer.figures, it.label ~ '\u00a0' ~ outer[it.key] if maybe(outer[it.key]) != '')"
_ENTRY = (
    f"join([it, each([join({_FIGURES}, ', ')], '(' ~ it ~ ')' if it != ''), "
    "italic(maybe(it.text) or maybe(it.note)) if outer.glossed and maybe(it.name)], ' ')"
)
_WORDS = (
    "each(parts, bold(it.label ~ ':') ~ ' ' ~ "
    f"(join(each(this[it.key], {_ENTRY}), ' · ' if it.glossed else ', ')"
    " if it.glossed or it.figures else this[it.key]) if count(this[it.key]))"
)


class PregenCard(NamedTuple):
    face: float
    drawn: bool
    """Whether the portrait is printed, and not left as a frame."""
    boxes: list[Sequence[Item]]
    tracks: list[Sequence[dict[str, Any]]]
    room: float
    """The height left for the words."""
    spare: float
    """The height of the rules to write on below them."""
    words: str
    """Their formula, which reads `parts`."""
    parts: Sequence[Record]
    run_in: bool
    """Whether the words are one paragraph."""
    cut: bool


def pregen_card(design: Design, measure: Measure, wide: float, tall: float) -> PregenCard:
    """Follow the sheet's order and labels. Its blanks for the player are left out."""
    items = [
        i
        for i in (*design.top, *(i for g in design.groups for i in g.items))
        if i.shape or i.kind == "track"
    ]
    across = max(1, int(wide // 14.5))
    boxes: list[Item] = []
    tracks: list[dict[str, Any]] = []
    worded: dict[str, Item] = {}
    for _, found in groupby(items, lambda item: item.key or item.slot):
        run = [item for item in found if item.key != "name"]
        labels = [item.label for item in run]
        label = measure.width(labels, 7, font="label", bold=True)
        maker = RowMaker(design, measure, wide, 1, tight=True)
        more = tracks + [maker.track(item) for item in run if item.kind == "track"]
        numbers = all(i.kind != "line" and (i.score or i.shape.get("boxed")) for i in run)
        if (
            len(more) > len(tracks)
            and 0 < _TRACK * len(_track_rows(more, measure, wide)) <= tall * 0.36
        ):
            tracks = more
        elif numbers and label <= wide / across and len(boxes + run) <= across * max(1, tall // 45):
            boxes += run
        elif run and run[0].shape:
            worded.setdefault(run[0].key, run[0])
    box_rows, track_rows = even_batches(boxes, across), _track_rows(tracks, measure, wide)
    room = tall - _BOX * len(box_rows) - _TRACK * len(track_rows)

    def part(item: Item, glossed: bool, figured: bool) -> Record:
        label = item.shape["label"] if item.score else item.label
        figures = _figures(design, item) if figured and item.worded else ()
        glossed = glossed and item.worded
        return Record({"key": item.key, "label": label, "glossed": glossed, "figures": figures})

    def written(one: Record) -> list[Any]:
        """Return the part as it is printed for each trial character."""
        scopes = (Scope(None, {"parts": (one,), "this": this}) for this in design.characters)
        return [words for scope in scopes for words in Formula(_WORDS)(scope)]

    def height(parts: Sequence[Record], size: float = 7.4) -> float:
        lines = (max((measure.lines(w, wide, size) for w in written(p)), default=0) for p in parts)
        return _LINE * size / 7.4 * (sum(lines) + 1)

    for glossed, figured in (True, True), (False, True), (False, False):
        parts = [part(item, glossed, figured) for item in worded.values()]
        if (need := height(parts)) <= room - (21 if design.has_face else 0):
            break
    if not design.draws_face:
        # Words that can be read come before a large empty frame.
        need = max(need, min(height(parts, 8.5), room - 18))
    face = min(room - need, wide / 1.25) if design.has_face and room - need >= 18 else 0
    run_in, kept = need > room + _LINE, parts
    if run_in:
        # Lines end short, and the last is for saying that there is more.
        left, kept = (room // 2.9 - 1) * wide * 0.82, []
        for one in parts:
            if (left := left - measure.width(written(one), 7) - 2) >= 0:
                kept.append(one)
    cut = len(kept) < len(parts)
    spare = max(0, room - face - (height(parts, 10) if parts else 0)) // 7 * 7
    return PregenCard(
        face,
        design.draws_face,
        box_rows,
        track_rows,
        room - face - spare,
        spare,
        _WORDS,
        kept,
        run_in,
        cut,
    )


def _figures(design: Design, item: Item) -> tuple[Record, ...]:
    """Return the short attributes, such as damage. A card has no slots for a size to fill."""
    size = tidy_key(item.how.size or "slots") if item.kind == "slots" else ""
    return tuple(
        Record({"key": one["name"], "label": design.label(one["label"])})
        for one in item.shape.get("details", ())
        if one["longest"] <= _FIGURE and one["name"] != size
    )


def _track_rows(tracks: Sequence[dict[str, Any]], measure: Measure, wide: float) -> list[Any]:
    """Return the tracks in rows, or nothing if one of them is wider than the card."""
    rows: list[Any] = []

    def across(track: dict[str, Any]) -> int:
        label = measure.width(track["item"].label, 7.5, font="label", bold=True, spacing=0.015)
        return min(3, int(wide // (label + 3.6 * track["count"] + 2.5)))

    for count, run in groupby(tracks, lambda track: min(2, across(track))):
        if not count:
            return []
        held = list(run)
        rows += [[*held[n : n + count], None][:count] for n in range(0, len(held), count)]
    return rows
