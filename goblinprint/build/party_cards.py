"""A character as the browser app shows it: each field's value, choices and broken rules."""

from textwrap import shorten
from typing import Any

from goblinprint.art.picture import Picture
from goblinprint.assets.images import Image
from goblinprint.build.context import BuildContext
from goblinprint.build.lineup import Pictures
from goblinprint.cache import digest
from goblinprint.diagnostics import Problem
from goblinprint.engine.character.choices import Choices, every_choice
from goblinprint.engine.character.finds import finds
from goblinprint.engine.character.roll import Character
from goblinprint.engine.game import Game
from goblinprint.engine.recipe import Field
from goblinprint.engine.things import is_unrolled
from goblinprint.formula.values import Prose, Record, RowText, Scores, attributes, get, listed, show
from goblinprint.markdown.inline import unmarked
from goblinprint.model.base import span_of
from goblinprint.model.party import PLAYER, Saved

_UNSAID = {"name", "source", "chance", "shows", "art", "roll", "once", "odds", "write_in", "copies"}
_LONGEST_HINT = 170


class PartyCards:
    """Describes characters. Lists of choices and pictures are kept apart, since many share them."""

    def __init__(self, context: BuildContext) -> None:
        self._context, self._game = context, context.game
        self.choices: dict[str, list[tuple[str, str]]] = {}
        self.pictures: Pictures = {}
        self._found: dict[str, list[tuple[str, str | None]]] = {}

    def card(self, character: Character, saved: Saved) -> dict[str, Any]:
        faults = _faults_by_field(self._game, character, saved)
        fields = [
            self._field(field, character.values[field.name], choices, faults.pop(field.name, []))
            for field, choices in every_choice(self._game, character)
            if field.name != PLAYER
            and not field.step.hidden
            and (choices.applies or character.values[field.name])
        ]
        return {
            "number": character.number,
            "name": _words(character.values["name"]),
            "player": _words(get(character.record, PLAYER)),
            "portrait": self.picture(self._context.pictures.portrait(character.record)),
            "fields": fields,
            "problems": [fault for rest in faults.values() for fault in rest],
        }

    def picture(self, picture: Picture | Image | None) -> str | None:
        if picture is None:
            return None
        if isinstance(picture, Picture):
            mime, data = "image/svg+xml", picture.svg().encode()
        else:
            mime, data = picture.mime, picture.data
        self.pictures[key := digest(data)[:16]] = mime, data
        return key

    def _field(
        self, field: Field, value: Any, choices: Choices, faults: list[str]
    ) -> dict[str, Any]:
        if isinstance(value, Scores):
            items = [(str(name), show(score)) for name, score in attributes(value).items()]
        else:
            items = [(_words(one), _hint(one)) for one in listed(value)]
        kind = _kind(field, value, choices)
        return {
            "name": field.name,
            "label": field.label,
            "note": _words(self._game.resolver.prose(field.step.note)),
            "kind": kind,
            "derived": bool(field.formula),
            "items": items,
            "choices": self._shared(choices.offered),
            "finds": self._finds(field) if kind == "many" and not field.formula else [],
            "rolled": field.method in ("pick", "deal", "spread", "roll") and not field.takes_all,
            "gained": bool(field.veteran) and kind == "number",
            "problems": faults,
        }

    def _finds(self, field: Field) -> list[tuple[str, str | None]]:
        if field.name not in self._found:
            found = finds(self._game, field).items()
            self._found[field.name] = [(title, self._shared(things)) for title, things in found]
        return self._found[field.name]

    def _shared(self, entries: tuple[Record, ...]) -> str | None:
        found = list({_words(e): _hint(e) for e in entries if not is_unrolled(e)}.items())
        if not found:
            return None
        self.choices[key := digest(repr(found).encode())[:16]] = found
        return key


def _kind(field: Field, value: Any, choices: Choices) -> str:
    if isinstance(value, Scores):
        return "scores"
    if field.several or isinstance(value, tuple):
        return "many"
    if type(value) is int:
        return "number"
    return "one" if choices.offered and field.name != "name" else "text"


def _words(value: Any) -> str:
    text = show(value)
    return unmarked(text) if isinstance(text, Prose) else text


def _hint(entry: Any) -> str:
    """Say in a line what an entry is: its short facts, then its text."""
    if isinstance(entry, RowText) and len(entry.things) == 1 and entry.things[0] == str(entry):
        entry = entry.things[0]
    if not isinstance(entry, Record) or "name" not in entry:
        return ""
    facts = [
        f"{key.replace('_', ' ').capitalize()}: {_words(value)}"
        for key, value in attributes(entry).items()
        if key not in {*_UNSAID, "text"} and value and isinstance(value, str | int)
    ]
    text = _words(get(entry, "text"))
    short = [fact for fact in facts if len(fact) < 30] if text else facts
    return shorten(" · ".join(filter(None, [*short[:3], text])), _LONGEST_HINT, placeholder="…")


def _faults_by_field(game: Game, character: Character, saved: Saved) -> dict[str, list[str]]:
    """Put each warning beside the field whose rule it is, or on whose line of the file it lies."""
    starts = sorted((at.line, str(name)) for name in saved if (at := span_of(name)))
    rules = {
        message: field.name
        for field in game.recipe.fields.values()
        for message in (*field.rules, *field.advice)
    }
    faults: dict[str, list[str]] = {}
    for warning in character.warnings:
        message = warning.message.removeprefix(f"{character.values['name']}: ")
        name = rules.get(message) or _field_at(warning, starts, saved)
        said = message[:1].upper() + message[1:]
        faults.setdefault(name, []).append(f"{said}: {warning.hint}" if warning.hint else said)
    return faults


def _field_at(warning: Problem, starts: list[tuple[int, str]], saved: Saved) -> str:
    if not warning.at or warning.at == span_of(saved):
        return ""
    return next((name for line, name in reversed(starts) if line <= warning.at.line), "")
