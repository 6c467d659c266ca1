"""The commands that answer in the terminal."""

from typing import Any

import click

from goblinprint import bundle
from goblinprint.cli import options
from goblinprint.cli.options import request_for
from goblinprint.cli.output import print_columns, print_json, tell


@click.command(short_help="Roll characters, tables, adventures or dice.")
@click.argument("pack")
@click.argument("what")
@click.option("-n", "count", type=click.IntRange(1), metavar="N", default=1, help="How many.")
@click.option(
    "--start", type=click.IntRange(1), metavar="K", default=1, help="The first one's number."
)
@options.rolling
@options.as_json
def roll(pack: str, what: str, count: int, start: int, **given: Any) -> None:
    """Roll WHAT: `character`, a table, a list, an adventure, or dice such as 2d6."""
    from goblinprint.cli.format import print_rolls
    from goblinprint.engine.queries import rolls
    from goblinprint.loading.packs import load_pack

    order = request_for(load_pack(pack), given)
    results = list(rolls(order.game, what, count, start))
    tell(f"seed {order.seed}")
    if given["as_json"]:
        print_json(results)
    else:
        print_rolls(order.game, what, results)


@click.command(short_help="Show exact chances.")
@click.argument("pack")
@click.argument("name", required=False)
@options.chosen
@options.as_json
def odds(pack: str, name: str | None, **given: Any) -> None:
    """Show exact chances: of a game's dice tests, or of one test, table or dice."""
    from goblinprint.cli.format import odds_as_json, print_odds
    from goblinprint.engine.queries import chances
    from goblinprint.loading.packs import load_pack

    game = request_for(load_pack(pack), given).game
    found = chances(game, name)
    if given["as_json"]:
        print_json(odds_as_json(found))
    elif found:
        print_odds(game, found)
    else:
        tell(f"{game.pack.name} has no `odds`; name a table or dice to see their chances.")


@click.command("list", short_help="List the games, or what a pack holds.")
@click.argument("pack", required=False)
@click.option("--labels", is_flag=True, help="Its printed labels, as YAML to translate.")
@options.as_json
def list_(pack: str | None, labels: bool, as_json: bool) -> None:
    """List the games; or one pack's documents, tables, fields and settings."""
    from goblinprint.cli.format import contents
    from goblinprint.engine.game import Game
    from goblinprint.loading.packs import load_pack
    from goblinprint.paper.printers import printer_names

    if labels:
        _list_labels(pack, as_json)
        return
    if pack is None:
        games = [
            {"name": p.name, "title": p.title, "tagline": p.inherited("tagline")}
            for p in map(load_pack, bundle.games())
        ]
        if as_json:
            print_json(games)
        else:
            print_columns(list(game.values()) for game in games)
            tell(f"\nPresets for --printer: {', '.join(printer_names())}")
        return
    sections = contents(Game(load_pack(pack), seed="list"))
    if as_json:
        print_json(sections)
        return
    for heading, items in sections.items():
        if items:
            click.secho(heading.capitalize(), bold=True)
            print_columns((list(item.values()) for item in items), indent="  ")


def _list_labels(pack: str | None, as_json: bool) -> None:
    import yaml

    from goblinprint.build.labels import labels_of
    from goblinprint.build.request import BuildRequest
    from goblinprint.loading.packs import load_pack

    if pack is None:
        raise click.UsageError("--labels needs a PACK")
    found = labels_of(BuildRequest(load_pack(pack), seed="list"))
    if as_json:
        print_json(found)
    else:
        tree = {"labels": found}
        click.echo(yaml.safe_dump(tree, allow_unicode=True, sort_keys=False, width=1000), nl=False)
