"""A party file: what was chosen or rolled for each character, by name."""

from dataclasses import field
from typing import Any

from goblinprint.model.base import UNTYPED, Part, Text
from goblinprint.model.pack import FORMAT

Saved = dict[str, Any]
"""One character, as a party file holds it."""
PLAYER = "player"
COMMON_FIELDS = ("number", "portrait", PLAYER)
"""What a character of any game may have, besides the fields of its recipe."""


class Party(Part):
    format: int = field(default=FORMAT, metadata={"ge": 1})
    game: Text | None = None
    seed: Text | None = None
    reroll: int = field(default=0, metadata={"ge": 0})
    settings: dict[Text, Text] = field(default_factory=dict)
    characters: tuple[Any, ...] = field(metadata={"min_length": 1})
    warnings: Any = field(default=(), metadata=UNTYPED)
    """A `Problem` for each thing that may have been misread in the file."""
    is_form: bool = field(default=False, metadata=UNTYPED)
    """Whether it holds the answers to a sign-up form, which are wishes and never write-ins."""
