"""PDFs that belong to no pack: anyone's file imposed, and the calibration sheet."""

from pathlib import Path

from goblinprint.build.options import Options
from goblinprint.build.results import Kit, Printout
from goblinprint.build.write.atomic_write import OutputTransaction
from goblinprint.diagnostics import at_span, whole_file
from goblinprint.loading.files import read_bytes
from goblinprint.paper.sizes import PAPERS
from goblinprint.press.home.booklet import booklet
from goblinprint.press.home.calibration import calibration
from goblinprint.press.home.minizine import minizine
from goblinprint.press.home.two_up import two_up
from goblinprint.press.pdf.files import page_count


def impose_file(file: Path, output: Path, form: str, back_cover: bool, options: Options) -> Kit:
    paper = PAPERS[options.paper]
    flip = (options.flip or "short") if form == "booklet" else None
    with at_span(whole_file(file)):
        pdf = read_bytes(file)
        if flip:
            pdf = booklet(pdf, paper, flip=flip, back_cover=back_cover)
        else:
            pdf = minizine(pdf, paper) if form == "minizine" else two_up(pdf, paper)
    printout = Printout(file.stem, file.stem, page_count(pdf), form, flip=flip, path=output)
    return _write(printout, pdf, file)


def print_calibration(output: Path, options: Options) -> Kit:
    flip, name = options.flip or "long", "calibration"
    pdf = calibration(PAPERS[options.paper], flip)
    return _write(Printout(name, name, page_count(pdf), flip=flip, path=output), pdf)


def _write(printout: Printout, pdf: bytes, *inputs: Path) -> Kit:
    with OutputTransaction(lambda: inputs) as transaction:
        transaction.write(printout.path, pdf)
    return Kit("", (printout,))
