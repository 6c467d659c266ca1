"""The pictures that WeasyPrint draws, each stored at the resolution that its printed size needs."""

from io import BytesIO
from math import hypot
from typing import Any
from xml.etree import ElementTree

from PIL import Image as Pillow

from goblinprint.assets.images import SVG, Image, scaled
from goblinprint.cache import digest
from goblinprint.diagnostics import Report, error
from goblinprint.layout.pango import weasyprint


class Pictures(dict[str, Any]):
    """WeasyPrint's image cache. It claims to hold every address, so that we load each picture."""

    def __init__(self, context: Any, fonts: Any, fetcher: Any, report: Report) -> None:
        self.context, self.font_config, self.fetcher, self.report = context, fonts, fetcher, report

    def __bool__(self) -> bool:
        # It also stands in for an SVG's layout context, and WeasyPrint takes an empty one for none.
        return True

    def __contains__(self, _url: object) -> bool:
        return True

    def __missing__(self, url: str) -> Any:
        self[url] = None
        with self.report.catching():
            image, at = self.fetcher.picture(url)
            self[url] = self.svg(image.data, url, at) if image.mime == SVG else _Raster(image)
        return self[url]

    def get_image_from_uri(self, url: str, **_options: Any) -> Any:
        return self[url]

    def vector(self, root: ElementTree.Element, url: str = "") -> Any:
        """Return WeasyPrint's own image of an SVG."""
        return weasyprint().images.SVGImage(root, url, self.fetcher, self)

    def svg(self, data: bytes, url: str = "", at: Any = None) -> Any:
        try:
            return self.vector(ElementTree.fromstring(data), url)
        except ElementTree.ParseError:
            raise error("cannot read this image", at) from None


class _Raster:
    """Has the methods that WeasyPrint asks of a raster image."""

    def __init__(self, image: Image) -> None:
        self._image, self.id = image, digest(image.data)[:32]

    def get_intrinsic_size(self, resolution: float, _font_size: float) -> tuple[float, ...]:
        width, height = self._image.size
        return width / resolution, height / resolution, width / height

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        across, down = self._image.size
        zoom = _points_a_unit(stream) * max(width / across, height / down)
        # WeasyPrint hands `get_x_object` the largest of the numbers that it is given here.
        name = stream.add_image(self, style["image_rendering"] == "auto", zoom)
        stream.transform(width, 0, 0, -height, 0, height)
        stream.draw_x_object(name)

    def get_x_object(self, interpolate: bool, zoom: float) -> Any:
        across, down = self._image.size
        data = scaled(self._image, across * zoom, down * zoom).data
        image = weasyprint().images.RasterImage(Pillow.open(BytesIO(data)), self.id, data)
        return image.get_x_object(interpolate, 1)


def _points_a_unit(stream: Any) -> float:
    return max(hypot(*row[:2]) for row in stream.ctm[:2])
