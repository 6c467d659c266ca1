"""SVG path data as absolute moves, lines and cubic curves."""

from functools import lru_cache

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from fontTools.svgLib.path.arc import EllipticalArc

Point = tuple[float, float]
Step = tuple[str, tuple[Point, ...]]
"""A PDF path operator (`m`, `l`, `c` or `h`), and its points."""


@lru_cache(maxsize=256)
def path_steps(data: str) -> list[Step]:
    """Parse a path's `d`. Raise ValueError if it is malformed.

    A drawing is both converted and cropped, so the steps are shared, and nothing may change them.
    """
    pen = _Pen()
    try:
        parse_path(data, pen)
    except (IndexError, TypeError, ZeroDivisionError) as failure:
        raise ValueError(data) from failure
    return pen.steps


class _Pen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.steps: list[Step] = []

    def _moveTo(self, point: Point) -> None:
        self.steps.append(("m", (point,)))

    def _lineTo(self, point: Point) -> None:
        self.steps.append(("l", (point,)))

    def _curveToOne(self, *points: Point) -> None:
        self.steps.append(("c", points))

    def _closePath(self) -> None:
        if self.steps[-1][0] == "m":
            # Stippled maps draw dots so, and a PDF reader shows one only if it has a line.
            self._lineTo(self.steps[-1][1][0])
        self.steps.append(("h", ()))

    def arcTo(self, rx: float, ry: float, turn: float, large: bool, sweep: bool, to: Point) -> None:
        if not (rx and ry):
            # An arc without a radius is a straight line, which fontTools would leave out.
            self.lineTo(to)
            return
        start = self._getCurrentPoint() or next(p for op, p in self.steps[::-1] if op == "m")[0]
        EllipticalArc(complex(*start), rx, ry, turn, large, sweep, complex(*to)).draw(self)
