"""A whole pack, after its files and its parents have been merged."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from goblinprint import bundle
from goblinprint.diagnostics import Place, Source
from goblinprint.model.adventures import Adventure
from goblinprint.model.base import Keyed, Origin, Part, Several, Text, place_of
from goblinprint.model.documents import Document
from goblinprint.model.odds import DiceTest
from goblinprint.model.recipe import Step
from goblinprint.model.tables import Listing, Table

FORMAT = 1


def _colour(text: str) -> str:
    digits = text.removeprefix("#").lower()
    if len(digits) not in (3, 6) or digits.strip("0123456789abcdef"):
        raise ValueError('a colour is written in quotes, as in "#6f8f2f"')
    return "#" + (digits if len(digits) == 6 else "".join(2 * digit for digit in digits))


Colour = Annotated[str, AfterValidator(_colour)]


class About(Part):
    format: int = Field(default=FORMAT, ge=1)
    title: Text | None = None
    tagline: Text | None = None
    extends: Text | None = None
    remove: Several[Text] = ()
    seed: Text | None = None
    source: Origin | None = None
    author: Text | None = None
    unofficial: bool = False
    licence: Text | None = None
    language: Annotated[str, Field(pattern=r"^[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*$")] | None = None
    noun: Text | None = None
    portraits: Text | None = None


class Theme(Part):
    accent: Colour = "#5f7f2a"
    pencil: Colour = "#1d3a63"
    heading_font: Text = Text("Grenze Gotisch")
    text_font: Text = Text("Alegreya Sans")
    hand_font: Text = Text("Pangolin")
    heading_style: Literal["torn", "plank", "ribbon", "burst", "panel", "plain"] = "torn"


class Setting(Part):
    default: Text
    range: Text | None = None
    choices: tuple[Text, ...] = ()
    note: Text | None = None

    @classmethod
    def longhand(cls, given: Any) -> Any:
        return _keyed("default", given)


class Rule(Part):
    title: Text | None = None
    text: Text
    brief: Text | None = None
    source: Origin = "stated"

    @classmethod
    def longhand(cls, given: Any) -> Any:
        return _keyed("text", given)


def _keyed(key: str, given: Any) -> Any:
    if not isinstance(given, str):
        return given
    full = Keyed({key: given})
    full.at = place_of(given)
    return full


class Content(Part):
    """The sections of a pack."""

    theme: Theme = Field(default_factory=Theme)
    labels: dict[Text, Text] = Field(default={})
    settings: dict[Text, Setting] = Field(default={})
    values: dict[Text, Any] = Field(default={})
    rules: dict[Text, Rule] = Field(default={})
    lists: dict[Text, Listing] = Field(default={})
    tables: dict[Text, Table] = Field(default={})
    character: dict[Text, Step] = Field(default={})
    odds: dict[Text, DiceTest] = Field(default={})
    adventures: dict[Text, Adventure] = Field(default={})
    documents: dict[Text, Document] = Field(default={})


@dataclass(frozen=True, eq=False)
class Pack:
    name: str
    path: Path
    lineage: tuple[About, ...]
    """This pack, then its parent, and so on."""
    ancestry: tuple[Path, ...]
    content: Content
    folders: tuple[Path, ...]
    """Where templates, art, fonts and chapters are looked for, in order."""
    sources: tuple[Source, ...]
    rollable: dict[str, str]
    """Each item that can move a roll, and the `character` recipe, as JSON."""

    @property
    def title(self) -> str:
        return self.lineage[0].title or self.name

    @cached_property
    def bundled(self) -> bool:
        """Whether it came with goblinprint. Any other pack runs under limits."""
        return self.path.parent == bundle.CONTENT

    def inherited(self, key: str, default: str = "") -> str:
        """The nearest value of a `pack` key."""
        found = (getattr(about, key) for about in self.lineage)
        return next((value for value in found if value is not None), default)

    def find(self, words: str) -> Place | None:
        """Where these words were typed."""
        return next(filter(None, (source.find(words) for source in self.sources)), None)
