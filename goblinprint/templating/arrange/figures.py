"""Places figures on a screen's panels and on sheets of standees. Lengths are in mm."""

from collections.abc import Sequence
from typing import Any, NamedTuple

Panel = tuple[float, float]
"""A width and a height."""


class Placed(NamedTuple):
    figure: Any
    """A picture's name, or a character."""
    left: float
    top: float
    width: float
    height: float


def share_figures(
    pictures: list[Any], party: list[Any], panels: int, middle: list[int]
) -> list[list[Any]]:
    """Deal figures to a screen's panels: the party to the `middle` ones, pictures to the rest."""
    outer = [panel for panel in range(panels) if panel not in middle]
    lent = max(2 * len(outer) - len(pictures), 0)
    centred = min(3 * len(middle), max(len(party) - lent, 0))
    rest = pictures + party[centred:][: max(3 * len(outer) - len(pictures), 0)]
    inner = party[:centred] if outer else pictures + party[:centred]
    if not inner and len(rest) > len(outer):
        moved = max(len(rest) * len(middle) // panels, 1)
        inner, rest = rest[-moved:], rest[:-moved]
    shares = {panel: inner[n :: len(middle)] for n, panel in enumerate(middle)}
    shares |= {panel: rest[n :: len(outer)] for n, panel in enumerate(outer)}
    return [shares[panel] for panel in range(panels)]


def place_on_panel(
    figures: list[Any], size: Panel, top: float, floor: float, shelf: float, worded: bool
) -> list[Placed]:
    """Stand the first figure on the `shelf` if there is one, or else large among the others."""
    if shelf:
        first = _standing(figures[0], size[0] / 2 - 58, shelf, 116, shelf - top)
        return [first, *_line_up(figures[1:], size, floor, floor - shelf - (18 if worded else 27))]
    star = (len(figures) - 1) // 2
    row = figures[1 : star + 1] + figures[:1] + figures[star + 1 :]
    scale = 1 if worded else 2 if len(figures) > 2 else 1.35
    return _line_up(row, size, floor, floor - top, star, scale) if row else []


def _line_up(
    figures: list[Any], size: Panel, ground: float, height: float, star: int = 0, scale: float = 1
) -> list[Placed]:
    """Stand figures side by side. The one at `star` is `scale` times as wide as the others."""
    span = min(size[0] - 16, size[1] * 1.25)
    unit, placed = span / (len(figures) - 1 + scale), []
    for n, one in enumerate(figures):
        left = (size[0] - span) / 2 + unit * (n + (scale - 1 if n > star else 0))
        placed.append(_standing(one, left, ground, unit * (scale if n == star else 1), height))
    return placed


def _standing(figure: Any, left: float, ground: float, width: float, height: float) -> Placed:
    # A drawing has a little room under its feet; a portrait ends at its own ground line.
    sink = min(height, width * 0.8) * (0.03 if isinstance(figure, str) else 0.012)
    return Placed(figure, left, ground - height + sink, width, height)


class Cell(NamedTuple):
    figure: Any
    number: int
    """Which of several like figures it is, or 0 if it is the only one."""
    left: float
    top: float


class FoldOverGrid:
    """As many figures as fit on a page, each with two sides of `width` by `height`."""

    def __init__(self, page_width: float, page_height: float, least: Sequence[float]) -> None:
        wide, tall = page_width - 22, page_height - 29
        self._across, self._down = max(int(wide // least[0]), 1), max(int(tall // least[1]), 1)
        self.width, self.height = wide / self._across, tall / self._down / 2

    def sheets(self, wanted: list[Any], spares: list[Any]) -> list[list[Cell]]:
        """Deal the figures to pages, and fill the last with `spares`, or else with blanks."""
        each, cells = self._across * self._down, []
        gap = -len(wanted) % each
        figures = wanted + ((spares or [""]) * gap)[:gap]
        for n, one in enumerate(figures):
            number = figures[: n + 1].count(one) if one and figures.count(one) > 1 else 0
            row, column = divmod(n % each, self._across)
            cells.append(Cell(one, number, 11 + column * self.width, 16 + row * 2 * self.height))
        return [cells[start : start + each] for start in range(0, len(cells), each)]
