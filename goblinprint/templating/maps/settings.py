"""Reads an adventure's `map`: the author's picture, its pins, and how maps are drawn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any

from goblinprint.assets.context import RenderContext
from goblinprint.assets.options import GRIDS
from goblinprint.assets.search_path import PICTURES
from goblinprint.diagnostics import Problem, Report, Span, error, suggest
from goblinprint.formula.text import literal
from goblinprint.formula.values import Flag, Record, fold
from goblinprint.loading.entries import tidied
from goblinprint.model.base import Text, span_of

FEWEST_SQUARES, MOST_SQUARES = 3, 100
_NEED_A_PICTURE = ("pins", "players", "squares")
_KEYS = ("image", *_NEED_A_PICTURE, "names", "grid")
_EXAMPLE = "write map: {image: plan.png, pins: {Cellar: [20, 65]}}"


@dataclass(frozen=True)
class MapSettings:
    image: str = ""
    players: str = ""
    """The picture that the players see, which is `image` unless there is a second."""
    pins: Mapping[int, complex] = field(default_factory=dict)
    """Each room's number, and its place as shares of the picture's width and height."""
    names: bool = False
    squares: float | None = None
    grid: str = GRIDS[0]
    at: Span | None = None


def read_map_settings(context: RenderContext, adventure: Record) -> MapSettings:
    """Check `map` as it was typed. A pack's own template may give that key another meaning."""
    spec = context.game.content.adventures.get(Text(adventure))
    given = spec.own.get("map") if spec else None
    if not given:
        return MapSettings()
    at, report = span_of(given), Report()

    def warn(message: str, place: Span | None, hint: str) -> None:
        context.warn(Problem(message, place, hint, warning=True))

    if isinstance(given, str) and PurePath(given).suffix.lower() in PICTURES:
        if not context.assets.has(given):
            warn(f'there is no file "{given}" for the map', at, "put it in the pack's folder")
            return MapSettings()
        given = {"image": given}
    if not isinstance(given, dict):
        warn("`map` names no picture, so it is not used", at, _EXAMPLE)
        return MapSettings()
    keys = tidied(given)
    for key in keys:
        if key not in _KEYS:
            warn(f'a map has no key "{key}"', span_of(key), suggest(key, _KEYS))
        elif key in _NEED_A_PICTURE and not keys.get("image"):
            warn(f"`{key}` is not used, because the map has no `image`", span_of(key), _EXAMPLE)
        elif key != "pins" and not isinstance(keys[key], str):
            report.add(f"a map's `{key}` is one value", span_of(key), _EXAMPLE)
    with report:
        names, grid = literal(str(keys.get("names", "no"))), fold(keys.get("grid", GRIDS[0]))
        if not isinstance(names, Flag):
            report.add("`names` is yes or no", span_of(keys["names"]))
        if grid not in GRIDS:
            report.add(f'there is no grid "{grid}"', span_of(keys["grid"]), suggest(grid, GRIDS))
    if not (image := keys.get("image")):
        return MapSettings(names=bool(names), grid=grid, at=at)
    pins = _pins(keys.get("pins") or {}, adventure["rooms"], bool(spec and spec.generate))
    if bare := [str(room) for room in adventure["rooms"] if room["number"] not in pins]:
        hint = f"give each one in percent from the top left, as in pins: {{{bare[0]}: [20, 65]}}"
        warn(f"the map has no pin for {', '.join(bare)}", at, hint)
    squares = read_squares(keys["squares"], span_of(keys["squares"])) if "squares" in keys else None
    return MapSettings(image, keys.get("players") or image, pins, bool(names), squares, grid, at)


def read_squares(given: Any, at: Span | None) -> float:
    if not FEWEST_SQUARES <= (squares := _number(given)) <= MOST_SQUARES:
        message = f"`squares` is a number from {FEWEST_SQUARES} to {MOST_SQUARES}"
        raise error(message, at, "say how many squares wide it is, as in squares: 20")
    return squares


def _pins(given: Any, rooms: Sequence[Record], rolled: bool) -> dict[int, complex]:
    if rolled and given:
        hint = "its rooms change with the seed, so leave out `pins`, or write the rooms out"
        raise error("a rolled adventure cannot have pins", span_of(given), hint)
    if not isinstance(given, dict):
        raise error("`pins` gives each room's name and its place", span_of(given), _EXAMPLE)
    numbers, pins = {fold(room): room["number"] for room in rooms}, dict[int, complex]()
    with Report() as report:
        for name, place in given.items():
            at, figures = span_of(name), [*map(_number, place if isinstance(place, list) else ())]
            if fold(name) not in numbers:
                report.add(f'there is no room "{name}" to pin', at, suggest(name, map(str, rooms)))
            elif numbers[fold(name)] in pins:
                report.add(f'"{name}" has two pins', at, "remove one")
            elif len(figures) != 2 or not all(0 <= figure <= 100 for figure in figures):
                hint = "write [20, 65] for 20% of the way across and 65% of the way down"
                report.add(f'the pin of "{name}" needs two numbers from 0 to 100', at, hint)
            else:
                pins[numbers[fold(name)]] = complex(figures[0], figures[1]) / 100
    return pins


def _number(given: Any) -> float:
    """Return a number, or else NaN, which lies in no range."""
    try:
        return float(str(given).removesuffix("%"))
    except ValueError:
        return float("nan")
