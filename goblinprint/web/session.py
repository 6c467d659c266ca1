"""The running app. Messages are dealt with in order, so a download is of what came before it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from goblinprint import bundle
from goblinprint.api import Options
from goblinprint.diagnostics import GoblinprintError, Problem, error
from goblinprint.web.changes import applied
from goblinprint.web.history import History, recall
from goblinprint.web.jobs import Jobs
from goblinprint.web.messages import Change, Upload
from goblinprint.web.night import Night
from goblinprint.web.reader import Reader
from goblinprint.web.shelf import Shelf
from goblinprint.web.survey import Survey, opened, survey, with_edit
from goblinprint.web.watcher import Watcher
from goblinprint.web.worker import Worker


@dataclass(frozen=True)
class Reply:
    """Why the last message was refused, or what was doubtful in it."""

    change: Change
    problems: tuple[Problem, ...]


class Session:
    def __init__(self, asked: Night, tell: Callable[[str], None]) -> None:
        self.history = recall(asked.pack) or History(asked, asked)
        self.history.launched(asked)
        self.listeners: set[asyncio.Event] = set()
        self.reply: Reply | None = None
        self.found = self.last_good = Survey()
        self.about: dict[str, Any] = {}
        self._worker, self._watcher = Worker(), Watcher(lambda _files: self._refresh())
        self.reader, self.jobs = Reader(self._pages_built), Jobs(self.announce)
        self.shelf = Shelf(asked.pack, self._worker, self.announce)
        self._inbox = asyncio.Queue[tuple[Change | None, Callable[[], None]]]()
        self._surveyed: Night | None = None
        self._unheard, self._tell, self._told = 0, tell, list[Problem]()
        self._roots = {asked.pack, bundle.TEMPLATES, bundle.CONTENT}
        self._refresh()

    @property
    def night(self) -> Night:
        return self.history.now

    @property
    def building(self) -> bool:
        return bool(self._unheard) or self.reader.building

    @property
    def document(self) -> str:
        """The one asked for, if the pack has it."""
        names = {name.casefold(): name for name, _ in self.about.get("documents", ())}
        return str(
            names.get((self.night.document or "").casefold(), self.about.get("document", ""))
        )

    def hear(self, change: Change | None, on_done: Callable[[], None] = lambda: None) -> None:
        """Queue a message. None stands for a change to the pack's files."""
        self._unheard += 1
        self._inbox.put_nowait((change, on_done))
        self.announce()

    def _refresh(self) -> None:
        self.hear(None)

    def announce(self) -> None:
        for listener in self.listeners:
            listener.set()

    async def settled(self) -> None:
        self.listeners.add(news := asyncio.Event())
        try:
            while self.building:
                news.clear()
                await news.wait()
        finally:
            self.listeners.discard(news)

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                for part in (self.reader, self.jobs, self.shelf):
                    tasks.create_task(part.run())
                while True:
                    await self._answer(*await self._inbox.get())
        finally:
            for closing in (self._worker, self.reader, self.jobs):
                closing.close()
            await self._watcher.stop()

    async def _answer(self, change: Change | None, on_done: Callable[[], None]) -> None:
        before = self.night
        if change is None:
            self._surveyed = None
        else:
            # A refusal must not be swept away by the click that follows it.
            if change.model_fields_set - {"order", "cancel", "browse"}:
                self.reply = None
            try:
                await self._apply(change)
            except GoblinprintError as failure:
                self.reply = Reply(change, failure.problems)
        if self.night != before or change is None:
            self._save()
        # Many files may be saved at once, and one survey does for them all.
        if change or self._inbox.empty():
            await self._catch_up(before)
        self._unheard -= 1
        on_done()
        self.announce()

    async def _apply(self, change: Change) -> None:
        await self._catch_up(self.night)
        night, found = self.night, self.found
        if change.browse:
            self.shelf.browse()
        if change.cancel is not None:
            self.jobs.cancel(change.cancel)
        if change.game:
            self._turn_to(self.shelf.find(change.game))
        elif change.history == "afresh":
            self.history.move_to(Night(night.pack, night.document, options=_carried(night)))
        elif change.history:
            self.history.step(back=change.history == "undo")
        elif change.open:
            self.reply = Reply(change, await self._open(change.open))
        elif change.edit:
            if found.problems:
                raise error("nobody can be changed until the problem is mended")
            self.history.move_to(await self._worker.call(with_edit, night, found, change.edit))
        else:
            seed, roster = self.about.get("seed", ""), self.last_good.roster
            self.history.move_to(applied(change, night, seed, roster))
        if change.order:
            await self._catch_up(night)
            self.jobs.add(change.order, self.found)

    async def _open(self, upload: Upload) -> tuple[Problem, ...]:
        """Take the party in a file, with its game. The adventure stays as it was rolled."""
        new, warnings = await self._worker.call(opened, self.night, upload, self.shelf.packs())
        self._turn_to(new.pack)
        old = self.night
        night = replace(old, seed=new.seed or old.seed, chosen=new.chosen, lineup=new.lineup)
        rolled_by = old.adventure_seed or self.about.get("seed")
        self.history.move_to(replace(night, adventure_seed=rolled_by))
        return tuple(warnings)

    def _turn_to(self, pack: Path) -> None:
        """Take up another game where it was left, on the same paper."""
        if pack != (night := self.night).pack:
            self.history = recall(pack) or History(Night(pack))
            options = replace(self.night.options, paper=night.options.paper, ink=night.options.ink)
            self.history.now = replace(self.night, options=options)
            self.about, self.last_good, self.reader.edition = {}, Survey(), None
            self._roots = {pack, bundle.TEMPLATES, bundle.CONTENT}

    def _save(self) -> None:
        try:
            self.history.save()
        except OSError as failure:
            message = f"your work cannot be kept for the next start: {failure.strerror}"
            warning = Problem(message, hint="save the party file before you stop", warning=True)
            self.reply = self.reply or Reply(Change(), (warning,))

    async def _catch_up(self, before: Night) -> None:
        """Survey the pack if anything has changed, and have the reader follow."""
        night = replace(self.night, document=None)
        if night != self._surveyed:
            if not self._surveyed or self._surveyed.pack != night.pack:
                await self._watcher.watch(self._roots)
            try:
                self.found = await self._worker.call(survey, night)
            except GoblinprintError as failure:
                self.found = Survey(list(failure.problems))
            self._surveyed, self.about = night, self.found.about or self.about
            self.last_good = self.last_good if self.found.problems else self.found
            self._watch_further()
        elif self.night.document == before.document:
            return
        self.reader.show(self.found, self.document)

    def _watch_further(self) -> None:
        # A parent that cannot be loaded is known only by where its problems are.
        found = self.found
        faulty = (one.at.source.path for one in found.problems if one.at and one.at.source.path)
        for path in [*(found.pack.ancestry if found.pack else ()), *map(Path.resolve, faulty)]:
            if not any(path.is_relative_to(root) for root in self._roots):
                self._roots.add(path)
                self._refresh()

    def _pages_built(self) -> None:
        if self.reader.problems != self._told:
            self._told = self.reader.problems
            with suppress(OSError):
                self._tell("\n\n".join(map(str, self._told)) or "No problems now.")
        self.announce()


def _carried(night: Night) -> Options:
    return Options(paper=night.options.paper, ink=night.options.ink)
