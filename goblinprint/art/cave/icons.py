"""A small drawing of each feature, within a circle of radius 10."""

from cmath import rect
from math import radians, tau

from goblinprint.art.cave.furniture import Spot
from goblinprint.art.cave.pen import WHITE, Palette, path, put
from goblinprint.art.picture import INK

# Each stroke is a paint and its path data. A paint is a fill, or "line" or "fine" for none.
Strokes = tuple[tuple[str, str], ...]


def _oval(x: float, y: float, across: float, down: float = 0) -> str:
    arc = f"a{across:g} {down or across:g} 0 1 0"
    return f"M{x - across:g} {y:g}{arc} {2 * across:g} 0{arc} {-2 * across:g} 0Z"


def _xy(radius: float, turn: float, centre: complex = 0) -> str:
    at = centre + rect(radius, tau * turn)
    return f"{at.real:.1f} {at.imag:.1f}"


def _ring(radii: tuple[float, ...], centre: complex = 0) -> str:
    points = [_xy(radius, i / len(radii), centre) for i, radius in enumerate(radii)]
    return f"M{'L'.join(points)}Z"


def _spokes(count: int, inner: float, outer: float, twist: float = 0) -> str:
    return "".join(
        f"M{_xy(inner + i % 2 * 0.8, i / count)}L{_xy(outer - i % 3 * 0.5, i / count + twist)}"
        for i in range(count)
    )


def _threads(radius: float) -> str:
    sags = (f"Q{_xy(radius * 0.76, (i + 0.5) / 8)} {_xy(radius, (i + 1) / 8)}" for i in range(8))
    return f"M{_xy(radius, 0)}{''.join(sags)}"


_BONE = "M-5-1H5C5-4 9-3.5 7.6 0C9 3.5 5 4 5 1H-5C-5 4-9 3.5-7.6 0C-9-3.5-5-4-5-1Z"

