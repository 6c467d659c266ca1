"""A party file: what was chosen or rolled for each character, by name."""

from typing import Any

from pydantic import Field

from goblinprint.model.base import Part, Text
from goblinprint.model.pack import FORMAT


class Party(Part):
    format: int = Field(default=FORMAT, ge=1)
    game: Text | None = None
    seed: Text | None = None
    reroll: int = Field(default=0, ge=0)
    settings: dict[Text, Text] = Field(default={})
    characters: tuple[Any, ...] = Field(min_length=1)
