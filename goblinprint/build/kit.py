"""The plan for a whole kit: which documents it has, and the tasks that make them.

What makes a document is imported late, because a kit that is all in the cache needs none of it.
"""

from collections.abc import Sequence

from goblinprint.build.context import BuildContext
from goblinprint.build.deck import DECK
from goblinprint.build.guide import GUIDE, guide_rows, has_guide, print_guide
from goblinprint.build.request import BuildRequest
from goblinprint.build.results import DocumentFiles
from goblinprint.build.tasks import Runner, Task
from goblinprint.diagnostics import OptionError, Problem, error, whole_file
from goblinprint.loading.files import display_path
from goblinprint.loading.lint_keys import misspelt_attributes
from goblinprint.model.documents import Document
from goblinprint.model.pack import Pack


def usual_documents(pack: Pack) -> list[str]:
    documents = {n: one for n, one in pack.content.documents.items() if not one.is_only_offered}
    if not documents:
        at = whole_file(display_path(pack.path))
        raise error("this pack has nothing to print", at, "add `tables` or `documents`")
    return [name for name, document in documents.items() if not document.on_request] or [*documents]


def make_kit(runner: Runner, only: Sequence[str] = (), guide: bool = False) -> list[DocumentFiles]:
    """Make the documents named, or else the usual ones and the print guide.

    `guide` adds a print guide to just the documents named.
    """
    pack = runner.request.pack
    check_inputs(runner)
    guided = has_guide(runner.request) and (not only or guide or GUIDE in only)
    asked: list[str] = [pack.find_document(n)[0] for n in only if not (guided and n == GUIDE)]
    # The kit's guide counts every document's sheets, so it needs them all made.
    whole = not only or (guided and not guide)
    names = list(dict.fromkeys([*(usual_documents(pack) if whole else ()), *asked]))
    check_battle_map_options(runner.request, names)
    if runner.request.options.printer and not only:
        from goblinprint.build.shop_filter import documents_for_shop

        names = documents_for_shop(runner, names)
    runner.expect(len(names) + guided)
    made = make_documents(runner, names)
    kit = [made[name] for name in dict.fromkeys(asked if only else names)]
    if guided:
        rows = guide_rows(pack, {name: files.printouts for name, files in made.items()})
        kit += runner.run([Task(GUIDE, print_guide, (rows, []), cached=True, size=1)])
    return kit


def check_battle_map_options(request: BuildRequest, names: Sequence[str]) -> None:
    documents, asked = request.pack.content.documents.items(), request.options
    if (asked.rooms or asked.grid) and not any(d.is_battle_map for n, d in documents if n in names):
        raise OptionError(Problem("--room and --grid go with --only battle-map"))


def check_inputs(runner: Runner) -> None:
    """Stop at a mistake that every document would meet, and warn of doubtful inputs."""
    runner.run([Task(runner.request.pack.name, _check_inputs, cached=True)])


def _check_inputs(context: BuildContext) -> DocumentFiles:
    context.warn(*misspelt_attributes(context.game.pack))
    context.warn(*(warning for member in context.members for warning in member.warnings))
    return DocumentFiles()


def make_documents(runner: Runner, names: Sequence[str]) -> dict[str, DocumentFiles]:
    documents = runner.request.pack.content.documents.items()
    costs = {str(name): _cost(document) for name, document in documents}
    tasks = [Task(n, _document, (str(n),), cached=True, size=1, cost=costs[n]) for n in names]
    # Each variant's blank is a task of its own, unless the other documents keep every core busy.
    waiting = [task.name for task in tasks if not task.from_cache(runner.context)]
    varied = [str(name) for name, one in documents if _has_variants(one) and name in waiting]
    if varied and len(waiting) < 2 * runner.workers:
        from goblinprint.build.documents import lay_out_blank, missing_blanks

        blanks = runner.call(missing_blanks, varied)
        runner.run([Task(blank[0], lay_out_blank, blank) for blank in blanks if len(blanks) > 1])
    return dict(zip(names, runner.run(tasks), strict=True))


def _document(context: BuildContext, name: str) -> DocumentFiles:
    from goblinprint.build.documents import make_document

    return make_document(context, name)


def _has_variants(document: Document) -> bool:
    return bool(document.each and (document.variant or document.template == DECK))


def _cost(document: Document) -> int:
    """Rank the time it takes: adventures, booklets, other flowing pages, then stamped ones."""
    if document.each:
        return 0
    return 1 + (document.page == "half") + bool(document.adventure or document.chapters)
