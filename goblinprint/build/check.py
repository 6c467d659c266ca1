"""Every problem in a pack, a party file or a PDF, without writing anything."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from goblinprint import bundle
from goblinprint.build.context import BuildContext
from goblinprint.build.documents import renderer_for
from goblinprint.build.guide import GUIDE, has_guide
from goblinprint.build.kit import make_kit
from goblinprint.build.labels import warn_of_misspelt_labels
from goblinprint.build.options import Options
from goblinprint.build.own_form.renderer import FormRenderer
from goblinprint.build.parties import open_party
from goblinprint.build.request import BuildRequest, choose_seed
from goblinprint.build.tasks import Runner
from goblinprint.build.unread import warn_of_unread_attributes
from goblinprint.diagnostics import (
    MOST_PROBLEMS,
    GoblinprintError,
    Problem,
    Report,
    at_span,
    whole_file,
)
from goblinprint.engine.character.roll import roll_character
from goblinprint.engine.lint_formulas import always_true
from goblinprint.engine.lint_rows import doubtful_rows
from goblinprint.engine.lint_scores import stray_scores
from goblinprint.loading.error_recovery import ErrorRecovery
from goblinprint.loading.file_types import is_spreadsheet
from goblinprint.loading.files import display_path, read_bytes, read_source
from goblinprint.loading.lint_keys import misspelt_attributes
from goblinprint.loading.packs import load_pack
from goblinprint.loading.yaml_tree import parse
from goblinprint.model.base import Text, tidy_key
from goblinprint.model.pack import Pack
from goblinprint.paper.printers import printer
from goblinprint.paper.sizes import PAPERS
from goblinprint.press.preflight import as_problems, preflight

TRIAL_CHARACTERS = 200
_MOST_TRIES = 8


def problems_in(name: str, shop: str | None = None, game: str | None = None) -> list[Problem]:
    path, report = Path(name), Report()
    with report.catching():
        if name in bundle.games() or not path.is_file():
            _check_pack(name, report)
        elif path.suffix.lower() == ".pdf":
            preset, at = printer(shop) if shop else None, whole_file(display_path(path))
            with at_span(at):
                report.problems += as_problems(preflight(read_bytes(path), preset), at)
        elif _is_party(path):
            _check_party(path, game, report)
        else:
            _check_pack(name, report)
    return list(GoblinprintError(*report.problems).problems)


def _is_party(path: Path) -> bool:
    if is_spreadsheet(path):
        return True
    tree = parse(read_source(path))
    return isinstance(tree, Mapping) and bool({"game", "characters"} & set(map(tidy_key, tree)))


def _check_pack(name: str, report: Report) -> None:
    """Report what stops the pack from loading, leave that out, and try the rest again."""
    recovery = ErrorRecovery()
    for _ in range(_MOST_TRIES):
        attempt, loaded = Report(), False
        with attempt.catching():
            pack = load_pack(name, recovery)
            seed = pack.lineage[0].seed or "check"
            # With backs, so that they are checked too.
            options = [Options.of(paper=paper, cards="duplex") for paper in PAPERS]
            runners = [Runner(BuildRequest(pack, seed, {}, one, checking=True)) for one in options]
            loaded = bool(runners[0].context.game)
            _try_pack(runners, attempt)
        report.problems += recovery.unknown_keys
        report.problems += (one for one in attempt.problems if not recovery.may_have_caused(one))
        faults = [one.at for one in attempt.problems if one.at and one.at not in recovery.faults]
        if loaded or not faults or len(set(report.problems)) >= MOST_PROBLEMS:
            return
        recovery.faults += faults


def _try_pack(runners: Sequence[Runner], report: Report) -> None:
    game = runners[0].context.game
    documents = [
        name
        for name, one in game.content.documents.items()
        if not one.is_only_offered or _plans_battle_maps(game.pack)
    ]
    for odds in game.odds.values():
        with report.catching():
            odds.cases  # noqa: B018  Counting them finds results that have no outcome.
    with report.catching():
        for number in range(1, TRIAL_CHARACTERS + 1) if game.recipe.fields else ():
            roll_character(game, number)
    known = len(report.problems)
    # What is wrong on one paper is nearly always wrong on the other.
    with report.catching():
        for runner in runners if documents else ():
            make_kit(runner, [*documents, *([GUIDE] if has_guide(runner.request) else [])])
    if len(report.problems) == known:
        runners[0].call(warn_of_misspelt_labels)
        runners[0].call(warn_of_unread_attributes, TRIAL_CHARACTERS)
        runners[0].call(_warn_of_what_forms_leave_off)
    report.problems += (*misspelt_attributes(game.pack), *doubtful_rows(game), *stray_scores(game))
    report.problems += always_true(game.pack)
    report.problems += (warning for runner in runners for warning in runner.warnings)


def _plans_battle_maps(pack: Pack) -> bool:
    """Say whether the kit's adventure has a key that only its battle maps read."""
    if not (adventure := pack.content.adventures.get(Text(pack.adventure))):
        return False
    parts = (adventure.own.get("map"), *adventure.rooms)
    keys = {tidy_key(key) for part in parts if isinstance(part, dict) for key in part}
    return bool(keys & {"squares", "grid"})


def _warn_of_what_forms_leave_off(context: BuildContext) -> None:
    for name, document in context.game.content.documents.items():
        if document.form and isinstance(form := renderer_for(context, name), FormRenderer):
            context.warn(*form.left_off())


def _check_party(path: Path, game: str | None, report: Report) -> None:
    saved = open_party(path, load_pack(game) if game else None)
    pack, party = saved.pack, saved.party
    runner = Runner(BuildRequest(pack, choose_seed(pack, party), party.settings, party=party))  # type: ignore[arg-type]
    with report.catching():
        make_kit(runner, [pack.document_with_role("pregens")])
    report.problems[:0] = runner.warnings
