"""Copies of blanks into a PDF: stamped where that will do, and filled in as HTML where not."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from goblinprint.diagnostics import Place
from goblinprint.render.layout.pages import Layout, lay_out
from goblinprint.render.slots.composing import Copy
from goblinprint.render.slots.filling import filled_html
from goblinprint.render.stamping.stamps import Stamps, Unstampable, stamp_run
from goblinprint.render.studio import Studio


@dataclass(frozen=True)
class Output:
    pdf: bytes
    pages: int
    html: str = ""
    files: tuple[str, ...] = ()

    @classmethod
    def of(cls, layout: Layout) -> "Output":
        return cls(layout.pdf, layout.pages, layout.html, layout.files)


def as_pdf(
    studio: Studio,
    copies: Callable[[], Iterable[Copy]],
    title: str,
    at: Place | None,
    fillable: bool = False,
) -> Output:
    if not fillable:
        output = _printed(studio, copies, title, at)
    else:
        from goblinprint.render.slots.forms import leave_fields_blank, with_form

        parted = [leave_fields_blank(copy, studio.fonts) for copy in copies()]
        output = _printed(studio, lambda: (copy for copy, _ in parted), title, at)
        noun = studio.game.pack.inherited("noun", "character")
        output = replace(output, pdf=with_form(output.pdf, parted, studio.fonts, noun))
    if not studio.look.html:
        return output
    every = list(copies())
    files = tuple(sorted({name for copy in every for name in copy.blank.files}))
    return replace(output, html=filled_html(every), files=files)


def _printed(
    studio: Studio, copies: Callable[[], Iterable[Copy]], title: str, at: Place | None
) -> Output:
    tagged = studio.look.target == "digital"
    if not tagged:
        with suppress(Unstampable):
            return assembled(studio, [stamp_run(copies(), studio.fonts)], title)
    return Output.of(lay_out(studio, filled_html(list(copies())), at, tagged=tagged))


def assembled(studio: Studio, runs: Iterable[Stamps], title: str) -> Output:
    from goblinprint.render.stamping.assembly import assemble

    language = studio.game.pack.inherited("language", "en")
    return Output(*assemble(runs, studio.fonts, title, language))
