"""Rendered pages into the files that a home printer, a screen or a print shop wants."""

from dataclasses import replace
from typing import TYPE_CHECKING

from goblinprint.build.renderer import DocumentRenderer
from goblinprint.build.results import DocumentFiles, Printout
from goblinprint.diagnostics import at_span
from goblinprint.engine.tables import title_of
from goblinprint.formula.compiler import Formula
from goblinprint.formula.values import whole
from goblinprint.markdown.inline import unmarked
from goblinprint.paper.sizes import PAPERS, CardMode, Flip
from goblinprint.stamping.output import Output

if TYPE_CHECKING:
    from goblinprint.paper.printers import Product

_BOOKLET_FROM = 3


def card_mode(renderer: DocumentRenderer) -> CardMode:
    """Return how cards are printed: one-sided unless their backs are needed for play."""
    if not renderer.document.back:
        return "single"
    if renderer.document.sides == 2:
        return "duplex" if renderer.options.cards == "duplex" else "fold"
    return renderer.options.cards or "single"


def wants_backs(renderer: DocumentRenderer) -> bool:
    if renderer.options.target == "press":
        return bool(renderer.document.back)
    return (
        renderer.document.sides == 2
        if renderer.options.target == "digital"
        else card_mode(renderer) != "single"
    )


def per_sheet(renderer: DocumentRenderer) -> int:
    if renderer.page.kind != "card" or renderer.options.target != "home":
        return 1
    from goblinprint.press.home.cards import cards_per_sheet

    return cards_per_sheet(renderer.page.size, PAPERS[renderer.options.paper], card_mode(renderer))


def _fold(renderer: DocumentRenderer, pages: int) -> str:
    if renderer.document.fold:
        return renderer.document.fold
    if renderer.page.kind == "eighth":
        return "minizine"
    is_book = not renderer.document.each and (pages >= _BOOKLET_FROM or renderer.document.chapters)
    return "booklet" if renderer.page.kind == "half" and is_book else "none"


def product_of(renderer: DocumentRenderer, pages: int | None = None) -> "Product":
    """Return what a print shop would call it, which may take laying out a half-size document."""
    if renderer.page.kind == "card":
        return "cards"
    if renderer.document.chapters and not renderer.document.fold and renderer.page.kind != "eighth":
        return "book"
    if pages is None and _fold(renderer, 1) != _fold(renderer, _BOOKLET_FROM):
        pages = renderer.flowing().pages
    return "book" if _fold(renderer, pages or 1) == "booklet" else "sheets"


def finish(
    renderer: DocumentRenderer, fronts: Output, backs: Output | None = None
) -> DocumentFiles:
    document, made = renderer.document, DocumentFiles()
    with at_span(renderer.name.at):
        printout = Printout(
            name=str(renderer.name),
            title=title_of(renderer.name, document.title),
            pages=fronts.pages,
            copies=whole(Formula(document.prints)(renderer.scope)),
            note=unmarked(renderer.context.game.resolver.prose(document.note)),
        )
        way = {"home": _for_home, "digital": _for_screen, "press": _for_press}[
            renderer.options.target
        ]
        way(renderer, fronts.pdf, backs.pdf if backs else None, printout, made)
    if renderer.options.html:
        made.add_html(
            renderer.name, fronts.html, {n: renderer.context.fonts.file(n) for n in fronts.files}
        )
    return made


def _counted(printout: Printout, pdf: bytes, **changes: object) -> tuple[Printout, bytes]:
    from goblinprint.press.pdf.files import page_count

    return replace(printout, pages=page_count(pdf), **changes), pdf  # type: ignore[arg-type]


def _for_home(
    renderer: DocumentRenderer,
    pdf: bytes,
    backs: bytes | None,
    printout: Printout,
    made: DocumentFiles,
) -> None:
    paper, asked = PAPERS[renderer.options.paper], renderer.options
    if renderer.page.kind == "card":
        from goblinprint.press.home.cards import card_sheets
        from goblinprint.press.marks import can_set

        # The waste has one font, and a script that it lacks is no reason to refuse the cards.
        def label(words: str) -> str:
            return (
                renderer.context.label(words) if can_set(renderer.context.label(words)) else words
            )

        mode, flip = card_mode(renderer), asked.flip or "long"
        sheets = card_sheets(
            pdf,
            paper,
            backs=backs,
            mode=mode,
            flip=flip,
            back_offset_mm=asked.back_offset if mode == "duplex" else (0, 0),
            caption=" · ".join(filter(can_set, renderer.caption.split(" · "))),
            label=label,
        )
        finish = "fold-over" if mode == "fold" else "cards"
        made.add(
            *_counted(printout, sheets, finish=finish, flip=flip if mode == "duplex" else None)
        )
        return
    fold = _fold(renderer, printout.pages)
    if fold == "none":
        # Turning on the upright edge keeps both sides the same way up.
        upright: Flip = "short" if renderer.page.size.width > renderer.page.size.height else "long"
        sided = replace(printout, flip=upright if renderer.document.sides == 2 else None)
        if sided.flip:
            from goblinprint.press.pdf.hints import with_print_hints

            pdf = with_print_hints(pdf, upright)
        made.add(
            sided if renderer.page.kind != "half" else replace(printout, finish="reading"), pdf
        )
        if renderer.page.kind == "half":
            from goblinprint.press.home.two_up import two_up

            doubled = two_up(pdf, paper, twice=printout.pages == 1)
            copies = -(-printout.copies // 2) if printout.pages == 1 else printout.copies
            name = f"{printout.name}-two-up"
            made.add(*_counted(printout, doubled, name=name, finish="two-up", copies=copies))
        return
    made.add(replace(printout, finish="reading"), pdf)
    folded = replace(printout, name=f"{printout.name}-{fold}", finish=fold)
    if fold == "minizine":
        from goblinprint.press.home.minizine import minizine

        made.add(*_counted(folded, minizine(pdf, paper)))
        return
    from goblinprint.build.booklets import booklet_files, usual_signature
    from goblinprint.build.shop import extra_page

    title = extra_page(renderer, "press/title-page.html") if asked.cover_sheet else None
    binding = replace(asked, signature=asked.signature or usual_signature(printout.pages))
    for file in booklet_files(folded, pdf, binding, title_page=title):
        made.add(*file)


def _for_screen(
    renderer: DocumentRenderer,
    pdf: bytes,
    backs: bytes | None,
    printout: Printout,
    made: DocumentFiles,
) -> None:
    made.add(replace(printout, finish="digital"), pdf)
    if backs:
        made.add(*_counted(printout, backs, name=f"{printout.name}-backs", finish="digital"))


def _for_press(
    renderer: DocumentRenderer,
    pdf: bytes,
    backs: bytes | None,
    printout: Printout,
    made: DocumentFiles,
) -> None:
    from goblinprint.build.shop import for_shop

    product = product_of(renderer, printout.pages)
    for name, data in for_shop(renderer, product, pdf, backs).items():
        made.add(*_counted(printout, data, name=name, finish="press"))
