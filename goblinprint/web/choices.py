"""Everything that the user has chosen for one game. It is what Undo and a restart bring back."""

from dataclasses import dataclass, field
from pathlib import Path

from goblinprint.api import Lineup, Options
from goblinprint.dice.seeds import fresh_seed


@dataclass(frozen=True)
class Choices:
    pack: Path
    document: str | None = None
    seed: str | None = None
    settings: dict[str, str] = field(default_factory=dict)
    """`party` is among them even if the pack has no such setting."""
    options: Options = field(default_factory=Options)
    lineup: Lineup = field(default_factory=Lineup)
    adventure: str | None = None
    adventure_seed: str | None = None
    spare_seed: str = field(default_factory=fresh_seed)
    """For when neither the user nor the pack names one, so that saving rerolls nothing."""
