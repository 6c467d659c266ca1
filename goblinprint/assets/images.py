"""A user's image file: checked, and turned upright if a phone saved it on its side."""

import codecs
import re
import warnings
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any

from goblinprint import limits
from goblinprint.diagnostics import Span, error, whole_file
from goblinprint.loading.files import display_path, read_asset, read_source

MOST_PIXELS = 80_000_000
_PIXELS_A_SECOND = 1_000_000
_ORIENTATION = 0x0112
_FORMATS = "save it as PNG, JPEG or SVG"
_DECLARED = re.compile(rb"""^(<\?xml[^>]*?)\s+encoding=["'][\w-]+["']""")


@dataclass(frozen=True)
class Image:
    data: bytes
    mime: str
    alt: str = ""
    opaque: bool = False


def read_image(path: Path) -> Image:
    if path.suffix.lower() == ".svg":
        return drawing(read_source(path).text.encode(), whole_file(display_path(path)))
    return raster(read_asset(path), whole_file(display_path(path)))


def is_markup(data: bytes) -> bool:
    return data.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"<")


def drawing(data: bytes, at: Span | None) -> Image:
    if not is_markup(data):
        raise error("cannot read this image", at, _FORMATS)
    # The text has been decoded already, whatever encoding it declares.
    return Image(_DECLARED.sub(rb"\1", data, 1), "image/svg+xml")


def is_raster(data: bytes) -> bool:
    """Whether Pillow would open it. WeasyPrint tries that on any file, whatever its name."""
    from PIL import Image as Pillow

    try:
        with warnings.catch_warnings(action="ignore"), Pillow.open(BytesIO(data)):
            return True
    except Pillow.DecompressionBombError:
        return True
    except Exception:
        return False


def raster(data: bytes, at: Span | None) -> Image:
    from PIL import Image as Pillow
    from PIL import ImageOps

    too_large = error(f"this image has over {MOST_PIXELS:,} pixels", at, "scale it down")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Pillow.open(BytesIO(data), formats=["PNG", "JPEG", "GIF", "WEBP"]) as image,
        ):
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            limits.allow(image.width * image.height / _PIXELS_A_SECOND)
            image.load()
            kind = "JPEG" if image.format in ("JPEG", "MPO") else "PNG"
            opaque = not image.has_transparency_data or _least_alpha(image) == 255
            # Many editors save an alpha channel that hides nothing, and a print shop objects to it.
            idle = opaque and image.mode in ("RGBA", "LA")
            if image.format == kind and image.getexif().get(_ORIENTATION, 1) == 1 and not idle:
                return Image(data, f"image/{kind.lower()}", opaque=opaque)
            upright = BytesIO()
            turned = ImageOps.exif_transpose(image)
            (turned.convert(image.mode[:-1]) if idle else turned).save(upright, kind, quality=95)
            return Image(upright.getvalue(), f"image/{kind.lower()}", opaque=opaque)
    except Pillow.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise error("cannot read this image", at, _FORMATS) from None


def _least_alpha(image: Any) -> int:
    return int(image.convert("RGBA").getchannel("A").getextrema()[0])
