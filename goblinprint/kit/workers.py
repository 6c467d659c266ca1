"""Documents built side by side, one to a core."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from typing import TypeVar

from goblinprint.diagnostics import GoblinprintError

T = TypeVar("T")
_tasks: Sequence[Callable[[], object]] = ()


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _attempt(task: Callable[[], T]) -> T | GoblinprintError:
    try:
        return task()
    except GoblinprintError as failure:
        return failure


def _adopt(tasks: Sequence[Callable[[], object]]) -> None:
    global _tasks
    _tasks = tasks
    # Ctrl-C is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _run(index: int) -> object:
    return _attempt(_tasks[index])


def run_all(
    tasks: Sequence[Callable[[], T]], workers: int | None = None
) -> Iterator[tuple[int, T | GoblinprintError]]:
    """Each task's position and its result or failure, as they finish."""
    workers = min(workers or cores(), len(tasks))
    if workers <= 1:
        yield from enumerate(map(_attempt, tasks))
        return
    # A forked worker starts with the pack and the libraries loaded; only Linux forks safely.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    pool = ProcessPoolExecutor(workers, context, initializer=_adopt, initargs=(tasks,))
    try:
        futures = {pool.submit(_run, index): index for index in range(len(tasks))}
        for future in as_completed(futures):
            yield futures[future], future.result()  # type: ignore[misc]
    finally:
        for process in pool._processes.values():
            process.kill()
        pool.shutdown(cancel_futures=True)
