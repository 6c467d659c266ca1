"""Our own pictures drawn straight into WeasyPrint's pages, several times quicker than as SVG."""

import re
from base64 import b64decode
from typing import Any
from xml.etree import ElementTree

from goblinprint.art.picture import split_layers
from goblinprint.assets.vector import operators
from goblinprint.cache import digest
from goblinprint.diagnostics import GoblinprintError
from goblinprint.layout.pictures import Pictures

_EMBEDDED = re.compile(r'(<img [^<>]*?\bsrc=")data:image/svg\+xml;base64,([A-Za-z0-9+/=]+)(?=")')


class _Drawing:
    """Has the two methods that WeasyPrint asks of an image."""

    def __init__(self, frame: tuple[float, ...], steps: bytes, labels: Any) -> None:
        self._frame, self._steps, self._labels = frame, steps, labels

    def get_intrinsic_size(self, _resolution: float, _font_size: float) -> tuple[None, None, float]:
        return None, None, self._frame[2] / self._frame[3]

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        left, top, across, down = self._frame
        scale = min(width / across, height / down)
        x = (width - across * scale) / 2 - left * scale
        y = (height - down * scale) / 2 - top * scale
        place = f"q {scale:.5f} 0 0 {scale:.5f} {x:.3f} {y:.3f} cm"
        clip = f"{left:g} {top:g} {across:g} {down:g} re W n"
        stream.stream.append(f"{place} {clip}\n".encode() + self._steps + b"\nQ")
        if self._labels:
            self._labels.draw(stream, width, height, style)


def with_drawings(html: str, pictures: Pictures) -> str:
    """Put what `Picture.svg` wrote into `pictures`, and give each a short address in the HTML."""

    def shortened(found: re.Match[str]) -> str:
        url = f"drawing:{digest(found[2].encode())}"
        try:
            if not pictures.get(url):
                pictures[url] = _drawing(b64decode(found[2]).decode(), pictures)
        except (ValueError, GoblinprintError, ElementTree.ParseError):
            return found[0]
        return found[1] + url

    return _EMBEDDED.sub(shortened, html)


def _drawing(svg: str, pictures: Pictures) -> _Drawing:
    frame, layers, labels = split_layers(svg)
    steps = b"\n".join(
        "q {:.4f} {:.4f} {:.4f} {:.4f} {:.2f} {:.2f} cm\n".format(*layer.matrix).encode()
        + operators(layer.svg)
        + b"\nQ"
        for layer in layers
    )
    return _Drawing(frame, steps, labels and pictures.vector(ElementTree.fromstring(labels)))
