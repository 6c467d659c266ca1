"""The packs that the page may open: the bundled games, and those in the current folder."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any

from goblinprint import api, bundle
from goblinprint.cache import digest
from goblinprint.diagnostics import GoblinprintError, error
from goblinprint.loading.discovery import is_pack
from goblinprint.web.worker import Worker

_MOST_PACKS = 60


def key_of(pack: Path) -> str:
    """Return what the page calls a pack. It never sends a path."""
    return digest(bytes(pack))[:16]


class Shelf:
    def __init__(self, first: Path, worker: Worker, on_change: Callable[[], None]) -> None:
        """The `first` pack was named on the command line, so it may lie anywhere."""
        self._first, self._worker, self._on_change = first, worker, on_change
        self._wanted = asyncio.Event()
        self.covers: dict[Path, dict[str, Any]] = {}
        self.pictures: api.Pictures = {}

    def packs(self) -> list[Path]:
        return packs_in_reach(self._first)

    def find(self, key: str) -> Path:
        for pack in self.packs():
            if key_of(pack) == key:
                return pack
        raise error("that game is no longer there")

    def browse(self) -> None:
        """List the packs at once. Their titles and pictures follow."""
        self.covers = {pack: self.covers.get(pack, {"title": pack.stem}) for pack in self.packs()}
        self._wanted.set()

    async def run(self) -> None:
        while await self._wanted.wait():
            self._wanted.clear()
            for pack, old in list(self.covers.items()):
                if "pictures" in old and bundle.holds(pack):
                    continue
                try:
                    cover, pictures = await self._worker.call(api.cover, pack)
                except GoblinprintError:
                    cover, pictures = {"title": pack.stem, "pictures": [], "broken": True}, {}
                self.covers[pack] = cover
                self.pictures |= pictures
                self._on_change()


def packs_in_reach(*also: Path) -> list[Path]:
    names = sorted(bundle.games(), key=lambda name: name != bundle.default_game())
    return list(dict.fromkeys([*(bundle.CONTENT / name for name in names), *also, *_own_packs()]))


def _own_packs() -> list[Path]:
    here, inside = Path.cwd().resolve(), list[Path]()
    with suppress(OSError):
        inside = [p for p in sorted(here.iterdir()) if not (p.name[0] == "." or p.is_symlink())]
    if any(path.name.lower() in ("pack.yaml", "pack.yml") for path in inside):
        return [here]
    return [path for path in inside if not bundle.holds(path) and is_pack(path)][:_MOST_PACKS]


def pack_named(game: str, current: Path, shelf: list[Path]) -> Path:
    """Return the pack that a party file's `game` means, going by its name alone."""
    name = PurePosixPath(game.replace("\\", "/")).name.casefold()
    is_path = name != game.casefold()
    named = [pack for pack in shelf if name in (pack.name.casefold(), pack.stem.casefold())]
    if not named:
        hint = "start the preview in the folder that holds that game"
        raise error(f'this party is for "{game}", which is not among these games', hint=hint)
    return max(named, key=lambda pack: (bundle.holds(pack) != is_path, pack == current))
