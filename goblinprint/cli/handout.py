"""`goblinprint handout`."""

from pathlib import Path
from typing import Any

import click

from goblinprint.cli import options
from goblinprint.cli.options import FILE, OUTPUT
from goblinprint.cli.output import report_kits


@click.command(short_help="Make a poster, letter or other prop from Markdown.")
@click.argument("file", type=FILE, metavar="FILE.md")
@click.option(
    "--style",
    type=options.choice("poster", "letter", "ransom", "notice", "prices"),
    help="[default: whichever suits the words]",
)
@click.option(
    "--face",
    metavar="WHO",
    help="A name in the party file, a picture's file, or none.  [default: rolled, on a poster]",
)
@click.option(
    "--from", "party", type=FILE, metavar="FILE", help="The party file that has the face."
)
@click.option(
    "-o", "--output", type=FILE, metavar="FILE", help="A PDF or PNG.  [default: output/FILE.pdf]"
)
@options.seed
@options.paper
@options.ink
@options.as_json
def handout(
    file: Path,
    face: str | None,
    party: Path | None,
    output: Path | None,
    as_json: bool,
    **given: Any,
) -> None:
    """Turn a little Markdown into a prop for the players. It needs no pack.

    \b
    goblinprint handout wanted.md --style poster
    goblinprint handout wanted.md --from party.yaml --face Snik
    goblinprint handout shop.md --style prices -o shop.png
    """
    from goblinprint import api

    saved, target = api.load_party(party) if party else None, output or OUTPUT / f"{file.stem}.pdf"
    kit = api.handout(file, target, face=face and options.typed(face), party=saved, **given)
    report_kits([kit], as_json)
