"""The functions that formulas may call."""

import math
import re
from collections.abc import Callable
from contextlib import nullcontext
from fractions import Fraction
from typing import Any

from goblinprint.diagnostics import error, suggest
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import (
    EMPTY,
    LONGEST_LIST,
    Number,
    Prose,
    Scores,
    UnknownName,
    as_markdown,
    attribute,
    flat,
    fold,
    is_number,
    joined,
    list_too_long,
    listed,
    number,
    show,
    tidy,
    whole,
)
from goblinprint.limits import bounded

Compiled = Callable[[Scope], Any]
_FREE = nullcontext()


def _numbers(values: tuple[Any, ...]) -> list[Number]:
    scores = [attribute(listed(v), "value") if isinstance(v, Scores) else v for v in values]
    return list(map(number, flat([0 if v is EMPTY else v for v in scores])))


def signed(value: Any) -> str:
    amount = number(value)
    return f"{'+' if amount > 0 else '−' if amount < 0 else ''}{show(abs(amount))}"


def plural(count: Any, one: Any, many: Any = EMPTY) -> str:
    return f"{show(number(count))} {one if number(count) == 1 else many or f'{one}s'}"


def percent(chance: Any) -> str:
    """Write a chance in whole per cent. Only never and always are 0% and 100%."""
    rounded = int(number(chance) * 100 + Fraction(1, 2))
    if 0 < number(chance) < 1 and rounded in (0, 100):
        return "<1%" if rounded == 0 else ">99%"
    return f"{rounded}%"


def _nth(values: Any, position: Any) -> Any:
    entries, index = listed(values), whole(position) - 1
    return entries[index] if 0 <= index < len(entries) else EMPTY


def _find(values: Any, name: Any) -> Any:
    entries = listed(values)
    if isinstance(name, tuple):
        return tuple(_find(entries, one) for one in name)
    if name is EMPTY:
        return EMPTY
    for entry in entries:
        if fold(entry) == fold(name):
            return entry
    raise error(f'nothing here is called "{name}"', hint=suggest(str(name), map(str, entries)))


def _numbers_from(low: Any, high: Any) -> tuple[int, ...]:
    if whole(high) - whole(low) > LONGEST_LIST:
        raise list_too_long()
    return tuple(range(whole(low), whole(high) + 1))


def _marked(mark: str) -> Callable[[Any], Any]:
    def wrap(value: Any) -> Any:
        text = as_markdown(show(value)).strip()
        return Prose(f"{mark}{text}{mark}") if text else EMPTY

    return wrap


PLAIN: dict[str, Callable[..., Any]] = {
    "abs": lambda value: abs(number(value)),
    "bold": _marked("**"),
    "count": lambda values: len(listed(values)),
    "distinct": lambda values: len(set(map(fold, listed(values)))) == len(listed(values)),
    "find": _find,
    "italic": _marked("*"),
    "join": lambda values, between=", ": joined(flat(listed(values)), show(between)),
    "max": lambda *values: max(_numbers(values), default=0),
    "min": lambda *values: min(_numbers(values), default=0),
    "nth": _nth,
    "numbers": _numbers_from,
    "plural": plural,
    "round": lambda value: math.floor(number(value) + Fraction(1, 2)),
    "round_down": lambda value: math.floor(number(value)),
    "round_up": lambda value: math.ceil(number(value)),
    "signed": signed,
    "total": lambda *values: tidy(sum(_numbers(values))),
    "unique": lambda values: tuple(dict.fromkeys(listed(values))),
}


def _over(scope: Scope, values: Compiled, each: Compiled) -> list[tuple[Any, Any]]:
    """Pair each of the values with what `each` gives when `it` is that value."""
    inner = Scope(scope)
    if "it" in scope:
        inner["outer"] = scope["it"]
    pairs = []
    entries = listed(values(scope))
    # Most loops are short and not nested, and so need no time limit.
    with bounded("this formula", trusted=True) if len(entries) > 100 or "it" in scope else _FREE:
        for inner["it"] in entries:
            pairs.append((inner["it"], each(inner)))
    return pairs


def _sort(scope: Scope, values: Compiled, key: Compiled) -> tuple[Any, ...]:
    def order(pair: tuple[Any, Any]) -> tuple[Number, str]:
        return (number(pair[1]), "") if is_number(pair[1]) else (0, fold(pair[1]))

    return tuple(entry for entry, _ in sorted(_over(scope, values, key), key=order))


def _maybe(scope: Scope, value: Compiled) -> Any:
    try:
        return value(scope)
    except UnknownName:
        return EMPTY


def _provided(scope: Scope, name: str, otherwise: str) -> Any:
    """Return what only some scopes provide. Its name holds a space, so no formula can read it."""
    try:
        return scope[name]
    except KeyError:
        raise error(otherwise) from None


def _faces(scope: Scope) -> Any:
    message = "highest, lowest and matching read the dice of an `odds` test"
    return _provided(scope, "the dice", message)


def _matching(scope: Scope, alike: Compiled) -> int:
    faces, wanted = _faces(scope), whole(alike(scope))
    return max((face for face in faces if faces.count(face) >= wanted), default=0)


def _left(scope: Scope, purse: Compiled) -> Any:
    left = _provided(scope, "left of", "left(…) reads what a character has not spent")
    return left(purse(scope))


def _look_up(scope: Scope, table: Compiled, value: Compiled, column: Compiled | None = None) -> Any:
    look_up = _provided(scope, "look up", "look_up(…) reads the tables of a pack")
    return look_up(table(scope), value(scope), column(scope) if column else None)


def label(scope: Scope, words: Compiled, values: dict[str, Compiled]) -> str:
    """Translate a label by the pack's `labels`, and fill in each {name}: `_("Rank {n}", n=2)`."""
    translate = _provided(scope, "label of", "_(…) translates labels in a template's slots only")
    filled = {f"{{{name}}}": value(scope) for name, value in values.items()}
    parts = re.split(r"(\{\w+\})", translate(show(words(scope))))
    return joined(filled.get(part, part) for part in parts)


# These take their arguments unevaluated, to bind `it` or to read the scope.
SCOPED: dict[str, Callable[..., Any]] = {
    "each": lambda scope, values, value: flat(found for _, found in _over(scope, values, value)),
    "highest": lambda scope, n: sum(_faces(scope)[::-1][: whole(n(scope))]),
    "left": _left,
    "look_up": _look_up,
    "lowest": lambda scope, n: sum(_faces(scope)[: whole(n(scope))]),
    "matching": _matching,
    "maybe": _maybe,
    "sort": _sort,
    "where": lambda scope, values, test: tuple(it for it, ok in _over(scope, values, test) if ok),
}
