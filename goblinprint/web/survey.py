"""The quick work on a pack, done in a worker: what it offers, its party, and edits to that."""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from goblinprint import api
from goblinprint.diagnostics import GoblinprintError, Problem, error
from goblinprint.model.party import PLAYER
from goblinprint.web.messages import FieldEdit, Upload
from goblinprint.web.night import Night
from goblinprint.web.shelf import pack_named

_LARGEST_FILE = 2_000_000


@dataclass
class Survey:
    """As much as could be found out before the first problem."""

    problems: list[Problem] = field(default_factory=list)
    about: dict[str, Any] = field(default_factory=dict)
    """What the page's controls offer."""
    pack: api.Pack | None = None
    roster: api.Roster | None = None
    pictures: api.Pictures = field(default_factory=dict)
    keywords: dict[str, Any] = field(default_factory=dict)
    """What `api.build` must be given, to make what the page shows."""

    def for_the_user(self, problems: Iterable[Problem]) -> list[Problem]:
        """Leave out what the cards say, and name a character in place of a file nobody has seen."""
        told, roster = [], self.roster
        for one in problems:
            at = one.at
            if not (roster and at and at.source.name == api.PARTY_FILE and not at.source.path):
                told.append(one)
            elif one not in roster.warnings:
                message = ": ".join(filter(None, [roster.name_at(at.line), one.message]))
                told.append(replace(one, at=None, message=message))
        return told


def survey(night: Night) -> Survey:
    found = Survey()
    try:
        found.pack = pack = api.load(night.pack)
        # A pack may lose an adventure while it is being written.
        adventure = night.adventure if night.adventure in pack.content.adventures else None
        seed = str(night.seed or pack.lineage[0].seed or night.spare_seed)
        found.about = api.catalogue(pack, adventure) | {"seed": seed}
        found.about["documents"] = _in_pack_order(pack, found.about["catalogue"])
        found.about["document"] = _first_document(pack)
        with suppress(GoblinprintError):
            cover, found.pictures = api.cover(pack)
            found.about |= cover
        settings = api.settings_for(pack, night.chosen)
        if pack.content.character:
            found.roster = api.seat_party(
                pack, night.lineup, seed, night.chosen, **vars(night.options)
            )
            settings = api.settings_for(pack, settings | {api.SIZE: str(found.roster.players)})
        else:
            api.game_of(pack, seed, settings)
        found.keywords = vars(night.options) | {"seed": seed, "settings": settings}
        found.keywords |= {"adventure": adventure, "adventure_seed": night.adventure_seed}
        for one in found.about["adventures"]:
            if one["rolled"] and one["name"] == found.about["adventure"]:
                rolled_by = night.adventure_seed or seed
                one["now"] = api.roll(pack, one["name"], seed=rolled_by, settings=settings)[0][
                    "title"
                ]
    except GoblinprintError as failure:
        found.problems = list(failure.problems)
    return found


def _in_pack_order(pack: api.Pack, catalogue: list[dict[str, Any]]) -> list[tuple[str, str]]:
    titles = {document["name"]: document["title"] for document in catalogue}
    return [(str(name), titles[name]) for name in pack.content.documents]


def _first_document(pack: api.Pack) -> str:
    """Choose what to show when nothing is asked for: a zine, the pregens or the first."""
    documents, pregens = pack.content.documents, pack.document_with_role("pregens")
    return str(
        max(documents, key=lambda n: (bool(documents[n].chapters), n == pregens), default="")
    )


def with_edit(night: Night, found: Survey, asked: FieldEdit) -> Night:
    """Make an edit to one character, who is kept from then on."""
    members = found.roster.members if found.roster else []
    saved = next((one for one in members if one["number"] == asked.number), None)
    if not (found.pack and saved):
        raise error("that character is no longer in the party")
    changed = api.edit_character(
        found.pack,
        saved,
        api.Edit(asked.field, asked.text, asked.at),
        salt=secrets.token_hex(8),
        names={one["name"] for one in members},
        seed=found.keywords["seed"],
        settings=found.keywords["settings"],
    )
    lineup = night.lineup.holding([*members, changed])
    # A player stays in their seat through a reroll, so naming one keeps nobody.
    if asked.field not in ("", PLAYER):
        lineup = replace(lineup, kept=lineup.kept | {asked.number})
    return replace(night, lineup=lineup)


def opened(night: Night, upload: Upload, shelf: list[Path]) -> tuple[Night, list[Problem]]:
    """Return a night with the file's game, seed, settings and party, and any warnings."""
    if len(upload.data) > _LARGEST_FILE:
        raise error("this file is too large to be a party", hint="the limit is 2 MB")
    name = Path(upload.name).name
    game, path = api.game_of_party(name, upload.data), night.pack
    # House rules may use the parties of the game that they extend.
    if game and (named := pack_named(game, path, shelf)) not in api.load(path).ancestry:
        path = named
    pack = api.load(path)
    lineup, seed, settings, warnings = api.adopt_party(pack, name, upload.data)
    same = night.chosen if path == night.pack else {}
    return Night(path, seed=seed, chosen=same | settings, lineup=lineup), warnings
