"""Formulas: parsed by Jinja, allowed node by node, and compiled once into closures."""

import inspect
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from typing import Any

from jinja2 import Environment, TemplateSyntaxError, nodes
from jinja2.parser import Parser

from goblinprint.diagnostics import GoblinprintError, Span, at_span, error, suggest
from goblinprint.formula.functions import PLAIN, SCOPED, Compiled, label
from goblinprint.formula.operators import ARITHMETIC, COMPARISONS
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
_CONSTANTS = {"yes": True, "no": False}
_BOUND = {"it", "outer"}
_STRAIGHT = str.maketrans("“”−\u00a0", '""- ')
_JINJA = Environment()
_signature = cache(inspect.signature)


class Formula:
    """A formula, with the `names` that it needs, and every name or function that it `mentions`."""

    def __init__(self, text: str, at: Span | None = None) -> None:
        self.text = text
        self.at = at or getattr(text, "at", None)
        with at_span(self.at):
            self._run, self.names, self.mentions = _compile(str(text))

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
        tree = _parse(text)
        run = _closure(tree)
    except RecursionError:
        raise error("this formula is nested too deeply", hint="split it into steps") from None
    mentions = frozenset(
        n.name for n in (tree, *tree.find_all(nodes.Name)) if type(n) is nodes.Name
    )
    return run, frozenset(_reads(tree) - _BOUND - set(_CONSTANTS)), mentions


def _parse(text: str) -> nodes.Node:
    fault = ""
    # Curly quotes and true minus signs may be meant inside a string, so as typed is tried first.
    for attempt in (text, text.translate(_STRAIGHT)):
        try:
            parser = Parser(_JINJA, attempt, state="variable")
            tree = parser.parse_expression()
            if parser.stream.eos:
                return tree
            fault = f"unexpected {parser.stream.current.value!r}"
        except (TemplateSyntaxError, ValueError, SyntaxError) as failure:
            said = getattr(failure, "message", None) or str(failure)
            fault = said.replace("end of template", "end")
    raise error(
        f"cannot read the formula `{text}`: {fault}",
        hint='formulas look like `4 + size` or `job == "Cook"`; words go in quotes',
    )


def _reads(node: nodes.Node) -> set[str]:
    if isinstance(node, nodes.Name):
        return {node.name}
    children = list(node.iter_child_nodes())
    if isinstance(node, nodes.Call):
        children = [] if getattr(node.node, "name", "") == "maybe" else [*node.args, *node.kwargs]
    return set().union(*map(_reads, children))


def _closure(node: nodes.Node) -> Compiled:
    match node:
        case nodes.Const(value=value):
            return _constant(value)
        case nodes.Name(name=name):
            return _constant(_CONSTANTS[name]) if name in _CONSTANTS else _lookup(name)
        case nodes.Getattr(node=owner, attr=name):
            read = _closure(owner)
            return lambda scope: attribute(read(scope), name)
        case nodes.Getitem(node=owner, arg=key):
            return _applied(_item, owner, key)
        case nodes.List(items=items) | nodes.Tuple(items=items):
            return _applied(lambda *values: flat(values), *items)
        case nodes.Concat(nodes=parts):
            return _applied(lambda *values: joined(values), *parts)
        case nodes.And(left=left, right=right):
            first, second = _closure(left), _closure(right)
            return lambda scope: first(scope) and second(scope)
        case nodes.Or(left=left, right=right):
            first, second = _closure(left), _closure(right)
            return lambda scope: first(scope) or second(scope)
        case nodes.Not(node=inner):
            return _applied(lambda value: not value, inner)
        case nodes.Neg(node=inner):
            return _applied(lambda value: -number(value), inner)
        case nodes.Pos(node=inner):
            return _applied(number, inner)
        case nodes.BinExpr(left=left, right=right) if node.operator in ARITHMETIC:
            return _applied(ARITHMETIC[node.operator], left, right)
        case nodes.Compare(expr=left, ops=steps):
            return _comparison(left, steps)
        case nodes.CondExpr(test=test, expr1=then, expr2=otherwise):
            holds, yes = _closure(test), _closure(then)
            no = _closure(otherwise) if otherwise else _constant(None)
            return lambda scope: yes(scope) if holds(scope) else no(scope)
        case nodes.Call(node=nodes.Name(name="_"), args=[words], dyn_args=None, dyn_kwargs=None):
            text, values = _closure(words), {pair.key: _closure(pair.value) for pair in node.kwargs}
            return lambda scope: label(scope, text, values)
        case nodes.Call(node=nodes.Name(name=name), kwargs=[], dyn_args=None, dyn_kwargs=None):
            return _call(name, node.args)
    raise error(
        "formulas cannot do this",
        hint="they have + - * / // % ~, comparisons, and, or, not, if … else, and functions",
    )


def _item(value: Any, name: Any) -> Any:
    """Return `value[name]`. An entry is no typo, so `dots[it]` is empty if `dots` leaves it out."""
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
    if isinstance(value, str):
        # `tojson` writes a character above U+FFFF as two escapes, which Jinja reads one by one.
        value = value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    found = EMPTY if value is None else value
    return lambda _scope: found


def _lookup(name: str) -> Compiled:
    def read(scope: Scope) -> Any:
        try:
            return scope[name]
        except KeyError:
            raise UnknownName(f'nothing is called "{name}"', suggest(name, scope.names())) from None

    return read


def _applied(function: Callable[..., Any], *arguments: nodes.Node) -> Compiled:
    compiled = [_closure(argument) for argument in arguments]
    if len(compiled) == 1:
        (only,) = compiled
        return lambda scope: function(only(scope))
    if len(compiled) == 2:
        left, right = compiled
        return lambda scope: function(left(scope), right(scope))
    return lambda scope: function(*[argument(scope) for argument in compiled])


def _comparison(first: nodes.Node, steps: list[nodes.Operand]) -> Compiled:
    if len(steps) == 1:
        return _applied(COMPARISONS[steps[0].op], first, steps[0].expr)
    start, links = _closure(first), [(COMPARISONS[s.op], _closure(s.expr)) for s in steps]

    def chain(scope: Scope) -> bool:
        left = start(scope)
        return all(holds(left, left := read(scope)) for holds, read in links)

    return chain


def _call(name: str, arguments: list[nodes.Expr]) -> Compiled:
    function = PLAIN.get(name) or SCOPED.get(name)
    if function is None:
        raise error(f'there is no function "{name}"', hint=suggest(name, [*PLAIN, *SCOPED]))
    try:
        _signature(function).bind(*[None] * (len(arguments) + (name in SCOPED)))
    except TypeError:
        raise error(f"{name}(…) cannot take {len(arguments)} values") from None
    if name in PLAIN:
        return _applied(function, *arguments)
    if name == "left":
        # A purse is known by its name, not by what it held at first.
        arguments = [nodes.Const(getattr(arguments[0], "name", ""))]
    compiled = [_closure(argument) for argument in arguments]
    return lambda scope: function(scope, *compiled)
