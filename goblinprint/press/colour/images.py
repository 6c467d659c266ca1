"""Images in a PDF: reading their pixels, and writing them as opaque grey or CMYK."""

import zlib
from typing import Any

import pikepdf
from pikepdf import Array, Name, Pdf, PdfImage, PdfInlineImage, Stream
from PIL import Image

from goblinprint.press.colour.functions import Unsupported
from goblinprint.press.colour.inks import Inks, in_srgb, is_grey
from goblinprint.press.colour.spaces import family, named_inks, underlying

# Pixels fainter than this are cut out; the rest are blended with the paper's white.
_CLEAR = 16


def entries(image: Any) -> Any:
    """Return an image's dictionary, whether or not it is inline."""
    return image.obj if isinstance(image, PdfInlineImage) else image


def pixels(image: Any, *, masked: bool = True) -> Image.Image:
    """Decode an image. If `masked`, any mask becomes its alpha channel."""
    try:
        reader = image if isinstance(image, PdfInlineImage) else PdfImage(image)
        picture = reader.as_pil_image(apply_mask=masked)
        picture.load()
    except (
        pikepdf.UnsupportedImageTypeError,
        pikepdf.InvalidPdfImageError,
        pikepdf.HifiPrintImageNotTranscodableError,
        pikepdf.DependencyError,
        Image.DecompressionBombError,
        NotImplementedError,
        OSError,
        ValueError,
    ):
        raise Unsupported("an image in a format that cannot be read") from None
    return picture


def separated(image: Any, space: Any, inks: Inks, document: Pdf) -> Stream:
    """Return a copy of an image in opaque grey or CMYK."""
    if space is not None and named_inks(underlying(space)):
        raise Unsupported("an image in spot colours")
    picture, alpha = pixels(image), None
    if picture.has_transparency_data:
        picture = picture.convert("RGBA")
        alpha = picture.getchannel("A")
    if picture.mode.startswith("I"):
        picture = picture.point(lambda value: value / 257).convert("L")
    if picture.mode not in ("1", "L", "CMYK"):
        picture = picture.convert("RGB")
        if space is not None and family(base := underlying(space)) == "/ICCBased":
            picture = in_srgb(picture, base[1].read_bytes())
        if alpha:
            picture = Image.composite(picture, Image.new("RGB", picture.size, "white"), alpha)
        if is_grey(picture):
            picture = picture.convert("L")
    grey = picture.mode in ("1", "L")
    stream = _stream(picture if grey else inks.picture(picture), document)
    stream.ColorSpace = Name.DeviceGray if grey else Name.DeviceCMYK
    if alpha and any(alpha.histogram()[:_CLEAR]):
        # A stencil is allowed where transparency is not, and avoids a white box on colour.
        stream.Mask = _stream(alpha.point(lambda a: 255 * (a < _CLEAR), "1"), document)
        stream.Mask.ImageMask, stream.Mask.Decode = True, Array([0, 1])
    return stream


def _stream(picture: Image.Image, document: Pdf) -> Stream:
    return document.make_stream(
        zlib.compress(picture.tobytes()),
        Type=Name.XObject,
        Subtype=Name.Image,
        Filter=Name.FlateDecode,
        Width=picture.width,
        Height=picture.height,
        BitsPerComponent=1 if picture.mode == "1" else 8,
    )
