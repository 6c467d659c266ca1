"""Gives WeasyPrint the files on a pack's search path, and nothing from anywhere else."""

import contextlib
from typing import Any
from urllib.parse import unquote, urlsplit

from goblinprint import limits
from goblinprint.assets.context import RenderContext
from goblinprint.assets.images import SVG, Image, drawing, is_markup, raster, read_image
from goblinprint.diagnostics import Report, Span, error, whole_file
from goblinprint.layout.pango import weasyprint
from goblinprint.loading.files import display_path, read_asset

# A fixed address that cannot exist, so that output does not depend on where a pack is kept.
BASE_URL = "https://pack.invalid/"
_DRAWN_A_SECOND = 50_000
"""Bytes of a picture."""


# Not from `mimetypes`, which reads the Windows registry. Pictures and fonts are told by content.
_TYPES = {".css": "text/css", ".svg": SVG}


class Refused(Exception):
    """The reason has been reported already."""


def fetcher(context: RenderContext, used: set[str], report: Report) -> Any:
    """Return a fetcher that notes the pack's files in `used`, and its refusals in `report`."""
    assets, urls = context.assets, weasyprint().urls

    class PackFetcher(urls.URLFetcher):  # type: ignore[misc, name-defined]
        def fetch(self, url: str, headers: object = None) -> Any:
            with report.catching():
                data, mime, _ = self._read(url)
                if is_markup(data):
                    limits.allow(len(data) / _DRAWN_A_SECOND)
                return urls.URLFetcherResponse(url, data, {"Content-Type": mime})
            raise Refused

        def picture(self, url: str) -> tuple[Image, Span | None]:
            """Return a checked picture, and the place to blame for any fault in it."""
            data, _, at = self._read(url)
            if not is_markup(data):
                return raster(data, at), at
            limits.allow(len(data) / _DRAWN_A_SECOND)
            return drawing(data, at), at

        def _read(self, url: str) -> tuple[bytes, str, Span | None]:
            if url.startswith("data:"):
                with contextlib.closing(super().fetch(url)) as embedded:
                    data, mime = embedded.read(), embedded.content_type
                return data, mime, None if is_markup(data) else assets.find_in_template(url[:40])
            if not url.startswith(BASE_URL):
                hint = "documents cannot reach the network or other folders; copy it into the pack"
                raise error(f'"{url[:100]}" is outside the pack', assets.find(url), hint)
            name = unquote(urlsplit(url).path[1:])
            if font := context.fonts.by_name.get(name):
                return font.data, "font/ttf", None
            path = assets.path(name)
            used.add(name)
            mime = _TYPES.get(path.suffix.lower(), "application/octet-stream")
            data = read_image(path).data if mime == SVG else read_asset(path)
            return data, mime, whole_file(display_path(path))

    return PackFetcher(allowed_protocols=["data"])
