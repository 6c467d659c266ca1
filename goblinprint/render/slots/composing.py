"""Each record's values, fitted to the blank of its variant."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from goblinprint.art.picture import Picture
from goblinprint.diagnostics import Place, error
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import Record, written_at
from goblinprint.limits import bounded
from goblinprint.render.layout.pages import Layout
from goblinprint.render.slots.fitting import Fit, Fitter, MissingGlyph, pip_centres
from goblinprint.render.slots.reading import Filled, Filler, Paragraphs, Slot, Spill
from goblinprint.render.studio import Studio
from goblinprint.render.supplies.fonts import missing_glyph
from goblinprint.render.supplies.images import Image
from goblinprint.render.supplies.markup import Run


class Mark(NamedTuple):
    slot: Slot
    content: Fit | int | Picture | Image


@dataclass
class Copy:
    """One printing of a blank, with what is written on it."""

    blank: Layout
    title: str = ""
    marks: list[Mark] = field(default_factory=list)
    spills: list[Spill] = field(default_factory=list)


class Composer:
    def __init__(self, studio: Studio, may_continue: bool) -> None:
        """A sheet may continue on an extra page; a card may not."""
        self.studio, self.may_continue = studio, may_continue
        self._fillers: dict[Layout, Filler] = {}
        # Most values recur from one character to the next.
        self._marks: dict[Filled, Mark] = {}
        self._fitter = Fitter(studio.fonts)

    def compose(self, blank: Layout, scope: Scope) -> Copy:
        with bounded("filling in this sheet or card", trusted=True):
            return self._composed(blank, scope)

    def _composed(self, blank: Layout, scope: Scope) -> Copy:
        if blank not in self._fillers:
            self._fillers[blank] = Filler(blank.slots, self.studio)
        record = scope["this"]
        filled, spills = self._fillers[blank].fill(scope)
        copy = Copy(blank, str(record), spills=spills)
        if len(self._marks) > 20_000:
            self._marks.clear()
        for pair in filled:
            slot, content = pair
            if isinstance(content, tuple):
                if (mark := self._marks.get(pair)) is None:
                    fit = self._fitted(slot, content, record)
                    mark = Mark(slot, fit)
                    if fit.whole:
                        self._marks[pair] = mark
                    else:
                        copy.spills.append(Spill(slot.label, content))
                copy.marks.append(mark)
            elif (
                isinstance(content, int) and slot.kind == "pips" and not pip_centres(slot, content)
            ):
                copy.spills.append(Spill(slot.label, ((Run(f"{content} boxes"),),)))
            else:
                copy.marks.append(Mark(slot, content))
        if copy.spills and not self.may_continue:
            label, paragraphs = copy.spills[0]
            # A word or two would be found anywhere, and could hardly be shortened.
            at = self.studio.assets.find_text(_text(paragraphs), fewest_words=3)
            raise error(
                f'the card "{copy.title[:60]}" has no room for its {label.lower()}, even at 7 pt',
                written_at(record) or at,
                "shorten it, or give the document a larger `page`, such as tarot",
            )
        return copy

    def _fitted(self, slot: Slot, paragraphs: Paragraphs, record: Record) -> Fit:
        if slot.width < 5 or slot.height < 5:
            at = self.studio.assets.find_in_template(slot.name)
            raise error(f'the slot "{slot.name}" has no room', at, "give it a width and a height")
        try:
            return self._fitter.fit(slot, paragraphs)
        except MissingGlyph as missing:
            character = missing.args[0]
            places = _places(character, written_at(record), self.studio)
            raise missing_glyph(character, next(filter(None, places), None)) from None


def _text(paragraphs: Paragraphs) -> str:
    return " ".join("".join(run.text for run in paragraph) for paragraph in paragraphs)


def _places(character: str, record_at: Place | None, studio: Studio) -> Iterator[Place | None]:
    if record_at:
        yield record_at.source.find(character)
    yield studio.assets.find(character)
    yield record_at
