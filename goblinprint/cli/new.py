"""`goblinprint new`."""

from pathlib import Path

import click

from goblinprint import bundle
from goblinprint.cli.output import print_columns, quoted, tell

_HOLDS = {
    "pack.yaml": "start here: the title and credits",
    "character.yaml": "how a character is made",
    "sheet.yaml": "how the character sheet is laid out",
    "monsters.yaml": "monster cards, and the GM's screen",
    "chapter.md": "the zine's text",
    "tables.yaml": "tables to roll on",
    "cards.yaml": "a deck of cards",
    "theme.yaml": "colours and fonts",
    "pack.schema.json": "lets your editor suggest keys",
}


@click.command(short_help="Start a pack of your own.")
@click.argument("name")
@click.option("--extends", metavar="PACK", help="Start house rules for this game or pack.")
@click.option("--game", is_flag=True, help="Start a game, with characters and monsters.")
def new(name: str, extends: str | None, game: bool) -> None:
    """Start a pack in the folder NAME: a zine, a table and a deck that build at once."""
    from goblinprint import api

    if not name.strip():
        raise click.UsageError("give the pack a name, such as my-zine")
    folder = Path(name)
    written = {path.name: path for path in api.new(folder, extends=extends, game=game)}
    print_columns((written[file], words) for file, words in _HOLDS.items() if file in written)
    # A bare name that is also a game's would mean the game.
    mistakable = str(folder).lower() in bundle.games() or str(folder).startswith(("-", "~"))
    pack = quoted(f"./{folder}" if mistakable else str(folder))
    only = " --only zine --only loot-cards" if extends else ""
    rolled = "character" if game else "puddles -n 5"
    tell(
        f"\nTry next:\n  goblinprint preview {pack}\n"
        f"  goblinprint build {pack}{only}\n  goblinprint roll {pack} {rolled}"
    )
