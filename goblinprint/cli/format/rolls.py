"""What `roll` prints."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import click

from goblinprint.cli.output import print_columns
from goblinprint.engine.game import Game
from goblinprint.formula.values import Prose, show
from goblinprint.markdown.inline import unmarked
from goblinprint.model.base import tidy_key


def _words(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(map(_words, value))
    if isinstance(value, dict):
        named = value.get("name") or value.get("text")
        return str(named or ", ".join(f"{k} {_words(v)}" for k, v in value.items()))
    return "" if value is None else show(value)


def print_rolls(game: Game, what: str, results: Sequence[dict[str, Any]]) -> None:
    name = tidy_key(what)
    if name != "character" and name not in game.content.adventures:
        print_columns(((one["roll"], unmarked(Prose(one["text"]))) for one in results), right=[0])
        return
    for position, result in enumerate(results):
        if name == "character":
            heading, rows = result["name"], _character_rows(game, result)
        else:
            heading, rows = result["title"], _adventure_rows(result)
        click.secho("\n" * bool(position) + str(heading), bold=True)
        print_columns((row for row in rows if row[1]), indent="  ")


def _character_rows(game: Game, character: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for field in game.recipe.fields.values():
        if field.name != "name" and not field.step.hidden:
            words = _words(character[field.name])
            yield field.label, unmarked(Prose(words)) if field.step.roll else words


def _adventure_rows(adventure: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for goal in adventure["objectives"]:
        yield "Goal", unmarked(Prose(_words(goal.get("text") or goal)))
    for room in adventure["rooms"]:
        yield room["number"], _room(room)


def _room(room: Mapping[str, Any]) -> str:
    enemies = ", ".join(f"{enemy['count']} × {enemy['name']}" for enemy in room["enemies"])
    exits = ", ".join(str(exit["to"]) for exit in room["exits"] if not exit["arrival"])
    return ". ".join(filter(None, [room["name"], enemies, exits and f"Exits: {exits}"]))
