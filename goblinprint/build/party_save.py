"""The tasks that write characters down as a party file."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from goblinprint.build.context import BuildContext
from goblinprint.engine.character.roll import Character, roll_character, saved_values
from goblinprint.loading.parties import party_text
from goblinprint.model.party import Saved

_TRIES_FOR_A_NAME = 20


def save_places(context: BuildContext, places: Sequence[int], file: Path) -> str:
    """Return the text of a party file that will be kept at `file`."""
    return _text(context, [_saved(context, context.character_at(place)) for place in places], file)


def reroll_unlocked(context: BuildContext, kept: Mapping[int, Saved]) -> tuple[list[Saved], str]:
    """Return the kit's party and its file, with those who are kept in their numbered places."""
    game, size = context.game, len(context.characters)
    known = {*game.recipe.fields, "number", "portrait"}
    members = {n: {k: v for k, v in saved.items() if k in known} for n, saved in kept.items()}
    taken = {saved.get("name") for saved in kept.values()}
    for number in set(range(1, size + 1)) - set(kept):
        for attempt in range(_TRIES_FOR_A_NAME):
            character = roll_character(game, number + attempt * size)
            if character.values["name"] not in taken:
                break
        members[number] = _saved(context, character) | {"number": number}
    everyone = [members[number] for number in sorted(members)]
    return everyone, _text(context, everyone, None)


def _saved(context: BuildContext, character: Character) -> Saved:
    saved = saved_values(context.game, character) | {"number": character.number}
    face = context.pictures.face(character.record)
    return saved if face is None else saved | {"portrait": face}


def _text(context: BuildContext, characters: list[Saved], file: Path | None) -> str:
    game = context.game
    settings = {name: value for name, value in game.settings.items() if name in game.chosen}
    return party_text(game.pack, file, game.seed, settings, characters)
