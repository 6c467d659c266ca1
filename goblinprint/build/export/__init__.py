"""Exports a pack's tables and pictures as files for other programs."""

from collections.abc import Sequence
from pathlib import Path

from goblinprint.build.context import BuildContext
from goblinprint.build.export.foundry import roll_table
from goblinprint.build.export.names import file_stems
from goblinprint.build.export.pictures import pictures
from goblinprint.build.export.spreadsheets import spreadsheet
from goblinprint.build.tasks import Runner
from goblinprint.build.write.atomic_write import OutputTransaction
from goblinprint.build.write.output_paths import leftovers
from goblinprint.diagnostics import error, suggest
from goblinprint.model.base import tidy_key


def export_pack(runner: Runner, form: str, folder: Path, only: Sequence[str] = ()) -> list[Path]:
    """Write the files for `form`, which is foundry, csv or png, and return them."""
    files = pictures(runner, only) if form == "png" else _tables(runner.context, form, only)
    with OutputTransaction(runner.inputs) as transaction:
        for name, data in files.items():
            transaction.write(folder / name, data)
    written = [folder / name for name in files]
    places = {(path.parent, path.suffix) for path in written if form == "png" or not only}
    for place, suffix in sorted(places):
        runner.context.warn(*leftovers(place.glob(f"*{suffix}"), {*written, *runner.inputs()}))
    return written


def _tables(context: BuildContext, form: str, only: Sequence[str]) -> dict[str, bytes]:
    game, content = context.game, context.game.content
    write, suffix = (roll_table, "json") if form == "foundry" else (spreadsheet, "csv")
    # A list that only combines others has no entries to put in a spreadsheet.
    offered = game.tables.keys() - (game.combinations if form == "csv" else ())
    # Foundry cannot hold a table that has no dice.
    offered = {name for name in offered if form == "csv" or game.tables[name].dice}
    stems = file_stems([name for name in (*content.tables, *content.lists) if name in offered])
    if not stems:
        raise error(f"{game.pack.name} has no tables or lists to export")
    for name in only:
        if tidy_key(name) not in stems:
            message = f'{game.pack.name} has no table or list "{name}" to export'
            raise error(message, hint=suggest(name, stems))
    wanted = [tidy_key(name) for name in only or stems]
    return {f"{stems[name]}.{suffix}": write(context, name) for name in wanted}
