"""The plan for a batch of characters on sheets or cards, rolled or read from a party file."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from goblinprint.build.card_size import refuse_overlaps
from goblinprint.build.context import USUAL_PARTY, BuildContext
from goblinprint.build.documents import renderer_for, stamp
from goblinprint.build.finish import finish, wants_backs
from goblinprint.build.results import DocumentFiles, Kit, Printout
from goblinprint.build.tasks import Runner, Task
from goblinprint.build.write.atomic_write import OutputTransaction, refuse_existing
from goblinprint.build.write.output_paths import companions, leftovers, write_as
from goblinprint.diagnostics import GoblinprintError, error
from goblinprint.formula.slugs import short_slug
from goblinprint.formula.values import Record
from goblinprint.stamping.operators import Unstampable
from goblinprint.stamping.stamps import Stamps

MOST_IN_A_FILE = 10_000
RUN = 50
"""How many characters a worker rolls and stamps at a time."""
_SAMPLE = 12

Places = Sequence[int]
"""Characters by their numbers, or by their positions in a party file."""


def print_pregens(
    runner: Runner,
    name: str,
    target: Path,
    count: int | None,
    start: int,
    split: bool,
    save: Path | None,
) -> Kit:
    """Print on the document `name`. `target` is a file, or a folder if the batch is split."""
    if save:
        refuse_existing(save)
    name, printouts = runner.request.pack.find_document(name)[0], list[Printout]()
    places: Places = range(start, start + (count or USUAL_PARTY))
    if runner.request.party:
        places = runner.call(_saved_places, start)[:count]
    with OutputTransaction(runner.inputs) as transaction:
        for file, made in _make_files(runner, name, places, target, split):
            printouts += (replace(one, copies=1) for one in write_as(made, file, transaction))
        if save:
            from goblinprint.build.party_save import save_places

            text = runner.call(save_places, places, save)
            transaction.write(save, text.encode(), overwrite=False)
    written = {printout.path for printout in printouts}
    # A split batch that starts late is a reprint, beside the batch that it comes from.
    numbered = target.glob("[0-9]" * 4 + "*.pdf") if split and start == 1 else ()
    runner.context.warn(*leftovers([*numbered] if split else companions([target]), written))
    return Kit(runner.request.seed, tuple(printouts), runner.warnings)


def _saved_places(context: BuildContext, start: int) -> Places:
    if places := [place for place, one in enumerate(context.members) if one.number >= start]:
        return places
    raise error(f"the party has nobody numbered {start} or higher")


def _make_files(
    runner: Runner, name: str, places: Places, target: Path, split: bool
) -> Iterator[tuple[Path, DocumentFiles]]:
    """Yield each file as it is made, so that a large batch is never all in memory."""
    runner.expect(len(places))
    # The usual blanks are laid out side by side, into the cache.
    if len(needed := runner.call(_missing_blanks, name, places[:_SAMPLE])) > 1:
        runner.run([Task(name, _stamp_run, (name, [place])) for place in needed])
    if split:
        for made in runner.each([Task(name, _single, (name, place), size=1) for place in places]):
            if isinstance(made, GoblinprintError):
                raise made
            yield target / made[0], made[1]
        return
    parts = _chunks(places, MOST_IN_A_FILE)
    for number, part in enumerate(parts, 1):
        file = target.with_stem(f"{target.stem}-{number:03}") if len(parts) > 1 else target
        yield file, _make_file(runner, name, part)


def _chunks(places: Places, size: int) -> list[Places]:
    return [places[first : first + size] for first in range(0, len(places), size)]


def _make_file(runner: Runner, name: str, places: Places) -> DocumentFiles:
    if len(places) > RUN:
        tasks = [Task(name, _stamp_run, (name, run), size=len(run)) for run in _chunks(places, RUN)]
        with suppress(Unstampable):
            runs = map(_stamped, runner.each(tasks))
            # A bundled game's runs are joined here, while the workers stamp the rest.
            if runner.may_work_here:
                return _join(runner.context, name, runs)
            return runner.run([Task(name, _join, (name, _held(runs)))])[0]
    # One by one, problems are reported in order, and what cannot be stamped is filled in as HTML.
    return runner.run([Task(name, _one_by_one, (name, places), size=len(places))])[0]


def _stamped(run: list[Stamps] | GoblinprintError | None) -> list[Stamps]:
    if not isinstance(run, list):
        raise Unstampable
    return run


def _held(runs: Iterable[list[Stamps]]) -> list[list[Stamps]]:
    """Gather the runs, with one copy of each drawing, as most runs use most of them."""
    first = cache(lambda resource: resource)
    return [[side._replace(used=set(map(first, side.used))) for side in run] for run in runs]


def _records(context: BuildContext, places: Places) -> Iterator[Record]:
    for place in places:
        character = context.character_at(place)
        context.warn(*character.warnings)
        yield character.record


def _fields(context: BuildContext) -> frozenset[str]:
    return frozenset(context.game.recipe.fields)


def _missing_blanks(context: BuildContext, name: str, places: Places) -> Places:
    renderer = renderer_for(context, name, with_party=False)
    with suppress(GoblinprintError):
        records = list(_records(context, places))
        return [places[index] for index in renderer.without_blanks(records, _fields(context))]
    return []


def _stamp_run(context: BuildContext, name: str, places: Places) -> list[Stamps] | None:
    """Return the stamps for the fronts and any backs, or None if they cannot all be made."""
    renderer = renderer_for(context, name, with_party=False)
    with suppress(Unstampable, GoblinprintError):
        if len(places) == 1 or renderer.stamps_in_runs:
            records = list(_records(context, places))
            sides = [False, True] if wants_backs(renderer) else [False]
            stamps = [renderer.stamp_run(records, _fields(context), back) for back in sides]
            refuse_overlaps(renderer)
            return stamps
    return None


def _join(context: BuildContext, name: str, runs: Iterable[list[Stamps]]) -> DocumentFiles:
    renderer, backs = renderer_for(context, name, with_party=False), list[Stamps]()

    def fronts() -> Iterator[Stamps]:
        for front, *back in runs:
            backs.extend(back)
            yield front

    return finish(renderer, renderer.joined(fronts()), renderer.joined(backs) if backs else None)


def _one_by_one(context: BuildContext, name: str, places: Places) -> DocumentFiles:
    def records() -> Iterator[Record]:
        for record in _records(context, places):
            yield record
            context.tick()

    return stamp(renderer_for(context, name, with_party=False), records, _fields(context))


def _single(context: BuildContext, name: str, place: int) -> tuple[str, DocumentFiles]:
    character = context.character_at(place)
    words = f"{character.number:04}", short_slug(character.values["name"])
    return f"{'-'.join(filter(None, words))}.pdf", _one_by_one(context, name, [place])
