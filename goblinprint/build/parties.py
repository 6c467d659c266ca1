"""A party file together with the game that it is for."""

import re
from dataclasses import dataclass
from pathlib import Path

from goblinprint.diagnostics import error, whole_file
from goblinprint.dice.ranges import Band, band
from goblinprint.loading import parties
from goblinprint.loading.discovery import locate_named
from goblinprint.loading.file_types import is_spreadsheet
from goblinprint.loading.files import display_path
from goblinprint.loading.packs import load_pack
from goblinprint.model.base import Text
from goblinprint.model.pack import Pack
from goblinprint.model.party import Party

SIZE = Text("party")
"""The setting that says how many play."""


@dataclass(frozen=True)
class SavedParty:
    pack: Pack
    party: Party


def party_sizes(pack: Pack) -> Band | None:
    """Return the sizes of party that the pack's kit can be made for, if it says."""
    setting = pack.content.settings.get(SIZE)
    return band(setting.range) if setting and setting.range else None


def size_setting(pack: Pack, size: int) -> dict[str, str]:
    """Return the setting that makes a kit for this many, if one kit can be."""
    sizes = party_sizes(pack)
    return {str(SIZE): str(max(size, sizes.low))} if sizes and size <= sizes.high else {}


def open_party(file: Path, pack: Pack | None, data: bytes | str | None = None) -> SavedParty:
    """Read a party file. `pack` may be the file's own game, or house rules that extend it."""
    if pack is None and is_spreadsheet(file):
        name = display_path(file)
        typed = name if re.fullmatch(r"[\w./\\:-]+", name) else f'"{name}"'
        hint = f"name it: goblinprint pregens GAME --from {typed}"
        raise error("a spreadsheet does not say which game it is for", whole_file(name), hint)
    party = parties.load_party(file, data, [*pack.content.character] if pack else ["name"])
    if not party.game:
        if pack is None:
            raise error("this party file has no `game`", party.at, "add a line: game: NAME")
        return SavedParty(pack, party)
    if pack and not isinstance(pack.path, Path):
        return SavedParty(pack, party)
    game = locate_named(party.game, file.parent)
    if pack is not None and game not in pack.ancestry:
        hint = "leave the game out of the command, or change this line"
        raise error(f'this party is for "{party.game}", not {pack.name}', party.game.at, hint)
    return SavedParty(pack or load_pack(game), party)
