"""Characters from a form's answers, where "Shamen" or "don't mind" is a wish and no write-in."""

import re
from collections import Counter
from dataclasses import replace

from goblinprint.diagnostics import Problem, nearest, suggest
from goblinprint.engine.character.choices import every_choice
from goblinprint.engine.character.roll import Character, party_characters
from goblinprint.engine.game import Game
from goblinprint.formula.values import fold, get
from goblinprint.model.base import Text, keyed, span_of
from goblinprint.model.party import Party, Saved

_NO_WISH = re.compile(
    r"\W*(any(thing)?|either|whatever|whichever|random|surprise me|none|no|n/?a|not (sure|fussed)"
    r"|no (pref(erence)?|idea)|(i )?(don.?t|do not) (mind|care|know))?\W*",
    re.IGNORECASE,
)
_BETWEEN_WISHES = re.compile(r"[,;/]|\bor\b")
_COURTESY = re.compile(r"^(an?|the)\s+|\bplease\b|[.!?]", re.IGNORECASE)


def signed_up_characters(game: Game, party: Party) -> list[Character]:
    """Give a form's answers their nearest choices, and fill blanks with what the party lacks."""
    first_tries = party_characters(game, party)
    granted = [
        _granted(game, party, *pair) for pair in zip(party.characters, first_tries, strict=True)
    ]
    everyone = tuple(saved for saved, _ in granted)
    _fill_gaps(game, everyone, first_tries)
    made = party_characters(game, replace(party, characters=everyone))
    return [
        replace(one, warnings=(*warnings, *one.warnings))
        for one, (_, warnings) in zip(made, granted, strict=True)
    ]


def _granted(
    game: Game, party: Party, answers: Saved, tried: Character
) -> tuple[Saved, list[Problem]]:
    saved, warnings = keyed(answers, span_of(answers)), []
    for field, choices in every_choice(game, tried) if party.is_form else ():
        answer, names = answers.get(field.name), [str(one) for one in choices.offered]
        if not (names and isinstance(answer, str) and get(tried.values[field.name], "write_in")):
            continue
        if meant := _first_choice(answer, names):
            saved[field.name] = Text.typed(meant, span_of(answer))
            message, hint = f'"{answer}" is read as {meant}', ""
        else:
            del saved[field.name]
            message = f'"{answer}" is no {field.label}, so one is rolled'
            hint = suggest("", names)
        if meant or not _NO_WISH.fullmatch(answer):
            warnings.append(Problem(message, span_of(answer), hint, warning=True))
    return saved, warnings


def _fill_gaps(game: Game, everyone: tuple[Saved, ...], tried: list[Character]) -> None:
    """Deal those who have no wish whatever the others' wishes leave the party short of."""
    for field, choices in every_choice(game, tried[0]):
        is_free = field.method == "deal" and not (field.several or field.needs or field.rules)
        if not is_free or not choices.offered or field.name in ("name", *game.pinned):
            continue
        held = Counter(fold(str(saved[field.name])) for saved in everyone if field.name in saved)
        for saved, character in zip(everyone, tried, strict=True) if held else ():
            if field.name not in saved and not any(map(saved.get, _chosen_by(game, field.name))):
                rolled = character.values[field.name]
                scarce = str(min(choices.offered, key=lambda one: (held[fold(one)], one != rolled)))
                saved[field.name] = scarce
                held[fold(scarce)] += 1


def _chosen_by(game: Game, name: str) -> list[str]:
    """Return the fields that depend on this one, since a wish for one of them may settle it."""
    return [other for other in game.recipe.fields if name in game.recipe.behind(other)]


def _first_choice(answer: str, names: list[str]) -> str | None:
    for part in _BETWEEN_WISHES.split(answer):
        wish = _COURTESY.sub("", part.strip()).strip()
        # A word more, as in "not Shaman", is no slip of the pen.
        if meant := nearest(wish, [n for n in names if len(n.split()) >= len(wish.split())], 0.7):
            return meant
    return None
