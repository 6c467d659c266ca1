"""Values stamped by ReportLab over blanks that the PDF holds only once."""

from collections.abc import Iterable
from functools import cache
from io import BytesIO
from itertools import groupby
from typing import Any, cast

from pikepdf import Object, Pdf
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from goblinprint.art.picture import IDENTITY, Picture
from goblinprint.render.composing import Mark
from goblinprint.render.fitting import Fit, needs_shaping, pip_centres, top_margin
from goblinprint.render.fonts import Font, Fonts
from goblinprint.render.images import Image
from goblinprint.render.slots import Slot
from goblinprint.render.vector import colour, operators

_ROUND = 0.5523
"""How far a Bézier handle reaches, for a quarter of a circle."""


class Unstampable(Exception):
    """This text or picture needs WeasyPrint."""


@cache
def _registered(font: Font) -> TTFont:
    if not font.truetype:
        raise Unstampable
    try:
        loaded = TTFont(f"{font.path}:{id(font)}", str(font.path))
    except TTFError:
        raise Unstampable from None
    pdfmetrics.registerFont(loaded)
    # ReportLab keeps the first font that it saw with this face.
    return cast(TTFont, pdfmetrics.getFont(loaded.fontName))


class Stamper:
    """Writes PDF operators for marks. Its canvas keeps the fonts and images that they use."""

    def __init__(self, fonts: Fonts) -> None:
        self._fonts = fonts
        self._label_font = fonts.chain(("Alegreya Sans",), 700, italic=False)[0]
        self._file = BytesIO()
        # Without an initial font of ours, ReportLab would name an unembedded Helvetica.
        initial: Any = _registered(self._label_font).fontName
        self._canvas = Canvas(self._file, invariant=1, initialFontName=initial)
        self.drawings: dict[str, str] = {}
        """The XObject name of each distinct piece of SVG."""
        self._image_names: dict[bytes, tuple[str, float, float]] = {}
        self._texts: dict[int, tuple[Fit, str]] = {}

    def stamp(self, marks: Iterable[Mark]) -> str:
        return "\n".join([self.mark(*mark) for mark in marks])

    def mark(self, slot: Slot, content: Fit | int | Picture | Image) -> str:
        if isinstance(content, Fit):
            if id(content) not in self._texts:
                if len(self._texts) > 20_000:
                    self._texts.clear()
                self._texts[id(content)] = content, self._text(slot, content)
            return self._texts[id(content)][1]
        if isinstance(content, Picture):
            return self._picture(slot, content)
        if isinstance(content, Image):
            return self._image(slot, content)
        return _tick(slot) if slot.kind == "tick" else _pips(slot, content)

    def resources(self, document: Pdf) -> Object:
        """Every font subset and image that has been used, copied into a document. Call it last."""
        self._canvas.showPage()
        self._canvas.save()
        # pikepdf reads copied streams when the document is saved, so the source has to stay open.
        self._saved = Pdf.open(self._file)
        return document.copy_foreign(self._saved.make_indirect(self._saved.pages[0].Resources))

    def _text(self, slot: Slot, fit: Fit) -> str:
        face = self._fonts.chain(slot.families, slot.weight, slot.italic)[0]
        # CSS centres the font's own height in each line; doing the same keeps both paths alike.
        drop = fit.pitch / 2 + (face.ascent - face.descent) * fit.size / 2
        y = slot.y + slot.height - top_margin(slot, fit) - drop
        steps = [f"BT {colour(slot.colour)} rg"]
        for line in fit.lines:
            spare = slot.width - fit.width_of(line)
            x = slot.x + {"center": spare / 2, "right": spare}.get(slot.align, 0)
            steps.append(f"1 0 0 1 {x:.2f} {y:.2f} Tm")
            for (font, size), spans in groupby(line, lambda span: (span.font, fit.size_of(span))):
                steps.append(self._shown("".join(span.text for span in spans), font, size))
            y -= fit.pitch
        return " ".join([*steps, "ET"])

    def _shown(self, text: str, font: Font, size: float) -> str:
        if needs_shaping(text):
            raise Unstampable
        loaded, document = _registered(font), self._canvas._doc  # type: ignore[attr-defined]
        return " ".join(
            f"{loaded.getSubsetInternalName(subset, document)} {size:g} Tf <{codes.hex()}> Tj"
            for subset, codes in loaded.splitString(text, document)
        )

    def _picture(self, slot: Slot, picture: Picture) -> str:
        left, top, width, height = picture.frame
        scale, x, y = _placed(slot, width, height)
        origin = f"{x - left * scale:.2f} {y + (top + height) * scale:.2f}"
        clip = f"{left:g} {top:g} {width:g} {height:g} re W n"
        steps = [f"q {scale:.4f} 0 0 {-scale:.4f} {origin} cm {clip}"]
        for svg, matrix in picture.layers:
            if svg not in self.drawings:
                operators(svg)
                self.drawings[svg] = f"D{len(self.drawings)}"
            if matrix == IDENTITY:
                steps.append(f"/{self.drawings[svg]} Do")
            else:
                place = "{:.3f} {:.3f} {:.3f} {:.3f} {:.1f} {:.1f}".format(*matrix)
                steps.append(f"q {place} cm /{self.drawings[svg]} Do Q")
        for label in picture.labels:
            font = self._label_font
            wide = label.size * sum(font.widths.get(character, 0) for character in label.text)
            steps.append(
                f"BT {colour(label.colour)} rg 1 0 0 -1 {label.x - wide / 2:.2f} "
                f"{label.baseline:.2f} Tm {self._shown(label.text, font, label.size)} ET"
            )
        return "\n".join([*steps, "Q"])

    def _image(self, slot: Slot, image: Image) -> str:
        if image.mime == "image/svg+xml":
            raise Unstampable
        if image.data not in self._image_names:
            found = {"name": None}
            reader = ImageReader(BytesIO(image.data))
            size = self._canvas.drawImage(reader, 0, 0, mask="auto", extraReturn=found)
            self._image_names[image.data] = (f"FormXob.{found['name']}", *size)
        name, width, height = self._image_names[image.data]
        scale, x, y = _placed(slot, width, height)
        return f"q {width * scale:.2f} 0 0 {height * scale:.2f} {x:.2f} {y:.2f} cm /{name} Do Q"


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


def _tick(slot: Slot) -> str:
    # A line of no length with round ends is a dot, in a few bytes.
    centre = f"{slot.x + slot.width / 2:.2f} {slot.y + slot.height / 2:.2f}"
    across = 0.78 * min(slot.width, slot.height)
    return f"q {colour(slot.colour)} RG 1 J {across:.2f} w {centre} m {centre} l S Q"


def _pips(slot: Slot, count: int) -> str:
    diameter, centres = pip_centres(slot, count) or (0, [])
    top = slot.y + slot.height
    circles = " ".join(_circle(slot.x + x, top - y, diameter / 2 - 0.45) for x, y in centres)
    return f"q {colour(slot.colour)} RG 0.9 w {circles} S Q"
