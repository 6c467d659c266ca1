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
from goblinprint.web.changes import apply_change
from goblinprint.web.choices import Choices
from goblinprint.web.history import History, load_history
from goblinprint.web.jobs import Jobs
from goblinprint.web.messages import Change, Upload
from goblinprint.web.reader import Reader
from goblinprint.web.shelf import Shelf
from goblinprint.web.snapshot import Snapshot, open_party_file, take_snapshot, with_edit
from goblinprint.web.watcher import Watcher
from goblinprint.web.worker import Worker


@dataclass(frozen=True)
class Reply:
    """Why the last message was refused, or what was doubtful in it."""

    change: Change
    problems: tuple[Problem, ...]


class Session:
    def __init__(self, asked: Choices, tell: Callable[[str], None]) -> None:
        self.history = load_history(asked.pack) or History(asked, asked)
        self.history.apply_command_line(asked)
        self.listeners: set[asyncio.Event] = set()
        self.reply: Reply | None = None
        self.snapshot = self.last_good = Snapshot()
        self.about: dict[str, Any] = {}
        self._worker, self._watcher = Worker(), Watcher(self._refresh)
        self.reader, self.jobs = Reader(self._pages_built), Jobs(self.announce)
        self.shelf = Shelf(asked.pack, self._worker, self.announce)
        self._inbox = asyncio.Queue[tuple[Change | None, Callable[[], None]]]()
        self._snapshot_of: Choices | None = None
        self._pending, self._tell, self._reported = 0, tell, list[Problem]()
        self._roots = {asked.pack, bundle.TEMPLATES, bundle.CONTENT}
        self._refresh()

    @property
    def choices(self) -> Choices:
        return self.history.now

    @property
    def building(self) -> bool:
        return bool(self._pending) or self.reader.building

    @property
    def document(self) -> str:
        """The document that was asked for, if the pack has it, or else the usual one."""
        names = {name.casefold(): name for name, _ in self.about.get("documents", ())}
        return str(
            names.get((self.choices.document or "").casefold(), self.about.get("document", ""))
        )

    def receive(self, change: Change | None, on_done: Callable[[], None] = lambda: None) -> None:
        """Queue a message. None stands for a change to the pack's files."""
        self._pending += 1
        self._inbox.put_nowait((change, on_done))
        self.announce()

    def _refresh(self) -> None:
        self.receive(None)

    def announce(self) -> None:
        """Wake everything that waits for the state to change."""
        for listener in self.listeners:
            listener.set()

    async def settled(self) -> None:
        """Wait until every message is answered and the pages are built."""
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
        before = self.choices
        if change is None:
            self._snapshot_of = None
        else:
            # A refusal stays on show through a click that changes no choice, such as a download.
            if change.model_fields_set - {"order", "cancel", "browse"}:
                self.reply = None
            try:
                await self._apply(change)
            except GoblinprintError as failure:
                self.reply = Reply(change, failure.problems)
        if self.choices != before or change is None:
            self._save()
        # Many files may be saved at once, and one snapshot does for them all.
        if change or self._inbox.empty():
            await self._update(before)
        self._pending -= 1
        on_done()
        self.announce()

    async def _apply(self, change: Change) -> None:
        await self._update(self.choices)
        choices, snapshot = self.choices, self.snapshot
        if change.browse:
            self.shelf.browse()
        if change.cancel is not None:
            self.jobs.cancel(change.cancel)
        if change.game:
            self._open_game(self.shelf.find(change.game))
        elif change.history == "afresh":
            options = Options(**_paper_and_ink(choices))
            self.history.move_to(Choices(choices.pack, choices.document, options=options))
        elif change.history:
            self.history.step(back=change.history == "undo")
        elif change.open:
            self.reply = Reply(change, await self._open(change.open))
        elif change.edit:
            if snapshot.problems:
                raise error("nobody can be changed until the problem is mended")
            self.history.move_to(await self._worker.call(with_edit, choices, snapshot, change.edit))
        else:
            seed, roster = self.about.get("seed", ""), self.last_good.roster
            self.history.move_to(apply_change(change, choices, seed, roster))
        if change.order:
            await self._update(choices)
            self.jobs.add(change.order, self.snapshot)

    async def _open(self, upload: Upload) -> tuple[Problem, ...]:
        """Open a party file, and switch to its game. The adventure stays as it was rolled."""
        roster, packs = self.last_good.roster, self.shelf.packs()
        seats = roster.players if roster else None
        new, warnings = await self._worker.call(open_party_file, self.choices, upload, packs, seats)
        self._open_game(new.pack)
        old = self.choices
        choices = replace(old, seed=new.seed or old.seed, settings=new.settings, lineup=new.lineup)
        rolled_by = old.adventure_seed or self.about.get("seed")
        self.history.move_to(replace(choices, adventure_seed=rolled_by))
        return tuple(warnings)

    def _open_game(self, pack: Path) -> None:
        """Switch to another game as it was last left, but keep the paper and ink."""
        if pack != self.choices.pack:
            carried = _paper_and_ink(self.choices)
            self.history = load_history(pack) or History(Choices(pack))
            options = replace(self.choices.options, **carried)
            self.history.now = replace(self.choices, options=options)
            self.about, self.last_good, self.reader.edition = {}, Snapshot(), None
            self._roots = {pack, bundle.TEMPLATES, bundle.CONTENT}

    def _save(self) -> None:
        try:
            self.history.save()
        except OSError as failure:
            message = f"your work cannot be kept for the next start: {failure.strerror}"
            warning = Problem(message, hint="save the party file before you stop", warning=True)
            self.reply = self.reply or Reply(Change(), (warning,))

    async def _update(self, before: Choices) -> None:
        """Read the pack again if anything has changed, and show the result in the reader."""
        choices = replace(self.choices, document=None)
        if choices != self._snapshot_of:
            if not self._snapshot_of or self._snapshot_of.pack != choices.pack:
                await self._watcher.watch(self._roots)
            try:
                self.snapshot = await self._worker.call(take_snapshot, choices)
            except GoblinprintError as failure:
                self.snapshot = Snapshot(list(failure.problems))
            self._snapshot_of, self.about = choices, self.snapshot.about or self.about
            self.last_good = self.last_good if self.snapshot.problems else self.snapshot
            self._watch_parents()
        elif self.choices.document == before.document:
            return
        self.reader.show(self.snapshot, self.document)

    def _watch_parents(self) -> None:
        # A parent that cannot be loaded is known only by where its problems are.
        pack, problems = self.snapshot.pack, self.snapshot.problems
        faulty = (one.at.source.path for one in problems if one.at and one.at.source.path)
        for path in [*(pack.ancestry if pack else ()), *map(Path.resolve, faulty)]:
            if not any(path.is_relative_to(root) for root in self._roots):
                self._roots.add(path)
                self._refresh()

    def _pages_built(self) -> None:
        if self.reader.problems != self._reported:
            self._reported = self.reader.problems
            with suppress(OSError):
                self._tell("\n\n".join(map(str, self._reported)) or "No problems now.")
        self.announce()


def _paper_and_ink(choices: Choices) -> dict[str, Any]:
    return {"paper": choices.options.paper, "ink": choices.options.ink}
