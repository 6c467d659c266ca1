"""Formulas: each is parsed, and compiled once into closures."""

import inspect
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from typing import Any

from goblinprint.diagnostics import GoblinprintError, Span, at_span, error
from goblinprint.formula.functions import PLAIN, SCOPED, Compiled, label, plural
from goblinprint.formula.hints import function_hint, name_hint
from goblinprint.formula.operators import ARITHMETIC, COMPARISONS
from goblinprint.formula.parser import Node, parse
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import (
    EMPTY,
    Record,
    UnknownName,
    attribute,
    flat,
    joined,
    number,
    show,
)

LONGEST_FORMULA = 2000
_CONSTANTS = {"yes": True, "Yes": True, "YES": True, "no": False, "No": False, "NO": False}
_BOUND = {"it", "outer"}
_signature = cache(inspect.signature)


class Formula:
    """A formula, with the `names` that it needs, and every name or function that it `mentions`."""

    def __init__(self, text: str, at: Span | None = None) -> None:
        self.text = text
        self.at = at or getattr(text, "at", None)
        with at_span(self.at):
            self._run, self.names, self.mentions = _compile(str(text))

    def refuse_unknown_names(self, known: set[str]) -> None:
        """Raise an error for a name that it needs and is not `known`, without running it."""
        if name := min(self.names - known, default=None):
            raise error(f'nothing is called "{name}"', self.at, name_hint(name, known))

    def __call__(self, scope: Scope) -> Any:
        try:
            return self._run(scope)
        except UnknownName as unknown:
            raise error(f"{unknown.args[0]}, in `{self.text}`", self.at, unknown.args[1]) from None
        except GoblinprintError:
            with at_span(self.at):
                raise


@cache
def _compile(text: str) -> tuple[Compiled, frozenset[str], frozenset[str]]:
    if len(text) > LONGEST_FORMULA:
        raise error(f"a formula may have {LONGEST_FORMULA} characters at most")
    try:
        tree = parse(text)
        run, names, mentions = _closure(tree), _reads(tree), _mentions(tree)
    except RecursionError:
        raise error("this formula is nested too deeply", hint="split it into steps") from None
    return run, frozenset(names - _BOUND - set(_CONSTANTS)), frozenset(mentions)


def _reads(node: Node) -> set[str]:
    if node.kind == "name":
        return {node.value}
    return set() if node[:2] == ("call", "maybe") else set().union(*map(_reads, node.parts))


def _mentions(node: Node) -> set[str]:
    own = {node.value} if node.kind in ("name", "call") else set()
    return own.union(*map(_mentions, node.parts))


def _closure(node: Node) -> Compiled:
    match node:
        case "constant", value, _:
            return _constant(value)
        case "name", name, _:
            return _constant(_CONSTANTS[name]) if name in _CONSTANTS else _lookup(name)
        case "attribute", name, [owner]:
            read = _closure(owner)
            return lambda scope: attribute(read(scope), name)
        case "item", _, parts:
            return _applied(_item, *parts)
        case "list", _, parts:
            return _applied(lambda *values: flat(values), *parts)
        case "join", _, parts:
            return _applied(lambda *values: joined(values), *parts)
        case "binary", "and", parts:
            first, second = map(_closure, parts)
            return lambda scope: first(scope) and second(scope)
        case "binary", "or", parts:
            first, second = map(_closure, parts)
            return lambda scope: first(scope) or second(scope)
        case "binary", sign, parts:
            return _applied(ARITHMETIC[sign], *parts)
        case "not", _, parts:
            return _applied(lambda value: not value, *parts)
        case "sign", sign, parts:
            return _applied(number if sign == "+" else lambda value: -number(value), *parts)
        case "compare", signs, parts:
            return _comparison(signs, parts)
        case "if", _, parts:
            holds, yes, no = map(_closure, parts)
            return lambda scope: yes(scope) if holds(scope) else no(scope)
        case "call", "_", [words, *named] if all(one.kind == "keyword" for one in named):
            text, values = _closure(words), {one.value: _closure(*one.parts) for one in named}
            return lambda scope: label(scope, text, values)
        case "call", name, parts if all(one.kind != "keyword" for one in parts):
            return _call(name, parts)
    raise error(f"{node.value}(…) takes no named values", hint="to compare two values, write ==")


def _item(value: Any, name: Any) -> Any:
    """Return `value[name]`. If `name` is an entry, it cannot be misspelt, so it may be missing."""
    try:
        return attribute(value, show(name))
    except UnknownName:
        if isinstance(name, Record) and type(value) is Record:
            return EMPTY
        raise


def _constant(value: Any) -> Compiled:
    if isinstance(value, float):
        if not 1e-18 < abs(value) < 1e18 and value:
            raise error("a number may have 18 digits at most")
        value = Fraction(str(value))
    found = EMPTY if value is None else value
    return lambda _scope: found


def _lookup(name: str) -> Compiled:
    def read(scope: Scope) -> Any:
        try:
            return scope[name]
        except KeyError:
            hint = name_hint(name, scope.names())
            raise UnknownName(f'nothing is called "{name}"', hint) from None

    return read


def _applied(function: Callable[..., Any], *arguments: Node) -> Compiled:
    compiled = [_closure(argument) for argument in arguments]
    if len(compiled) == 1:
        (only,) = compiled
        return lambda scope: function(only(scope))
    if len(compiled) == 2:
        left, right = compiled
        return lambda scope: function(left(scope), right(scope))
    return lambda scope: function(*[argument(scope) for argument in compiled])


def _comparison(signs: Sequence[str], operands: Sequence[Node]) -> Compiled:
    if len(signs) == 1:
        return _applied(COMPARISONS[signs[0]], *operands)
    start, *others = map(_closure, operands)
    links = [(COMPARISONS[sign], read) for sign, read in zip(signs, others, strict=True)]

    def chain(scope: Scope) -> bool:
        left = start(scope)
        return all(holds(left, left := read(scope)) for holds, read in links)

    return chain


def _call(name: str, arguments: Sequence[Node]) -> Compiled:
    function = PLAIN.get(name) or SCOPED.get(name)
    if function is None:
        raise error(f'there is no function "{name}"', hint=function_hint(name, [*PLAIN, *SCOPED]))
    try:
        _signature(function).bind(*[None] * (len(arguments) + (name in SCOPED)))
    except TypeError:
        raise error(f"{name}(…) cannot take {plural(len(arguments), 'value')}") from None
    if name in PLAIN:
        return _applied(function, *arguments)
    if name == "left":
        # A purse is known by its name, not by what it held at first.
        arguments = [Node("constant", arguments[0].value if arguments[0].kind == "name" else "")]
    compiled = [_closure(argument) for argument in arguments]
    return lambda scope: function(scope, *compiled)
