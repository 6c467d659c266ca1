"""PDFs that belong to no pack: anyone's file imposed, and the calibration sheet."""

from dataclasses import replace
from pathlib import Path

from goblinprint.build.booklets import booklet_files
from goblinprint.build.options import Options
from goblinprint.build.results import Kit, Printout
from goblinprint.build.write.atomic_write import OutputTransaction
from goblinprint.diagnostics import OptionError, Problem, at_span, whole_file
from goblinprint.loading.files import read_bytes
from goblinprint.paper.sizes import PAPERS
from goblinprint.press.home.calibration import calibration
from goblinprint.press.home.minizine import minizine
from goblinprint.press.home.two_up import two_up
from goblinprint.press.pdf.files import page_count


def impose_file(file: Path, output: Path, form: str, back_cover: bool, options: Options) -> Kit:
    if form != "booklet" and (options.cover_sheet or options.signature):
        raise OptionError(Problem("--cover-sheet and --signature go with --as booklet"))
    printout = Printout(file.stem, file.stem, 0, form, path=output)
    with at_span(whole_file(file)):
        pdf = read_bytes(file)
        if form == "booklet":
            inside, *covers = booklet_files(printout, pdf, options, back_cover=back_cover)
            beside = output.with_stem(f"{output.stem}-cover") if covers else output
            files = [inside, *((replace(cover, path=beside), data) for cover, data in covers)]
        else:
            pdf = (minizine if form == "minizine" else two_up)(pdf, PAPERS[options.paper])
            files = [(replace(printout, pages=page_count(pdf)), pdf)]
    return _write(files, file)


def print_calibration(output: Path, options: Options) -> Kit:
    flip, name = options.flip or "long", "calibration"
    pdf = calibration(PAPERS[options.paper], flip)
    return _write([(Printout(name, name, page_count(pdf), flip=flip, path=output), pdf)])


def _write(files: list[tuple[Printout, bytes]], *inputs: Path) -> Kit:
    with OutputTransaction(lambda: inputs) as transaction:
        for printout, pdf in files:
            transaction.write(printout.path, pdf)
    return Kit("", tuple(printout for printout, _ in files))
