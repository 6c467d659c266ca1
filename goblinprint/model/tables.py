"""Tables and lists."""

from typing import Any

from goblinprint.model.base import Origin, Part, Text


class Rollable(Part):
    title: Text | None = None
    dice: Text | None = None
    note: Text | None = None
    source: Origin = "stated"


class Table(Rollable):
    rows: Any
    """Roll to row, or a plain list. A row is text, or a mapping with `name` or `text`."""
    repeats_count_as: Text | None = None
    where: Text | None = None
    """A formula over `it`: the rows that can come up, here and in whatever this table rolls."""
    by: Text | None = None


class Listing(Rollable):
    entries: tuple[Any, ...] = ()
    """Each is a name, or a mapping with a `name` and any attributes."""
    combine: Text | None = None
    """Text such as `[[first]] [[last]]`: every way to fill it from those lists."""


def is_looked_up(spec: Rollable) -> bool:
    """Return whether it has `dice: none`, and so is read by a value and never rolled."""
    return (spec.dice or "").lower() == "none"
