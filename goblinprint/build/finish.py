"""Rendered pages into the files that a home printer, a screen or a print shop wants."""

from dataclasses import replace

from goblinprint.build.renderer import DocumentRenderer
from goblinprint.build.request import BuildRequest, CardMode, Flip
from goblinprint.build.results import DocumentFiles, Printout
from goblinprint.diagnostics import at_span
from goblinprint.engine.tables import title_of
from goblinprint.formula.compiler import Formula
from goblinprint.formula.values import whole
from goblinprint.markdown.inline import unmarked
from goblinprint.paper.printers import Product
from goblinprint.paper.sizes import PAPERS
from goblinprint.stamping.output import Output

_BOOKLET_FROM = 3


def card_mode(order: BuildRequest, job: DocumentRenderer) -> CardMode:
    """Cards are one-sided unless their backs are needed for play."""
    if not job.document.back:
        return "single"
    if job.document.sides == 2:
        return "duplex" if order.printing.cards == "duplex" else "fold"
    return order.printing.cards or "single"


def wants_backs(order: BuildRequest, job: DocumentRenderer) -> bool:
    if order.look.target == "press":
        return bool(job.document.back)
    return (
        job.document.sides == 2
        if order.look.target == "digital"
        else card_mode(order, job) != "single"
    )


def per_sheet(order: BuildRequest, job: DocumentRenderer) -> int:
    if job.page.kind != "card" or order.look.target != "home":
        return 1
    from goblinprint.press.home.cards import cards_per_sheet

    return cards_per_sheet(job.page.size, PAPERS[order.look.paper], card_mode(order, job))


def _fold(job: DocumentRenderer, pages: int) -> str:
    if job.document.fold:
        return job.document.fold
    if job.page.kind == "eighth":
        return "minizine"
    is_book = not job.document.each and (pages >= _BOOKLET_FROM or job.document.chapters)
    return "booklet" if job.page.kind == "half" and is_book else "none"


def product_of(job: DocumentRenderer, pages: int | None = None) -> Product:
    """What a print shop would call it. Only a half-size document's length can change that."""
    if job.page.kind == "card":
        return "cards"
    if job.document.chapters and not job.document.fold and job.page.kind != "eighth":
        return "book"
    if pages is None and _fold(job, 1) != _fold(job, _BOOKLET_FROM):
        pages = job.flowing().pages
    return "book" if _fold(job, pages or 1) == "booklet" else "sheets"


def finish(
    order: BuildRequest, job: DocumentRenderer, fronts: Output, backs: Output | None = None
) -> DocumentFiles:
    document, batch = job.document, DocumentFiles()
    with at_span(job.name.at):
        printout = Printout(
            name=str(job.name),
            title=title_of(job.name, document.title),
            pages=fronts.pages,
            copies=whole(Formula(document.prints)(job.scope)),
            note=unmarked(order.game.resolver.prose(document.note)),
        )
        way = {"home": _for_home, "digital": _for_screen, "press": _for_press}[order.look.target]
        way(order, job, fronts.pdf, backs.pdf if backs else None, printout, batch)
    if order.look.html:
        batch.add_html(job.name, fronts.html, {n: job.context.assets.path(n) for n in fronts.files})
    return batch


def _counted(printout: Printout, pdf: bytes, **changes: object) -> tuple[Printout, bytes]:
    from goblinprint.press.pdf.files import page_count

    return replace(printout, pages=page_count(pdf), **changes), pdf  # type: ignore[arg-type]


def _for_home(
    order: BuildRequest,
    job: DocumentRenderer,
    pdf: bytes,
    backs: bytes | None,
    printout: Printout,
    batch: DocumentFiles,
) -> None:
    paper, asked = PAPERS[order.look.paper], order.printing
    if job.page.kind == "card":
        from goblinprint.press.home.cards import card_sheets
        from goblinprint.press.marks import can_set

        # The waste has one font, and a script that it lacks is no reason to refuse the cards.
        def label(words: str) -> str:
            return job.context.label(words) if can_set(job.context.label(words)) else words

        mode, flip = card_mode(order, job), asked.flip or "long"
        sheets = card_sheets(
            pdf,
            paper,
            backs=backs,
            mode=mode,
            flip=flip,
            back_offset_mm=asked.back_offset if mode == "duplex" else (0, 0),
            caption=" · ".join(filter(can_set, job.caption.split(" · "))),
            label=label,
        )
        finish = "fold-over" if mode == "fold" else "cards"
        batch.add(
            *_counted(printout, sheets, finish=finish, flip=flip if mode == "duplex" else None)
        )
        return
    fold = _fold(job, printout.pages)
    if fold == "none":
        # Turning on the upright edge keeps both sides the same way up.
        upright: Flip = "short" if job.page.size.width > job.page.size.height else "long"
        sided = replace(printout, flip=upright if job.document.sides == 2 else None)
        if sided.flip:
            from goblinprint.press.pdf.hints import with_print_hints

            pdf = with_print_hints(pdf, upright)
        batch.add(sided if job.page.kind != "half" else replace(printout, finish="reading"), pdf)
        if job.page.kind == "half":
            from goblinprint.press.home.two_up import two_up

            doubled = two_up(pdf, paper, twice=printout.pages == 1)
            copies = -(-printout.copies // 2) if printout.pages == 1 else printout.copies
            name = f"{printout.name}-two-up"
            batch.add(*_counted(printout, doubled, name=name, finish="two-up", copies=copies))
        return
    from goblinprint.press.home.booklet import booklet
    from goblinprint.press.home.minizine import minizine

    batch.add(replace(printout, finish="reading"), pdf)
    edge = (asked.flip or "short") if fold == "booklet" else None
    folded = booklet(pdf, paper, flip=edge) if edge else minizine(pdf, paper)
    batch.add(*_counted(printout, folded, name=f"{printout.name}-{fold}", finish=fold, flip=edge))


def _for_screen(
    _order: BuildRequest,
    job: DocumentRenderer,
    pdf: bytes,
    backs: bytes | None,
    printout: Printout,
    batch: DocumentFiles,
) -> None:
    from goblinprint.layout.tags import with_sound_tags

    untitled = job.context.label("Decoration")
    batch.add(replace(printout, finish="digital"), with_sound_tags(pdf, untitled))
    if backs:
        backs = with_sound_tags(backs, untitled)
        batch.add(*_counted(printout, backs, name=f"{printout.name}-backs", finish="digital"))


def _for_press(
    order: BuildRequest,
    job: DocumentRenderer,
    pdf: bytes,
    backs: bytes | None,
    printout: Printout,
    batch: DocumentFiles,
) -> None:
    from goblinprint.build.shop import for_shop

    product = product_of(job, printout.pages)
    files, batch.warnings = for_shop(order, job, product, pdf, backs)
    for name, data in files.items():
        batch.add(*_counted(printout, data, name=name, finish="press"))
