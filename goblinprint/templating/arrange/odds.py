"""Arranges the chances of any dice test as strips that fit a width."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from goblinprint.engine.odds import Odds
from goblinprint.formula.functions import percent
from goblinprint.formula.values import is_number, show
from goblinprint.templating.arrange.packing import even_batches
from goblinprint.templating.measure import Measure

_PADDING = 1.5
"""Beside the text of a cell, in mm."""
_MOST_ROWS = 15
_HEAD: dict[str, Any] = {"font": "label", "bold": True}
Rows = list[tuple[str, list[str]]]
"""Each row's heading and cells. A row with no cells is a heading for those below it."""


class Strip(NamedTuple):
    corner: str
    heads: Sequence[str]
    rows: Rows
    label_width: float
    height: float


class Chances(NamedTuple):
    strips: list[Strip]
    dice: str
    """The dice, if every case has the same."""
    only: str
    """The one outcome that is shown, if the rows do not name it."""


def outcome_label(outcome: Any, label: Callable[[str], str]) -> str:
    """Return an outcome's or a parameter's name as it is printed."""
    words = show(outcome).replace("_", " ")
    if words.endswith("-"):
        return label(words[:-1] + "−")
    return label(words[:1].upper() + words[1:].replace("-", "–"))


def _figure(value: Any) -> str:
    return show(value).replace("-", "−") if is_number(value) else show(value)


def _counts_dice(test: Odds, parameter: str) -> bool:
    """Tell whether a parameter is the size of a pool, so that its dice need not be printed too."""
    sizes = [(show(case.given[parameter]), case.dice) for case in test.cases]
    return all(
        dice.startswith(f"{n}d") or n == "0" or (n, dice[0]) == ("1", "d") for n, dice in sizes
    )


def _grid(test: Odds, label: Callable[[str], str]) -> tuple[str, list[str], list[Rows], str]:
    """Return the corner, the column heads, the groups of rows and `Chances.only`.

    The last parameter runs across, and any others run down.
    """
    cases = test.cases
    outcomes = list(dict.fromkeys(outcome for case in cases for outcome in case.outcomes))
    if not cases or not cases[0].given:
        cells = [percent(cases[0].outcomes[outcome]) for outcome in outcomes]
        return "", [outcome_label(one, label) for one in outcomes], [[("", cells)]], ""
    *others, last = cases[0].given
    heads = list(dict.fromkeys(_figure(case.given[last]) for case in cases))
    found: dict[str, dict[str, Any]] = {}
    for case in cases:
        names = (f"{outcome_label(name, label)} {_figure(case.given[name])}" for name in others)
        found.setdefault(", ".join(names), {})[_figure(case.given[last])] = case
    # Of two outcomes, a grid or a long run needs only the first.
    shown = outcomes[:1] if len(outcomes) == 2 and (others or len(cases) > 8) else outcomes
    only = outcome_label(shown[0], label) if others and len(outcomes) == 2 else ""
    groups = []
    for name, group in found.items():
        row = [group.get(head) for head in heads]
        rows: Rows = [(name, [])] if name and not only else []
        if not others and len({case.dice for case in cases}) > 1 and not _counts_dice(test, last):
            rows.append((label("Dice"), [case.dice if case else "" for case in row]))
        for outcome in shown:
            cells = [percent(case.outcomes.get(outcome, 0)) if case else "" for case in row]
            rows.append((name if only else outcome_label(outcome, label), cells))
        groups.append(rows)
    return outcome_label(last, label), heads, groups, only


def chances(
    test: Odds, measure: Measure, label: Callable[[str], str], width: float, size: float
) -> Chances:
    """Arrange a test's chances in `width` mm, in type of `size` points."""
    corner, heads, groups, only = _grid(test, label)
    strips = _strips(corner, heads, groups, measure, width, size)
    if strips[1:] and corner and len(groups) == 1 and len(heads) <= _MOST_ROWS and not only:
        # One table that runs down reads better than one that is cut in two, unless it is taller.
        names = [name for name, _ in groups[0]]
        rows = [(head, [cells[n] for _, cells in groups[0]]) for n, head in enumerate(heads)]
        turned = _strips(corner, names, [rows], measure, width, size)
        if len(turned) == 1 and turned[0].height <= sum(strip.height for strip in strips):
            strips = turned
    dice = {case.dice for case in test.cases}
    return Chances(strips, dice.pop() if len(dice) == 1 else "", only)


def _strips(
    corner: str, heads: list[str], groups: list[Rows], measure: Measure, width: float, size: float
) -> list[Strip]:
    """Cut a grid into as few strips as will fit the width."""
    rows = [row for group in groups for row in group]
    names = [corner, *(name for name, cells in rows if cells)]
    side = max(measure.width(names, size, bold=True), measure.width(corner, size, **_HEAD))
    side = min(side + _PADDING, width * 0.36) if corner else 0
    cell = _PADDING + max(
        measure.width(["00%", *{cell for _, cells in rows for cell in cells}], size) + 0.6,
        measure.longest_word(heads, size, **_HEAD),
    )
    places = even_batches(range(len(heads)), (width - side) / cell)
    across = len(places[0]) if places else 1
    if corner:
        side = max(side, min(width - across * cell, width * 1.6 / (across + 1.6)))
    cell = (width - side) / across - _PADDING

    def height(words: Any, room: float, **style: Any) -> float:
        return measure.height(words or "0", room, size, 1.22, **style) + 1.2

    strips = []
    for chosen in places:
        padding = [""] * (across - len(chosen))
        top = [heads[place] for place in chosen]
        head = max(
            height(corner, side - _PADDING, **_HEAD), *(height(h, cell, **_HEAD) for h in top)
        )
        for batch in even_batches(groups, _MOST_ROWS / len(groups[0])):
            body = [
                (name, [cells[place] for place in chosen] + padding if cells else [])
                for group in batch
                for name, cells in group
            ]
            tall = sum(
                height(name, side - _PADDING if cells else width, bold=True) for name, cells in body
            )
            strips.append(Strip(corner, top + padding, body, side, head + tall + 1.2))
    return strips
