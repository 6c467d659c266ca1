"""A whole kit: every document is made, and only then is anything written."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from goblinprint.diagnostics import GoblinprintError, Report, error, whole_file
from goblinprint.kit.catalogue import for_its_shop
from goblinprint.kit.guide import GUIDE, has_guide, print_guide
from goblinprint.kit.jobs import (
    find_document,
    make_document,
    recall_document,
    remember_document,
    slowest_first,
    warm_up,
)
from goblinprint.kit.order import Order
from goblinprint.kit.parties import members, party_files
from goblinprint.kit.printouts import Batch, Kit
from goblinprint.kit.workers import run_all, run_one
from goblinprint.kit.writing import Delivery
from goblinprint.loading.files import shown

Progress = Callable[[int, int], None]
"""Told how much is done, and out of how much."""


def no_progress(_done: int, _total: int) -> None:
    pass


def document_names(order: Order, only: Sequence[str] = ()) -> list[str]:
    documents = order.pack.content.documents
    usual = [name for name, document in documents.items() if not document.on_request]
    names = [find_document(order, name)[0] for name in only] or usual or list(documents)
    if not names:
        at = whole_file(shown(order.pack.path))
        raise error("this pack has nothing to print", at, "add `tables` or `documents`")
    return list(dict.fromkeys(names))


def make_kit(
    order: Order,
    only: Sequence[str] = (),
    progress: Progress = no_progress,
    workers: int | None = None,
) -> list[Batch]:
    guided = has_guide(order) and (not only or GUIDE in only)
    # The guide counts every document's sheets, so it needs them all made.
    asked = [name for name in only if not (guided and name == GUIDE)]
    names = document_names(order, [*document_names(order), *asked] if guided else only)
    names, left_out = (names, []) if only else for_its_shop(order, names)
    batches = {name: recall_document(order, name) for name in names}
    waiting = [name for name in names if batches[name] is None]
    waiting.sort(key=partial(slowest_first, order))
    if len(waiting) > 1:
        warm_up()
    failures: dict[int, GoblinprintError] = {}
    progress(len(names) - len(waiting), len(names))
    tasks = [partial(make_document, order, name) for name in waiting]
    for done, (index, result) in enumerate(run_all(tasks, workers, trusted=order.trusted), 1):
        if isinstance(result, Batch):
            batches[waiting[index]] = result
        else:
            failures[index] = result
        progress(len(names) - len(waiting) + done, len(names))
    with Report() as report:
        for index in sorted(failures, key=lambda index: names.index(waiting[index])):
            report.problems += failures[index].problems
    made = [batch for batch in batches.values() if batch]
    made[-1].warnings += left_out
    if not guided:
        return made
    wanted = [find_document(order, name)[0] for name in asked] if only else names
    # Its words depend on the other documents' numbers of pages.
    edition = f"{GUIDE} {[batch.printouts for batch in made]}"
    guide = recall_document(order, edition) or run_one(
        partial(_guide, order, made, edition), trusted=order.pack.bundled
    )
    return [*(made[names.index(name)] for name in wanted), guide]


def _guide(order: Order, made: Sequence[Batch], edition: str) -> Batch:
    guide = print_guide(order, made)
    remember_document(order, edition, guide)
    return guide


def inputs_of(order: Order) -> list[Path]:
    """What `Delivery` would not know to be inputs. It hears of templates and images itself."""
    icc = order.printing.icc
    sources = [Path(source.name) for source in order.pack.sources]
    return [*sources, *filter(None, [icc]), *party_files(order)]


def deliver(order: Order, batches: Sequence[Batch], folder: Path, delivery: Delivery) -> Kit:
    files: dict[str, bytes] = {}
    for batch in batches:
        for name, data in batch.files.items():
            if files.setdefault(name, data) != data:
                raise error(f'two documents would be written as "{name}"', hint="rename one")
    for name, data in files.items():
        delivery.write(folder / name, data)
    printouts = (printout for batch in batches for printout in batch.printouts)
    return Kit(
        order.seed,
        tuple(replace(one, path=folder / f"{one.name}.pdf") for one in printouts),
        tuple(dict.fromkeys(warning for batch in batches for warning in batch.warnings)),
    )


def deliver_as(order: Order, batch: Batch, file: Path, delivery: Delivery) -> Kit:
    """One document under a name of the user's. Its companions, such as a booklet, follow it."""
    first = batch.printouts[0].name
    printouts = []
    for printout in batch.printouts:
        path = file.with_stem(file.stem + printout.name.removeprefix(first))
        delivery.write(path, batch.files[f"{printout.name}.pdf"])
        printouts.append(replace(printout, path=path))
    return Kit(order.seed, tuple(printouts), tuple(batch.warnings))


def build_kit(
    order: Order,
    output: Path,
    only: Sequence[str] = (),
    progress: Progress = no_progress,
    workers: int | None = None,
) -> Kit:
    doubts = [warning for member in members(order) for warning in member.warnings]
    batches = make_kit(order, only, progress, workers)
    batches[0].warnings[:0] = doubts
    with Delivery(inputs_of(order)) as delivery:
        return deliver(order, batches, order.folder(output), delivery)
