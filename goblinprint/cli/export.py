"""`goblinprint export`."""

from pathlib import Path
from typing import Any

import click

from goblinprint.cli import options
from goblinprint.cli.options import FILE, OUTPUT, choice
from goblinprint.cli.output import progress_bar, tell, warn


@click.command(short_help="Export tables or pictures for other tools.")
@click.argument("pack")
@click.option("--to", "form", type=choice("foundry", "csv", "png"), required=True)
@click.option(
    "--only", metavar="NAME", multiple=True, help="A table, list or document; may be repeated."
)
@click.option("--bleed", is_flag=True, help="Add 1/8 inch on every side of each PNG.")
@click.option("-o", "--output", type=FILE, metavar="DIR", help="[default: output/PACK/FORMAT]")
@click.option("--adventure", metavar="NAME", help="Export the cards and maps of this adventure.")
@options.adventure_seed
@options.battle_map
@options.rolling
@options.paper
@options.ink
def export(pack: str, form: Any, bleed: bool, output: Path | None, **given: Any) -> None:
    """Export tables for Foundry or a spreadsheet, or cards, tokens and maps as pictures.

    \b
    goblinprint export GAME --to foundry
    goblinprint export my-zine --to png --bleed
    """
    from goblinprint import api

    if bleed and form != "png":
        raise click.UsageError("--bleed goes with --to png")
    loaded = api.load(pack)
    given["seed"] = api.choose_seed(loaded, seed=given["seed"])
    if form == "png":
        tell(f"seed {given['seed']}")
    folder = output or OUTPUT / loaded.name / form
    with progress_bar(loaded.title) as progress:
        given |= {"target": "press" if bleed else "home", "progress": progress}
        files, warnings = api.export(loaded, folder, form, **given)
    warn(warnings)
    click.echo("\n".join(map(str, files)))
    tell(f"{len(files):,} {'file' if len(files) == 1 else 'files'} in {folder}")
