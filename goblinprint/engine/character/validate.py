"""Checks that a character's fields are legal, whether they were rolled or edited."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from goblinprint.dice.exact import ways
from goblinprint.dice.notation import Dice
from goblinprint.engine.character.draft import Draft
from goblinprint.engine.character.methods import caps, fixed_values
from goblinprint.engine.game import Game
from goblinprint.engine.recipe import Field
from goblinprint.formula.compiler import Formula
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import Record, Scores, attributes, flat, get, listed, show, whole

_MOST_NAMED = 6


def violations(game: Game, field: Field, value: Any, draft: Draft) -> Iterator[str]:
    """Say why a field may not have this value, given the fields before it."""
    if field.when and not field.when(draft.scope):
        if value:
            yield _not_applicable_message(field, field.when, draft)
        return
    if field.chosen and _is_judged(game, field, draft):
        yield from _choice_violations(field, listed(value), draft)
    elif field.step.spread:
        yield from _spread_violations(field, value, draft)
    elif field.step.roll:
        yield from _roll_violations(game, field, value, draft.scope)
    yield from broken(field.rules, field, value, draft)


def violations_in_rolled(game: Game, field: Field, value: Any, draft: Draft) -> list[str]:
    """Check a rolled value, which can only be too few entries or break one of the `rules`."""
    found: list[str] = []
    if field.sources and not game.combination(field):
        found += _amount_violations(field, listed(value), draft)
        if found and not _is_judged(game, field, draft):
            found.clear()
    elif field.points:
        found += _spread_violations(field, value, draft)
    return found + broken(field.rules, field, value, draft) if field.rules else found


def _is_judged(game: Game, field: Field, draft: Draft) -> bool:
    """Return whether the field holds what it picked, and not text or things rolled from that."""
    if game.combination(field):
        return False
    return not field.offers.get(draft.values, field.offer, draft.scope).unrolled


def broken(checks: dict[str, Formula], field: Field, value: Any, draft: Draft) -> list[str]:
    if not checks:
        return []
    scope = Scope(draft.scope, {field.name: value})
    return [message for message, holds in checks.items() if not holds(scope)]


def derived_mismatch_message(field: Field, wanted: Any, draft: Draft) -> str:
    """Explain that a derived field did not come to the value that was asked for."""
    read = [name for name in draft.values if field.formula and name in field.formula.names]
    source = f"follows from {_join_words(read, 'and')}" if read else "is the same for everyone"
    return f"{field.name} {source}, and never came to {show(wanted)}"


def _join_words(words: Sequence[str], last: str) -> str:
    if len(words) > _MOST_NAMED:
        return ", ".join([*words[:_MOST_NAMED], "…"])
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def _describe_character(formulas: Sequence[Formula | None], draft: Draft) -> str:
    """Describe the character by the fields that these formulas read, for a message."""
    read = {name for formula in formulas if formula for name in formula.names}
    facts = [f"{name} {show(v) or 'none'}" for name, v in draft.values.items() if name in read]
    return f"a character with {_join_words(facts, 'and')}" if facts else "a new character"


def _not_applicable_message(field: Field, when: Formula, draft: Draft) -> str:
    plain = re.fullmatch(r"""(\w+) *== *["']([^"']*)["']""", when.text.strip())
    takes = f"; that takes {plain[1]} {plain[2]}" if plain else ""
    return f"{_describe_character([when], draft)} has no {field.name}{takes}"


def _not_offered_message(field: Field, entry: Any, offered: Sequence[Record], draft: Draft) -> str:
    """Explain how the entry differs from those that may be chosen, and name some of them."""
    allowed = field.allowed(tuple(offered), draft.scope)
    tested = re.findall(r"\bit\.(\w+)", field.where.text) if field.where else []
    apart = [
        f"{name}: {show(get(entry, name))}"
        for name in dict.fromkeys(tested)
        if get(entry, name) and all(get(other, name) != get(entry, name) for other in allowed)
    ]
    what = f"{entry} ({', '.join(apart)})" if apart else str(entry)
    others = _join_words(list(dict.fromkeys(map(str, allowed))), "or")
    who = _describe_character([field.where, *field.sources], draft)
    return f"{what} is not open to {who}" + (f"; {field.name} may be {others}" if others else "")


def _choice_violations(field: Field, taken: tuple[Any, ...], draft: Draft) -> Iterator[str]:
    scope = draft.scope
    gifts = field.gifts(scope)
    for gift in gifts:
        if gift not in taken and field.given:
            yield f"{_describe_character([field.given], draft)} must have {gift} in {field.name}"
    if not field.sources:
        return
    # A write-in is on no list, so there is nothing to judge it by.
    picked = [entry for entry in taken if entry not in gifts and not get(entry, "write_in")]
    offered = flat(field.pools(scope))
    for entry in picked:
        if entry not in offered or not field.allowed((field.record(entry),), scope):
            yield _not_offered_message(field, entry, offered, draft)
    yield from _amount_violations(field, taken, draft)


def _amount_violations(field: Field, taken: tuple[Any, ...], draft: Draft) -> Iterator[str]:
    scope, step = draft.scope, field.step
    if not step.repeats and len(taken) > 1 and len(set(taken)) < len(taken):
        yield f"{field.name} holds the same thing twice"
    if not field.takes_all and not (count := field.count(scope)).holds(len(taken)):
        yield f"{field.name} has {len(taken)}, and a new character has {count}"
    if step.spend and (cost := draft.cost(field, taken)) > (left := draft.left(step.spend)):
        yield f"{field.name} costs {show(cost)}, with only {show(left)} {step.spend} to spend"


def _spread_violations(field: Field, value: Any, draft: Draft) -> Iterator[str]:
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


def _roll_violations(game: Game, field: Field, value: Any, scope: Scope) -> Iterator[str]:
    rolled = field.what_to_roll(scope, game.tables)
    if isinstance(rolled, Dice):
        for result in attributes(value).values() if isinstance(value, Scores) else listed(value):
            if result not in ways(rolled):
                yield f"{field.name} is rolled on {rolled}, which cannot give {show(result)}"
