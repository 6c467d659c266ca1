"""Checks a user's picture file, and scales it to the size at which it is printed."""

import codecs
import re
import warnings
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from io import BytesIO
from math import ceil
from pathlib import Path
from typing import Any

from goblinprint import cache, limits
from goblinprint.diagnostics import Span, error, whole_file
from goblinprint.loading.files import display_path, read_asset, read_source
from goblinprint.paper.sizes import INCH

SVG, JPEG, PNG = "image/svg+xml", "image/jpeg", "image/png"
MOST_PIXELS = 80_000_000
PHOTO_PPI, LINE_ART_PPI = 300, 600
_WORTH_SCALING = 1.5
"""A picture is left as it is until it has this many times the pixels that a side needs."""
_PIXELS_A_SECOND = 1_000_000
_ORIENTATION, _SIDEWAYS = 0x0112, (5, 6, 7, 8)
_FORMATS = "save it as PNG, JPEG or SVG"
_DECLARED = re.compile(rb"""^(<\?xml[^>]*?)\s+encoding=["'][\w-]+["']""")


@dataclass(frozen=True)
class Image:
    """A picture file. Unless it is an SVG, `size` is its width and height in pixels, upright."""

    data: bytes
    mime: str
    alt: str = ""
    opaque: bool = False
    size: tuple[int, int] = (0, 0)
    name: str = ""
    """Its name on the search path, if it is there."""

    @property
    def data_url(self) -> str:
        return f"data:{self.mime};base64,{b64encode(self.data).decode()}"


def read_image(path: Path) -> Image:
    if path.suffix.lower() == ".svg":
        return drawing(read_source(path).text.encode(), whole_file(display_path(path)))
    return raster(read_asset(path), whole_file(display_path(path)))


def is_markup(data: bytes) -> bool:
    return data.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"<")


def drawing(data: bytes, at: Span | None) -> Image:
    """Check that a file looks like an SVG, and return it as an image."""
    if not is_markup(data):
        raise error("cannot read this image", at, _FORMATS)
    # The text has been decoded already, whatever encoding it declares.
    return Image(_DECLARED.sub(rb"\1", data, 1), SVG)


def raster(data: bytes, at: Span | None) -> Image:
    """Check a PNG, JPEG, GIF or WebP file. Pass the result to `scaled` before printing it."""

    def inspect() -> cache.Entry:
        with _opened(data, at) as image:
            size = image.size
            # A JPEG decoded at an eighth of its size shows any damage just as well.
            image.draft(None, (1, 1))
            image.load()
            mime = JPEG if image.format == "MPO" else image.get_format_mimetype()
            opaque = not image.has_transparency_data or _least_alpha(image) == 255
            sideways = image.getexif().get(_ORIENTATION) in _SIDEWAYS
        return cache.Entry([mime, opaque, size[::-1] if sideways else size])

    mime, opaque, (width, height) = cache.remembered(inspect, "picture", cache.digest(data)).facts
    return Image(data, mime, opaque=opaque, size=(width, height))


def scaled(image: Image, width: float, height: float) -> Image:
    """Return a raster picture, ready to print at `width` by `height` points.

    It keeps its shape, and at least 300 pixels an inch both ways if it had them. The result is
    upright, has 8 bits a channel and needs no colour profile. It is a JPEG (L, RGB, or CMYK
    inverted as Adobe writes it) or a PNG (L or RGB, with alpha only if something shows through).
    """
    inches_a_pixel = max(abs(width) / image.size[0], abs(height) / image.size[1]) / INCH
    data, mime, size = _scaled(replace(image, alt=""), inches_a_pixel)
    return replace(image, data=data, mime=mime, size=size, name="")


