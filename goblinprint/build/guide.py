"""The page that says how to print the rest of a kit."""

from collections.abc import Mapping, Sequence
from typing import Any

from goblinprint import bundle
from goblinprint.build.context import BuildContext
from goblinprint.build.request import BuildRequest
from goblinprint.build.results import DocumentFiles, Printout
from goblinprint.layout.pages import lay_out
from goblinprint.model.base import Text
from goblinprint.model.documents import Document
from goblinprint.model.pack import Pack
from goblinprint.paper.pages import page_of

GUIDE = "print-guide"


def has_guide(request: BuildRequest) -> bool:
    return request.options.target == "home" and GUIDE not in request.pack.content.documents


def print_guide(context: BuildContext, kit: Mapping[str, Sequence[Printout]]) -> DocumentFiles:
    """Make the guide, from the printouts of each document."""
    import yaml

    from goblinprint.templating.variables import document_variables

    roles = yaml.safe_load((bundle.TEMPLATES / "roles.yaml").read_bytes())
    pack, page = context.request.pack, page_of("full", context.look.paper)
    rows = [_row(pack, name, one, roles) for name in kit for one in kit[name] if one.for_paper]
    document = Document(template=Text(f"{GUIDE}.html"), title=Text(context.label("Print guide")))
    variables = document_variables(context, context.templates, GUIDE, document, page, {})
    variables["files"] = sorted(rows, key=lambda row: row["place"])
    layout, guide = (
        lay_out(context, context.html(document.template, variables), None),
        DocumentFiles(),
    )
    guide.add(
        Printout(GUIDE, str(document.title), layout.pages, note="read this first"), layout.pdf
    )
    return guide


def _row(pack: Pack, name: str, printout: Printout, roles: Mapping[str, Any]) -> dict[str, Any]:
    document = pack.find_document(name)[1]
    role, tonight, usual = document.role or name, roles["tonight"], roles["finish"]
    way = printout.finish or document.finish or usual.get(document.template, usual.get(role, ""))
    spare = pack.document_with_role(roles["spare_beside"].get(role, "")) in pack.content.documents
    first = role in tonight and not spare if document.tonight is None else document.tonight
    group = next((n for n, ways in enumerate(roles["groups"], 1) if way in ways), 0)
    return {
        "name": f"{printout.name}.pdf",
        "title": printout.title,
        "copies": printout.copies,
        "sheets": printout.copies * (-(-printout.pages // 2) if printout.flip else printout.pages),
        "flip": printout.flip,
        "way": "duplex" if way == "cards" and printout.flip else way,
        "note": printout.note,
        "first": first,
        "place": (0, [*tonight, role].index(role)) if first else (1, group),
    }
