"""`goblinprint list`."""

import click

from goblinprint import bundle
from goblinprint.cli import options
from goblinprint.cli.output import print_columns, print_json, tell, warn


@click.command("list", short_help="List the games, or what a pack holds.")
@click.argument("pack", required=False)
@click.option("--labels", is_flag=True, help="Its printed labels, as YAML to translate.")
@options.as_json
def list_(pack: str | None, labels: bool, as_json: bool) -> None:
    """List the games; or one pack's documents, tables, fields and settings; or a PDF's fields."""
    from goblinprint import api
    from goblinprint.cli.format.contents import contents
    from goblinprint.paper.printers import printer_names

    if labels:
        _list_labels(pack, as_json)
        return
    if pack is None:
        games = [
            {"name": p.name, "title": p.title, "tagline": p.inherited("tagline")}
            for p in map(api.load, bundle.games())
        ]
        if as_json:
            print_json(games)
        else:
            print_columns(list(game.values()) for game in games)
            tell(f"\nPresets for --printer: {', '.join(printer_names())}")
        return
    if pack.lower().endswith(".pdf"):
        _list_fields(pack, as_json)
        return
    game = api.game_of(pack)
    warn(game.pack.warnings)
    sections = contents(game)
    if as_json:
        print_json(sections)
        return
    for heading, items in sections.items():
        if items:
            click.secho(heading.capitalize(), bold=True)
            print_columns((list(item.values()) for item in items), indent="  ")


def _list_fields(file: str, as_json: bool) -> None:
    from goblinprint import api

    fields = api.form_fields(file)
    if as_json:
        print_json(fields)
    elif not fields:
        tell(f"{file} has no fields. Give each value a `place` in mm, under `fields`.")
    else:
        rows = (
            (one["name"], one["kind"], f"page {', '.join(map(str, one['pages']))}", more)
            for one in fields
            for more in [", ".join(one["options"]) or one["label"]]
        )
        # A stranger's file must not give the terminal orders.
        print_columns(["".join(filter(str.isprintable, cell)) for cell in row] for row in rows)


def _list_labels(pack: str | None, as_json: bool) -> None:
    import yaml

    from goblinprint import api

    if pack is None:
        raise click.UsageError("--labels needs a PACK")
    found = api.labels(pack)
    if as_json:
        print_json(found)
    else:
        tree = {"labels": found}
        click.echo(yaml.safe_dump(tree, allow_unicode=True, sort_keys=False, width=1000), nl=False)
