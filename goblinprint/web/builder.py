"""The one process that builds. Rendering is not thread-safe, so the server never does.

It is a worker that lasts, under a worker's limits: one that is warm builds in half the time.
"""

import asyncio
import contextlib
import gc
import multiprocessing
import os
import traceback
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from goblinprint.build.workers import become_worker, scratch_folder
from goblinprint.diagnostics import Problem
from goblinprint.web.build import BuildResult, make_proof
from goblinprint.web.request import PreviewRequest

# The font libraries never let go of what they have loaded, so a process is not kept for ever.
_BUILDS_IN_A_LIFE = 100


class Builder:
    def __init__(self) -> None:
        self._running: tuple[BaseProcess, Connection] | None = None
        self._leftovers = contextlib.ExitStack()
        self._builds = 0

    async def build(self, wish: PreviewRequest) -> BuildResult:
        if self._builds >= _BUILDS_IN_A_LIFE:
            self.stop()
        _, pipe = self._running or self._start()
        self._builds += 1
        try:
            return await asyncio.to_thread(_exchange, pipe, wish)
        except (EOFError, OSError):
            self.stop()
            hint = "it may have run out of time or memory; save a file to try again"
            return BuildResult([Problem("the build stopped before it was done", hint=hint)])

    def _start(self) -> tuple[BaseProcess, Connection]:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        scratch = self._leftovers.enter_context(scratch_folder())
        process = context.Process(target=_serve, args=(theirs, os.getpid(), scratch), daemon=True)
        process.start()
        theirs.close()
        self._running, self._builds = (process, ours), 0
        return self._running

    def stop(self) -> None:
        """The next build starts another process."""
        if self._running:
            process, self._running = self._running[0], None
            process.kill()
            process.join()
            self._leftovers.close()


def _exchange(pipe: Connection, wish: PreviewRequest) -> BuildResult:
    pipe.send(wish)
    proof: BuildResult = pipe.recv()
    return proof


def _serve(pipe: Connection, parent: int, scratch: str) -> None:
    become_worker(parent, scratch, trusted=False)
    gc.set_threshold(400_000, 10, 10)
    with contextlib.suppress(EOFError, OSError):
        while True:
            pipe.send(_attempt(pipe.recv()))
            # Garbage is gathered while the writer reads.
            gc.collect()


def _attempt(wish: PreviewRequest) -> BuildResult:
    try:
        return make_proof(wish)
    except Exception as failure:
        traceback.print_exc()
        hint = "this is a fault in goblinprint, not in your pack; the terminal has the details"
        return BuildResult([Problem(f"{type(failure).__name__}: {failure}", hint=hint)])
