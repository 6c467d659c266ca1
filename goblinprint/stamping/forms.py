"""Slots as AcroForm fields.

Viewers cannot be trusted to draw Polish or Cyrillic values, so each value has its own appearance.
"""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from io import BytesIO
from typing import cast

from pikepdf import Array, Dictionary, Name, Object, Pdf, Stream, String

from goblinprint.assets.context import RenderContext
from goblinprint.assets.fonts import Font
from goblinprint.assets.vector import colour
from goblinprint.layout.slot import Slot
from goblinprint.layout.tags import tag_widgets
from goblinprint.stamping.assembly import add_resources, as_bytes
from goblinprint.stamping.fill import FilledPage
from goblinprint.stamping.kinds import kind_of
from goblinprint.stamping.kinds.base import Checkbox, SlotValue, TextField
from goblinprint.stamping.operators import Used, deflated, pdf_font
from goblinprint.stamping.text_fit import Fitter

_PRINTS = 4
_MULTILINE = 1 << 12
_ALIGNMENTS = {"center": 1, "right": 2}


class Form:
    """The fields of some filled pages. `printed` are those pages without what the fields show."""

    def __init__(self, context: RenderContext, copies: Iterable[FilledPage]) -> None:
        self._context, fitter = context, Fitter(context.fonts)
        self.printed: list[FilledPage] = []
        self._fields: list[list[TextField | Checkbox]] = []
        self._typing_fonts: dict[Font, str] = {}
        self._used = Used()
        # Most fields and values recur from one character to the next.
        self._common, self._model = cache(self._new_common), cache(self._new_model)
        self._frame, self._packed = cache(self._new_frame), cache(deflated)
        kind = cache(lambda slot: kind_of(slot, context, fitter))
        fields_of = cache(lambda slot, value: kind(slot).fields(value))
        for copy in copies:
            values = {value.kind.slot: value for value in copy.values}
            # The template's order is the order that Tab follows.
            fields = [one for slot in copy.blank.slots for one in fields_of(slot, values.get(slot))]
            shown = {field.shows for field in fields}
            self.printed.append(replace(copy, values=[v for v in copy.values if v not in shown]))
            self._fields.append(fields)

    def added_to(self, printed: bytes) -> bytes:
        """Return the PDF of the printed pages with the fields over them."""
        noun = self._context.game.pack.inherited("noun", "character")
        with Pdf.open(BytesIO(printed)) as pdf:
            self._pdf, self._resources = pdf, pdf.make_indirect(Dictionary())
            pages, roots = iter(list(pdf.pages)), list[Object]()
            several = sum(bool(copy.blank.slots) for copy in self.printed) > 1
            for copy, fields in zip(self.printed, self._fields, strict=True):
                widgets = self._widgets(fields, [next(pages).obj for _ in range(copy.blank.pages)])
                if several and widgets:
                    # Fields of one name share one value, so each character's have a parent.
                    name = _field_name(f"{noun}_{len(roots) + 1}")
                    roots.append(pdf.make_indirect(Dictionary(T=name, Kids=widgets)))
                    for widget in widgets:
                        widget["/Parent"] = roots[-1]
                else:
                    roots += widgets
            add_resources(pdf, self._resources, self._used, self._context.fonts)
            typing = {n: pdf_font(f).embed(pdf) for f, n in self._typing_fonts.items()}
            pdf.Root.AcroForm = Dictionary(
                Fields=roots, NeedAppearances=False, DR={"/Font": typing}
            )
            tag_widgets(pdf)
            return as_bytes(pdf, packed=True)

    def _widgets(self, fields: list[TextField | Checkbox], pages: list[Object]) -> list[Object]:
        widgets, labels = list[Object](), Counter(field.slot.label for field in fields)
        on_page: list[list[Object]] = [[] for _ in pages]
        for field in fields:
            slot = field.slot
            widget = self._pdf.make_indirect(self._model(field, labels[slot.label] > 1).copy())
            widget["/P"] = pages[slot.page]
            # Viewers redraw text in place, so two fields of text may not share an appearance.
            if isinstance(field, TextField) and field.shows:
                drawn = self._appearance(slot, field.shows, "/Tx BMC {} EMC")
                widget["/AP"] = Dictionary(N=drawn)
            widgets.append(widget)
            on_page[slot.page].append(widget)
        for page, added in zip(pages, on_page, strict=True):
            if added:
                page.Annots = [*page.get("/Annots", Array()), *added]
        return widgets

    def _new_common(self, slot: Slot, shares_label: bool) -> Dictionary:
        """Make what a slot's field has on every page. What is indirect is not copied for each."""
        made = Dictionary()
        made.Type, made.Subtype, made.F = Name.Annot, Name.Widget, _PRINTS
        made.T, made.TU = _field_name(slot.name), _spoken(slot, shares_label)
        made.Rect = self._pdf.make_indirect(Array(round(edge, 2) for edge in slot.corners))
        return made

    def _new_model(self, field: TextField | Checkbox, shares_label: bool) -> Object:
        made = self._common(field.slot, shares_label).copy()
        made.update(self._text(field) if isinstance(field, TextField) else self._checkbox(field))
        return made

    def _appearance(self, slot: Slot, value: SlotValue | None, wrapper: str = "{}") -> Object:
        steps, used = value.stamp if value else ("", Used())
        self._used |= used
        content = wrapper.format(f"q 1 0 0 1 {-slot.x:.2f} {-slot.y:.2f} cm {steps} Q")
        made = Stream(self._pdf, self._packed(content.encode("latin-1")))
        made.stream_dict = cast(Dictionary, self._frame(slot.width, slot.height).copy())
        return made

    def _new_frame(self, width: float, height: float) -> Dictionary:
        frame = Dictionary(Subtype=Name.Form, Filter=Name.FlateDecode, Resources=self._resources)
        frame.BBox = self._pdf.make_indirect(Array([0, 0, width, height]))
        return frame

    def _text(self, field: TextField) -> Dictionary:
        slot = field.slot
        font = self._context.fonts.chain(slot.families, slot.weight, slot.italic)[0]
        name = self._typing_fonts.setdefault(font, f"/Typing{len(self._typing_fonts)}")
        look = f"{name} {field.size:g} Tf {colour(slot.colour)} rg"
        flags = {"Ff": _MULTILINE * field.multiline, "Q": _ALIGNMENTS.get(slot.align)}
        given = {key: flag for key, flag in flags.items() if flag}
        return Dictionary(FT=Name.Tx, DA=String(look), V=String(field.text), **given)

    def _checkbox(self, field: Checkbox) -> Dictionary:
        state = Name.Yes if field.ticked else Name.Off
        on, off = self._appearance(field.slot, field.shows), self._appearance(field.slot, None)
        drawn = self._pdf.make_indirect(Dictionary(N={"/Yes": on, "/Off": off}))
        return Dictionary(FT=Name.Btn, V=state, AS=state, AP=drawn)


def _field_name(name: str) -> str:
    return re.sub(r"[.\s]+", "_", name)


def _spoken(slot: Slot, shared: bool) -> str:
    """Say what a screen reader calls the field. A label that several share is not enough."""
    label, words = slot.label.replace("†", "").strip(), slot.name.replace("_", " ")
    if not shared:
        return label
    if words.lower().startswith(label.lower()):
        return label + words[len(label) :]
    return f"{label}: {words}"
