"""Work on a chapter that is kept in memory, so that a preview repeats it only for an edited one."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

T = TypeVar("T")
L = TypeVar("L", bound="Logging")
P = ParamSpec("P")
Call = Callable[[Any], object]
"""A method with its arguments, to be called on any object of its class."""
_LATEST: dict[tuple[Any, str], tuple[tuple[Any, ...], Any]] = {}


def memoized(name: str, function: Callable[..., T], *arguments: Any) -> T:
    """Call a function, unless its last call for the file of this name had the same arguments.

    The result is shared between builds, so nothing may change it.
    """
    if (latest := _LATEST.get((function, name))) is None or latest[0] != arguments:
        latest = _LATEST[function, name] = arguments, function(*arguments)
    result: T = latest[1]
    return result


class Logging:
    """An object that records the calls to its `logged` methods, for `replay` to repeat."""

    def __init__(self) -> None:
        self.log: list[Call] = []


def logged(method: Callable[Concatenate[L, P], T]) -> Callable[Concatenate[L, P], T]:
    @wraps(method)
    def call(self: L, /, *values: P.args, **named: P.kwargs) -> T:
        self.log.append(lambda other: method(other, *values, **named))
        return method(self, *values, **named)

    return call
