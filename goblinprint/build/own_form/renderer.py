"""A document that is printed on a game's own PDF."""

from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from io import BytesIO
from pathlib import Path
from typing import Any

from pikepdf import Pdf

from goblinprint.build.own_form.credit import credit_slot
from goblinprint.build.own_form.matching import Match, by_name, mapped
from goblinprint.build.own_form.slots import placed, slot_for
from goblinprint.build.renderer import DocumentRenderer
from goblinprint.diagnostics import Problem, at_span, error, whole_file
from goblinprint.formula.compiler import Formula
from goblinprint.formula.scope import RecordScope, Scope
from goblinprint.formula.values import Record
from goblinprint.layout.pages import Layout, OwnPages
from goblinprint.layout.slot import Slot
from goblinprint.limits import bounded
from goblinprint.loading.files import display_path, read_asset
from goblinprint.model.base import Text
from goblinprint.paper.pages import page_of
from goblinprint.paper.sizes import MM
from goblinprint.press.pdf.blank_form import blank_pages
from goblinprint.press.pdf.files import opened
from goblinprint.press.pdf.pages import upright_pages
from goblinprint.press.pdf.pdfium import opened_in_pdfium
from goblinprint.press.pdf.placement import Box, same_size
from goblinprint.press.pdf.widgets import Widget, widgets_of
from goblinprint.stamping.fill import FilledPage
from goblinprint.stamping.output import Output, as_pdf
from goblinprint.stamping.own_form import OwnForm
from goblinprint.templating.fields import cards_of

_SECONDS_TO_READ = 20
_PIXELS = 2000


@contextmanager
def _reading(path: Path) -> Iterator[Pdf]:
    at = whole_file(display_path(path))
    with (
        at_span(at),
        bounded("reading this PDF", at, trusted=False, seconds=_SECONDS_TO_READ),
        opened(read_asset(path)) as document,
    ):
        yield document


def fields_in(path: Path) -> list[dict[str, Any]]:
    """Return each field's name, kind, pages and options, as `list` shows them."""
    fields: dict[str, list[Widget]] = {}
    with _reading(path) as document:
        for widget, _ in widgets_of(upright_pages(document)):
            fields.setdefault(widget.name, []).append(widget)
    return [
        {
            "name": name,
            "kind": first.kind,
            "pages": sorted({one.page + 1 for one in (first, *others)}),
            "options": list(dict.fromkeys(one.option for one in (first, *others)))
            if first.kind == "radio"
            else [shown for _, shown in first.options],
            "label": first.label,
        }
        for name, (first, *others) in fields.items()
    ]


