"""What the preview is asked to show, and how the page may change that."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, StringConstraints

from goblinprint.api import Options
from goblinprint.dice.seeds import fresh_seed
from goblinprint.model.party import Saved

Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]


@dataclass(frozen=True)
class PreviewRequest:
    pack: Path
    document: str | None = None
    seed: str | None = None
    chosen: Mapping[str, str] = field(default_factory=dict)
    options: Options = field(default_factory=Options)
    kept: Mapping[int, Saved] = field(default_factory=dict)
    spare_seed: str = field(default_factory=fresh_seed)
    """For when neither the user nor the pack names one, so that saving rerolls nothing."""


class Change(BaseModel):
    """One message from the page."""

    model_config = ConfigDict(extra="forbid", strict=True)

    document: Words | None = None
    seed: Words | None = None
    reroll: bool = False
    paper: Literal["a4", "letter"] | None = None
    ink: Literal["full", "light"] | None = None
    settings: dict[Words, Words] = {}
    reset: bool = False
    keep: int | None = None
    release: int | None = None

    def applied(self, asked: PreviewRequest, on_show: Sequence[Saved]) -> PreviewRequest:
        seed = asked.seed if self.seed is None else self.seed or None
        kept = {number: saved for number, saved in asked.kept.items() if number != self.release}
        kept |= {saved["number"]: saved for saved in on_show if saved["number"] == self.keep}
        options = asked.options
        return replace(
            asked,
            document=self.document or asked.document,
            seed=fresh_seed() if self.reroll else seed,
            chosen={} if self.reset else {**asked.chosen, **self.settings},
            options=replace(
                options, paper=self.paper or options.paper, ink=self.ink or options.ink
            ),
            kept=kept,
        )
