"""The build options that change a page itself."""

from dataclasses import dataclass
from typing import Literal, get_args

from goblinprint.paper.sizes import INCH

Target = Literal["home", "digital", "press"]
Grid = Literal["square", "hex", "none"]
GRIDS: tuple[str, ...] = get_args(Grid)
PRESS_BLEED = 0.125 * INCH


@dataclass(frozen=True)
class RenderOptions:
    paper: str = "a4"
    target: Target = "home"
    light: bool = False
    fillable: bool = False
    html: bool = False
    printer: str | None = None
    rooms: tuple[str, ...] = ()
    """The rooms to draw as battle maps."""
    grid: Grid | None = None

    @property
    def bleed(self) -> float:
        return PRESS_BLEED if self.target == "press" else 0
