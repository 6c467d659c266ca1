"""Template functions that draw an adventure's maps, all from one laid-out cave."""

from collections.abc import Collection
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from goblinprint.assets.context import RenderContext
from goblinprint.assets.pictures import as_html
from goblinprint.diagnostics import Report, at_span, error, suggest
from goblinprint.dice.streams import Stream
from goblinprint.formula.values import Record, fold, get, listed, whole, written_at
from goblinprint.model.base import tidy_key
from goblinprint.templating.adventure_fit import AdventureFit
from goblinprint.templating.measure import Measure

if TYPE_CHECKING:
    from goblinprint.art.cave import Cave, Plan

# Another frame would give another cave, so every map is laid out at this size and then scaled.
WIDTH, HEIGHT = 120, 162


def map_functions(context: RenderContext) -> dict[str, Any]:
    maps, measure = Maps(context), Measure(context.game.content.theme, context.fonts)
    return {
        "adventure_fit": AdventureFit(measure, HEIGHT / WIDTH),
        "find_adventure": maps.adventure,
        "keyed_map": maps.keyed,
        "locator": maps.locator,
        "players_map": maps.for_players,
        "map_key": maps.key,
    }


class Maps:
    """Draws maps. The cave package is imported late, because it is slow to load."""

    def __init__(self, context: RenderContext) -> None:
        self._context = context
        self._look: dict[str, Any] = {
            "light": context.look.light,
            "accent": context.game.content.theme.accent,
        }

    def adventure(self, name: Any) -> Record:
        if isinstance(name, Record):
            return name
        known: dict[str, Record] = self._context.game.scope["adventures"]
        if tidy_key(str(name)) not in known:
            at = self._context.assets.find(str(name))
            raise error(f'there is no adventure "{name}"', at, suggest(str(name), known))
        return known[tidy_key(str(name))]

    def keyed(self, adventure: Any, width: float = WIDTH, highlight: Any = ()) -> Markup:
        lit = _numbers(highlight)
        return self._drawn(adventure, "map", width, highlight=lit, scale=width / WIDTH)

    def locator(self, adventure: Any, highlight: Any = (), width: float = 33) -> Markup:
        return self._drawn(adventure, "locator", width, highlight=_numbers(highlight), small=True)

    def for_players(self, adventure: Any, width: float = WIDTH) -> Markup:
        return self._drawn(adventure, "map", width, players=True)

    def key(self, adventure: Any, players: bool = False) -> list[tuple[str, Markup]]:
        from goblinprint.art.cave import legend

        plan = plan_of(self.adventure(adventure))
        rooms = [room for room in plan.rooms if not players or room.number in plan.known]
        shown = {room.number for room in rooms}
        names = {link.kind for link in plan.links if {link.a, link.b} <= shown}
        names |= {feature for room in rooms for feature in room.features}
        names -= {"tunnel", "secret"} if players else {"tunnel"}
        return [(name, as_html(swatch, "swatch")) for name, swatch in legend(names, **self._look)]

    def _drawn(self, adventure: Any, css: str, width: float, **how: Any) -> Markup:
        from goblinprint.art.cave import draw_cave

        picture = draw_cave(cave_of(self.adventure(adventure)), **self._look, **how)
        frame = Markup('<div class="{}" style="width: {:.2f}mm; height: {:.2f}mm">{}</div>')
        return frame.format(css, width, width * HEIGHT / WIDTH, as_html(picture, "whole"))


def cave_of(adventure: Record) -> "Cave":
    """Lay out an adventure's cave. It depends on `map_seed`, and never on `--seed`."""
    with at_span(written_at(adventure["rooms"][0]) if adventure["rooms"] else None):
        return _laid_out(plan_of(adventure), str(adventure), str(get(adventure, "map_seed")))


@lru_cache(maxsize=8)
def _laid_out(plan: "Plan", name: str, map_seed: str) -> "Cave":
    from goblinprint.art.cave import lay_out

    return lay_out(plan, Stream("map", name, map_seed), WIDTH, HEIGHT)


def plan_of(adventure: Record) -> "Plan":
    from goblinprint.art.cave import FEATURES, LINK_KINDS, SIZES, Link, Plan, Room

    def word(value: Any, what: str, choices: Collection[str], owner: Record) -> str:
        if fold(value) not in choices:
            hint = suggest(fold(value), choices)
            report.add(f'a map has no {what} "{value}"', written_at(owner), hint)
        return fold(value)

    with Report() as report:
        rooms = tuple(
            Room(
                room["number"],
                word(get(room, "size") or "medium", "room size", SIZES, room),
                tuple(word(f, "feature", FEATURES, room) for f in listed(get(room, "features"))),
                bool(get(room, "entrance")),
                bool(get(room, "secret")),
            )
            for room in adventure["rooms"]
        )
        links = tuple(
            Link(link["a"], link["b"], word(link["kind"], "kind of link", LINK_KINDS, link))
            for link in adventure["links"]
        )
    return Plan(rooms, links)


def _numbers(rooms: Any) -> set[int]:
    found = rooms if isinstance(rooms, list) else listed(rooms)
    return {whole(get(room, "number") or room) for room in found}
