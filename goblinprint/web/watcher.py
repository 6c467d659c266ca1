"""Notices when a file that a pack may use is saved."""

import asyncio
import contextlib
from collections.abc import Callable, Iterable
from pathlib import Path

from watchfiles import Change, awatch

from goblinprint.assets.font_files import SUFFIXES
from goblinprint.assets.search_path import PICTURES
from goblinprint.loading.file_types import is_spreadsheet

# No suffix at all stands for a folder.
_USED = {"", ".yaml", ".yml", ".md", ".markdown", ".txt", ".html", ".css", ".pdf", ".icc"}
_USED |= {*PICTURES, *SUFFIXES}
_NOT_CONTENT = {"output", "node_modules", "__pycache__"}
# A pack of one file may sit in a home folder, which is too large to watch whole.
_MOST_FOLDERS = 400


def _is_content(path: Path) -> bool:
    return path.name not in _NOT_CONTENT and not path.name.startswith((".", "~", "#"))


def _matters(_change: Change, name: str) -> bool:
    path = Path(name)
    return _is_content(path) and (path.suffix.lower() in _USED or is_spreadsheet(name))


def _folders_under(root: Path) -> list[Path]:
    """List folders, nearest first. For a file or a missing folder, start at the one above."""
    folders = [next(path for path in (root, *root.parents) if path.is_dir())]
    for folder in folders:
        with contextlib.suppress(OSError):
            inside = (path for path in folder.iterdir() if _is_content(path))
            folders += sorted(path for path in inside if not path.is_symlink() and path.is_dir())
        if len(folders) >= _MOST_FOLDERS:
            break
    return folders[:_MOST_FOLDERS]


class Watcher:
    def __init__(self, on_save: Callable[[], None]) -> None:
        self._on_save = on_save
        self._done = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()

    async def watch(self, roots: Iterable[Path]) -> None:
        """Start afresh, so that new folders are seen. What is saved from now on is reported."""
        self._done.set()
        self._done = asyncio.Event()
        folders = {folder for root in roots for folder in _folders_under(root)}
        task = asyncio.create_task(self._report(folders, self._done))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        await asyncio.sleep(0)

    async def stop(self) -> None:
        self._done.set()
        await asyncio.gather(*self._tasks)

    async def _report(self, folders: set[Path], done: asyncio.Event) -> None:
        # Polling is for when the system has no watches left to give.
        for polling in (None, True):
            with contextlib.suppress(OSError, RuntimeError):
                async for _ in awatch(
                    *filter(Path.is_dir, folders),
                    watch_filter=_matters,
                    stop_event=done,
                    recursive=False,
                    force_polling=polling,
                    ignore_permission_denied=True,
                ):
                    self._on_save()
                return
