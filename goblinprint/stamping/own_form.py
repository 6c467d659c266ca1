"""A game's own form, kept fillable under its own field names, or laid under pages from HTML."""

from collections.abc import Sequence
from contextlib import ExitStack
from io import BytesIO
from typing import Any

from pikepdf import Array, Dictionary, FormFieldFlag, Name, Object, Pdf

from goblinprint.layout.pages import OwnPages
from goblinprint.layout.slot import Slot
from goblinprint.stamping.fill import FilledPage
from goblinprint.stamping.forms import Form
from goblinprint.stamping.kinds.base import Checkbox, TextField
from goblinprint.stamping.kinds.own_form import options_of, stored_as

_OF_THE_FIELD = ("/FT", "/Ff", "/V", "/TU", "/Opt", "/MaxLen")


class OwnForm(Form):
    """Each field is made afresh, so that none of the original's actions comes with it."""

    def _widgets(self, fields: list[TextField | Checkbox], pages: list[Object]) -> list[Object]:
        groups: dict[str, list[Any]] = {}
        for field, widget in zip(fields, super()._widgets(fields, pages), strict=True):
            del widget["/T"]
            widget.TU = field.slot.data["tooltip"]
            _turn(widget, field.slot)
            (_as_text if isinstance(field, TextField) else _as_button)(widget, field)
            groups.setdefault(field.slot.data["field"], []).append(widget)
        root = Dictionary(Kids=[])
        parents: dict[tuple[str, ...], Any] = {(): root}
        for name, widgets in groups.items():
            path = tuple(name.split("."))
            for depth in range(1, len(path) + 1):
                if path[:depth] not in parents:
                    parents[path[:depth]] = self._child(parents[path[: depth - 1]], path[depth - 1])
            _gather(parents[path], widgets)
        return list(root.Kids)

    def _child(self, parent: Any, name: str) -> Object:
        child = self._pdf.make_indirect(Dictionary(T=name, Kids=[]))
        parent.Kids.append(child)
        if parent.is_indirect:
            child.Parent = parent
        return child


def _gather(field: Any, widgets: list[Any]) -> None:
    """Put widgets under one field, which takes the value that they share."""
    chosen = next((one for one in widgets if Name.Off != one.V), widgets[0])
    for key in _OF_THE_FIELD:
        if key in chosen:
            field[key] = chosen[key]
    if "/DA" in chosen:
        field.DA = chosen.DA
    for widget in widgets:
        for key in set(_OF_THE_FIELD) & set(widget.keys()):
            del widget[key]
        widget.Parent = field
        field.Kids.append(widget)


def _as_text(widget: Any, field: Any) -> None:
    slot, options = field.slot, options_of(field.slot)
    if slot.data["was"] == "choice":
        widget.FT, widget.Ff = Name.Ch, int(FormFieldFlag.ch_combo | FormFieldFlag.ch_edit)
        widget.Opt = [key if key == shown else [key, shown] for key, shown in options.items()]
        widget.V = stored_as(field.text, options) or field.text
    elif len(field.text) <= (cells := int(slot.data.get("cells", -1))):
        widget.Ff, widget.MaxLen = int(FormFieldFlag.tx_comb), cells


def _as_button(widget: Any, field: Any) -> None:
    data, drawings = field.slot.data, widget.AP.N
    on = Name("/" + data.get("option", "Yes").encode(errors="replace").decode().replace("\0", ""))
    widget.AP = Dictionary(N={"/Off": drawings.Off, str(on): drawings.Yes})
    widget.V = widget.AS = on if field.ticked else Name.Off
    widget.MK = widget.get("/MK", Dictionary())
    widget.MK.CA = "l" if "round" in data else "4"
    if data["was"] == "radio":
        widget.Ff = int(FormFieldFlag.btn_radio)


def _turn(widget: Any, slot: Slot) -> None:
    if "turn" not in slot.data:
        return
    cos, sin = slot.turn
    across, up = (slot.width, slot.height) if cos else (slot.height, slot.width)
    left, bottom = slot.x + (slot.width - across) / 2, slot.y + (slot.height - up) / 2
    widget.Rect = [left, bottom, left + across, bottom + up]
    widget.MK = Dictionary(R=int(slot.data["turn"]))
    if "/AP" not in widget:
        return
    drawn = widget.AP.N
    for drawing in [drawn.Yes, drawn.Off] if isinstance(drawn, Dictionary) else [drawn]:
        drawing.Matrix = Array([cos, sin, -sin, cos, 0, 0])


def over_own_pages(values: bytes, copies: Sequence[FilledPage]) -> bytes:
    """Draw a form's own pages behind the values that were laid out for it from HTML."""
    with ExitStack() as sources, Pdf.open(BytesIO(values)) as pdf:
        pages, drawings = iter(list(pdf.pages)), list[Object]()
        for copy in copies:
            own = [next(pages) for _ in range(copy.blank.pages)]
            if not isinstance(copy.blank, OwnPages):
                continue
            if not drawings:
                source = sources.enter_context(Pdf.open(BytesIO(copy.blank.pdf)))
                drawings = [pdf.copy_foreign(one.Resources.XObject.Theirs) for one in source.pages]
                if "/OCProperties" in source.Root:
                    pdf.Root.OCProperties = pdf.copy_foreign(source.Root.OCProperties)
            for number, (page, drawing) in enumerate(zip(own, drawings, strict=True)):
                name = page.add_resource(drawing, Name.XObject, Name(f"/Theirs{number}"))
                page.contents_add(f"/Artifact BMC q {name} Do Q EMC\n".encode(), prepend=True)
        pdf.save(file := BytesIO(), deterministic_id=True)
        return file.getvalue()
