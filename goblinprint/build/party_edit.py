"""The tasks behind the browser app's party: seat it, change one of it, or take it from a file."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from typing import Any

from goblinprint.assets.pictures import NO_PORTRAIT
from goblinprint.build.context import USUAL_PARTY, BuildContext
from goblinprint.build.groups import tables_of
from goblinprint.build.lineup import PARTY_FILE, Lineup, Roster
from goblinprint.build.parties import SIZE, SavedParty, party_sizes
from goblinprint.build.party_cards import PartyCards
from goblinprint.build.party_save import as_saved, file_text, spreadsheet_of
from goblinprint.diagnostics import Problem, error
from goblinprint.dice.streams import Stream
from goblinprint.engine.character.edit import Edit, edited
from goblinprint.engine.character.roll import Character, party_characters, roll_character
from goblinprint.engine.settings import resolve_settings
from goblinprint.formula.values import whole
from goblinprint.loading.parties import load_party
from goblinprint.model.base import Text, span_of
from goblinprint.model.pack import Setting
from goblinprint.model.party import COMMON_FIELDS, PLAYER, Party, Saved

FACE, EVERYTHING = "portrait", ""
"""What an edit may name besides a field."""
_ANY_SIZE = 1, 40
_LARGEST_TABLE = 8
"""For a game that does not say how many can play."""
_TRIES_FOR_A_NAME = 20
_STRANGERS = range(1000, 100_000)


def seat(context: BuildContext, lineup: Lineup, size: str | None) -> Roster:
    """Make the party. `size` is how many play, in a game that has no setting for it."""
    players, members = _players(context, size), list[Saved]()
    taken = {saved.get("name") for saved in lineup.held.values()}
    known = {*context.game.recipe.fields, *COMMON_FIELDS}
    for number in lineup.numbers(players):
        saved = {key: value for key, value in lineup.held.get(number, {}).items() if key in known}
        if "name" not in saved:
            saved = as_saved(context, _new(context, number, taken)) | saved
            taken |= {saved["name"]} if lineup.held else set()
        members.append(saved | {"number": number})
    text = file_text(context, members, None, SIZE)
    party, cards = _read(context, text), PartyCards(context)
    characters = party_characters(context.game, party)
    return Roster(
        players=players,
        sizes=_sizes(context),
        members=members,
        party=SavedParty(context.request.pack, party),
        text=text,
        spreadsheet=spreadsheet_of(members),
        cards=list(map(cards.card, characters, party.characters)),
        choices=cards.choices,
        pictures=cards.pictures,
        warnings=frozenset(warning for one in characters for warning in one.warnings),
    )


def _sizes(context: BuildContext) -> tuple[int, int]:
    low, high = party_sizes(context.request.pack) or _ANY_SIZE
    return low, high


def _players(context: BuildContext, size: str | None) -> int:
    if SIZE in context.game.settings:
        return whole(context.game.settings[SIZE])
    if size is None:
        return len(context.characters)
    setting = Setting(default=Text("1"), range=Text("{} to {}".format(*_ANY_SIZE)))
    return whole(resolve_settings({SIZE: setting}, {SIZE: size})[SIZE])


def _new(context: BuildContext, number: int, taken: set[Any]) -> Character:
    """Roll the character of this number, or a later one if somebody has that name."""
    for other in (number, *_STRANGERS[number::101][:_TRIES_FOR_A_NAME]):
        if (character := roll_character(context.game, other)).values["name"] not in taken:
            break
    return character


def _read(context: BuildContext, text: str) -> Party:
    return load_party(PARTY_FILE, text, [*context.game.recipe.fields])


def change(context: BuildContext, saved: Saved, edit: Edit, salt: str, names: set[Any]) -> Saved:
    """Return a saved character with one edit made. A new one takes none of these `names`."""
    if missing := context.fonts.lacking(edit.text or ""):
        raise error(f'"{missing}" cannot be printed, since no font has it', hint="leave it out")
    own = {key: saved[key] for key in COMMON_FIELDS if key in saved}
    if edit.field in (FACE, EVERYTHING):
        other = as_saved(context, _new(context, Stream(salt).choice(_STRANGERS), names))
        face = {FACE: other[FACE]} if FACE in other else {}
        return saved | face if edit.field == FACE else other | own | face
    if edit.field == PLAYER:
        named = {PLAYER: edit.text} if edit.text else {}
        return {key: value for key, value in saved.items() if key != PLAYER} | named
    [old] = party_characters(context.game, _read(context, file_text(context, [saved], None)))
    return as_saved(context, edited(context.game, old, edit, salt)) | own


def adopt(context: BuildContext, seats: int | None) -> tuple[Lineup, dict[str, str], list[Problem]]:
    """Return everyone in the request's party file as kept, with its settings and warnings."""
    held: dict[int, Saved] = {}
    party = context.request.party
    assert party
    warnings, is_long = list(party.warnings), _is_for_several_tables(context, party)
    members = (
        _by_table(context, party, seats) if is_long else ((context, m) for m in context.members)
    )
    for table, member in members:
        number = max(held) + 1 if member.number in held else member.number
        saved = as_saved(table, member) | {"number": number}
        if party.is_form:
            # The cards cannot say how an answer was read, since they hold only the result.
            warnings += member.warnings
        if isinstance(image := saved.get(FACE), str) and image not in ("", NO_PORTRAIT):
            message = f'"{image}" did not come with the file, so {saved["name"]} has a rolled face'
            hint = "to print your own pictures, use: goblinprint build --from FILE"
            warnings.append(Problem(message, hint=hint, warning=True))
            del saved[FACE]
        held[number] = saved
    settings = {str(name): str(value) for name, value in context.game.chosen.items()}
    low, high = _sizes(context)
    if len(held) <= high and not is_long:
        settings.setdefault(SIZE, str(max(len(held), low)))
    spares = str(len(held)) != settings.get(SIZE)
    return Lineup(held, frozenset(held), least=len(held) * spares), settings, warnings


def _is_for_several_tables(context: BuildContext, party: Party) -> bool:
    if sizes := party_sizes(context.request.pack):
        return len(party.characters) > sizes.high
    # A saved party names everyone, and a sign-up list does not.
    is_sign_up = any("name" not in one for one in party.characters)
    return is_sign_up and len(party.characters) > _LARGEST_TABLE


def _by_table(
    context: BuildContext, party: Party, seats: int | None
) -> Iterator[tuple[BuildContext, Character]]:
    """Yield a long list's characters as `build --groups` makes them, each with its table."""
    request, usual = context.request, context.game.settings.get(SIZE, USUAL_PARTY)
    seats = whole(request.settings.get(SIZE) or seats or usual)
    if SIZE in context.game.settings:
        request = replace(request, settings={**request.settings, SIZE: str(seats)})
    for changes, table in tables_of(BuildContext(request), ceil(len(party.characters) / seats)):
        # A spare seat has no line in the file. It is rolled when the tables are downloaded.
        seated = zip(changes["party"].characters, table.members, strict=True)
        yield from ((table, member) for saved, member in seated if span_of(saved))
