"""The tasks that make one document."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from goblinprint import bundle
from goblinprint.assets.fonts import Fonts
from goblinprint.build.card_size import blaming_the_size, refuse_overlaps, resized
from goblinprint.build.context import BuildContext, PartyScope
from goblinprint.build.finish import finish, per_sheet, wants_backs
from goblinprint.build.renderer import DocumentRenderer, attribute_names
from goblinprint.build.results import DocumentFiles, Printout
from goblinprint.diagnostics import GoblinprintError
from goblinprint.formula.values import Record
from goblinprint.layout.pages import lay_out
from goblinprint.loading.files import find_file
from goblinprint.model.base import Text
from goblinprint.model.documents import Document
from goblinprint.paper.pages import page_of


def renderer_for(context: BuildContext, name: str, with_party: bool = True) -> DocumentRenderer:
    """Return the document's renderer. A batch has no `characters`, but brings its own."""
    if (key := f"{name} {with_party}") not in context.renderers:
        name, document = context.request.pack.find_document(name)
        scope = PartyScope(context, name, with_party)
        kind: type[DocumentRenderer] = DocumentRenderer
        if document.form:
            from goblinprint.build.own_form.renderer import FormRenderer

            kind = FormRenderer
        own = context
        if _is_handout(context, document):
            # However many there are, and on whatever page, handouts are no booklet.
            own, document = (
                with_handout_fonts(context),
                replace(document, fold=document.fold or "none"),
            )
        context.renderers[key] = kind(own, name, resized(context, document), scope)
    renderer: DocumentRenderer = context.renderers[key]
    return renderer


def _is_handout(context: BuildContext, document: Document) -> bool:
    """Tell whether it uses the bundled handout template, and not a pack's of the same name."""
    if not document.is_handout:
        return False
    found = find_file(document.template, context.request.pack.folders)
    return found[:1] == [(bundle.TEMPLATES / document.template).resolve()]


def with_handout_fonts(context: BuildContext) -> BuildContext:
    """Return a context with more fonts, which would slow every other document if it shared them."""
    from goblinprint.templating.handouts.styles import FAMILIES

    copy = BuildContext(context.request)
    copy.assets, copy.warnings, copy.game = context.assets, context.warnings, context.game
    copy.party_readers = context.party_readers
    copy.fonts = Fonts(context.assets, FAMILIES)
    return copy


def make_document(context: BuildContext, name: str) -> DocumentFiles:
    renderer = renderer_for(context, name)
    if renderer.document.each:
        records = renderer.records(per_sheet(renderer))
        made = stamp(renderer, lambda: records, attribute_names(records))
    else:
        with blaming_the_size(renderer):
            pages = renderer.flowing()
        made = finish(renderer, pages)
    return replace(made, depends_on_party=renderer.name in context.party_readers)


def make_page(
    context: BuildContext,
    name: str,
    title: str,
    variables: Mapping[str, Any],
    note: str,
    template: str = "",
) -> DocumentFiles:
    """Make a full page that the pack does not list, by default from the template of this name."""
    from goblinprint.templating.variables import document_variables

    document = Document(template=Text(template or f"{name}.html"), title=Text(title))
    page = page_of("full", context.options.paper)
    shared = document_variables(context, context.templates, name, document, page, {})
    layout = lay_out(context, context.html(document.template, {**shared, **variables}), None)
    made = DocumentFiles()
    made.add(Printout(name, title, layout.pages, note=note), layout.pdf)
    return made


def stamp(
    renderer: DocumentRenderer, records: Callable[[], Iterable[Record]], own: frozenset[str]
) -> DocumentFiles:
    with blaming_the_size(renderer):
        fronts = renderer.stamped(records, own)
        refuse_overlaps(renderer)
        backs = renderer.stamped(records, own, back=True) if wants_backs(renderer) else None
    return finish(renderer, fronts, backs)


def missing_blanks(context: BuildContext, names: list[str]) -> list[tuple[str, int]]:
    """For each blank that is not in the cache, return its document and a record that needs it."""
    found = []
    for name in names:
        # Any problem comes up again when the document is made.
        with suppress(GoblinprintError):
            renderer = renderer_for(context, name)
            records = renderer.records(per_sheet(renderer))
            found += [(name, n) for n in renderer.without_blanks(records, attribute_names(records))]
    return found


def lay_out_blank(context: BuildContext, name: str, index: int) -> None:
    """Put the blank for one of the document's records into the cache."""
    with suppress(GoblinprintError):
        renderer = renderer_for(context, name)
        records = renderer.records(per_sheet(renderer))
        renderer.blank_for(records[index], attribute_names(records))
