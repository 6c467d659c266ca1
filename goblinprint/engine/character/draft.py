"""A partly rolled character: its fields so far, their bonuses and what they have spent."""

from typing import Any

from goblinprint.diagnostics import at_span, error, suggest
from goblinprint.engine.recipe import Field
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import (
    Number,
    Record,
    Scores,
    attributes,
    fold,
    get,
    listed,
    number,
    written_at,
)


class Draft:
    def __init__(self, world: Scope, serial: int) -> None:
        self.number = serial
        self.values: dict[str, Any] = {}
        self.scope = Scope(world, {"number": serial, "left of": self.left})
        self._bonuses: dict[str, Number] = {}
        self._adding: set[str] = set()
        self._spent: dict[str, Number] = {}

    def left(self, purse: str) -> Number:
        if purse not in self.scope and purse not in self.scope.names():
            raise error("left(…) takes the name of what is spent", hint=suggest(purse, self.values))
        return number(self.scope[purse]) - self._spent.get(purse, 0)

    def cost(self, field: Field, value: Any) -> Number:
        bought = list(listed(value))
        for gift in field.gifts(self.scope):
            if gift in bought:
                bought.remove(gift)
        return sum(number(get(entry, "price")) for entry in bought)

    def with_bonus(self, field: Field, value: Any) -> Any:
        """Add to a formula's result the `adds` of every entry taken so far."""
        if not self._bonuses:
            return value
        if isinstance(value, Scores):
            scores = attributes(value).items()
            return Scores(
                {name: number(n) + self._bonuses.get(fold(name), 0) for name, n in scores}
            )
        bonus = self._bonuses.get(fold(field.name))
        return value if bonus is None else number(value) + bonus

    def keep(self, field: Field, value: Any) -> None:
        if field.step.spend:
            purse = field.step.spend
            self._spent[purse] = self._spent.get(purse, 0) + self.cost(field, value)
        self.values[field.name] = self.scope[field.name] = value
        for entry in listed(value) if field.chosen or field.step.roll else ():
            if isinstance(adds := get(entry, "adds"), Record) and not self._is_copy(field, entry):
                self._adding.add(field.name)
                with at_span(written_at(adds)):
                    for name, amount in attributes(adds).items():
                        key = fold(name)
                        self._bonuses[key] = self._bonuses.get(key, 0) + number(amount)

    def _is_copy(self, field: Field, entry: Any) -> bool:
        """Return whether the entry was `given` from an earlier field, where it already adds."""
        earlier = field.given.names & self._adding - {field.name} if field.given else ()
        held = (one for name in earlier for one in listed(self.values[name]))
        return any(get(one, "name") == get(entry, "name") for one in held)
