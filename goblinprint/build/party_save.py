"""The tasks that write characters down as a party file."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from goblinprint.build.context import BuildContext
from goblinprint.build.parties import SIZE
from goblinprint.engine.character.roll import Character, roll_character, saved_values
from goblinprint.loading.parties import party_text
from goblinprint.model.party import COMMON_FIELDS, Saved

_TRIES_FOR_A_NAME = 20


def save_places(context: BuildContext, places: Sequence[int], file: Path) -> str:
    """Return the text of a party file that will be kept at `file`."""
    return _text(context, [_saved(context, context.character_at(place)) for place in places], file)


def reroll_unlocked(context: BuildContext, kept: Mapping[int, Saved]) -> tuple[list[Saved], str]:
    """Return the kit's party and its file, with those who are kept in their numbered places."""
    game, size = context.game, len(context.characters)
    known = {*game.recipe.fields, *COMMON_FIELDS}
    members = {n: {k: v for k, v in saved.items() if k in known} for n, saved in kept.items()}
    taken = {saved.get("name") for saved in kept.values()}
    for number in set(range(1, size + 1)) - set(kept):
        for attempt in range(_TRIES_FOR_A_NAME):
            character = roll_character(game, number + attempt * size)
            if character.values["name"] not in taken:
                break
        members[number] = _saved(context, character) | {"number": number}
    everyone = [members[number] for number in sorted(members)]
    # A kit has spare characters, so their number does not say how many play.
    return everyone, _text(context, everyone, None, SIZE)


def _saved(context: BuildContext, character: Character) -> Saved:
    saved = saved_values(context.game, character) | {"number": character.number}
    face = context.pictures.face(character.record)
    return saved if face is None else saved | {"portrait": face}


def _text(context: BuildContext, characters: list[Saved], file: Path | None, *kept: str) -> str:
    """Write the file, with the settings that were chosen and those that must be `kept`."""
    game = context.game
    settings = {
        name: value for name, value in game.settings.items() if name in (*game.chosen, *kept)
    }
    return party_text(game.pack, file, game.seed, settings, characters)
