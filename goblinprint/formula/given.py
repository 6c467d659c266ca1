"""Values that a template gives to a slot's formulas, carried through the HTML as JSON."""

import json
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from markupsafe import Markup

from goblinprint.diagnostics import error
from goblinprint.formula.values import EMPTY, Flag, Prose, Record, Scores, attributes, tidy


def dump_given(given: object) -> str:
    """Write the values as JSON, in which every object is one `{type: content}` pair."""
    if not isinstance(given, Mapping):
        raise error("a slot's `given` must be a mapping", hint='write given={"stat": stat.name}')
    return json.dumps([(str(name), _tagged(value)) for name, value in given.items()])


def _tagged(value: Any) -> Any:
    if value is None or value is EMPTY:
        return {"empty": None}
    if isinstance(value, Prose | Flag):
        return {"prose" if isinstance(value, Prose) else "flag": value}
    if isinstance(value, str | int):
        return value.unescape() if isinstance(value, Markup) else value
    if isinstance(value, float | Fraction):
        return {"number": str(value)}
    if isinstance(value, Mapping | Record):
        items = (attributes(value) if isinstance(value, Record) else value).items()
        pairs = [(str(name), _tagged(item)) for name, item in items]
        return {"scores" if isinstance(value, Scores) else "record": pairs}
    if isinstance(value, Iterable):
        return {"list": [_tagged(item) for item in value]}
    raise error("a slot can be given only text, numbers, lists and mappings")


def load_given(text: str) -> dict[str, Any]:
    """Read the values back. A key that only some of the mappings have is empty in the others."""
    keys: set[str] = set()

    def record(pairs: list[tuple[str, Any]]) -> Record:
        keys.update(name for name, _ in pairs)
        return Record(dict(pairs), keys)

    types: dict[str, Any] = {
        "empty": lambda _: EMPTY,
        "prose": Prose,
        "flag": Flag,
        "number": lambda digits: tidy(Fraction(digits).limit_denominator(10**9)),
        "scores": lambda pairs: Scores(dict(pairs)),
        "record": record,
        "list": tuple,
    }
    return dict(json.loads(text, object_pairs_hook=lambda pair: types[pair[0][0]](pair[0][1])))
