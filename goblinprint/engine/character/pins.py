"""Values that the user gives a field, from a party file or `--set`."""

import re
from collections import ChainMap
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

from goblinprint.diagnostics import Problem, at_span, error, nearest, suggest
from goblinprint.dice.notation import Dice
from goblinprint.engine.character.draft import Draft
from goblinprint.engine.character.loot import find_loot, nearest_loot
from goblinprint.engine.game import Game
from goblinprint.engine.loot_words import described, name_and_details
from goblinprint.engine.matching import Matcher
from goblinprint.engine.recipe import Field
from goblinprint.engine.tables import RowEntry
from goblinprint.engine.things import RolledEntry, is_unrolled, row_of
from goblinprint.formula.text import literal, value_of
from goblinprint.formula.values import (
    EMPTY,
    Prose,
    Record,
    RowText,
    Scores,
    amended,
    as_markdown,
    attributes,
    flat,
    fold,
    is_number,
    whole,
)
from goblinprint.model.base import span_of, tidy_key

_SCORE = re.compile(r"(.+?)\s*[:= ]\s*([+−-]?\d+)")


class PinReader:
    """Reads the values that a user typed. They are plain text, never formulas or Markdown."""

    def __init__(self, game: Game, write_ins: bool) -> None:
        self.game, self.write_ins = game, write_ins
        self.warnings: list[Problem] = []

    def read(self, field: Field, typed: Any, draft: Draft) -> Any:
        with at_span(span_of(typed)):
            if not typed:
                return () if field.several else EMPTY
            if field.step.over:
                return self._scores(field, typed, draft)
            is_text = field.name == "name" or self.game.combination(field)
            if is_text and isinstance(typed, str):
                return str(typed)
            if field.chosen:
                return self._entries(field, typed, draft)
            if isinstance(typed, list) or field.several:
                items = typed if isinstance(typed, list) else _split(typed)
                return flat(self._single(field, item, draft) for item in items)
            return self._single(field, typed, draft)

    def _single(self, field: Field, typed: Any, draft: Draft) -> Any:
        if not isinstance(typed, str):
            return self._write_in(typed)
        default = field.step.default
        if isinstance(default, str) and is_number(value_of(default, draft.scope)):
            if not is_number(typed):
                raise error(f'{field.name} is a number, so it cannot be "{typed}"')
            return whole(typed)
        if field.method == "blank" and (thing := find_loot(self.game, typed)):
            return RowText.giving(as_markdown(str(typed)), (thing,))
        # Text rolled on a table is saved with its Markdown.
        found = literal(typed)
        return (
            self._rolled(field, found, draft) if field.step.roll and type(found) is str else found
        )

    def _rolled(self, field: Field, text: str, draft: Draft) -> Prose:
        """Return saved text with the attributes of the row, or else the entry, that it names."""
        things, matcher = self.game.things, Matcher(self.game.tables)
        what = field.what_to_roll(draft.scope, self.game.tables)
        if isinstance(what, Dice):
            return Prose(text)
        if isinstance(what, str):
            rolled = matcher.table(what, text)
        else:
            rolled = next(
                filter(None, (matcher.row(row_of(field.record(one)), text) for one in what)), None
            )
        return things.text(rolled) if rolled else RowText.giving(text, (things.named(text),))

    def _scores(self, field: Field, typed: Any, draft: Draft) -> Scores:
        names = {fold(name): str(name) for name in field.over(draft.scope)}
        if isinstance(typed, str):
            found = [_SCORE.fullmatch(part) for part in _split(typed)]
            if all(found) and len({fold(match[1]) for match in found if match}) < len(found):
                raise error(f'a name is given twice in "{typed}"')
            typed = {match[1]: match[2] for match in found if match} if all(found) else None
        if not isinstance(typed, Mapping):
            example = ", ".join(f"{name}: 1" for name in list(names.values())[:2])
            raise error(f"{field.name} holds a number for each name", hint=f"write {example}")
        scores = dict.fromkeys(names.values(), 0)
        for name, score in typed.items():
            if fold(name) not in names:
                hint = suggest(name, names.values())
                raise error(f'{field.name} has no "{name}"', span_of(name), hint)
            with at_span(span_of(score)):
                scores[names[fold(name)]] = whole(score)
        return Scores(scores)

    def _entries(self, field: Field, typed: Any, draft: Draft) -> Any:
        near = ChainMap(*map(_by_name, [field.gifts(draft.scope), *field.pools(draft.scope)[::-1]]))
        items = typed if isinstance(typed, list) else [typed]
        if isinstance(typed, str) and field.several and fold(typed) not in near:
            items = _split(typed, near)
        offer = field.offers.get(draft.values, field.offer, draft.scope)
        unrolled = (
            list(filter(is_unrolled, flat([offer.gifts, *offer.pools]))) if offer.unrolled else []
        )
        kinds = field.kinds(draft.scope)
        entries = flat(self._entry(field, item, near, unrolled, kinds) for item in items if item)
        return entries if field.several or len(entries) != 1 else entries[0]

    def _entry(
        self,
        field: Field,
        typed: Any,
        near: Mapping[str, Record],
        unrolled: list[Record],
        kinds: tuple[Record, ...],
    ) -> Record:
        name = typed if isinstance(typed, str) else self._write_in(typed)["name"]
        found = self._find(name, near, unrolled)
        if fold(name) not in near and (kinds or field.several):
            found = find_loot(self.game, name, kinds, found)
        if stated := not (found and found == name) and described(name_and_details(name)[1], kinds):
            # "Anvil (Weight 3)" says what it is, as an adventure would.
            base = found or self._write_in({"name": name_and_details(name)[0]})
            found = amended(base, **stated)
        if found and isinstance(typed, str):
            return found
        if found:
            changes = {**attributes(self._write_in(typed)), "name": str(found)}
            del changes["write_in"]
            if "text" in changes and unrolled:
                changes["text"] = Prose(changes["text"])
                return RolledEntry({**attributes(found), **changes}, self.game.known)
            return amended(found, **changes)
        names = [str(entry) for entry in near.values()]
        if not self.write_ins and not self.game.combination(field):
            raise error(f'{field.name} cannot be "{name}"', hint=suggest(name, names))
        entry = self._write_in({"name": name} if isinstance(typed, str) else typed)
        close = get_close_matches(fold(name), near, n=1, cutoff=0.85)
        result, hint = "it is kept as a write-in" if close else "", suggest(name, names)
        if lacking := [key for key in field.summed[:1] if not {*field.summed} & {*entry}]:
            key = lacking[0]
            result = "it weighs nothing" if key == "weight" else f"it adds nothing to the {key}"
            if not close:
                meant = nearest_loot(self.game, name, kinds)
                hint = (
                    f'did you mean "{meant}"?' if meant else f'write {{name: "{name}", {key}: 1}}'
                )
        elif not field.several and self._is_chosen_by(field):
            result = f"nothing is rolled that goes with a {field.name}"
            hint = (
                hint
                if nearest(name, names, 0.7)
                else "fill in those fields yourself, or leave them for the table"
            )
        if result:
            message = f'"{name}" is on no list, so {result}'
            self.warnings.append(Problem(message, span_of(typed), hint, warning=True))
        return entry

    def _is_chosen_by(self, field: Field) -> bool:
        fields = self.game.recipe.fields.values()
        return any(field.name in one.names for f in fields if f.chosen for one in f.formulas)

    def _find(self, name: str, near: Mapping[str, Record], unrolled: list[Record]) -> Record | None:
        """Find what the field's rows give by this name, or else any entry of the pack."""
        things, found = self.game.things, near.get(fold(name))
        for entry in [found] if isinstance(found, RowEntry) else [] if found else unrolled:
            if len(given := things.recognised(entry, name)) == 1:
                return given[0]
        if unrolled and not found:
            # It may be one of several things that a row gave.
            thing = things.named(name)
            if self.write_ins or {*thing} != {"name"}:
                return thing
        return found or self._find_in_any_list(name) or things.find(name)

    def _find_in_any_list(self, name: str) -> Record | None:
        """Look a name up in every list, since characters pick things up in play."""
        waiting = [self.game.scope[listing] for listing in self.game.content.lists]
        for entries in waiting:
            for entry in entries:
                if isinstance(entry, str) and fold(entry) == fold(name):
                    return Record({"name": str(entry)}, self.game.known)
                if isinstance(entry, Record):
                    if entry == name:
                        return entry
                    waiting += [v for v in attributes(entry).values() if isinstance(v, tuple)]
        return None

    def _write_in(self, typed: Any) -> Record:
        flat_text = isinstance(typed, Mapping) and all(isinstance(v, str) for v in typed.values())
        found = {str(tidy_key(key)): v for key, v in typed.items()} if flat_text else {}
        if not found.get("name"):
            hint = "write a name, in quotes if it holds a colon, or {name: Anvil, weight: 3}"
            raise error("cannot read this entry", span_of(typed), hint)
        if key := min(found.keys() - self.game.known, default=None):
            raise error(f'nothing has a "{key}"', span_of(typed), suggest(key, self.game.known))
        values = {key: literal(value) for key, value in found.items()}
        return Record({**values, "name": str(found["name"]), "write_in": True}, self.game.known)


_INDEXES: dict[int, tuple[tuple[Record, ...], dict[str, Record]]] = {}


def _by_name(entries: tuple[Record, ...]) -> dict[str, Record]:
    """Index entries by name, once for each list however many characters are read."""
    if len(entries) < 50:
        return {fold(entry): entry for entry in entries}
    if id(entries) not in _INDEXES:
        if len(_INDEXES) > 100:
            _INDEXES.clear()
        # Keeping the list keeps its id from being used again.
        _INDEXES[id(entries)] = entries, {fold(entry): entry for entry in entries}
    return _INDEXES[id(entries)][1]


def _split(text: str, names: Mapping[str, object] = {}) -> list[str]:
    """Split a cell or option into several values. A known name may itself hold commas."""
    if ";" in text or "\n" in text:
        return [part.strip() for part in re.split(r"[;\n]", text) if part.strip()]
    parts, found = text.split(","), []
    while parts:
        sizes = range(min(len(parts), 20), 1, -1)
        longest = (n for n in sizes if fold(",".join(parts[:n])) in names)
        size = next(longest, 1)
        found.append(",".join(parts[:size]).strip())
        parts = parts[size:]
    return [part for part in found if part]
