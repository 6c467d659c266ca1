"""Cards, tokens and maps as PNG files, drawn from the same pages that are printed."""

import io
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial

from goblinprint.build.documents import find_document, start_job
from goblinprint.build.export.names import file_stems
from goblinprint.build.progress import Progress
from goblinprint.build.renderer import attribute_names
from goblinprint.build.request import BuildRequest
from goblinprint.build.results import DocumentFiles
from goblinprint.build.workers import run_all, successes
from goblinprint.diagnostics import GoblinprintError, error
from goblinprint.formula.slugs import slug
from goblinprint.model.documents import Document
from goblinprint.paper.pages import page_of
from goblinprint.paper.sizes import INCH

DPI = 300


def pictures(order: BuildRequest, only: Sequence[str], progress: Progress) -> dict[str, bytes]:
    documents = order.pack.content.documents
    names = list(dict.fromkeys(find_document(order, name)[0] for name in only))
    names = names or [name for name, one in documents.items() if _is_pictured(order, one)]
    if not names:
        hint = "give a document `pictures: yes`, or name one with --only"
        raise error(f"{order.pack.name} has no cards, tokens or maps", hint=hint)
    results: dict[int, DocumentFiles | GoblinprintError] = {}
    tasks = [partial(_drawn, order, name) for name in names]
    for index, result in run_all(tasks, trusted=order.trusted):
        results[index] = result
        progress(len(results), len(names))
    drawn, folders = successes(results[index] for index in sorted(results)), file_stems(documents)
    return {
        f"{folders[name]}/{file}": png
        for name, batch in zip(names, drawn, strict=True)
        for file, png in batch.files.items()
    }


def _is_pictured(order: BuildRequest, document: Document) -> bool:
    if document.pictures is not None:
        return document.pictures
    return page_of(document.page, order.look.paper).kind == "card"


def _drawn(order: BuildRequest, name: str) -> DocumentFiles:
    job = start_job(order, name)
    if not job.document.each:
        return DocumentFiles(files=_numbered(list(_pngs(job.flowing().pdf)), []))
    # One picture serves for all the copies of a card.
    records = list({id(record): record for record in job.records()}.values())
    if not records:
        raise error(f'"{name}" has nothing to print', job.document.each.at, "its `each` is empty")
    own, names = attribute_names(records), list(map(str, records))
    files = _numbered(list(_pngs(job.stamped(lambda: records, own).pdf)), names)
    if job.document.back:
        backs = list(_pngs(job.stamped(lambda: records, own, back=True).pdf))
        alike = len(set(backs)) == 1
        files |= {"back.png": backs[0]} if alike else _numbered(backs, names, "back")
    return DocumentFiles(files=files)


def _numbered(pngs: list[bytes], names: list[str], side: str = "") -> dict[str, bytes]:
    if len(names) != len(pngs):
        names = ["page"] * len(pngs)
    files = {}
    for number, (name, png) in enumerate(zip(names, pngs, strict=True), 1):
        words = f"{number:03}", slug(name)[:50].rstrip("-"), side
        files["-".join(filter(None, words)) + ".png"] = png
    return files


def _pngs(pdf: bytes) -> Iterator[bytes]:
    from goblinprint.press.pdf.rendering import rendered

    with rendered(pdf) as document:
        for page in document:
            with closing(page), io.BytesIO() as file:
                # PDFium rounds a size up, which would make 825.0001 pixels 826.
                scale = min((round(side / INCH * DPI) - 0.01) / side for side in page.get_size())
                page.render(scale).to_pil().save(file, "PNG", dpi=(DPI, DPI), compress_level=3)
                yield file.getvalue()
