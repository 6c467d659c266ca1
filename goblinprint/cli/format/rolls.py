"""What `roll` prints."""

from collections.abc import Mapping, Sequence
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
        click.secho("\n" * bool(position) + result.get("title", result["name"]), bold=True)
        if name == "character":
            fields = [
                f for f in game.recipe.fields.values() if f.name != "name" and not f.step.hidden
            ]
            rows = [(field.label, _words(result[field.name])) for field in fields]
        else:
            rows = [
                ("Goal", unmarked(Prose(_words(goal.get("text") or goal))))
                for goal in result["objectives"]
            ]
            rows += [(room["number"], _room(room)) for room in result["rooms"]]
        print_columns((row for row in rows if row[1]), indent="  ")


def _room(room: Mapping[str, Any]) -> str:
    enemies = ", ".join(f"{enemy['count']} × {enemy['name']}" for enemy in room["enemies"])
    exits = ", ".join(str(exit["to"]) for exit in room["exits"] if not exit["arrival"])
    return ". ".join(filter(None, [room["name"], enemies, exits and f"Exits: {exits}"]))
