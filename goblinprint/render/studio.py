"""Everything that is needed to render one game's documents in one look."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from goblinprint.engine.fingerprints import fingerprint
from goblinprint.engine.game import Game
from goblinprint.model.documents import Document
from goblinprint.render.options import Look
from goblinprint.render.supplies.assets import Assets
from goblinprint.render.supplies.fonts import Fonts
from goblinprint.render.supplies.pictures import Artist

if TYPE_CHECKING:
    from goblinprint.render.html.templating import Templates


class _WatchedGame(Game):
    """Notes whether anything has depended on the seed."""

    asked_for_seed = False

    @property
    def seed(self) -> str:
        self.asked_for_seed = True
        return self._seed

    @seed.setter
    def seed(self, seed: str) -> None:
        self._seed = seed


class Studio:
    def __init__(self, game: Game, look: Look) -> None:
        self.game, self.look = game, look
        self.assets = Assets(game.pack)
        self.artist = Artist(game, self.assets, look.light)

    @cached_property
    def inputs(self) -> tuple[object, ...]:
        """All but the seed and the search path that a document can depend on."""
        pack = self.game.pack
        names = [path.name for path in pack.ancestry]
        return pack.digest, names, sorted(self.game.chosen.items()), self.look

    @cached_property
    def watched(self) -> "Studio":
        """A twin that has not yet been asked for anything rolled."""
        game = self.game
        return Studio(_WatchedGame(game.pack, game.seed, game.chosen, checked=True), self.look)

    @property
    def asked_for_seed(self) -> bool:
        return not isinstance(self.game, _WatchedGame) or self.game.asked_for_seed

    @cached_property
    def fonts(self) -> Fonts:
        return Fonts(self.assets)

    @cached_property
    def templates(self) -> "Templates":
        from goblinprint.render.html.templating import Templates
        from goblinprint.render.html.variables import shared_variables

        templates = Templates(self.assets)
        templates.globals.update(shared_variables(self))
        return templates

    def html(self, template: str, variables: Mapping[str, Any]) -> str:
        return str(self.templates.render(template, variables))

    def label(self, words: str, **values: Any) -> str:
        """A printed label, as the pack's `labels` translate it, with each {name} filled in."""
        text = str(self.game.content.labels.get(words, words))  # type: ignore[call-overload]
        for name, value in values.items():
            text = text.replace(f"{{{name}}}", str(value))
        return text

    @cached_property
    def credits(self) -> list[dict[str, Any]]:
        """Each pack in the chain, the game itself first."""
        pack = self.game.pack
        packs = [
            {
                "title": str(about.title or path.stem),
                "author": str(about.author or ""),
                "licence": str(about.licence or ""),
                "unofficial": about.unofficial,
            }
            for about, path in zip(pack.lineage[::-1], pack.ancestry[::-1], strict=True)
        ]
        return [one | {"line": self._credit_line(one)} for one in packs]

    def _credit_line(self, pack: dict[str, Any]) -> str:
        line = self.label("{title} by {author}", **pack) if pack["author"] else pack["title"]
        return self.label("Unofficial aid for {game}", game=line) if pack["unofficial"] else line

    @cached_property
    def credit(self) -> str:
        """The line that every document carries."""
        return " · ".join(one["line"] for one in self.credits)

    def seed_line(self, document: Document) -> str:
        """What it takes to roll the same again. Pins too long for a footer are only mentioned."""
        pins = " · ".join(f"{name}={value}" for name, value in self.game.pinned.items())
        if len(pins) > 40 or not pins.isprintable():
            pins = self.label("with {option}", option="--set")
        parts = f"{self.label('seed')} {self.game.seed}", pins, fingerprint(self.game, document)
        return " · ".join(filter(None, parts))
