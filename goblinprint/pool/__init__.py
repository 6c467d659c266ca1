"""Worker processes that last from one build to the next, and run calls side by side.

No pool library is used, because a call's time limit changes as it runs, and is processor time.
"""

import atexit
import multiprocessing
import os
import signal
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import wait
from threading import Event
from typing import Any

from goblinprint import limits
from goblinprint.diagnostics import Cancelled, GoblinprintError, error
from goblinprint.pool.worker import TICK, Call, serve

_POLL_SECONDS = 0.2
# The font libraries never free what they have loaded, so no worker is kept for ever.
_BUILDS_IN_A_LIFE = 100


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Pool:
    def __init__(self, start: str = "fork" if sys.platform == "linux" else "spawn") -> None:
        """A fork starts at once, but only Linux forks safely, and only without other threads."""
        self.start = start
        self._idle: list[_Worker] = []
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
        waiting, busy = list(reversed(range(len(calls)))), dict[Any, tuple[_Worker, int]]()

        def assign() -> None:
            while waiting and len(busy) < workers:
                worker, index = self._take(state), waiting.pop()
                busy[worker.pipe] = worker, index
                worker.send(state, calls[index])

        try:
            assign()
            while busy:
                ready = wait(list(busy), _POLL_SECONDS)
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

    def _take(self, state: object) -> "_Worker":
        with suppress(IndexError):
            while not (worker := self._idle.pop()).is_usable(state):
                worker.terminate()
            return worker
        return _Worker(self.start, state)

    def close(self) -> None:
        """End the idle workers. Later calls start new ones."""
        while self._idle:
            self._idle.pop().terminate()


class _Worker:
    def __init__(self, start: str, state: object) -> None:
        processes: Any = multiprocessing.get_context(start)
        self.state, self._builds, self._owner = state, 1, os.getpid()
        self.pipe, theirs = processes.Pipe()
        self._deadline = processes.RawArray("d", 2)
        # A worker is killed when it is done with, so its temporary files are cleared from here.
        self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        arguments = theirs, state, self._deadline, self._scratch.name
        self._process = processes.Process(target=serve, args=arguments, daemon=True)
        self._process.start()
        theirs.close()
        self._next_look, self._first_memory, self._verdict = 0.0, 0, ""
        self._seen, self._kill_at = (0.0, 0.0), 0.0

    def is_usable(self, state: object) -> bool:
        young = state is self.state or self._builds < _BUILDS_IN_A_LIFE
        return young and self._owner == os.getpid() and self._process.is_alive()

    def send(self, state: object, call: Call) -> None:
        is_new, self.state = state is not self.state, state
        self._builds += is_new
        self._next_look = time.monotonic() + 1
        # If it has died, `receive` says so.
        with suppress(OSError):
            self.pipe.send((call, (state, os.getcwd(), dict(os.environ)) if is_new else None))  # noqa: PTH109

    def receive(self, label: str) -> Any:
        try:
            result, is_spoilt = self.pipe.recv()
        except (EOFError, OSError):
            self._process.join()
            return self._exit_error(label)
        if is_spoilt:
            self.terminate()
        return result

    def end_if_over_limit(self) -> None:
        """Enforce the limits from outside, which also stops a step that is stuck in a C library."""
        since, allowed = self._deadline
        if time.monotonic() < self._next_look or not allowed:
            return
        import psutil

        self._next_look = time.monotonic() + _POLL_SECONDS
        with suppress(psutil.Error):
            process = psutil.Process(self._process.pid)
            seconds, memory = sum(process.cpu_times()[:2]), process.memory_info().rss
            self._first_memory = self._first_memory or memory
            # Counted by our own readings, which under Wine are not on the worker's clock.
            if (since, allowed) != self._seen:
                self._seen, self._kill_at = (since, allowed), seconds + allowed
            late = seconds > self._kill_at
            if late or memory - self._first_memory > limits.WORKER_MEMORY:
                self._verdict = "takes too long" if late else "needs too much memory"
                self._process.kill()

    def _exit_error(self, label: str) -> GoblinprintError:
        if self._verdict:
            return error(f"{label} {self._verdict}", hint=limits.HINT)
        status = self._process.exitcode
        cause = signal.strsignal(-status) if status < 0 else f"status {status}"
        hint = "it may have run out of memory; look for a huge size, or a damaged font or image"
        return error(f"the process that was making {label} has stopped ({cause})", hint=hint)

    def terminate(self) -> None:
        # A program that forks itself inherits workers that are not its own.
        if self._owner == os.getpid():
            self._process.kill()
            self._process.join()
            self.pipe.close()
            self._scratch.cleanup()
