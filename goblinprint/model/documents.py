"""What a pack prints."""

from typing import Any, Literal

from pydantic import Field

from goblinprint.model.base import Origin, Part, Several, Text


class Rolls(Part):
    roll: Text
    count: Text | None = None


class Document(Part):
    title: Text | None = None
    template: Text
    page: Text = Text("full")
    landscape: Text = Text("no")
    source: Origin = "stated"
    given: dict[Text, Any] = Field(default={}, alias="with")

    versions: tuple[dict[Text, Any], ...] = ()
    chapters: Several[Text] = ()
    rolls: dict[Text, Rolls] = Field(default={})
    pages: int | None = Field(default=None, ge=1)
    fold: Literal["booklet", "minizine", "none"] | None = None

    each: Text | None = None
    variant: dict[Text, Text] = Field(default={})
    copies: Text | None = None
    fill: Text | None = None
    back: Text | None = None
    count: Text | None = None

    sides: int = Field(default=1, ge=1, le=2)
    prints: Text = Text("1")
    note: Text | None = None
    pictures: bool | None = None
    """Whether `export --to png` draws it. Unless told, it draws cards and nothing else."""
