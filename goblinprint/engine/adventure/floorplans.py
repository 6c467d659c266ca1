"""Which rooms of a rolled adventure join which.

The rooms stand on a ring, with short cuts that never cross and a few dead ends, so all of them
touch the outside. One more room can then join any of them and the plan still lies flat: that is
the last room, with one open way in and perhaps a secret one.
"""

from dataclasses import dataclass

from goblinprint.dice.streams import Stream

FEWEST_ROOMS = 4
_MOST_WAYS = 3

Pair = tuple[int, int]


@dataclass(frozen=True)
class Floorplan:
    """Rooms and their links. Rooms are numbered from 1 by distance from the entrance."""

    ways: tuple[Pair, ...]
    """Every open way but the last room's, which is from the room before it."""
    spare: Pair
    """One of `ways` that lies on a loop, and so may be one way only."""
    secret: Pair


def floorplan(size: int, stream: Stream) -> Floorplan:
    outer = size - 1
    ring = max(3, outer - stream.below(outer // 3 + 1))
    loop = [(room, (room + 1) % ring) for room in range(ring)]
    pairs = [*loop, *_short_cuts(ring, stream)]
    for room in range(ring, outer):
        roomy = [other for other in range(1, room) if len(_beside(other, pairs)) < _MOST_WAYS]
        pairs.append((stream.choice(roomy or range(1, room)), room))

    depth = _distances(0, pairs)
    order = sorted(stream.shuffled(range(outer)), key=depth.__getitem__)
    number = {room: place for place, room in enumerate(order, 1)}
    near = _distances(order[-1], pairs)
    back_door = min(stream.shuffled(order[1:-1]), key=lambda room: abs(near[room] - 2))

    def numbered(pair: Pair) -> Pair:
        low, high = sorted(number[room] for room in pair)
        return low, high

    ways = tuple(sorted(map(numbered, pairs)))
    return Floorplan(ways, numbered(stream.choice(loop)), (number[back_door], size))


def _short_cuts(ring: int, stream: Stream) -> list[Pair]:
    wanted = (ring - 2 + stream.below(3)) // 4
    cuts: list[Pair] = []
    across = [(a, b) for a in range(ring) for b in range(a + 2, ring)]
    for a, b in stream.shuffled(across):
        apart = all(b < c or d < a or a < c < d < b or c < a < b < d for c, d in cuts)
        if len(cuts) < wanted and b - a < ring - 1 and apart:
            cuts.append((a, b))
    return cuts


def _beside(room: int, pairs: list[Pair]) -> list[int]:
    return [a + b - room for a, b in pairs if room in (a, b)]


def _distances(start: int, pairs: list[Pair]) -> dict[int, int]:
    found, queue = {start: 0}, [start]
    for room in queue:
        for other in _beside(room, pairs):
            if other not in found:
                found[other] = found[room] + 1
                queue.append(other)
    return found
