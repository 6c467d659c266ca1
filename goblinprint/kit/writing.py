"""Files written whole or not at all."""

import contextlib
import os
import secrets
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Self

from goblinprint.diagnostics import error, whole_file
from goblinprint.loading.files import shown


@contextlib.contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as failure:
        hint = "close it if it is open in a viewer, or choose another place with -o"
        reason = failure.strerror or failure
        raise error(f"cannot write this: {reason}", whole_file(shown(path)), hint) from None


class Delivery:
    """Files are put beside their targets, and replace them only when the block ends well."""

    def __init__(self, inputs: Collection[Path] = ()) -> None:
        self._inputs = {path.resolve() for path in inputs}
        self._waiting: dict[Path, Path] = {}
        self._new: set[Path] = set()

    def write(self, path: Path, data: bytes, *, overwrite: bool = True) -> None:
        at = whole_file(shown(path))
        with _explained(path):
            if path.resolve() in self._inputs:
                raise error("this is an input, and is never replaced", at, "choose another name")
            if path.is_dir():
                raise error("this is a folder", at, "give the name of a file")
            if not overwrite:
                refuse_existing(path)
                self._new.add(path)
            if path in self._waiting:
                raise error("two outputs would have this name", at, "rename one of them")
            if path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data:
                # Left as it is, so that its date shows when it last changed.
                return
            path.parent.mkdir(parents=True, exist_ok=True)
            self._waiting[path] = draft = path.with_name(f".{secrets.token_hex(8)}.part")
            draft.write_bytes(data)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, _raised: object, _trace: object) -> None:
        try:
            for path, draft in self._waiting.items() if kind is None else ():
                with _explained(path):
                    if path in self._new:
                        # Claims the name, in case another run has taken it since it was checked.
                        os.close(os.open(path, os.O_CREAT | os.O_EXCL))
                    draft.replace(path)
        finally:
            for draft in self._waiting.values():
                with contextlib.suppress(OSError):
                    draft.unlink()


def refuse_existing(path: Path) -> None:
    if os.path.lexists(path):
        hint = "choose another name, or delete it yourself"
        raise error("this exists already, and is never overwritten", whole_file(shown(path)), hint)
