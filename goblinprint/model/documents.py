"""What a pack prints."""

from dataclasses import field
from typing import Annotated, Any, Literal

from goblinprint.model.adventures import Adventure
from goblinprint.model.base import (
    Origin,
    Part,
    Read,
    Several,
    Text,
    keyed,
    span_of,
    tidy_key,
    under,
)
from goblinprint.paper.isbn import read_isbn

Role = Literal[
    "sheet", "pregens", "pregen-cards", "reference", "adventure", "adventure-map", "counters",
    "screen", "screen-art", "handouts",
]  # fmt: skip
_NOT_WITH_A_FORM = ("template", "page", "landscape", "chapters", "versions", "variant", "rolls")
BATTLE_MAP = "battle-map"
"""The document that every pack with an adventure is offered, and the name of its template."""
HANDOUTS = "handouts"
"""The key of an adventure's props, and the role of the document that prints them."""
HANDOUTS_TEMPLATE = "handout/props.html"
"""Another name for `handout.html`, which a pack's own template of that name does not hide."""


def has_handouts(adventure: Adventure) -> bool:
    found = adventure.own.get(HANDOUTS)
    return isinstance(found, list | tuple) and any(isinstance(one, dict) for one in found)


class Rolls(Part):
    roll: Text
    count: Text | None = None


class FormField(Part):
    """What fills a field of a game's own PDF, or a place on it."""

    value: Text | None = None
    each: Text | None = None
    place: tuple[float, float, float, float] | None = None
    page: int = field(default=1, metadata={"ge": 1})
    drawn_as: Literal["text", "lines", "tick", "picture"] | None = field(
        default=None, metadata={"alias": "as"}
    )
    size: float | None = field(default=None, metadata={"ge": 7, "le": 200})
    align: Literal["left", "centre", "center", "right"] | None = None

    @classmethod
    def longhand(cls, given: Any) -> Any:
        if isinstance(given, list):
            return keyed({"place": given}, span_of(given))
        return under("value", given)

    @classmethod
    def completed(cls, given: dict[str, Any]) -> dict[str, Any]:
        if "place" in given and (isinstance(given["place"], str) or len(given["place"]) != 4):
            raise ValueError("a place is four lengths in mm: [left, top, width, height]")
        if "page" in given and "place" not in given:
            raise ValueError("`page` goes with a `place`")
        return given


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
    isbn: Annotated[str, Read(read_isbn)] | None = None

    each: Text | None = None
    variant: dict[Text, Text] = field(default_factory=dict)
    copies: Text | None = None
    fill: Text | None = None
    back: Text | None = None
    count: Text | None = None

    form: Text | None = None
    fields: dict[Text, FormField] = field(default_factory=dict)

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

    @classmethod
    def completed(cls, given: dict[str, Any]) -> dict[str, Any]:
        if not given.get("form"):
            if "fields" in given:
                raise ValueError("`fields` are those of a `form`, and this document has none")
            return given
        if clash := next((key for key in _NOT_WITH_A_FORM if key in given), None):
            raise ValueError(f"a `form` is printed as it is, so it takes no `{clash}`")
        return given | {"template": Text("generic/own-form.html")}

    @property
    def may_be_a_book(self) -> bool:
        return bool(self.chapters) or self.fold == "booklet" or self.template == "adventure.html"

    @property
    def is_battle_map(self) -> bool:
        return self.template == f"{BATTLE_MAP}.html"

    @property
    def is_handout(self) -> bool:
        return self.template in ("handout.html", HANDOUTS_TEMPLATE)

    @property
    def is_only_offered(self) -> bool:
        """Whether it is the battle map that the pack never asked for, and may not suit."""
        return self.is_battle_map and self.on_request and not self.given
