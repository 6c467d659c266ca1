"""Converts a tree of strings to the model, and puts Pydantic's errors in the user's words."""

import re
from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import cache
from typing import Any, TypeVar, cast, get_args

from pydantic import TypeAdapter, ValidationError

from goblinprint.diagnostics import (
    MOST_PROBLEMS,
    GoblinprintError,
    Problem,
    Span,
    error,
    nearest,
    suggest,
)
from goblinprint.loading.quotes import quoting_hint
from goblinprint.model.base import InnerValueError, Part, Text, span_of, tidy_key
from goblinprint.model.pack import FORMAT

M = TypeVar("M", bound=Part)

_EXPECTED = {
    "string_type": "text",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "bool_parsing": "yes or no",
    "bool_type": "yes or no",
    "tuple_type": "a list, with a - before each item",
    "dict_type": "indented `name: value` lines",
}
_MOST_KEYS = 8
_UNKNOWN = "unexpected_keyword_argument"
_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def validated(model: type[M], tree: Any) -> M:
    try:
        return cast(M, _adapter(model).validate_python(tree))
    except ValidationError as failure:
        # A value that may take several forms fails once for each; one complaint is enough.
        problems: dict[object, Problem] = {}
        for finding in failure.errors()[: 10 * MOST_PROBLEMS]:
            problem = _problem(model, tree, finding)
            problems.setdefault((problem.at, finding["type"] == "missing"), problem)
        raise GoblinprintError(*sorted(problems.values(), key=_position)) from None


def _position(problem: Problem) -> tuple[str, int, int]:
    return (problem.at.source.name, *problem.at[1:]) if problem.at else ("", 0, 0)


def mend_unknown_keys(model: type[Part], tree: Any) -> list[Problem]:
    """Respell or remove unknown keys, so that `check` can go on, and return their problems."""
    try:
        _adapter(model).validate_python(tree)
    except ValidationError as failure:
        unknown = [one for one in failure.errors() if one["type"] == _UNKNOWN]
        problems = [_problem(model, tree, finding) for finding in unknown[:MOST_PROBLEMS]]
        for path in (finding["loc"] for finding in unknown[:MOST_PROBLEMS]):
            owner, key = _follow(tree, path[:-1])[0], _follow(tree, path)[1]
            value, free = owner.pop(key, None), set(_keys(model, path[:-1])) - set(owner)
            if value is not None and (meant := nearest(key, free)):
                owner[Text.typed(meant, span_of(key))] = value
        return problems
    return []


def refuse_newer(section: Any) -> None:
    """Refuse a newer format. Call it first, as such a file's other errors would mislead."""
    given = section.get("format", "") if isinstance(section, Mapping) else ""
    if isinstance(given, str) and given.isdecimal() and int(given[:9]) > FORMAT:
        message = f"this file has format {given}, and this goblinprint reads up to {FORMAT}"
        raise error(message, span_of(given), "upgrade goblinprint")


def _problem(model: type[Part], tree: Any, finding: Mapping[str, Any]) -> Problem:
    kind, path = finding["type"], finding["loc"]
    value, key, at = _follow(tree, path)
    if kind == _UNKNOWN:
        hint = suggest(key, _keys(model, path[:-1]))
        return Problem(f'unknown key "{key}"', span_of(key) or at, hint)
    if kind == "missing" and isinstance(path[-1], str):
        return Problem(f"{_named(key)} needs `{path[-1]}`", span_of(key) or at)
    if kind == "value_error":
        fault = finding["ctx"]["error"]
        if isinstance(fault, InnerValueError):
            _, key, at = _follow(tree, (*path, *fault.path))
            at = span_of(key) if key == fault.path[-1] else at
        return Problem(str(fault), at)
    if kind == "dataclass_type":
        subject = f"each of {_named(key)}" if path and isinstance(path[-1], int) else _named(key)
        keys = _keys(model, path)
        hint = f"its keys are {', '.join(keys[:_MOST_KEYS])}{'…' * (len(keys) > _MOST_KEYS)}"
        return Problem(f"{subject} should be indented `key: value` lines", at, hint)
    if kind in _EXPECTED:
        hint = quoting_hint(at) if kind == "string_type" and not isinstance(value, str) else ""
        return Problem(f"{_named(key)} should be {_EXPECTED[kind]}", at, hint)
    said = finding["msg"].replace(" after validation", "")
    return Problem(re.sub("^(Input|Tuple|Dictionary)", lambda _: f'"{key}"', said), at)


def _named(key: str) -> str:
    return f'"{key}"' if key else "this file"


def _follow(tree: Any, path: tuple[Any, ...]) -> tuple[Any, str, Span | None]:
    """Follow a Pydantic error's path. Return the value, its key as typed, and its place."""
    key, at = "", span_of(tree)
    for step in path:
        if isinstance(tree, Mapping):
            found = [name for name in tree if name == step]
            found = found or [name for name in tree if tidy_key(name) == step]
            if found:
                key, tree = found[0], tree[found[0]]
        elif isinstance(tree, list) and isinstance(step, int) and step < len(tree):
            tree = tree[step]
        at = span_of(tree) or at
    return tree, key, at


def _keys(model: type[Part], path: tuple[Any, ...]) -> list[str]:
    """Return the keys allowed at a path, skipping steps that are the user's own names."""
    named = False
    for step in path:
        annotation = next((one.type for one in fields(model) if one.name == step), None)
        if named or annotation is None:
            named = False
            continue
        named = bool(get_args(annotation))
        inner = (kind for kind in (annotation, *get_args(annotation)) if isinstance(kind, type))
        model = next((kind for kind in inner if issubclass(kind, Part)), model)
    return model.known_keys()
