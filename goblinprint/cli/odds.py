"""`goblinprint odds`."""

from typing import Any

import click

from goblinprint.cli import options
from goblinprint.cli.output import print_json, tell, warn


@click.command(short_help="Show exact chances.")
@click.argument("pack")
@click.argument("name", required=False)
@options.settings
@options.as_json
def odds(pack: str, name: str | None, as_json: bool, **given: Any) -> None:
    """Show exact chances: of a game's dice tests, or of one test, table or dice."""
    from goblinprint import api
    from goblinprint.cli.format.odds import odds_as_json, print_odds
    from goblinprint.engine.queries import chances

    game = api.game_of(pack, **given)
    warn(game.pack.warnings)
    found = chances(game, name)
    if as_json:
        print_json(odds_as_json(found))
    elif found:
        print_odds(game, found)
    else:
        tell(f"{game.pack.name} has no `odds`; name a table or dice to see their chances.")
