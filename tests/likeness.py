"""The main pages as small pictures. `make pictures` redraws those that are kept."""

from pathlib import Path
from typing import NamedTuple

import reading

FOLDER = Path(__file__).parent / "pictures"


class Page(NamedTuple):
    game: str
    document: str
    paper: str
    index: int = 0

    @property
    def file(self):
        return FOLDER / f"{self.game}-{self.document}-{self.index + 1}.png"


PAGES = [
    *(Page("goblindom", name, "a4") for name in ("pregens", "counters", "screen", "adventure")),
    Page("goblindom", "adventure", "a4", 7),
    *(
        Page(game, "pregens", "letter")
        for game in ("goblin-world", "goblin-market", "gobbos", "tablespess")
    ),
]


def thumbnail(pdf, index):
    """So coarse that a renderer's own smoothing does not show, though a moved box does."""
    return reading.picture(pdf, index, dpi=96).convert("L").reduce(4)
