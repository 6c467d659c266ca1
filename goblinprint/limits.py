"""Bounds on the time and memory that one step of a user's pack may take.

Time is processor time, so a busy machine refuses nothing. Both are watched by a timer's signal,
which only a main thread on a Unix receives. In a worker, the system also ends a step that is stuck
inside a C library.
"""

import math
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass

from goblinprint.diagnostics import Span, error

if sys.platform != "win32":
    import resource

GB = 10**9
SECONDS = 10.0
STEP_MEMORY = 1 * GB
WORKER_MEMORY = 4 * GB
HINT = "look for a loop, a size or a count that is far too large"
_TICK = 0.05
_GRACE = 5


class _Spent(BaseException):
    """Not an Exception, because Jinja and WeasyPrint swallow those."""


@dataclass
class _Step:
    started: float
    seconds: float
    most_memory: float


_step: _Step | None = None
_confined = False


def confine() -> None:
    """Make this process one that may be killed, and bound every step in it."""
    global _confined
    _confined = True
    if sys.platform != "win32":
        _lower(resource.RLIMIT_CORE, 0)
    if sys.platform == "linux":
        with open("/proc/self/statm") as sizes:  # noqa: PTH123
            held = int(sizes.read().split()[5]) * resource.getpagesize()
        _lower(resource.RLIMIT_DATA, held + WORKER_MEMORY)


def is_confined() -> bool:
    return _confined


def bounded(
    what: str,
    at: Span | None = None,
    *,
    trusted: bool,
    seconds: float = 0,
    memory: int = STEP_MEMORY,
) -> AbstractContextManager[None]:
    """`seconds` are added to the usual allowance. A step inside another is a part of it."""
    if (trusted and not _confined) or _step:
        return nullcontext()
    return _bounded(what, at, SECONDS + seconds, memory)


def allow(seconds: float) -> None:
    """More time for the step in hand, which has turned out to have more to do."""
    if _step:
        _step.seconds += seconds
        _end_process_after(_step.started + _step.seconds)


@contextmanager
def _bounded(what: str, at: Span | None, seconds: float, memory: int) -> Iterator[None]:
    try:
        with _watched(seconds, memory):
            yield
    except _Spent as spent:
        raise error(f"{what} {spent}", at, HINT) from None
    except MemoryError:
        raise error(f"{what} needs too much memory", at, HINT) from None
    except RecursionError:
        raise error(f"{what} is nested too deeply", at, "use fewer levels or steps") from None


@contextmanager
def _watched(seconds: float, memory: int) -> Iterator[None]:
    global _step
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGVTALRM, _check)
    try:
        _step = _Step(time.thread_time(), seconds, _peak_memory() + memory)
        _end_process_after(_step.started + seconds)
        signal.setitimer(signal.ITIMER_VIRTUAL, _TICK, _TICK)
        yield
    finally:
        _step = None
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        # By default a last tick that came late would end the process.
        if callable(before):
            signal.signal(signal.SIGVTALRM, before)
        _end_process_after(None)


def _check(_signal: int, _frame: object) -> None:
    if _step and _peak_memory() > _step.most_memory:
        raise _Spent("needs too much memory")
    if _step and time.thread_time() > _step.started + _step.seconds:
        raise _Spent(f"takes too long (over {_step.seconds:.0f} seconds)")


def _peak_memory() -> int:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak if sys.platform == "darwin" else peak * 1024


def _end_process_after(deadline: float | None) -> None:
    if not _confined:
        return
    _, hard = resource.getrlimit(resource.RLIMIT_CPU)
    soft = hard
    if deadline is not None:
        soft = math.ceil(deadline - time.thread_time() + time.process_time()) + _GRACE
    resource.setrlimit(resource.RLIMIT_CPU, (_least(soft, hard), hard))


def _lower(kind: int, most: int) -> None:
    soft, hard = resource.getrlimit(kind)
    resource.setrlimit(kind, (_least(most, soft), hard))


def _least(wanted: int, limit: int) -> int:
    return wanted if limit == resource.RLIM_INFINITY else min(wanted, limit)
