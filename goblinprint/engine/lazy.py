"""Values that are worked out when first named, so that order does not matter."""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, TypeVar

from goblinprint.diagnostics import at_span, error
from goblinprint.formula.scope import Scope
from goblinprint.model.base import span_of

T = TypeVar("T")


class Lazy(Mapping[str, Any]):
    """A mapping that computes each value on first use. Templates see it, so it adds no methods."""

    def __init__(self, makers: Mapping[str, Callable[[], Any]]) -> None:
        self._makers = makers
        self._made: dict[str, Any] = {}
        self._underway: set[str] = set()

    def __getitem__(self, name: str) -> Any:
        if name not in self._made:
            maker = self._makers[name]
            if name in self._underway:
                with at_span(span_of(next(key for key in self._makers if key == name))):
                    raise error(f'"{name}" depends on itself')
            self._underway.add(name)
            try:
                self._made[name] = maker()
            finally:
                self._underway.remove(name)
        return self._made[name]

    def __contains__(self, name: object) -> bool:
        return name in self._makers

    def __iter__(self) -> Iterator[str]:
        return iter(self._makers)

    def __len__(self) -> int:
        return len(self._makers)


class LazyScope(Scope):
    """A scope whose `own` names are worked out when a formula first reads them."""

    __slots__ = ("own",)

    def __init__(self, outer: Scope | None, own: Lazy, names: Mapping[str, Any] = {}) -> None:
        super().__init__(outer, names)
        self.own = own

    def __missing__(self, name: str) -> Any:
        if name not in self.own:
            return super().__missing__(name)
        self[name] = self.own[name]
        return self[name]

    def names(self) -> list[str]:
        return [*self.own, *super().names()]


class ByProducts(Mapping[str, T]):
    """Holds what is made when a scope works a name out, such as the `Table` behind its rows.

    Asking for one makes the scope work that name out first.
    """

    def __init__(self, scope: Scope, names: Collection[str]) -> None:
        self._scope, self._names = scope, dict.fromkeys(names)
        self.made: dict[str, T] = {}

    def __getitem__(self, name: str) -> T:
        if name not in self.made and name in self._names:
            self._scope[name]
        return self.made[name]

    def __iter__(self) -> Iterator[str]:
        return (name for name in self._names if name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)
