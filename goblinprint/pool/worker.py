"""One worker process: the pool's handle on it, and the loop that it runs within the limits."""

import gc
import multiprocessing
import os
import signal
import tempfile
import threading
import time
from contextlib import chdir, suppress
from pathlib import Path
from typing import Any

from goblinprint import limits
from goblinprint.diagnostics import GoblinprintError, error
from goblinprint.pool.call import Call, attempt

TICK = "tick"
POLL_SECONDS = 0.2
# The font libraries never free what they have loaded, so no worker is kept for ever.
_BUILDS_IN_A_LIFE = 100


class Worker:
    def __init__(self, start: str, state: object) -> None:
        processes: Any = multiprocessing.get_context(start)
        self.state, self._builds, self._owner = state, 1, os.getpid()
        self.pipe, theirs = processes.Pipe()
        self._allowance = processes.RawArray("d", 2)
        # A worker is killed when it is done with, so its temporary files are cleared from here.
        self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        arguments = theirs, state, self._allowance, self._scratch.name
        self._process = processes.Process(target=_serve, args=arguments, daemon=True)
        self._process.start()
        theirs.close()
        self._next_look, self._first_memory, self._verdict = 0.0, 0, ""
        self._count, self._kill_at = 0.0, 0.0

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
        count, allowed = self._allowance
        if time.monotonic() < self._next_look or not allowed:
            return
        import psutil

        self._next_look = time.monotonic() + POLL_SECONDS
        with suppress(psutil.Error):
            process = psutil.Process(self._process.pid)
            seconds, memory = sum(process.cpu_times()[:2]), process.memory_info().rss
            self._first_memory = self._first_memory or memory
            # Counted by our own readings, which under Wine are not on the worker's clock.
            if count != self._count:
                self._count, self._kill_at = count, seconds + allowed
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


def _serve(pipe: Any, state: object, allowance: Any, scratch: str) -> None:
    # Ctrl-C is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    # A build makes much that lasts and little garbage, so looking for it often is waste.
    gc.freeze()
    gc.set_threshold(400_000, 10, 10)
    folder, tempfile.tempdir = str(Path.cwd()), scratch
    # Windows cannot delete a folder that an idle worker is in.
    os.chdir(Path(scratch).anchor)
    limits.confine(allowance)
    with suppress(EOFError, OSError):
        while True:
            call, news = pipe.recv()
            if news:
                state, folder, environment = news
                os.environ.clear()
                os.environ.update(environment)
            # Each of NumPy's idle threads would count against the bound on memory.
            os.environ["OPENBLAS_NUM_THREADS"] = "1"
            limits.enforce(not call.trusted)
            with chdir(folder):
                result = attempt(call, state, lambda: pipe.send((TICK, False)))
            pipe.send((result, limits.was_exceeded()))


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
