"""A whole pack, after its files and its parents have been merged."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

from goblinprint import bundle
from goblinprint.diagnostics import Problem, Source, Span, error, suggest
from goblinprint.model.adventures import Adventure
from goblinprint.model.base import Origin, Part, Read, Several, Text, tidy_key, under
from goblinprint.model.documents import Document
from goblinprint.model.odds import DiceTest
from goblinprint.model.recipe import Step
from goblinprint.model.sheet import Sheet
from goblinprint.model.stat_block import StatBlockLayout
from goblinprint.model.tables import Listing, Table
from goblinprint.model.theme import Theme
from goblinprint.paper.isbn import read_isbn

RESERVED = ("character", "characters", "lists", "values", "rules", "adventures", "odds", "seed")
"""Names that formulas already use, which a pack may not give to anything."""
FORMAT = 1
_COMMON_ATTRIBUTES = (
    "name", "text", "note", "source", "art", "chance", "price", "adds", "shows", "number", "player",
)  # fmt: skip


def _language(text: str) -> str:
    if not re.fullmatch("[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", text):
        raise ValueError("a language is written as its code, such as en, pl or pt-BR")
    return text


class About(Part):
    format: int = field(default=FORMAT, metadata={"ge": 1})
    title: Text | None = None
    tagline: Text | None = None
    extends: Text | None = None
    remove: Several[Text] = ()
    seed: Text | None = None
    source: Origin | None = None
    author: Text | None = None
    unofficial: bool = False
    licence: Text | None = None
    publisher: Text | None = None
    credits: Text | None = None
    isbn: Annotated[str, Read(read_isbn)] | None = None
    language: Annotated[str, Read(_language)] | None = None
    noun: Text | None = None
    portraits: Text | None = None


class Setting(Part):
    default: Text
    range: Text | None = None
    choices: tuple[Text, ...] = ()
    note: Text | None = None

    @classmethod
    def longhand(cls, given: Any) -> Any:
        return under("default", given)


class Rule(Part):
    title: Text | None = None
    text: Text
    brief: Text | None = None
    source: Origin = "stated"

    @classmethod
    def longhand(cls, given: Any) -> Any:
        return under("text", given)


class Content(Part):
    """The sections of a pack."""

    theme: Theme = field(default_factory=Theme)
    labels: dict[Text, Text] = field(default_factory=dict)
    settings: dict[Text, Setting] = field(default_factory=dict)
    values: dict[Text, Any] = field(default_factory=dict)
    rules: Mapping[Text, Rule] = field(default_factory=dict)
    lists: Mapping[Text, Listing] = field(default_factory=dict)
    tables: Mapping[Text, Table] = field(default_factory=dict)
    character: dict[Text, Step] = field(default_factory=dict)
    sheet: Sheet = field(default_factory=Sheet)
    stat_block: StatBlockLayout = field(default_factory=StatBlockLayout)
    odds: dict[Text, DiceTest] = field(default_factory=dict)
    adventures: Mapping[Text, Adventure] = field(default_factory=dict)
    documents: dict[Text, Document] = field(default_factory=dict)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """Every attribute name in the pack. Asking for any other is taken to be a typo."""
        found = {str(tidy_key(key)) for key in set(self.attribute_keys())}
        return frozenset([*_COMMON_ATTRIBUTES, *self.character, *found])

    def attribute_keys(self) -> Iterator[str]:
        """Yield the key of every attribute in the pack, each with its place."""
        rows = (table.rows for table in self.tables.values())
        waiting: list[Any] = [
            [*self.adventures.values()],
            [[*one.values()] if isinstance(one, Mapping) else one for one in rows],
            [listing.entries for listing in self.lists.values()],
            [*self.values.values()],
        ]
        while waiting:
            if isinstance(tree := waiting.pop(), Part):
                tree = tree.as_mapping()
            if isinstance(tree, dict):
                yield from tree
                tree = [*tree.values()]
            if isinstance(tree, (list, tuple)):
                waiting += [item for item in reversed(tree) if not isinstance(item, str)]


SECTIONS = Content.known_keys()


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
    rollable: Mapping[str, str]
    """Each item that can move a roll, and the `character` recipe, as JSON."""
    digest: str
    """A hash of its sources, for the cache's keys."""
    warnings: tuple[Problem, ...] = ()
    """What may have been misread in its files."""
    own_sources: int = 0
    """How many of its first `sources` are its own, and not a parent's."""
    chosen_adventure: Text | None = None
    """The adventure that `--adventure` chose, which its documents now print."""

    @property
    def adventure(self) -> str:
        """The kit's adventure: the chosen one, or the first that a document prints, if any."""
        adventures = self.content.adventures
        printed = (document.adventure for document in self.content.documents.values())
        names = (self.chosen_adventure, *printed, *adventures)
        return next((name for name in names if name and name in adventures), "")

    @property
    def title(self) -> str:
        return self.lineage[0].title or self.name

    @property
    def language(self) -> str:
        return str(self.inherited("language", "en"))

    @property
    def noun(self) -> str:
        """What the game calls a character."""
        return str(self.inherited("noun", "character"))

    @property
    def isbn(self) -> str | None:
        """Its own ISBN. A pack that extends it is another book, and so inherits none."""
        return self.lineage[0].isbn

    @property
    def inherited_sources(self) -> set[Source]:
        """The files of the packs that this one extends."""
        return set(self.sources[self.own_sources :])

    def isbn_of(self, document: Document) -> str | None:
        """Return a book's ISBN. A parent's book gets this pack's, unless this pack has books."""
        theirs = self.inherited_sources

        def is_own(one: Document) -> bool:
            return not (one.at and one.at.source in theirs)

        has_books = any(
            is_own(one) and one.may_be_a_book for one in self.content.documents.values()
        )
        if not is_own(document):
            return None if has_books else self.isbn
        return document.isbn or self.isbn

    @cached_property
    def bundled(self) -> bool:
        """Whether it came with goblinprint. Any other pack runs under limits."""
        return self.path.parent == bundle.CONTENT

    def inherited(self, key: str, default: str = "") -> str:
        """Return a `pack` key's value from this pack, or else from its nearest parent."""
        found = (getattr(about, key) for about in self.lineage)
        return next((value for value in found if value is not None), default)

    def find_document(self, name: str) -> tuple[Text, Document]:
        """Return a document and its name as the pack spells it."""
        for key, document in self.content.documents.items():
            if key.casefold() == name.casefold():
                return key, document
        hint = suggest(name, self.content.documents)
        raise error(f'{self.name} has no document "{name}"', hint=hint)

    def document_with_role(self, role: str) -> Text:
        """Return the name of the last document that gives this `role`, or else the role itself."""
        named = (name for name, one in reversed(self.content.documents.items()) if one.role == role)
        return next(named, Text(role))

    def find(self, words: str) -> Span | None:
        """Find where these words were typed."""
        return next(filter(None, (source.find(words) for source in self.sources)), None)
