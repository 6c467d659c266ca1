"""Describes a session as the JSON that the page draws."""

from typing import Any

from goblinprint import bundle
from goblinprint.api import PARTY_FILE, Printout, Roster
from goblinprint.diagnostics import Problem
from goblinprint.web.jobs import Job
from goblinprint.web.messages import Printing
from goblinprint.web.reader import Edition
from goblinprint.web.session import Reply, Session
from goblinprint.web.shelf import key_of

PARTY_SHEET = "party.csv"
_DOWNLOAD_LABELS = {
    "booklet": "Booklet to fold",
    "cover": "Cover",
    "minizine": "Mini-zine to fold",
    "two-up": "Two to a sheet",
}
_BEFORE_LOADING = {
    "noun": "character",
    "documents": [],
    "settings": [],
    "catalogue": [],
    "adventures": [],
}


def view(session: Session) -> dict[str, Any]:
    choices, about, reader = session.choices, session.about, session.reader
    roster, history = session.last_good.roster, session.history
    seed = choices.seed or about.get("seed", "")
    return {
        "title": choices.pack.stem,
        **_BEFORE_LOADING,
        **about,
        "game": key_of(choices.pack),
        "bundled": bundle.holds(choices.pack),
        "asked_for": history.launch and history.launch.document,
        "games": [
            {"key": key_of(pack), "bundled": bundle.holds(pack), **cover}
            for pack, cover in session.shelf.covers.items()
        ],
        "document": session.document or None,
        "seed": seed,
        "adventure_seed": choices.adventure_seed or seed,
        "paper": choices.options.paper,
        "ink": choices.options.ink,
        "printing": {name: getattr(choices.options, name) for name in Printing.model_fields},
        "chosen": choices.settings,
        "building": session.building,
        "failed": reader.failed,
        "problems": list(map(_problem, reader.problems)),
        "edition": reader.edition and _edition(reader.edition, session),
        "roster": roster and _roster(roster, choices.lineup.kept),
        "reply": session.reply and _reply(session.reply),
        "jobs": list(map(_job, session.jobs.all.values())),
        "can_undo": bool(history.past),
        "can_redo": bool(history.future),
    }


def _problem(problem: Problem) -> dict[str, Any]:
    excerpt = "\n".join(problem.at.excerpt()) if problem.at else ""
    return problem.as_json() | {"place": str(problem.at or ""), "excerpt": excerpt}


def _roster(roster: Roster, kept: frozenset[int]) -> dict[str, Any]:
    return {
        "players": roster.players,
        "sizes": roster.sizes,
        "cards": [card | {"kept": card["number"] in kept} for card in roster.cards],
        "choices": roster.choices,
    }


def _reply(reply: Reply) -> dict[str, Any]:
    edit, upload = reply.change.edit, reply.change.open
    return {
        "edit": edit and edit.model_dump(),
        "opened": upload and upload.name,
        "problems": list(map(_problem, reply.problems)),
    }


def _job(job: Job) -> dict[str, Any]:
    return {
        "number": job.number,
        "ticket": job.order.ticket,
        "kind": job.order.kind,
        "state": job.state,
        "progress": job.progress,
        "file": job.file and job.file.name,
        "pages": len(job.pages),
        "problems": list(map(_problem, job.problems)),
    }


def _edition(edition: Edition, session: Session) -> dict[str, Any]:
    choices, roster = session.choices, session.last_good.roster
    catalogue = session.about.get("catalogue", ())
    shows_party = any(one["party"] and one["name"] == edition.document for one in catalogue)
    members = roster.members if roster and shows_party else ()
    downloads = list(map(_download, edition.kit.printouts))
    if members:
        how = f"reprint with: goblinprint pregens --from {PARTY_FILE} {choices.options.flags}"
        downloads.append({"file": PARTY_FILE, "label": "Party file", "how": how})
    return {
        "document": edition.document,
        "title": edition.kit.printouts[0].title,
        "stamp": edition.stamp,
        "sizes": edition.sizes,
        "spreads": edition.spreads,
        "downloads": downloads,
        "party": [
            {
                "number": one["number"],
                "name": str(one.get("name") or one["number"]),
                "kept": one["number"] in choices.lineup.kept,
            }
            for one in members
        ],
    }


def _download(printout: Printout) -> dict[str, str]:
    label = _DOWNLOAD_LABELS.get(printout.finish, "PDF")
    return {"file": f"{printout.name}.pdf", "label": label, "how": printout.how}
