"""A batch of characters on sheets or cards: rolled or read from a party file, printed and saved."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

from goblinprint.build.card_size import refuse_overlaps
from goblinprint.build.documents import stamp, start_job, warm_up
from goblinprint.build.finish import finish, wants_backs
from goblinprint.build.parties import members
from goblinprint.build.party_save import saved_character, saved_party
from goblinprint.build.progress import Progress, no_progress
from goblinprint.build.renderer import DocumentRenderer
from goblinprint.build.request import BuildRequest
from goblinprint.build.results import DocumentFiles, Kit, Printout
from goblinprint.build.workers import run_all, run_one
from goblinprint.build.write.atomic_write import OutputTransaction, refuse_existing
from goblinprint.build.write.output_paths import deliver_as, inputs_of
from goblinprint.diagnostics import GoblinprintError, Problem, error
from goblinprint.engine.character.roll import Character, roll_character
from goblinprint.formula.slugs import slug
from goblinprint.formula.values import Record
from goblinprint.model.party import Saved
from goblinprint.stamping.stamps import Stamps, Unstampable

DOCUMENTS = {"sheet": "pregens", "card": "pregen-cards"}
MOST_IN_A_FILE = 10_000
RUN = 50
"""How many characters a worker rolls and stamps at a time."""
_SAMPLE = 12


@dataclass(frozen=True)
class Pregens:
    count: int | None = None
    start: int | None = None
    form: str = "sheet"
    split: bool = False
    save: Path | None = None
    workers: int | None = None


@dataclass
class _Notes:
    """What is kept of characters once they are printed."""

    warnings: dict[Problem, None] = field(default_factory=dict)
    saved: dict[int, Saved] = field(default_factory=dict)


class _Run(NamedTuple):
    sides: list[Stamps]
    notes: _Notes


class _Roster:
    """Characters are rolled as they are needed, so that a large batch is never all in memory."""

    def __init__(self, order: BuildRequest, wanted: Pregens) -> None:
        self.order, self.wanted, self.listed = order, wanted, dict[int, Character]()
        self.own = frozenset(order.game.recipe.fields)
        first = wanted.start or 1
        self.places: Sequence[int] = range(first, first + (wanted.count or 6))
        if order.party:
            chosen = [one for one in members(order) if one.number >= first][: wanted.count]
            if not chosen:
                raise error(f"the party has nobody numbered {first} or higher")
            self.listed, self.places = dict(enumerate(chosen)), range(len(chosen))

    def __reduce__(self) -> tuple[Any, ...]:
        return _Roster, (self.order, self.wanted)

    def __getitem__(self, place: int) -> Character:
        return self.listed.get(place) or roll_character(self.order.game, place)

    @cached_property
    def job(self) -> DocumentRenderer:
        return start_job(self.order, DOCUMENTS[self.wanted.form], characters=())

    def records(
        self, part: Sequence[int], notes: _Notes, progress: Progress = no_progress
    ) -> Iterator[Record]:
        for place in part:
            character = self[place]
            notes.warnings.update(dict.fromkeys(character.warnings))
            if self.wanted.save:
                notes.saved[place] = saved_character(self.order, character)
            progress(place - self.places[0], len(self.places))
            yield character.record

    def run(self, part: Sequence[int]) -> _Run | None:
        """None if these characters cannot be stamped."""
        notes = _Notes()
        records = list(self.records(part, notes))
        sides = [False, True] if wants_backs(self.order, self.job) else [False]
        try:
            stamps = [self.job.stamp_run(records, self.own, back) for back in sides]
        except Unstampable:
            return None
        refuse_overlaps(self.order, self.job)
        return _Run(stamps, notes)


class _GiveUp(Exception):
    pass


def print_pregens(
    order: BuildRequest, wanted: Pregens, target: Path, progress: Progress = no_progress
) -> Kit:
    """`target` is a file, or a folder when the batch is split."""
    if wanted.save:
        refuse_existing(wanted.save)
    with OutputTransaction(inputs_of(order)) as transaction:
        deliver = partial(deliver_as, order, transaction=transaction)
        task = partial(_printed, order, wanted, target)
        kit, party = run_one(task, deliver, progress, trusted=order.trusted)
        if wanted.save:
            transaction.write(wanted.save, party.encode(), overwrite=False)
    return kit


def _printed(
    order: BuildRequest,
    wanted: Pregens,
    target: Path,
    deliver: Callable[[DocumentFiles, Path], Kit],
    progress: Progress,
) -> tuple[Kit, str]:
    """What was printed, and the text of the party file, if one is wanted."""
    roster, notes = _Roster(order, wanted), _Notes()
    places, size = roster.places, 1 if wanted.split else MOST_IN_A_FILE
    printouts: list[Printout] = []
    _lay_out_blanks(roster)
    for first in range(0, len(places), size):
        part = places[first : first + size]
        batch = _batch(roster, part, notes, progress)
        if wanted.split:
            file = target / _file_name(roster[part[0]])
        elif len(places) > size:
            file = target.with_stem(f"{target.stem}-{first // size + 1:03}")
        else:
            file = target
        kit = deliver(batch, file)
        printouts += (replace(printout, copies=1) for printout in kit.printouts)
        notes.warnings.update(dict.fromkeys(kit.warnings))
    text = ""
    if wanted.save:
        text = saved_party(order, [*notes.saved.values()], wanted.save)
    return Kit(order.seed, tuple(printouts), tuple(notes.warnings)), text


def _lay_out_blanks(roster: _Roster) -> None:
    """The usual blanks, side by side and into the cache. Any problem will come up again later."""
    job = roster.job
    with suppress(GoblinprintError):
        places = roster.places[:_SAMPLE]
        waiting = job.without_blanks([roster[place].record for place in places], roster.own)
        if len(waiting) > 1:
            warm_up()
            tasks = [partial(roster.run, [places[index]]) for index in waiting]
            list(run_all(tasks, roster.wanted.workers, trusted=roster.order.trusted))


def _batch(
    roster: _Roster, part: Sequence[int], notes: _Notes, progress: Progress
) -> DocumentFiles:
    order, job = roster.order, roster.job
    if len(part) > RUN and job.stamps_in_runs:
        with suppress(_GiveUp):
            backs: list[Stamps] = []

            def fronts() -> Iterator[Stamps]:
                for run in _runs(roster, part, progress):
                    notes.warnings |= run.notes.warnings
                    notes.saved |= run.notes.saved
                    backs.extend(run.sides[1:])
                    yield run.sides[0]

            return finish(order, job, job.joined(fronts()), job.joined(backs) if backs else None)
    # One by one, problems are reported in order, and what cannot be stamped is filled in as HTML.
    return stamp(order, job, lambda: roster.records(part, notes, progress), roster.own)


def _runs(roster: _Roster, part: Sequence[int], progress: Progress) -> Iterator[_Run]:
    """In order, whichever worker finishes first."""
    tasks = [partial(roster.run, part[first : first + RUN]) for first in range(0, len(part), RUN)]
    early, due = {}, 0
    for index, run in run_all(tasks, roster.wanted.workers, trusted=roster.order.trusted):
        if not isinstance(run, _Run):
            raise _GiveUp
        early[index] = run
        while due in early:
            progress(part[due * RUN] - roster.places[0], len(roster.places))
            yield early.pop(due)
            due += 1


def _file_name(character: Character) -> str:
    name = slug(character.values["name"])[:50].rstrip("-")
    return f"{character.number:04}{'-' if name else ''}{name}.pdf"
