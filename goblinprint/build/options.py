"""How a build prints. Every front end hands its options to `Options`, which checks them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Any, Literal, TypedDict, get_args, get_origin

from goblinprint.assets.options import Grid, RenderOptions, Target
from goblinprint.diagnostics import OptionError, Problem, suggest
from goblinprint.paper.locale import local_paper
from goblinprint.paper.sizes import CardMode, Flip

if TYPE_CHECKING:
    from goblinprint.pool import Pool

Paper = Literal["a4", "letter"]
Ink = Literal["full", "light"]
ThemeName = Literal["goblin", "classic", "old-school", "punk", "sci-fi"]
Settings = Mapping[str, str | int]
Progress = Callable[[int, int], None]
"""Is told how much is done, and out of how much."""
_ONLY_FOR = {
    "cover_sheet": ["home"], "signature": ["home"], "fillable": ["home", "digital"],
    "printer": ["press"], "icc": ["press"], "spine": ["press"],
}  # fmt: skip


class Keywords(TypedDict, total=False):
    """The further keywords of the API's functions that print."""

    theme: ThemeName | None
    fillable: bool
    html: bool
    cards: CardMode | None
    card_size: str | None
    flip: Flip | None
    back_offset: tuple[float, float]
    cover_sheet: bool
    signature: int | None
    rooms: Sequence[str | int]
    grid: Grid | None
    printer: str | None
    icc: str | Path | None
    spine: float | None
    progress: Progress | None
    cancel: Event | None
    workers: int | None
    pool: "Pool | None"


class EveryKeyword(Keywords, total=False):
    seed: str | None
    settings: Settings | None
    paper: Paper | None
    ink: Ink
    target: Target
    adventure: str | None
    adventure_seed: str | None


@dataclass(frozen=True)
class Options:
    """None leaves a choice to the document. Each option is part of every task's cache key."""

    paper: Paper = field(default_factory=local_paper)  # type: ignore[arg-type]
    target: Target = "home"
    ink: Ink = "full"
    fillable: bool = False
    html: bool = False
    cards: CardMode | None = None
    card_size: str | None = None
    flip: Flip | None = None
    back_offset: tuple[float, float] = (0, 0)
    cover_sheet: bool = False
    signature: int | None = None
    rooms: Sequence[str | int] = ()
    grid: Grid | None = None
    printer: str | None = None
    icc: str | Path | None = None
    spine: float | None = None
    theme: ThemeName | None = None

    @classmethod
    def of(cls, **given: Any) -> "Options":
        """Make options from keywords, where None means the default."""
        return cls(**{name: value for name, value in given.items() if value is not None})

    @classmethod
    def switching_to(cls, target: str) -> dict[str, Any]:
        """Return the keywords that choose a target, and reset the options that it would refuse."""
        refused = (name for name, targets in _ONLY_FOR.items() if target not in targets)
        return {"target": target} | {name: getattr(cls, name) for name in refused}

    def __post_init__(self) -> None:
        # Equal options must compare equal, whatever sequence the rooms came in.
        rooms = (self.rooms,) if isinstance(self.rooms, str) else tuple(self.rooms)
        object.__setattr__(self, "rooms", rooms)
        for option in fields(self):
            if (value := getattr(self, option.name)) is not None:
                check_choice(option.name, value, option.type)
        if (self.printer or self.icc or self.spine is not None) and self.target != "press":
            raise OptionError(Problem("--printer, --icc and --spine go with --for press"))
        if (self.cover_sheet or self.signature) and self.target != "home":
            raise OptionError(Problem("--cover-sheet and --signature are for a home printer"))
        if self.signature is not None and (self.signature < 4 or self.signature % 4):
            hint = "each sheet holds four pages, so give 8, 12, 16 or the like"
            raise OptionError(Problem(f"a signature cannot be {self.signature} pages", hint=hint))
        if self.target == "press" and self.fillable:
            raise OptionError(Problem("a print shop cannot use --fillable"))

    @property
    def flags(self) -> str:
        """The paper and ink as a command line gives them, for printing the same again."""
        return f"--paper {self.paper}" + " --ink light" * (self.ink == "light")

    @property
    def for_rendering(self) -> RenderOptions:
        """Those that change a page itself, and not only what is done with it afterwards."""
        light = self.ink == "light"
        rooms = tuple(map(str, self.rooms))
        return RenderOptions(
            self.paper, self.target, light, self.fillable, self.html, self.printer, rooms, self.grid
        )


def check_choice(name: str, value: object, annotation: Any) -> None:
    """Refuse a value that is not among the choices of a `Literal`, or of one in a union."""
    for kind in (annotation, *get_args(annotation)):
        if get_origin(kind) is Literal and value not in get_args(kind):
            raise OptionError(
                Problem(f'{name} cannot be "{value}"', hint=suggest(str(value), get_args(kind)))
            )
