"""The one door to goblinprint, for Python programs, the command line and the browser app.

What prints is imported late, so that rolling starts quickly.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypedDict, Unpack

from goblinprint import bundle
from goblinprint.assets.options import Target
from goblinprint.build.lineup import PARTY_FILE, Lineup, Pictures, Roster
from goblinprint.build.options import (
    EveryKeyword,
    Ink,
    Keywords,
    Options,
    Paper,
    Settings,
    check_choice,
)
from goblinprint.build.parties import SIZE, SavedParty, open_party, size_setting
from goblinprint.build.request import BuildRequest, choose_seed, kit_folder
from goblinprint.build.results import Kit, NothingForShop, Printout
from goblinprint.diagnostics import Cancelled, GoblinprintError, OptionError, Problem, error
from goblinprint.engine.character.edit import Edit
from goblinprint.engine.game import Game
from goblinprint.engine.queries import chances, rolls
from goblinprint.formula.values import plain, show
from goblinprint.loading.file_types import is_spreadsheet
from goblinprint.loading.memory import Files
from goblinprint.loading.packs import load_pack
from goblinprint.model.pack import Pack
from goblinprint.model.party import Saved

if TYPE_CHECKING:
    from goblinprint.build.tasks import Runner

# The types that callers meet. `goblinprint/__init__.py` says which names are public.
__all__ = [
    "PARTY_FILE", "SIZE", "Cancelled", "Edit", "GoblinprintError", "Ink", "Kit", "Lineup",
    "NothingForShop", "Options", "Pack", "Paper", "Pictures", "Printout", "Problem", "Roster",
    "SavedParty", "choose_seed", "kit_folder",
]  # fmt: skip

AnyPack = Pack | str | Path
Form = Literal["sheet", "card"]
HandoutStyle = Literal["poster", "letter", "ransom", "notice", "prices"]
ROLES = {"sheet": "pregens", "card": "pregen-cards"}
_COVER_SEED = "cover"
Chances = TypedDict("Chances", {"for": dict[str, Any], "outcomes": dict[str, Fraction]})


def load(pack: AnyPack | Files, *, name: str = "pack") -> Pack:
    """Load a bundled game, a pack's folder or file, or files in memory, which are given `name`."""
    return pack if isinstance(pack, Pack) else load_pack(pack, called=name)


def load_party(
    file: str | Path, pack: AnyPack | None = None, *, data: bytes | str | None = None
) -> SavedParty:
    """Load a party file, or its `data` from memory. A spreadsheet needs its `pack` named."""
    return open_party(Path(file), None if pack is None else load(pack), data)


def roll(
    pack: AnyPack,
    what: str = "character",
    count: int = 1,
    *,
    seed: str | None = None,
    start: int = 1,
    settings: Settings | None = None,
) -> list[dict[str, Any]]:
    """Roll characters, a table, an adventure or dice. The result is what `roll --json` prints."""
    return list(rolls(game_of(pack, seed, settings), what, count, start))


def odds(
    pack: AnyPack, name: str | None = None, *, settings: Settings | None = None
) -> dict[str, list[Chances]]:
    """Return exact chances, as fractions, for every dice test or for one."""
    return {
        test: [
            {"for": {key: plain(v) for key, v in case.given.items()}, "outcomes": case.outcomes}
            for case in cases
        ]
        for test, cases in chances(game_of(pack, None, settings), name).items()
    }


def spread(
    pack: AnyPack, count: int = 1000, *, seed: str | None = None, settings: Settings | None = None
) -> dict[str, dict[str, int]]:
    """Roll characters, and count for each field how many of them have each value."""
    from goblinprint.engine.spread import count_choices

    if count < 1:
        raise OptionError(Problem("count is 1 or more"))
    loaded = load(pack)
    game = game_of(loaded, seed or loaded.lineage[0].seed or "check", settings)
    return count_choices(game, count)


def build(
    pack: AnyPack | SavedParty,
    output: str | Path | None = "output",
    *,
    only: Sequence[str] = (),
    seed: str | None = None,
    settings: Settings | None = None,
    paper: Paper | None = None,
    ink: Ink = "full",
    target: Target = "home",
    tonight: bool = False,
    groups: int | None = None,
    adventure: str | None = None,
    adventure_seed: str | None = None,
    new_cards: bool = False,
    guide: bool = False,
    **more: Unpack[Keywords],
) -> Kit:
    """Build a pack's documents into `output/<pack>/`, a zip file or, for None, `Kit.files`."""
    from goblinprint.build.plan import build_kit

    if isinstance(pack, SavedParty) and groups is None:
        settings = {**size_setting(pack.pack, len(pack.party.characters)), **(settings or {})}
    runner = _runner(
        pack,
        seed,
        settings,
        adventure,
        adventure_seed,
        new_cards,
        paper=paper,
        ink=ink,
        target=target,
        **more,
    )
    names = [only] if isinstance(only, str) else only
    return build_kit(
        runner, None if output is None else Path(output), names, tonight, groups, guide
    )


