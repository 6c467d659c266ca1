"""The names that a formula can see."""

from collections.abc import Mapping
from typing import Any

from goblinprint.formula.reads import logs
from goblinprint.formula.values import EMPTY, Record, attributes


class Scope(dict[str, Any]):
    """Names, falling back on an outer scope."""

    __slots__ = ("outer",)

    def __init__(self, outer: "Scope | None" = None, names: Mapping[str, Any] = {}) -> None:
        super().__init__(names)
        self.outer = outer

    def __missing__(self, name: str) -> Any:
        if self.outer is None:
            raise KeyError(name)
        return self.outer[name]

    def names(self) -> list[str]:
        return [*self, *(self.outer.names() if self.outer is not None else ())]


class RecordScope(Scope):
    """A record's attributes as plain names, as the slots of its sheet or card see them."""

    __slots__ = ("own",)

    def __init__(self, outer: Scope, record: Record, own: frozenset[str]) -> None:
        # While reads are noted, each one must reach the record itself.
        super().__init__(outer, {} if logs else attributes(record))
        self["this"] = record
        self.own = own

    def __missing__(self, name: str) -> Any:
        if logs and name in self["this"]:
            return self["this"][name]
        # A Counter without a `rank` must not pick up the setting of that name.
        if name in self.own:
            return EMPTY
        try:
            return super().__missing__(name)
        except KeyError:
            return self["this"][name]
