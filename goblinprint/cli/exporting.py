"""The command that makes files for other programs."""

from pathlib import Path
from typing import Any

import click

from goblinprint.cli import options
from goblinprint.cli.options import FILE, choice, request_for
from goblinprint.cli.output import progress_bar, tell
from goblinprint.cli.printing import OUTPUT


@click.command(short_help="Export tables or pictures for other tools.")
@click.argument("pack")
@click.option("--to", "form", type=choice("foundry", "csv", "png"), required=True)
@click.option(
    "--only", metavar="NAME", multiple=True, help="A table, list or document; may be repeated."
)
@click.option("--bleed", is_flag=True, help="Add 1/8 inch on every side of each PNG.")
@click.option("-o", "--output", type=FILE, metavar="DIR", help="[default: output/PACK/FORMAT]")
@options.rolling
@options.paper
@click.option("--ink", type=choice("full", "light"), default="full", help="Light is line art.")
def export(pack: str, form: str, bleed: bool, output: Path | None, **given: Any) -> None:
    """Export tables for Foundry or a spreadsheet, or cards, tokens and maps as pictures.

    \b
    goblinprint export GAME --to foundry
    goblinprint export my-zine --to png --bleed
    """
    from goblinprint.build.export import export_pack
    from goblinprint.loading.packs import load_pack

    if bleed and form != "png":
        raise click.UsageError("--bleed goes with --to png")
    order = request_for(load_pack(pack), given | {"target": "press" if bleed else "home"})
    if form == "png":
        tell(f"seed {order.seed}")
    folder = output or OUTPUT / order.pack.name / form
    with progress_bar(order.pack.title) as progress:
        files = export_pack(order, form, folder, given["only"], progress)
    click.echo("\n".join(map(str, files)))
    tell(f"{len(files):,} {'file' if len(files) == 1 else 'files'} in {folder}")
