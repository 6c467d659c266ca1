"""The page that says how to print the rest of a kit."""

from collections.abc import Sequence
from typing import Any

from goblinprint.build.documents import context_for, find_document
from goblinprint.build.request import BuildRequest
from goblinprint.build.results import DocumentFiles, Printout
from goblinprint.layout.pages import lay_out
from goblinprint.model.base import Text
from goblinprint.model.documents import Document
from goblinprint.paper.pages import page_of

GUIDE = "print-guide"
_GAME_NIGHT = ("pregens", "sheet", "reference", "adventure", "adventure-map", "counters", "screen")
"""The documents that come first, by their usual names, unless their `tonight` decides."""
_PANELS = ("screen", "screen-art")
_WAYS = {"standees.html": "tents", "miniatures.html": "figures"}
_SHELVES = {
    "booklet": 1,
    "minizine": 1,
    "cards": 2,
    "fold-over": 2,
    "tents": 3,
    "figures": 3,
    "panels": 4,
}
"""The rest are grouped by how they are finished, with plain sheets first."""


def has_guide(order: BuildRequest) -> bool:
    return order.look.target == "home" and GUIDE not in order.pack.content.documents


def print_guide(order: BuildRequest, batches: Sequence[DocumentFiles]) -> DocumentFiles:
    from goblinprint.templating.variables import document_variables

    context = context_for(order)
    document = Document(template=Text(f"{GUIDE}.html"), title=Text(context.label("Print guide")))
    files = sorted(
        (
            _row(order, batch.printouts[0].name, one)
            for batch in batches
            for one in batch.printouts
            if one.for_paper
        ),
        key=lambda row: row["place"],
    )
    variables = document_variables(
        context, context.templates, GUIDE, document, page_of("full", order.look.paper), {}
    )
    layout = lay_out(context, context.html(document.template, variables | {"files": files}), None)
    guide = DocumentFiles()
    guide.add(
        Printout(GUIDE, str(document.title), layout.pages, note="read this first"), layout.pdf
    )
    return guide


def _row(order: BuildRequest, name: str, printout: Printout) -> dict[str, Any]:
    document = find_document(order, name)[1]
    way = printout.finish or _WAYS.get(document.template, "panels" if name in _PANELS else "")
    spare = name == "sheet" and "pregens" in order.pack.content.documents
    first = name in _GAME_NIGHT and not spare if document.tonight is None else document.tonight
    turn = _GAME_NIGHT.index(name) if name in _GAME_NIGHT else len(_GAME_NIGHT)
    return {
        "name": f"{printout.name}.pdf",
        "title": printout.title,
        "copies": printout.copies,
        "sheets": printout.copies * (-(-printout.pages // 2) if printout.flip else printout.pages),
        "flip": printout.flip,
        "way": "duplex" if way == "cards" and printout.flip else way,
        "note": printout.note,
        "first": first,
        "place": (0, turn) if first else (1, _SHELVES.get(way, 0)),
    }
