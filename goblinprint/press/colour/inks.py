"""Converts colours to inks with an ICC profile, within an ink limit."""

from functools import cache
from io import BytesIO

from PIL import Image, ImageChops, ImageCms, ImageMath

from goblinprint.bundle import TEMPLATES
from goblinprint.diagnostics import error
from goblinprint.press.colour.spaces import Colour

_SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB"))
_INTENT = ImageCms.Intent.RELATIVE_COLORIMETRIC
_KEEP_SHADOWS = ImageCms.Flags.BLACKPOINTCOMPENSATION
_PROFILE_HINT = "ask the printer for their CMYK output profile, or leave out --icc"
# Type this dark or this pale is crisper solid than as a screen of dots.
_SOLID_TEXT, _BARE_TEXT = 0.8, 0.12


class Inks:
    def __init__(self, profile: bytes | None, limit: int) -> None:
        self.bundled = profile is None
        self.profile = _bundled_profile() if profile is None else profile
        self._limit = limit
        self.cmyk, self.text_black = cache(self._cmyk), cache(self._text_black)
        try:
            press = ImageCms.ImageCmsProfile(BytesIO(self.profile))
            _require_cmyk_output(press)
            self._separate = ImageCms.buildTransform(
                _SRGB, press, "RGB", "CMYK", _INTENT, flags=_KEEP_SHADOWS
            )
            self._proof = ImageCms.buildTransform(press, _SRGB, "CMYK", "RGB", _INTENT)
        except (OSError, ImageCms.PyCMSError):
            raise error("this is not a usable ICC profile", hint=_PROFILE_HINT) from None
        self.description = (press.profile.profile_description or "Custom").strip()
        ramp = Image.frombytes("CMYK", (256, 1), bytes(v for k in range(256) for v in (0, 0, 0, k)))
        greys = self._proof.apply(ramp).convert("L").tobytes()
        # For each grey, the least black that prints as dark.
        self._black_for = [
            next((k for k, printed in enumerate(greys) if printed <= grey), 255)
            for grey in range(256)
        ]
        self._black_for[0], self._black_for[255] = 255, 0

    def _cmyk(self, colour: Colour) -> Colour:
        """Convert a colour. Greys get only black, so that fine lines stay sharp if plates shift."""
        return self.ramp([colour])[0]

    def _text_black(self, colour: Colour) -> Colour:
        """Return the tint of black ink that is as dark as the colour."""
        inks = self.cmyk(colour)
        if not any(inks[:3]):
            black = inks[3]
        else:
            seen = _strip([colour]) if len(colour) == 3 else self._proof.apply(_strip([inks]))
            black = self._black_for[seen.convert("L").tobytes()[0]] / 255
        return 0, 0, 0, 1 if black >= _SOLID_TEXT else 0 if black <= _BARE_TEXT else black

    def ramp(self, colours: list[Colour]) -> list[Colour]:
        """Convert a gradient's colours all in the same way, so that it shows no step."""
        if len(colours[0]) == 1:
            return [(0, 0, 0, 1 - grey) for (grey,) in colours]
        if len(colours[0]) == 4 and max(map(sum, colours)) * 100 <= self._limit:
            return colours
        strip = _strip(colours)
        if strip.mode == "RGB" and all(map(_is_neutral, colours)):
            return [(0, 0, 0, self._black_for[grey] / 255) for grey in strip.convert("L").tobytes()]
        data = self.picture(strip).tobytes()
        return [tuple(byte / 255 for byte in data[i : i + 4]) for i in range(0, len(data), 4)]

    def picture(self, image: Image.Image) -> Image.Image:
        """Convert an RGB or CMYK image to CMYK."""
        inked = image if image.mode == "CMYK" else self._separate.apply(image)
        if peak_ink(inked) <= self._limit:
            return inked
        # Take the excess from the three colours evenly, and keep the black.
        *colours, k = inked.split()
        bands = dict(zip("cmy", colours, strict=True))
        most = self._limit * 255 // 100
        total = ImageMath.lambda_eval(lambda v: v["c"] + v["m"] + v["y"], **bands)
        room = ImageMath.lambda_eval(lambda v: v["min"](v["t"], most - v["k"]), t=total, k=k)
        limited = [
            ImageMath.lambda_eval(
                lambda v: v["ink"] * v["room"] / v["max"](v["t"], 1), ink=ink, room=room, t=total
            ).convert("L")
            for ink in colours
        ]
        return Image.merge("CMYK", [*limited, k])


def peak_ink(image: Image.Image) -> float:
    """Return the most ink on any pixel of a CMYK image, in per cent."""
    bands = dict(zip("cmyk", image.split(), strict=True))
    total = ImageMath.lambda_eval(lambda v: v["c"] + v["m"] + v["y"] + v["k"], **bands)
    return float(total.getextrema()[1]) * 100 / 255


def is_grey(image: Image.Image) -> bool:
    red, green, blue = image.split()
    return not any(ImageChops.difference(green, other).getbbox() for other in (red, blue))


def in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    try:
        return ImageCms.profileToProfile(image, BytesIO(profile), _SRGB, _INTENT) or image
    except (OSError, ImageCms.PyCMSError):
        # Viewers too take the colours as they are when their profile is unreadable.
        return image


def _is_neutral(colour: Colour) -> bool:
    """Tell whether a colour counts as grey. Dark colours may be further from it than pale ones."""
    return (max(colour) - min(colour)) * 255 <= 2 + 16 * (1 - sum(colour) / 3)


def _strip(colours: list[Colour]) -> Image.Image:
    data = bytes(round(value * 255) for colour in colours for value in colour)
    return Image.frombytes("RGB" if len(colours[0]) == 3 else "CMYK", (len(colours), 1), data)


def _require_cmyk_output(press: ImageCms.ImageCmsProfile) -> None:
    if (space := press.profile.xcolor_space.strip()) != "CMYK":
        raise error(f"this ICC profile is for {space}, not CMYK", hint=_PROFILE_HINT)
    if press.profile.device_class != "prtr":
        raise error("this ICC profile does not describe a press", hint=_PROFILE_HINT)
    if press.profile.version >= 4:
        raise error(
            "this ICC profile is version 4, which PDF/X-1a cannot hold",
            hint="ask the printer for the version 2 profile",
        )


@cache
def _bundled_profile() -> bytes:
    return (TEMPLATES / "press" / "swop-tr003.icc").read_bytes()
