"""An adventure's rooms at the scale of miniatures, and the sheets that each is cut into."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import Any, NamedTuple

from markupsafe import Markup

from goblinprint.assets.context import RenderContext
from goblinprint.assets.options import GRIDS
from goblinprint.assets.pictures import as_html
from goblinprint.diagnostics import at_span, error, suggest
from goblinprint.formula.values import EMPTY, Record, fold, get, listed, written_at
from goblinprint.model.base import span_of
from goblinprint.templating.maps.caves import cave_around
from goblinprint.templating.maps.own import map_picture
from goblinprint.templating.maps.settings import (
    MOST_SQUARES,
    MapSettings,
    read_map_settings,
    read_squares,
)

SQUARE = 25.4
_MARGINS = 25
"""The mm of a page, each way, that battle-map.html needs for its captions and the overlap."""
# In columns and rows. On A4 and on Letter, these take one, two and four sheets.
_ROOM_SIZES = {"small": (7, 10), "medium": (14, 10), "large": (14, 14)}


class Sheet(NamedTuple):
    """A part of a battle map, in squares. `right` and `below` name the sheets that join it."""

    name: str
    left: int
    top: int
    columns: int
    rows: int
    right: str
    below: str


@dataclass(frozen=True)
class BattleMap:
    number: int
    """Its room's number, or 0 for the whole of a picture."""
    title: str
    columns: int
    rows: int
    grid: str
    html: Markup
    """It fills whatever box it is put in."""
    exits: Mapping[int, complex] = field(default_factory=dict)

    def sheets(self, page: Mapping[str, Any]) -> list[Sheet]:
        """Cut it along grid lines, so that no square is split between two sheets."""
        wide, tall = (int((page[side] - _MARGINS) // SQUARE) for side in ("width", "height"))
        if min(wide, tall) < 4:
            raise error("this page is too small for a battle map", hint="leave out its `page`")
        lefts, tops = range(0, self.columns, wide), range(0, self.rows, tall)

        def name(column: int, row: int) -> str:
            return f"{chr(65 + column)}{row + 1}" if column < len(lefts) and row < len(tops) else ""

        return [
            Sheet(
                name(x, y),
                left,
                top,
                min(wide, self.columns - left),
                min(tall, self.rows - top),
                right=name(x + 1, y),
                below=name(x, y + 1),
            )
            for y, top in enumerate(tops)
            for x, left in enumerate(lefts)
        ]


def battle_maps(
    context: RenderContext, adventure: Record, rooms: Any = (), grid: Any = ""
) -> list[BattleMap]:
    """Draw the rooms that are named or numbered, or else all. The command's options come first."""
    settings, options = read_map_settings(context, adventure), context.options
    if (kind := options.grid or fold(grid) or settings.grid) not in GRIDS:
        raise error(f'there is no grid "{grid}"', span_of(grid), suggest(kind, GRIDS))
    asked = options.rooms or (rooms if isinstance(rooms, list) else listed(rooms))
    chosen = list(dict.fromkeys(_room(adventure, name) for name in asked))
    if settings.image:
        return _of_picture(context, adventure, settings, chosen, kind)
    if not adventure["rooms"]:
        raise error(f'"{adventure}" has no rooms to draw', written_at(adventure), "add `rooms`")
    return [_of_cave(context, adventure, room, kind) for room in chosen or adventure["rooms"]]


def _room(adventure: Record, name: Any) -> Record:
    rooms: Sequence[Record] = adventure["rooms"]
    for room in rooms:
        if fold(name) in (fold(room), fold(room).removeprefix("the "), str(room["number"])):
            return room
    message = f'{adventure["title"]} has no room "{name}"'
    raise error(message, span_of(name), suggest(str(name), map(str, rooms)))


def _size(room: Record) -> tuple[int, int]:
    if (squares := get(room, "squares")) is not EMPTY:
        return (ceil(read_squares(squares, written_at(room))),) * 2
    return _ROOM_SIZES.get(fold(get(room, "size")), _ROOM_SIZES["medium"])


def _of_cave(context: RenderContext, adventure: Record, room: Record, grid: str) -> BattleMap:
    from goblinprint.art.cave.battle import draw_room
    from goblinprint.art.cave.pen import Palette

    palette = Palette.of(context.game.content.theme.accent, context.options.light)
    drawn = draw_room(cave_around(adventure, room), room["number"], _size(room), grid, palette)
    html = as_html(drawn.picture, "layer")
    return BattleMap(room["number"], str(room), drawn.columns, drawn.rows, grid, html, drawn.exits)


def _of_picture(
    context: RenderContext, adventure: Record, settings: MapSettings, rooms: list[Record], grid: str
) -> list[BattleMap]:
    """Return the whole of the players' picture, or the squares around each room's pin."""
    from goblinprint.art.cave.grid import bare_grid

    if not settings.squares:
        hint = "say how many squares wide the picture is, as in map: {image: plan.png, squares: 30}"
        raise error("a battle map needs the scale of your picture", settings.at, hint)
    picture, shape = map_picture(context, settings.players)
    width, height = settings.squares, settings.squares * shape
    # A sliver of a square comes of rounding the picture to whole pixels.
    columns, rows = (max(1, ceil(side - 0.05)) for side in (width, height))
    if rows > MOST_SQUARES:
        message = f"this picture is {rows} squares tall, and a battle map may be {MOST_SQUARES}"
        raise error(message, settings.at, "lower `squares`, or split the picture")
    lines = as_html(bare_grid(grid, columns, rows), "layer") if grid != "none" else Markup()

    def window(number: int, title: str, left: int, top: int, wide: int, tall: int) -> BattleMap:
        box = Markup('<div class="layer" style="left: {:%}; top: {:%}; width: {:%}; height: {:%}">')
        html = Markup().join(
            box.format(-left / wide, -top / tall, x / wide, y / tall) + layer + Markup("</div>")
            for x, y, layer in ((width, height, as_html(picture, "layer")), (columns, rows, lines))
        )
        return BattleMap(number, title, wide, tall, grid, html)

    def around(room: Record) -> BattleMap:
        with at_span(settings.at):
            if (pin := settings.pins.get(room["number"])) is None:
                raise error(f'"{room}" has no pin, so its place is not known', hint="add one")
        wide, tall = min(_size(room)[0], columns), min(_size(room)[1], rows)
        left = min(max(round(pin.real * width - wide / 2), 0), columns - wide)
        top = min(max(round(pin.imag * height - tall / 2), 0), rows - tall)
        return window(room["number"], str(room), left, top, wide, tall)

    return [*map(around, rooms)] or [window(0, str(adventure["title"]), 0, 0, columns, rows)]
