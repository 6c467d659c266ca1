"""`goblinprint check`."""

import click

from goblinprint.cli import options
from goblinprint.cli.output import print_json, tell

_CHARACTERS = 1000


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("--printer", metavar="NAME", help="Judge PDFs by a print shop's preset.")
@click.option("--pack", metavar="PACK", help="The game of a party file that names none.")
@click.option("--spread", is_flag=True, help="How often each choice comes up in 1,000 characters.")
@options.as_json
def check(
    paths: tuple[str, ...], printer: str | None, pack: str | None, spread: bool, as_json: bool
) -> None:
    """Report every problem in a pack, a party file or a PDF. Warnings alone still exit 0."""
    from goblinprint import api
    from goblinprint.cli.format.spread import print_spread

    found = {path: api.check(path, printer=printer, pack=pack) for path in paths}
    spreads = {}
    for path, problems in found.items() if spread else ():
        try:
            spreads[path] = api.spread(path, _CHARACTERS)
        except api.GoblinprintError as failure:
            # If the pack has an error already, that is why it cannot be rolled.
            problems += failure.problems if all(one.warning for one in problems) else ()
    if as_json:
        every = [one.as_json() for problems in found.values() for one in problems]
        print_json({"problems": every, "spread": spreads} if spread else every)
    else:
        for path, problems in found.items():
            print_spread(spreads.get(path, {}), _CHARACTERS)
            for problem in problems:
                tell(f"{problem}\n")
            warnings = sum(problem.warning for problem in problems)
            click.echo(f"{path}: {_summary(len(problems) - warnings, warnings)}")
    if any(not problem.warning for problems in found.values() for problem in problems):
        raise click.exceptions.Exit(1)


def _summary(errors: int, warnings: int) -> str:
    counts = {"problem": errors, "warning": warnings}
    words = [f"{n} {word}{'s' * (n > 1)}" for word, n in counts.items() if n]
    return ", ".join(words) or "no problems"
