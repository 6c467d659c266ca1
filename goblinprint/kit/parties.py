"""A party file together with the game that it is for."""

from pathlib import Path

from goblinprint.diagnostics import error, whole_file
from goblinprint.loading.files import shown
from goblinprint.loading.packs import load_pack, locate_named
from goblinprint.loading.parties import is_spreadsheet, read_party
from goblinprint.model.pack import Pack
from goblinprint.model.party import Party

FIXED_SEED = "party"
"""For a file that has none, so that it prints the same every time."""


def open_party(file: Path, pack: Pack | None = None) -> tuple[Pack, Party]:
    """`pack` may be the file's own game, or house rules that extend it."""
    if pack is None and is_spreadsheet(file):
        hint = f"name it: goblinprint pregens GAME --from {shown(file)}"
        raise error(
            "a spreadsheet does not say which game it is for", whole_file(shown(file)), hint
        )
    party = read_party(file, [*pack.content.character, "number"] if pack else ["name"])
    if party.game is None:
        if pack is None:
            raise error("this party file has no `game`", party.at, "add a line: game: NAME")
        return pack, party
    game = locate_named(party.game, file.parent)
    if pack is not None and game not in pack.ancestry:
        hint = "leave the game out of the command, or change this line"
        raise error(f'this party is for "{party.game}", not {pack.name}', party.game.at, hint)
    return pack or load_pack(game), party
