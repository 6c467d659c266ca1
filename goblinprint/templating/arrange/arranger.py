"""What the ready-made templates call, as `arrange`."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from goblinprint.assets.context import RenderContext
from goblinprint.assets.pictures import is_opaque
from goblinprint.formula.values import get
from goblinprint.templating.arrange.columns import Pages, RowWords, Sections, set_in_columns
from goblinprint.templating.arrange.deck import Deck, deck_of
from goblinprint.templating.arrange.odds import outcome_label
from goblinprint.templating.measure import Measure


class Arranger:
    def __init__(self, context: RenderContext, measure: Measure) -> None:
        self._context, self._measure, self._label = context, measure, context.label

    def outcome(self, outcome: Any) -> str:
        return outcome_label(outcome, self._label)

    def columns(
        self, shown: Any, area: Any, sizes: Sequence[float], screen: bool, row_words: RowWords
    ) -> Pages:
        sections = partial(Sections, self._measure, self._label, row_words)
        return set_in_columns(sections, shown, area, sizes, screen)

    def deck(self, cards: Sequence[Any], width: float, height: float) -> Deck:
        pictures = (self._context.pictures.art(one["art"]) for one in cards if get(one, "art"))
        photos = any(map(is_opaque, pictures))
        return deck_of(cards, self._measure, self._label, width, height, photos)
