"""`--groups`: a kit for each table of a convention, and a roster of everyone."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any
from unicodedata import normalize

from goblinprint.build.context import BuildContext
from goblinprint.build.parties import SIZE, party_sizes, size_setting
from goblinprint.build.request import BuildRequest
from goblinprint.build.results import DocumentFiles
from goblinprint.build.tasks import Runner, Task
from goblinprint.diagnostics import error, whole_file
from goblinprint.engine.game import Game
from goblinprint.formula.values import Prose, flat, get, listed, show, whole
from goblinprint.markdown.inline import unmarked
from goblinprint.model.party import Party, Saved

ROSTER = "roster"
MOST_GROUPS = 99
_TRIES_FOR_NEW_NAMES = 30
_SHOWN_FIELDS = 3


def groups_needed(request: BuildRequest) -> int | None:
    """Return how many tables a party file needs, if it is too long for one kit."""
    if not (request.party and (sizes := party_sizes(request.pack))):
        return None
    size, asked = len(request.party.characters), request.settings.get(SIZE, "")
    seats = int(asked) if asked.isdecimal() and int(asked) else sizes.high
    return -(-size // seats) if size > sizes.high else None


def make_groups(
    runner: Runner, groups: int, make: Callable[[Runner], list[DocumentFiles]]
) -> list[DocumentFiles]:
    """Make the roster, and with `make` each group's kit, in a folder of its own."""
    tables = runner.call(_seat_everyone, groups)
    kits = runner.run(
        [Task(ROSTER, _print_roster, ([people for _, people in tables],), cached=True)]
    )
    for number, (changes, _) in enumerate(tables):
        # Every table has its own party, and all play the same adventure.
        changes["adventure_seed"] = runner.request.adventure_seed or runner.request.seed
        with runner.part(replace(runner.request, **changes), number, groups) as part:
            kits += (made.inside(f"group-{number + 1:02}") for made in make(part))
    return kits


def _seat_everyone(context: BuildContext, groups: int) -> list[tuple[dict[str, Any], Any]]:
    """Return how each group's request differs, and its people."""
    return [(changes, _people(table)) for changes, table in tables_of(context, groups)]


def tables_of(context: BuildContext, groups: int) -> Iterator[tuple[dict[str, Any], BuildContext]]:
    """Yield how each group's request differs, and a context for that request.

    Each group is dealt from its own seed, so it is as well mixed as any one party. Of several
    seeds, the first that repeats the fewest names from the groups before it is taken.
    """
    request, taken = context.request, set[str]()
    if not context.game.recipe.fields:
        raise error(f"{request.pack.name} has no `character`, so it has no groups to seat")
    for number, saved in enumerate(_share_out(context, groups), 1):
        settings = request.settings
        if saved:
            settings = {**settings, **size_setting(request.pack, len(saved.characters))}
        best: tuple[int, Any, Any] | None = None
        for attempt in range(1, _TRIES_FOR_NEW_NAMES + 1):
            seed = f"{request.seed}-table-{number}" + f".{attempt}" * (attempt > 1)
            changes: Any = {"seed": seed, "settings": settings, "party": saved, "group": number}
            table = BuildContext(replace(request, **changes))
            repeats = len(taken & _names(table))
            if best is None or repeats < best[0]:
                best = repeats, changes, table
            if not repeats:
                break
        assert best
        taken |= _names(best[2])
        yield best[1:]


def _names(table: BuildContext) -> set[str]:
    return {_words(get(record, "name")) for record in table.characters}


def _share_out(context: BuildContext, groups: int) -> Sequence[Party | None]:
    """Split a sign-up list evenly, in order. If `party` is set, spare seats are rolled."""
    request = context.request
    if (party := request.party) is None:
        return [None] * groups
    people, sizes = party.characters, party_sizes(request.pack)
    seats = whole(context.game.settings[SIZE]) if sizes and SIZE in request.settings else 0
    most, at = (
        seats or (sizes.high if sizes else len(people)),
        party.at and whole_file(party.at.source.name),
    )
    if len(people) > groups * most:
        hint = f"use --groups {-(-len(people) // most)} or more"
        raise error(f"{groups} groups of {most} have no room for these {len(people)}", at, hint)
    if len(people) < groups and not seats:
        raise error(f"these {len(people)} cannot fill {groups} groups", at, "use fewer --groups")
    ends = [-(-len(people) * number // groups) for number in range(groups + 1)]
    spare: Saved = {}
    shares = (people[first:last] for first, last in pairwise(ends))
    return [replace(party, characters=(*one, *[spare] * (seats - len(one)))) for one in shares]


def _people(context: BuildContext) -> list[dict[str, str]]:
    """Return each character's row of the roster."""
    request, game = context.request, context.game
    names = [name for name, field in game.recipe.fields.items() if not field.step.hidden]
    return [
        {"group": str(request.group), "number": show(record["number"]), "seed": request.seed}
        | {name: _words(get(record, name)) for name in ("player", "name", *names)}
        for record in context.characters
    ]


def _words(value: Any) -> str:
    if isinstance(value, Mapping) and not show(value):
        return ", ".join(f"{key} {show(item)}" for key, item in value.items())
    return "; ".join(unmarked(Prose(show(item))) for item in flat(listed(value)))


def _print_roster(
    context: BuildContext, tables: Sequence[Sequence[dict[str, str]]]
) -> DocumentFiles:
    from goblinprint.build.documents import make_page
    from goblinprint.build.export.spreadsheets import csv_file

    everyone = [person for people in tables for person in people]
    shown = [[one | {"seed": context.printable(one["seed"])} for one in table] for table in tables]
    players = sorted((one for one in everyone if one["player"]), key=_alphabetical)
    columns = _telling_fields(context.game, everyone)
    variables = {"groups": shown, "columns": columns, "players": players}
    made = make_page(context, ROSTER, context.label("Roster"), variables, "for the organiser")
    made.files[f"{ROSTER}.csv"] = csv_file(everyone)
    return made


def _alphabetical(person: dict[str, str]) -> str:
    return normalize("NFKD", person["player"]).casefold()


def _telling_fields(game: Game, everyone: Sequence[dict[str, str]]) -> list[tuple[str, str]]:
    """Choose the first few fields that everyone has, in a word or two, and that differ."""
    found = [
        (name, field.label)
        for name, field in game.recipe.fields.items()
        if name not in ("name", "player")
        and len(values := {person.get(name, "") for person in everyone}) > 1
        and all(0 < len(value.split()) <= 6 for value in values)
    ]
    return found[:_SHOWN_FIELDS]
