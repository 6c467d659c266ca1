"""The public Python API: load a pack, roll, build."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any, Literal, TypedDict

from goblinprint.assets.options import RenderOptions
from goblinprint.build.request import BuildRequest, resolve_request
from goblinprint.build.results import Kit, Printout
from goblinprint.diagnostics import GoblinprintError, Problem, error, suggest
from goblinprint.engine.queries import chances, rolls
from goblinprint.formula.values import plain, show
from goblinprint.loading.packs import load_pack
from goblinprint.model.pack import Pack
from goblinprint.paper.locale import local_paper
from goblinprint.paper.sizes import PAPERS

__all__ = [
    "Chances", "GoblinprintError", "Kit", "Pack", "Printout", "Problem",
    "build", "load", "odds", "pregens", "roll",
]  # fmt: skip

Settings = Mapping[str, str | int]
Paper = Literal["a4", "letter"]
Ink = Literal["full", "light"]
Chances = TypedDict("Chances", {"for": dict[str, Any], "outcomes": dict[str, Fraction]})


def load(pack: str | Path) -> Pack:
    """Load a bundled game by its name, or a pack's folder or file."""
    return load_pack(pack)


def roll(
    pack: Pack | str | Path,
    what: str = "character",
    count: int = 1,
    *,
    seed: str | None = None,
    start: int = 1,
    settings: Settings | None = None,
) -> list[dict[str, Any]]:
    """Roll characters, a table, an adventure or dice. The result is what `roll --json` prints."""
    return list(rolls(_order(pack, seed, settings).game, what, count, start))


def odds(
    pack: Pack | str | Path, name: str | None = None, *, settings: Settings | None = None
) -> dict[str, list[Chances]]:
    """Exact chances, as fractions, for every dice test or for one."""
    found = chances(_order(pack, None, settings).game, name)
    return {
        test: [
            {
                "for": {key: plain(value) for key, value in case.given.items()},
                "outcomes": case.outcomes,
            }
            for case in cases
        ]
        for test, cases in found.items()
    }


def build(
    pack: Pack | str | Path,
    output: str | Path = "output",
    *,
    only: Sequence[str] = (),
    seed: str | None = None,
    settings: Settings | None = None,
    paper: Paper | None = None,
    ink: Ink = "full",
    target: Literal["home", "digital", "press"] = "home",
) -> Kit:
    """Build a pack's documents into `output/<pack>/`."""
    from goblinprint.build.kit import build_kit

    order = _order(pack, seed, settings, _look(paper, ink, target))
    return build_kit(order, Path(output), [only] if isinstance(only, str) else only)


def pregens(
    pack: Pack | str | Path,
    file: str | Path,
    count: int = 6,
    *,
    start: int = 1,
    seed: str | None = None,
    settings: Settings | None = None,
    paper: Paper | None = None,
    ink: Ink = "full",
    form: Literal["sheet", "card"] = "sheet",
) -> Kit:
    """Print characters `start` to `start + count - 1` in one PDF."""
    from goblinprint.build.pregens import DOCUMENTS, Pregens, print_pregens

    if count < 1 or start < 1:
        raise error("count and start are 1 or more")
    wanted = Pregens(count, start, form=_one_of("form", form, DOCUMENTS))
    return print_pregens(
        _order(pack, seed, settings, _look(paper, ink, "home")), wanted, Path(file)
    )


def _one_of(what: str, value: Any, choices: Sequence[str] | Mapping[str, object]) -> Any:
    if value not in choices:
        raise error(f'{what} cannot be "{value}"', hint=suggest(str(value), choices))
    return value


def _look(paper: str | None, ink: str, target: str) -> RenderOptions:
    return RenderOptions(
        _one_of("paper", paper or local_paper(), PAPERS),
        _one_of("target", target, ("home", "digital", "press")),
        _one_of("ink", ink, ("full", "light")) == "light",
    )


def _order(
    pack: Pack | str | Path,
    seed: str | None,
    settings: Settings | None,
    look: RenderOptions | None = None,
) -> BuildRequest:
    loaded = pack if isinstance(pack, Pack) else load_pack(pack)
    chosen = {name: show(value) for name, value in (settings or {}).items()}
    return resolve_request(loaded, seed, chosen, look)
