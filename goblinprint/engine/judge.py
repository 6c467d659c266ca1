"""The one judge of legality, for rolled and edited characters alike."""

from collections.abc import Iterator
from typing import Any

from goblinprint.dice.exact import ways
from goblinprint.dice.notation import Dice
from goblinprint.engine.draft import Draft
from goblinprint.engine.game import Game
from goblinprint.engine.methods import caps, fixed_values
from goblinprint.engine.recipe import Field
from goblinprint.engine.rolling import target
from goblinprint.formula.compiler import Formula
from goblinprint.formula.scope import Scope
from goblinprint.formula.text import fill
from goblinprint.formula.values import Scores, attributes, flat, get, listed, show, whole


def faults(game: Game, field: Field, value: Any, draft: Draft) -> Iterator[str]:
    """Why a field may not have this value, given the fields before it."""
    if field.when and not field.when(draft.scope):
        if value:
            facts = _facts(field.when, draft)
            yield f"{field.name} is only for when {field.when.text}{facts}"
        return
    if field.chosen and not any(source.text in game.combinations for source in field.sources):
        yield from _choice_faults(field, listed(value), draft)
    elif field.step.spread:
        yield from _spread_faults(field, value, draft)
    elif field.step.roll:
        yield from _roll_faults(game, field, value, draft.scope)
    yield from broken(field.rules, field, value, draft)


def faults_in_rolled(game: Game, field: Field, value: Any, draft: Draft) -> list[str]:
    """The same for what the dice gave, which can only fall short or break one of the `rules`."""
    found: list[str] = []
    if field.sources and field.sources[0].text not in game.combinations:
        found += _amount_faults(field, listed(value), draft)
    elif field.points:
        found += _spread_faults(field, value, draft)
    return found + broken(field.rules, field, value, draft)


def broken(checks: dict[str, Formula], field: Field, value: Any, draft: Draft) -> list[str]:
    if not checks:
        return []
    scope = Scope(draft.scope, {field.name: value})
    return [message for message, holds in checks.items() if not holds(scope)]


def _facts(formula: Formula, draft: Draft) -> str:
    known = [name for name in draft.values if name in formula.names]
    return "".join(f", and {name} is {show(draft.values[name]) or 'empty'}" for name in known)


def _choice_faults(field: Field, taken: tuple[Any, ...], draft: Draft) -> Iterator[str]:
    scope = draft.scope
    gifts = field.gifts(scope)
    for gift in gifts:
        if gift not in taken and field.given:
            yield f"{field.name} must include {gift}{_facts(field.given, draft)}"
    if not field.sources:
        return
    # A write-in is on no list, so there is nothing to judge it by.
    picked = [entry for entry in taken if entry not in gifts and not get(entry, "write_in")]
    offered = flat(field.pools(scope))
    for entry in picked:
        if entry not in offered:
            source = field.sources[0]
            yield f"{entry} is not among {source.text}{_facts(source, draft)}"
        elif field.where and not field.allowed((field.record(entry),), scope):
            needs = f"{field.name} needs {field.where.text}{_facts(field.where, draft)}"
            yield f"{entry} is not open to a new character: {needs}"
    yield from _amount_faults(field, taken, draft)


def _amount_faults(field: Field, taken: tuple[Any, ...], draft: Draft) -> Iterator[str]:
    scope, step = draft.scope, field.step
    if not step.repeats and len(taken) > 1 and len(set(taken)) < len(taken):
        yield f"{field.name} holds the same thing twice"
    if not field.takes_all and not (count := field.count(scope)).holds(len(taken)):
        yield f"{field.name} has {len(taken)}, and a new character has {count}"
    if step.spend and (cost := draft.cost(field, taken)) > (left := draft.left(step.spend)):
        yield f"{field.name} costs {show(cost)}, with only {show(left)} {step.spend} to spend"


def _spread_faults(field: Field, value: Any, draft: Draft) -> Iterator[str]:
    scope = draft.scope
    scores = attributes(value) if isinstance(value, Scores) else {}
    if field.points is None:
        wanted = fixed_values(field, scope)
        if sorted(scores.values()) != sorted(wanted):
            yield f"{field.name} must share out {show(tuple(wanted))}"
        return
    if (total := sum(scores.values())) != (points := whole(field.points(scope))):
        yield f"{field.name} adds up to {total}, and a new character has {points}"
    for name, cap in caps(field, draft).items():
        if not 0 <= scores.get(name, 0) <= cap:
            yield f"{name} is {scores[name]}, and may be 0 to {cap}"


def _roll_faults(game: Game, field: Field, value: Any, scope: Scope) -> Iterator[str]:
    rolled = target(fill(field.step.roll or "", scope), game.tables)
    if isinstance(rolled, Dice):
        for result in attributes(value).values() if isinstance(value, Scores) else listed(value):
            if result not in ways(rolled):
                yield f"{field.name} is rolled on {rolled}, which cannot give {show(result)}"
