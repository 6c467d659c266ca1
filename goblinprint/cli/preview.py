"""`goblinprint preview`."""

from pathlib import Path
from typing import Any

import click

from goblinprint import bundle
from goblinprint.cli import options
from goblinprint.cli.output import tell


@click.command(short_help="Prepare a game night in a browser.")
@click.argument("pack", required=False)
@click.option("--only", metavar="DOC", help="The document to show first.")
@click.option("--port", type=click.IntRange(0, 65535), help="[default: 8088, or any that is free]")
@click.option("--no-open", is_flag=True, help="Print the address, and open no browser.")
@options.rolling
@options.printing
def preview(
    pack: str | None, port: int | None, no_open: bool, only: str | None, **given: Any
) -> None:
    """Prepare a game night in a browser, or watch your own pack's pages as you write.

    \b
    goblinprint preview
    goblinprint preview my-zine
    goblinprint preview GAME --only pregens
    """
    import threading
    import webbrowser

    from goblinprint import api
    from goblinprint.diagnostics import GoblinprintError
    from goblinprint.loading.discovery import locate
    from goblinprint.pango.find import MISSING, find_libraries
    from goblinprint.web.choices import Choices
    from goblinprint.web.history import last_pack
    from goblinprint.web.server import serve
    from goblinprint.web.shelf import packs_in_reach

    def ready(address: str) -> None:
        click.echo(address)
        tell("Save a file to rebuild. Press Ctrl-C to stop.")
        if not no_open:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    if not find_libraries():
        raise GoblinprintError(MISSING)
    last = None if pack else last_pack()
    path = last if last and last in packs_in_reach() else locate(pack or bundle.default_game())
    if only:
        _refuse_unknown(only, path)
    seed, settings = given.pop("seed"), given.pop("settings")
    serve(Choices(path, only, seed, settings, api.Options.of(**given)), port, ready, tell)


def _refuse_unknown(document: str, path: Path) -> None:
    from goblinprint import api

    try:
        pack = api.load(path)
    except api.GoblinprintError:
        # It may be broken for now, and the page will say how.
        return
    pack.find_document(document)
