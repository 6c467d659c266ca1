"""What one choice, such as a playbook, gives a character before anything else is rolled."""

from typing import Any

from goblinprint.diagnostics import GoblinprintError
from goblinprint.engine.character.draft import Draft
from goblinprint.engine.character.methods import roll_field
from goblinprint.engine.game import Game
from goblinprint.formula.values import EMPTY


def starting_value(game: Game, wanted: str, chosen: str, entry: Any) -> Any:
    """Return the `wanted` field when `chosen` holds `entry`, and all that is rolled is empty."""
    draft = Draft(game.scope, 1)
    for name, field in game.recipe.fields.items():
        value = entry if name == chosen else EMPTY
        if name != chosen and field.method in ("formula", "default"):
            try:
                if not field.when or field.when(draft.scope):
                    value = roll_field(game, field, draft, "")
            except GoblinprintError:
                pass  # It cannot be worked out without the dice.
        if name == wanted:
            return value
        draft.keep(field, value)
    return EMPTY
