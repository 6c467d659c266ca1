"""`goblinprint handout`: one prop from a Markdown file, with no pack of the user's own."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from goblinprint.art.picture import Picture
from goblinprint.assets.images import Image
from goblinprint.assets.pictures import read_picture
from goblinprint.build.context import BuildContext
from goblinprint.build.documents import make_page, with_handout_fonts
from goblinprint.build.export.pictures import pngs_of
from goblinprint.build.results import DocumentFiles, Kit
from goblinprint.build.tasks import Runner
from goblinprint.build.write.atomic_write import OutputTransaction
from goblinprint.diagnostics import OptionError, Problem, error
from goblinprint.loading.files import find_file, read_source, source_of
from goblinprint.model.documents import HANDOUTS_TEMPLATE
from goblinprint.templating.handouts import Handout, HandoutSetter

_NAME = "handout"
_ATTACHMENTS = ("", "attachments/", "Attachments/", "assets/", "images/")
"""Where editors keep a picture that a note names without its folder."""


def print_handout(
    runner: Runner, markdown: Path, data: bytes | str | None, file: Path, style: str, face: str
) -> Kit:
    """Write a PDF, or a PNG for each page if the file's name ends so."""
    data = data.encode(errors="replace") if isinstance(data, str) else data
    source = read_source(markdown) if data is None else source_of(str(markdown), data)
    as_png = file.suffix.lower() == ".png"
    runner.context.warn(*source.warnings)
    if file.suffix.lower() in (".jpg", ".jpeg", ".svg", ".webp", ".gif", ".html"):
        raise OptionError(Problem(f"a handout is saved as .pdf or .png, not {file.suffix}"))
    made = runner.call(_make, Handout(source, style, face), as_png)
    printout, pages = made.printouts[0], list(made.files.values())
    paths = [file.with_stem(f"{file.stem}-{n}") for n in range(2, len(pages) + 1)]
    if as_png:
        printout = replace(printout, pages=1, finish="digital")
    with OutputTransaction(lambda: {*runner.inputs(), *filter(None, [source.path])}) as transaction:
        for path, data in zip([file, *paths], pages, strict=True):
            transaction.write(path, data)
    printouts = tuple(replace(printout, path=path) for path in [file, *paths])
    return Kit(runner.request.seed, printouts, runner.warnings)


def _make(context: BuildContext, handout: Handout, as_png: bool) -> DocumentFiles:
    context = with_handout_fonts(context)

    def pages(page: dict[str, float], _given: object) -> object:
        size, find = (page["width"], page["height"]), partial(_picture, context, handout)
        saved = bool(context.request.party)
        return HandoutSetter(context, size, lambda: context.characters, find, saved).pages(handout)

    title = Path(handout.source.name).stem
    made = make_page(context, _NAME, title, {"handout_pages": pages}, "", HANDOUTS_TEMPLATE)
    if as_png:
        made.files = {str(n): png for n, png in enumerate(pngs_of(made.files[f"{_NAME}.pdf"]))}
    return made


def _picture(context: BuildContext, handout: Handout, name: str) -> Picture | Image:
    """Find a picture: where `--face` says, or beside the Markdown file, or among the game's art."""
    folders = (handout.source.path.resolve().parent,) if handout.source.path else ()
    found = [path for inner in _ATTACHMENTS for path in find_file(inner + name, folders)]
    if name == handout.face and Path(name).is_file():
        found = [Path(name).resolve()]
    if found:
        context.assets.files.add(found[0])
        return replace(read_picture(found[0], light=False), alt=Path(name).stem)
    if Path(name).suffix:
        hint = "put it in the Markdown file's folder, or in one below it"
        raise error(f'there is no picture "{name}"', hint=hint)
    return context.pictures.art(name)
