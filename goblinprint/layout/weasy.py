"""WeasyPrint, confined to a pack's files and fonts, with every complaint of its made an error."""

import contextlib
import logging
import mimetypes
import os
import tempfile
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from goblinprint import limits
from goblinprint.assets.fonts import Fonts, missing_glyph
from goblinprint.assets.images import SVG, Image, drawing, is_markup, raster, read_image
from goblinprint.assets.search_path import Assets
from goblinprint.diagnostics import GoblinprintError, Report, Span, error, whole_file
from goblinprint.layout.pango import weasyprint
from goblinprint.layout.patches.columns import columns_layout
from goblinprint.layout.patches.line_breaks import split_first_line
from goblinprint.layout.patches.page_references import (
    cache_target_page_counters,
    collect_missing_counters,
)
from goblinprint.loading.files import display_path, read_asset

# A fixed address that cannot exist, so that output does not depend on where a pack is kept.
BASE_URL = "https://pack.invalid/"
_DRAWN_A_SECOND = 50_000
"""Bytes of a picture."""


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


@contextlib.contextmanager
def patched_weasyprint() -> Iterator[None]:
    """Ours stand in for WeasyPrint's functions of the same names, and are handed the originals."""
    from weasyprint.css.targets import TargetCollector
    from weasyprint.layout import block, inline

    with (
        _patch(block, columns_layout),
        _patch(inline, split_first_line),
        _patch(TargetCollector, collect_missing_counters),
        _patch(TargetCollector, cache_target_page_counters),
    ):
        yield


@contextlib.contextmanager
def _patch(owner: object, ours: Callable[..., Any]) -> Iterator[None]:
    theirs = getattr(owner, ours.__name__)
    setattr(owner, ours.__name__, lambda *values, **named: ours(theirs, *values, **named))
    try:
        yield
    finally:
        setattr(owner, ours.__name__, theirs)


def font_configuration(fonts: object) -> Any:
    """One for each set of fonts. It starts empty, so no system font can stand in for ours."""
    # A fork shares its folder with the parent's, and would skip a font that another had added.
    return _font_configuration(fonts, limits.is_confined())


@cache
def _font_configuration(*_key: object) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        empty = Path(folder, "fonts.conf")
        empty.write_text("<fontconfig><cachedir>/nonexistent</cachedir></fontconfig>")
        with _environment("FONTCONFIG_FILE", str(empty)):
            return weasyprint().text.fonts.FontConfiguration()


def font_stylesheet(fonts: Fonts, configuration: Any, fetch: Any) -> Any:
    """A stylesheet for a template that names no font: Pango crashes if it has none."""
    rules = f"{fonts.css()}html{{font-family:{fonts.stack(fonts.fallbacks[0])}}}"
    return weasyprint().CSS(
        string=rules, base_url=BASE_URL, url_fetcher=fetch, font_config=configuration
    )


def fetcher(assets: Assets, used: set[str], report: Report) -> Any:
    urls = weasyprint().urls

    class PackFetcher(urls.URLFetcher):  # type: ignore[misc, name-defined]
        def fetch(self, url: str, headers: object = None) -> Any:
            with report.catching():
                data, mime, _ = self._read(url)
                if is_markup(data):
                    limits.allow(len(data) / _DRAWN_A_SECOND)
                return urls.URLFetcherResponse(url, data, {"Content-Type": mime})
            raise _Refused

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
            path = assets.path(name)
            used.add(name)
            mime = mimetypes.guess_type(name)[0] or "application/octet-stream"
            data = read_image(path).data if mime == SVG else read_asset(path)
            return data, mime, whole_file(display_path(path))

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
def log_as_errors(assets: Assets, report: Report) -> Iterator[None]:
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
