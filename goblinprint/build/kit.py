"""A whole kit: every document is made, and only then is anything written."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from goblinprint.build.documents import (
    find_document,
    load_document,
    make_document,
    slowest_first,
    store_document,
    warm_up,
)
from goblinprint.build.guide import GUIDE, has_guide, print_guide
from goblinprint.build.parties import party_warnings
from goblinprint.build.progress import Progress, no_progress
from goblinprint.build.request import BuildRequest
from goblinprint.build.results import DocumentFiles, Kit
from goblinprint.build.shop_filter import documents_for_shop
from goblinprint.build.workers import run_all, run_one, successes
from goblinprint.build.write.atomic_write import OutputTransaction
from goblinprint.build.write.output_paths import deliver, inputs_of
from goblinprint.diagnostics import GoblinprintError, error, whole_file
from goblinprint.loading.files import display_path
from goblinprint.loading.lint_keys import misspelt_attributes


def document_names(order: BuildRequest, only: Sequence[str] = ()) -> list[str]:
    documents = order.pack.content.documents
    usual = [name for name, document in documents.items() if not document.on_request]
    names = [find_document(order, name)[0] for name in only] or usual or list(documents)
    if not names:
        at = whole_file(display_path(order.pack.path))
        raise error("this pack has nothing to print", at, "add `tables` or `documents`")
    return list(dict.fromkeys(names))


def make_kit(
    order: BuildRequest,
    only: Sequence[str] = (),
    progress: Progress = no_progress,
    workers: int | None = None,
) -> list[DocumentFiles]:
    doubts = [*misspelt_attributes(order.pack), *party_warnings(order)]
    guided = has_guide(order) and (not only or GUIDE in only)
    asked = [find_document(order, name)[0] for name in only if not (guided and name == GUIDE)]
    # The guide counts every document's sheets, so it needs them all made.
    names = document_names(order, [*document_names(order), *asked] if guided else asked)
    names, left_out = (names, []) if only else documents_for_shop(order, names)
    made = _make_all(order, names, progress, workers)
    batches = [made[name] for name in dict.fromkeys(asked if only else names)]
    if guided:
        batches.append(_guide(order, list(made.values())))
    batches[0].warnings[:0] = doubts
    batches[-1].warnings += left_out
    return batches


def _make_all(
    order: BuildRequest, names: Sequence[str], progress: Progress, workers: int | None
) -> dict[str, DocumentFiles]:
    """Every document's problems are reported at once, in the order of `names`."""
    results: dict[str, DocumentFiles | GoblinprintError] = {
        name: batch for name in names if (batch := load_document(order, name))
    }
    waiting = sorted((n for n in names if n not in results), key=partial(slowest_first, order))
    if len(waiting) > 1:
        warm_up()
    progress(len(results), len(names))
    tasks = [partial(make_document, order, name) for name in waiting]
    for index, result in run_all(tasks, workers, trusted=order.trusted):
        results[waiting[index]] = result
        progress(len(results), len(names))
    return dict(zip(names, successes(results[name] for name in names), strict=True))


def _guide(order: BuildRequest, made: Sequence[DocumentFiles]) -> DocumentFiles:
    # Its words depend on the other documents' numbers of pages.
    edition = f"{GUIDE} {[batch.printouts for batch in made]}"
    task = partial(_new_guide, order, made, edition)
    return load_document(order, edition) or run_one(task, trusted=order.trusted)


def _new_guide(order: BuildRequest, made: Sequence[DocumentFiles], edition: str) -> DocumentFiles:
    guide = print_guide(order, made)
    store_document(order, edition, guide)
    return guide


def build_kit(
    order: BuildRequest,
    output: Path,
    only: Sequence[str] = (),
    progress: Progress = no_progress,
    workers: int | None = None,
) -> Kit:
    batches = make_kit(order, only, progress, workers)
    with OutputTransaction(inputs_of(order)) as transaction:
        return deliver(order, batches, order.folder(output), transaction)
