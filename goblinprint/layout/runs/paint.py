"""What WeasyPrint draws for a page's text, in a form that can be stored and put on a page again.

A new page goes through the same form as a kept one, so that both give the same bytes.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import pydyf

from goblinprint import cache
from goblinprint.assets.images import Image
from goblinprint.layout.pictures import Raster

_KINDS = ("ExtGState", "XObject", "Pattern", "Shading")
# WeasyPrint numbers these from the start of each set of resources.
_NUMBERED = re.compile(r"[xsp]\d+")
_NUMBERED_IN_USE = re.compile(rb"/(?=[xsp]\d+ (?:Do|gs|sh|scn|SCN)\b)")
_HARFBUZZ = """
    hb_blob_t *hb_blob_create(const char *, unsigned int, int, void *, void *);
    hb_face_t *hb_face_create(hb_blob_t *, unsigned int);
"""
_NOT_PLAIN = ("hb_font", "hb_face", "file_content", "name", "widths", "to_unicode", "missing")


def draw_stacking_context(theirs: Any, stream: Any, context: Any) -> None:
    """Put on a page what was kept for a box, or draw it and note it if it is to be kept."""
    own = vars(context.box)
    if "paints" in own:
        own["paints"].append(paint := Paint.drawn(stream, lambda into: theirs(into, context)))
        paint.apply(stream)
    elif "kept_paint" in own:
        for paint in own["kept_paint"]:
            paint.apply(stream)
    else:
        theirs(stream, context)


@dataclass
class Paint:
    operators: bytes
    resources: Any
    """Plain lists and mappings, in which a stream is its place in `streams`."""
    streams: list[Any]
    fonts: dict[int, Any]
    """WeasyPrint's, with only the glyphs that are used here."""
    pictures: list[tuple[Raster, bool, float]]

    @classmethod
    def drawn(cls, page: Any, draw: Any) -> "Paint":
        resources = {kind: pydyf.Dictionary() for kind in _KINDS}
        fonts, images, streams = dict[int, Any](), dict[str, Any](), dict[int, Any]()
        colours = {"ColorSpace": page._resources["ColorSpace"]}
        stream = page.clone(resources=resources | colours, fonts=fonts, images=images)
        stream._ctm_stack = [page.ctm]
        draw(stream)
        plain = {kind: _plain(named, streams) for kind, named in resources.items()}
        pictures = [(i["image"], i["interpolate"], max(i["dpi_ratios"])) for i in images.values()]
        return cls(_content(stream), plain, list(streams.values()), fonts, pictures)

    def apply(self, page: Any) -> None:
        resources, streams = page._resources, dict[int, Any]()
        prefix = f"r{sum(len(resources[kind]) for kind in _KINDS)}"
        for picture in self.pictures:
            page.add_image(*picture)
        for kind, named in self.resources.items():
            for name, value in self._object(named, streams).items():
                resources[kind].setdefault(prefix * bool(_NUMBERED.fullmatch(name)) + name, value)
        for key, font in self.fonts.items():
            if key not in page._fonts:
                # The document's own is changed when it is subset.
                page._fonts[key] = _font(vars(font) | {"widths": {}, "to_unicode": {}})
            whole = page._fonts[key]
            whole.widths = font.widths | whole.widths
            whole.to_unicode = whole.to_unicode | {
                glyph: text
                for glyph, text in font.to_unicode.items()
                if glyph not in whole.to_unicode
            }
        page.stream.append(_NUMBERED_IN_USE.sub(f"/{prefix}".encode(), self.operators))

    def _object(self, plain: Any, streams: dict[int, Any]) -> Any:
        if isinstance(plain, dict):
            return pydyf.Dictionary({key: self._object(one, streams) for key, one in plain.items()})
        if isinstance(plain, list):
            return pydyf.Array(self._object(one, streams) for one in plain)
        if isinstance(plain, int):
            if plain not in streams:
                _, content, extra = self.streams[plain]
                made = pydyf.Stream([content.encode("latin-1")], self._object(extra, streams), True)
                streams[plain] = made
            return streams[plain]
        return plain and plain.encode("latin-1")

    @property
    def can_be_kept(self) -> bool:
        """Whether its fonts are of plain outlines, and its pictures were loaded by us."""
        unusual = any(f.bitmap or f.png or f.svg or f.colr for f in self.fonts.values())
        return not unusual and all(isinstance(picture, Raster) for picture, *_ in self.pictures)

    def as_facts(self, blobs: list[bytes]) -> Any:
        """Return it as JSON, and add its operators and pictures to `blobs`."""
        blobs += self.operators, *(picture.image.data for picture, *_ in self.pictures)
        pictures = [
            [vars(picture.image) | {"data": None}, picture.whole, *how]
            for picture, *how in self.pictures
        ]
        fonts = [[key, _font_facts(font)] for key, font in self.fonts.items()]
        return self.resources, self.streams, fonts, pictures

    @classmethod
    def of(cls, facts: Any, blobs: Iterator[bytes]) -> "Paint":
        """Return what `as_facts` stored. Raises KeyError if a font of it has left the cache."""
        (resources, streams, fonts, pictures), operators = facts, next(blobs)
        pictures = [
            (Raster(Image(**one | {"data": next(blobs), "size": tuple(one["size"])}), whole), *how)
            for one, whole, *how in pictures
        ]
        fonts = {key: _kept_font(*font) for key, font in fonts}
        return cls(operators, resources, streams, fonts, pictures)