@lru_cache(maxsize=4)
def _scaled(image: Image, inches_a_pixel: float) -> tuple[bytes, str, tuple[int, int]]:
    with _opened(image.data, None) as source:
        line_art = image.mime != JPEG and source.mode in ("1", "L", "LA", "I;16")
        share = inches_a_pixel * (LINE_ART_PPI if line_art else PHOTO_PPI)
        share = share if share * _WORTH_SCALING < 1 else 1
        width, height = (max(1, ceil(side * share)) for side in image.size)
        if share == 1 and _is_ready(source):
            return image.data, JPEG, image.size
        key = "scaled", cache.digest(image.data), width, height
        data = cache.remembered_bytes(lambda: _converted(source, image, (width, height)), *key)
    return data, JPEG if image.mime == JPEG else PNG, (width, height)


def _is_ready(source: Any) -> bool:
    """Tell whether the file is a JPEG that a PDF can hold as it is, and so lose nothing."""
    return (
        source.format == "JPEG"
        and source.getexif().get(_ORIENTATION, 1) == 1
        and ("adobe" in source.info if source.mode == "CMYK" else not _profile(source))
    )


def _converted(source: Any, image: Image, size: tuple[int, int]) -> bytes:
    from PIL import Image as Pillow
    from PIL import ImageCms, ImageOps

    sideways = source.getexif().get(_ORIENTATION) in _SIDEWAYS
    source.draft(None, size[::-1] if sideways else size)
    ImageOps.exif_transpose(source, in_place=True)
    picture = _eight_bit(source, image.opaque).resize(size, Pillow.Resampling.LANCZOS)
    if picture.mode.startswith("RGB") and (profile := _profile(source)):
        # Like a browser, ignore a profile that does not suit the pixels.
        with suppress(ImageCms.PyCMSError):
            ImageCms.profileToProfile(
                picture, profile, ImageCms.createProfile("sRGB"), inPlace=True
            )
    file = BytesIO()
    picture.info.clear()
    if image.mime == JPEG:
        picture.save(file, "JPEG", quality=92, subsampling=0)
    else:
        picture.save(file, "PNG", compress_level=3)
    return file.getvalue()


def _eight_bit(source: Any, opaque: bool) -> Any:
    """Convert to L, RGB or CMYK, adding alpha only if it hides something: print shops object."""
    if source.mode.startswith("I"):
        # Pillow's own conversion would clip every grey above 255 to white.
        deep = source.convert("I")
        grey = deep.point(lambda value: value / 257 + 0.5).convert("L")
        if not opaque:
            clear = source.info["transparency"]
            grey.putalpha(deep.point([255 * (value != clear) for value in range(1 << 16)], "L"))
        return grey
    mode = "L" if source.mode in ("1", "L", "LA") else "CMYK" if source.mode == "CMYK" else "RGB"
    mode += "" if opaque else "A"
    return source if source.mode == mode else source.convert(mode)


def _profile(source: Any) -> Any:
    """Return the picture's colour profile, unless it is missing, damaged or sRGB."""
    from PIL import ImageCms

    try:
        profile = ImageCms.ImageCmsProfile(BytesIO(source.info.get("icc_profile") or b""))
    except OSError:
        return None
    return None if "sRGB" in (profile.profile.profile_description or "") else profile


def _least_alpha(image: Any) -> int:
    if image.mode.startswith("I"):
        return int(_eight_bit(image, opaque=False).getextrema()[1][0])
    with_alpha = image if image.mode in ("LA", "RGBA") else image.convert("RGBA")
    return int(with_alpha.getchannel("A").getextrema()[0])


@contextmanager
def _opened(data: bytes, at: Span | None) -> Iterator[Any]:
    from PIL import Image as Pillow

    too_large = error(f"this image has over {MOST_PIXELS:,} pixels", at, "scale it down")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Pillow.open(BytesIO(data), formats=["PNG", "JPEG", "GIF", "WEBP"]) as image,
        ):
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            limits.allow(image.width * image.height / _PIXELS_A_SECOND)
            yield image
    except Pillow.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise error("cannot read this image", at, _FORMATS) from None
