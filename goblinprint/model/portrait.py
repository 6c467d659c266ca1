"""A portrait set: which drawings stack up into a face, and how they may vary."""

from collections.abc import Iterator, Mapping
from dataclasses import field
from functools import cached_property
from typing import Any

from goblinprint.diagnostics import suggest
from goblinprint.model.base import Colour, InnerValueError, Part, Several

NOTHING = "none"
"""Stands for a part wherever a layer, or one side of a pair, is left empty."""

TILT, WIDTH, FLIPPED = "tilt", "width", "flipped"


def swing_key(layer: str) -> str:
    return f"{layer}_swing"


class Swing(Part):
    """A turn of up to `degrees` either way about a point."""

    about: tuple[float, float] = (0, 0)
    degrees: int = field(default=0, metadata={"ge": 0, "le": 180})


class Tilt(Swing):
    """How the head moves: it turns, and grows up to `stretch` per cent wider or narrower."""

    stretch: int = field(default=0, metadata={"ge": 0, "le": 50})


class PortraitLayer(Part):
    """One place in the stack. Without `parts` or `always`, it is empty until a trait fills it."""

    parts: Several[str] = ()
    always: str | None = None
    pair: bool = False
    odd: int = field(default=0, metadata={"ge": 0, "le": 100})
    flips: bool = False
    swing: Swing | None = None
    tilts: bool = False
    hides: Several[str] = ()

    @classmethod
    def longhand(cls, given: Any) -> Any:
        return given or {}

    def __post_init__(self) -> None:
        if self.parts and self.always:
            raise ValueError('a layer has "parts" or "always", not both')
        if not self.pair and (self.odd or any(" " in part for part in self.parts)):
            raise ValueError('odd pairs, and two parts on one line, need "pair: true"')
        if any(len(part.split()) not in (1, 2) for part in self.parts):
            raise ValueError("each choice is one part, or a left and a right one")

    @cached_property
    def part_names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for choice in self.parts for name in choice.split()))


class Palette(Part):
    """The colours that the parts are drawn in, and what may take their place."""

    drawn_in: Several[Colour]
    random: Mapping[str, Several[Colour]] = field(metadata={"min_length": 1})
    shown: Mapping[str, Several[Colour]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for name, colours in self.choices.items():
            if len(colours) != len(self.drawn_in):
                message = f'"{name}" needs {len(self.drawn_in)} colours, as in "drawn_in"'
                raise InnerValueError(message, "shown" if name in self.shown else "random", name)

    @cached_property
    def choices(self) -> Mapping[str, tuple[str, ...]]:
        return dict([*self.random.items(), *self.shown.items()])


class Clash(Part):
    """None of `parts` is drawn with any of `never_with`, unless its layer `flips` it aside."""

    parts: Several[str]
    never_with: Several[str]


class Limb(Part):
    """One of the `parts`, unless the face has a layer that is named under `instead`."""

    parts: Several[str]
    instead: Mapping[str, str] = field(default_factory=dict)
    mirrored: bool = False


class Figure(Part):
    """What makes a portrait full-length: a taller frame, and limbs drawn `over` one layer."""

    height: float = field(metadata={"gt": 0})
    over: str
    limbs: tuple[Limb, ...]


class PortraitSet(Part):
    frame: tuple[float, float, float, float]
    tilt: Tilt = field(default_factory=Tilt)
    layers: Mapping[str, PortraitLayer] = field(metadata={"min_length": 1})
    palettes: Mapping[str, Palette] = field(default_factory=dict)
    clashes: tuple[Clash, ...] = ()
    brings: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    figure: Figure | None = None

    def __post_init__(self) -> None:
        if min(self.frame[2:]) <= 0:
            raise InnerValueError("a frame's width and height are more than 0", "frame")
        taken = [TILT, WIDTH, FLIPPED, *map(swing_key, self.layers)]
        for section, names in ("layers", self.layers), ("palettes", self.palettes):
            for name in names:
                if name in taken:
                    message = f'the name "{name}" is taken; give the layer or palette another'
                    raise InnerValueError(message, section, name)
            taken += names
        for name, path in self._layers_named():
            if name not in self.layers:
                message = f'there is no layer "{name}"; {suggest(name, self.layers)}'
                raise InnerValueError(message, *path)

    def _layers_named(self) -> Iterator[tuple[str, tuple[str | int, ...]]]:
        """Yield each mention of a layer, with the keys that lead to it."""
        for key, layer in self.layers.items():
            yield from ((name, ("layers", key, "hides")) for name in layer.hides)
        for part, shows in self.brings.items():
            yield from ((name, ("brings", part, name)) for name in shows)
        if self.figure:
            yield self.figure.over, ("figure", "over")
            for n, limb in enumerate(self.figure.limbs):
                yield from (
                    (name, ("figure", "limbs", n, "instead", name)) for name in limb.instead
                )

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
