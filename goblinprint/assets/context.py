"""Everything that is needed to render one game's documents in one look."""

from functools import cached_property
from typing import Any

from goblinprint.assets.fonts import Fonts
from goblinprint.assets.options import RenderOptions
from goblinprint.assets.pictures import PictureProvider
from goblinprint.assets.search_path import Assets
from goblinprint.diagnostics import Problem
from goblinprint.engine.fingerprints import fingerprint
from goblinprint.engine.game import Game
from goblinprint.model.documents import Document


class RenderContext:
    def __init__(self, game: Game, look: RenderOptions) -> None:
        self.game, self.look = game, look
        self.assets = Assets(game.pack)
        self.pictures = PictureProvider(game, self.assets, look.light)
        self.warnings: list[Problem] = []

    def warn(self, *warnings: Problem) -> None:
        """Tell the user of something that does not stop the build."""
        self.warnings += warnings

    @cached_property
    def fonts(self) -> Fonts:
        return Fonts(self.assets)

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