class FormRenderer(DocumentRenderer):
    def __post_init__(self) -> None:
        context, document = self.context, self.document
        assert document.form
        self._file = str(document.form)
        with _reading(context.assets.path(document.form)) as source:
            self._read(source)
        self._pages = self._blank_pages()
        super().__post_init__()
        self._scope["credit"] = context.credit

    def _read(self, source: Pdf) -> None:
        pages = upright_pages(source)
        found, self._sizes = widgets_of(pages), [page.size for page in pages]
        self.document = replace(self.document, page=self._page_name(), landscape=Text("no"))
        self._widgets = [widget for widget, _ in found]
        self._matches = self._matched()
        # A picture that we do not replace, such as a logo, stays as it is.
        self._widgets = [w for w in self._widgets if w.kind != "picture" or w.name in self._matches]
        filled = {widget.name for widget in self._widgets}
        self._blank_pdf = blank_pages(source, found, filled, self.context.options.bleed)

    def _page_name(self) -> Text:
        size, paper = self._sizes[0], self.context.options.paper
        named = (name for name in ("full", "half") if same_size(size, page_of(name, paper).size))
        exact = f"{size.width / MM:.3f} x {size.height / MM:.3f} mm"
        return Text.typed(next(named, exact), self.name.at)

    @cached_property
    def _sample(self) -> list[Record]:
        game = self.context.game
        items = cards_of(game, self.name)
        return [one if isinstance(one, Record) else Record({"name": one}) for one in items]

    def _matched(self) -> dict[str, Match]:
        """Return what fills each field, and add a widget for each `place`."""
        fields, names = self.document.fields, [widget.name for widget in self._widgets]
        own = {key: how for key, how in fields.items() if not how.place}
        matches = by_name(self._widgets, self.context.game, self._sample) if self._sample else {}
        for name, match in mapped(own, list(dict.fromkeys(names)), self._file).items():
            if match.how.value is None and not match.how.each and name in matches:
                same = matches[name]
                match = Match(replace(match.how, value=same.how.value), same.row)
            matches[name] = match
        for key, how in fields.items():
            if how.place:
                widget, matches[key] = placed(key, how, self._sizes)
                self._widgets = [*(one for one in self._widgets if one.name != key), widget]
        if self.document.each and self._sample and not matches:
            if names:
                hint = f"`goblinprint list {self._file}` shows their names; map them under `fields`"
                raise error(f"nothing fills any field of {self._file}", self.name.at, hint)
            hint = "give places in mm, as in fields: {name: {place: [20, 30, 80, 8]}}"
            raise error(f"{self._file} has no fields to fill", self.name.at, hint)
        return matches

    def _slots(self) -> list[Slot]:
        options: dict[str, dict[str, None]] = {}
        for widget in self._widgets:
            options.setdefault(widget.name, {})[widget.option] = None
        matches = self._matches if self.document.each else {}
        slots = [
            slot_for(one, number, matches.get(one.name), list(options[one.name]), self.context)
            for number, one in enumerate(self._widgets)
        ]
        page = page_of(self.document.page, self.context.options.paper)
        # A sheet of cards has the credit in its margin.
        if page.kind != "card" and "credit" not in self._mentions():
            each, first = self.document.each, Box.at(0, 0, self._sizes[0])
            taken = [one.box for one in self._widgets if one.page == 0]
            rolled = bool(each and "characters" in Formula(each).names)
            slots.append(credit_slot(self.context, self._blank_pdf, first, taken, rolled))
        return slots

    def _mentions(self) -> set[str]:
        texts = (text for how, _ in self._matches.values() for text in (how.value, how.each))
        return {name for text in texts if text for name in Formula(text).mentions}

    def _blank_pages(self) -> OwnPages:
        context, slots = self.context, tuple(self._slots())
        variables = {
            "sizes": self._sizes,
            "slots": [vars(slot) for slot in slots],
            "bleed": context.options.bleed,
            "title": self._title,
            "pictures": _pictures(self._blank_pdf) if context.options.html else [],
        }
        html, fonts = context.html(self.document.template, variables), context.fonts
        return OwnPages(html, self._blank_pdf, len(self._sizes), slots, tuple(fonts.by_name))

    def left_off(self) -> list[Problem]:
        """Warn of the fields of a character that the form has no place for."""
        game, each = self.context.game, self.document.each
        if not (each and "characters" in Formula(each).names):
            return []
        fields, printed = game.recipe.fields, self._mentions()
        # What a printed field is made from, such as a find that went into the kit, is not lost.
        used = printed.union(*(game.recipe.behind(name) for name in printed & fields.keys()))
        lost = [name for name, one in fields.items() if name not in used and not one.step.hidden]
        lost = [name for name in lost if name not in game.content.sheet.hide]
        message = f"{self._file} does not show the character's {', '.join(lost)}"
        hint = "name them in `fields`, or give them `hidden: yes`"
        return [Problem(message, self.name.at, hint, warning=True)] if lost else []

    def flowing(self) -> Output:
        scope = RecordScope(self._scope, Record({"name": ""}), frozenset())
        return self._pdf(lambda: self._continued(self._filler.compose(self._pages, scope)))

    def without_blanks(self, records: Iterable[Record], own: frozenset[str]) -> list[int]:
        return []

    def _blank(self, template: Text, scope: Scope) -> Layout:
        is_front = template == self.document.template
        return self._pages if is_front else super()._blank(template, scope)

    def _pdf(self, copies: Callable[[], Iterable[FilledPage]]) -> Output:
        return as_pdf(self.context, copies, self._title, self.name.at, self._fillable, OwnForm)


def _pictures(pdf: bytes) -> list[str]:
    """Draw each page as a JPEG in base 64, since HTML cannot show a PDF behind its text."""
    found = []
    with opened_in_pdfium(pdf) as pages:
        for page in pages:
            picture = page.render(_PIXELS / max(page.get_size())).to_pil().convert("RGB")
            picture.save(file := BytesIO(), "JPEG", quality=85)
            found.append(b64encode(file.getvalue()).decode())
    return found
