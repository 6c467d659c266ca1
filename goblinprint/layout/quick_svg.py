"""Our own pictures drawn straight into WeasyPrint's pages, several times quicker than as SVG."""

import re
from base64 import b64decode
from typing import Any
from xml.etree import ElementTree

from goblinprint.art.picture import parted
from goblinprint.assets.vector import operators
from goblinprint.cache import digest
from goblinprint.diagnostics import GoblinprintError

_EMBEDDED = re.compile(r'(<img [^<>]*?\bsrc=")data:image/svg\+xml;base64,([\w+/=]+)(?=")')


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


class Images(dict[str, Any]):
    """WeasyPrint's image cache, filled beforehand with the pictures that `Picture.svg` wrote."""

    def __init__(self, fonts: Any, fetcher: Any) -> None:
        self.font_config, self._fetcher = fonts, fetcher

    def __bool__(self) -> bool:
        # WeasyPrint takes an empty context for none, and would letter the first picture fontless.
        return True

    def take_from(self, html: str) -> str:
        """The HTML with a short address for each of our pictures, which also parses quicker."""

        def shortened(found: re.Match[str]) -> str:
            url = f"drawing:{digest(found[2].encode())}"
            try:
                if url not in self:
                    self[url] = self._drawing(b64decode(found[2]).decode())
            except (ValueError, GoblinprintError, ElementTree.ParseError):
                return found[0]
            return found[1] + url

        return _EMBEDDED.sub(shortened, html)

    def _drawing(self, svg: str) -> _Drawing:
        from weasyprint.images import SVGImage

        frame, layers, labels = parted(svg)
        steps = b"\n".join(
            "q {:.4f} {:.4f} {:.4f} {:.4f} {:.2f} {:.2f} cm\n".format(*matrix).encode()
            + operators(part)
            + b"\nQ"
            for part, matrix in layers
        )
        # All that text needs of WeasyPrint's layout context is its fonts.
        lettering = labels and SVGImage(ElementTree.fromstring(labels), "", self._fetcher, self)
        return _Drawing(frame, steps, lettering)
