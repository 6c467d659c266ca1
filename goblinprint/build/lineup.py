"""Who is in a party that is being edited: some are held, and the seed rolls the rest."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import chain, count, islice
from typing import Any

from goblinprint.build.parties import SavedParty
from goblinprint.diagnostics import Problem
from goblinprint.model.base import span_of
from goblinprint.model.party import PLAYER, Saved

PARTY_FILE = "party.yaml"
Pictures = dict[str, tuple[str, bytes]]
"""The media type and bytes of each picture, by a digest of them."""


@dataclass(frozen=True)
class Lineup:
    held: dict[int, Saved] = field(default_factory=dict)
    """By number, what is known of those whom the seed no longer decides."""
    kept: frozenset[int] = frozenset()
    """Those whom a reroll leaves alone."""
    gone: frozenset[int] = frozenset()
    least: int = 0
    """How many characters there are, if that is more than the players."""

    def numbers(self, players: int) -> list[int]:
        """Return who is in the party. When it shrinks, the kept are the last to sit out."""
        others = (n for n in count(1) if n not in self.kept and n not in self.gone)
        return sorted(islice(chain(sorted(self.kept), others), max(players, self.least)))

    def holding(self, members: Iterable[Saved]) -> "Lineup":
        return replace(self, held=self.held | {int(one["number"]): one for one in members})

    def rerolled(self) -> "Lineup":
        """Let the seed decide all but the kept. Their seats keep their players."""
        held = {
            number: saved if number in self.kept else {PLAYER: saved[PLAYER]}
            for number, saved in self.held.items()
            if number in self.kept or saved.get(PLAYER)
        }
        return replace(self, held=held)


@dataclass(frozen=True)
class Roster:
    players: int
    sizes: tuple[int, int]
    """The fewest and the most players that one kit can be for."""
    members: list[Saved]
    party: SavedParty
    """The members as read back from `text`, so that a download prints just what the page shows."""
    text: str
    spreadsheet: bytes
    cards: list[dict[str, Any]]
    choices: dict[str, list[tuple[str, str]]]
    pictures: Pictures
    warnings: frozenset[Problem]
    """Those that the cards show."""

    @property
    def first_table(self) -> SavedParty:
        """As many of a long sign-up list as one kit holds."""
        party = self.party.party
        seats = self.players if len(party.characters) > self.sizes[1] else None
        return replace(self.party, party=replace(party, characters=party.characters[:seats]))

    def name_at(self, line: int) -> str:
        """Return whose part of `text` this line is in."""
        above = [
            one for one in self.party.party.characters if (at := span_of(one)) and at.line <= line
        ]
        return str(above[-1]["name"]) if above else ""
