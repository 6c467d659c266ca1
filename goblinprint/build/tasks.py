"""A build is a plan of small tasks. Each is read from the cache, or run here, or by a worker."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from threading import Event
from typing import Any, Generic, TypeVar, cast

from goblinprint.build.context import BuildContext
from goblinprint.build.options import Progress
from goblinprint.build.request import BuildRequest
from goblinprint.build.results import DocumentFiles
from goblinprint.diagnostics import Cancelled, GoblinprintError, Problem, Report
from goblinprint.layout.cache import load_cached, store_cached
from goblinprint.markdown.pack_text import markup_warnings
from goblinprint.pool import Pool, cores, may_have_workers
from goblinprint.pool.call import Call, attempt

T = TypeVar("T")
shared_pool = cache(Pool)


@dataclass(frozen=True)
class Task(Generic[T]):
    """The call `function(context, *arguments)`."""

    name: str
    """The document or pack that it works on, for errors."""
    function: Callable[..., T]
    arguments: tuple[Any, ...] = ()
    cached: bool = False
    """Whether its result, which must be `DocumentFiles`, is kept on disk."""
    size: int = 0
    """How many units of progress it is worth."""
    cost: int = 0
    """Costly tasks start first, so that no core waits at the end."""

    def _key(self, context: BuildContext, with_party: bool) -> tuple[object, ...]:
        party = context.party_key if with_party else None
        return self.function.__name__, self.arguments, *context.request_key, party

    def from_cache(self, context: BuildContext) -> DocumentFiles | None:
        for with_party in (False, True) if self.cached else ():
            if entry := load_cached(context, *self._key(context, with_party)):
                return DocumentFiles.of(entry)
        return None

    def __call__(self, context: BuildContext, tick: Callable[[], None]) -> tuple[Any, ...]:
        """Return the result or the error, the warnings, and the files that were read."""
        context.tick, earlier = tick, len(context.warnings)
        try:
            result: Any = self.function(context, *self.arguments)
        except GoblinprintError as failure:
            result = failure
        warnings = context.warnings[earlier:]
        if self.cached and isinstance(result, DocumentFiles):
            key = self._key(context, result.depends_on_party)
            store_cached(context, result.as_entry(), context.assets.reads(), warnings, *key)
        return result, warnings, context.assets.files


class Runner:
    """Runs one request's tasks, and gathers their progress, warnings and input files."""

    def __init__(
        self,
        request: BuildRequest,
        progress: Progress | None = None,
        cancel: Event | None = None,
        workers: int | None = None,
        pool: Pool | None = None,
    ) -> None:
        """A program with threads gives a `pool` of its own, which then does all the work."""
        self._pool = pool
        self.request, self.context = request, BuildContext(request)
        self._progress, self._cancel, self.workers = progress, cancel, workers or cores()
        self._done = self._total = 0
        self.context.warn(
            *request.pack.warnings,
            *markup_warnings(request.pack),
            *(request.party.warnings if request.party else ()),
        )

    @property
    def may_work_here(self) -> bool:
        """Whether tasks may run in this process, as well as in workers."""
        return self.request.trusted and not self._pool

    @property
    def warnings(self) -> tuple[Problem, ...]:
        return tuple(dict.fromkeys(self.context.warnings))

    def inputs(self) -> set[Path]:
        """Return every file that has been read so far. No output may replace one."""
        party, context = self.request.party, self.context
        sources = [*self.request.pack.sources, *([party.at.source] if party and party.at else [])]
        files = {*(source.path for source in sources), *context.other_files, *context.assets.files}
        return {file for file in files if isinstance(file, Path)}

    def expect(self, total: int) -> None:
        """Start counting progress towards this many units."""
        self._done, self._total = 0, total
        self._advance(0)

    def _advance(self, units: int) -> None:
        if self._cancel and self._cancel.is_set():
            raise Cancelled
        self._done += units
        if self._progress and self._total:
            self._progress(min(self._done, self._total), self._total)

    @contextmanager
    def part(self, request: BuildRequest, index: int, parts: int) -> Iterator["Runner"]:
        """Run another request as one of several equal parts of this build."""

        def progress(done: int, total: int) -> None:
            if self._progress:
                self._progress(100 * index + 100 * done // total, 100 * parts)

        runner = Runner(request, progress, self._cancel, self.workers, self._pool)
        yield runner
        self.context.warn(*runner.warnings)
        self.context.assets.files |= runner.inputs()

    def call(self, function: Callable[..., T], *arguments: Any) -> T:
        """Run one task that is about the whole pack."""
        return self.run([Task(self.request.pack.name, function, arguments)])[0]

    def run(self, tasks: Sequence[Task[T]]) -> list[T]:
        """Return the tasks' results, or raise one error that holds every failure."""
        results = list(self.each(tasks))
        with Report() as report:
            for result in results:
                report.problems += result.problems if isinstance(result, GoblinprintError) else ()
        return cast(list[T], results)

    def each(self, tasks: Sequence[Task[T]]) -> Iterator[T | GoblinprintError]:
        """Yield each task's result or error, in the order of `tasks`."""
        early, due = {}, 0
        for index, outcome in self._as_finished(tasks):
            early[index] = (outcome, (), ()) if isinstance(outcome, GoblinprintError) else outcome
            while due in early:
                result, warnings, files = early.pop(due)
                self.context.warn(*warnings)
                self.context.assets.files.update(files)
                yield result
                due += 1

    def _as_finished(self, tasks: Sequence[Task[T]]) -> Iterator[tuple[int, Any]]:
        context, waiting = self.context, []
        for index, task in enumerate(tasks):
            if kept := task.from_cache(context):
                self._advance(task.size)
                yield index, (kept, (), ())
            else:
                waiting.append(index)
        waiting.sort(key=lambda index: -tasks[index].cost)
        calls = [Call(f'"{tasks[i].name}"', tasks[i], self.request.trusted) for i in waiting]
        left = [tasks[index].size for index in waiting]

        def tick(position: int) -> None:
            left[position] -= 1
            self._advance(1)

        for position, outcome in self._dispatch(calls, tick):
            self._advance(left[position])
            yield waiting[position], outcome

    def _dispatch(
        self, calls: list[Call], tick: Callable[[int], None]
    ) -> Iterator[tuple[int, Any]]:
        pool, context = self._pool or shared_pool(), self.context
        alone = self.workers == 1 or (len(calls) == 1 and not pool.holds(context))
        if not calls or (self.may_work_here and alone) or not may_have_workers():
            for position, call in enumerate(calls):
                yield position, attempt(call, context, lambda: tick(position))  # noqa: B023
        else:
            yield from pool.run(context, calls, self.workers, self._cancel, tick)
