"""A party file together with the game that it is for."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from goblinprint.build.request import BuildRequest
from goblinprint.cache import digest
from goblinprint.diagnostics import Problem, error, whole_file
from goblinprint.dice.ranges import band
from goblinprint.engine.character.roll import Character, party_characters
from goblinprint.loading.discovery import locate_named
from goblinprint.loading.files import (
    display_path,
    find_file,
    is_spreadsheet,
    read_asset,
    read_source,
)
from goblinprint.loading.packs import load_pack
from goblinprint.loading.parties import party_in
from goblinprint.model.base import Text
from goblinprint.model.pack import Pack
from goblinprint.model.party import Party

SIZE = Text("party")
"""The setting that says how many play."""


def open_party(file: Path, named: str | None = None) -> tuple[Pack, Party]:
    """The pack that is `named` may be the file's own game, or house rules that extend it."""
    pack = load_pack(named) if named else None
    if pack is None and is_spreadsheet(file):
        hint = f"name it: goblinprint pregens GAME --from {display_path(file)}"
        raise error(
            "a spreadsheet does not say which game it is for", whole_file(display_path(file)), hint
        )
    party = party_in(read_source(file), [*pack.content.character, "number"] if pack else ["name"])
    if party.game is None:
        if pack is None:
            raise error("this party file has no `game`", party.at, "add a line: game: NAME")
        return pack, party
    game = locate_named(party.game, file.parent)
    if pack is not None and game not in pack.ancestry:
        hint = "leave the game out of the command, or change this line"
        raise error(f'this party is for "{party.game}", not {pack.name}', party.game.at, hint)
    return pack or load_pack(game), party


def sized(order: BuildRequest) -> BuildRequest:
    """A kit for as many as the party file holds, unless a setting says otherwise."""
    setting, party = order.pack.content.settings.get(SIZE), order.party
    if not (party and setting and setting.range):
        return order
    size = len(party.characters)
    if size > (sizes := band(setting.range)).high:
        hint = "shorten it; or print just their sheets, with `pregens --from`"
        message = f"a kit has room for {sizes.high} characters, and this file has {size}"
        raise error(message, whole_file(party.at.source.name) if party.at else None, hint)
    return replace(order, chosen={str(SIZE): str(max(size, sizes.low)), **order.chosen})


@lru_cache(maxsize=8)
def members(order: BuildRequest) -> tuple[Character, ...]:
    """Those of the order's party file, if it has one."""
    return tuple(party_characters(order.game, order.party)) if order.party else ()


def party_warnings(order: BuildRequest) -> list[Problem]:
    return [warning for member in members(order) for warning in member.warnings]


def party_files(order: BuildRequest) -> list[Path]:
    """The party file, and then the portraits that it names."""
    if not (order.party and order.party.at):
        return []
    file = Path(order.party.at.source.name)
    portraits = (saved.get("portrait") for saved in order.party.characters)
    names = [name for name in portraits if name and isinstance(name, str)]
    return [file, *(found for n in names for found in find_file(n, (file.resolve().parent,)))]


@lru_cache(maxsize=8)
def party_key(order: BuildRequest) -> list[str]:
    """What the cache must know of the party."""
    if not (order.party and order.party.at):
        return []
    source, images = order.party.at.source, party_files(order)[1:]
    return [source.name, digest(source.text.encode()), *(digest(read_asset(i)) for i in images)]
