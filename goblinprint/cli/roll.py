"""`goblinprint roll`."""

from typing import Any

import click

from goblinprint.cli import options
from goblinprint.cli.output import print_json, tell, warn


@click.command(short_help="Roll characters, tables, adventures or dice.")
@click.argument("pack")
@click.argument("what")
@click.option("-n", "count", type=click.IntRange(1), metavar="N", default=1, help="How many.")
@click.option(
    "--start", type=click.IntRange(1), metavar="K", default=1, help="The first one's number."
)
@options.rolling
@options.as_json
def roll(pack: str, what: str, count: int, start: int, as_json: bool, **given: Any) -> None:
    """Roll WHAT: `character`, a table, a list, an adventure, or dice such as 2d6."""
    from goblinprint import api
    from goblinprint.cli.format.rolls import print_rolls
    from goblinprint.engine.queries import rolls

    game = api.game_of(pack, **given)
    results = list(rolls(game, what, count, start))
    warn(game.pack.warnings)
    tell(f"seed {game.seed}")
    if as_json:
        print_json(results)
    else:
        print_rolls(game, what, results)
