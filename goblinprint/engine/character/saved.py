"""A character's values as a party file keeps them. `pins` reads them back."""

from typing import Any

from goblinprint.engine.character.draft import Draft
from goblinprint.engine.character.roll import Character
from goblinprint.engine.game import Game
from goblinprint.engine.things import RolledEntry
from goblinprint.formula.values import Scores, attributes, get, plain


def saved_values(game: Game, character: Character) -> dict[str, Any]:
    """Return the values that a party file keeps. Derived and skipped fields are left out."""
    saved = {}
    scope = Draft(game.scope, character.number).scope
    for name, value in character.values.items():
        field = game.recipe.fields[name]
        if not field.formula and (value or field.when is None or field.when(scope)):
            saved[name] = _saved_form(value)
        scope[name] = value
    return saved | character.player


def _saved_form(value: Any) -> Any:
    if isinstance(value, Scores):
        return plain(value)
    if isinstance(value, tuple):
        return [_saved_form(item) for item in value]
    if isinstance(value, RolledEntry):
        return {"name": str(value), "text": str(value["text"])}
    if get(value, "write_in") and len(attributes(value)) > 2:
        return {key: item for key, item in plain(value).items() if key != "write_in" and item != ""}
    return value if isinstance(value, int) else str(value)
