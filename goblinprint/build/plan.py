"""`build`: choose the plan for what was asked, run it and write the result."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from goblinprint.build.groups import MOST_GROUPS, groups_needed, make_groups
from goblinprint.build.kit import make_kit
from goblinprint.build.request import kit_folder
from goblinprint.build.results import Kit
from goblinprint.build.tasks import Runner
from goblinprint.build.tonight import FOLDER, make_tonight
from goblinprint.build.write.output_paths import is_zip, write_kit
from goblinprint.diagnostics import OptionError, Problem


def build_kit(
    runner: Runner,
    output: Path | None,
    only: Sequence[str],
    tonight: bool,
    groups: int | None,
    guide: bool = False,
) -> Kit:
    if runner.request.new_cards:
        from goblinprint.build.new_cards import decks_with_new_cards

        only = decks_with_new_cards(runner, only)
    request = runner.request
    make = (
        partial(make_tonight, only=only) if tonight else partial(make_kit, only=only, guide=guide)
    )
    if groups is None and (groups := groups_needed(request)):
        message = f"this party is too large for one kit, so it was split into {groups} groups"
        hint = "choose another number with --groups, or their size with --set party=N"
        runner.context.warn(Problem(message, hint=hint, warning=True))
    if groups is not None and not 1 <= groups <= MOST_GROUPS:
        raise OptionError(Problem(f"there can be 1 to {MOST_GROUPS} groups, not {groups}"))
    if output and not is_zip(output):
        output = kit_folder(output, request.pack, request.options.target)
        output /= FOLDER if tonight and not groups else ""
    made = make_groups(runner, groups, make) if groups else make(runner)
    return write_kit(runner, made, output, whole=tonight or not only)