def pregens(
    pack: AnyPack,
    file: str | Path,
    count: int = 6,
    *,
    start: int = 1,
    seed: str | None = None,
    settings: Settings | None = None,
    paper: Paper | None = None,
    ink: Ink = "full",
    form: Form = "sheet",
    target: Target = "home",
    split: bool = False,
    save: str | Path | None = None,
    **more: Unpack[Keywords],
) -> Kit:
    """Print characters `start` to `start + count - 1` in one PDF, or `split` into a folder."""
    runner = _runner(pack, seed, settings, paper=paper, ink=ink, target=target, **more)
    return _print_characters(runner, Path(file), count, start, form, split, save)


def reprint(
    party: SavedParty,
    file: str | Path,
    count: int | None = None,
    *,
    start: int = 1,
    form: Form = "sheet",
    split: bool = False,
    save: str | Path | None = None,
    **more: Unpack[EveryKeyword],
) -> Kit:
    """Print a saved party, or `count` of them from number `start`, as `pregens` does."""
    return _print_characters(_runner(party, **more), Path(file), count, start, form, split, save)


def counters(pack: AnyPack, file: str | Path, *texts: str, **more: Unpack[EveryKeyword]) -> Kit:
    """Print Counter cards from words such as "Roof gives:6"."""
    from goblinprint.build.counters import print_counters

    return print_counters(_runner(pack, **more), texts, Path(file))


def handout(
    markdown: str | Path,
    file: str | Path,
    style: HandoutStyle | None = None,
    *,
    face: str | Path | None = None,
    party: SavedParty | None = None,
    data: bytes | str | None = None,
    **more: Unpack[EveryKeyword],
) -> Kit:
    """Print a Markdown file, or its `data` from memory, as a prop in a PDF or PNG file."""
    from goblinprint.build.handout import print_handout

    check_choice("style", style or "poster", HandoutStyle)
    runner = _runner(party or bundle.default_game(), **more)
    return print_handout(runner, Path(markdown), data, Path(file), style or "", str(face or ""))


def export(
    pack: AnyPack,
    folder: str | Path,
    to: Literal["foundry", "csv", "png"],
    *,
    only: Sequence[str] = (),
    **more: Unpack[EveryKeyword],
) -> tuple[list[Path], tuple[Problem, ...]]:
    """Export tables or pictures for other programs. Return the files written, and any warnings."""
    from goblinprint.build.export import export_pack

    check_choice("to", to, Literal["foundry", "csv", "png"])
    runner = _runner(pack, **more)
    return export_pack(runner, to, Path(folder), only), runner.warnings


def check(
    path: str | Path, *, printer: str | None = None, pack: str | None = None
) -> list[Problem]:
    """Return every problem in a pack, a party file or a PDF."""
    from goblinprint.build.check import problems_in

    return problems_in(str(path), printer, pack)


def impose(
    file: str | Path,
    output: str | Path,
    form: Literal["booklet", "minizine", "two-up"],
    *,
    back_cover: bool = True,
    **more: Unpack[EveryKeyword],
) -> Kit:
    """Lay out any PDF to be folded or cut."""
    from goblinprint.build.loose_pdfs import impose_file

    check_choice("form", form, Literal["booklet", "minizine", "two-up"])
    return impose_file(Path(file), Path(output), form, back_cover, Options.of(**more))


def calibrate(output: str | Path, **more: Unpack[EveryKeyword]) -> Kit:
    """Print the sheet that tells which `back_offset` lines up card backs."""
    from goblinprint.build.loose_pdfs import print_calibration

    return print_calibration(Path(output), Options.of(**more))


def new(folder: str | Path, *, extends: str | None = None, game: bool = False) -> list[Path]:
    """Start a pack in a new folder, and return its files. A `game` has characters, and no zine."""
    from goblinprint.build.scaffold import start_pack

    return start_pack(Path(folder), extends, game)


def form_fields(file: str | Path) -> list[dict[str, Any]]:
    """Return the fields of a fillable PDF. The result is what `list FILE.pdf --json` prints."""
    from goblinprint.build.own_form.renderer import fields_in

    return fields_in(Path(file))


def labels(pack: AnyPack) -> dict[str, str]:
    """Return each label that the pack's documents can print, with its present words."""
    from goblinprint.build.labels import labels_of

    return _runner(pack).call(labels_of)


def game_of(pack: AnyPack, seed: str | None = None, settings: Settings | None = None) -> Game:
    return _request(pack, seed, settings, Options()).new_game()


