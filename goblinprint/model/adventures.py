"""Adventures: rooms, the ways between them, and what is found there."""

from dataclasses import field
from typing import Any, Literal

from goblinprint.model.base import UNTYPED, Origin, Part, Several, Text
from goblinprint.model.tables import Table


class Link(Part):
    between: tuple[Text, Text]
    kind: Text = Text("tunnel")
    text: Text = Text("")


class Way(Part):
    """A link that has no rooms yet."""

    kind: Text = Text("tunnel")
    text: Text = Text("")
    where: Text | None = None


class Role(Part):
    """A part that one room plays in every rolled adventure."""

    place: Literal["first", "anywhere", "before last", "last", "shared"] = "anywhere"
    """A `shared` role has no room of its own. It is added to one in the middle."""
    way: Way | None = None
    """The one open way into the last room."""
    adds: dict[Text, Any] = field(default_factory=dict)
    """What the room gains: lists grow longer, and text runs on."""
    spares: Text | None = None
    """A formula: whether the rooms that did not get the role may help to make up the number."""


class TablePool(Table):
    count: int = field(metadata={"ge": 1})
    once: int = field(default=0, metadata={"ge": 0})
    """How many of the rows drawn are once-only rows."""
    by: Text | None = field(default=None, metadata=UNTYPED)
    """A pool is drawn from, and never looked up."""


class Material(Part):
    """What an adventure is rolled from. Any entry of a pool may have a `where` and a `chance`."""

    size: Text
    """Dice, or a number, for how many rooms there are. It may hold a formula over settings."""
    number: Text = Text("1")
    """Which of a seed's adventures comes first. It may hold a formula over settings."""
    draws: dict[Text, Any] = field(default_factory=dict)
    """Each is a pool, or a formula that gives one. Any text can read what was drawn by name."""
    roles: dict[Text, Role] = field(default_factory=dict)
    rooms: tuple[Any, ...]
    deals: dict[Text, Text] = field(default_factory=dict)
    """Each is a formula that gives a list. Every room is dealt one entry, under that key."""
    ways: tuple[Way, ...] = ()
    enemies: tuple[Any, ...] = ()
    counters: tuple[Any, ...] = ()
    tables: dict[Text, TablePool] = field(default_factory=dict)


class Adventure(Part):
    title: Text
    source: Origin = "stated"
    objectives: tuple[Any, ...] = ()
    rooms: tuple[Any, ...] = ()
    links: tuple[Link, ...] = ()
    enemies: tuple[Any, ...] = ()
    counters: tuple[Any, ...] = ()
    tables: Several[Text] = ()
    generate: Material | None = None
    own: dict[str, Any] = field(default_factory=dict, metadata=UNTYPED)
    """Any other keys (a hook, endings) are the author's own, and reach the template."""

    @classmethod
    def completed(cls, given: dict[str, Any]) -> dict[str, Any]:
        own = {key: value for key, value in given.items() if key not in cls.known_keys()}
        pins = own["map"].get("pins") if isinstance(own.get("map"), dict) else None
        if isinstance(pins, dict) and not {"rooms", "generate"} & set(given):
            # The rooms of a book are described in its chapters, so the pins alone may name them.
            given = given | {"rooms": list(pins)}
        return {key: value for key, value in given.items() if key not in own} | {"own": own}

    def as_mapping(self) -> dict[str, Any]:
        return super().as_mapping() | self.own
