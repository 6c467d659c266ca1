"""A cave's rooms and the links between them, before they are laid out."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from goblinprint.diagnostics import Report, error, suggest

MOST_ROOMS = 16
SIZES = ("small", "medium", "large")
LINK_KINDS = ("tunnel", "crawl", "door", "secret", "drop", "flooded", "stairs")
NARROWING = {"crawl": 0.5, "secret": 0.7}
# In the order that they claim floor space.
FEATURES = (
    "water",
    "bridge",
    "pit",
    "stairs",
    "throne",
    "nest",
    "machine",
    "statue",
    "stores",
    "treasure",
    "fire",
    "web",
    "roots",
    "pillars",
    "crystals",
    "mushrooms",
    "bones",
    "rubble",
)


@dataclass(frozen=True)
class Room:
    number: int
    size: str = "medium"
    features: tuple[str, ...] = ()
    entrance: bool = False
    secret: bool = False


@dataclass(frozen=True)
class Link:
    """A way between two room numbers. A drop falls, and stairs go down, from `a` to `b`."""

    a: int
    b: int
    kind: str = "tunnel"


@dataclass(frozen=True)
class Plan:
    rooms: tuple[Room, ...]
    links: tuple[Link, ...] = ()

    @property
    def entrances(self) -> tuple[int, ...]:
        """Return the rooms that open to the outside: the first, if none is marked."""
        return tuple(room.number for room in self.rooms if room.entrance) or (self.rooms[0].number,)

    @property
    def known(self) -> set[int]:
        """Return the rooms that can be reached without finding a secret."""
        plain = {room.number for room in self.rooms if not room.secret}
        ways = [link for link in self.links if link.kind != "secret" and {link.a, link.b} <= plain]
        return _reached(plain.intersection(self.entrances), ways)

    def check(self) -> None:
        if not 1 <= len(self.rooms) <= MOST_ROOMS:
            raise error(f"a map holds 1 to {MOST_ROOMS} rooms, not {len(self.rooms)}")
        numbers = [room.number for room in self.rooms]
        with Report() as report:
            for number in sorted({number for number in numbers if numbers.count(number) > 1}):
                report.add(f"two rooms have the number {number}")
            for room in self.rooms:
                _check_word(report, f"room {room.number}", "size", room.size, SIZES)
                for feature in room.features:
                    _check_word(report, f"room {room.number}", "feature", feature, FEATURES)
            for link in self.links:
                name = f"the link from room {link.a} to room {link.b}"
                _check_word(report, name, "kind", link.kind, LINK_KINDS)
                if link.a == link.b:
                    report.add(f"{name} leads nowhere", hint="a link joins two different rooms")
                for end in sorted({link.a, link.b}.difference(numbers)):
                    report.add(f"{name} needs a room {end}, and there is none")
        if cut_off := set(numbers) - _reached(self.entrances[:1], self.links):
            raise error(
                f"no links lead from room {self.entrances[0]} to {name_rooms(cut_off)}",
                hint="add a link; it can be a secret one",
            )
        if not self.known:
            raise error("every entrance is a secret room", hint="give the players a way in")


def name_rooms(numbers: Collection[int]) -> str:
    *others, last = map(str, sorted(numbers))
    return f"rooms {', '.join(others)} and {last}" if others else f"room {last}"


def _check_word(report: Report, owner: str, what: str, word: str, choices: Collection[str]) -> None:
    if word not in choices:
        report.add(f'{owner} has an unknown {what}, "{word}"', hint=suggest(word, choices))


def _reached(starts: Iterable[int], links: Collection[Link]) -> set[int]:
    found = set(starts)
    while border := [link for link in links if (link.a in found) != (link.b in found)]:
        found.update(end for link in border for end in (link.a, link.b))
    return found
