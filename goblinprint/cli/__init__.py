"""The command line: parse, call, print. Heavy imports wait until a command needs them."""

import atexit
import gc
import io
import os
import sys
from typing import Any

import click

from goblinprint.cli.asking import list_, odds, roll
from goblinprint.cli.authoring import new
from goblinprint.cli.exporting import export
from goblinprint.cli.pressing import calibrate, check, impose
from goblinprint.cli.previewing import preview
from goblinprint.cli.printing import build, counters, pregens


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        from goblinprint.diagnostics import GoblinprintError

        # A command makes much that lasts and little garbage, so looking for it often is waste.
        gc.set_threshold(400_000, 10, 10)
        atexit.register(gc.freeze)
        # Pydantic would otherwise read the metadata of every installed package.
        os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except GoblinprintError as failure:
            click.echo(str(failure), err=True)
            ctx.exit(1)


@click.group(
    cls=_Commands,
    commands=[
        build,
        pregens,
        counters,
        roll,
        odds,
        list_,
        check,
        new,
        preview,
        export,
        impose,
        calibrate,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="goblinprint", message="goblinprint %(version)s")
def main() -> None:
    """Roll goblins and print game nights.

    \b
    goblinprint build                 a whole game night, in output/
    goblinprint list                  the bundled games
    goblinprint pregens GAME -n 20    twenty characters in one PDF

    A PACK is a bundled game, or your own folder or YAML file.
    """
