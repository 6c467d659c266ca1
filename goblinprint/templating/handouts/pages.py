"""One handout as pages for its template: a drawing, and the place of each picture and text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import truediv
from typing import Any

from goblinprint.art.lettering import Glyph, glyph
from goblinprint.art.picture import INK, Layer, Picture
from goblinprint.art.props import RED, TAN, WHITE, Props
from goblinprint.assets.context import RenderContext
from goblinprint.assets.fonts import Fonts, css_text
from goblinprint.assets.images import Image
from goblinprint.assets.picture_size import size_of
from goblinprint.assets.pictures import as_html, is_opaque
from goblinprint.dice.streams import Stream
from goblinprint.markdown.handout import Block, Runs
from goblinprint.paper.sizes import MM, SMALLEST
from goblinprint.templating.handouts import cuttings
from goblinprint.templating.handouts.fitting import Cell, Fitter, Piece
from goblinprint.templating.handouts.letters import Line, ems_of, measured, runs_of
from goblinprint.templating.handouts.styles import Style, Type

_UNITS = 210
_LEFT_OF = {"left": 0, "center": 0.5, "right": 1}
_MANY_WORDS = 70


@dataclass
class HandoutPages:
    context: RenderContext
    blocks: Sequence[Block]
    style: Style
    pictures: Mapping[str, Picture | Image]
    page: tuple[float, float]
    """Its width and height, in mm."""

    def __post_init__(self) -> None:
        self._mm = min(self.page) / _UNITS
        width, height = (side / self._mm for side in self.page)
        # The tears and cuttings follow from the words, so a handout prints the same every time.
        stream = Stream("handout", *(block.text for block in self.blocks))
        self._props = Props(width, height, stream, self.context.options.light)
        self._top, self._left, foot = self.style.margins
        self._area = width - 2 * self._left, height - self._top - foot
        self._aspects = {name: truediv(*size_of(one)) for name, one in self.pictures.items()}
        self._scissors = None
        if self.style.name == "ransom":
            fonts = Fonts(self.context.assets, cuttings.FAMILIES)
            many = sum(len(block.text.split()) for block in self.blocks) > _MANY_WORDS
            self._scissors = cuttings.Scissors(fonts, stream.branch("cuttings"), many)

    def pages(self) -> list[dict[str, Any]]:
        smallest = max(self.style.smallest, SMALLEST / MM / self._mm / 0.85)
        fitted = []
        for is_break, group in groupby(self.blocks, lambda block: block.kind == "page"):
            if not is_break:
                fitter = Fitter(
                    [*group], self.style, *self._area, smallest, self._measure, self._aspects
                )
                fitted += fitter.pages()
        return [self._page(pieces, pieces is fitted[-1]) for pieces in fitted]

    def _measure(self, runs: Runs, kind: Type) -> Line:
        if self._scissors:
            return self._scissors.cut(runs)
        return measured(runs, kind, self.context.fonts)

    def _page(self, pieces: Sequence[Piece], is_last: bool) -> dict[str, Any]:
        props = self._props
        drawn, texts, pictures = [getattr(props, self.style.name)()], [], []
        for piece in pieces:
            top = self._top + piece.y
            if piece.block.kind == "picture":
                under, placed = self._picture(piece, top)
                drawn.append(under)
                pictures.append(placed)
            elif not self._scissors or piece.block.kind == "rule":
                drawn.append(self._ornament(piece, top))
            for cell in (cell for cell in piece.cells if cell.lines):
                texts.append(self._text(piece, cell, top + piece.pad))
                for n, line in enumerate(cell.lines if self._scissors else ()):
                    middle = top + piece.pad + (n + 0.5) * cell.pitch
                    drawn.append(
                        cuttings.draw_line(props, line, self._start(cell, line), middle, cell.size)
                    )
        if self.style.sealed and is_last:
            is_letter = self.style.name == "letter"
            x, up = (props.width - 42, 35) if is_letter else (props.width / 2, 39)
            drawn.append(props.seal(x, props.height - up, self._initial()))
        art = Picture(
            (0, 0, props.width, props.height), (Layer("".join(drawn)),), alt=self.style.name
        )
        return {
            "style": self.style.name,
            "art": as_html(art, "paper"),
            "texts": texts,
            "pictures": pictures,
        }

    def _start(self, cell: Cell, line: Line) -> float:
        spare = cell.width - ems_of(line) * cell.size
        return self._left + cell.x + spare * _LEFT_OF[cell.type.align]

    def _lengths(self, **units: float) -> dict[str, float]:
        return {name: round(length * self._mm, 3) for name, length in units.items()}

    def _text(self, piece: Piece, cell: Cell, top: float) -> dict[str, Any]:
        kind, size = cell.type, cell.size
        if self._scissors:
            # The same words lie hidden under the cuttings, to be searched, copied and read aloud.
            plain = (
                measured(tuple(runs_of(line)), kind, self.context.fonts) for line in cell.lines
            )
            size = min(size, cell.width / max(1, *map(ems_of, plain)))
        return {
            "kind": piece.block.kind,
            "lines": [runs_of(line) for line in cell.lines],
            "fonts": self._stack(kind),
            "colour": INK if kind.colour == WHITE and self._props.light else kind.colour,
            **{name: getattr(kind, name) for name in ("align", "bold", "italic")},
            **self._lengths(
                x=self._left + cell.x, y=top, width=cell.width, size=size, pitch=cell.pitch
            ),
        }

    def _stack(self, kind: Type) -> str:
        """Name the fonts that the text was measured in."""
        chain = self.context.fonts.chain(kind.families, 400, False)
        return ", ".join(dict.fromkeys(f'"{css_text(font.family)}"' for font in chain))

    def _picture(self, piece: Piece, top: float) -> tuple[str, dict[str, Any]]:
        """Return what is drawn behind a picture, and the picture's place."""
        picture, tall = self.pictures[piece.block.mark], piece.height
        wide, under = tall * self._aspects[piece.block.mark], ""
        framed = self.style.name == "poster" or is_opaque(picture)
        if framed:
            around = wide if is_opaque(picture) else min(max(wide, tall * 1.25), self._area[0] - 8)
            under = self._props.frame((self._props.width - around) / 2, top, around, tall)
        inset = 0.3 if is_opaque(picture) else tall * 0.04 * framed
        top, wide = top + inset, wide * (1 - (inset + 0.3) / tall)
        place = self._lengths(
            x=(self._props.width - wide) / 2, y=top, width=wide, height=tall - inset - 0.3
        )
        return under, {"html": as_html(picture), **place}

    def _ornament(self, piece: Piece, top: float) -> str:
        """Draw what goes with a block: its board, ribbon, flourish, rule or leading dots."""
        props, kind, style = self._props, piece.block.kind, self.style.name
        left, width, foot = self._left, self._area[0], top + piece.height
        if kind == "rule":
            return props.divider(left + width * 0.15, top + piece.pad, width * 0.7)
        cell = piece.cells[0]
        widest = max(cell.lines, key=ems_of, default=())
        start, used = self._start(cell, widest), ems_of(widest) * cell.size
        if kind == "banner":
            return props.ribbon(start - 5, top, used + 10, piece.height)
        if kind == "title" and style == "prices":
            return props.signboard(left, top, width, piece.height)
        if kind == "title" and style == "notice":
            return props.divider(left + width * 0.1, foot + 4.5, width * 0.8)
        if (kind, style) in (("title", "letter"), ("sign", "letter"), ("sign", "notice")):
            return props.flourish(start, foot - piece.pad + 0.5, used, cell.type.colour)
        if kind == "price" or (kind == "row" and style == "prices" and len(piece.cells) == 2):
            ware, price = piece.cells[-2:]
            if ware.lines and price.lines:
                after = self._start(ware, ware.lines[0]) + (ems_of(ware.lines[0]) + 0.3) * ware.size
                before = self._start(price, price.lines[0]) - 0.3 * ware.size
                return props.dots(after, before, top + ware.size * 0.83, ware.size)
        elif kind in ("head", "row"):
            line, colour = (0.5, RED) if kind == "head" else (0.3, TAN)
            return props.path(
                f"M{left} {foot + min(cell.size, 11) * 0.15:.2f}h{width:.2f}", "none", line, colour
            )
        return ""

    def _initial(self) -> Glyph | None:
        """Return the first letter of the signer's name, past any "The" or "A"."""
        words = [w for block in self.blocks if block.kind == "sign" for w in block.text.split()]
        letter = next((w[0] for w in words if w.lower() not in ("a", "an", "the")), "").upper()[:1]
        chain = self.context.fonts.chain(("Young Serif",), 700, False)
        font = next((one for one in chain if letter.isalpha() and letter in one.widths), None)
        return glyph(font.data, letter) if font else None
