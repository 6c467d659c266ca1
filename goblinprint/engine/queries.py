"""Rolls and odds by name, as plain values. Each kind imports only what it needs."""

from collections.abc import Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from goblinprint.diagnostics import error, suggest
from goblinprint.dice.exact import ways
from goblinprint.dice.notation import find_dice
from goblinprint.dice.streams import Stream
from goblinprint.engine.game import Game
from goblinprint.engine.roller import Roller, refuse_no_dice
from goblinprint.limits import bounded
from goblinprint.model.base import tidy_key

if TYPE_CHECKING:
    from goblinprint.engine.odds import Case


def rolls(game: Game, what: str, count: int = 1, start: int = 1) -> Iterator[dict[str, Any]]:
    """Roll `what`, which is `character`, a table, a list, an adventure or dice."""
    name = tidy_key(what)
    if name == "character":
        from goblinprint.engine.character.roll import roll_character

        for number in range(start, start + count):
            with bounded("making a character", trusted=game.pack.bundled):
                character = roll_character(game, number).as_json()
            yield character
    elif name in game.content.adventures:
        from goblinprint.engine.adventure.resolve import adventure_as_json

        for number in range(start, start + count):
            with bounded("making this adventure", trusted=game.pack.bundled):
                adventure = adventure_as_json(game.adventure(name, number))
            yield adventure
    elif name in game.tables:
        roller = Roller(game.tables, Stream(game.seed, "table", name))
        for index in range(1, start + count):
            rolled = roller.roll(name)
            if index >= start:
                repeat = {"counts_as": rolled.counts_as} if rolled.counts_as is not None else {}
                yield {"roll": rolled.roll, "text": str(rolled.text), **repeat}
    elif dice := find_dice(what):
        for number in range(start, start + count):
            result = dice.roll(Stream(game.seed, "dice", number))
            yield {"roll": result, "text": str(result)}
    elif name in game.content.lists:
        raise error(f'the list "{name}" has no entries', game.content.lists[name].at, "add some")
    else:
        known = ["character"] * bool(game.recipe.fields) + [*game.tables, *game.content.adventures]
        raise error(
            f'{game.pack.name} has nothing called "{what}" to roll', hint=suggest(what, known)
        )


def chances(game: Game, what: str | None = None) -> dict[str, tuple["Case", ...]]:
    """Return the odds of every dice test, or of the one test, table, list or dice named."""
    from goblinprint.engine.odds import Case

    if what is None:
        return {name: odds.cases for name, odds in game.odds.items()}
    name = str(tidy_key(what))
    if name in game.odds:
        return {name: game.odds[name].cases}
    if table := game.tables.get(name):
        refuse_no_dice(table)
        shares = {row["roll"].replace("–", "-"): row["odds"] for row in table.rows}
        return {name: (Case({}, str(table.dice), shares),)}
    if dice := find_dice(what):
        counts = ways(dice)
        total = sum(counts.values())
        return {
            what: (Case({}, str(dice), {str(n): Fraction(w, total) for n, w in counts.items()}),)
        }
    raise error(
        f'{game.pack.name} has no odds for "{what}"', hint=suggest(what, [*game.odds, *game.tables])
    )
