"""Sets a passage a little tighter, to save a few lines. The size of its type never changes."""

from collections.abc import Iterable
from typing import Any

from goblinprint.layout.book.tree import boxes

MOST_SAVED = 0.1
"""About how much shorter plain text becomes at full strength."""
_LEADING, _CLOSEST_LEADING = 0.06, 1.1
_WORD_SPACING = 0.045
_SPACE = dict.fromkeys(("margin_top", "margin_bottom"), 0.4)
_PADDING = dict.fromkeys(("padding_top", "padding_bottom"), 0.4)
_PICTURE = dict.fromkeys(("height", "max_height"), 0.2)


class Passage:
    """Boxes whose styles can be tightened, and put back."""

    def __init__(self, outermost: Iterable[Any]) -> None:
        self._boxes = [box for top in outermost for box in top.descendants()]
        self._before = [box.style for box in self._boxes]

    def tighten(self, strength: float) -> None:
        """Set the passage at a strength from 0, as designed, to 1."""
        made: dict[tuple[int, type], Any] = {}
        for box in self._boxes:
            designed = vars(box).setdefault("designed_style", box.style)
            if (key := (id(designed), type(box))) not in made:
                made[key] = _tighter(designed, box, strength)
            box.style = made[key]

    def restore(self) -> None:
        for box, style in zip(self._boxes, self._before, strict=True):
            box.style = style


def _tighter(designed: Any, box: Any, strength: float) -> Any:
    style, leading = designed.copy(), designed["line_height"]
    if isinstance(leading, float) and leading > _CLOSEST_LEADING:
        style["line_height"] = max(leading * (1 - _LEADING * strength), _CLOSEST_LEADING)
    if isinstance(designed["word_spacing"], int | float):
        style["word_spacing"] -= _WORD_SPACING * strength * designed["font_size"]
    shrinking = {boxes.TableCellBox: _PADDING, boxes.BlockReplacedBox: _PICTURE}
    for name, share in shrinking.get(type(box), _SPACE).items():
        # A negative margin shrinks too, as it cancels the margin of the block above.
        if getattr(length := designed[name], "unit", "") == "px":
            style[name] = length._replace(value=length.value * (1 - share * strength))
    return style
