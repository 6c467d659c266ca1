"""Copies of blanks into a PDF: stamped where that will do, and filled in as HTML where not."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from goblinprint.assets.context import RenderContext
from goblinprint.diagnostics import Span
from goblinprint.layout.pages import Layout, OwnPages, lay_out
from goblinprint.stamping.fill import FilledPage
from goblinprint.stamping.html import filled_html
from goblinprint.stamping.operators import Unstampable
from goblinprint.stamping.stamps import Stamps, stamp_run

if TYPE_CHECKING:
    from goblinprint.stamping.forms import Form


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
    context: RenderContext,
    copies: Callable[[], Iterable[FilledPage]],
    title: str,
    at: Span | None,
    fillable: bool = False,
    form_class: "type[Form] | None" = None,
) -> Output:
    if not fillable:
        output = _printed(context, copies, title, at)
    else:
        from goblinprint.stamping.forms import Form

        form = (form_class or Form)(context, copies())
        output = _printed(context, lambda: form.printed, title, at)
        output = replace(output, pdf=form.added_to(output.pdf))
    if not context.options.html:
        return output
    every = list(copies())
    files = tuple(
        sorted({name for copy in every for name in copy.blank.files} | context.pictures.files)
    )
    return replace(output, html=filled_html(every), files=files)


def _printed(
    context: RenderContext, copies: Callable[[], Iterable[FilledPage]], title: str, at: Span | None
) -> Output:
    tagged = context.options.target == "digital"
    with suppress(Unstampable):
        return assembled(context, [stamp_run(copies(), tagged)], title)
    every = list(copies())
    output = Output.of(lay_out(context, filled_html(every), at, tagged=tagged))
    if any(isinstance(copy.blank, OwnPages) for copy in every):
        from goblinprint.stamping.own_form import over_own_pages

        return replace(output, pdf=over_own_pages(output.pdf, every))
    return output


def assembled(context: RenderContext, runs: Iterable[Stamps], title: str) -> Output:
    from goblinprint.stamping.assembly import assemble

    language = context.game.pack.language
    tagged = context.options.target == "digital"
    return Output(*assemble(runs, context.fonts, title, language, tagged))
