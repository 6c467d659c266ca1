"""Warnings for a bonus that is lost because it misspells the score that it is for."""

from collections.abc import Iterator
from typing import Any

from goblinprint.diagnostics import GoblinprintError, Problem, suggest
from goblinprint.engine.game import Game
from goblinprint.formula.values import Record, fold, is_number, show, written_at
from goblinprint.model.base import span_of

_COPY_IT = "roll it in a `hidden` field, and copy that into this one with a `formula`"


def stray_scores(game: Game) -> Iterator[Problem]:
    """Look at each `adds`, and at attributes that the recipe reads and that mostly name scores."""
    fields = game.recipe.fields.values()
    scores, added_to = list[str](), [field.name for field in fields if field.formula]
    for field in fields:
        try:
            names = [str(name) for name in field.over(game.scope)]
        except GoblinprintError:
            return  # Its names differ from one character to the next.
        scores += names
        added_to += names if field.formula else []
    formulas = " ".join(field.formula.text for field in fields if field.formula)
    for key, named in _names_by_attribute(game).items():
        right = added_to if key == "adds" else scores
        wrong = [(name, at) for name, at in named if fold(name) not in map(fold, right)]
        if key == "adds" and fields:
            for name, at in wrong:
                message = f'no `formula` makes "{name}", so nothing is added to it'
                rolled = fold(name) in map(fold, [*scores, *game.recipe.fields])
                hint = _COPY_IT if rolled else suggest(name, right)
                yield Problem(message, at, hint, warning=True)
        elif f".{key}" in formulas and len(wrong) * 3 <= len(named):
            for name, at in wrong:
                message = f'no score is called "{name}", so this `{key}` counts for nothing'
                yield Problem(message, at, suggest(name, right), warning=True)


def _names_by_attribute(game: Game) -> dict[str, list[tuple[str, Any]]]:
    """Return the names in attributes such as `dot: Row` and `dots: {Row: 2}`, with their places."""
    found: dict[str, list[tuple[str, Any]]] = {}
    for entry in (entry for name in game.tables for entry in game.scope[name]):
        for key in entry:
            value, named = entry[key], found.setdefault(key, [])
            if isinstance(value, Record) and "name" not in value:
                named += [(name, written_at(value)) for name in value]
            elif isinstance(value, str) and not is_number(value):
                named.append((show(value), span_of(value) or written_at(entry)))
    return found
