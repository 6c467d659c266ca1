"""Arithmetic and comparison, with empty values as 0 and entries compared by name."""

import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from goblinprint.diagnostics import error
from goblinprint.formula.values import (
    EMPTY,
    LONGEST_LIST,
    Flag,
    Number,
    Record,
    RowText,
    fold,
    is_number,
    list_too_long,
    listed,
    number,
    tidy,
)

Operator = Callable[[Any, Any], Any]


def _are_things(left: Any, right: Any) -> bool:
    """Return whether + joins these into a list. Beside a number, a roll is a number too."""
    if isinstance(left, (tuple, Record)) or isinstance(right, (tuple, Record)):
        return True
    return RowText in (type(left), type(right)) and not (is_number(left) or is_number(right))


def _add(left: Any, right: Any) -> Any:
    if _are_things(left, right):
        both = listed(left) + listed(right)
        if len(both) > LONGEST_LIST:
            raise list_too_long()
        return both
    return tidy(number(left) + number(right))


def _numeric(apply: Callable[[Number, Number], Any]) -> Operator:
    return lambda left, right: apply(number(left), number(right))


def _dividing(apply: Callable[[Number, Number], Number]) -> Operator:
    def divide(left: Any, right: Any) -> Number:
        if number(right) == 0:
            raise error("this divides by zero")
        return tidy(apply(number(left), number(right)))

    return divide


def same(left: Any, right: Any) -> bool:
    if isinstance(left, str) and isinstance(right, str):
        return left == right or fold(left) == fold(right)
    if isinstance(left, Record) and isinstance(right, (str, Record)):
        return left == right
    if isinstance(left, str) and isinstance(right, Record):
        return right == left
    for one, other in ((left, right), (right, left)):
        if isinstance(one, int | Fraction):
            numeric = other is EMPTY or isinstance(other, Flag) or is_number(other)
            return numeric and number(other) == one
        if one is EMPTY:
            return other is EMPTY or other in ("", (), 0)
    return bool(left == right)


def _among(item: Any, values: Any) -> bool:
    return any(same(item, other) for other in listed(values))


ARITHMETIC: dict[str, Operator] = {
    "+": _add,
    "-": _numeric(lambda a, b: tidy(a - b)),
    "*": _numeric(lambda a, b: tidy(a * b)),
    "/": _dividing(lambda a, b: Fraction(a) / b),
    "//": _dividing(operator.floordiv),
    "%": _dividing(operator.mod),
}

COMPARISONS: dict[str, Operator] = {
    "==": same,
    "!=": lambda left, right: not same(left, right),
    "<": _numeric(operator.lt),
    "<=": _numeric(operator.le),
    ">": _numeric(operator.gt),
    ">=": _numeric(operator.ge),
    "in": _among,
    "not in": lambda item, values: not _among(item, values),
}