def _content(stream: Any) -> bytes:
    return b"\n".join(map(pydyf._to_bytes, stream.stream))


def _plain(value: Any, streams: dict[int, Any]) -> Any:
    if isinstance(value, pydyf.Stream):
        if id(value) not in streams:
            extra = _plain(value.extra, streams)
            streams[id(value)] = len(streams), _content(value).decode("latin-1"), extra
        return streams[id(value)][0]
    if isinstance(value, dict):
        return {key: _plain(one, streams) for key, one in value.items()}
    if isinstance(value, list):
        return [_plain(one, streams) for one in value]
    return None if value is None else pydyf._to_bytes(value).decode("latin-1")


def _font(attributes: dict[str, Any]) -> Any:
    from weasyprint.pdf.fonts import Font

    font = Font.__new__(Font)
    vars(font).update(attributes, variations=dict(attributes["variations"]))
    return font


def _font_facts(font: Any) -> Any:
    file = _stored_file(font.file_content, cache.folder())
    plain = {name: value for name, value in vars(font).items() if name not in _NOT_PLAIN}
    return file, font.name.decode(), plain, [*font.widths.items()], [*font.to_unicode.items()]


@lru_cache(maxsize=32)
def _stored_file(data: bytes, _folder: Path) -> str:
    """Put a font file into the cache once for all pages, and return its key."""
    cache.store(cache.Entry(None, [data]), "font file", file := cache.digest(data))
    return file


@lru_cache(maxsize=32)
def _loaded_file(file: str, index: int) -> tuple[bytes, Any]:
    """Return a font file and HarfBuzz's face of it. Raises KeyError if it has left the cache."""
    from weasyprint.text.ffi import ffi, harfbuzz

    if not (entry := cache.load("font file", file)):
        raise KeyError(file)
    if not hasattr(harfbuzz, "hb_blob_create"):
        ffi.cdef(_HARFBUZZ)
    data = entry.blobs[0]
    blob = harfbuzz.hb_blob_create(data, len(data), 0, ffi.NULL, ffi.NULL)
    face = ffi.gc(harfbuzz.hb_face_create(blob, index), harfbuzz.hb_face_destroy)
    harfbuzz.hb_blob_destroy(blob)
    return data, face


def _kept_font(file: str, name: str, plain: Any, widths: Any, letters: Any) -> Any:
    data, face = _loaded_file(file, plain["index"])
    glyphs = {"widths": dict(widths), "to_unicode": dict(letters), "missing": {}}
    return _font(plain | glyphs | {"name": name.encode(), "file_content": data, "hb_face": face})
