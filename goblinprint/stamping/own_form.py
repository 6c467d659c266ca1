"""A game's own form, kept fillable under its own field names, or laid under pages from HTML."""

from collections.abc import Sequence
from contextlib import ExitStack
from io import BytesIO

from pikepdf import FormFieldFlag, Name, Object, Pdf

from goblinprint.layout.pages import OwnPages
from goblinprint.layout.slot import Slot
from goblinprint.stamping.fill import FilledPage
from goblinprint.stamping.forms import Field, Form, adopt
from goblinprint.stamping.kinds.base import Checkbox, TextField
from goblinprint.stamping.kinds.own_form import options_of, stored_as
from goblinprint.stamping.update import Node, dictionary, written

_OF_THE_FIELD = ("/FT", "/Ff", "/V", "/TU", "/Opt", "/MaxLen")


class OwnForm(Form):
    """Each field is made afresh, so that none of the original's actions comes with it."""

    def _widgets(self, fields: list[Field], pages: list[str]) -> list[Node]:
        groups: dict[str, list[Node]] = {}
        for field, widget in zip(fields, super()._widgets(fields, pages), strict=True):
            del widget["/T"]
            widget["/TU"], look = written(field.slot.data["tooltip"]), _turn(widget, field.slot)
            if isinstance(field, TextField):
                _as_text(widget, field)
            else:
                self._as_button(widget, field)
                look["/CA"] = "(l)" if "round" in field.slot.data else "(4)"
            if look:
                widget["/MK"] = dictionary(look)
            groups.setdefault(field.slot.data["field"], []).append(widget)
        nodes: dict[tuple[str, ...], Node] = {}
        kids: dict[tuple[str, ...], list[Node]] = {(): []}
        for name, widgets in groups.items():
            path = tuple(name.split("."))
            for above in (path[:depth] for depth in range(1, len(path) + 1)):
                if above not in nodes:
                    nodes[above], kids[above] = self._update.add({"/T": written(above[-1])}), []
                    kids[above[:-1]].append(nodes[above])
            _share_value(nodes[path], widgets)
            kids[path] += widgets
        for path, node in nodes.items():
            adopt(node, kids[path])
        return kids[()]

    def _as_button(self, widget: Node, field: Checkbox) -> None:
        option = field.slot.data.get("option", "Yes").encode(errors="replace").decode()
        on = written(Name("/" + option.replace("\0", "")))
        widget["/AP"] = self._ticks(field.slot, field.shows, on)
        widget["/V"] = widget["/AS"] = on if field.ticked else "/Off"
        if field.slot.data["was"] == "radio":
            widget["/Ff"] = str(int(FormFieldFlag.btn_radio))


def _share_value(field: Node, widgets: list[Node]) -> None:
    """Move to a field the value that its widgets share."""
    chosen = next((one for one in widgets if one["/V"] != "/Off"), widgets[0])
    field.update({key: chosen[key] for key in (*_OF_THE_FIELD, "/DA") if key in chosen})
    for widget in widgets:
        for key in _OF_THE_FIELD:
            widget.pop(key, None)


def _as_text(widget: Node, field: TextField) -> None:
    slot, options = field.slot, options_of(field.slot)
    if slot.data["was"] == "choice":
        widget["/FT"] = "/Ch"
        widget["/Ff"] = str(int(FormFieldFlag.ch_combo | FormFieldFlag.ch_edit))
        widget["/Opt"] = written([k if k == shown else [k, shown] for k, shown in options.items()])
        widget["/V"] = written(stored_as(field.text, options) or field.text)
    elif len(field.text) <= (cells := int(slot.data.get("cells", -1))):
        widget["/Ff"], widget["/MaxLen"] = str(int(FormFieldFlag.tx_comb)), str(cells)


def _turn(widget: Node, slot: Slot) -> dict[str, str]:
    """Turn a widget's box as its slot is turned, and return what its /MK must say of that."""
    if "turn" not in slot.data:
        return {}
    across, up = (slot.width, slot.height) if slot.turn[0] else (slot.height, slot.width)
    left, bottom = slot.x + (slot.width - across) / 2, slot.y + (slot.height - up) / 2
    widget["/Rect"] = written([left, bottom, left + across, bottom + up])
    return {"/R": str(int(slot.data["turn"]))}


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
