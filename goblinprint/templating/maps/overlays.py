"""What is set in type over a map: pins and the names of rooms. Lengths are in mm."""

from collections.abc import Mapping
from textwrap import wrap
from typing import TYPE_CHECKING

from markupsafe import Markup, escape

from goblinprint.assets.context import RenderContext
from goblinprint.diagnostics import Problem
from goblinprint.formula.values import Record, written_at
from goblinprint.markdown.inline import unmarked
from goblinprint.paper.sizes import MM
from goblinprint.templating.measure import Measure

if TYPE_CHECKING:
    from goblinprint.art.cave.names import Site

PIN_RADIUS = 2.9
_SIZES, _PADDING, _MOST_LINES = (8.5, 7.5, 7), 2.2 + 1.1j, 3
"""Sizes of type are in points. The padding includes the border that adventure/parts.css draws."""


def pin(number: int, at: complex, lit: bool) -> Markup:
    corner = at - PIN_RADIUS * (1 + 1j)
    tag = Markup('<span class="pin{}" style="left: {:.2f}mm; top: {:.2f}mm">{}</span>')
    return tag.format(" lit" * lit, corner.real, corner.imag, number)


def name_plates(
    context: RenderContext,
    adventure: Record,
    sites: Mapping[int, "Site"],
    frame: complex,
    scale: float = 1,
) -> Markup:
    """Set the names as large as they all fit, on a map that is printed at `scale`."""
    from goblinprint.art.cave.names import place_names

    measure = Measure(context.game.content.theme, context.fonts)
    rooms = {room["number"]: room for room in adventure["rooms"] if room["number"] in sites}
    wrappings = {number: _wrappings(unmarked(str(room))) for number, room in rooms.items()}

    def shape(lines: tuple[str, ...], size: float) -> complex:
        width = measure.width([*map(escape, lines)], size, bold=True)
        return complex(width, len(lines) * size / MM) + _PADDING

    for size in _SIZES:
        shapes = {n: [shape(one, size) / scale for one in ways] for n, ways in wrappings.items()}
        if len(plates := place_names(sites, shapes, frame / scale)) == len(sites):
            break
    for room in (room for number, room in rooms.items() if number not in plates):
        message = f'the map has no space for the name "{room}", so it shows only its number'
        context.warn(Problem(message, written_at(room), "shorten the name", warning=True))
    tag = Markup(
        '<span class="room-name" style="left: {0.real:.2f}mm; top: {0.imag:.2f}mm; '
        'width: {1.real:.2f}mm; font-size: {2}pt">{3}</span>'
    )
    parts = []
    for number, (at, kind) in sorted(plates.items()):
        box, words = shapes[number][kind] * scale, Markup("<br>").join(wrappings[number][kind])
        parts.append(tag.format(at * scale - box / 2, box, size, words))
    return Markup().join(parts)


def _wrappings(name: str) -> list[tuple[str, ...]]:
    """Return the narrowest way to set a name on one line, on two, and on three."""
    ways = (tuple(wrap(name, n, break_long_words=False)) for n in range(len(name), 0, -1))
    return [*{len(lines): lines for lines in ways if len(lines) <= _MOST_LINES}.values()]
