"""Our own pictures drawn straight into WeasyPrint's pages, several times quicker than as SVG."""

from base64 import b64decode
from typing import Any
from xml.etree import ElementTree

from goblinprint.art.picture import parted
from goblinprint.diagnostics import GoblinprintError
from goblinprint.render.supplies.vector import operators

_SVG_DATA = "data:image/svg+xml;base64,"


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
    """WeasyPrint's image cache, which already holds any picture that `Picture.svg` wrote."""

    def __init__(self, fonts: Any, fetcher: Any) -> None:
        self.font_config, self._fetcher = fonts, fetcher

    def __bool__(self) -> bool:
        # WeasyPrint takes an empty context for none, and would letter the first picture fontless.
        return True

    def __contains__(self, url: Any) -> bool:
        if not super().__contains__(url) and str(url).startswith(_SVG_DATA):
            try:
                self[url] = self._drawing(b64decode(url[len(_SVG_DATA) :]).decode())
            except (ValueError, GoblinprintError, ElementTree.ParseError):
                return False
        return super().__contains__(url)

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
