"""A document for a print shop: finished to its preset, and preflighted."""

from pathlib import Path

from goblinprint import bundle
from goblinprint.build.renderer import DocumentRenderer
from goblinprint.diagnostics import GoblinprintError, Problem, whole_file
from goblinprint.loading.files import read_bytes
from goblinprint.model.base import Text
from goblinprint.model.documents import Document
from goblinprint.model.pack import Pack
from goblinprint.paper.printers import DEFAULT_PRINTER, printer
from goblinprint.press.preflight import as_problems, preflight
from goblinprint.press.shop.finish import finish_book, finish_cards, finish_sheets

_OWN = "if it is your own, say so under `pack`, as in: licence: CC BY 4.0, or All rights reserved"


def for_shop(
    renderer: DocumentRenderer, product: str, pdf: bytes, backs: bytes | None
) -> dict[str, bytes]:
    """Return the files by their names. `product` is book, cards or sheets."""
    asked, name = renderer.options, str(renderer.name)
    shop = printer(asked.printer)
    icc = read_bytes(Path(asked.icc)) if asked.icc else None
    if product == "cards":
        finished = finish_cards(pdf, shop, backs=backs, icc=icc)
    elif product == "book":
        title = notes = None
        if shop.rules("book").separate_cover:
            title, notes = (
                extra_page(renderer, f"press/{n}-page.html") for n in ("title", "notes")
            )
        finished = finish_book(
            pdf,
            shop,
            icc=icc,
            spine_mm=asked.spine,
            title_page=title,
            notes_page=notes,
            isbn=_isbn(renderer),
        )
    else:
        finished = finish_sheets(pdf, shop, icc=icc)
    files = {name: finished.pdf} | ({f"{name}-cover": finished.cover} if finished.cover else {})
    found = [
        problem
        for stem, data in files.items()
        for problem in as_problems(preflight(data, shop), whole_file(f"{stem}.pdf"))
    ]
    if faults := [problem for problem in found if not problem.warning]:
        raise GoblinprintError(*faults)
    advice = f"the figures for {shop.title} may be out of date, and are not certified"
    if shop.name == DEFAULT_PRINTER:
        advice = "these files follow common figures, not your shop's, and are not certified"
    caution = Problem(
        advice,
        hint=f"check their current guide, and order a proof. {shop.note}".strip(),
        warning=True,
    )
    renderer.context.warn(
        *_unlicensed(renderer.context.request.pack), caution, *finished.warnings, *found
    )
    return files


def extra_page(renderer: DocumentRenderer, template: str) -> bytes:
    """Make one more page for a book, in its size and with its `with`."""
    book = renderer.document
    alone = Document(
        template=Text(template),
        title=Text(book.title or renderer.context.game.pack.title),
        page=book.page,
        landscape=book.landscape,
        versions=(book.given,),
    )
    return DocumentRenderer(renderer.context, renderer.name, alone, renderer.scope).flowing().pdf


def _isbn(renderer: DocumentRenderer) -> str | None:
    """Return a book's ISBN, and warn if another book has the same."""
    pack = renderer.context.request.pack
    isbn = pack.isbn_of(renderer.document)
    books = [
        str(name)
        for name, one in pack.content.documents.items()
        if (one.may_be_a_book or name == renderer.name) and pack.isbn_of(one) == isbn
    ]
    if isbn and books[1:]:
        message = f"the ISBN {isbn} goes on more than one book: {', '.join(books)}"
        hint = "move `isbn` from `pack` to the document that it is for"
        renderer.context.warn(Problem(message, hint=hint, warning=True))
    return isbn


def _unlicensed(pack: Pack) -> list[Problem]:
    return [
        Problem(
            f"{about.title or path.stem} has no known licence, "
            "so selling it needs its author's permission",
            hint=_OWN if path.parent != bundle.CONTENT else "",
            warning=True,
        )
        for about, path in zip(pack.lineage, pack.ancestry, strict=True)
        if not about.licence
    ]
