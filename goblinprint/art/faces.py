"""Choose a face: a random base that a character keeps, and the traits laid over it."""

import re
from collections.abc import Collection, Mapping, Sequence

from goblinprint.diagnostics import Report, error, suggest
from goblinprint.dice.streams import Stream
from goblinprint.model.base import span_of
from goblinprint.model.portrait import (
    FLIPPED,
    NOTHING,
    TILT,
    WIDTH,
    PortraitLayer,
    PortraitSet,
    swing_key,
)

Face = dict[str, str]
Shows = Mapping[str, str]

_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,3}")


def base_face(spec: PortraitSet, stream: Stream) -> Face:
    """Roll a face with no traits on it. This is the face that party files save."""
    face: Face = {}
    flipped = []
    for name, palette in spec.palettes.items():
        face[name] = stream.branch(name).choice(tuple(palette.random))
    for name, layer in spec.layers.items():
        if not layer.parts:
            continue
        own = stream.branch(name)
        face[name] = _random_parts(layer, own)
        if layer.swing:
            turns = [_either_way(layer.swing.degrees, own) for _ in range(1 + layer.pair)]
            face[swing_key(name)] = " ".join(map(str, turns))
        if layer.flips and own.below(2):
            flipped.append(name)
    pose = stream.branch(TILT)
    face[FLIPPED] = " ".join(flipped) or NOTHING
    face[TILT] = str(_either_way(spec.tilt.degrees, pose))
    face[WIDTH] = str(100 + _either_way(spec.tilt.stretch, pose))
    return _without_clashes(spec, face, {}, set())


def restyle(spec: PortraitSet, saved: Shows, shows: Sequence[Shows], stream: Stream) -> Face:
    """Add a character's traits to a saved face, rolling only the layers that it lacks.

    Of two traits that want the same layer, the earlier wins.
    """
    if saved:
        _check_saved(spec, saved)
    return _dressed(spec, {**base_face(spec, stream), **saved}, shows)


def check_shows(spec: PortraitSet, shows: Shows, parts: Collection[str] | None = None) -> None:
    """Refuse a `shows:` that the set cannot draw. `parts` names the files that it has."""
    with Report() as report:
        for key, value in shows.items():
            with report.catching(span_of(value) or span_of(shows)):
                if key in spec.palettes:
                    _check_colour(spec, key, value)
                elif key in spec.layers:
                    _check_parts(spec, key, value, parts)
                else:
                    hint = suggest(key, [*spec.layers, *spec.palettes])
                    raise error(f'portraits have no layer "{key}"', span_of(key), hint)


def _check_saved(spec: PortraitSet, saved: Shows) -> None:
    """Refuse a saved base face that the set could not have rolled."""
    rolled = {name: layer for name, layer in spec.layers.items() if layer.parts}
    numbers = {TILT: (1, 0, spec.tilt.degrees), WIDTH: (1, 100, spec.tilt.stretch)}
    for name, layer in rolled.items():
        if layer.swing:
            numbers[swing_key(name)] = (1 + layer.pair, 0, layer.swing.degrees)
    with Report() as report:
        for key, value in saved.items():
            with report.catching(span_of(value) or span_of(saved)):
                if key in spec.palettes:
                    _check_colour(spec, key, value)
                elif key in rolled:
                    _check_parts(spec, key, value, rolled[key].part_names)
                elif key in numbers:
                    _check_numbers(key, value, *numbers[key])
                elif key == FLIPPED:
                    _check_flipped(value, [name for name in rolled if rolled[name].flips])
                else:
                    hint = suggest(key, [*spec.palettes, *rolled, *numbers, FLIPPED])
                    raise error(f'a face has no "{key}"', span_of(key), hint)


def _random_parts(layer: PortraitLayer, stream: Stream) -> str:
    choice = stream.choice(layer.parts)
    if layer.odd and stream.below(100) < layer.odd:
        left, right = choice.split()[0], stream.choice(layer.parts).split()[-1]
        return left if left == right else f"{left} {right}"
    return choice


def _either_way(most: int, stream: Stream) -> int:
    return stream.below(2 * most + 1) - most


