"""Slots as AcroForm fields.

Viewers cannot be trusted to draw Polish or Cyrillic values, so each value has its own appearance.
"""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from io import BytesIO

from pikepdf import Array, Dictionary, NumberTree, Object, Pdf

from goblinprint.assets.context import RenderContext
from goblinprint.assets.fonts import Font
from goblinprint.assets.vector import colour
from goblinprint.layout.slot import Slot
from goblinprint.stamping.assembly import Resources, as_bytes
from goblinprint.stamping.fill import FilledPage
from goblinprint.stamping.kinds import kind_of
from goblinprint.stamping.kinds.base import Checkbox, SlotValue, TextField
from goblinprint.stamping.operators import Used, pdf_font
from goblinprint.stamping.text_fit import Fitter
from goblinprint.stamping.update import Node, Update, array, written

Field = TextField | Checkbox
_PRINTS = 4
_MULTILINE = 1 << 12
_ALIGNMENTS = {"center": 1, "right": 2}


class Form:
    """The fields of some filled pages. `printed` are those pages without what the fields show."""

    def __init__(self, context: RenderContext, copies: Iterable[FilledPage]) -> None:
        self._context, fitter = context, Fitter(context.fonts)
        self.printed: list[FilledPage] = []
        self._fields: list[list[Field]] = []
        self._typing_fonts: dict[Font, str] = {}
        # Most fields and values recur from one character to the next.
        self._common, self._model = cache(self._new_common), cache(self._new_model)
        self._drawing, self._ticks = cache(self._new_drawing), cache(self._new_ticks)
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
        file = self._with_resources(printed)
        noun = self._context.game.pack.noun
        with Pdf.open(BytesIO(file)) as pdf:
            self._update = update = Update(file, pdf)
            self._resources = written(pdf.Root.AcroForm.Fields[0])
            self._on_page: dict[str, list[Node]] = {written(page.obj): [] for page in pdf.pages}
            pages, roots = iter(self._on_page), list[Node]()
            several = sum(bool(copy.blank.slots) for copy in self.printed) > 1
            for copy, fields in zip(self.printed, self._fields, strict=True):
                widgets = self._widgets(fields, [next(pages) for _ in range(copy.blank.pages)])
                if several and widgets:
                    # Fields of one name share one value, so each character's have a parent.
                    name = _field_name(f"{noun}_{len(roots) + 1}")
                    roots.append(update.add({"/T": written(name)}))
                    adopt(roots[-1], widgets)
                else:
                    roots += widgets
            update.edit(pdf.Root.AcroForm)["/Fields"] = array(root.ref for root in roots)
            for page, widgets in zip(pdf.pages, self._on_page.values(), strict=True):
                links = map(written, page.obj.get("/Annots", Array()))
                if widgets:
                    update.edit(page.obj)["/Annots"] = array([*links, *(w.ref for w in widgets)])
            if "/StructTreeRoot" in pdf.Root:
                self._tag(pdf.Root.StructTreeRoot)
            return update.appended()

    def _with_resources(self, printed: bytes) -> bytes:
        """Add the fonts and drawings that the fields will need, and a form that has none yet."""
        used, fonts = Used(), self._context.fonts
        for field in dict.fromkeys(field for fields in self._fields for field in fields):
            used |= field.shows.stamp[1] if field.shows else set()
            if isinstance(field, TextField):
                name = f"/Typing{len(self._typing_fonts)}"
                self._typing_fonts.setdefault(self._font(field.slot), name)
        with Pdf.open(BytesIO(printed)) as pdf:
            resources = Resources(pdf)
            resources.add(used)
            resources.finish(fonts)
            typing = {name: pdf_font(font).embed(pdf) for font, name in self._typing_fonts.items()}
            # Only what is referred to is saved, so the resources stand in for the fields.
            form = Dictionary(Fields=[resources.entries], DR={"/Font": typing})
            form.NeedAppearances = False
            pdf.Root.AcroForm = pdf.make_indirect(form)
            return as_bytes(pdf, packed=True)

    def _font(self, slot: Slot) -> Font:
        return self._context.fonts.chain(slot.families, slot.weight, slot.italic)[0]

    def _widgets(self, fields: list[Field], pages: list[str]) -> list[Node]:
        widgets, labels = list[Node](), Counter(field.slot.label for field in fields)
        for field in fields:
            slot = field.slot
            widgets.append(widget := self._update.add(self._model(field, labels[slot.label] > 1)))
            widget["/P"] = pages[slot.page]
            self._on_page[pages[slot.page]].append(widget)
            # Viewers redraw text in place, so two fields of text may not share an appearance.
            if isinstance(field, TextField) and field.shows:
                drawing = self._drawing(slot, field.shows, "/Tx BMC {} EMC")
                widget["/AP"] = f"<</N {self._update.add_stream(*drawing)}>>"
        return widgets

    def _new_common(self, slot: Slot, shares_label: bool) -> dict[str, str]:
        return {
            "/Type": "/Annot",
            "/Subtype": "/Widget",
            "/F": str(_PRINTS),
            "/T": written(_field_name(slot.name)),
            "/TU": written(_spoken(slot, shares_label)),
            "/Rect": array(f"{edge:.2f}" for edge in slot.corners),
        }

    def _new_model(self, field: Field, shares_label: bool) -> dict[str, str]:
        slot, common = field.slot, self._common(field.slot, shares_label)
        if isinstance(field, Checkbox):
            state = "/Yes" if field.ticked else "/Off"
            drawn = self._ticks(slot, field.shows, "/Yes")
            return common | {"/FT": "/Btn", "/V": state, "/AS": state, "/AP": drawn}
        font = self._typing_fonts[self._font(slot)]
        return common | {
            "/FT": "/Tx",
            "/Ff": str(_MULTILINE * field.multiline),
            "/Q": str(_ALIGNMENTS.get(slot.align, 0)),
            "/DA": f"({font} {field.size:g} Tf {colour(slot.colour)} rg)",
            "/V": written(field.text),
        }

    def _new_ticks(self, slot: Slot, value: SlotValue, state: str) -> str:
        on, off = (self._update.add_stream(*self._drawing(slot, one)) for one in (value, None))
        return f"<</N <<{state} {on} /Off {off}>>>>"

    def _new_drawing(
        self, slot: Slot, value: SlotValue | None, wrapper: str = "{}"
    ) -> tuple[str, bytes]:
        """Return an appearance's entries, and its operators, which are too few to deflate."""
        steps = f"q 1 0 0 1 {-slot.x:.2f} {-slot.y:.2f} cm {value.stamp[0] if value else ''} Q"
        box = f"/BBox[0 0 {slot.width:.2f} {slot.height:.2f}]"
        cos, sin = slot.turn
        turn = f"/Matrix[{cos} {sin} {-sin} {cos} 0 0]" if "turn" in slot.data else ""
        entries = f"/Type/XObject/Subtype/Form{box}{turn}/Resources {self._resources}"
        return entries, wrapper.format(steps).encode("latin-1")

    def _tag(self, root: Object) -> None:
        """Tag the fields for a screen reader, each page's after whatever else is on that page."""
        update, top, parents = self._update, root.K[0], NumberTree(root.ParentTree)
        owners = [f"{key} {written(owner)}" for key, owner in parents.items()]
        key, above = max(parents.keys(), default=-1) + 1, written(top)
        tags: dict[str, list[str]] = {page: [] for page in self._on_page}
        for tag in top.K:
            tags[written(tag.Pg)].append(written(tag))
        for page, widgets in self._on_page.items():
            for widget in widgets:
                target = f"<</Type/OBJR/Obj {widget.ref}>>"
                form = update.add({"/S": "/Form", "/P": above, "/Pg": page, "/K": target})
                tags[page].append(form.ref)
                owners.append(f"{key} {form.ref}")
                widget["/StructParent"], key = str(key), key + 1
        update.edit(top)["/K"] = array(tag for on_page in tags.values() for tag in on_page)
        tree = update.add({"/Nums": array(owners)})
        update.edit(root).update({"/ParentTree": tree.ref, "/ParentTreeNextKey": str(key)})


def adopt(parent: Node, kids: list[Node]) -> None:
    parent["/Kids"] = array(kid.ref for kid in kids)
    for kid in kids:
        kid["/Parent"] = parent.ref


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
