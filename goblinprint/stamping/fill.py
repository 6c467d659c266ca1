"""Each record's values, fitted to the blank of its variant."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from goblinprint.art.picture import Picture
from goblinprint.assets.context import RenderContext
from goblinprint.assets.fonts import missing_glyph
from goblinprint.assets.images import Image
from goblinprint.diagnostics import Span, error
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import Record, written_at
from goblinprint.layout.pages import Layout
from goblinprint.layout.slot import Slot
from goblinprint.limits import bounded
from goblinprint.markdown.inline import Run
from goblinprint.stamping.text_fit import Fit, Fitter, MissingGlyph, pip_centres
from goblinprint.stamping.values import Filled, OverflowText, Paragraphs, SlotEvaluator


class SlotValue(NamedTuple):
    slot: Slot
    content: Fit | int | Picture | Image


@dataclass
class FilledPage:
    """One printing of a blank, with what is written on it."""

    blank: Layout
    title: str = ""
    marks: list[SlotValue] = field(default_factory=list)
    spills: list[OverflowText] = field(default_factory=list)


class PageFiller:
    def __init__(self, context: RenderContext, may_continue: bool) -> None:
        """A sheet may continue on an extra page; a card may not."""
        self.context, self.may_continue = context, may_continue
        self._fillers: dict[Layout, SlotEvaluator] = {}
        # Most values recur from one character to the next.
        self._marks: dict[Filled, SlotValue] = {}
        self._fitter = Fitter(context.fonts)

    def compose(self, blank: Layout, scope: Scope) -> FilledPage:
        with bounded("filling in this sheet or card", trusted=True):
            return self._composed(blank, scope)

    def _composed(self, blank: Layout, scope: Scope) -> FilledPage:
        if blank not in self._fillers:
            self._fillers[blank] = SlotEvaluator(blank.slots, self.context)
        record = scope["this"]
        filled, spills = self._fillers[blank].fill(scope)
        copy = FilledPage(blank, str(record), spills=spills)
        if len(self._marks) > 20_000:
            self._marks.clear()
        for pair in filled:
            slot, content = pair
            if isinstance(content, tuple):
                if (mark := self._marks.get(pair)) is None:
                    fit = self._fitted(slot, content, record)
                    mark = SlotValue(slot, fit)
                    if fit.whole:
                        self._marks[pair] = mark
                    else:
                        copy.spills.append(OverflowText(slot.label, content))
                copy.marks.append(mark)
            elif (
                isinstance(content, int) and slot.kind == "pips" and not pip_centres(slot, content)
            ):
                copy.spills.append(OverflowText(slot.label, ((Run(f"{content} boxes"),),)))
            else:
                copy.marks.append(SlotValue(slot, content))
        if copy.spills and not self.may_continue:
            label, paragraphs = copy.spills[0]
            # A word or two would be found anywhere, and could hardly be shortened.
            at = self.context.assets.find_text(_text(paragraphs), fewest_words=3)
            raise error(
                f'the card "{copy.title[:60]}" has no room for its {label.lower()}, even at 7 pt',
                written_at(record) or at,
                "shorten it, or give the document a larger `page`, such as tarot",
            )
        return copy

    def _fitted(self, slot: Slot, paragraphs: Paragraphs, record: Record) -> Fit:
        if slot.width < 5 or slot.height < 5:
            at = self.context.assets.find_in_template(slot.name)
            raise error(f'the slot "{slot.name}" has no room', at, "give it a width and a height")
        try:
            return self._fitter.fit(slot, paragraphs)
        except MissingGlyph as missing:
            character = missing.args[0]
            places = _places(character, written_at(record), self.context)
            raise missing_glyph(character, next(filter(None, places), None)) from None


def _text(paragraphs: Paragraphs) -> str:
    return " ".join("".join(run.text for run in paragraph) for paragraph in paragraphs)


def _places(
    character: str, record_at: Span | None, context: RenderContext
) -> Iterator[Span | None]:
    if record_at:
        yield record_at.source.find(character)
    yield context.assets.find(character)
    yield record_at
