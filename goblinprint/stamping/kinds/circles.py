"""Slots of circles: a tick that is filled in, and pips and dials to tick off in play."""

from dataclasses import dataclass, replace
from typing import Any

from goblinprint.art.dial import piece_boxes
from goblinprint.art.picture import Layer, Picture
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import show, whole
from goblinprint.layout.slot import Slot
from goblinprint.markdown.inline import Run, runs
from goblinprint.stamping.formulas import SlotFormulas
from goblinprint.stamping.kinds.base import Checkbox, SlotKind, SlotValue, TextField
from goblinprint.stamping.kinds.pictures import PictureSlot
from goblinprint.stamping.text_fit import Paragraphs


class _CirclesSlot(PictureSlot):
    remembers = 64

    def words(self, formulas: SlotFormulas, scope: Scope) -> Paragraphs:
        value = formulas.value(scope)
        return (runs(f"{self.slot.label}: {show(value)}"),) if value else ()

    def _drawn(self, circles: list[str], says: object) -> SlotValue:
        frame = 0, 0, self.slot.width, self.slot.height
        alt = f"{self.slot.label}: {says}"
        return SlotValue(self, Picture(frame, tuple(map(Layer, circles)), alt=alt))


class TickSlot(_CirclesSlot):
    def read(self, value: Any, formulas: SlotFormulas, scope: Scope) -> bool:
        return True

    def fit(self, value: bool) -> SlotValue:
        x, y = self.slot.width / 2, self.slot.height / 2
        dot = f'<circle cx="{x}" cy="{y}" r="{0.78 * min(x, y)}" fill="{self.slot.colour}"/>'
        return self._drawn([dot], "yes")

    def fields(self, value: SlotValue | None) -> list[TextField | Checkbox]:
        fixed = "fixed" in self.slot.data
        return [] if fixed else [Checkbox(self.slot, value or self.fit(True), bool(value))]


class PipsSlot(_CirclesSlot):
    def read(self, value: Any, formulas: SlotFormulas, scope: Scope) -> int:
        return max(0, whole(value))

    def fit(self, value: int) -> SlotValue:
        if not (placed := _pip_centres(self.slot, value)):
            return SlotValue(self, None, ((Run(f"{value} boxes"),),))
        across, centres = placed
        rings = [f'cx="{x:.2f}" cy="{y:.2f}" r="{across / 2 - 0.45:.2f}"' for x, y in centres]
        paint = f'fill="none" stroke="{self.slot.colour}" stroke-width="0.9"'
        return self._drawn([f"<circle {paint} {ring}/>" for ring in rings], value)

    def fields(self, value: SlotValue | None) -> list[TextField | Checkbox]:
        """Make each pip a tick of its own."""
        placed = value and _pip_centres(self.slot, len(value.content.layers))
        return _ticks(self, *placed) if placed else []


@dataclass(eq=False)
class _DialValue(SlotValue):
    pieces: int = 0


class DialSlot(PictureSlot):
    def read(self, value: Any, formulas: SlotFormulas, scope: Scope) -> _DialValue:
        picture = self.context.pictures.dial(value, formulas.note(scope) if formulas.note else ())
        return _DialValue(self, picture, pieces=whole(value))

    def fit(self, value: _DialValue) -> SlotValue:
        return value

    def fields(self, value: SlotValue | None) -> list[TextField | Checkbox]:
        """Put a tick in each Piece. A dial that the blank draws says how many it has."""
        slot = self.slot
        pieces = value.pieces if isinstance(value, _DialValue) else int(slot.data.get("pieces", 0))
        if not pieces:
            return []
        size, (across, centres) = min(slot.width, slot.height), piece_boxes(pieces)
        # A picture stands at the foot of its slot.
        x, y = slot.width / 2, slot.height - size / 2
        return _ticks(self, across * size, [(x + dx * size, y + dy * size) for dx, dy in centres])


def _ticks(
    kind: SlotKind[Any], across: float, centres: list[tuple[float, float]]
) -> list[TextField | Checkbox]:
    """Make a numbered tick at each of these points, measured from the slot's top left."""
    slot, found = kind.slot, []
    for n, (x, y) in enumerate(centres, 1):
        left, bottom = slot.x + x - across / 2, slot.y + slot.height - y - across / 2
        box = replace(slot, x=left, y=bottom, width=across, height=across)
        box = replace(box, name=f"{slot.name}_{n}", data={"label": f"{slot.label} {n}"})
        found += TickSlot(box, kind.context, kind.fitter).fields(None)
    return found


def _pip_centres(slot: Slot, count: int) -> tuple[float, list[tuple[float, float]]] | None:
    """Return the diameter of `count` pips and their centres from the top left, if they fit."""
    diameter = slot.size
    while diameter >= 8:
        step = diameter * 1.22
        across = int((slot.width + step - diameter + 0.1) / step)
        down = -(-count // across) if across else 0
        height = down * step - (step - diameter)
        if across and height <= slot.height + 0.1:
            across = -(-count // down)
            spare = slot.width - (across * step - (step - diameter))
            left = {"center": spare / 2, "right": spare}.get(slot.align, 0) + diameter / 2
            tall = slot.height > slot.width
            top = diameter / 2 + (0 if tall else (slot.height - height) / 2)
            cells = (divmod(n, across) for n in range(count))
            return diameter, [(left + column * step, top + row * step) for row, column in cells]
        diameter -= 0.5
    return None
