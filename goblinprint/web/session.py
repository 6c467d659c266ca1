"""What is wished for, what was last built, and the loop that keeps the second up with the first."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from goblinprint import bundle
from goblinprint.build.results import DocumentFiles
from goblinprint.cache import digest
from goblinprint.diagnostics import Problem
from goblinprint.web.build import BuildResult
from goblinprint.web.builder import Builder
from goblinprint.web.party import PARTY_FILE, PartyState
from goblinprint.web.rasters import Rasters
from goblinprint.web.request import Change, PreviewRequest
from goblinprint.web.watcher import FONTS, Watcher

_PATIENCE = 8
"""Seconds that a build may go on once a newer one is waiting."""


@dataclass(frozen=True)
class LastGoodBuild:
    """The last build that went well."""

    document: str
    batch: DocumentFiles
    pdf: bytes
    stamp: str
    sizes: list[tuple[float, float]]
    spreads: bool
    party: PartyState | None

    @property
    def files(self) -> dict[str, bytes]:
        return self.batch.files | ({PARTY_FILE: self.party.text.encode()} if self.party else {})


class Session:
    def __init__(self, wish: PreviewRequest, tell: Callable[[str], None]) -> None:
        self.wish, self._tell = wish, tell
        self.about: dict[str, Any] = {}
        self.problems: list[Problem] = []
        self.edition: LastGoodBuild | None = None
        self.building, self.failed = True, False
        self.listeners: set[asyncio.Event] = set()
        self.rasters = Rasters()
        self._builder, self._watcher = Builder(), Watcher(self._saved)
        self._roots = {wish.pack, bundle.TEMPLATES, bundle.CONTENT}
        self._stale = asyncio.Event()
        self._new_fonts = False

    def change(self, change: Change) -> None:
        party = self.edition and self.edition.party
        self.wish = change.applied(self.wish, party.members if party else ())
        self._outdated()

    def _saved(self, files: set[Path]) -> None:
        self._new_fonts |= any(file.suffix.lower() in FONTS for file in files)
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
                if proof := await self._build():
                    await self._adopt(proof)
                self._announce(building=self._stale.is_set())
                await self._stale.wait()
        finally:
            self._builder.stop()
            await self._watcher.stop()

    async def _build(self) -> BuildResult | None:
        if self._new_fonts:
            # ReportLab keeps the first font that it saw of each name.
            self._builder.stop()
            self._new_fonts = False
        build = asyncio.create_task(self._builder.build(self.wish))
        while not (await asyncio.wait([build], timeout=_PATIENCE))[0]:
            if self._stale.is_set():
                build.cancel()
                self._builder.stop()
                return None
        return build.result()

    async def _adopt(self, proof: BuildResult) -> None:
        if proof.batch:
            pdf = proof.batch.files[f"{proof.batch.printouts[0].name}.pdf"]
            sizes, name = await self.rasters.sizes(pdf), proof.about["document"]
            stamp = digest(pdf)[:16]
            self.edition = LastGoodBuild(
                name, proof.batch, pdf, stamp, sizes, proof.spreads, proof.party
            )
        if proof.problems != self.problems:
            self._tell("\n\n".join(map(str, proof.problems)) or "No problems now.")
        self.about = proof.about or self.about
        self.problems, self.failed = proof.problems, proof.batch is None
        # A parent that cannot be loaded is known only by where its problems are.
        faulty = (Path(one.at.source.name) for one in proof.problems if one.at and self.failed)
        for path in [*proof.ancestry, *(path.resolve() for path in faulty if path.is_file())]:
            if not any(path.is_relative_to(root) for root in self._roots):
                self._roots.add(path)
                self._stale.set()
