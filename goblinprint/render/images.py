"""A user's image file: checked, and turned upright if a phone saved it on its side."""

from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from goblinprint.diagnostics import error, whole_file
from goblinprint.loading.files import read_source, shown

MOST_PIXELS = 80_000_000
_ORIENTATION = 0x0112


@dataclass(frozen=True)
class Image:
    data: bytes
    mime: str
    alt: str = ""


def read_image(path: Path) -> Image:
    if path.suffix.lower() == ".svg":
        return Image(read_source(path).text.encode(), "image/svg+xml")
    from PIL import Image as Pillow
    from PIL import ImageOps

    at = whole_file(shown(path))
    too_large = error(f"this image has over {MOST_PIXELS:,} pixels", at, "scale it down")
    try:
        with Pillow.open(path, formats=["PNG", "JPEG", "GIF", "WEBP"]) as image:
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            image.load()
            kind = "JPEG" if image.format in ("JPEG", "MPO") else "PNG"
            if image.format == kind and image.getexif().get(_ORIENTATION, 1) == 1:
                return Image(path.read_bytes(), f"image/{kind.lower()}")
            upright = BytesIO()
            ImageOps.exif_transpose(image).save(upright, kind, quality=95)
            return Image(upright.getvalue(), f"image/{kind.lower()}")
    except Pillow.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise error("cannot read this image", at, "save it as PNG, JPEG or SVG") from None
