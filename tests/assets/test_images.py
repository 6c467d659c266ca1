"""Pictures in every mode print in their own colours, at the size that the page needs."""

from io import BytesIO
from pathlib import Path

import pypdfium2 as pdfium
import pytest
import reading
from PIL import Image, ImageCms

from goblinprint.assets.images import raster, scaled

PACK = """
pack: {title: T, seed: a}
lists:
  things: {entries: [%s]}
documents:
  deck: {template: deck.html, page: poker, each: things}
  book: {template: zine.html, page: full, chapters: [c.md]}
"""


def saved(picture, kind="PNG", **options):
    picture.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def printable(data, inches=1):
    return Image.open(BytesIO(scaled(raster(data, None), 72 * inches, 0).data))


def plain(mode, colour, size=(40, 30)):
    return Image.new(mode, size, colour)


def palette(alpha):
    picture = plain("P", 1)
    picture.putpalette([0, 0, 0, 200, 30, 60])
    return saved(picture, transparency=bytes([255, alpha]))


@pytest.mark.parametrize(
    ("data", "mode", "colour"),
    [
        (saved(plain("1", 1)), "L", (255, 255, 255, 255)),
        (saved(plain("I;16", 0x6464)), "L", (100, 100, 100, 255)),
        (saved(plain("I;16", 0x6464), transparency=0x6464), "LA", (100, 100, 100, 0)),
        (saved(plain("I;16", 0x6464), transparency=7), "L", (100, 100, 100, 255)),
        (saved(plain("L", 90), transparency=90), "LA", (90, 90, 90, 0)),
        (saved(plain("LA", (90, 255))), "L", (90, 90, 90, 255)),
        (palette(128), "RGBA", (200, 30, 60, 128)),
        (palette(255), "RGB", (200, 30, 60, 255)),
        (saved(plain("RGB", (200, 30, 60)), "GIF"), "RGB", (200, 30, 60, 255)),
        (saved(plain("RGBA", (9, 99, 9, 99)), "WEBP", lossless=True), "RGBA", (9, 99, 9, 99)),
        (saved(plain("RGB", (200, 30, 60)), "JPEG", progressive=True), "RGB", (200, 30, 60, 255)),
        (saved(plain("CMYK", (255, 0, 0, 0)), "JPEG"), "CMYK", (0, 255, 255, 255)),
        (saved(plain("RGB", (9, 99, 9)), icc_profile=b"damaged"), "RGB", (9, 99, 9, 255)),
    ],
    ids=range(13),
)
@pytest.mark.parametrize("inches", [1, 0.02])
def test_every_mode_keeps_its_colour(data, mode, colour, inches):
    picture = printable(data, inches)
    found = picture.convert("RGBA").getpixel((1, 1))
    assert picture.mode == mode
    assert found[3] == colour[3]
    assert not colour[3] or found == pytest.approx(colour, abs=3)


def test_a_colour_profile_is_applied():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    # A profile of another name, in which red and blue have changed places.
    swapped = profile.replace(b"rXYZ", b"temp").replace(b"bXYZ", b"rXYZ").replace(b"temp", b"bXYZ")
    swapped = swapped.replace("sRGB".encode("utf-16-be"), "sBGR".encode("utf-16-be"))
    picture = printable(saved(plain("RGB", (250, 0, 0)), "JPEG", icc_profile=swapped))
    assert picture.getpixel((5, 5)) == pytest.approx((0, 0, 250), abs=6)


def test_a_photo_is_turned_and_scaled_to_300_pixels_an_inch():
    photo, exif = plain("RGB", "blue", (1600, 1200)), Image.Exif()
    photo.paste("red", (0, 0, 800, 1200))
    exif[0x0112] = 6
    picture = printable(saved(photo, "JPEG", exif=exif))
    assert picture.size == (300, 400)
    assert picture.getpixel((150, 50))[0] > 240 > picture.getpixel((150, 350))[0]


def test_line_art_keeps_600_pixels_an_inch_and_a_small_jpeg_is_untouched():
    assert printable(saved(plain("1", 1, (1200, 1200)))).size == (600, 600)
    small = saved(plain("RGB", "blue", (400, 400)), "JPEG")
    assert scaled(raster(small, None), 72, 72).data == small


@pytest.mark.slow
@pytest.mark.parametrize("target", ["home", "digital"])
def test_a_16_bit_scan_prints_scaled_on_a_card_and_in_a_book(write, run, target):
    write("p/scan.png", saved(plain("I;16", 0x6464, (4500, 3000))))
    write("p/c.md", '# Map\n\n![](scan.png "40mm")')
    write("p/pack.yaml", PACK % "{name: Scan, art: scan.png}")
    for name in ("deck", "book"):
        run("build", "p", "--only", name, "--for", target, "-o", name)
        (path,) = Path(name).rglob("*.pdf")
        found = []
        for number, page in enumerate(pdfium.PdfDocument(path)):
            if images := list(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])):
                colours = reading.picture(path, number, dpi=30).getcolors(1 << 16)
                greys = sum(count for count, colour in colours if colour == (100, 100, 100))
                found.append((images[0].get_px_size()[0] < 2800, greys > 1000))
        assert found == [(True, True)]
