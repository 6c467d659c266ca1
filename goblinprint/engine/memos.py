"""Most of a recipe reads only a few fields, which take few values, so results can be kept."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from typing import Any, TypeVar

from goblinprint.formula.compiler import Formula
from goblinprint.formula.values import Record, Scores, attributes

T = TypeVar("T")
MOST_KEPT = 5000


class Memo:
    """The results of one piece of work, by the fields that its formulas read."""

    def __init__(self, formulas: Iterable[Formula | None], fields: Collection[str]) -> None:
        mentioned = {name for formula in formulas if formula for name in formula.mentions}
        self._names = [name for name in mentioned if name in fields]
        # What is left of a purse, and a character's number, are not fields.
        self._keeps = mentioned.isdisjoint({"left", "number"})
        self._kept: dict[Hashable, tuple[Any, object]] = {}

    def get(self, values: Mapping[str, Any], work: Callable[..., T], *given: Any) -> T:
        if not self._keeps:
            return work(*given)
        read = tuple(map(values.get, self._names))
        key = tuple(map(_identity, read))
        if (kept := self._kept.get(key)) is None:
            if len(self._kept) >= MOST_KEPT:
                self._kept.clear()
            # Holding what was read stops another record from taking its id.
            kept = self._kept[key] = work(*given), read
        result: T = kept[0]
        return result


def _identity(value: Any) -> Hashable:
    """Stricter than `==`, which takes two records of one name to be the same."""
    kind = type(value)
    if kind is Record:
        return id(value)
    if kind is tuple:
        return tuple(map(_identity, value))
    if kind is Scores:
        return kind, *[(name, _identity(score)) for name, score in attributes(value).items()]
    return id(kind), value if isinstance(value, (str, int)) else id(value)
