"""What `odds` prints."""

from collections.abc import Iterator, Mapping, Sequence
from shutil import get_terminal_size
from typing import Any

import click

from goblinprint.cli.output import print_columns
from goblinprint.engine.game import Game
from goblinprint.engine.odds import Case
from goblinprint.formula.functions import percent
from goblinprint.formula.values import is_number, number, plain, show

_FEWEST_ACROSS = 4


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
