"""Cards, tokens and maps as PNG files, drawn from the same pages that are printed."""

import io
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace

from goblinprint.build.context import BuildContext
from goblinprint.build.documents import renderer_for
from goblinprint.build.export.names import file_stems
from goblinprint.build.kit import check_battle_map_options
from goblinprint.build.renderer import DocumentRenderer, attribute_names
from goblinprint.build.tasks import Runner, Task
from goblinprint.diagnostics import error
from goblinprint.formula.slugs import short_slug
from goblinprint.formula.values import get
from goblinprint.model.base import Text
from goblinprint.model.documents import Document
from goblinprint.paper.pages import page_of
from goblinprint.paper.sizes import INCH, MM

DPI = 300
PIXELS_A_SQUARE = 140


def pictures(runner: Runner, only: Sequence[str]) -> dict[str, bytes]:
    pack, paper = runner.request.pack, runner.request.options.paper
    documents = pack.content.documents
    names = list(dict.fromkeys(pack.find_document(name)[0] for name in only))
    names = names or [name for name, one in documents.items() if _is_pictured(one, paper)]
    if not names:
        hint = "give a document `pictures: yes`, or name one with --only"
        raise error(f"{pack.name} has no cards, tokens or maps", hint=hint)
    check_battle_map_options(runner.request, names)
    runner.expect(len(names))
    drawn = runner.run([Task(name, _draw, (name,), size=1) for name in names])
    folders = file_stems(documents)
    return {
        f"{folders[name]}/{file}": png
        for name, files in zip(names, drawn, strict=True)
        for file, png in files.items()
    }


def _is_pictured(document: Document, paper: str) -> bool:
    if document.pictures is not None:
        return document.pictures
    return page_of(document.page, paper).kind == "card"


def _draw(context: BuildContext, name: str) -> dict[str, bytes]:
    renderer = renderer_for(context, name)
    if renderer.document.is_battle_map:
        return _battle_maps(renderer)
    if not renderer.document.each:
        return _numbered(list(pngs_of(renderer.flowing().pdf)), [])
    # One picture serves for all the copies of a card.
    records = list({id(record): record for record in renderer.records()}.values())
    own, names = attribute_names(records), list(map(str, records))
    files = _numbered(list(pngs_of(renderer.stamped(lambda: records, own).pdf)), names)
    if renderer.document.back:
        backs = list(pngs_of(renderer.stamped(lambda: records, own, back=True).pdf))
        alike = len(set(backs)) == 1
        files |= {"back.png": backs[0]} if alike else _numbered(backs, names, "back")
    return files


def _battle_maps(renderer: DocumentRenderer) -> dict[str, bytes]:
    """Draw each map whole. Its file's name gives the figures that a virtual tabletop asks for."""
    from goblinprint.templating.maps.functions import Maps

    context, document = renderer.context, renderer.document
    whole = replace(
        document,
        template=Text("battle-map/pictures.html"),
        versions=({Text("square"): PIXELS_A_SQUARE / DPI * INCH / MM},),
        pages=None,
    )
    pdf = DocumentRenderer(context, renderer.name, whole, renderer.scope).flowing().pdf
    given = context.game.resolver.record(document.given)
    maps = Maps(context).for_battle(*(get(given, key) for key in ("adventure", "rooms", "grid")))
    files = {}
    for one, png in zip(maps, pngs_of(pdf), strict=True):
        room = f"{one.number:02}" if one.number else "", short_slug(one.title)
        scale = f"{one.columns}x{one.rows}", "hex" * (one.grid == "hex"), f"{PIXELS_A_SQUARE}px"
        files["-".join(filter(None, (*room, *scale))) + ".png"] = png
    return files


def _numbered(pngs: list[bytes], names: list[str], side: str = "") -> dict[str, bytes]:
    if len(names) != len(pngs):
        names = ["page"] * len(pngs)
    files = {}
    for number, (name, png) in enumerate(zip(names, pngs, strict=True), 1):
        words = f"{number:03}", short_slug(name), side
        files["-".join(filter(None, words)) + ".png"] = png
    return files


def pngs_of(pdf: bytes) -> Iterator[bytes]:
    from goblinprint.press.pdf.pdfium import opened_in_pdfium

    with opened_in_pdfium(pdf) as document:
        for page in document:
            with closing(page), io.BytesIO() as file:
                # PDFium rounds a size up, which would make 825.0001 pixels 826.
                scale = min((round(side / INCH * DPI) - 0.01) / side for side in page.get_size())
                page.render(scale).to_pil().save(file, "PNG", dpi=(DPI, DPI), compress_level=3)
                yield file.getvalue()
