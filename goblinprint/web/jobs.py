"""The queue of downloads that take a while. They are made in turn, each on every core."""

import asyncio
import shutil
import tempfile
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Literal

from goblinprint.diagnostics import Cancelled, GoblinprintError, Problem, describe_exception
from goblinprint.pool import Pool
from goblinprint.web.downloads import PREVIEW, make_download
from goblinprint.web.messages import Order
from goblinprint.web.snapshot import Snapshot

_FINISHED_KEPT = 2


@dataclass
class Job:
    number: int
    order: Order
    snapshot: Snapshot
    """What the page showed when this was ordered."""
    state: Literal["waiting", "running", "done", "failed"] = "waiting"
    progress: tuple[int, int] = (0, 0)
    file: Path | None = None
    pages: list[Path] = field(default_factory=list)
    """A picture of each page, if this is a preview."""
    problems: list[Problem] = field(default_factory=list)
    cancel: threading.Event = field(default_factory=threading.Event)


class Jobs:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change, self._pool = on_change, Pool("spawn")
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._numbers, self._waiting = count(1), asyncio.Queue[Job]()
        self.all: dict[int, Job] = {}

    def add(self, order: Order, snapshot: Snapshot) -> None:
        """Queue an order, unless a second click asks for what is already on its way."""
        unfinished = [job for job in self.all.values() if job.state in ("waiting", "running")]
        again = {"ticket": order.ticket}
        if any(
            j.snapshot is snapshot and j.order.model_copy(update=again) == order for j in unfinished
        ):
            return
        finished = [job for job in self.all.values() if job not in unfinished]
        for job in finished:
            if job.state == "failed" or job not in finished[-_FINISHED_KEPT:]:
                self.cancel(job.number)
        job = Job(next(self._numbers), order, snapshot)
        self.all[job.number] = job
        self._waiting.put_nowait(job)

    def cancel(self, number: int) -> None:
        if job := self.all.pop(number, None):
            job.cancel.set()
            if job.file:
                shutil.rmtree(job.file.parent, ignore_errors=True)

    async def run(self) -> None:
        while True:
            job = await self._waiting.get()
            if not job.cancel.is_set():
                job.state = "running"
                self._on_change()
                try:
                    await asyncio.to_thread(self._make, job, asyncio.get_running_loop())
                finally:
                    job.cancel.set()
                self._on_change()

    def _make(self, job: Job, loop: asyncio.AbstractEventLoop) -> None:
        def progress(done: int, total: int) -> None:
            before, job.progress = job.progress, (done, total)
            if not before[1] or 100 * done // total != 100 * before[0] // before[1]:
                loop.call_soon_threadsafe(self._on_change)

        folder = Path(self._folder.name, str(job.number))
        try:
            control = {"progress": progress, "cancel": job.cancel, "pool": self._pool}
            job.file, kit = make_download(job.order, job.snapshot, folder, **control)
            job.pages = [one.path for one in kit.printouts if job.order.kind == PREVIEW]
            job.problems = job.snapshot.for_the_user(kit.warnings)
        except Cancelled:
            pass
        except GoblinprintError as failure:
            job.problems = job.snapshot.for_the_user(failure.problems)
        except Exception as failure:
            job.problems = [Problem(f"this could not be made: {describe_exception(failure)}")]
        job.state = "done" if job.file else "failed"

    def close(self) -> None:
        self._pool.close()
        self._folder.cleanup()
