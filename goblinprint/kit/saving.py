"""Characters as a party file keeps them."""

from pathlib import Path

from goblinprint.engine.characters import Character, saved_values
from goblinprint.kit.making.jobs import studio_for
from goblinprint.kit.order import Order
from goblinprint.loading.parties import party_text
from goblinprint.model.party import Saved


def saved_character(order: Order, character: Character) -> Saved:
    saved = saved_values(order.game, character) | {"number": character.number}
    face = studio_for(order).artist.face(character.record)
    return saved if face is None else saved | {"portrait": face}


def saved_party(order: Order, characters: list[Saved], file: Path | None) -> str:
    """`file` is where the text will be kept, if that is known."""
    game = order.game
    settings = {name: value for name, value in game.settings.items() if name in game.chosen}
    return party_text(order.pack, file, order.seed, settings, characters)
