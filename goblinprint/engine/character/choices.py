"""What each field of a finished character could have held, given the fields before it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from goblinprint.dice.notation import Dice
from goblinprint.dice.ranges import Band
from goblinprint.engine.character.draft import Draft
from goblinprint.engine.character.roll import Character
from goblinprint.engine.game import Game
from goblinprint.engine.recipe import Field
from goblinprint.formula.values import Record, flat


class Choices(NamedTuple):
    applies: bool = True
    offered: tuple[Record, ...] = ()
    gifts: tuple[Record, ...] = ()
    amount: Band | None = None
    """How many entries it takes, if it is a list."""
    names: tuple[str, ...] = ()
    """What it holds a number for."""
    dice: Dice | None = None


def choices_of(game: Game, field: Field, draft: Draft) -> Choices:
    scope, step = draft.scope, field.step
    if field.when and not field.when(scope):
        return Choices(applies=False)
    names = tuple(map(str, field.over(scope)))
    amount = field.count(scope) if step.count and not field.takes_all else None
    if step.roll:
        what: Any = field.what_to_roll(scope, game.tables)
        if isinstance(what, Dice):
            return Choices(amount=amount, names=names, dice=what)
        rows = game.tables[what].rows if isinstance(what, str) else map(field.record, what)
        return Choices(offered=tuple(rows), amount=amount, names=names)
    if not field.chosen or game.combination(field):
        return Choices(names=names)
    offer = field.offers.get(draft.values, field.offer, scope)
    offered = tuple(dict.fromkeys(flat([offer.gifts, *offer.pools])))
    return Choices(offered=offered, gifts=offer.gifts, amount=amount)


def every_choice(game: Game, character: Character) -> Iterator[tuple[Field, Choices]]:
    draft = Draft(game.scope, character.number)
    for field in game.recipe.fields.values():
        yield field, choices_of(game, field, draft)
        draft.keep(field, character.values[field.name])
