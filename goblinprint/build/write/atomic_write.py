"""Files written whole or not at all."""

import errno
import os
import shutil
import stat
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, Self

from goblinprint.build.write.staging import locked, staging_folder
from goblinprint.diagnostics import error, whole_file
from goblinprint.loading.files import display_path

_CLOSE_IT = "close it if it is open in a viewer, or choose another place with -o"


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as failure:
        hint = "free some space" if failure.errno == errno.ENOSPC else _CLOSE_IT
        reason = failure.strerror or failure
        raise error(f"cannot write this: {reason}", whole_file(display_path(path)), hint) from None


class _Draft(NamedTuple):
    file: Path
    overwrite: bool


class OutputTransaction:
    """Files are put beside their targets, and replace them only when the block ends well."""

    def __init__(self, inputs: Callable[[], Iterable[Path]] = tuple) -> None:
        """`inputs` gives the files that have been read so far, which are never replaced."""
        self._inputs = inputs
        self._waiting: dict[Path, _Draft] = {}
        self._staging: dict[Path, Path] = {}
        self._identities: dict[Path, tuple[int, int] | None] = {}
        self._tidying = ExitStack()

    def write(self, path: Path, data: bytes, *, overwrite: bool = True) -> None:
        with _explained(path):
            if not overwrite:
                refuse_existing(path)
            if path in self._waiting:
                at = whole_file(display_path(path))
                raise error("two outputs would have this name", at, "rename one of them")
            staging = self._staging_in(path.parent)
            # On Windows, another build cannot replace a file while we look at it.
            with locked(path.parent):
                if replaces := path.exists():
                    if _holds(path, data):
                        # Left as it is, so that its date shows when it last changed.
                        return
                    self._refuse_to_replace(path)
            draft = staging / str(len(self._waiting))
            with draft.open("wb") as file:
                file.write(data)
                if replaces:
                    # Or a power cut could leave an empty file in place of a good one.
                    file.flush()
                    os.fsync(file.fileno())
            self._waiting[path] = _Draft(draft, overwrite)

    def _staging_in(self, folder: Path) -> Path:
        if folder not in self._staging:
            folder.mkdir(parents=True, exist_ok=True)
            self._staging[folder] = self._tidying.enter_context(staging_folder(folder))
        return self._staging[folder]

    def _refuse_to_replace(self, path: Path) -> None:
        at = whole_file(display_path(path))
        for file in set(self._inputs()) - self._identities.keys():
            self._identities[file] = _identity(file)
        if _identity(path) in self._identities.values():
            raise error("this is an input, and is never replaced", at, "choose another name")
        if not path.is_file():
            kind = "a folder" if path.is_dir() else "a device or a pipe"
            raise error(f"this is {kind}", at, "give the name of a file")
        if not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
            raise error("this file is read-only", at, "unlock it, or choose another place with -o")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, _raised: object, _trace: object) -> None:
        with self._tidying:
            if kind is None and self._waiting:
                # Two builds at once take turns, so that a folder holds one kit and not a mixture.
                with locked(min(self._staging)), ExitStack() as undoing:
                    for path, draft in self._waiting.items():
                        with _explained(path):
                            _put(draft, path, undoing)
                    undoing.pop_all()


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def _put(draft: _Draft, path: Path, undoing: ExitStack) -> None:
    last_good = None
    if not draft.overwrite:
        # Claims the name, in case another run has taken it since it was checked.
        os.close(os.open(path, os.O_CREAT | os.O_EXCL))
    elif path.exists():
        last_good = draft.file.with_suffix(".old")
        try:
            last_good.hardlink_to(path)
        except OSError:
            shutil.copy2(path, last_good)
    undoing.callback(_restore, path, last_good)
    draft.file.replace(path)


def _restore(path: Path, last_good: Path | None) -> None:
    with suppress(OSError):
        if last_good:
            last_good.replace(path)
        else:
            path.unlink()


def _identity(path: Path) -> tuple[int, int] | None:
    """Return what is the same for every spelling of a file's name, and every link to it."""
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_dev, found.st_ino


def refuse_existing(path: Path) -> None:
    if os.path.lexists(path):
        hint = "choose another name, or delete it yourself"
        raise error(
            "this exists already, and is never overwritten", whole_file(display_path(path)), hint
        )
