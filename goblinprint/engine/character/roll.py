"""Rolls characters field by field, keeping what is pinned and rerolling what is illegal."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from goblinprint.diagnostics import GoblinprintError, Problem, Report, at_span, error, suggest
from goblinprint.engine.character.draft import Draft
from goblinprint.engine.character.methods import roll_field
from goblinprint.engine.character.pins import PinReader
from goblinprint.engine.character.validate import (
    broken,
    derived_mismatch_message,
    violations,
    violations_in_rolled,
)
from goblinprint.engine.game import Game
from goblinprint.engine.recipe import Field
from goblinprint.formula.operators import same
from goblinprint.formula.values import (
    EMPTY,
    Record,
    flat,
    get,
    is_number,
    listed,
    plain,
    show,
    whole,
)
from goblinprint.limits import bounded
from goblinprint.model.base import span_of
from goblinprint.model.party import COMMON_FIELDS, PLAYER, Party

_OWN_TRIES = 40
_NEAR_TRIES = 40
_MOST_TRIES = 600


class EditedRecord(Record):
    """A saved character whom the seed would not roll again."""

    __slots__ = ()


@dataclass(frozen=True)
class Character:
    number: int
    values: dict[str, Any]
    record: Record
    """The values, with `number`, `portrait` and any `player`, as templates see them."""
    warnings: tuple[Problem, ...] = ()

    @property
    def player(self) -> dict[str, str]:
        """The `player` key, if there is one that the recipe does not itself make."""
        given = PLAYER in self.record and PLAYER not in self.values
        return {PLAYER: self.record[PLAYER]} if given else {}

    def as_json(self) -> dict[str, Any]:
        return {name: plain(value) for name, value in self.values.items()} | self.player


class _Fault(Exception):
    def __init__(self, field: Field, reason: str, skipped: bool) -> None:
        self.field, self.reason, self.skipped = field, reason, skipped


def roll_character(
    game: Game, number: int, saved: Mapping[str, Any] | None = None, reroll: int = 0
) -> Character:
    """Roll one character. `saved` holds its party-file values, where a broken rule only warns."""
    if not game.recipe.fields:
        raise error(f"{game.pack.name} has no `character` section, so nobody can be rolled")
    with bounded("making a character", game.recipe.fields["name"].at, trusted=game.pack.bundled):
        return _Maker(game, number, saved, reroll).make()


def party_characters(game: Game, party: Party, start: int = 1) -> list[Character]:
    characters, said = [], set[str]()
    known = [*game.recipe.fields, *COMMON_FIELDS]
    with Report() as report:
        for position, saved in enumerate(party.characters, start):
            for key in saved:
                if key not in known:
                    report.add(f'there is no field "{key}"', span_of(key), suggest(key, known))
            with report.catching(span_of(saved)):
                number = saved.get("number") or str(position)
                if not (is_number(number) and whole(number) > 0):
                    raise error("`number` is a whole number from 1 up", span_of(number))
                made = roll_character(game, whole(number), saved, party.reroll)
                # A write-in that several share is mentioned once.
                news = tuple(one for one in made.warnings if one.message not in said)
                said |= {one.message for one in news}
                characters.append(replace(made, warnings=news))
    return characters


def _holds_loot(field: Field, value: Any, draft: Draft) -> bool:
    if not (field.step.kinds and value) or (field.when and not field.when(draft.scope)):
        return False
    starting = flat([field.gifts(draft.scope), *field.pools(draft.scope)])
    return any(entry not in starting for entry in listed(value))


class _Maker:
    """Makes one character, starting again with some fields rerolled whenever a rule is broken."""

    def __init__(
        self, game: Game, number: int, saved: Mapping[str, Any] | None, reroll: int
    ) -> None:
        self.game, self.number, self.saved = game, number, saved or {}
        self.lenient = saved is not None
        self.salt = f"reroll {reroll}" if reroll else ""
        self.attempts: dict[str, int] = {}
        self.tolerated: set[str] = set()

    def make(self) -> Character:
        tries, to_report = 0, None
        while True:
            try:
                return self._attempt()
            except _Fault as fault:
                tries += 1
                # "This field does not apply" explains little, so any other fault is preferred.
                to_report = to_report if fault.skipped and to_report else fault
                # Fields that the faulty one reads are rerolled first, and only then theirs.
                suspects = self._suspects(fault.field, far=tries > _NEAR_TRIES)
                if suspects and not self._is_past_mending(fault) and tries < _MOST_TRIES:
                    self.attempts |= dict.fromkeys(suspects, tries)
                    continue
                if not self.lenient:
                    raise self._impossible(to_report) from None
                self.tolerated.add(fault.field.name)
                self.attempts, tries = {}, 0

    def _is_past_mending(self, fault: _Fault) -> bool:
        """Return whether a saved value is at fault whatever the other fields are."""
        field = fault.field
        if field.name not in self.saved or fault.reason in field.rules or field.step.spend:
            return False
        return not any(formula.names & field.needs for formula in field.formulas)

    def _suspects(self, field: Field, far: bool) -> list[str]:
        recipe = self.game.recipe
        near = self._rerollable({field.name, *field.needs})
        if near and not far and (field.needs or field.name not in self.game.pinned):
            return near
        names = {field.name, *recipe.behind(field.name)}
        if any(recipe.fields[name].formula for name in names):
            # Any earlier entry may have `adds` for a formula.
            order = list(recipe.fields)
            names.update(order[: order.index(field.name)] if far and self._has_adds() else ())
        return self._rerollable(names)

    def _has_adds(self) -> bool:
        lists = (self.game.scope[name] for name in self.game.tables)
        return any("adds" in entry for entries in lists for entry in entries)

    def _rerollable(self, names: set[str]) -> list[str]:
        fields, pinned = self.game.recipe.fields, self.game.pinned
        return [
            name
            for name in names
            if fields[name].method in ("pick", "deal", "spread", "roll", "given")
            and name not in self.saved
            and (name not in pinned or fields[name].several)
            and name != "name"
        ]

    def _impossible(self, fault: _Fault) -> Exception:
        if pins := self.game.pinned:
            wanted = " and ".join(f"{name}={value}" for name, value in pins.items())
            hint = "change a --set; or write the character in a party file, where rules only warn"
            return error(f"no new character can have {wanted}: {fault.reason}", hint=hint)
        hint = "loosen this field's count, where or rules, or give it more to choose from"
        return error(f"this recipe cannot be met: {fault.reason}", fault.field.at, hint)

    def _attempt(self) -> Character:
        game = self.game
        draft = Draft(game.scope, self.number)
        reader = PinReader(game, write_ins=True)
        notes: list[tuple[str, str]] = []
        for_novices: list[tuple[str, str]] = []
        unlisted: set[str] = set()
        for field in game.recipe.fields.values():
            try:
                value, reasons = self._value(field, draft, reader)
            except GoblinprintError:
                with at_span(None if field.name in game.pinned else field.at):
                    raise
            if unlisted and any(one.names & unlisted for one in field.formulas):
                # No list says what goes with a write-in, so no other roll would do better.
                reasons = broken(field.rules, field, value, draft) if value else []
                unlisted |= set() if value else {field.name}
            if field.chosen and get(value, "write_in"):
                unlisted.add(field.name)
            if reasons and field.name not in self.tolerated:
                skipped = field.when is not None and not field.when(draft.scope)
                raise _Fault(field, reasons[0], skipped)
            if reasons:
                for_novices += [(field.name, reason) for reason in reasons]
            if field.formula and field.name in self.saved:
                reasons.append(f"{field.name} is worked out when printing, so this line is ignored")
            if field.advice:
                reasons += broken(field.advice, field, value, draft)
            if reasons:
                notes += [(field.name, reason) for reason in reasons]
            draft.keep(field, value)
        fields = game.recipe.fields.values()
        if for_novices and any(field.veteran and field.veteran(draft.scope) for field in fields):
            notes = [note for note in notes if note not in for_novices]
        values = draft.values | {"name": show(draft.values["name"])}
        warnings = [
            Problem(f"{values['name']}: {reason}", self._place(name), warning=True)
            for name, reason in notes
        ]
        extras = {"number": self.number, "portrait": self.saved.get("portrait", EMPTY)}
        if player := self._player():
            extras[PLAYER] = player
        record = Record(values | extras, game.known, span_of(self.saved))
        return Character(self.number, values, record, (*reader.warnings, *warnings))

    def _player(self) -> str:
        game = self.game
        if PLAYER in game.recipe.fields:
            return ""
        given = self.saved.get(PLAYER, "" if PLAYER in game.settings else game.chosen.get(PLAYER))
        if isinstance(given, list | Mapping) and given:
            raise error("`player` is one name", span_of(given), "write player: Ann")
        return " ".join(str(given or "").split())

    def _place(self, name: str) -> Any:
        return span_of(self.saved.get(name)) or span_of(self.saved)

    def _value(self, field: Field, draft: Draft, reader: PinReader) -> tuple[Any, list[str]]:
        game, name = self.game, field.name
        pin: Any = None
        if name in self.saved and not field.formula:
            value = reader.read(field, self.saved[name], draft)
            if _holds_loot(field, value, draft):
                # What was found in play is not judged as a new character's choice.
                return value, broken(field.rules, field, value, draft)
            # A field blanked on purpose is left for the table, and breaks no rule.
            return value, self._violations(field, value, draft) if self.saved[name] else []
        if name in game.pinned:
            pin = PinReader(game, write_ins=False).read(field, game.pinned[name], draft)
            if not (field.formula or (field.chosen and field.several and pin)):
                return pin, self._violations(field, pin, draft) if game.pinned[name] else []
        if field.when and not field.when(draft.scope):
            empty = () if field.several else EMPTY
            return empty, self._violations(field, pin, draft) if pin else []
        attempt = self.attempts.get(name, 0)
        for again in range(_OWN_TRIES if field.rules and not field.formula else 1):
            salt = f"{self.salt}/{attempt}/{again}" if self.salt or attempt or again else ""
            value = roll_field(game, field, draft, salt, listed(pin) if pin is not None else ())
            if pin is None and name != "name":
                reasons = violations_in_rolled(game, field, value, draft)
            else:
                reasons = self._violations(field, value, draft)
            if not reasons:
                break
        if field.formula and pin is not None and not same(value, pin):
            reasons.append(derived_mismatch_message(field, pin, draft))
        return value, reasons

    def _violations(self, field: Field, value: Any, draft: Draft) -> list[str]:
        if field.name == "name":
            return broken(field.rules, field, value, draft)
        return list(violations(self.game, field, value, draft))
