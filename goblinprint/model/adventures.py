"""Adventures: rooms, the ways between them, and what is found there."""

from typing import Any

from pydantic import ConfigDict

from goblinprint.model.base import Origin, Part, Several, Text


class Link(Part):
    between: tuple[Text, Text]
    kind: Text = Text("tunnel")
    text: Text = Text("")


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
