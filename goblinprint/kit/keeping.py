"""A party in which some characters are kept while the rest are rolled again."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from goblinprint.diagnostics import Source
from goblinprint.engine.characters import party_characters, roll_character
from goblinprint.kit.jobs import carry_out, stamp, start_job
from goblinprint.kit.order import Order
from goblinprint.kit.pregens import DOCUMENTS, saved_character
from goblinprint.kit.printouts import Batch
from goblinprint.loading.parties import party_text
from goblinprint.loading.validation import validated
from goblinprint.loading.yaml_tree import parse
from goblinprint.model.party import Party

PARTY_FILE = "party.yaml"
_TRIES_FOR_A_NAME = 20

Saved = dict[str, Any]
"""One character, as a party file holds it."""


@dataclass(frozen=True)
class Gathering:
    members: tuple[Saved, ...]
    text: str
    """Their party file."""


def gather(order: Order, kept: Mapping[int, Saved]) -> Gathering:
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
    return Gathering(tuple(everyone), _portable_text(order, everyone))


def _portable_text(order: Order, members: list[Saved]) -> str:
    pack, game = order.pack, order.game
    settings = {name: value for name, value in game.settings.items() if name in game.chosen}
    text = party_text(pack, pack.path.parent / PARTY_FILE, order.seed, settings, members)
    if pack.bundled:
        return text
    # Nobody knows which folder a download will land in, so the pack's path is given in full.
    line = f"game: {json.dumps(pack.path.as_posix(), ensure_ascii=False)}"
    return re.sub("^game: .*$", lambda _: line, text, count=1, flags=re.MULTILINE)


def make_for_party(order: Order, name: str, text: str) -> Batch:
    """A document for the characters of a party file, read just as `pregens --from` reads it."""
    party = validated(Party, parse(Source(PARTY_FILE, text)))
    order = replace(order, chosen={str(key): value for key, value in party.settings.items()})
    characters = party_characters(order.game, party)
    records = [character.record for character in characters]
    job = start_job(order, name, records)
    if name in DOCUMENTS.values():
        batch = stamp(order, job, lambda: records, frozenset(order.game.recipe.fields))
    else:
        batch = carry_out(order, job)
    batch.warnings += (warning for character in characters for warning in character.warnings)
    return batch
