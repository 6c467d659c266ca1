"""Changes one field of a character, and fits to it the later fields that depended on it."""

from dataclasses import dataclass, replace
from typing import Any

from goblinprint.diagnostics import error, suggest
from goblinprint.engine.character.choices import Choices, choices_of, every_choice
from goblinprint.engine.character.draft import Draft
from goblinprint.engine.character.methods import roll_field
from goblinprint.engine.character.pins import PinReader
from goblinprint.engine.character.roll import Character
from goblinprint.engine.character.validate import violations_in_rolled
from goblinprint.engine.game import Game
from goblinprint.engine.recipe import Field
from goblinprint.formula.values import (
    EMPTY,
    Record,
    Scores,
    attributes,
    flat,
    get,
    is_number,
    listed,
    show,
    whole,
)

_TRIES = 40


@dataclass(frozen=True)
class Edit:
    field: str
    text: str | None = None
    """What the user chose or typed. None rolls it, and an empty text takes an entry away."""
    at: int | str | None = None
    """Which entry of a list, or which score. For a list, None adds an entry."""


def edited(game: Game, character: Character, edit: Edit, salt: str) -> Character:
    """Return the character with the edit made. Whatever must be rolled follows from `salt`."""
    if edit.field not in game.recipe.fields:
        raise error(f'there is no field "{edit.field}"', hint=suggest(edit.field, character.values))
    draft = Draft(game.scope, character.number)
    written_in = False
    for field, before in every_choice(game, character):
        old, now = character.values[field.name], choices_of(game, field, draft)
        if field.formula:
            value = roll_field(game, field, draft, "") if now.applies else EMPTY
        elif field.name != edit.field:
            # No list says what goes with a write-in, so whatever the character had may stay.
            stays = now == before or (written_in and now.applies and before.applies)
            value = old if stays else _refitted(game, field, draft, old, before, now, salt)
        elif edit.text is None:
            value = _rolled(game, field, draft, salt, unlike=old)
        else:
            value = _typed(game, field, draft, old, edit.text, edit.at)
            written_in = bool(get(value, "write_in"))
        draft.keep(field, value)
    return replace(character, values=draft.values)


def _typed(game: Game, field: Field, draft: Draft, old: Any, text: str, at: Any) -> Any:
    read = PinReader(game, write_ins=True).read
    if field.step.over or (type(old) is int and not field.chosen):
        if not is_number(text) or "." in text:
            raise error(f'{at or field.label} cannot be "{text}"', hint="it is a whole number")
        if not field.step.over:
            return whole(text)
        scores = attributes(old) if isinstance(old, Scores) else {}
        return read(field, {k: str(v) for k, v in {**scores, str(at): text}.items()}, draft)
    if not field.several:
        if field.name == "name" and not text:
            raise error("a name cannot be empty", hint="type one, or roll one")
        return read(field, text, draft)
    held = list(listed(old))
    place = at if isinstance(at, int) else len(held)
    held[place : place + 1] = listed(read(field, [text], draft)) if text else ()
    return tuple(held)


def _rolled(
    game: Game,
    field: Field,
    draft: Draft,
    salt: str,
    held: tuple[Record, ...] = (),
    unlike: Any = None,
) -> Any:
    """Roll a value that breaks no rule and is not `unlike` again, or else the best that came."""
    best: tuple[int, Any] | None = None
    for attempt in range(_TRIES):
        value = roll_field(game, field, draft, f"{salt}/{attempt}", held)
        faults = 2 * bool(violations_in_rolled(game, field, value, draft))
        faults += unlike is not None and show(value) == show(unlike)
        if best is None or faults < best[0]:
            best = faults, value
        if not faults:
            break
    assert best
    return best[1]


def _refitted(
    game: Game, field: Field, draft: Draft, old: Any, before: Choices, now: Choices, salt: str
) -> Any:
    """Keep what is still allowed, and what was found or written in. Roll only what is missing."""
    if not now.applies:
        return () if field.several else EMPTY
    if not before.applies or now.dice != before.dice:
        return _rolled(game, field, draft, salt)
    if isinstance(old, Scores):
        scores = attributes(old)
        freed = (score for name, score in scores.items() if name not in now.names)
        new = _rolled(game, field, draft, salt) if now.dice else dict.fromkeys(now.names, 0)
        return Scores({n: scores[n] if n in scores else next(freed, new[n]) for n in now.names})
    if not field.chosen:
        return old if now.offered == before.offered else _rolled(game, field, draft, salt)
    gone = {*before.offered} - {*now.offered} | {*before.gifts} - {*now.gifts}
    if not before.offered:
        # It followed a write-in, and now there is a list to go by.
        gone |= {one for one in listed(old) if one not in now.offered and not get(one, "write_in")}
    if not field.several:
        is_missing = old in gone or not (old or before.offered)
        return _rolled(game, field, draft, salt) if is_missing else old
    taken = listed(old)
    held = tuple(one for one in taken if one not in gone)
    held = (*(gift for gift in now.gifts if gift not in held), *held)
    was_right = bool(before.amount and before.amount.holds(len(taken)))
    if now.amount and was_right and len(held) > now.amount.high:
        return held[: now.amount.high]
    short = now.amount and (was_right or len(held) < len(taken)) and len(held) < now.amount.low
    if not (short or field.takes_all):
        return held
    # The dice take each held entry once, but a list with `repeats` may hold one several times.
    once = tuple(dict.fromkeys(held))
    more = list(listed(_rolled(game, field, draft, salt, once)))
    for one in once:
        if one in more:
            more.remove(one)
    return flat([held, *more[: now.amount.low - len(held) if now.amount else None]])
