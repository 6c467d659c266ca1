"""Reads what a pack offers, seats its party and edits it. This quick work is done in a worker."""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from goblinprint import api
from goblinprint.diagnostics import GoblinprintError, Problem, error
from goblinprint.model.party import PLAYER
from goblinprint.web.choices import Choices
from goblinprint.web.messages import FieldEdit, Upload
from goblinprint.web.shelf import pack_named

_LARGEST_FILE = 2_000_000


@dataclass
class Snapshot:
    """The pack and its party under the user's choices, as far as the first problem."""

    problems: list[Problem] = field(default_factory=list)
    about: dict[str, Any] = field(default_factory=dict)
    """What the page's controls offer."""
    pack: api.Pack | None = None
    roster: api.Roster | None = None
    pictures: api.Pictures = field(default_factory=dict)
    keywords: dict[str, Any] = field(default_factory=dict)
    """What `api.build` must be given, to make what the page shows."""

    def for_the_user(self, problems: Iterable[Problem]) -> list[Problem]:
        """Drop the warnings that the party's cards show, and name characters in place of lines.

        Those lines are in a party file that was made in memory, which the user has never seen.
        """
        told, roster = [], self.roster
        for one in problems:
            at = one.at
            if not (roster and at and at.source.name == api.PARTY_FILE and not at.source.path):
                told.append(one)
            elif one not in roster.warnings:
                message = ": ".join(filter(None, [roster.name_at(at.line), one.message]))
                told.append(replace(one, at=None, message=message))
        return told


def take_snapshot(choices: Choices) -> Snapshot:
    snapshot = Snapshot()
    try:
        snapshot.pack = pack = api.load(choices.pack)
        # A pack may lose an adventure while it is being written.
        adventure = choices.adventure if choices.adventure in pack.content.adventures else None
        seed = str(choices.seed or pack.lineage[0].seed or choices.spare_seed)
        snapshot.about = api.catalogue(pack, adventure) | {"seed": seed}
        snapshot.about["documents"] = _in_pack_order(pack, snapshot.about["catalogue"])
        snapshot.about["document"] = _first_document(pack)
        with suppress(GoblinprintError):
            cover, snapshot.pictures = api.cover(pack)
            snapshot.about |= cover
        settings = api.settings_for(pack, choices.settings)
        if pack.content.character:
            snapshot.roster = api.seat_party(
                pack, choices.lineup, seed, choices.settings, **vars(choices.options)
            )
            settings = api.settings_for(pack, settings | {api.SIZE: str(snapshot.roster.players)})
        else:
            api.game_of(pack, seed, settings)
        snapshot.keywords = vars(choices.options) | {"seed": seed, "settings": settings}
        snapshot.keywords |= {"adventure": adventure, "adventure_seed": choices.adventure_seed}
        for one in snapshot.about["adventures"]:
            if one["rolled"] and one["name"] == snapshot.about["adventure"]:
                rolled_by = choices.adventure_seed or seed
                [rolled] = api.roll(pack, one["name"], seed=rolled_by, settings=settings)
                one["now"] = rolled["title"]
    except GoblinprintError as failure:
        snapshot.problems = list(failure.problems)
    return snapshot


def _in_pack_order(pack: api.Pack, catalogue: list[dict[str, Any]]) -> list[tuple[str, str]]:
    titles = {document["name"]: document["title"] for document in catalogue}
    return [(str(name), titles[name]) for name in pack.content.documents]


def _first_document(pack: api.Pack) -> str:
    """Choose what to show when nothing is asked for: a zine, the pregens or the first."""
    documents, pregens = pack.content.documents, pack.document_with_role("pregens")
    return str(
        max(documents, key=lambda n: (bool(documents[n].chapters), n == pregens), default="")
    )


def with_edit(choices: Choices, snapshot: Snapshot, asked: FieldEdit) -> Choices:
    """Make an edit to one character, who is kept from then on."""
    members = snapshot.roster.members if snapshot.roster else []
    saved = next((one for one in members if one["number"] == asked.number), None)
    if not (snapshot.pack and saved):
        raise error("that character is no longer in the party")
    changed = api.edit_character(
        snapshot.pack,
        saved,
        api.Edit(asked.field, asked.text, asked.at),
        salt=secrets.token_hex(8),
        names={one["name"] for one in members},
        seed=snapshot.keywords["seed"],
        settings=snapshot.keywords["settings"],
    )
    lineup = choices.lineup.holding([*members, changed])
    # A player stays in their seat through a reroll, so naming one keeps nobody.
    if asked.field not in ("", PLAYER):
        lineup = replace(lineup, kept=lineup.kept | {asked.number})
    return replace(choices, lineup=lineup)


def open_party_file(
    choices: Choices, upload: Upload, shelf: list[Path], seats: int | None
) -> tuple[Choices, list[Problem]]:
    """Return choices with the file's game, seed, settings and party, and any warnings."""
    if len(upload.data) > _LARGEST_FILE:
        raise error("this file is too large to be a party", hint="the limit is 2 MB")
    name = Path(upload.name).name
    game, path = api.game_of_party(name, upload.data), choices.pack
    # House rules may use the parties of the game that they extend.
    if game and (named := pack_named(game, path, shelf)) not in api.load(path).ancestry:
        path, seats = named, None
    pack = api.load(path)
    lineup, seed, settings, warnings = api.adopt_party(pack, name, upload.data, seats)
    same = choices.settings if path == choices.pack else {}
    return Choices(path, seed=seed, settings=same | settings, lineup=lineup), warnings