def _dressed(spec: PortraitSet, base: Face, shows: Sequence[Shows]) -> Face:
    traits, barred = Face(), set[str]()
    _put_on(spec, shows, traits, barred)
    parts = " ".join(traits.values()).split()
    _put_on(spec, [spec.brings[part] for part in parts if part in spec.brings], traits, barred)
    # A trait faces the way it was drawn, unless that is what makes it clash.
    flipped = [name for name in base[FLIPPED].split() if name not in traits]
    hidden = list[str]()
    for name, choice in traits.items():
        if name in spec.layers and choice != NOTHING:
            hidden += spec.layers[name].hides
        if _changes_sides(spec, name) and _clashes(choice, barred):
            flipped.append(name)
    changes = dict.fromkeys(hidden, NOTHING) | traits | {FLIPPED: " ".join(flipped) or NOTHING}
    return _without_clashes(spec, base, changes, barred)


def _put_on(spec: PortraitSet, shows: Sequence[Shows], traits: Face, barred: set[str]) -> None:
    """Add each trait that has a free layer and clashes with nothing, and bar its rivals."""
    for wanted in shows:
        for key, choice in wanted.items():
            if key not in spec.layers:
                check_shows(spec, {key: choice})
            if key in traits:
                continue
            if _changes_sides(spec, key):
                traits[key] = choice
            elif not _clashes(choice, barred):
                traits[key] = choice
                _bar_rivals(spec, choice, barred)


def _without_clashes(spec: PortraitSet, base: Face, changes: Face, barred: set[str]) -> Face:
    """Make the changes, and replace any other part that is barred or meets an earlier rival."""
    face, rivals = base | changes, spec.rivals
    for name, choice in face.items():
        # Most layers hold one part, which has no rivals.
        if (choice in rivals or " " in choice) and name in spec.layers and name not in changes:
            if _clashes(choice, barred):
                face[name] = _stand_in(spec.layers[name], base, barred)
            _bar_rivals(spec, face[name], barred)
    return face


def _changes_sides(spec: PortraitSet, key: str) -> bool:
    """Say whether this layer is mirrored to avoid a clash, instead of being left off."""
    layer = spec.layers.get(key)
    return layer is not None and layer.flips and not layer.parts


def _bar_rivals(spec: PortraitSet, choice: str, barred: set[str]) -> None:
    for part in choice.split():
        barred.update(spec.rivals.get(part, ()))


def _clashes(choice: str, barred: set[str]) -> bool:
    return not barred.isdisjoint(choice.split())


def _stand_in(layer: PortraitLayer, base: Face, barred: set[str]) -> str:
    """Pick a replacement for a barred part. The same base face always gets the same one."""
    fitting = [choice for choice in layer.parts if not _clashes(choice, barred)]
    return Stream(*base.values()).choice(fitting or [NOTHING])


def _check_colour(spec: PortraitSet, palette: str, value: object) -> None:
    choices = spec.palettes[palette].choices
    if str(value) not in choices:
        raise error(f'there is no {palette} colour "{value}"', hint=suggest(str(value), choices))


def _check_parts(
    spec: PortraitSet, layer: str, value: object, known: Collection[str] | None
) -> None:
    pair = spec.layers[layer].pair
    names = value.split() if isinstance(value, str) else []
    if not 1 <= len(names) <= 1 + pair:
        wanted = "one part, or a left and a right one" if pair else "one part"
        raise error(f'"{layer}" takes {wanted}', hint=f'write "{NOTHING}" to leave it empty')
    for name in names:
        if known is not None and name != NOTHING and name not in known:
            raise error(f'there is no part "{name}" for "{layer}"', hint=suggest(name, known))


def _check_numbers(key: str, value: object, count: int, middle: int, most: int) -> None:
    words = str(value).split()
    if len(words) != count or not all(
        _WHOLE_NUMBER.fullmatch(word) and abs(int(word) - middle) <= most for word in words
    ):
        wanted = "a whole number" if count == 1 else "two whole numbers"
        raise error(
            f'a face cannot have "{key}: {value}"',
            hint=f"write {wanted} from {middle - most} to {middle + most}",
        )


def _check_flipped(value: object, layers: Collection[str]) -> None:
    for name in str(value).split():
        if name != NOTHING and name not in layers:
            raise error(f'"{name}" cannot be flipped', hint=suggest(name, layers))
