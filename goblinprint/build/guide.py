"""The page that says how to print the rest of a kit."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from goblinprint.build.context import BuildContext
from goblinprint.build.request import BuildRequest
from goblinprint.build.results import DocumentFiles, Printout
from goblinprint.build.roles import finish_of, group_of, turn_tonight
from goblinprint.model.pack import Pack

GUIDE = "print-guide"


def has_guide(request: BuildRequest) -> bool:
    return request.options.target == "home" and GUIDE not in request.pack.content.documents


def guide_rows(pack: Pack, kit: Mapping[str, Sequence[Printout]]) -> list[dict[str, Any]]:
    """Describe each file that is for paper, in the order that the guide lists them."""
    rows = [_row(pack, name, one) for name in kit for one in kit[name] if one.for_paper]
    return sorted(rows, key=lambda row: row["place"])


def print_guide(
    context: BuildContext, rows: Sequence[Mapping[str, Any]], jobs: Sequence[Mapping[str, Any]]
) -> DocumentFiles:
    """Make the guide. `jobs` are the files that the rows have been gathered into, if any."""
    from goblinprint.build.documents import make_page

    variables = {"files": rows, "jobs": jobs, "group": context.request.group}
    made = make_page(context, GUIDE, context.label("Print guide"), variables, "read this first")
    return replace(made, depends_on_party=False)


def _row(pack: Pack, name: str, printout: Printout) -> dict[str, Any]:
    way, turn = printout.finish or finish_of(pack, name), turn_tonight(pack, name)
    special = "signatures" if printout.signatures else way == "cards" and printout.flip and "duplex"
    return {
        "name": f"{printout.name}.pdf",
        "title": printout.title,
        "copies": printout.copies,
        "sheets": printout.copies * (-(-printout.pages // 2) if printout.flip else printout.pages),
        "flip": printout.flip,
        "way": special or way,
        "signatures": printout.signatures,
        "note": printout.note,
        "first": turn is not None,
        "place": (1, group_of(way)) if turn is None else (0, turn),
    }
