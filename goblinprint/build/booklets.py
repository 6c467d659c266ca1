"""The files of a booklet for a home printer: its folded sheets, and perhaps its cover."""

from dataclasses import replace

from goblinprint.build.options import Options
from goblinprint.build.results import Printout
from goblinprint.paper.sizes import PAPERS
from goblinprint.press.home.booklet import impose_booklet
from goblinprint.press.pdf.files import page_count

_MOST_STAPLED, _SIGNATURE = 64, 16
"""A book of more pages than the first is too thick to fold at once, so it gets signatures."""


def usual_signature(pages: int) -> int | None:
    return _SIGNATURE if pages > _MOST_STAPLED else None


def booklet_files(
    book: Printout,
    pdf: bytes,
    options: Options,
    *,
    back_cover: bool = True,
    title_page: bytes | None = None,
) -> list[tuple[Printout, bytes]]:
    """Impose a book. `book` gives the name, title and copies of the file to be folded."""
    flip = options.flip or "short"
    folded = impose_booklet(
        pdf,
        PAPERS[options.paper],
        flip=flip,
        back_cover=back_cover,
        signature=options.signature,
        cover_sheet=options.cover_sheet,
        title_page=title_page,
    )
    bundles = " + ".join(map(str, folded.signatures)) if folded.signatures[1:] else ""
    inside = replace(
        book, pages=page_count(folded.pdf), finish="booklet", flip=flip, signatures=bundles
    )
    if not folded.cover:
        return [(inside, folded.pdf)]
    cover = replace(book, name=f"{book.name}-cover", pages=1, finish="cover", note="")
    return [(inside, folded.pdf), (cover, folded.cover)]
