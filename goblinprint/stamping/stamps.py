"""Values as PDF operators over blanks. Each name in them follows from what it names, so that
runs of pages can be stamped apart and joined."""

import zlib
from base64 import urlsafe_b64encode
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import blake2b
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import NamedTuple
from unicodedata import category

from goblinprint.art.picture import IDENTITY, Picture
from goblinprint.assets.fonts import Font, Fonts
from goblinprint.assets.images import Image, scaled
from goblinprint.assets.vector import colour, operators
from goblinprint.layout.slot import Slot
from goblinprint.stamping.fill import FilledPage
from goblinprint.stamping.subsets import encoded, subset
from goblinprint.stamping.text_fit import Fit, needs_shaping, note_size, pip_centres, top_margin

_ROUND = 0.5523
"""How far a Bézier handle reaches, for a quarter of a circle."""
_STYLE = attrgetter("font", "run.small")

Blocks = set[tuple[int, int]]
"""Each a font's place in `Fonts.all`, and a block of its letters."""


class Unstampable(Exception):
    """This text or picture needs WeasyPrint."""


@dataclass
class Used:
    """What stamped operators refer to. Drawings are deflated operators, and images are files."""

    blocks: Blocks = field(default_factory=set)
    drawings: dict[str, bytes] = field(default_factory=dict)
    images: dict[str, bytes] = field(default_factory=dict)

    def update(self, other: "Used") -> None:
        self.blocks |= other.blocks
        self.drawings |= other.drawings
        self.images |= other.images


class Stamps(NamedTuple):
    """A run of pages, each the name of its blank's page and its deflated operators."""

    pages: list[tuple[str, bytes]]
    blanks: dict[str, bytes]
    used: Used


def stamp_run(copies: Iterable[FilledPage], fonts: Fonts) -> Stamps:
    stamper, pages, blanks = Stamper(fonts), [], {}
    for copy in copies:
        blank = _name("B", copy.blank.pdf)
        blanks[blank] = copy.blank.pdf
        for index in range(copy.blank.pages):
            name = f"/{blank}.{index}"
            marks = [stamper.mark(slot, what) for slot, what in copy.marks if slot.page == index]
            pages.append((name, _deflated("\n".join([f"{name} Do", *marks]).encode())))
    return Stamps(pages, blanks, stamper.used)


def font_name(place: int, block: int) -> str:
    return f"/F{place}.{block}"


class Stamper:
    """Writes the operators for marks, and notes what they use."""

    def __init__(self, fonts: Fonts) -> None:
        self._fonts = fonts
        self.used = Used()

    def mark(self, slot: Slot, content: Fit | int | Picture | Image) -> str:
        if isinstance(content, Fit):
            steps, blocks = _text(self._fonts, slot, content)
            self.used.blocks |= blocks
            return steps
        if isinstance(content, int):
            return _tick(slot) if slot.kind == "tick" else _pips(slot, content)
        if isinstance(content, Picture):
            return self._picture(slot, content)
        return self._image(slot, content)

    def _picture(self, slot: Slot, picture: Picture) -> str:
        steps = [_framed(slot, picture.frame)]
        for matrix, layers in groupby(picture.layers, itemgetter(1)):
            drawings = [_drawing(layer.svg) for layer in layers]
            self.used.drawings.update(drawings)
            drawn = " Do ".join([name for name, _ in drawings])
            if matrix == IDENTITY:
                steps.append(f"{drawn} Do")
            else:
                steps.append("q {:.3f} {:.3f} {:.3f} {:.3f} {:.1f} {:.1f}".format(*matrix))
                steps.append(f"cm {drawn} Do Q")
        for label in picture.labels:
            font = self._fonts.chain(("Alegreya Sans",), 700, italic=False)[0]
            wide = label.size * sum(font.widths.get(character, 0) for character in label.text)
            shown = _shown(self._fonts, label.text, font, label.size, self.used.blocks)
            steps.append(
                f"BT {colour(label.colour)} rg 1 0 0 -1 {label.x - wide / 2:.2f} "
                f"{label.baseline:.2f} Tm {shown} ET"
            )
        return "\n".join([*steps, "Q"])

    def _image(self, slot: Slot, image: Image) -> str:
        if image.mime == "image/svg+xml":
            raise Unstampable
        width, height = image.size
        scale, x, y = _placed(slot, width, height)
        data = scaled(image, width * scale, height * scale).data
        name = "/" + _name("I", data)
        self.used.images[name] = data
        return f"q {width * scale:.2f} 0 0 {height * scale:.2f} {x:.2f} {y:.2f} cm {name} Do Q"


