"""Keeps the reader's pages up to date, and holds the last good ones while there is a problem."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from goblinprint.api import Kit
from goblinprint.cache import digest
from goblinprint.diagnostics import GoblinprintError, Problem
from goblinprint.web.build import build_document
from goblinprint.web.rasters import Rasters
from goblinprint.web.snapshot import Snapshot
from goblinprint.web.worker import Worker

_PATIENCE = 8
"""After this many seconds a build gives way to a newer one. A worker's first never does."""


@dataclass(frozen=True)
class Edition:
    """The last successful build of the document on show."""

    document: str
    kit: Kit
    pdf: bytes
    stamp: str
    sizes: list[tuple[float, float]]
    spreads: bool


class Reader:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change, self._worker, self.rasters = on_change, Worker(), Rasters()
        self._wanted: tuple[Snapshot, str] | None = None
        self._stale = asyncio.Event()
        self.edition: Edition | None = None
        self.problems: list[Problem] = []
        self.building, self.failed = True, False

    def show(self, snapshot: Snapshot, document: str) -> None:
        self._wanted, self.building = (snapshot, document), True
        self._stale.set()

    async def run(self) -> None:
        # The worker takes a moment to start, so it does that while the pack is being read.
        await self._worker.call(_warm_up)
        is_warm = False
        while await self._stale.wait():
            self._stale.clear()
            assert self._wanted
            build = asyncio.create_task(self._build(*self._wanted))
            try:
                while not (await asyncio.wait([build], timeout=_PATIENCE))[0]:
                    if self._stale.is_set() and is_warm:
                        is_warm = False
                        break
                else:
                    is_warm = True
                    build.result()
            finally:
                build.cancel()
            self.building = self._stale.is_set()
            self._on_change()

    async def _build(self, snapshot: Snapshot, document: str) -> None:
        try:
            if snapshot.problems:
                raise GoblinprintError(*snapshot.problems)
            kit, spreads = await self._worker.call(build_document, snapshot, document)
        except GoblinprintError as failure:
            self.problems, self.failed = snapshot.for_the_user(failure.problems), True
            return
        pdf = kit.files[f"{kit.printouts[0].name}.pdf"]
        sizes = await self.rasters.sizes(pdf)
        self.edition = Edition(document, kit, pdf, digest(pdf)[:16], sizes, spreads)
        self.problems, self.failed = snapshot.for_the_user(kit.warnings), False

    def close(self) -> None:
        self._worker.close()


def _warm_up() -> None:
    """Do nothing. Calling this makes the worker start, and import what a build needs."""
