"""What the ready-made templates call, as `arrange`."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import ceil
from typing import TYPE_CHECKING, Any

from goblinprint.art.colours import colour_named
from goblinprint.assets.context import RenderContext
from goblinprint.formula.values import show
from goblinprint.templating.arrange import figures
from goblinprint.templating.arrange.columns import (
    Frame,
    Pages,
    RowWords,
    Sections,
    frame_of,
    set_in_columns,
)
from goblinprint.templating.arrange.deck import (
    STYLES,
    CardArranger,
    CardLayout,
    Contents,
    card_colours,
)
from goblinprint.templating.arrange.odds import outcome_label
from goblinprint.templating.arrange.pregen_card import PregenCard, PregenCardPlanner
from goblinprint.templating.arrange.sheet import Sheet, SheetPlanner
from goblinprint.templating.arrange.sheet_items import Design, entries_per
from goblinprint.templating.fields import Fields
from goblinprint.templating.measure import Measure

if TYPE_CHECKING:
    from goblinprint.templating.maps.battle import BattleMap


class Arranger:
    share_figures = staticmethod(figures.share_figures)
    place_on_panel = staticmethod(figures.place_on_panel)
    fold_over_grid = figures.FoldOverGrid

    def __init__(self, context: RenderContext, measure: Measure, fields: Fields) -> None:
        self._fields = fields
        self._context, self._measure, self._label = context, measure, context.label
        self.frame = partial(frame_of, measure)

    def outcome(self, outcome: Any) -> str:
        return outcome_label(outcome, self._label)

    def columns(
        self, shown: Any, frame: Frame, sizes: Sequence[float], screen: bool, row_words: RowWords
    ) -> Pages:
        sections = partial(Sections, self._measure, self._label, row_words)
        return set_in_columns(sections, shown, frame, sizes, screen)

    def sheet_area(self, page: Mapping[str, Any], credit: Any) -> tuple[float, float]:
        """Return the width and height above a sheet's credit, which may take several lines."""
        width = page["width"] - 22
        lines = self._measure.lines(credit, max(width - 68, 20), 7, italic=True)
        return width, page["height"] - 21.2 - 3.4 * lines

    def sheets(self, width: float, height: float, entry: Any, stamped: bool) -> list[Sheet]:
        """Plan the sheet, or a blank for each value of `per`. It is tight if that saves a page."""
        sheets = []
        for one in [entry] if entry or stamped else entries_per(self._context, self._fields):
            design = Design(self._context, self._fields, self._measure, one)
            planner = partial(SheetPlanner, design, self._measure, width, height, self._context)
            roomy = planner().plan()
            tight = planner(tight=True).plan() if roomy.pages[1:] else roomy
            sheets.append(tight if len(tight.pages) < len(roomy.pages) else roomy)
        return sheets

    def pregen_card(self, width: float, height: float) -> PregenCard:
        design = Design(self._context, self._fields, self._measure)
        return PregenCardPlanner(design, self._measure, width, height).plan()

    def card_back(self, given: Mapping[str, Any], width: float, height: float) -> CardLayout:
        """Return the style, border and colours that a deck's backs share with its faces."""
        theme, style = self._context.game.content.theme, show(given.get("style", "")).lower()
        style = style if style in STYLES else theme.named.cards
        colour = colour_named(show(given.get("colour") or given.get("color", ""))) or theme.accent
        bare = Contents("", "", False, (), "")
        layout = CardArranger(style, width, height, self._measure).arrange(bare, 0)
        return layout._replace(colours=card_colours(colour, self._context.options.light))

    @staticmethod
    def battle_map_key(maps: Sequence["BattleMap"], page: Mapping[str, Any]) -> tuple[int, float]:
        """Return how many small maps stand in a row of the key, and the side of their squares."""
        across = min(len(maps), 3 if len(maps) <= 9 else 4)
        down = min(ceil(len(maps) / across), 4)
        space = min((page["width"] - 24) / across - 5, (page["height"] - 65) / down - 16)
        return across, round(space / max(max(one.columns, one.rows) for one in maps), 3)

    def short_name(self, name: str, width: float, size: float) -> str:
        """Cut a name to one bold line. It gives up its epithet, but "Sir Reginald" stays whole."""
        words = name.split()
        titled = words[1:] and len(words[0]) < 5 and not words[1].islower()
        tries = [name, " ".join(words[:2])] if titled else [name]
        fitting = (one for one in tries if self._measure.lines(one, width, size, bold=True) == 1)
        return next(fitting, "".join(words[:1]))

    def slot_names(self) -> Callable[..., str]:
        """Return a function that numbers a name if it has been used, or `always`."""
        used = Counter[str]()

        def unique(name: str, always: bool = False) -> str:
            used[name] += 1
            return unique(f"{name}_{used[name]}") if always or used[name] > 1 else name

        return unique
