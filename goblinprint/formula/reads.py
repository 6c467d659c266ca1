"""A log of the attributes that are read, which `check` compares with those that were typed."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from goblinprint.diagnostics import Span

Reads = set[tuple[Span | None, str]]
"""Each attribute's name, with the place of its entry if that is known."""

logs: list[Reads] = []
"""The last one takes the notes. There is none outside `check`, so builds pay nothing."""


@contextmanager
def noting_reads() -> Iterator[Reads]:
    """Note what is read, inside the block, from records that are made inside it."""
    logs.append(set())
    try:
        yield logs[-1]
    finally:
        logs.pop()


@contextmanager
def only_measuring() -> Iterator[None]:
    """Leave out of the log what is read inside the block, since that prints nothing."""
    depth = len(logs)
    logs.extend([set()] if logs else [])
    try:
        yield
    finally:
        del logs[depth:]


class NotedAttributes(dict[str, Any]):
    """Attributes that note each one that is asked for. Copying them reads none."""

    def __init__(self, attributes: Mapping[str, Any], at: Span | None) -> None:
        super().__init__(attributes)
        self._at = at

    def _note(self, *names: Any) -> None:
        if logs:
            logs[-1].update((self._at, name) for name in names)

    def __getitem__(self, name: str) -> Any:
        self._note(name)
        return super().__getitem__(name)

    def __contains__(self, name: object) -> bool:
        self._note(name)
        return super().__contains__(name)

    def get(self, name: str, default: Any = None) -> Any:
        self._note(name)
        return super().get(name, default)

    def items(self) -> Any:
        self._note(*self)
        return super().items()
