"""A party in which some characters are kept while the rest are rolled again."""

from collections.abc import Mapping
from dataclasses import dataclass

from goblinprint.build.documents import start_job
from goblinprint.build.party_save import saved_character, saved_party
from goblinprint.build.pregens import DOCUMENTS
from goblinprint.build.request import BuildRequest, resolve_request
from goblinprint.diagnostics import Source
from goblinprint.engine.character.roll import roll_character
from goblinprint.loading.parties import party_in
from goblinprint.model.party import Saved

PARTY_FILE = "party.yaml"
_TRIES_FOR_A_NAME = 20


@dataclass(frozen=True)
class PartyState:
    members: tuple[Saved, ...]
    text: str
    """Their party file."""


def reroll_unlocked(order: BuildRequest, kept: Mapping[int, Saved]) -> PartyState:
    """The kit's party, with those who are kept in the places of their numbers."""
    game = order.game
    size = len(start_job(order, DOCUMENTS["sheet"]).scope["characters"])
    known = {*game.recipe.fields, "number", "portrait"}
    members = {n: {k: v for k, v in saved.items() if k in known} for n, saved in kept.items()}
    taken = {saved.get("name") for saved in kept.values()}
    for number in set(range(1, size + 1)) - set(kept):
        for attempt in range(_TRIES_FOR_A_NAME):
            character = roll_character(game, number + attempt * size)
            if character.values["name"] not in taken:
                break
        members[number] = saved_character(order, character) | {"number": number}
    everyone = [members[number] for number in sorted(members)]
    return PartyState(tuple(everyone), saved_party(order, everyone, None))


def for_party(order: BuildRequest, state: PartyState) -> BuildRequest:
    """Their file is read back, so that the page shows just what a download of it would print."""
    party = party_in(Source(PARTY_FILE, state.text))
    return resolve_request(order.pack, look=order.look, printing=order.printing, party=party)
