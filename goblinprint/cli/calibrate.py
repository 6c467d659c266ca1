"""`goblinprint calibrate`."""

from pathlib import Path
from typing import Any

import click

from goblinprint.cli import options
from goblinprint.cli.options import FILE
from goblinprint.cli.output import report_kits


@click.command(short_help="Print a sheet for lining up card backs.")
@click.option("-o", "--output", type=FILE, metavar="FILE", default="output/calibration.pdf")
@options.paper
@options.flip
@options.as_json
def calibrate(output: Path, as_json: bool, **given: Any) -> None:
    """Print a test sheet that tells you which --back-offset lines card backs up."""
    from goblinprint import api

    report_kits([api.calibrate(output, **given)], as_json)
