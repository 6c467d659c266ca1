"""One document, from its entry in a pack to a PDF in reading order."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import cycle, islice
from typing import TYPE_CHECKING, Any

from goblinprint import bundle
from goblinprint.build.context import BuildContext
from goblinprint.build.deck import is_deck, with_backs
from goblinprint.diagnostics import Report, at_span, error
from goblinprint.engine.character.roll import EditedRecord
from goblinprint.formula.compiler import Formula
from goblinprint.formula.scope import RecordScope, Scope
from goblinprint.formula.text import literal
from goblinprint.formula.values import (
    EMPTY,
    Flag,
    Record,
    attributes,
    listed,
    plain,
    whole,
    written_at,
)
from goblinprint.layout.cache import load_cached, store_cached
from goblinprint.layout.pages import Layout, lay_out, nearly_empty_pages
from goblinprint.model.base import Text, span_of
from goblinprint.model.documents import Document
from goblinprint.paper.pages import Page, page_of
from goblinprint.stamping.fill import FilledPage, PageFiller
from goblinprint.stamping.output import Output, as_pdf, assembled
from goblinprint.stamping.stamps import Stamps, stamp_run

if TYPE_CHECKING:
    from goblinprint.build.deck.planner import DeckPlanner
    from goblinprint.templating.chapters import Chapters

MOST_CARDS = 20_000
_SHORT_LINE = 44
"""The letters of a seed line that a card has room for."""


@dataclass
class DocumentRenderer:
    """Renders one document. `scope` is the game's, with `characters` added."""

    context: BuildContext
    name: Text
    document: Document
    scope: Scope
    _blanks: dict[tuple[Any, ...], Layout] = field(default_factory=dict)

    def __post_init__(self) -> None:
        options, document = self.context.options, self.document
        turned = literal(document.landscape)
        if not isinstance(turned, Flag):
            turned = Formula(document.landscape)(self.scope)
        self.page: Page = page_of(document.page, options.paper, bool(turned))
        self.options, self._given_checked = self.context.request.options, False
        self._fillable = options.fillable and self.page.kind != "card"
        self._tagged = options.target == "digital"
        self._variant = {str(name): Formula(text) for name, text in document.variant.items()}
        self._filler = PageFiller(self.context, may_continue=self.page.kind != "card")
        self._deck = self._deck_planner()
        line = self.context.seed_line(document)
        short = line if len(line) <= _SHORT_LINE else ""
        seed = self.context.printable(self.context.game.seed)
        seeds = {"seed": seed, "seed_line": line, "short_seed_line": short}
        self._scope = Scope(self.scope, seeds)
        # The seed would roll someone else in an edited character's place.
        origin = self.context.label("from a party file")
        if table := self.context.request.group:
            origin = self.context.label("Table {n}", n=table)
        saved = dict.fromkeys(seeds, origin)
        self._edited_scope = Scope(self.scope, saved)

    def _deck_planner(self) -> "DeckPlanner | None":
        document = self.document
        with at_span(document.template.at):
            if not (document.each and is_deck(self.context, document.template)):
                return None
        from goblinprint.build.deck.planner import DeckPlanner

        deck = DeckPlanner(self.context, document, self.page)
        if deck.options.continues == "back":
            self.document = with_backs(document)
        if deck.options.continues != "card":
            self._filler.advice = "; or let it run on to another card, `with: {continue: card}`"
        return deck

    @property
    def blanks(self) -> list[Layout]:
        """The blanks that have been laid out so far."""
        return list(self._blanks.values())

    @property
    def caption(self) -> str:
        """The credit line that is printed in the margin of a sheet of cards."""
        context, each = self.context, self.document.each
        is_ours = self.document.source == "original"
        legend, origin = context.label("Words and art are original") if is_ours else "", ""
        if each and "characters" in Formula(each).names:
            context.party_readers.add(self.name)
            origin = (self._edited_scope if context.party_is_edited else self._scope)["seed_line"]
        return " · ".join(filter(None, [context.credit, legend, origin]))

    def items(self) -> list[Any]:
        """Return what `each` names. `--new-cards` keeps what is written in the pack itself."""
        items = self._whole_deck()
        if not self.context.request.new_cards or not (at := span_of(self.document.each)):
            return items
        inherited = self.context.request.pack.inherited_sources
        return [one for one in items if (written_at(one) or at).source not in inherited]

    def _whole_deck(self) -> list[Any]:
        each = self.document.each
        return list(listed(Formula(each)(self.scope))) if each else []

    @cached_property
    def _omitted_names(self) -> frozenset[str]:
        """The attributes of what `--new-cards` omits, which a new card may lack as well."""
        deck = self._whole_deck() if self.context.request.new_cards else []
        return attribute_names([one for one in deck if isinstance(one, Record)])

    def records(self, per_sheet: int = 1) -> list[Record]:
        """Return what `each` names, with its `copies`, and with the last sheet filled."""
        document, known = self.document, self.context.game.known
        records: list[Record] = []
        for item in self.items():
            record = item if isinstance(item, Record) else Record({"name": item}, known)
            copies = EMPTY
            if document.copies:
                copies = Formula(document.copies)(RecordScope(self.scope, record, frozenset()))
            with at_span(span_of(document.copies)):
                wanted = 1 if copies is EMPTY else whole(copies)
                if len(records) + wanted > MOST_CARDS:
                    raise error(f"a document may have {MOST_CARDS:,} cards at most")
            records += (self._deck.cards(record) if self._deck and wanted else [record]) * wanted
        if not (records := self.filled_out(records, per_sheet)):
            at = span_of(document.each)
            raise error(f'"{self.name}" has nothing to print', at, "its `each` is empty")
        return records

    def filled_out(self, records: list[Record], per_sheet: int) -> list[Record]:
        fill = listed(Formula(self.document.fill)(self.scope)) if self.document.fill else ()
        gap = -len(records) % per_sheet if records else per_sheet
        return [*records, *islice(cycle(fill), gap)]

    def flowing(self) -> Output:
        edited = self.context.party_is_edited
        versions, chapters = self._flowing_html(edited)
        if edited and self.name not in self.context.party_readers:
            # It shows nobody from the party, so the seed alone makes it again.
            versions, chapters = self._flowing_html(edited=False)
        layouts = [self._laid_out(self.context, html) for html in versions]
        chapters.refuse_unprinted(self.page.kind, layouts[0].pages)
        if self.context.request.checking:
            self.context.warn(*nearly_empty_pages(self.context, layouts[0], self.name.at))
        if len(layouts) == 1 and not (self._fillable and layouts[0].slots):
            return Output.of(layouts[0])
        return self._pdf(lambda: (FilledPage(layout) for layout in layouts))

    def _flowing_html(self, edited: bool) -> tuple[list[str], "Chapters"]:
        """Return each version's HTML. For an `edited` party, the seed line mentions its file."""
        from goblinprint.templating.variables import rolled_variables

        context, document, resolver = self.context, self.document, self.context.game.resolver
        versions = [attributes(resolver.record(version)) for version in document.versions] or [{}]
        rolled = rolled_variables(context, context.templates, self.name, document, self.scope)
        if edited:
            rolled["seed_line"] += f" · {context.label('with a party file')}"
        html = [self._html(context, document.template, one, rolled) for one in versions]
        return html, rolled["read_chapters"]

    def stamped(
        self, records: Callable[[], Iterable[Record]], own: frozenset[str], back: bool = False
    ) -> Output:
        """Stamp the records, which may be asked for twice. `own` names all their attributes."""
        return self._pdf(lambda: self._copies(records(), own, back))

    @property
    def stamps_in_runs(self) -> bool:
        """Whether nothing but stamping is asked for, so that the work can be shared out."""
        return not (self._fillable or self.context.options.html)

    def stamp_run(self, records: Iterable[Record], own: frozenset[str], back: bool) -> Stamps:
        return stamp_run(self._copies(records, own, back), self._tagged)

    def joined(self, runs: Iterable[Stamps]) -> Output:
        return assembled(self.context, runs, self._title)

    def _copies(
        self, records: Iterable[Record], own: frozenset[str], back: bool
    ) -> Iterator[FilledPage]:
        with Report() as report:
            for record in records:
                outer = self._edited_scope if isinstance(record, EditedRecord) else self._scope
                scope = RecordScope(outer, record, own | self._omitted_names)
                blank = self._blank(self._template_for(scope, back), scope)
                with report.catching(self.name.at):
                    yield from self._continued(self._filler.compose(blank, scope))
                if len(report.problems) >= 10:
                    break

    def _template_for(self, scope: Scope, back: bool = False) -> Text:
        """Return a side's template. A deck's face is added to the scope, for that to read."""
        if self._deck and (face := self._deck.face(scope["this"], back)):
            scope["card"], scope["card layout"] = face.values, face.layout
            return self.document.template
        template = self.document.back if back else self.document.template
        assert template
        return template

    @property
    def _title(self) -> str:
        return f"{self.context.game.pack.title}: {self.document.title or self.name}"

    def _pdf(self, copies: Callable[[], Iterable[FilledPage]]) -> Output:
        return as_pdf(self.context, copies, self._title, self.name.at, self._fillable)

    def without_blanks(self, records: Iterable[Record], own: frozenset[str]) -> list[int]:
        """Return the index of one record for each variant whose blank has yet to be laid out."""
        waiting = dict[tuple[Any, ...], int]()
        for index, record in enumerate(records):
            scope = RecordScope(self._scope, record, own | self._omitted_names)
            template, variant = self._template_for(scope), self._variant_of(scope)
            key = (template, *variant.values())
            if key not in self._blanks and key not in waiting:
                if entry := load_cached(self.context, *self._blank_key(template, variant)):
                    self._blanks[key] = Layout.of(entry)
                else:
                    waiting[key] = index
        return list(waiting.values())

    def blank_for(self, record: Record, own: frozenset[str]) -> Layout:
        scope = RecordScope(self._scope, record, own | self._omitted_names)
        return self._blank(self._template_for(scope), scope)

    def _variant_of(self, scope: Scope) -> dict[str, Any]:
        planned = {"card_layout": scope["card layout"]} if "card layout" in scope else {}
        return {name: formula(scope) for name, formula in self._variant.items()} | planned

    def _blank_key(self, template: Text, variant: dict[str, Any]) -> tuple[object, ...]:
        about = self.name, self.page, template, [plain(value) for value in variant.values()]
        return "blank", *self.context.pack_key, self.context.options, *about

    def _blank(self, template: Text, scope: Scope) -> Layout:
        variant = self._variant_of(scope)
        key = (template, *variant.values())
        if key not in self._blanks:
            self._blanks[key] = self._cached_blank(template, variant)
        return self._blanks[key]

    def _cached_blank(self, template: Text, variant: dict[str, Any]) -> Layout:
        """Lay out a blank. If it never read the seed, it is cached for every seed."""
        key = self._blank_key(template, variant)
        if entry := load_cached(self.context, *key):
            return Layout.of(entry)
        context = self.context.seedless
        context.warnings.clear()
        try:
            html = self._html(context, template, variant, {"stamped": True})
            layout = self._laid_out(context, html)
        finally:
            reads = context.assets.reads()
            self.context.assets.unchanged(reads)
            self.context.warn(*context.warnings)
        if not context.game.seed_was_read:
            store_cached(context, layout.as_entry(), reads, context.warnings, *key)
        return layout

    def _continued(self, copy: FilledPage) -> Iterator[FilledPage]:
        yield copy
        if copy.spills:
            more = {"title": copy.title, "spills": copy.spills}
            html = self._html(self.context, Text("continued.html"), {}, more)
            yield FilledPage(self._laid_out(self.context, html, limited=False), copy.title)

    def _html(
        self,
        context: BuildContext,
        template: Text,
        version: Mapping[str, Any],
        more: Mapping[str, Any],
    ) -> str:
        from goblinprint.templating.variables import document_variables

        document = self.document
        given = {**attributes(context.game.resolver.record(document.given)), **version}
        variables = document_variables(
            context, context.templates, self.name, document, self.page, given
        )
        with at_span(template.at or self.name.at):
            html = context.html(template, {"stamped": False, **variables, **more})
        self._check_given(context)
        return html

    def _laid_out(self, context: BuildContext, html: str, limited: bool = True) -> Layout:
        """Lay out HTML. If it is `limited`, it may have no more pages than the document allows."""
        document, at = self.document, self.name.at
        layout = lay_out(context, html, at, tagged=self._tagged)
        most = document.pages or (1 if self.page.kind == "card" and document.each else None)
        if limited and most and layout.pages > most:
            message = (
                f'"{self.name}" runs to {layout.pages} pages on {context.options.paper}, not {most}'
            )
            raise error(message, at, "shorten what it prints, or raise its `pages`")
        _refuse_twin_slots(context, layout)
        return layout

    def _check_given(self, context: BuildContext) -> None:
        """Check the `with` keys. The tests do so for bundled games, which spares each build."""
        written_in_bundle = self.name.at and bundle.holds(self.name.at.source.path)
        if self.document.given and not (self._given_checked or written_in_bundle):
            from goblinprint.templating.unused_options import check_unused_with_keys

            check_unused_with_keys(self.document, context.templates)
            self._given_checked = True


def _refuse_twin_slots(context: BuildContext, layout: Layout) -> None:
    seen = set()
    for slot in layout.slots:
        if slot.name in seen:
            at = context.assets.find_in_template(slot.name)
            raise error(
                f'two slots are called "{slot.name}"', at, "rename one, and give it a value"
            )
        seen.add(slot.name)


def attribute_names(records: Sequence[Record]) -> frozenset[str]:
    return frozenset(name for record in records for name in record)
