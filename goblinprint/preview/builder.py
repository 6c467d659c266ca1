"""The one process that builds. Rendering is not thread-safe and forks, so the server never does."""

import asyncio
import contextlib
import multiprocessing
import os
import signal
import sys
import traceback
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from goblinprint.diagnostics import GoblinprintError, Problem
from goblinprint.kit.jobs import warm_up
from goblinprint.preview.proofs import Proof, make_proof
from goblinprint.preview.wishes import Wish

# The font libraries never let go of what they have loaded, so a process is not kept for ever.
_BUILDS_IN_A_LIFE = 100


class Builder:
    def __init__(self) -> None:
        self._running: tuple[BaseProcess, Connection] | None = None
        self._builds = 0

    async def build(self, wish: Wish) -> Proof:
        if self._builds >= _BUILDS_IN_A_LIFE:
            self.stop()
        _, pipe = self._running or self._start()
        self._builds += 1
        try:
            return await asyncio.to_thread(_exchange, pipe, wish)
        except (EOFError, OSError):
            self.stop()
            hint = "it may have run out of memory; save a file to try again"
            return Proof([Problem("the build stopped before it was done", hint=hint)])

    def _start(self) -> tuple[BaseProcess, Connection]:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs,))
        process.start()
        theirs.close()
        self._running, self._builds = (process, ours), 0
        return self._running

    def stop(self) -> None:
        """End the process and its workers. The next build starts another."""
        if self._running:
            process, self._running = self._running[0], None
            if sys.platform != "win32" and process.pid:
                with contextlib.suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)
            process.kill()
            process.join()


def _exchange(pipe: Connection, wish: Wish) -> Proof:
    pipe.send(wish)
    proof: Proof = pipe.recv()
    return proof


def _serve(pipe: Connection) -> None:
    # Ctrl-C is the server's to handle. In a group of their own, its workers can be ended with it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.setsid()
    with contextlib.suppress(GoblinprintError):
        warm_up()
    with contextlib.suppress(EOFError, OSError):
        while True:
            pipe.send(_attempt(pipe.recv()))


def _attempt(wish: Wish) -> Proof:
    try:
        return make_proof(wish)
    except Exception as failure:
        traceback.print_exc()
        hint = "this is a fault in goblinprint, not in your pack; the terminal has the details"
        return Proof([Problem(f"{type(failure).__name__}: {failure}", hint=hint)])
