"""The tasks that write characters down as a party file or a spreadsheet."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from goblinprint.build.context import BuildContext
from goblinprint.build.export.spreadsheets import csv_file
from goblinprint.engine.character.roll import Character
from goblinprint.engine.character.saved import saved_values
from goblinprint.loading.parties import party_text
from goblinprint.loading.spreadsheets import NESTED
from goblinprint.model.party import Saved


def save_places(context: BuildContext, places: Sequence[int], file: Path) -> str:
    """Return the text of a party file that will be kept at `file`."""
    return file_text(
        context, [as_saved(context, context.character_at(place)) for place in places], file
    )


def as_saved(context: BuildContext, character: Character) -> Saved:
    saved = saved_values(context.game, character) | {"number": character.number}
    face = context.pictures.face(character.record)
    return saved if face is None else saved | {"portrait": face}


def file_text(context: BuildContext, characters: list[Saved], file: Path | None, *kept: str) -> str:
    """Write the file, with the settings that were chosen and those that must be `kept`."""
    game = context.game
    settings = {
        name: value for name, value in game.settings.items() if name in (*game.chosen, *kept)
    }
    return party_text(
        game.pack, file, game.seed, settings, characters, context.request.options.flags
    )


def spreadsheet_of(characters: list[Saved]) -> bytes:
    """Write a party as CSV. What a plain cell would not bring back goes in a column of YAML."""
    rows = [dict(_cell(name, value) for name, value in one.items()) for one in characters]
    return csv_file(rows)


def _cell(name: str, value: Any) -> tuple[str, str]:
    if isinstance(value, dict) and all(isinstance(score, int) for score in value.values()):
        value = [f"{key}: {score}" for key, score in value.items()]
    if isinstance(value, list) and all(isinstance(one, str) and ";" not in one for one in value):
        # One entry with a comma in it would be read as two.
        value = "; ".join(value) + ";" * (len(value) == 1 and "," in value[0]) or value
    if isinstance(value, str | int) and value != "":
        return name, str(value)
    return name + NESTED, json.dumps(value, ensure_ascii=False)
