"""`goblinprint counters`."""

from pathlib import Path
from typing import Any

import click

from goblinprint import bundle
from goblinprint.cli import options
from goblinprint.cli.options import FILE, OUTPUT
from goblinprint.cli.output import report_kits


@click.command()
@click.argument("wanted", metavar='["TITLE:PIECES"]...', nargs=-1)
@click.option("--pack", metavar="PACK", help="Use this pack's `counters` document.")
@click.option("-o", "--output", type=FILE, metavar="FILE", help="[default: output/counters.pdf]")
@options.rolling
@options.printing
@options.as_json
def counters(
    wanted: tuple[str, ...], pack: str | None, output: Path | None, as_json: bool, **given: Any
) -> None:
    """Print Counter cards of 2 to 12 Pieces on the spot. Blanks fill the sheet.

    \b
    goblinprint counters "Roof gives:6" 10
    goblinprint counters "Flood:8; 4=Wading; full=Swimming; secret"
    goblinprint counters "The lock:4; kind=Prolonged Challenge; rank=2; failures=1"

    A number alone is a blank of that size. `marks=…` says what marks a Piece.
    """
    from goblinprint import api

    file, cards = output or OUTPUT / "counters.pdf", map(options.typed, wanted)
    report_kits([api.counters(pack or bundle.default_game(), file, *cards, **given)], as_json)
