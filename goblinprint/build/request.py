"""What the user asked for, in a form that can be handed to a worker."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from goblinprint import cache
from goblinprint.assets.options import RenderOptions
from goblinprint.dice.seeds import fresh_seed
from goblinprint.engine.game import Game
from goblinprint.model.pack import Pack
from goblinprint.model.party import Party

CardMode = Literal["single", "fold", "duplex"]
Flip = Literal["long", "short"]
_PARTY_SEED = "party"
"""For a party file that has none, so that it prints the same every time."""


@dataclass(frozen=True)
class PrintOptions:
    """What happens to pages after they are rendered. None leaves the choice to the document."""

    cards: CardMode | None = None
    card_size: str | None = None
    flip: Flip | None = None
    back_offset: tuple[float, float] = (0, 0)
    printer: str | None = None
    icc: Path | None = None
    spine_mm: float | None = None


@dataclass(frozen=True, eq=False)
class BuildRequest:
    pack: Pack
    seed: str
    chosen: Mapping[str, str] = field(default_factory=dict)
    look: RenderOptions = field(default_factory=RenderOptions)
    printing: PrintOptions = field(default_factory=PrintOptions)
    party: Party | None = None
    """Saved characters, who take the place of rolled ones in every document."""

    @property
    def trusted(self) -> bool:
        """A party file may bring images of its own."""
        return self.pack.bundled and not self.party

    @cached_property
    def game(self) -> Game:
        key = "checked", self.pack.digest, sorted(self.chosen.items())
        checked = cache.load(*key) is not None
        game = Game(self.pack, self.seed, self.chosen, checked)
        if not checked:
            cache.store(cache.Entry(None), *key)
        return game

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "game"}

    def folder(self, output: Path) -> Path:
        folder = output / self.pack.name
        return folder if self.look.target == "home" else folder / self.look.target


def resolve_request(
    pack: Pack,
    seed: str | None = None,
    chosen: Mapping[str, str] | None = None,
    look: RenderOptions | None = None,
    printing: PrintOptions | None = None,
    party: Party | None = None,
) -> BuildRequest:
    """A seed or setting that is not given is the party file's, or else the pack's."""
    usual = party.seed or _PARTY_SEED if party else pack.lineage[0].seed
    settings: dict[Any, str] = {**(party.settings if party else {}), **(chosen or {})}
    seed = str(seed or usual or fresh_seed())
    return BuildRequest(
        pack, seed, settings, look or RenderOptions(), printing or PrintOptions(), party
    )
