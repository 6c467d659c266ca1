"""The commands that check files, or work on anyone's PDF."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from goblinprint.cli import options
from goblinprint.cli.options import FILE, choice
from goblinprint.cli.output import print_json, report_kits, tell


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("--printer", metavar="NAME", help="Judge PDFs by a print shop's preset.")
@click.option("--pack", metavar="PACK", help="The game of a party file that names none.")
@options.as_json
def check(paths: tuple[str, ...], printer: str | None, pack: str | None, as_json: bool) -> None:
    """Report every problem in a pack, a party file or a PDF. Warnings alone still exit 0."""
    from goblinprint.build.check import problems_in

    found = {path: problems_in(path, printer, pack) for path in paths}
    if as_json:
        print_json([one.as_json() for problems in found.values() for one in problems])
    for path, problems in () if as_json else found.items():
        for problem in problems:
            tell(f"{problem}\n")
        warnings = sum(problem.warning for problem in problems)
        counts = {"problem": len(problems) - warnings, "warning": warnings}
        words = [f"{n} {word}{'s' * (n > 1)}" for word, n in counts.items() if n]
        click.echo(f"{path}: {', '.join(words) or 'no problems'}")
    if any(not problem.warning for problems in found.values() for problem in problems):
        raise click.exceptions.Exit(1)


def _write(name: str, finish: str, flip: str | None, pdf: bytes, file: Path, **given: Any) -> None:
    from goblinprint.build.results import Kit, Printout
    from goblinprint.build.write.atomic_write import OutputTransaction
    from goblinprint.press.pdf.files import page_count

    with OutputTransaction(given.get("inputs", ())) as transaction:
        transaction.write(file, pdf)
    printout = Printout(name, name, page_count(pdf), finish, flip=flip)
    report_kits([Kit("", (replace(printout, path=file),))], given["as_json"])


@click.command(short_help="Lay out any PDF to be folded.")
@click.argument("file", metavar="FILE.pdf", type=FILE)
@click.option("--as", "form", type=choice("booklet", "minizine", "two-up"), required=True)
@click.option(
    "--no-back-cover", is_flag=True, help="Pad a booklet at its end, not before its last page."
)
@click.option(
    "-o", "--output", type=FILE, metavar="FILE", help="[default: beside it, as FILE-booklet.pdf]"
)
@options.paper
@options.flip
@options.as_json
def impose(file: Path, form: str, output: Path | None, **given: Any) -> None:
    """Lay out any PDF to be folded: a stapled booklet, or an 8-panel zine from one sheet."""
    from goblinprint.diagnostics import at_span, whole_file
    from goblinprint.loading.files import read_bytes
    from goblinprint.press.home.booklet import booklet
    from goblinprint.press.home.minizine import minizine
    from goblinprint.press.home.two_up import two_up

    paper = options.paper_size(given["paper"])
    flip: Any = None
    with at_span(whole_file(file)):
        pdf = read_bytes(file)
        if form == "booklet":
            flip = given["flip"] or "short"
            imposed = booklet(pdf, paper, flip=flip, back_cover=not given["no_back_cover"])
        else:
            imposed = minizine(pdf, paper) if form == "minizine" else two_up(pdf, paper)
    target = output or file.with_name(f"{file.stem}-{form}.pdf")
    _write(file.stem, form, flip, imposed, target, inputs=[file], as_json=given["as_json"])


@click.command(short_help="Print a sheet for lining up card backs.")
@click.option("-o", "--output", type=FILE, metavar="FILE", default="output/calibration.pdf")
@options.paper
@options.flip
@options.as_json
def calibrate(output: Path, **given: Any) -> None:
    """Print a test sheet that tells you which --back-offset lines card backs up."""
    from goblinprint.press.home.calibration import calibration

    flip: Any = given["flip"] or "long"
    sheet = calibration(options.paper_size(given["paper"]), flip)
    _write("calibration", "", flip, sheet, output, as_json=given["as_json"])
