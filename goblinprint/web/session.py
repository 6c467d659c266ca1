"""The preview's request and its last good build, and the loop that rebuilds."""

import asyncio
import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from goblinprint import bundle
from goblinprint.api import Kit
from goblinprint.cache import digest
from goblinprint.diagnostics import GoblinprintError, Problem
from goblinprint.pool import Pool
from goblinprint.pool.worker import Call
from goblinprint.web.build import PARTY_FILE, BuildResult, PartyState, build_preview
from goblinprint.web.rasters import Rasters
from goblinprint.web.request import Change, PreviewRequest
from goblinprint.web.watcher import Watcher

_PATIENCE = 8
"""Seconds that a build may go on once a newer one is waiting."""


@dataclass(frozen=True)
class LastGoodBuild:
    """The last build that went well."""

    document: str
    kit: Kit
    pdf: bytes
    stamp: str
    sizes: list[tuple[float, float]]
    spreads: bool
    party: PartyState | None

    @property
    def files(self) -> dict[str, bytes]:
        return dict(self.kit.files) | ({PARTY_FILE: self.party.text.encode()} if self.party else {})


class Session:
    def __init__(self, asked: PreviewRequest, tell: Callable[[str], None]) -> None:
        self.asked, self._tell = asked, tell
        self.about: dict[str, Any] = {}
        self.problems: list[Problem] = []
        self.last_good: LastGoodBuild | None = None
        self.building, self.failed = True, False
        self.listeners: set[asyncio.Event] = set()
        self.rasters = Rasters()
        self._pool, self._watcher = Pool("spawn"), Watcher(self._saved)
        self._roots = {asked.pack, bundle.TEMPLATES, bundle.CONTENT}
        self._stale = asyncio.Event()

    def change(self, change: Change) -> None:
        party = self.last_good and self.last_good.party
        self.asked = change.applied(self.asked, party.members if party else ())
        self._outdated()

    def _saved(self, _files: set[Path]) -> None:
        self._outdated()

    def _outdated(self) -> None:
        self._stale.set()
        self._announce(building=True)

    def _announce(self, building: bool) -> None:
        self.building = building
        for listener in self.listeners:
            listener.set()

    async def run(self) -> None:
        try:
            while True:
                self._stale.clear()
                await self._watcher.watch(self._roots)
                if result := await self._build():
                    await self._adopt(result)
                self._announce(building=self._stale.is_set())
                await self._stale.wait()
        finally:
            self._pool.close()
            await self._watcher.stop()

    async def _build(self) -> BuildResult | None:
        """Build in a worker, since rendering is not thread-safe. Return None if it is overtaken."""
        cancel, call = threading.Event(), Call("this preview", build_preview)
        results = self._pool.run(self.asked, [call], cancel=cancel)
        build = asyncio.create_task(asyncio.to_thread(list, results))
        try:
            while not (await asyncio.wait([build], timeout=_PATIENCE))[0]:
                if self._stale.is_set():
                    return None
        finally:
            cancel.set()
            build.cancel()
        [(_, result)] = build.result()
        return BuildResult([*result.problems]) if isinstance(result, GoblinprintError) else result

    async def _adopt(self, result: BuildResult) -> None:
        if result.kit:
            pdf = result.kit.files[f"{result.kit.printouts[0].name}.pdf"]
            sizes, name = await self.rasters.sizes(pdf), result.about["document"]
            stamp = digest(pdf)[:16]
            self.last_good = LastGoodBuild(
                name, result.kit, pdf, stamp, sizes, result.spreads, result.party
            )
        if result.problems != self.problems:
            self._tell("\n\n".join(map(str, result.problems)) or "No problems now.")
        self.about = result.about or self.about
        self.problems, self.failed = result.problems, result.kit is None
        # A parent that cannot be loaded is known only by where its problems are.
        faulty = (one.at.source.path for one in result.problems if one.at and self.failed)
        for path in [*result.ancestry, *(path.resolve() for path in faulty if path)]:
            if not any(path.is_relative_to(root) for root in self._roots):
                self._roots.add(path)
                self._stale.set()
