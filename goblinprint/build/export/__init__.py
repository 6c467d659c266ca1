"""A pack's tables and pictures, as files for other programs."""

from collections.abc import Sequence
from pathlib import Path

from goblinprint.build.export.foundry import roll_table
from goblinprint.build.export.names import file_stems
from goblinprint.build.export.pictures import pictures
from goblinprint.build.export.spreadsheets import spreadsheet
from goblinprint.build.progress import Progress, no_progress
from goblinprint.build.request import BuildRequest
from goblinprint.build.write.atomic_write import OutputTransaction
from goblinprint.build.write.output_paths import inputs_of
from goblinprint.diagnostics import error, suggest
from goblinprint.model.base import tidy_key


def export_pack(
    order: BuildRequest,
    form: str,
    folder: Path,
    only: Sequence[str] = (),
    progress: Progress = no_progress,
) -> list[Path]:
    """`form` is foundry, csv or png."""
    files = pictures(order, only, progress) if form == "png" else _tables(order, form, only)
    with OutputTransaction(inputs_of(order)) as transaction:
        for name, data in files.items():
            transaction.write(folder / name, data)
    return [folder / name for name in files]


def _tables(order: BuildRequest, form: str, only: Sequence[str]) -> dict[str, bytes]:
    game, content = order.game, order.pack.content
    write, suffix = (roll_table, "json") if form == "foundry" else (spreadsheet, "csv")
    # A list that only combines others has no entries to put in a spreadsheet.
    offered = game.tables.keys() - (game.combinations if form == "csv" else ())
    stems = file_stems([name for name in (*content.tables, *content.lists) if name in offered])
    if not stems:
        raise error(f"{order.pack.name} has no tables or lists to export")
    for name in only:
        if tidy_key(name) not in stems:
            message = f'{order.pack.name} has no table or list "{name}" to export'
            raise error(message, hint=suggest(name, stems))
    wanted = [tidy_key(name) for name in only or stems]
    return {f"{stems[name]}.{suffix}": write(order, name) for name in wanted}
