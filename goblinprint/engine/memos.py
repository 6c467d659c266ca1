"""Caches the results of formulas, since most read a few fields that take few values."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from typing import Any, TypeVar

from goblinprint.formula.compiler import Formula
from goblinprint.formula.values import EMPTY, Record, RowText, Scores, attributes

T = TypeVar("T")
MOST_KEPT = 5000


class Memo:
    """A cache for one computation, keyed by the values of the fields that its formulas read."""

    def __init__(
        self, formulas: Iterable[Formula | None], fields: Collection[str], keeps: bool = True
    ) -> None:
        mentioned = {name for formula in formulas if formula for name in formula.mentions}
        self._names = [name for name in mentioned if name in fields]
        # What is left of a purse is not a field, and no two characters share the others.
        self._keeps = keeps and mentioned.isdisjoint({"left", "number", "this"})
        self._kept: dict[Hashable, tuple[Any, object]] = {}

    def get(self, values: Mapping[str, Any], work: Callable[..., T], *given: Any) -> T:
        if not self._keeps:
            return work(*given)
        key: tuple[Hashable, ...] = ()
        for name in self._names:
            key += (_identity(values.get(name)),)
        if (kept := self._kept.get(key)) is None:
            if len(self._kept) >= MOST_KEPT:
                self._kept.clear()
            # Holding what was read stops another record from taking its id.
            kept = self._kept[key] = work(*given), [*map(values.get, self._names)]
        result: T = kept[0]
        return result


def _identity(value: Any) -> Hashable:
    """Make a cache key that, unlike `==`, tells apart two records with the same name."""
    kind = type(value)
    if kind is Record or kind is RowText or value is None or value is EMPTY:
        return id(value)
    if kind is tuple:
        return tuple(map(_identity, value))
    if kind is Scores:
        return kind, *[(name, _identity(score)) for name, score in attributes(value).items()]
    return id(kind), value if isinstance(value, (str, int)) else id(value)
