"""Worker processes that last from one build to the next, and run calls side by side.

No pool library is used, because a call's time limit changes as it runs, and is processor time.
Short commands need no worker, so `multiprocessing` is imported late.
"""

import atexit
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from threading import Event
from typing import TYPE_CHECKING, Any

from goblinprint.diagnostics import Cancelled
from goblinprint.pool.call import Call

if TYPE_CHECKING:
    from goblinprint.pool.worker import Worker


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def may_have_workers() -> bool:
    """Tell whether this process can start any. A daemon, such as a worker, cannot."""
    from multiprocessing import current_process

    return not current_process().daemon


class Pool:
    def __init__(self, start: str = "fork" if sys.platform == "linux" else "spawn") -> None:
        """A fork starts at once, but only Linux forks safely, and only without other threads."""
        self.start = start
        self._idle: list[Worker] = []
        atexit.register(self.close)

    def holds(self, state: object) -> bool:
        return any(worker.state is state for worker in self._idle)

    def run(
        self,
        state: object,
        calls: Sequence[Call],
        workers: int = 1,
        cancel: Event | None = None,
        tick: Callable[[int], None] = lambda _index: None,
    ) -> Iterator[tuple[int, Any]]:
        """Yield each call's index and its result or error, as they finish.

        A worker is sent `state` once, and keeps it for later calls.
        """
        from multiprocessing.connection import wait

        from goblinprint.pool.worker import POLL_SECONDS, TICK

        waiting = list(reversed(range(len(calls))))
        busy: dict[Any, tuple[Worker, int]] = {}

        def assign() -> None:
            while waiting and len(busy) < workers:
                worker, index = self._take(state), waiting.pop()
                busy[worker.pipe] = worker, index
                worker.send(state, calls[index])

        try:
            assign()
            while busy:
                ready = wait(list(busy), POLL_SECONDS)
                if cancel and cancel.is_set():
                    raise Cancelled
                for worker, _ in busy.values():
                    worker.end_if_over_limit()
                for pipe in ready:
                    worker, index = busy[pipe]
                    if (result := worker.receive(calls[index].label)) == TICK:
                        tick(index)
                        continue
                    self._idle.append(busy.pop(pipe)[0])
                    assign()
                    yield index, result
        finally:
            for worker, _ in busy.values():
                worker.terminate()

    def _take(self, state: object) -> "Worker":
        from goblinprint.pool.worker import Worker

        with suppress(IndexError):
            while not (worker := self._idle.pop()).is_usable(state):
                worker.terminate()
            return worker
        return Worker(self.start, state)

    def close(self) -> None:
        """End the idle workers. Later calls start new ones."""
        while self._idle:
            self._idle.pop().terminate()
