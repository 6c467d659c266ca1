"""A session as the page is told of it."""

from typing import Any

from goblinprint.api import Printout
from goblinprint.diagnostics import Problem
from goblinprint.web.build import PARTY_FILE
from goblinprint.web.request import PreviewRequest
from goblinprint.web.session import LastGoodBuild, Session

_KINDS = {
    "booklet": "Booklet to fold",
    "minizine": "Mini-zine to fold",
    "two-up": "Two to a sheet",
}


def view(session: Session) -> dict[str, Any]:
    asked, about = session.asked, session.about
    offered = {name.casefold(): name for name, _ in about.get("documents", ())}
    return {
        "title": asked.pack.stem,
        "noun": "character",
        "documents": [],
        "settings": [],
        **about,
        "document": offered.get((asked.document or "").casefold(), about.get("document")),
        "seed": asked.seed or about.get("seed", ""),
        "paper": asked.options.paper,
        "ink": asked.options.ink,
        "chosen": dict(asked.chosen),
        "building": session.building,
        "failed": session.failed,
        "problems": list(map(_problem, session.problems)),
        "edition": session.last_good and _last_good(session.last_good, asked),
    }


def _problem(problem: Problem) -> dict[str, Any]:
    excerpt = "\n".join(problem.at.excerpt()) if problem.at else ""
    return {**problem.as_json(), "place": str(problem.at or ""), "excerpt": excerpt}


def _last_good(last_good: LastGoodBuild, asked: PreviewRequest) -> dict[str, Any]:
    members = last_good.party.members if last_good.party else ()
    downloads = list(map(_download, last_good.kit.printouts))
    if members:
        how = f"reprint with: goblinprint pregens --from {PARTY_FILE}"
        downloads.append({"file": PARTY_FILE, "label": "Party file", "how": how})
    return {
        "document": last_good.document,
        "title": last_good.kit.printouts[0].title,
        "stamp": last_good.stamp,
        "sizes": last_good.sizes,
        "spreads": last_good.spreads,
        "downloads": downloads,
        "party": [
            {
                "number": one["number"],
                "name": str(one.get("name") or one["number"]),
                "kept": one["number"] in asked.kept,
            }
            for one in members
        ],
    }


def _download(printout: Printout) -> dict[str, str]:
    label = _KINDS.get(printout.finish, "PDF")
    return {"file": f"{printout.name}.pdf", "label": label, "how": printout.how}
