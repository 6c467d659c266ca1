"""`goblinprint preview`."""

from typing import Any

import click

from goblinprint import bundle
from goblinprint.cli import options
from goblinprint.cli.output import tell


@click.command()
@click.argument("pack", required=False)
@click.option("--only", metavar="DOC", help="The document to show first.")
@click.option("--port", type=click.IntRange(0, 65535), help="[default: 8088, or any that is free]")
@click.option("--no-open", is_flag=True, help="Print the address, and open no browser.")
@options.rolling
@options.printing
def preview(
    pack: str | None, port: int | None, no_open: bool, only: str | None, **given: Any
) -> None:
    """Show a pack's pages in a browser, rebuilt whenever you save.

    \b
    goblinprint preview my-zine
    goblinprint preview GAME --only pregens
    """
    import threading
    import webbrowser

    from goblinprint import api
    from goblinprint.diagnostics import GoblinprintError
    from goblinprint.loading.discovery import locate
    from goblinprint.pango.find import MISSING, find_libraries
    from goblinprint.web.request import PreviewRequest
    from goblinprint.web.server import serve

    def ready(address: str) -> None:
        click.echo(address)
        tell("Save a file to rebuild. Press Ctrl-C to stop.")
        if not no_open:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    if not find_libraries():
        raise GoblinprintError(MISSING)
    # The pack is not loaded here: it may be broken for now.
    path = locate(pack or bundle.default_game())
    seed, settings = given.pop("seed"), given.pop("settings")
    serve(PreviewRequest(path, only, seed, settings, api.Options.of(**given)), port, ready, tell)


preview.params = [option for option in preview.params if option.name != "as_json"]
