"""How often each choice comes up among many characters."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from goblinprint.engine.character.roll import roll_character
from goblinprint.engine.game import Game
from goblinprint.engine.recipe import Field
from goblinprint.engine.things import is_unrolled
from goblinprint.formula.values import Scores, attributes, get, is_number, listed, number, show

NOTHING = "(none)"


def count_choices(game: Game, count: int) -> dict[str, dict[str, int]]:
    """For each field or score, count the characters who have each value."""
    found: dict[str, Counter[str]] = {}
    for position in range(1, count + 1):
        for name, value in roll_character(game, position).values.items():
            scores = attributes(value).items() if isinstance(value, Scores) else ()
            for key, held in [(f"{name}.{score}", n) for score, n in scores] or [(name, value)]:
                choices = dict.fromkeys(map(_choice, listed(held))) or [NOTHING]
                found.setdefault(key, Counter()).update(list(choices))
    for name, field in game.recipe.fields.items():
        if field.method == "blank":
            del found[name]
        elif name in found:
            found[name].update(dict.fromkeys(_on_offer(game, field), 0))
    return {name: _in_order(counts) for name, counts in found.items()}


def _choice(value: Any) -> str:
    """Name a value, so that "3 torches" and "5 torches" are one choice."""
    words = show(get(value, "name") or value)
    return re.sub(r"^\d+(?= )", "…", words) if get(value, "number") else words


def _on_offer(game: Game, field: Field) -> Iterator[str]:
    """Yield the entries of a field's own lists, so that one that never comes up is seen."""
    for name in [*(source.text for source in field.sources), field.step.roll or ""]:
        if name in game.tables and name not in game.combinations:
            for entry in game.scope[name]:
                if not is_unrolled(entry):
                    yield _choice(entry)


def _in_order(counts: Counter[str]) -> dict[str, int]:
    if all(map(is_number, counts)):
        return dict(sorted(counts.items(), key=lambda pair: number(pair[0])))
    return dict(counts.most_common())
