"""The command line: parse, call `api`, print. Heavy imports wait until a command needs them."""

import errno
import io
import os
import sys
from typing import Any

import click

from goblinprint.cli.build import build
from goblinprint.cli.calibrate import calibrate
from goblinprint.cli.check import check
from goblinprint.cli.counters import counters
from goblinprint.cli.export import export
from goblinprint.cli.handout import handout
from goblinprint.cli.impose import impose
from goblinprint.cli.list_ import list_
from goblinprint.cli.new import new
from goblinprint.cli.odds import odds
from goblinprint.cli.pregens import pregens
from goblinprint.cli.preview import preview
from goblinprint.cli.roll import roll
from goblinprint.cli.setup import offer_setup, setup


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        from goblinprint.diagnostics import GoblinprintError, OptionError

        # Pydantic would otherwise read the metadata of every installed package.
        os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # On Windows a pipe would get the old code page, which lacks most letters.
                encoding = "utf-8" if sys.platform == "win32" else None
                stream.reconfigure(encoding=encoding, errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except OptionError as failure:
            raise click.UsageError(failure.problems[0].message) from None
        except GoblinprintError as failure:
            offer_setup(failure)
            click.echo(str(failure), err=True)
        except OSError as failure:
            if isinstance(failure, BrokenPipeError) or ctx.params["traceback"]:
                raise
            # Windows calls a closed pipe an invalid argument.
            if (sys.platform, failure.errno, failure.filename) != ("win32", errno.EINVAL, None):
                what = failure.filename or "the result"
                click.echo(f"error: cannot write {what}: {failure.strerror}", err=True)
            # Python would try again to write what is left.
            sys.stdout = io.StringIO()
        raise click.exceptions.Exit(1)


@click.group(
    cls=_Commands,
    commands=[
        build,
        pregens,
        counters,
        handout,
        roll,
        odds,
        list_,
        check,
        new,
        preview,
        export,
        impose,
        calibrate,
        setup,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="goblinprint", message="goblinprint %(version)s")
@click.option("--traceback", is_flag=True, help="Show where in the code an internal error arose.")
def main(traceback: bool) -> None:
    """Roll goblins and print game nights.

    \b
    goblinprint build                 a whole game night, in output/
    goblinprint list                  the bundled games
    goblinprint pregens GAME -n 20    twenty characters in one PDF

    A PACK is a bundled game, or your own folder or YAML file.
    """
    if traceback:
        from goblinprint.diagnostics import TRACEBACK_SWITCH

        os.environ[TRACEBACK_SWITCH] = "1"
