"""Warnings for rows, typed as a book prints them, that would give a character one odd thing."""

import re
from collections.abc import Iterator

from goblinprint import bundle
from goblinprint.diagnostics import Problem
from goblinprint.engine.game import Game
from goblinprint.engine.things import JOINER
from goblinprint.formula.values import written_at

_DICE_OF = re.compile(r"(\d*d\d+(?:[x×+]\d+)?) (?:\w+ )?\w+s\b")


def doubtful_rows(game: Game) -> Iterator[Problem]:
    """Look through the tables that the recipe rolls on or picks from."""
    for field in game.recipe.fields.values():
        for name in [field.step.roll or "", *(source.text for source in field.sources)]:
            for row in game.tables[name].outcomes if name in game.content.tables else ():
                at = written_at(row.entry)
                if "name" in row.entry or row.things or not at or bundle.holds(at.source.path):
                    continue
                parts = JOINER.split(row.script)
                if found := next(filter(None, map(_DICE_OF.match, parts)), None):
                    message = f"the {found[1]} in this row is printed, and not rolled"
                    yield Problem(message, at, f"to roll it, write [[{found[1]}]]", warning=True)
                elif parts[1:] and "[[" not in row.script and _are_entries(game, parts):
                    message = "this row gives one thing, without the attributes of its parts"
                    hint = f"write [{', '.join(parts)}]; or, if it is one thing, give it a `name`"
                    yield Problem(message, at, hint, warning=True)


def _are_entries(game: Game, names: list[str]) -> bool:
    return all({*game.things.named(name)} - {"name", "number", "source"} for name in names)
