"""Adventures: rooms, the ways between them, and what is found there."""

from typing import Any, Literal

from pydantic import ConfigDict, Field

from goblinprint.model.base import Origin, Part, Several, Text
from goblinprint.model.tables import Table


class Link(Part):
    between: tuple[Text, Text]
    kind: Text = Text("tunnel")
    text: Text = Text("")


class Way(Part):
    """A link that has no rooms yet."""

    kind: Text = Text("tunnel")
    text: Text = Text("")


class Role(Part):
    """A part that one room plays in every rolled adventure."""

    place: Literal["first", "anywhere", "before last", "last", "shared"] = "anywhere"
    """`shared` takes no room of its own: it falls to one that lies between the others."""
    way: Way | None = None
    """The one open way into the last room."""
    adds: dict[Text, Any] = Field(default={})
    """What the room gains: lists grow longer, and text runs on."""


class TablePool(Table):
    count: int = Field(ge=1)
    once: int = Field(default=0, ge=0)
    """How many of the rows drawn are once-only rows."""


class Material(Part):
    """What an adventure is rolled from. Any entry of a pool may have a `where` and a `chance`."""

    size: Text
    """Dice, or a number, for how many rooms there are."""
    draws: dict[Text, Any] = Field(default={})
    """Each is a pool, or a formula that gives one. Any text can read what was drawn by name."""
    roles: dict[Text, Role] = Field(default={})
    rooms: tuple[Any, ...]
    ways: tuple[Way, ...] = ()
    enemies: tuple[Any, ...] = ()
    counters: tuple[Any, ...] = ()
    tables: dict[Text, TablePool] = Field(default={})


class Adventure(Part):
    """Keys beyond these (a hook, endings) are the author's own, and reach the template."""

    model_config = ConfigDict(extra="allow")

    title: Text
    source: Origin = "stated"
    objectives: tuple[Any, ...] = ()
    rooms: tuple[Any, ...] = ()
    links: tuple[Link, ...] = ()
    enemies: tuple[Any, ...] = ()
    counters: tuple[Any, ...] = ()
    tables: Several[Text] = ()
    generate: Material | None = None
