"""`goblinprint impose`."""

from pathlib import Path
from typing import Any

import click

from goblinprint.cli import options
from goblinprint.cli.options import FILE, choice
from goblinprint.cli.output import report_kits


@click.command(short_help="Lay out any PDF to be folded.")
@click.argument("file", metavar="FILE.pdf", type=FILE)
@click.option("--as", "form", type=choice("booklet", "minizine", "two-up"), required=True)
@click.option(
    "--no-back-cover", is_flag=True, help="Pad a booklet at its end, not before its last page."
)
@click.option(
    "-o", "--output", type=FILE, metavar="FILE", help="[default: beside it, as FILE-booklet.pdf]"
)
@options.binding
@options.paper
@options.flip
@options.as_json
def impose(
    file: Path, form: Any, output: Path | None, no_back_cover: bool, as_json: bool, **given: Any
) -> None:
    """Lay out any PDF to be folded: a stapled booklet, or an 8-panel zine from one sheet."""
    from goblinprint import api

    output = output or file.with_name(f"{file.stem}-{form}.pdf")
    report_kits([api.impose(file, output, form, back_cover=not no_back_cover, **given)], as_json)
