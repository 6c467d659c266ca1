"""Reduces a PDF's colour spaces to grey, RGB or CMYK."""

from typing import Any

from pikepdf import Array, Stream

from goblinprint.press.colour.functions import Unsupported, curve
from goblinprint.press.pdf.files import damaged

Colour = tuple[float, ...]
"""One value for grey, three for sRGB or four for CMYK, each from 0 to 1."""

PROCESS_INKS = ("/Cyan", "/Magenta", "/Yellow", "/Black")

_CHANNELS = {"/DeviceGray": 1, "/CalGray": 1, "/DeviceRGB": 3, "/CalRGB": 3, "/DeviceCMYK": 4}
_XYZ_TO_SRGB = ((3.2406, -1.5372, -0.4986), (-0.9689, 1.8758, 0.0415), (0.0557, -0.2040, 1.0570))
_D65 = (0.9505, 1.0, 1.0890)


def family(space: Any) -> str:
    return str(space[0] if isinstance(space, Array) else space)


def underlying(space: Any) -> Any:
    """Return the space that a palette or a stencil pattern takes its colours from."""
    if family(space) in ("/Indexed", "/Pattern") and isinstance(space, Array) and len(space) > 1:
        return underlying(space[1])
    return space


def named_inks(space: Any) -> list[str]:
    """Return the inks that a colour space names, in the order of a colour's values."""
    if family(space) == "/Separation":
        return [str(space[1])]
    return [str(ink) for ink in space[1]] if family(space) == "/DeviceN" else []


def looked_up(space: Any, values: Colour) -> tuple[Any, Colour]:
    """Convert a colour of a palette or a stencil pattern to its underlying space."""
    match family(space):
        case "/Pattern":
            return looked_up(space[1], values)
        case "/Indexed":
            table = space[3].read_bytes() if isinstance(space[3], Stream) else bytes(space[3])
            width = len(named_inks(space[1])) or _channels(space[1])
            start = width * int(values[0]) if values else 0
            return space[1], tuple(byte / 255 for byte in table[start : start + width])
    return space, values


def describe(space: Any) -> str:
    """Name a space: grey, RGB or CMYK (each perhaps "profiled"), Lab or spot."""
    space = underlying(space)
    kind = family(space)
    if inks := set(named_inks(space)):
        return "CMYK" if inks <= {*PROCESS_INKS, "/None"} else "spot"
    if kind == "/Lab":
        return "Lab"
    name = {1: "grey", 3: "RGB", 4: "CMYK"}[_channels(space)]
    return name if kind.startswith("/Device") or name == "RGB" else f"profiled {name}"


def device_colour(space: Any, values: Colour) -> Colour:
    space, values = looked_up(space, values)
    match family(space):
        case "/Separation" | "/DeviceN":
            return device_colour(space[2], curve(space[3])(values[0] if values else 1))
        case "/Lab":
            return _from_lab(*(values or (0, 0, 0)))
    channels = _channels(space)
    if not values:
        return (0, 0, 0, 1) if channels == 4 else (0,) * channels
    if len(values) != channels:
        raise damaged()
    return tuple(map(_clamped, values))


def _channels(space: Any) -> int:
    kind = family(space)
    if kind == "/ICCBased" and int(space[1].get("/N", 0)) in (1, 3, 4):
        return int(space[1].N)
    if kind not in _CHANNELS:
        raise Unsupported(f"colours in the space {kind.lstrip('/')}")
    return _CHANNELS[kind]


def _from_lab(lightness: float, a: float, b: float) -> Colour:
    y = (lightness + 16) / 116
    xyz = [
        white * (t**3 if t > 6 / 29 else 108 / 841 * (t - 4 / 29))
        for white, t in zip(_D65, (y + a / 500, y, y - b / 200), strict=True)
    ]
    linear = [_clamped(sum(m * v for m, v in zip(row, xyz, strict=True))) for row in _XYZ_TO_SRGB]
    return tuple(12.92 * v if v <= 0.0031308 else 1.055 * v ** (1 / 2.4) - 0.055 for v in linear)


def _clamped(value: float) -> float:
    return min(max(value, 0), 1)
