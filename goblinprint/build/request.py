"""What a build is asked for. It holds no state, so it can be handed to a worker."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from goblinprint import cache
from goblinprint.build.options import Options
from goblinprint.dice.seeds import fresh_seed
from goblinprint.engine.game import Game
from goblinprint.model.pack import Pack
from goblinprint.model.party import Party

_PARTY_SEED = "party"
"""For a party file that has none, so that it prints the same every time."""


@dataclass(frozen=True, eq=False)
class BuildRequest:
    pack: Pack
    seed: str
    settings: Mapping[str, str] = field(default_factory=dict)
    options: Options = field(default_factory=Options)
    party: Party | None = None
    """Saved characters, who take the place of rolled ones in every document."""
    group: int | None = None
    """Which table of a convention the kit is for."""
    checking: bool = False
    """Whether to warn too of what a writer may well have meant, such as a nearly empty page."""
    adventure_seed: str | None = None
    """The seed of rolled adventures, if it is not `seed`."""
    new_cards: bool = False
    """Whether decks leave out the cards that the pack inherits."""

    def __post_init__(self) -> None:
        if name := self.options.theme:
            content = replace(self.pack.content, theme=self.pack.content.theme.restyled(name))
            # The digest keys the cache.
            pack = replace(self.pack, content=content, digest=f"{self.pack.digest} as {name}")
            object.__setattr__(self, "pack", pack)

    @property
    def trusted(self) -> bool:
        """Whether every input came with goblinprint. A party file may bring its own images."""
        return self.pack.bundled and not self.party

    @property
    def pack_key(self) -> tuple[object, ...]:
        """What the cache must know of the pack and its settings."""
        names = [path.name for path in self.pack.ancestry]
        return self.pack.digest, names, sorted(self.settings.items())

    def new_game(self) -> Game:
        """Work out the pack, checking it unless it has passed with these settings before."""
        key = "checked", *self.pack_key
        checked = cache.load(*key) is not None
        game = Game(self.pack, self.seed, self.settings, checked, self.adventure_seed)
        if not checked:
            cache.store(cache.Entry(None), *key)
        return game


def choose_seed(pack: Pack, party: Party | None = None, seed: str | None = None) -> str:
    """Return the given seed, or else the party file's, or else the pack's, or a fresh one."""
    usual = party.seed or _PARTY_SEED if party else pack.lineage[0].seed
    return str(seed or usual or fresh_seed())


def kit_folder(output: Path, pack: Pack, target: str) -> Path:
    return output / pack.name / ("" if target == "home" else target)
