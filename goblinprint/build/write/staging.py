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
    """Lock a folder, and yield whether that worked, or None if its disk has no locks.

    The lock ends with its process, and leaves no file among the user's, as a library's would.
    """
    with ExitStack() as stack:
        got = None
        with suppress(OSError):
            while not (got := _try_lock(folder, stack)) and wait:
                time.sleep(0.02)
        yield got


def _try_lock(folder: Path, unlocking: ExitStack) -> bool:
    with suppress(BlockingIOError, FileExistsError), ExitStack() as stack:
        if sys.platform == "win32":
            flags = os.O_CREAT | os.O_EXCL | os.O_TEMPORARY
            stack.callback(os.close, os.open(folder / ".goblinprint.lock", flags))
        else:
            stack.callback(os.close, handle := os.open(folder, os.O_RDONLY))
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            # A forked worker has a copy of the handle, so closing ours is not enough.
            stack.callback(fcntl.flock, handle, fcntl.LOCK_UN)
        unlocking.push(stack.pop_all())
        return True
    return False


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
    with suppress(OSError):
        with locked(folder, wait=False) as got:
            abandoned = got or (got is None and folder.stat().st_mtime < time.time() - _DAY)
        # Windows cannot delete a folder while its lock is held.
        if abandoned:
            shutil.rmtree(folder, ignore_errors=True)
