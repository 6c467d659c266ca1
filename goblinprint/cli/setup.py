"""`goblinprint setup`, and the offer to run it when another command lacks Pango."""

import sys

import click


@click.command()
@click.option("--fetch", is_flag=True, help="Fetch a private Pango even if this computer has one.")
@click.option("--quiet", is_flag=True, help="Say nothing if there is nothing to do.")
def setup(fetch: bool, quiet: bool) -> None:
    """Find the text libraries, or fetch them.

    Making PDFs needs Pango. If this computer has none that works, a private copy is fetched into
    your data folder, with no need to be an administrator. No other command uses the network.
    """
    from goblinprint.pango.fetch import fetch_pango
    from goblinprint.pango.find import find_libraries

    # Windows cannot replace libraries that are loaded, so --fetch does not look first.
    if fetch or not (found := find_libraries()):
        click.echo(f"Pango is ready, in {fetch_pango(click.echo)}.")
    elif not quiet:
        click.echo(
            f"Found Pango {found.pango} and HarfBuzz {found.harfbuzz} in "
            f"{found.folder or 'the system’s libraries'}."
        )
        if found.subsets_fonts:
            click.echo("Found HarfBuzz-Subset. Everything is ready.")
        else:
            click.echo(
                "There is no HarfBuzz-Subset 4.1 or newer. Everything works without it, a little "
                "more slowly; `goblinprint setup --fetch` brings it."
            )


def offer_setup(failure: Exception) -> None:
    """If Pango was lacking and the user is at a terminal, offer to fetch it and start again."""
    from goblinprint.diagnostics import GoblinprintError
    from goblinprint.pango.find import MISSING

    problems = failure.problems if isinstance(failure, GoblinprintError) else ()
    lacking = any(problem.message == MISSING.message for problem in problems)
    if not (lacking and sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        return
    question = "Making PDFs needs the Pango library. Fetch a private copy now (about 40 MB)?"
    if click.confirm(question, default=True, err=True):
        import subprocess

        # These are new processes, since this one may have loaded a Pango that is too old.
        # Setup's words go to stderr, so that stdout holds only the command's result.
        program = [sys.executable, "-m", "goblinprint"]
        status = subprocess.call([*program, "setup"], stdout=sys.stderr)
        sys.exit(status or subprocess.call([*program, *sys.argv[1:]]))
