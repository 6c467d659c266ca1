"""The pictures that WeasyPrint draws, each stored at the resolution that its printed size needs."""

from io import BytesIO
from math import hypot
from typing import Any
from xml.etree.ElementTree import Element

from PIL import Image as Pillow

from goblinprint.assets.context import RenderContext
from goblinprint.assets.images import SVG, Image, scaled
from goblinprint.assets.svg.drawing import Drawing, rasterize, read_drawing
from goblinprint.assets.svg.plain import as_plain, is_translucent
from goblinprint.cache import digest
from goblinprint.diagnostics import Report
from goblinprint.layout.pango import weasyprint
from goblinprint.paper.sizes import INCH


class Pictures(dict[str, Any]):
    """WeasyPrint's image cache. It claims to hold every address, so that we load each picture."""

    def __init__(self, context: RenderContext, fonts: Any, fetcher: Any, report: Report) -> None:
        self._context, self._fetcher, self._report = context, fetcher, report
        self.font_config = fonts
        self.asked: list[str] = []

    def __bool__(self) -> bool:
        # It also stands in for an SVG's layout context, and WeasyPrint takes an empty one for none.
        return True

    def __contains__(self, url: Any) -> bool:
        self.asked.append(url)
        return True

    def __missing__(self, url: str) -> Any:
        self[url] = None
        with self._report.catching():
            image, _ = self._fetcher.picture(url)
            self[url] = self._svg(url) if image.mime == SVG else Raster(image)
        return self[url]

    def _svg(self, url: str) -> Any:
        drawing = read_drawing(self._context, url, self._fetcher.picture)
        # A print shop takes no transparency, and pixels can be flattened.
        flatten = self._context.options.target == "press" and is_translucent(drawing.root)
        if not flatten and (plain := as_plain(drawing.root)) is not None:
            return self.vector(plain)
        return _RenderedSvg(drawing, self.vector(Element("svg", drawing.root.attrib)), self._report)

    def vector(self, root: Element) -> Any:
        """Return WeasyPrint's own image of an SVG."""
        return weasyprint().images.SVGImage(root, "", self._fetcher, self)


class _RenderedSvg:
    """An SVG that becomes pixels once the size of its box is known."""

    def __init__(self, drawing: Drawing, empty: Any, report: Report) -> None:
        self._drawing, self._report = drawing, report
        self._sizes: dict[tuple[float, ...], Raster] = {}
        self.get_intrinsic_size = empty.get_intrinsic_size

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        size = round(width, 2), round(height, 2), round(_points_a_unit(stream) / INCH, 6)
        if min(size) > 0:
            with self._report.catching():
                if size not in self._sizes:
                    self._sizes[size] = Raster(rasterize(self._drawing, *size), whole=True)
                self._sizes[size].draw(stream, width, height, style)


class Raster:
    """Has the methods that WeasyPrint asks of a raster image."""

    def __init__(self, image: Image, whole: bool = False) -> None:
        """A picture that is kept `whole` is never scaled down."""
        self.image, self.whole, self.id = image, whole, digest(image.data)[:32]

    def get_intrinsic_size(self, resolution: float, _font_size: float) -> tuple[float, ...]:
        width, height = self.image.size
        return width / resolution, height / resolution, width / height

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        across, down = self.image.size
        zoom = 1 if self.whole else _points_a_unit(stream) * max(width / across, height / down)
        # WeasyPrint hands `get_x_object` the largest of the numbers that it is given here.
        name = stream.add_image(self, style["image_rendering"] == "auto", zoom)
        stream.transform(width, 0, 0, -height, 0, height)
        stream.draw_x_object(name)

    def get_x_object(self, interpolate: bool, zoom: float) -> Any:
        across, down = self.image.size
        data = scaled(self.image, across * zoom, down * zoom).data
        image = weasyprint().images.RasterImage(Pillow.open(BytesIO(data)), self.id, data)
        return image.get_x_object(interpolate, 1)


def _points_a_unit(stream: Any) -> float:
    return max(hypot(*row[:2]) for row in stream.ctm[:2])
