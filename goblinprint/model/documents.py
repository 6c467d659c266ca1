"""What a pack prints."""

from dataclasses import field
from typing import Any, Literal

from goblinprint.model.base import Origin, Part, Several, Text, tidy_key

Role = Literal[
    "sheet", "pregens", "pregen-cards", "reference", "adventure", "adventure-map", "counters",
    "screen", "screen-art",
]  # fmt: skip


class Rolls(Part):
    roll: Text
    count: Text | None = None


class Document(Part):
    title: Text | None = None
    template: Text
    page: Text = Text("full")
    landscape: Text = Text("no")
    source: Origin = "stated"
    given: dict[Text, Any] = field(default_factory=dict, metadata={"alias": "with"})

    versions: tuple[dict[Text, Any], ...] = ()
    chapters: Several[Text] = ()
    rolls: dict[Text, Rolls] = field(default_factory=dict)
    pages: int | None = field(default=None, metadata={"ge": 1})
    fold: Literal["booklet", "minizine", "none"] | None = None

    each: Text | None = None
    variant: dict[Text, Text] = field(default_factory=dict)
    copies: Text | None = None
    fill: Text | None = None
    back: Text | None = None
    count: Text | None = None

    sides: int = field(default=1, metadata={"ge": 1, "le": 2})
    prints: Text = Text("1")
    note: Text | None = None
    role: Role | None = None
    """What the commands and the print guide take it for. By default, its name."""
    finish: Literal["tents", "figures", "panels"] | None = None
    tonight: bool | None = None
    on_request: bool = False
    pictures: bool | None = None
    """Whether `export --to png` draws it. Unless told, it draws cards and nothing else."""

    @property
    def adventure(self) -> str | None:
        """The adventure that its `with` names."""
        name = self.given.get(Text("adventure"))
        return str(tidy_key(name)) if isinstance(name, str) else None
