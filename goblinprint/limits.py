"""Bounds on the time and memory that one step of a user's pack may take.

Time is processor time, so a busy computer refuses nothing. A timer interrupts a step that is over
its allowance, in a main thread only. The pool also watches its workers from outside.
"""

import _thread
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from typing import Any

from goblinprint.diagnostics import Span, error

if sys.platform != "win32":
    import resource

GB = 10**9
SECONDS = 20.0
SLOWER = 5
"""Ordinary work must pass on a computer this many times slower than the benchmarks'."""
STEP_MEMORY = 1 * GB
WORKER_MEMORY = 4 * GB
HINT = "look for a loop, a size or a count that is far too large"
_TICK = 0.05
_GRACE = 5


class _Exceeded(BaseException):
    """Not an Exception, because Jinja and WeasyPrint swallow those."""


@dataclass
class _Step:
    started: float
    seconds: float
    most_memory: float


@dataclass
class _Process:
    step: _Step | None = None
    subject: str = ""
    allowance: Any = None
    """In a worker, two numbers for the pool: a count of allowances, and the latest in seconds."""
    enforced: bool = False
    exceeded: bool = False


_process = _Process()


def confine(allowance: Any) -> None:
    """Make this process a worker, which publishes its allowance in this shared array."""
    _process.allowance, _process.step, _process.exceeded = allowance, None, False
    if sys.platform != "win32":
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if sys.platform == "linux":
        with open("/proc/self/statm") as sizes:  # noqa: PTH123
            most = int(sizes.read().split()[5]) * resource.getpagesize() + WORKER_MEMORY
        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY or most < soft:
            resource.setrlimit(resource.RLIMIT_DATA, (most, hard))


def is_confined() -> bool:
    return _process.allowance is not None


def enforce(every_step: bool) -> None:
    """Say whether trusted steps are bounded too, as they are when any input is a user's."""
    _process.enforced = every_step


def was_exceeded() -> bool:
    """Tell whether a step was interrupted, which may have left a library in a broken state."""
    return _process.exceeded


@contextmanager
def working_on(subject: str) -> Iterator[None]:
    """Name the document in any refusal."""
    before, _process.subject = _process.subject, f"{subject}: "
    try:
        yield
    finally:
        _process.subject = before


def bounded(
    what: str,
    at: Span | None = None,
    *,
    trusted: bool,
    seconds: float = 0,
    memory: int = STEP_MEMORY,
) -> AbstractContextManager[None]:
    """Bound one step. `seconds` add to the usual allowance. A step inside another is part of it."""
    if (trusted and not _process.enforced) or _process.step:
        return nullcontext()
    return _bounded(_process.subject + what, at, SECONDS + seconds, memory)


def allow(seconds: float) -> None:
    """Give the current step time for more work, which takes a quick computer these seconds."""
    if _process.step:
        _process.step.seconds += SLOWER * seconds
        _set_step(_process.step)


@contextmanager
def _bounded(what: str, at: Span | None, seconds: float, memory: int) -> Iterator[None]:
    in_main = threading.current_thread() is threading.main_thread()
    try:
        with _watched(seconds, memory) if in_main else nullcontext():
            yield
    except (_Exceeded, MemoryError) as failure:
        _process.exceeded = True
        reason = failure if isinstance(failure, _Exceeded) else "needs too much memory"
        raise error(f"{what} {reason}", at, HINT) from None
    except RecursionError:
        raise error(f"{what} is nested too deeply", at, "use fewer levels or steps") from None


@contextmanager
def _watched(seconds: float, memory: int) -> Iterator[None]:
    before = signal.signal(_SIGNAL, _check)
    try:
        _set_step(_Step(time.thread_time(), seconds, _peak_memory() + memory))
        with _timer():
            yield
    finally:
        _set_step(None)
        # By default a last tick that came late would end the process.
        if callable(before):
            signal.signal(_SIGNAL, before)


def _set_step(step: _Step | None) -> None:
    _process.step = step
    if is_confined():
        left = step.started + step.seconds - time.thread_time() if step else 0
        _process.allowance[1] = max(left, _TICK) + _GRACE if step else 0
        # This goes last, so that the pool never reads a new count with old seconds.
        _process.allowance[0] += 1


def _check(_signal: int, _frame: object) -> None:
    if (step := _process.step) and _peak_memory() > step.most_memory:
        raise _Exceeded("needs too much memory")
    if step and time.thread_time() > step.started + step.seconds:
        raise _Exceeded(f"takes too long (over {step.seconds:.0f} seconds)")


if sys.platform == "win32":
    _SIGNAL = signal.SIGTERM

    @contextmanager
    def _timer() -> Iterator[None]:
        def tick() -> None:
            while not done.wait(_TICK):
                _thread.interrupt_main(_SIGNAL)

        done = threading.Event()
        threading.Thread(target=tick, daemon=True).start()
        try:
            yield
        finally:
            done.set()

    def _peak_memory() -> int:
        import psutil

        return int(psutil.Process().memory_info().peak_wset)
else:
    _SIGNAL = signal.SIGVTALRM

    @contextmanager
    def _timer() -> Iterator[None]:
        signal.setitimer(signal.ITIMER_VIRTUAL, _TICK, _TICK)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)

    def _peak_memory() -> int:
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        return peak if sys.platform == "darwin" else peak * 1024
