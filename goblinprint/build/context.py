"""The state of one build in one process. All of it follows from the request, on first use."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from goblinprint import bundle, cache
from goblinprint.assets.context import RenderContext
from goblinprint.build.parties import SIZE
from goblinprint.build.request import BuildRequest
from goblinprint.diagnostics import GoblinprintError, at_span, error
from goblinprint.engine.character.roll import (
    Character,
    EditedRecord,
    party_characters,
    roll_character,
)
from goblinprint.engine.character.wishes import signed_up_characters
from goblinprint.engine.game import Game
from goblinprint.formula.compiler import Formula
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import Record, attributes, whole, written_at
from goblinprint.loading.files import find_file, read_asset
from goblinprint.model.base import Text

if TYPE_CHECKING:
    from goblinprint.templating.environment import Templates

USUAL_PARTY = 6
LARGEST_KIT_PARTY = 1000


class BuildContext(RenderContext):
    def __init__(self, request: BuildRequest) -> None:
        super().__init__(request.pack, request.options.for_rendering)
        self.request = request
        self.renderers: dict[str, Any] = {}
        """By document, so that a batch's tasks share their blanks."""
        self.party_readers: set[str] = set()
        """The documents that have read `characters`. An edit to the party changes no other."""
        self.tick: Callable[[], None] = lambda: None
        """A long task calls this after each unit of its size."""

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.request,)

    @cached_property
    def game(self) -> Game:
        return self.request.new_game()

    @cached_property
    def templates(self) -> "Templates":
        from goblinprint.templating.environment import Templates
        from goblinprint.templating.variables import helpers, shared_variables

        templates = Templates(self.assets)
        templates.helpers = helpers(self)
        templates.globals.update(templates.helpers | shared_variables(self))
        return templates

    def html(self, template: str, variables: Mapping[str, Any]) -> str:
        return str(self.templates.render(template, variables))

    @cached_property
    def members(self) -> tuple[Character, ...]:
        """The characters of the party file, if there is one."""
        if not (party := self.request.party):
            return ()
        read = signed_up_characters if party.is_form or self.request.group else party_characters
        return tuple(map(self._marked, read(self.game, party)))

    def _marked(self, member: Character) -> Character:
        """Mark a saved character as edited, unless the seed rolls the same fields and face."""
        record, face = member.record, self.pictures.face
        with suppress(GoblinprintError):
            rolled = roll_character(self.game, member.number)
            same = rolled.as_json() | member.player == member.as_json()
            if same and (not record["portrait"] or face(record) == face(rolled.record)):
                return member
        edited = EditedRecord(attributes(record), self.game.known, written_at(record))
        return replace(member, record=edited)

    @property
    def party_is_edited(self) -> bool:
        """Whether the party has anyone whom the seed would not roll."""
        return any(isinstance(one.record, EditedRecord) for one in self.members)

    @cached_property
    def characters(self) -> tuple[Record, ...]:
        """The party that every document of the kit shows: saved, or else rolled."""
        game = self.game
        if self.request.party or not game.recipe.fields:
            return tuple(member.record for member in self.members)
        sheets = game.content.documents.get(game.pack.document_with_role("pregens"))
        with at_span(sheets.at if sheets else None):
            counted = sheets and sheets.count
            count = whole(Formula(counted)(game.scope)) if counted else USUAL_PARTY
            if self.request.group:
                count = whole(game.settings.get(SIZE, count))
            if not 1 <= count <= LARGEST_KIT_PARTY:
                hint = "for more, use `pregens -n`"
                raise error(f"a kit has 1 to {LARGEST_KIT_PARTY} pregens", hint=hint)
        return tuple(roll_character(game, number).record for number in range(1, count + 1))

    def character_at(self, place: int) -> Character:
        """Return the party file's character at this position, or else roll the one so numbered."""
        return self.members[place] if self.request.party else roll_character(self.game, place)

    @cached_property
    def seedless(self) -> "SeedlessContext":
        return SeedlessContext(self.request)

    @cached_property
    def _portrait_files(self) -> list[Path]:
        party = self.request.party
        if not (party and party.at and party.at.source.path):
            return []
        folders = (party.at.source.path.resolve().parent,)
        names = (saved.get("portrait") for saved in party.characters)
        return [file for n in names if n and isinstance(n, str) for file in find_file(n, folders)]

    @cached_property
    def _colour_profile(self) -> list[Path]:
        icc = self.request.options.icc
        return [Path(icc)] if icc and Path(icc).is_file() else []

    @property
    def other_files(self) -> list[Path]:
        """The inputs that lie outside the pack: a party's portraits, and a colour profile."""
        return [*self._colour_profile, *self._portrait_files]

    @cached_property
    def pack_key(self) -> tuple[object, ...]:
        return self.request.pack_key

    @cached_property
    def request_key(self) -> tuple[object, ...]:
        """What the cache must know of the request, apart from its party."""
        request, files = self.request, self._colour_profile
        if request.options.target == "press":
            files = [*files, *sorted((bundle.TEMPLATES / "press").iterdir())]
        seeds = request.seed, request.adventure_seed
        choices = request.options, request.new_cards, request.group, request.checking
        return *self.pack_key, seeds, choices, _digests(files)

    @cached_property
    def party_key(self) -> tuple[object, ...]:
        """What the cache must know of the party, for whatever reads it."""
        if not (party := self.request.party):
            return ("rolled",)
        file = party.at and (party.at.source.name, party.at.source.text)
        return file, party.characters, _digests(self._portrait_files)


def _digests(files: list[Path]) -> list[str]:
    return [cache.digest(read_asset(file)) for file in files]


class PartyScope(Scope):
    """A document's names: the game's, and `characters`. It notes whether those are read."""

    def __init__(self, context: BuildContext, document: str, with_party: bool) -> None:
        characters = context.characters if with_party else ()
        super().__init__(Scope(context.game.scope, {"characters": characters}))
        self._readers, self._document = context.party_readers, document

    def __missing__(self, name: str) -> Any:
        if name == "characters":
            self._readers.add(self._document)
        return super().__missing__(name)


class _SeedSpy(Game):
    """A game that records whether its seed was read."""

    seed_was_read = False

    @property
    def seed(self) -> str:
        self.seed_was_read = True
        return self._seed

    @seed.setter
    def seed(self, seed: str) -> None:
        self._seed = seed

    def adventure(self, name: Text, number: int = 1) -> Record:
        self.seed_was_read |= bool(self.content.adventures[name].generate)
        return super().adventure(name, number)


class SeedlessContext(BuildContext):
    """A context for blanks. While nothing has read the seed, what it makes serves any seed."""

    @cached_property
    def game(self) -> _SeedSpy:
        request = self.request
        return _SeedSpy(request.pack, request.seed, request.settings, True, request.adventure_seed)
