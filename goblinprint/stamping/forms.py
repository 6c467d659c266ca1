"""Slots as AcroForm fields.

Viewers cannot be trusted to draw Polish or Cyrillic values, so each field carries its own picture.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from io import BytesIO
from typing import Any

from pikepdf import Array, Dictionary, Name, Object, Pdf, String

from goblinprint.assets.fonts import Font, Fonts
from goblinprint.assets.vector import colour
from goblinprint.layout.slot import Slot
from goblinprint.layout.tags import tag_widgets
from goblinprint.stamping.assembly import font_resources
from goblinprint.stamping.fill import FilledPage, SlotValue
from goblinprint.stamping.form_font import embed_whole
from goblinprint.stamping.stamps import Stamper, Unstampable
from goblinprint.stamping.text_fit import Fit, pip_centres

_PRINTS = 4
_MULTILINE = 1 << 12
_ALIGNMENTS = {"center": 1, "right": 2}


def _is_field(slot: Slot) -> bool:
    return slot.kind in ("text", "tick") and "fixed" not in slot.data


def leave_fields_blank(copy: FilledPage, fonts: Fonts) -> tuple[FilledPage, list[SlotValue]]:
    """The copy without what its fields will show, and the fields' values.

    Text that ReportLab cannot draw stays printed on the page, and gets no field.
    """
    trial, printed, values = Stamper(fonts), list[SlotValue](), list[SlotValue]()
    for mark in copy.marks:
        try:
            in_field = _is_field(mark.slot) and bool(trial.mark(*mark))
        except Unstampable:
            in_field = False
        (values if in_field else printed).append(mark)
    return replace(copy, marks=printed), values


def with_form(
    pdf: bytes, copies: Sequence[tuple[FilledPage, list[SlotValue]]], fonts: Fonts, noun: str
) -> bytes:
    with Pdf.open(BytesIO(pdf)) as document:
        form, pages = _Form(document, fonts), iter(list(document.pages))
        with_slots = [copy for copy, _ in copies if copy.blank.slots]
        fields = []
        for copy, values in copies:
            own_pages: list[Object] = [next(pages).obj for _ in range(copy.blank.pages)]
            widgets = form.widgets(copy, values, own_pages)
            if len(with_slots) == 1 or not widgets:
                fields += widgets
                continue
            # Fields of one name share one value, so each character's go under a name of its own.
            name = f"{_field_name(noun)}_{len(fields) + 1}"
            fields.append(parent := document.make_indirect(Dictionary(T=name, Kids=widgets)))
            for widget in widgets:
                widget.Parent = parent
        form.finish(fields)
        tag_widgets(document)
        file = BytesIO()
        document.save(file, deterministic_id=True)
        return file.getvalue()


def _field_name(name: str) -> str:
    return re.sub(r"[.\s]+", "_", name)


def _spoken(slot: Slot, shared: bool) -> str:
    """What a screen reader calls the field. A label that several share is not enough."""
    label, words = slot.label.replace("†", "").strip(), slot.name.replace("_", " ")
    if not shared:
        return label
    if words.lower().startswith(label.lower()):
        return label + words[len(label) :]
    return f"{label}: {words}"


def _boxes(slot: Slot, count: int) -> Iterator[Slot]:
    """Each of a row of pips, as a tick of its own."""
    across, centres = pip_centres(slot, count) or (0, [])
    for n, (x, y) in enumerate(centres, 1):
        left, bottom = slot.x + x - across / 2, slot.y + slot.height - y - across / 2
        data = {"kind": "tick", "label": f"{slot.label} {n}"}
        name = f"{slot.name}_{n}"
        yield replace(slot, name=name, x=left, y=bottom, width=across, height=across, data=data)


def _typed(fit: Fit) -> str:
    lines = ("".join(span.text for span in line) for line in fit.lines)
    text = "".join(line + ("\n" if n in fit.ends else " ") for n, line in enumerate(lines))
    return text.strip()


class _Form:
    def __init__(self, document: Pdf, fonts: Fonts) -> None:
        self.document, self.fonts, self.stamper = document, fonts, Stamper(fonts)
        self.resources = document.make_indirect(Dictionary())
        self.typing_fonts: dict[Font, str] = {}

    def widgets(
        self, copy: FilledPage, values: list[SlotValue], pages: list[Object]
    ) -> list[Object]:
        """In the template's order, which is the order that Tab follows."""
        given: dict[Slot, Any] = dict(values)
        printed: dict[Slot, Any] = dict(copy.marks)
        slots: list[Slot] = []
        for slot in copy.blank.slots:
            if slot.kind == "pips" and slot in printed:
                slots += _boxes(slot, printed[slot])
            elif _is_field(slot) and slot not in printed:
                slots.append(slot)
        widgets, labels = list[Object](), Counter(slot.label for slot in slots)
        for slot in slots:
            make = self._text if slot.kind == "text" else self._tick
            widget = self.document.make_indirect(make(slot, given.get(slot)))
            widget.Type, widget.Subtype, widget.F = Name.Annot, Name.Widget, _PRINTS
            widget.T, widget.Rect = _field_name(slot.name), _rect(slot)
            widget.TU = _spoken(slot, shared=labels[slot.label] > 1)
            widget.P = page = pages[slot.page]
            if "/Annots" not in page:
                page.Annots = Array()
            page.Annots.append(widget)
            widgets.append(widget)
        return widgets

    def _picture(self, slot: Slot, operators: str) -> Object:
        box = [0, 0, slot.width, slot.height]
        moved = f"q 1 0 0 1 {-slot.x:.2f} {-slot.y:.2f} cm {operators} Q"
        content = f"/Tx BMC {moved} EMC" if slot.kind == "text" else moved
        return self.document.make_stream(
            content.encode(),
            Type=Name.XObject,
            Subtype=Name.Form,
            BBox=box,
            Resources=self.resources,
        )

    def _text(self, slot: Slot, fit: Fit | None) -> Dictionary:
        font = self.fonts.chain(slot.families, slot.weight, slot.italic)[0]
        name = self.typing_fonts.setdefault(font, f"/Typing{len(self.typing_fonts)}")
        several = slot.height >= 1.5 * slot.pitch or (fit is not None and len(fit.lines) > 1)
        size = fit.size if fit else slot.size
        return Dictionary(
            FT=Name.Tx,
            Ff=_MULTILINE if several else 0,
            Q=_ALIGNMENTS.get(slot.align, 0),
            DA=String(f"{name} {size:g} Tf {colour(slot.colour)} rg"),
            V=String(_typed(fit) if fit else ""),
            AP=Dictionary(N=self._picture(slot, self.stamper.mark(slot, fit) if fit else "")),
        )

    def _tick(self, slot: Slot, ticked: int | None) -> Dictionary:
        state = Name.Yes if ticked else Name.Off
        on, off = self._picture(slot, self.stamper.mark(slot, 1)), self._picture(slot, "")
        return Dictionary(
            FT=Name.Btn, V=state, AS=state, AP=Dictionary(N=Dictionary(Yes=on, Off=off))
        )

    def finish(self, fields: list[Object]) -> None:
        self.resources.Font = font_resources(self.document, self.fonts, self.stamper.used)
        typing = {name: embed_whole(self.document, f) for f, name in self.typing_fonts.items()}
        self.document.Root.AcroForm = Dictionary(
            Fields=fields, NeedAppearances=False, DR=Dictionary(Font=Dictionary(typing))
        )


def _rect(slot: Slot) -> Array:
    corners = slot.x, slot.y, slot.x + slot.width, slot.y + slot.height
    return Array([round(edge, 2) for edge in corners])
