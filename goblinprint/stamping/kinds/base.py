"""What every kind of slot must know how to do."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Generic, NamedTuple, TypeVar
from xml.etree.ElementTree import Element

from goblinprint.assets.context import RenderContext
from goblinprint.formula.scope import Scope
from goblinprint.layout.slot import Slot
from goblinprint.stamping.formulas import SlotFormulas
from goblinprint.stamping.operators import Used
from goblinprint.stamping.text_fit import Fitter, Paragraphs

Content = TypeVar("Content")


@dataclass(eq=False)
class SlotValue:
    """What one slot shows, if anything, and the words for what it had no room for."""

    kind: "SlotKind[Any]"
    content: Any
    overflow: Paragraphs = ()
    warning: str = ""
    """What was given up to make it fit."""

    @cached_property
    def stamp(self) -> tuple[str, Used]:
        used = Used()
        return self.kind.stamp(self.content, used), used


class Tag(NamedTuple):
    """What a screen reader is told of a value."""

    kind: str = "P"
    words: str = ""
    """What it says instead of the letters that are drawn."""
    corners: tuple[float, ...] = ()
    """A figure's left, bottom, right and top."""


class TextField(NamedTuple):
    slot: Slot
    shows: SlotValue | None
    text: str
    size: float
    multiline: bool


class Checkbox(NamedTuple):
    slot: Slot
    shows: SlotValue
    ticked: bool


class SlotKind(ABC, Generic[Content]):
    """One slot of a blank. `Content` is what it draws, once that has been fitted."""

    is_backdrop = False
    """Whether other slots may lie over it."""
    remembers = 1024
    """How many fitted values it keeps. With none, it is worked out afresh for each record."""

    def __init__(self, slot: Slot, context: RenderContext, fitter: Fitter) -> None:
        self.slot, self.context, self.fitter = slot, context, fitter
        self.fitted = lru_cache(self.remembers)(self.fit)

    @abstractmethod
    def evaluate(self, formulas: SlotFormulas, scope: Scope) -> Any:
        """Work out the value for one record. Anything false leaves the slot empty."""

    @abstractmethod
    def fit(self, value: Any) -> SlotValue:
        """Fit a value into the slot's box."""

    @abstractmethod
    def stamp(self, content: Content, used: Used) -> str:
        """Return the PDF operators that draw it, or raise `Unstampable`."""

    def tag(self, content: Content) -> Tag:
        """Say how it is tagged in a PDF for a screen."""
        return Tag()

    @abstractmethod
    def fill_html(self, content: Content, element: Element) -> None:
        """Put it into the slot's element."""

    @abstractmethod
    def fields(self, value: SlotValue | None) -> list[TextField | Checkbox]:
        """Return its form fields. A value that none of them shows is printed on the page."""

    @abstractmethod
    def words(self, formulas: SlotFormulas, scope: Scope) -> Paragraphs:
        """Say the value in words, for a row that continues on an extra page."""
