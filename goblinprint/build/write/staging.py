"""The hidden folder in which outputs wait. One that a killed run left is cleared by the next."""

import os
import secrets
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

if sys.platform != "win32":
    import fcntl

_NAME = ".goblinprint-{}.part"
_DAY = 24 * 60 * 60


@contextmanager
def locked(folder: Path, *, wait: bool = True) -> Iterator[bool | None]:
    """Whether the lock was got; None where the system has none. It ends with its process."""
    with ExitStack() as stack:
        got = None
        with suppress(OSError):
            if sys.platform != "win32":
                handle = os.open(folder, os.O_RDONLY)
                stack.callback(os.close, handle)
                try:
                    fcntl.flock(handle, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
                    got = True
                except BlockingIOError:
                    got = False
        yield got


@contextmanager
def staging_folder(beside: Path) -> Iterator[Path]:
    folder = beside / _NAME.format(secrets.token_hex(6))
    with ExitStack() as stack:
        with locked(beside):
            for other in beside.glob(_NAME.format("*")):
                _clear_if_abandoned(other)
            stack.callback(shutil.rmtree, folder, ignore_errors=True)
            folder.mkdir()
            stack.enter_context(locked(folder))
        yield folder


def _clear_if_abandoned(folder: Path) -> None:
    with suppress(OSError), locked(folder, wait=False) as got:
        if got or (got is None and folder.stat().st_mtime < time.time() - _DAY):
            shutil.rmtree(folder, ignore_errors=True)
