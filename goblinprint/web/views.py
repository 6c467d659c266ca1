"""A session as the page is told of it."""

from typing import Any

from goblinprint.build.results import Printout
from goblinprint.diagnostics import Problem
from goblinprint.web.party import PARTY_FILE
from goblinprint.web.request import PreviewRequest
from goblinprint.web.session import LastGoodBuild, Session

_KINDS = {
    "booklet": "Booklet to fold",
    "minizine": "Mini-zine to fold",
    "two-up": "Two to a sheet",
}


def view(session: Session) -> dict[str, Any]:
    wish, about = session.wish, session.about
    offered = {name.casefold(): name for name, _ in about.get("documents", ())}
    return {
        "title": wish.pack.stem,
        "noun": "character",
        "documents": [],
        "settings": [],
        **about,
        "document": offered.get((wish.document or "").casefold(), about.get("document")),
        "seed": wish.seed or about.get("seed", ""),
        "paper": wish.look.paper,
        "ink": "light" if wish.look.light else "full",
        "chosen": dict(wish.chosen),
        "building": session.building,
        "failed": session.failed,
        "problems": list(map(_problem, session.problems)),
        "edition": session.edition and _edition(session.edition, wish),
    }


def _problem(problem: Problem) -> dict[str, Any]:
    excerpt = "\n".join(problem.at.excerpt()) if problem.at else ""
    return {**problem.as_json(), "place": str(problem.at or ""), "excerpt": excerpt}


def _edition(edition: LastGoodBuild, wish: PreviewRequest) -> dict[str, Any]:
    members = edition.party.members if edition.party else ()
    downloads = list(map(_download, edition.batch.printouts))
    if members:
        how = f"reprint with: goblinprint pregens --from {PARTY_FILE}"
        downloads.append({"file": PARTY_FILE, "label": "Party file", "how": how})
    return {
        "document": edition.document,
        "title": edition.batch.printouts[0].title,
        "stamp": edition.stamp,
        "sizes": edition.sizes,
        "spreads": edition.spreads,
        "downloads": downloads,
        "party": [
            {
                "number": one["number"],
                "name": str(one.get("name") or one["number"]),
                "kept": one["number"] in wish.kept,
            }
            for one in members
        ],
    }


def _download(printout: Printout) -> dict[str, str]:
    label = _KINDS.get(printout.finish, "PDF")
    return {"file": f"{printout.name}.pdf", "label": label, "how": printout.how}
