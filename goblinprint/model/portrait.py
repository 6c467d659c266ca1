"""A portrait set: which drawings stack up into a face, and how they may vary."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import Field, StringConstraints, model_validator

from goblinprint.diagnostics import suggest
from goblinprint.model.base import Part, Several

NOTHING = "none"
"""Stands for a part wherever a layer, or one side of a pair, is left empty."""

TILT, WIDTH, FLIPPED = "tilt", "width", "flipped"

Colour = Annotated[str, StringConstraints(pattern=r"^#[0-9a-fA-F]{6}$", to_lower=True)]


def swing_key(layer: str) -> str:
    return f"{layer}_swing"


class Swing(Part):
    """A turn of up to `degrees` either way about a point."""

    about: tuple[float, float] = (0, 0)
    degrees: int = Field(default=0, ge=0, le=180)


class Tilt(Swing):
    """How the head moves: it turns, and grows up to `stretch` per cent wider or narrower."""

    stretch: int = Field(default=0, ge=0, le=50)


class PortraitLayer(Part):
    """One place in the stack. Without `parts` or `always`, it is empty until a trait fills it."""

    parts: Several[str] = ()
    always: str | None = None
    pair: bool = False
    odd: int = Field(default=0, ge=0, le=100)
    flips: bool = False
    swing: Swing | None = None
    tilts: bool = False
    hides: Several[str] = ()

    @classmethod
    def longhand(cls, given: Any) -> Any:
        return given or {}

    @model_validator(mode="after")
    def _agrees(self) -> Self:
        if self.parts and self.always:
            raise ValueError('a layer has "parts" or "always", not both')
        if not self.pair and (self.odd or any(" " in part for part in self.parts)):
            raise ValueError('odd pairs, and two parts on one line, need "pair: true"')
        if any(len(part.split()) not in (1, 2) for part in self.parts):
            raise ValueError("each choice is one part, or a left and a right one")
        return self

    @cached_property
    def part_names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for choice in self.parts for name in choice.split()))


class Palette(Part):
    """The colours that the parts are drawn in, and what may take their place."""

    drawn_in: Several[Colour]
    random: Mapping[str, Several[Colour]] = Field(min_length=1)
    shown: Mapping[str, Several[Colour]] = {}

    @model_validator(mode="after")
    def _matches(self) -> Self:
        for name, colours in self.choices.items():
            if len(colours) != len(self.drawn_in):
                raise ValueError(f'"{name}" needs {len(self.drawn_in)} colours, as in "drawn_in"')
        return self

    @cached_property
    def choices(self) -> Mapping[str, tuple[str, ...]]:
        return dict([*self.random.items(), *self.shown.items()])


class Clash(Part):
    """None of `parts` is ever drawn with any of `never_with`."""

    parts: Several[str]
    never_with: Several[str]


class PortraitSet(Part):
    frame: tuple[float, float, Annotated[float, Field(gt=0)], Annotated[float, Field(gt=0)]]
    tilt: Tilt = Field(default_factory=Tilt)
    layers: Mapping[str, PortraitLayer] = Field(min_length=1)
    palettes: Mapping[str, Palette] = {}
    clashes: tuple[Clash, ...] = ()
    brings: Mapping[str, Mapping[str, str]] = {}

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        names = [*self.layers, *self.palettes]
        taken = [TILT, WIDTH, FLIPPED, *map(swing_key, self.layers)]
        for name in names:
            if name in taken or names.count(name) > 1:
                raise ValueError(f'the name "{name}" is taken; give the layer or palette another')
        hidden = [name for layer in self.layers.values() for name in layer.hides]
        for name in hidden + [name for shows in self.brings.values() for name in shows]:
            if name not in self.layers:
                raise ValueError(f'there is no layer "{name}"; {suggest(name, self.layers)}')
        return self

    @cached_property
    def rivals(self) -> Mapping[str, frozenset[str]]:
        """For each part, those that it never meets."""
        rivals: dict[str, frozenset[str]] = {}
        for clash in self.clashes:
            for ours, theirs in (clash.parts, clash.never_with), (clash.never_with, clash.parts):
                for name in ours:
                    rivals[name] = rivals.get(name, frozenset()).union(theirs)
        return rivals

    @property
    def part_names(self) -> frozenset[str]:
        """Every part that the set itself names; each needs a file."""
        choices = [
            *(part for layer in self.layers.values() for part in layer.parts),
            *(layer.always for layer in self.layers.values() if layer.always),
            *(part for shows in self.brings.values() for part in shows.values()),
            *self.brings,
            *self.rivals,
        ]
        return frozenset(name for choice in choices for name in choice.split()) - {NOTHING}
