"""What a worker process does: run the calls that it is sent, within the limits."""

import gc
import multiprocessing
import os
import signal
import tempfile
import threading
from collections.abc import Callable
from contextlib import chdir, suppress
from pathlib import Path
from typing import Any, NamedTuple

from goblinprint import limits
from goblinprint.diagnostics import GoblinprintError, describe_exception, error

TICK = "tick"


class Call(NamedTuple):
    label: str
    """What errors call it."""
    function: Callable[[Any, Callable[[], None]], Any]
    """Is given the pool's state, and a function that reports one more unit of progress."""
    trusted: bool = False
    """Whether it may run without limits."""


def attempt(call: Call, state: object, tick: Callable[[], None]) -> Any:
    """Return the call's result, or its error."""
    try:
        with limits.working_on(call.label):
            return call.function(state, tick)
    except GoblinprintError as failure:
        return failure
    except MemoryError:
        return error(f"{call.label} needs too much memory", hint=limits.HINT)
    except Exception as failure:
        hint = "if the pack looks right, report this fault; `goblinprint --traceback` shows more"
        return error(f"{call.label} cannot be made: {describe_exception(failure)}", hint=hint)


def serve(pipe: Any, state: object, deadline: Any, scratch: str) -> None:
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
    limits.confine(deadline)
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