@lru_cache(maxsize=64)
def _name(kind: str, data: bytes) -> str:
    return kind + urlsafe_b64encode(blake2b(data, digest_size=6).digest()).decode()


def _deflated(data: bytes) -> bytes:
    # For a few kilobytes, setting up zlib's usual tables takes longer than filling them.
    packer = zlib.compressobj(3, wbits=13, memLevel=5)
    return packer.compress(data) + packer.flush()


@lru_cache(maxsize=8192)
def _drawing(svg: str) -> tuple[str, bytes]:
    steps = operators(svg)
    return "/" + _name("D", steps), _deflated(steps)


@lru_cache(maxsize=20_000)
def _text(fonts: Fonts, slot: Slot, fit: Fit) -> tuple[str, Blocks]:
    face = fonts.chain(slot.families, slot.weight, slot.italic)[0]
    # CSS centres the font's own height in each line; doing the same keeps both paths alike.
    drop = fit.pitch / 2 + (face.ascent - face.descent) * fit.size / 2
    y = slot.y + slot.height - top_margin(slot, fit) - drop
    steps, blocks = [f"BT {colour(slot.colour)} rg"], Blocks()
    for line in fit.lines:
        x = slot.x
        if slot.align in ("center", "right"):
            x += (slot.width - fit.width_of(line)) / (2 if slot.align == "center" else 1)
        steps.append(f"1 0 0 1 {x:.2f} {y:.2f} Tm")
        for (font, small), spans in groupby(line, _STYLE):
            text, size = (
                "".join([s.text for s in spans]),
                note_size(fit.size) if small else fit.size,
            )
            steps.append(_shown(fonts, text, font, size, blocks))
        y -= fit.pitch
    return " ".join([*steps, "ET"]), blocks


def _shown(fonts: Fonts, text: str, font: Font, size: float, blocks: Blocks) -> str:
    """Adds to `blocks` those that the text needs."""
    if needs_shaping(text):
        raise Unstampable
    if not text.isascii():
        # Marks of direction and the like take no room, and a font need not have them.
        text = "".join(c for c in text if c in font.widths or category(c) != "Cf")
    place, steps = fonts.all.index(font), []
    for block, string in encoded(text):
        if subset(font, block) is None:
            raise Unstampable
        blocks.add((place, block))
        steps.append(f"{font_name(place, block)} {size:g} Tf {string} Tj")
    return " ".join(steps)


@lru_cache(maxsize=256)
def _framed(slot: Slot, frame: tuple[float, float, float, float]) -> str:
    left, top, width, height = frame
    scale, x, y = _placed(slot, width, height)
    origin = f"{x - left * scale:.2f} {y + (top + height) * scale:.2f}"
    clip = f"{left:g} {top:g} {width:g} {height:g} re W n"
    return f"q {scale:.4f} 0 0 {-scale:.4f} {origin} cm {clip}"


def _placed(slot: Slot, width: float, height: float) -> tuple[float, float, float]:
    """As large as fits, centred, standing on the slot's bottom edge."""
    scale = min(slot.width / width, slot.height / height)
    return scale, slot.x + (slot.width - width * scale) / 2, slot.y


def _circle(x: float, y: float, r: float) -> str:
    k = r * _ROUND
    points = [
        (x + r, y + k, x + k, y + r, x, y + r),
        (x - k, y + r, x - r, y + k, x - r, y),
        (x - r, y - k, x - k, y - r, x, y - r),
        (x + k, y - r, x + r, y - k, x + r, y),
    ]
    curves = (" ".join(f"{n:.1f}" for n in curve) + " c" for curve in points)
    return f"{x + r:.1f} {y:.1f} m {' '.join(curves)}"


@lru_cache(maxsize=1024)
def _tick(slot: Slot) -> str:
    # A line of no length with round ends is a dot, in a few bytes.
    centre = f"{slot.x + slot.width / 2:.2f} {slot.y + slot.height / 2:.2f}"
    across = 0.78 * min(slot.width, slot.height)
    return f"q {colour(slot.colour)} RG 1 J {across:.2f} w {centre} m {centre} l S Q"


@lru_cache(maxsize=1024)
def _pips(slot: Slot, count: int) -> str:
    diameter, centres = pip_centres(slot, count) or (0, [])
    top = slot.y + slot.height
    circles = " ".join(_circle(slot.x + x, top - y, diameter / 2 - 0.45) for x, y in centres)
    return f"q {colour(slot.colour)} RG 0.9 w {circles} S Q"
