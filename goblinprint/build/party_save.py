"""Characters as a party file keeps them."""

from pathlib import Path

from goblinprint.build.documents import context_for
from goblinprint.build.request import BuildRequest
from goblinprint.engine.character.roll import Character, saved_values
from goblinprint.loading.parties import party_text
from goblinprint.model.party import Saved


def saved_character(order: BuildRequest, character: Character) -> Saved:
    saved = saved_values(order.game, character) | {"number": character.number}
    face = context_for(order).pictures.face(character.record)
    return saved if face is None else saved | {"portrait": face}


def saved_party(order: BuildRequest, characters: list[Saved], file: Path | None) -> str:
    """`file` is where the text will be kept, if that is known."""
    game = order.game
    settings = {name: value for name, value in game.settings.items() if name in game.chosen}
    return party_text(order.pack, file, order.seed, settings, characters)
