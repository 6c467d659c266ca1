"""One build of one document, from the files as they are now. This runs in the builder process."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from goblinprint import api
from goblinprint.diagnostics import GoblinprintError, Problem
from goblinprint.dice.ranges import find_band
from goblinprint.engine.tables import title_of
from goblinprint.formula.text import literal
from goblinprint.formula.values import Flag
from goblinprint.model.base import Text
from goblinprint.model.pack import Pack, Setting
from goblinprint.model.party import Saved
from goblinprint.web.request import PreviewRequest

PARTY_FILE = "party.yaml"


class PartyState(NamedTuple):
    members: list[Saved]
    text: str
    """Their party file."""


@dataclass
class BuildResult:
    """As much as could be made before the first thing that stopped it."""

    problems: list[Problem] = field(default_factory=list)
    about: dict[str, Any] = field(default_factory=dict)
    """What the page's controls offer."""
    ancestry: tuple[Path, ...] = ()
    kit: api.Kit | None = None
    spreads: bool = False
    party: PartyState | None = None


def build_preview(asked: PreviewRequest, _tick: object) -> BuildResult:
    result = BuildResult()
    try:
        pack = api.load(asked.pack)
        result.ancestry = pack.ancestry
        seed = str(asked.seed or pack.lineage[0].seed or asked.spare_seed)
        name = _document(pack, asked.document)
        result.about = _about(pack, name, seed)
        _build(pack, seed, name, asked, result)
    except GoblinprintError as failure:
        result.problems = list(failure.problems)
    return result


def _document(pack: Pack, wanted: str | None) -> Text:
    """Choose the one asked for if the pack has it; else a zine, the pregens or the first."""
    documents = pack.content.documents
    return max(
        documents,
        key=lambda name: (
            name.casefold() == (wanted or "").casefold(),
            bool(documents[name].chapters),
            name == pack.document_with_role("pregens"),
        ),
        default=Text(""),
    )


def _build(pack: Pack, seed: str, name: Text, asked: PreviewRequest, result: BuildResult) -> None:
    document = pack.content.documents.get(name)
    keywords = {**vars(asked.options), "seed": seed, "settings": asked.chosen}
    shown: Pack | api.SavedParty = pack
    is_pregens = document and document.each and (document.role or name) in api.ROLES.values()
    if pack.content.character and (is_pregens or asked.kept):
        party = PartyState(*api.roll_party(pack, asked.kept, **keywords))
        # Their file is read back, so that the page shows just what a download of it would print.
        shown = api.load_party(PARTY_FILE, pack, data=party.text)
        result.party = party if is_pregens else None
    kit = api.build(shown, None, only=[name] if document else [], **keywords)
    result.kit, result.problems = kit, list(kit.warnings)
    folded = any(printout.finish in ("booklet", "minizine") for printout in kit.printouts)
    result.spreads = folded or bool(document and document.chapters and document.fold != "none")


def _about(pack: Pack, document: str, seed: str) -> dict[str, Any]:
    content = pack.content
    return {
        "title": str(pack.title),
        "noun": str(pack.inherited("noun", "character")),
        "document": str(document),
        "seed": seed,
        "documents": [[str(n), title_of(n, one.title)] for n, one in content.documents.items()],
        "settings": [_control(name, setting) for name, setting in content.settings.items()],
    }


def _control(name: str, setting: Setting) -> dict[str, Any]:
    default, limits = literal(setting.default), find_band(setting.range or "")
    choices = list(map(str, setting.choices))
    if isinstance(default, Flag) and not choices:
        choices, default = ["yes", "no"], "yes" if default else "no"
    return {
        "name": str(name),
        "label": title_of(name),
        "note": str(setting.note or ""),
        "default": str(default),
        "choices": choices,
        "number": isinstance(default, int),
        "limits": list(limits) if limits else None,
    }
