"""What the preview is asked to show, and how the page may change that."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, StringConstraints

from goblinprint.assets.options import RenderOptions
from goblinprint.build.request import PrintOptions
from goblinprint.dice.seeds import fresh_seed
from goblinprint.model.party import Saved

Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]


@dataclass(frozen=True)
class PreviewRequest:
    pack: Path
    document: str | None = None
    seed: str | None = None
    chosen: Mapping[str, str] = field(default_factory=dict)
    look: RenderOptions = field(default_factory=RenderOptions)
    printing: PrintOptions = field(default_factory=PrintOptions)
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

    def applied(self, wish: PreviewRequest, on_show: Sequence[Saved]) -> PreviewRequest:
        light = wish.look.light if self.ink is None else self.ink == "light"
        seed = wish.seed if self.seed is None else self.seed or None
        kept = {number: saved for number, saved in wish.kept.items() if number != self.release}
        kept |= {saved["number"]: saved for saved in on_show if saved["number"] == self.keep}
        return replace(
            wish,
            document=self.document or wish.document,
            seed=fresh_seed() if self.reroll else seed,
            chosen={} if self.reset else {**wish.chosen, **self.settings},
            look=replace(wish.look, paper=self.paper or wish.look.paper, light=light),
            kept=kept,
        )
