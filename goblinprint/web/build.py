"""One build of one document, from the files as they are now. This runs in the builder process."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from goblinprint.build.kit import document_names, make_kit
from goblinprint.build.pregens import DOCUMENTS
from goblinprint.build.request import BuildRequest
from goblinprint.build.results import DocumentFiles
from goblinprint.diagnostics import GoblinprintError, Problem
from goblinprint.dice.ranges import find_band
from goblinprint.engine.tables import title_of
from goblinprint.formula.text import literal
from goblinprint.formula.values import Flag
from goblinprint.loading.packs import load_pack
from goblinprint.model.base import Text
from goblinprint.model.pack import Pack, Setting
from goblinprint.web.party import PartyState, for_party, reroll_unlocked
from goblinprint.web.request import PreviewRequest


@dataclass
class BuildResult:
    """As much as could be made before the first thing that stopped it."""

    problems: list[Problem] = field(default_factory=list)
    about: dict[str, Any] = field(default_factory=dict)
    """What the page's controls offer."""
    ancestry: tuple[Path, ...] = ()
    batch: DocumentFiles | None = None
    spreads: bool = False
    party: PartyState | None = None


def make_proof(wish: PreviewRequest) -> BuildResult:
    proof = BuildResult()
    try:
        # The kit's memories are keyed by order, so a new pack and a new order see every edit.
        pack = load_pack(wish.pack)
        proof.ancestry = pack.ancestry
        seed = str(wish.seed or pack.lineage[0].seed or wish.spare_seed)
        order = BuildRequest(pack, seed, wish.chosen, wish.look, wish.printing)
        name = _document(order, wish.document)
        proof.about = _about(pack, name, seed)
        _build(order, name, wish, proof)
    except GoblinprintError as failure:
        proof.problems = list(failure.problems)
    return proof


def _document(order: BuildRequest, wanted: str | None) -> Text:
    """The one asked for while the pack still has it; else a zine, the pregens or the first."""
    document_names(order)
    documents = order.pack.content.documents
    return max(
        documents,
        key=lambda name: (
            name.casefold() == (wanted or "").casefold(),
            bool(documents[name].chapters),
            name == DOCUMENTS["sheet"],
        ),
    )


def _build(order: BuildRequest, name: Text, wish: PreviewRequest, proof: BuildResult) -> None:
    document = order.pack.content.documents[name]
    is_pregens = name in DOCUMENTS.values() and bool(document.each)
    if order.game.recipe.fields and (is_pregens or wish.kept):
        party = reroll_unlocked(order, wish.kept)
        order = for_party(order, party)
        proof.party = party if is_pregens else None
    [batch] = make_kit(order, [name])
    proof.batch, proof.problems = batch, list(dict.fromkeys(batch.warnings))
    folded = any(printout.finish in ("booklet", "minizine") for printout in batch.printouts)
    proof.spreads = folded or (bool(document.chapters) and document.fold != "none")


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
