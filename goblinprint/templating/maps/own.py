"""Draws the author's own picture of a map, with its pins. Lengths are in mm."""

from collections.abc import Collection

from markupsafe import Markup

from goblinprint.art.picture import Picture
from goblinprint.assets.context import RenderContext
from goblinprint.assets.images import Image
from goblinprint.assets.picture_size import size_of
from goblinprint.assets.pictures import as_html
from goblinprint.diagnostics import Problem, at_span
from goblinprint.formula.values import Record
from goblinprint.model.base import span_of
from goblinprint.templating.maps.overlays import PIN_RADIUS, name_plates, pin
from goblinprint.templating.maps.settings import MapSettings

_NARROWEST_CHECKED = 95
"""Pins may touch on a smaller map than this, and that is no fault of the author's."""


def map_picture(context: RenderContext, name: str) -> tuple[Picture | Image, float]:
    """Return the picture of this name, and its height over its width."""
    with at_span(span_of(name)):
        # Looking for it first lets a missing file be reported where it is named.
        if "." in name:
            context.assets.path(name)
        picture = context.pictures.art(name, context.label("A map"))
        width, height = size_of(picture)
    return picture, height / width


def own_map(
    context: RenderContext,
    adventure: Record,
    settings: MapSettings,
    box: complex,
    *,
    highlight: Collection[int] = (),
    small: bool = False,
    players: bool = False,
    named: bool = False,
) -> tuple[complex, Markup]:
    """Return the size at which the picture fits in `box`, and the picture with its pins."""
    picture, shape = map_picture(context, settings.players if players else settings.image)
    frame = min(box.real, box.imag / shape) * complex(1, shape)
    # A locator is too small for any pins but those asked for.
    shown = [] if players else [n for n in settings.pins if n in highlight or not small]
    pins = {number: _on_paper(settings.pins[number], frame) for number in sorted(shown)}
    if box.real >= _NARROWEST_CHECKED:
        _warn_of_overlaps(context, adventure, pins, settings)
    parts = [as_html(picture, "whole"), *(pin(n, at, n in highlight) for n, at in pins.items())]
    if named and pins:
        from goblinprint.art.cave.names import pin_sites

        parts.append(name_plates(context, adventure, pin_sites(pins, PIN_RADIUS), frame))
    return frame, Markup().join(parts)


def _on_paper(share: complex, frame: complex) -> complex:
    """Return where a pin goes. One at the very edge moves in, so that it stays on the picture."""
    x, y = (
        min(max(part * side, PIN_RADIUS), side - PIN_RADIUS)
        for part, side in ((share.real, frame.real), (share.imag, frame.imag))
    )
    return complex(x, y)


def _warn_of_overlaps(
    context: RenderContext, adventure: Record, pins: dict[int, complex], settings: MapSettings
) -> None:
    for a, b in ((a, b) for a in pins for b in pins if a < b):
        if abs(pins[a] - pins[b]) < 1.6 * PIN_RADIUS:
            first, second = (adventure["rooms"][number - 1] for number in (a, b))
            message = f'the pin of "{second}" covers that of "{first}"'
            context.warn(Problem(message, settings.at, "move them further apart", warning=True))