_ICONS: dict[str, Strokes] = {
    "bridge": (
        ("shadow", "M-1-10L3.5-7 3.5-4 5.5-1 4.5 3 4.5 6 0 10-2.5 6.5-5.5 3-4.5-1-5-4-2.5-7Z"),
        ("dark", "M-.5-8L1.5-5.5 2 3 1.5 5.5 .2 8-1.5 4-2-4Z"),
        ("white", "M-8-3H8V3H-8Z"),
        ("fine", "M-5.7-3v6M-3.4-3v6M-1.1-3v6M1.1-3v6M3.4-3v6M5.7-3v6"),
        ("ink", "".join(_oval(x, y, 0.7) for x in (-8, 8) for y in (-3, 3))),
    ),
    "pit": (
        ("shadow", _ring((9.6, 9, 9.8, 8.4, 9.2, 9.7, 8.6, 9.5, 8.8, 9.8, 8.5, 9.1, 8.7))),
        ("fine", _spokes(26, 4, 9)),
        ("dark", _ring((6, 5.2, 6.2, 5.4, 5, 6, 5.3, 6.1, 5.2, 5.6, 5), 0.4 + 0.5j)),
    ),
    "stairs": (
        ("white", "M-8.2-5H8.2V5H-8.2Z"),
        ("line", "M-5.9-4.2v8.4M-3.6-3.6v7.2M-1.3-3v6M1-2.4v4.8M3.3-1.7v3.4M5.6-1v2"),
    ),
    "throne": (
        ("white", "M-7 6.5H7V9H-7Z"),
        ("mid", "M-4.5 2L-5.5-8-2.5-5.5 0-9.5 2.5-5.5 5.5-8 4.5 2Z"),
        ("white", "M-2.5 1V-2Q0-5 2.5-2V1ZM-5 3H5V6.5H-5Z"),
        ("pale", "M-4.5 .8Q0-.5 4.5 .8V3.3H-4.5Z"),
        ("white", "M-6.8 0H-4.2V6.5H-6.8ZM4.2 0H6.8V6.5H4.2Z"),
        ("mid", _oval(-5.5, -0.6, 1.6) + _oval(5.5, -0.6, 1.6)),
    ),
    "nest": (
        ("pale", _oval(0, 0, 8)),
        ("fine", _spokes(19, 6, 10, 0.11) + _spokes(13, 5.6, 9.6, -0.13)),
        ("white", _oval(0, 0, 5)),
        ("fine", "M-3-1.5Q-1-3.6 2-2.8M3 .4Q2.4 3-1 3M-2.4 1.4L0-.4M.6 1L1.6-1"),
    ),
    "machine": (
        ("white", _ring((4.2, 4.2, 2.9, 2.9) * 6, 4.8 + 4.2j)),
        ("mid", _ring((6.8, 6.8, 5, 5) * 8, -2.2 - 1.8j)),
        ("white", _oval(-2.2, -1.8, 3)),
        ("line", "M-2.2-1.8L4.8 4.2"),
        ("ink", _oval(-2.2, -1.8, 0.9) + _oval(4.8, 4.2, 0.7)),
    ),
    "statue": (
        ("shadow", "M-6 6.5H6V9H-6ZM-4.5 4H4.5V6.5H-4.5Z"),
        ("white", "M2-3L5-5 5.5-8.5 7.2-8 6.6-3.8 2.8-.5 3.4 4H-3.4L-2.8 0-4.8 1-5.5-1.5-2-3.5Z"),
        ("white", _oval(0, -6, 2.7)),
        ("fine", "M-1 0L-1.3 4M1.2 1L1.4 4M-2 5.3H2"),
    ),
    "stores": (
        ("pale", "M-4-8.5H3.5V-1H-4Z"),
        ("fine", "M-4-6H3.5M-4-3.5H3.5"),
        ("pale", "M-8-1H.5V7H-8Z"),
        ("fine", "M-6.7 .3H-.8V5.7H-6.7ZM-6.7 .3L-.8 5.7M-.8 .3L-6.7 5.7"),
        ("white", "M3.5 0L2.3-2.3 4.6-1.6 6.8-2.3 5.7 0C9.5 3 9.5 7.5 4.6 7.5S-.3 3 3.5 0Z"),
        ("line", "M3.2 .2H6"),
    ),
    "treasure": (
        ("mid", "M-7 4V-2.5Q-7-7-3-7H3Q7-7 7-2.5V4Z"),
        ("white", "M-5 4V-6.5L-3.3-7V4ZM5 4V-6.5L3.3-7V4Z"),
        ("line", "M-7-2H7"),
        ("white", "M-1.3-3.2H1.3V.6H-1.3Z"),
        ("pale", _oval(-5, 6.4, 2, 1.3) + _oval(0, 7.6, 2, 1.3) + _oval(5.4, 5.4, 2, 1.3)),
        ("fine", "M0-8.3V-10M-8.3-4L-9.5-4.8M8.3-4L9.5-4.8"),
    ),
    "fire": (
        ("white", "M-7.5 3.5L7 6.5 6.4 8.7-8 5.7Z"),
        ("white", "M7.5 3.5L-7 6.5-6.4 8.7 8 5.7Z"),
        (
            "mid",
            "M0 5.5C-7 5-6.5-1-4.5-4Q-4-2-2.6-1.5C-3.5-5-1-7 1-9.5"
            "C1-6 3.5-5 3.2-2Q4.6-2.7 5-4C7 0 6 5 0 5.5Z",
        ),
        ("white", "M0 5C-3.5 4.5-2.5 1.5 0-1.5C.5 1 4 4 0 5Z"),
    ),
    "web": (
        ("fine", _spokes(8, 0, 10.5) + "".join(_threads(radius) for radius in (3.2, 5.8, 8.5))),
        ("ink", _oval(2.8, 3.6, 1.1, 1.4)),
    ),
    "roots": (
        (
            "pale",
            "M-5-9C-4-5-7.5-3-7 3C-5.5-2-2.5-3-2-6C-1-2-3 2 .5 9"
            "C-.5 3 2.2 0 1.6-5C4-3 4.5 0 7.5 2C5.5-2 5.5-5 4-9Z",
        ),
        (
            "fine",
            "M-6.2-1Q-4 1-4.5 4M-1.3 3Q-3 5-3 7.5M.7 1Q3.5 3 3.5 6M5-3Q7-4 9-2.5M-5-5Q-7-6-9-4",
        ),
    ),
    "pillars": (
        ("ink", _oval(1.2, 1.4, 8.2)),
        ("white", _oval(0, 0, 8.2)),
        ("shadow", _oval(0, 0, 4.4)),
    ),
    "crystals": (
        ("pale", "M-3 7L-8 0-7.8-4-4.2-2.2 0 6Z"),
        ("pale", "M0 6L4.2-2 8-3.5 8 .8 3.5 7Z"),
        ("mid", "M-2 7.5L-3-5 .3-9.5 3.2-5 2.2 7.5Z"),
        ("fine", "M.3-9.5V7.5M-3-5L.3-3.8 3.2-5M-7.8-4L-2.5 4.5M8-3.5L2.8 5"),
        ("line", "M-5.5 7.5H5.5"),
    ),
    "mushrooms": (
        ("white", "M-3.5-2L-4.2 7.5H-.2L-.8-2ZM4.4 3L4 7.5H6.4L6.2 3Z"),
        ("mid", "M-9-1C-8.5-10 4-10 4.5-1Q-2 1-9-1Z"),
        ("mid", "M1.6 3.5C2-1.8 8.6-1.8 9 3.5Q5.3 4.6 1.6 3.5Z"),
        ("white", _oval(-4.8, -3.3, 1.2) + _oval(-0.6, -4.6, 1.3)),
        ("fine", "M-6.5 7.5H7.5"),
    ),
    "bones": (
        (
            "white",
            "M-5 5H5C5 2.5 8.5 3 7.3 6C8.5 9 5 9.5 5 7H-5C-5 9.5-8.5 9-7.3 6C-8.5 3-5 2.5-5 5Z",
        ),
        ("white", "M-3.2 3.5V.8C-8-1.5-6-9 0-9S8-1.5 3.2 .8V3.5Z"),
        ("ink", _oval(-2.2, -3, 1.2) + _oval(2.2, -3, 1.2) + "M0-1L.5 0H-.5Z"),
        ("fine", "M-1.1 1.6V3.5M1.1 1.6V3.5"),
    ),
    "rubble": (
        ("shadow", "M-4-2L-2.5-7 2.5-8 6-4 5 1-1 2Z"),
        ("white", "M-9 2L-6.5-2-2-1.5 .5 3-2 6.5-7 6Z"),
        ("white", "M2 2L5 0 8.5 2 8 5.5 3.5 6.5Z"),
        ("white", "M-.5 7.5L1.5 6.8 2.5 8.5 .5 9.5ZM-8-5L-6-6.5-5-4.5-7-3.8Z"),
        ("fine", "M2.5-8L1.5-4 5 1M1.5-4L-2-3.5M-6.5-2L-5 2.5-7 6M-5 2.5L-1.5 3"),
    ),
}
_SPARES: dict[str, Strokes] = {"bones": (("white", _BONE),)}
_UPRIGHT = ("mushrooms", "crystals", "pillars")


def icon(spot: Spot, palette: Palette, weight: float = 1) -> str:
    strokes = (spot.spare and _SPARES.get(spot.feature)) or _ICONS[spot.feature]
    scale = spot.radius / 10
    # Lines thin more slowly than the drawing shrinks, so that small ones still print.
    weight *= 0.44 / scale**0.5
    fills = {**palette._asdict(), "white": WHITE, "ink": INK, "line": "none", "fine": "none"}
    svg = "".join(
        path(data, fills[paint], weight * (0.62 if paint == "fine" else 1))
        for paint, data in strokes
    )
    return put(svg, spot.at, rect(scale, 0 if spot.feature in _UPRIGHT else radians(spot.turn)))
