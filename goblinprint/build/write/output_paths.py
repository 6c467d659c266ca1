"""Where the files of an order go, and which files they must never replace."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from goblinprint.build.parties import party_files
from goblinprint.build.request import BuildRequest
from goblinprint.build.results import DocumentFiles, Kit
from goblinprint.build.write.atomic_write import OutputTransaction
from goblinprint.diagnostics import error


def inputs_of(order: BuildRequest) -> list[Path]:
    """What `Delivery` would not know to be inputs. It hears of templates and images itself."""
    icc = order.printing.icc
    sources = [Path(source.name) for source in order.pack.sources]
    return [*sources, *filter(None, [icc]), *party_files(order)]


def deliver(
    order: BuildRequest,
    batches: Sequence[DocumentFiles],
    folder: Path,
    transaction: OutputTransaction,
) -> Kit:
    files: dict[str, bytes] = {}
    for batch in batches:
        for name, data in batch.files.items():
            if files.setdefault(name, data) != data:
                raise error(f'two documents would be written as "{name}"', hint="rename one")
    for name, data in files.items():
        transaction.write(folder / name, data)
    printouts = (printout for batch in batches for printout in batch.printouts)
    return Kit(
        order.seed,
        tuple(replace(one, path=folder / f"{one.name}.pdf") for one in printouts),
        tuple(dict.fromkeys(warning for batch in batches for warning in batch.warnings)),
    )


def deliver_as(
    order: BuildRequest, batch: DocumentFiles, file: Path, transaction: OutputTransaction
) -> Kit:
    """One document under a name of the user's. Its companions, such as a booklet, follow it."""
    first = batch.printouts[0].name
    printouts = []
    for printout in batch.printouts:
        path = file.with_stem(file.stem + printout.name.removeprefix(first))
        transaction.write(path, batch.files[f"{printout.name}.pdf"])
        printouts.append(replace(printout, path=path))
    return Kit(order.seed, tuple(printouts), tuple(batch.warnings))
