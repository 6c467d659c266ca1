"""Rolls, odds and a pack's contents, laid out for the terminal."""

from collections.abc import Iterator, Mapping, Sequence
from shutil import get_terminal_size
from textwrap import shorten
from typing import Any

import click

from goblinprint.cli.output import print_columns
from goblinprint.engine.game import Game
from goblinprint.engine.odds import Case
from goblinprint.engine.tables import title_of
from goblinprint.formula.functions import percent
from goblinprint.formula.values import Prose, is_number, number, plain, show
from goblinprint.markdown.inline import unmarked
from goblinprint.model.base import tidy_key

_FEWEST_ACROSS = 4
_BAR, _MOST_CHOICES = 40, 100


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


def odds_as_json(found: Mapping[str, Sequence[Case]]) -> dict[str, Any]:
    return {
        name: [
            {
                "for": {key: _parameter(value) for key, value in case.given.items()},
                "outcomes": {k: f"{p.numerator}/{p.denominator}" for k, p in case.outcomes.items()},
            }
            for case in cases
        ]
        for name, cases in found.items()
    }


def _parameter(value: Any) -> Any:
    found = plain(value)
    return str(value) if isinstance(found, dict) else found


def print_odds(game: Game, found: Mapping[str, Sequence[Case]]) -> None:
    for position, (name, cases) in enumerate(found.items()):
        title = f"{name}: {game.odds[name].title}" if name in game.odds else name
        click.secho("\n" * bool(position) + title, bold=True)
        if len(cases) == 1:
            rows = [[k, percent(p), p] for k, p in cases[0].outcomes.items()]
            print_columns(rows, indent="  ", right=(1, 2))
            continue
        for index, strip in enumerate(_strips(cases, get_terminal_size().columns)):
            if index:
                click.echo()
            print_columns(strip, indent="  ", right=range(len(strip[0])))


def _strips(cases: Sequence[Case], width: int) -> Iterator[list[list[str]]]:
    """Lay out odds with a row for each case, in as many tables as the width needs."""
    if not cases:
        return
    heads = [*cases[0].given, "roll" if "dice" in cases[0].given else "dice"]
    labels = [heads, *([*map(show, c.given.values()), c.dice] for c in cases)]
    room = width - sum(max(map(len, column)) + 2 for column in zip(*labels, strict=True))
    outcomes = list(dict.fromkeys(key for case in cases for key in case.outcomes))
    if all(map(is_number, outcomes)):
        outcomes.sort(key=number)
    across = max(room // (max(len("100%"), *map(len, outcomes)) + 2), _FEWEST_ACROSS)
    for first in range(0, len(outcomes), across):
        shown = outcomes[first : first + across]
        yield [labels[0] + shown] + [
            label + [percent(case.outcomes.get(key, 0)) for key in shown]
            for label, case in zip(labels[1:], cases, strict=True)
            if any(case.outcomes.get(key) for key in shown)
        ]


def print_spread(spread: Mapping[str, Mapping[str, int]], characters: int) -> None:
    """Print each field's choices with a bar. A long list keeps its commonest and its rarest."""
    for name, counts in spread.items():
        click.secho(name, bold=True)
        rows: list[Sequence[object]] = [
            (
                shorten(unmarked(Prose(choice)), 48, placeholder="…"),
                f"{count:,}",
                f"{100 * count / characters:.1f}%",
                "#" * round(_BAR * count / characters) if count else "never",
            )
            for choice, count in counts.items()
        ]
        if len(rows) > _MOST_CHOICES:
            rows[10:-5] = [(f"… and {len(rows) - 15:,} more", "", "", "")]
        print_columns(rows, indent="  ", right=(1, 2))
        click.echo()


def contents(game: Game) -> dict[str, list[dict[str, Any]]]:
    content = game.content

    def tables(names: Mapping[Any, Any]) -> list[dict[str, Any]]:
        return [
            {"name": name, "dice": _size(game, name), "title": title_of(name, spec.title)}
            for name, spec in names.items()
        ]

    return {
        "documents": [
            {
                "name": name,
                "page": document.page,
                "title": title_of(name, document.title),
                "note": f"built by --only {name}" if document.on_request else "",
            }
            for name, document in content.documents.items()
        ],
        "tables": tables(content.tables),
        "lists": tables(content.lists),
        "adventures": [
            {"name": name, "title": "Rolled afresh for each seed" if a.generate else a.title}
            for name, a in content.adventures.items()
        ],
        "odds": [{"name": name, "title": odds.title} for name, odds in game.odds.items()],
        "fields": [
            {"name": name, "method": field.method, "from": ", ".join(s.text for s in field.sources)}
            for name, field in game.recipe.fields.items()
        ],
        "settings": [
            {
                "name": name,
                "default": plain(game.settings[name]),
                "allowed": setting.range or ", ".join(setting.choices),
                "note": setting.note or "",
            }
            for name, setting in content.settings.items()
        ],
    }


def _size(game: Game, name: str) -> str:
    if name in game.combinations:
        return f"1 of {game.combinations[name].size:,}"
    return str(game.tables[name].dice) if name in game.tables else ""
