"""Parts of the model as JSON and back, with their places, for the cache.

A number, a plain string or None stands for itself. Anything else is a list of its kind, its
contents, and the file, line and column of its place if it has one.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields
from typing import Any, TypeVar

from goblinprint import cache
from goblinprint.diagnostics import Source, Span
from goblinprint.model.base import PARTS, Keyed, Listed, Part, Text, span_of

M = TypeVar("M", bound=Part)
_TEXT = 0
_KINDS: tuple[type, ...] = (Text, Keyed, dict, Listed, list, tuple)


class StoredItems(Mapping[Any, Any]):
    """Named items that stay as JSON until they are asked for. Most commands need few of them."""

    def __init__(self, stored: dict[Any, bytes], sources: Sequence[Source]) -> None:
        self._stored, self._sources = stored, sources
        self._read: dict[Any, Any] = {}

    def __getitem__(self, name: Any) -> Any:
        if name not in self._read:
            self._read.setdefault(name, from_json(json.loads(self._stored[name]), self._sources))
        return self._read[name]

    def __contains__(self, name: object) -> bool:
        return name in self._stored

    def __iter__(self) -> Iterator[Any]:
        return iter(self._stored)

    def __len__(self) -> int:
        return len(self._stored)


def to_json(value: Any, sources: Sequence[Source]) -> Any:
    """Convert a value to JSON. `sources` must hold every file that its spans are in."""
    numbers = {source: number for number, source in enumerate(sources)}

    def written(value: Any) -> Any:
        kind: int | str
        if isinstance(value, Part):
            kind = type(value).__name__
            names = (one.name for one in fields(value) if one.name != "at")
            inside: Any = {name: written(getattr(value, name)) for name in names}
        elif type(value) not in _KINDS:
            return value
        elif (kind := _KINDS.index(type(value))) == _TEXT:
            inside = value
        elif isinstance(value, dict):
            inside = [written(item) for pair in value.items() for item in pair]
        else:
            inside = [written(item) for item in value]
        at = span_of(value)
        return [kind, inside, numbers[at.source], at.line, at.column] if at else [kind, inside]

    return written(value)


def from_json(data: Any, sources: Sequence[Source]) -> Any:
    def read(data: Any) -> Any:
        if type(data) is not list:
            return data
        kind, inside = data[0], data[1]
        at = Span(sources[data[2]], data[3], data[4]) if len(data) > 2 else None
        made: Any
        if kind == _TEXT:
            made = Text(inside)
        elif isinstance(kind, str):
            return PARTS[kind](at=at, **{key: read(item) for key, item in inside.items()})
        elif issubclass(_KINDS[kind], dict):
            items = map(read, inside)
            made = _KINDS[kind](zip(items, items, strict=True))
        else:
            made = _KINDS[kind](map(read, inside))
        if at:
            made.at = at
        return made

    return read(data)


def read_part(model: type[M], source: Source) -> M:
    """Read a whole YAML file as one part of the model, through the cache."""
    key = "part", model.__name__, cache.digest(source.text.encode())
    if entry := cache.load(*key):
        part: M = from_json(entry.facts, [source])
        return part
    from goblinprint.loading.validation import validated
    from goblinprint.loading.yaml_tree import parse

    part = validated(model, parse(source))
    cache.store(cache.Entry(to_json(part, [source])), *key)
    return part