def catalogue(pack: Pack, adventure: str | None = None) -> dict[str, Any]:
    """Describe the pack's documents, adventures and settings, in a kit for this adventure."""
    from goblinprint.build.catalogue import catalogue_of
    from goblinprint.build.follow_adventure import for_adventure

    return catalogue_of(for_adventure(pack, adventure) if adventure else pack)


def cover(pack: AnyPack) -> tuple[dict[str, Any], Pictures]:
    """Return what shows a pack on a shelf, and the pictures that this names."""
    from goblinprint.build.catalogue import cover_of

    return _runner(pack, _COVER_SEED).call(cover_of)


def settings_for(pack: Pack, chosen: Mapping[str, str]) -> dict[str, str]:
    """Leave out the party's size, if the pack has no setting for it."""
    return {n: v for n, v in chosen.items() if n != SIZE or SIZE in pack.content.settings}


def seat_party(
    pack: Pack, lineup: Lineup, seed: str, chosen: Mapping[str, str], **more: Any
) -> Roster:
    """Make a party to edit: its file, and each field's value, choices and broken rules."""
    from goblinprint.build.party_edit import seat

    runner = _runner(pack, seed, settings_for(pack, chosen), **more)
    return runner.call(seat, lineup, chosen.get(SIZE))


def edit_character(
    pack: Pack, saved: Saved, edit: Edit, salt: str, names: set[Any], **more: Unpack[EveryKeyword]
) -> Saved:
    """Change one field. Any dice follow from `salt`, and a new character has none of `names`."""
    from goblinprint.build.party_edit import change

    return _runner(pack, **more).call(change, saved, edit, salt, names)


def game_of_party(name: str, data: bytes) -> str | None:
    """Return the game that a party file names, without looking for it."""
    from goblinprint.loading import parties

    return None if is_spreadsheet(name) else parties.load_party(name, data).game


def adopt_party(
    pack: Pack, name: str, data: bytes, seats: int | None = None
) -> tuple[Lineup, str | None, dict[str, str], list[Problem]]:
    """Read a party file for this pack. Return who is in it, its seed, settings and warnings.

    A list that is too long for one party is made up table by table, with so many `seats` at each.
    """
    from goblinprint.build.party_edit import adopt
    from goblinprint.loading import parties

    party = parties.load_party(name, data, [*pack.content.character])
    runner = _runner(SavedParty(pack, party))
    lineup, settings, warnings = runner.call(adopt, seats)
    return lineup, party.seed and str(party.seed), settings, warnings


def share_out(
    packs: Sequence[Pack], only: Sequence[str], settings: Mapping[str, str]
) -> Iterator[tuple[Pack, list[str], dict[str, str]]]:
    """Give each of several packs the documents and settings that are not just another's."""
    if len({pack.name for pack in packs}) < len(packs):
        raise error("two of these packs have the same name", hint="build each with its own -o")
    names = [{*p.content.documents, *p.content.settings, *p.content.character} for p in packs]
    for pack, own in zip(packs, names, strict=True):
        theirs = set[str]().union(*names) - own
        if (wanted := [name for name in only if name not in theirs]) or not only:
            yield pack, wanted, {name: v for name, v in settings.items() if name not in theirs}


def _request(
    source: AnyPack | SavedParty, seed: str | None, settings: Settings | None, options: Options
) -> BuildRequest:
    saved = isinstance(source, SavedParty) and source
    pack, party = (saved.pack, saved.party) if saved else (load(source), None)  # type: ignore[arg-type]
    chosen: dict[Any, str] = {**(party.settings if party else {})}
    chosen |= {name: show(value) for name, value in (settings or {}).items()}
    return BuildRequest(pack, choose_seed(pack, party, seed), chosen, options, party)


def _runner(
    source: AnyPack | SavedParty,
    seed: str | None = None,
    settings: Settings | None = None,
    adventure: str | None = None,
    adventure_seed: str | None = None,
    new_cards: bool = False,
    **keywords: Any,
) -> "Runner":
    from goblinprint.build.follow_adventure import for_adventure
    from goblinprint.build.tasks import Runner

    control = [keywords.pop(name, None) for name in ("progress", "cancel", "workers", "pool")]
    request = _request(source, seed, settings, Options.of(**keywords))
    pack = for_adventure(request.pack, adventure) if adventure else request.pack
    request = replace(request, pack=pack, adventure_seed=adventure_seed, new_cards=new_cards)
    return Runner(request, *control)


def _print_characters(
    runner: "Runner",
    file: Path,
    count: int | None,
    start: int,
    form: str,
    split: bool,
    save: str | Path | None,
) -> Kit:
    from goblinprint.build.pregens import print_pregens

    check_choice("form", form, Form)
    if start < 1 or (count is not None and count < 1):
        raise OptionError(Problem("count and start are 1 or more"))
    name = runner.request.pack.document_with_role(ROLES[form])
    return print_pregens(runner, name, file, count, start, split, Path(save) if save else None)
