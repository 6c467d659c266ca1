"""The key to a map: a swatch for each kind of passage and each feature."""

from collections.abc import Iterable

from shapely import LineString, box

from goblinprint.art.cave import symbols
from goblinprint.art.cave.furniture import Spot
from goblinprint.art.cave.geometry import Chance, blob
from goblinprint.art.cave.icons import icon
from goblinprint.art.cave.pen import ACCENT, Palette, path, rounded, trace
from goblinprint.art.cave.plan import FEATURES, LINK_KINDS, NARROWING
from goblinprint.art.picture import Layer, Picture
from goblinprint.diagnostics import error, suggest

_NAMES = tuple(dict.fromkeys((*LINK_KINDS, *FEATURES)))
_FRAME = (-6, -4.5, 12, 9)


def legend(
    kinds_and_features: Iterable[str], *, light: bool = False, accent: str = ACCENT
) -> list[tuple[str, Picture]]:
    """Return each name once, passages first, with a picture of 12 × 9 mm."""
    names = set(kinds_and_features)
    if unknown := min(names.difference(_NAMES), default=None):
        raise error(f'maps have no symbol for "{unknown}"', hint=suggest(unknown, _NAMES))
    palette = Palette.of(accent, light)
    return [
        (name, Picture(_FRAME, (Layer(rounded([_swatch(name, palette)])),), alt=name))
        for name in _NAMES
        if name in names
    ]


def _swatch(name: str, palette: Palette) -> str:
    if name == "water":
        pool = blob(Chance(1), 0, 3.7)
        ripple = symbols.sign("flooded", LineString([(-1, 0), (1, 0)]), 2.5, palette)
        return path(trace(pool), palette.pale, 0.3) + ripple
    if name == "bridge":
        return symbols.planks(LineString([(-4.2, 0), (4.2, 0)]))
    if name in FEATURES:
        return icon(Spot(name, 0, 2.4 if name == "pillars" else 4.2), palette)
    half = 2.4 * NARROWING.get(name, 1)
    walls = f"M-5.4 {-half:g}H5.4M-5.4 {half:g}H5.4"
    return (
        (path(trace(box(-5.4, -half, 5.4, half)), palette.pale) if name == "flooded" else "")
        + (path(walls, width=0.45, dash="0.9 1.1") if name == "secret" else path(walls, width=0.6))
        + symbols.sign(name, LineString([(-5, 0), (5, 0)]), half, palette)
    )
