"""WeasyPrint, confined to a pack's files and fonts, with every complaint of its made an error."""

import contextlib
import logging
import mimetypes
import os
import tempfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from goblinprint.diagnostics import GoblinprintError, Report, error
from goblinprint.render.assets import Assets
from goblinprint.render.fonts import missing_glyph
from goblinprint.render.images import read_image
from goblinprint.render.pango import weasyprint

# A fixed address that cannot exist, so that output does not depend on where a pack is kept.
BASE_URL = "https://pack.invalid/"


@contextlib.contextmanager
def _environment(name: str, value: str) -> Iterator[None]:
    before = os.environ.get(name)
    os.environ[name] = value
    try:
        yield
    finally:
        if before is None:
            del os.environ[name]
        else:
            os.environ[name] = before


@cache
def font_configuration(_fonts: object) -> Any:
    """One for each set of fonts. It starts empty, so no system font can stand in for ours."""
    with tempfile.TemporaryDirectory() as folder:
        empty = Path(folder, "fonts.conf")
        empty.write_text("<fontconfig><cachedir>/nonexistent</cachedir></fontconfig>")
        with _environment("FONTCONFIG_FILE", str(empty)):
            return weasyprint().text.fonts.FontConfiguration()


def fetcher(assets: Assets, used: set[str], report: Report) -> Any:
    urls = weasyprint().urls

    class PackFetcher(urls.URLFetcher):  # type: ignore[misc, name-defined]
        def fetch(self, url: str, headers: object = None) -> Any:
            if url.startswith("data:"):
                return super().fetch(url)
            with report.catching():
                if not url.startswith(BASE_URL):
                    hint = (
                        "documents cannot reach the network or other folders; copy it into the pack"
                    )
                    raise error(f'"{url[:100]}" is outside the pack', assets.find(url), hint)
                name = unquote(urlsplit(url).path[1:])
                path = assets.path(name)
                used.add(name)
                mime = mimetypes.guess_type(name)[0] or "application/octet-stream"
                if mime.startswith("image/"):
                    image = read_image(path)
                    return urls.URLFetcherResponse(url, image.data, {"Content-Type": image.mime})
                return urls.URLFetcherResponse(url, path.read_bytes(), {"Content-Type": mime})
            raise _Refused

    return PackFetcher(allowed_protocols=["data"])


class _Refused(Exception):
    """The reason has been reported already."""


class _Complaints(logging.Handler):
    def __init__(self, assets: Assets, report: Report) -> None:
        super().__init__(logging.WARNING)
        self.assets, self.report = assets, report

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        details = [str(part) for part in record.args] if isinstance(record.args, tuple) else []
        if _Refused.__name__ in message:
            return
        with self.report.catching():
            raise self._explained(message, details)

    def _explained(self, message: str, details: list[str]) -> GoblinprintError:
        find = self.assets.find
        if message.startswith(".notdef"):
            return missing_glyph(details[0], find(details[0]))
        if message.startswith("No anchor"):
            hint = "a link names a heading, room, enemy or Counter, in lower case with hyphens"
            return error(f'the link "#{details[0]}" leads nowhere', find(f"#{details[0]}"), hint)
        places = (find(part.strip()) for part in details if len(part.strip()) > 3)
        return error(f"cannot lay this out: {message[:300]}", next(filter(None, places), None))


@contextlib.contextmanager
def listening(assets: Assets, report: Report) -> Iterator[None]:
    logger, handler = logging.getLogger("weasyprint"), _Complaints(assets, report)
    logger.addHandler(handler)
    level, passes_on, logger.propagate = logger.level, logger.propagate, False
    logger.setLevel(logging.WARNING)
    try:
        # Font subsets are stamped with the time unless it is fixed.
        with _environment("SOURCE_DATE_EPOCH", "0"):
            yield
    finally:
        logger.removeHandler(handler)
        logger.setLevel(level)
        logger.propagate = passes_on
