"""`--tonight`: only what the table needs, as a one-sided and a two-sided print job."""

from collections.abc import Mapping, Sequence
from typing import Any

from goblinprint.build.context import BuildContext
from goblinprint.build.guide import GUIDE, guide_rows, print_guide
from goblinprint.build.kit import check_inputs, make_documents, usual_documents
from goblinprint.build.results import DocumentFiles, Printout
from goblinprint.build.roles import turn_tonight
from goblinprint.build.tasks import Runner, Task
from goblinprint.diagnostics import OptionError, Problem

FOLDER = "tonight"


def make_tonight(runner: Runner, only: Sequence[str] = ()) -> list[DocumentFiles]:
    """Make the guide and the two jobs, from the documents named or else those needed for play."""
    pack, options = runner.request.pack, runner.request.options
    if options.target != "home" or options.fillable or options.html:
        raise OptionError(Problem("--tonight is for a home printer, with no --fillable or --html"))
    check_inputs(runner)
    usual = usual_documents(pack)
    needed = [n for n in pack.content.documents if turn_tonight(pack, n) is not None and n in usual]
    asked = [pack.find_document(name)[0] for name in only if name != GUIDE]
    names = list(dict.fromkeys(asked or needed or usual))
    runner.expect(len(names) + 1)
    made = make_documents(runner, names)
    rows = [
        row | {"first": True}
        for row in guide_rows(pack, {name: one.printouts for name, one in made.items()})
        if row["copies"]
    ]
    pdfs = {name: pdf for one in made.values() for name, pdf in one.files.items()}
    # Printers turn on the long edge unless told otherwise.
    jobs = [_job("one-sided", None, rows), _job("two-sided", options.flip or "long", rows)]
    jobs = [job for job in jobs if job["files"]]
    guide = Task(GUIDE, print_guide, (rows, jobs), cached=True, size=1)
    return runner.run([guide]) + [_gather(runner.context, job, pdfs) for job in jobs]


def _job(name: str, flip: str | None, rows: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """Describe one job, with the first and last sheet that each of its files comes out on."""
    files, sheets = [], 0
    for row in rows:
        if bool(row["flip"]) == bool(flip):
            files.append({**row, "start": sheets + 1, "end": (sheets := sheets + row["sheets"])})
    return {"name": name, "flip": flip, "files": files, "sheets": sheets}


def _gather(
    context: BuildContext, job: Mapping[str, Any], pdfs: Mapping[str, bytes]
) -> DocumentFiles:
    from goblinprint.press.home.gather import JobPart, gather

    flip, made = job["flip"], DocumentFiles()
    parts = [JobPart(pdfs[row["name"]], row["copies"], row["flip"]) for row in job["files"]]
    title = context.request.pack.title
    pages = job["sheets"] * (2 if flip else 1)
    made.add(
        Printout(job["name"], title, pages, flip=flip, note="copies are included"),
        gather(parts, flip),
    )
    return made
