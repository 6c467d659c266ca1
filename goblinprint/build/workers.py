"""Work done in child processes: side by side, and where a user's pack can do no harm."""

import ctypes
import importlib
import multiprocessing
import os
import re
import signal
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from multiprocessing.connection import wait
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from goblinprint import limits
from goblinprint.assets.search_path import ASSETS_READ
from goblinprint.diagnostics import GoblinprintError, Report, error

T = TypeVar("T")
Tasks = Sequence[Callable[[], Any]]
START = "fork" if sys.platform == "linux" else "spawn"
"""A forked worker starts with the pack and the libraries loaded; only Linux forks safely."""
_PR_SET_PDEATHSIG = 1
_SLOW_TO_LOAD = re.compile(r"weasyprint|goblinprint\.(templating|layout|stamping|press\.home)\..*")
_parent: Any = None
_reported: set[Path] = set()
_wanted_before: set[str] = set()
"""What earlier workers had to import. A process that builds again imports it once, for all."""


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def run_all(
    tasks: Sequence[Callable[[], T]], workers: int | None = None, *, trusted: bool = False
) -> Iterator[tuple[int, T | GoblinprintError]]:
    """Each task's position and its result or failure, as they finish.

    Only `trusted` tasks, those of a bundled game, may run in this process or without limits.
    """
    count = min(workers or cores(), len(tasks))
    # A daemon, such as one of these workers, cannot have workers of its own.
    if count <= (1 if trusted else 0) or multiprocessing.current_process().daemon:
        yield from enumerate(map(_attempt, tasks))
        return
    waiting = list(reversed(range(len(tasks))))
    with ExitStack() as stack:
        scratch = stack.enter_context(scratch_folder())
        busy: dict[Any, _Worker] = {}

        def employ(worker: _Worker | None) -> None:
            if worker is None or not worker.process.is_alive():
                worker = _Worker(tasks, trusted, scratch)
                stack.callback(worker.dismiss)
            worker.index = waiting.pop()
            worker.tell(worker.index)
            busy[worker.pipe] = worker

        for _ in range(count):
            employ(None)
        while busy:
            worker = busy.pop(wait(list(busy))[0])
            finished = worker.index, worker.result()
            if waiting:
                employ(worker)
            yield finished


def successes(results: Iterable[T | GoblinprintError]) -> list[T]:
    """Or else one failure, with the problems of them all."""
    results = list(results)
    with Report() as report:
        for result in results:
            report.problems += result.problems if isinstance(result, GoblinprintError) else ()
    return cast(list[T], results)


def run_one(task: Callable[..., T], *services: Callable[..., Any], trusted: bool = False) -> T:
    """`task(*services)`. Wherever the task runs, its calls to the services run in this process."""
    if trusted or multiprocessing.current_process().daemon:
        return task(*services)
    stand_ins = (partial(_ask_parent, number) for number in range(len(services)))
    with scratch_folder() as scratch:
        worker = _Worker([partial(task, *stand_ins)], trusted, scratch, may_employ=True)
        try:
            worker.tell(0)
            while isinstance(result := worker.result(), _Request):
                worker.tell(services[result.service](*result.arguments))
        finally:
            worker.dismiss()
    if isinstance(result, GoblinprintError):
        raise result
    return cast(T, result)


class _Request(NamedTuple):
    service: int
    arguments: tuple[Any, ...]


def _ask_parent(service: int, *arguments: Any) -> Any:
    _answer(_Request(service, arguments))
    return _parent.recv()


def scratch_folder() -> tempfile.TemporaryDirectory[str]:
    """A worker is killed when its work is done, so the parent clears up after it."""
    return tempfile.TemporaryDirectory(ignore_cleanup_errors=True)


def _attempt(task: Callable[[], T]) -> T | GoblinprintError:
    try:
        return task()
    except GoblinprintError as failure:
        return failure
    except MemoryError:
        return error("this needs too much memory", hint=limits.HINT)


class _Worker:
    def __init__(self, tasks: Tasks, trusted: bool, scratch: str, may_employ: bool = False) -> None:
        for name in _wanted_before if START == "fork" else ():
            importlib.import_module(name)
        context: Any = multiprocessing.get_context(START)
        self.pipe, theirs = context.Pipe()
        self.index = 0
        arguments = theirs, tasks, trusted, scratch, os.getpid()
        self.process = context.Process(target=_serve, args=arguments, daemon=not may_employ)
        self.process.start()
        theirs.close()

    def tell(self, message: object) -> None:
        # If it has died, `result` says so.
        with suppress(OSError):
            self.pipe.send(message)

    def result(self) -> Any:
        try:
            result, read, loaded = self.pipe.recv()
        except (EOFError, OSError):
            self.process.join()
            return _death(self.process.exitcode)
        ASSETS_READ.update(read)
        _wanted_before.update(loaded)
        return result

    def dismiss(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


def _death(status: int) -> GoblinprintError:
    if -status == getattr(signal, "SIGXCPU", None):
        return error("this takes too long to lay out", hint=limits.HINT)
    cause = signal.strsignal(-status) if status < 0 else f"status {status}"
    hint = "it may have run out of memory; look for a huge size, or a damaged font or image"
    return error(f"the process that was making this has stopped ({cause})", hint=hint)


def become_worker(parent: int, scratch: str, *, trusted: bool) -> None:
    # Ctrl-C is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _die_with(parent)
    tempfile.tempdir = scratch
    if not trusted:
        # Each of NumPy's idle threads would count against the bound on memory.
        os.environ["OPENBLAS_NUM_THREADS"] = "1"
        limits.confine()


def _serve(pipe: Any, tasks: Tasks, trusted: bool, scratch: str, parent: int) -> None:
    global _parent
    _parent = pipe
    _reported.update(ASSETS_READ)
    become_worker(parent, scratch, trusted=trusted)
    with suppress(EOFError, OSError):
        while True:
            task = tasks[pipe.recv()]
            try:
                _answer(_attempt(task))
            except Exception as failure:
                _answer(_unforeseen(failure))


def _answer(result: object) -> None:
    read = ASSETS_READ - _reported
    _parent.send((result, read, [name for name in sys.modules if _SLOW_TO_LOAD.fullmatch(name)]))
    _reported.update(read)


def _unforeseen(failure: Exception) -> GoblinprintError:
    last = traceback.extract_tb(failure.__traceback__)[-1]
    where = f"{'/'.join(Path(last.filename).parts[-2:])}, line {last.lineno}"
    message = f"this cannot be made: {type(failure).__name__}: {str(failure)[:200]}"
    return error(message, hint=f"if the pack looks right, report this fault ({where})")


def _die_with(parent: int) -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        if os.getppid() != parent:
            os._exit(1)
    elif process := multiprocessing.parent_process():

        def follow() -> None:
            process.join()
            os._exit(1)

        threading.Thread(target=follow, daemon=True).start()
