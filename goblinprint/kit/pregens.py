"""A batch of characters on sheets or cards: rolled or read from a party file, printed and saved."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from goblinprint.diagnostics import Problem, error
from goblinprint.engine.characters import Character, party_characters, roll_character, saved_values
from goblinprint.formula.values import Record
from goblinprint.kit.build import Progress, deliver_as, inputs_of, no_progress
from goblinprint.kit.jobs import stamp, start_job, studio_for
from goblinprint.kit.order import Order
from goblinprint.kit.printouts import Kit, Printout
from goblinprint.kit.writing import Delivery, refuse_existing
from goblinprint.loading.parties import party_text
from goblinprint.model.party import Party
from goblinprint.render.markup import slug

DOCUMENTS = {"sheet": "pregens", "card": "pregen-cards"}
MOST_IN_A_FILE = 10_000


@dataclass(frozen=True)
class Pregens:
    count: int | None = None
    start: int | None = None
    party: Party | None = None
    party_file: Path | None = None
    form: str = "sheet"
    split: bool = False
    save: Path | None = None


class _Roster:
    """Characters are rolled as they are needed, so that a large batch is never all in memory."""

    def __init__(self, order: Order, wanted: Pregens) -> None:
        self.game, self.listed = order.game, dict[int, Character]()
        first = wanted.start or 1
        self.places: Sequence[int] = range(first, first + (wanted.count or 6))
        if wanted.party:
            everyone = party_characters(self.game, wanted.party)
            chosen = [one for one in everyone if one.number >= first][: wanted.count]
            if not chosen:
                raise error(f"the party has nobody numbered {first} or higher")
            self.listed, self.places = dict(enumerate(chosen)), range(len(chosen))

    def __getitem__(self, place: int) -> Character:
        return self.listed.get(place) or roll_character(self.game, place)


def print_pregens(
    order: Order, wanted: Pregens, target: Path, progress: Progress = no_progress
) -> Kit:
    """`target` is a file, or a folder when the batch is split."""
    if wanted.save:
        refuse_existing(wanted.save)
    roster = _Roster(order, wanted)
    places, size = roster.places, 1 if wanted.split else MOST_IN_A_FILE
    job = start_job(order, DOCUMENTS[wanted.form], characters=())
    own = frozenset(order.game.recipe.fields)
    warnings: dict[Problem, None] = {}
    saved: dict[int, dict[str, Any]] = {}
    printouts: list[Printout] = []

    def records(part: Sequence[int]) -> Iterator[Record]:
        for place in part:
            character = roster[place]
            warnings.update(dict.fromkeys(character.warnings))
            if wanted.save:
                saved[place] = _saved(order, character)
            progress(place - places[0], len(places))
            yield character.record

    inputs = [*inputs_of(order), *filter(None, [wanted.party_file])]
    with Delivery(inputs) as delivery:
        for first in range(0, len(places), size):
            part = places[first : first + size]
            batch = stamp(order, job, lambda part=part: records(part), own)  # type: ignore[misc]
            if wanted.split:
                file = target / _file_name(roster[part[0]])
            elif len(places) > size:
                file = target.with_stem(f"{target.stem}-{first // size + 1:03}")
            else:
                file = target
            kit = deliver_as(order, batch, file, delivery)
            printouts += (replace(printout, copies=1) for printout in kit.printouts)
            warnings.update(dict.fromkeys(kit.warnings))
        if wanted.save:
            settings = {n: v for n, v in order.game.settings.items() if n in order.game.chosen}
            text = party_text(order.pack, wanted.save, order.seed, settings, list(saved.values()))
            delivery.write(wanted.save, text.encode(), overwrite=False)
    return Kit(order.seed, tuple(printouts), tuple(warnings))


def _file_name(character: Character) -> str:
    name = slug(character.values["name"])[:50].rstrip("-")
    return f"{character.number:04}{'-' if name else ''}{name}.pdf"


def _saved(order: Order, character: Character) -> dict[str, Any]:
    saved = saved_values(order.game, character) | {"number": character.number}
    face = studio_for(order).artist.face(character.record)
    return saved if face is None else saved | {"portrait": face}
