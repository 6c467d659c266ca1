"""Template functions that draw an adventure's maps, from its cave or its author's picture."""

from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from goblinprint import cache
from goblinprint.assets.context import RenderContext
from goblinprint.assets.pictures import as_html
from goblinprint.formula.values import Record, get, listed, whole
from goblinprint.templating import selection
from goblinprint.templating.maps.caves import HEIGHT, WIDTH, cave_key, cave_of, plan_of
from goblinprint.templating.maps.overlays import name_plates
from goblinprint.templating.maps.own import map_picture, own_map
from goblinprint.templating.maps.settings import MapSettings, read_map_settings

if TYPE_CHECKING:
    from goblinprint.templating.maps.battle import BattleMap

_NARROWEST_NAMED = 80
"""A narrower map than this has no space for names that can be read."""


def map_functions(context: RenderContext) -> dict[str, Any]:
    maps = Maps(context)
    return {
        "find_adventure": maps.adventure,
        "keyed_map": maps.keyed,
        "locator": maps.locator,
        "players_map": maps.for_players,
        "map_key": maps.key,
        "map_kind": maps.kind,
        "battle_maps": maps.for_battle,
    }


class Maps:
    """Draws maps. The cave package is imported late, because it is slow to load."""

    def __init__(self, context: RenderContext) -> None:
        self._context = context
        self._look: dict[str, Any] = {
            "light": context.options.light,
            "accent": context.game.content.theme.accent,
        }

    def adventure(self, name: Any) -> Record:
        """Find an adventure. Given no name, return the one that the kit is for."""
        if isinstance(name, Record):
            return name
        name = name or self._context.game.pack.adventure
        known: dict[str, Record] = self._context.game.scope["adventures"]
        return selection.named(known, name, "adventure", self._context.assets.find)

    def settings(self, adventure: Any) -> MapSettings:
        return read_map_settings(self._context, self.adventure(adventure))

    def kind(self, adventure: Any) -> str:
        """Return `picture` for the author's own map, `cave` for a drawn one, or nothing."""
        if self.settings(adventure).image:
            return "picture"
        return "cave" if self.adventure(adventure)["links"] else ""

    def shape(self, adventure: Record) -> float:
        """Return a map's height over its width."""
        image = self.settings(adventure).image
        return map_picture(self._context, image)[1] if image else HEIGHT / WIDTH

    def keyed(
        self, adventure: Any, width: float = WIDTH, highlight: Any = (), height: float = 0
    ) -> Markup:
        named = self.settings(adventure).names and width >= _NARROWEST_NAMED
        return self._drawn(adventure, "map", width, named, height, highlight=_numbers(highlight))

    def locator(self, adventure: Any, highlight: Any = (), width: float = 33) -> Markup:
        return self._drawn(adventure, "locator", width, highlight=_numbers(highlight), small=True)

    def for_players(self, adventure: Any, width: float = WIDTH, height: float = 0) -> Markup:
        return self._drawn(adventure, "map", width, height=height, players=True)

    def for_battle(self, adventure: Any, rooms: Any = (), grid: Any = "") -> list["BattleMap"]:
        from goblinprint.templating.maps.battle import battle_maps

        return battle_maps(self._context, self.adventure(adventure), rooms, grid)

    def key(self, adventure: Any, players: bool = False) -> list[tuple[str, Markup]]:
        if self.settings(adventure).image:
            return []
        from goblinprint.art.cave import legend

        plan = plan_of(self.adventure(adventure))
        rooms = [room for room in plan.rooms if not players or room.number in plan.known]
        shown = {room.number for room in rooms}
        names = {link.kind for link in plan.links if {link.a, link.b} <= shown}
        names |= {feature for room in rooms for feature in room.features}
        names -= {"tunnel", "secret"} if players else {"tunnel"}
        return [(name, as_html(swatch, "swatch")) for name, swatch in legend(names, **self._look)]

    def _drawn(
        self, name: Any, css: str, width: float, named: bool = False, height: float = 0, **how: Any
    ) -> Markup:
        """Draw a map as large as fits. Unless told, its space has the shape of a cave."""
        adventure, box = self.adventure(name), complex(width, height or width * HEIGHT / WIDTH)
        if (settings := self.settings(adventure)).image:
            box, inside = own_map(self._context, adventure, settings, box, named=named, **how)
        else:
            box = complex(WIDTH, HEIGHT) * min(box.real / WIDTH, box.imag / HEIGHT)
            inside = self._cave(adventure, box, named, **how)
        frame = Markup('<div class="{}" style="width: {:.2f}mm; height: {:.2f}mm">{}</div>')
        return frame.format(css, box.real, box.imag, inside)

    def _cave(self, adventure: Record, box: complex, named: bool, **how: Any) -> Markup:
        """Return a drawn cave. One from the cache has not even to be laid out."""
        context, theme = self._context, self._context.game.content.theme
        names = [str(room) for room in adventure["rooms"]]
        fonts = theme.families(), theme.capitals, [font.digest for font in context.fonts.all]
        key = "cave", cave_key(adventure), box, named and (names, fonts), self._look, how
        if entry := cache.load(*key):
            return Markup(entry.facts)
        earlier = len(context.warnings)
        drawn = self._new_cave(adventure, box, named, **how)
        if len(context.warnings) == earlier:
            cache.store(cache.Entry(drawn), *key)
        return drawn

    def _new_cave(self, adventure: Record, box: complex, named: bool, **how: Any) -> Markup:
        from goblinprint.art.cave import draw_cave
        from goblinprint.art.cave.draw import SMALLEST_DISC
        from goblinprint.art.cave.names import cave_sites

        cave, scale = cave_of(adventure), box.real / WIDTH
        drawn = as_html(draw_cave(cave, **self._look, **how, scale=scale), "whole")
        if named:
            sites = cave_sites(cave, SMALLEST_DISC / scale)
            drawn += name_plates(self._context, adventure, sites, box, scale)
        return drawn


def _numbers(rooms: Any) -> set[int]:
    found = rooms if isinstance(rooms, list) else listed(rooms)
    return {whole(get(room, "number") or room) for room in found}
