"""Where a build's files go: a folder, a zip or memory."""

import io
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from goblinprint.build.results import DocumentFiles, Kit, Printout
from goblinprint.build.tasks import Runner
from goblinprint.build.write.atomic_write import OutputTransaction
from goblinprint.diagnostics import Problem, error, whole_file
from goblinprint.loading.files import display_path

_COMPANIONS = ("booklet", "booklet-cover", "minizine", "two-up", "cover", "backs")
_MOST_NAMED = 8


def write_kit(
    runner: Runner, made: Sequence[DocumentFiles], target: Path | None, whole: bool
) -> Kit:
    """Write into a folder, or a file ending in .zip. With no target, keep the files in the kit."""
    files: dict[str, bytes] = {}
    for name, data in (file for document in made for file in document.files.items()):
        if files.setdefault(name, data) != data:
            raise error(f'two documents would be written as "{name}"', hint="rename one")
    folder = Path() if target is None or is_zip(target) else target
    printouts = [replace(p, path=folder / f"{p.name}.pdf") for one in made for p in one.printouts]
    if target is None:
        return Kit(runner.request.seed, tuple(printouts), runner.warnings, files)
    outputs = {target: _zipped(files)} if is_zip(target) else {folder / n: files[n] for n in files}
    with OutputTransaction(runner.inputs) as transaction:
        for path, data in outputs.items():
            transaction.write(path, data)
    if not is_zip(target):
        documents = {folder / f"{name}.pdf" for name in runner.request.pack.content.documents}
        near = companions(printout.path for printout in printouts) - documents
        for place in sorted({printout.path.parent for printout in printouts}):
            found = place.glob("*.pdf") if whole else (p for p in near if p.parent == place)
            runner.context.warn(*leftovers(found, outputs))
        if folder / "roster.csv" in outputs:
            places = {path.parent for path in outputs}
            runner.context.warn(*leftovers(folder.glob("group-[0-9][0-9]"), places))
    return Kit(runner.request.seed, tuple(printouts), runner.warnings)


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def _zipped(files: dict[str, bytes]) -> bytes:
    from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return buffer.getvalue()


def write_as(document: DocumentFiles, file: Path, transaction: OutputTransaction) -> list[Printout]:
    """Write one document under the user's name for it. Companions, such as a booklet, follow."""
    first, printouts = document.printouts[0].name, []
    for printout in document.printouts:
        path = file.with_stem(file.stem + printout.name.removeprefix(first))
        transaction.write(path, document.files[f"{printout.name}.pdf"])
        printouts.append(replace(printout, path=path))
    return printouts


def companions(files: Iterable[Path]) -> set[Path]:
    """Return the other files that a build with other options makes for these documents."""
    return {file.with_stem(f"{file.stem}-{ending}") for file in files for ending in _COMPANIONS}


def leftovers(candidates: Iterable[Path], written: Collection[Path]) -> list[Problem]:
    """Warn of the files that an earlier build left. None is deleted: it may be the user's."""
    old = sorted(path for path in candidates if path not in written and path.exists())
    if not old:
        return []
    names = ", ".join(path.name for path in old[:_MOST_NAMED])
    more = f" and {len(old) - _MOST_NAMED:,} more" if len(old) > _MOST_NAMED else ""
    message = f"left from an earlier build, and not part of this one: {names}{more}"
    hint = "they may be out of date; delete them, or choose another place with -o"
    return [Problem(message, whole_file(display_path(old[0].parent)), hint, warning=True)]
