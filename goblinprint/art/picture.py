"""A picture as a stack of reusable drawings, which HTML and the stamper can both show."""

import re
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from goblinprint.art.parts import Swaps, recoloured

INK = "#1b1a17"

Matrix = tuple[float, float, float, float, float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
_JOINT = "<!--layer-->"
_FRAME = re.compile(r'<svg xmlns="[^"]+" viewBox="([-+.\de ]+)">')
_LAYER = re.compile(r'<g transform="matrix\(([-+.\de ]+)\)">(.*)</g>', re.DOTALL)


class Layer(NamedTuple):
    """SVG elements without their `<svg>`. A PDF holds each `svg` once for each colouring."""

    svg: str
    matrix: Matrix = IDENTITY
    swaps: Swaps = ()

    @property
    def painted(self) -> str:
        return recoloured(self.svg, self.swaps) if self.swaps else self.svg


class Label(NamedTuple):
    """Bold text centred on a point, over all the layers."""

    text: str
    x: float
    y: float
    size: float
    colour: str = "#ffffff"

    @property
    def baseline(self) -> float:
        return self.y + 0.31 * self.size


@dataclass(frozen=True)
class Picture:
    frame: tuple[float, float, float, float]
    layers: tuple[Layer, ...]
    labels: tuple[Label, ...] = ()
    alt: str = ""

    def svg(self) -> str:
        layers = (
            f'<g transform="matrix({_numbers(layer.matrix)})">{layer.painted}</g>{_JOINT}'
            for layer in self.layers
        )
        labels = (
            f'<text x="{label.x:.2f}" y="{label.baseline:.2f}" font-size="{label.size:g}" '
            f'fill="{label.colour}" font-family="Alegreya Sans" font-weight="700" '
            f'text-anchor="middle">{escape(label.text)}</text>'
            for label in self.labels
        )
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{_numbers(self.frame)}">{_JOINT}'
            f"{''.join(layers)}{''.join(labels)}</svg>"
        )


def split_layers(svg: str) -> tuple[tuple[float, ...], list[Layer], str]:
    """Split the output of `Picture.svg` into its frame, its layers and an SVG of its labels.

    Raises ValueError for any other SVG.
    """
    opening, *pieces, labels = svg.split(_JOINT)
    frame, found = _FRAME.fullmatch(opening), [_LAYER.fullmatch(piece) for piece in pieces]
    if not (frame and all(found)):
        raise ValueError("not one of our pictures")
    left, top, width, height = map(float, frame[1].split())
    if not (width > 0 and height > 0):
        raise ValueError("an empty frame")
    layers = []
    for layer in filter(None, found):
        a, b, c, d, e, f = map(float, layer[1].split())
        layers.append(Layer(layer[2], (a, b, c, d, e, f)))
    return (left, top, width, height), layers, "" if labels == "</svg>" else opening + labels


def tint(colour: str, strength: float) -> str:
    """Mix a #rrggbb colour with white, because the press cannot take opacity."""
    mixed = (round(255 - (255 - part) * strength) for part in bytes.fromhex(colour[1:]))
    return "#" + bytes(mixed).hex()


def _numbers(numbers: tuple[float, ...]) -> str:
    return " ".join(f"{round(number, 4):g}" for number in numbers)
