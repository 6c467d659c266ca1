"""The kinds of slot. A new one is a subclass of `SlotKind`, named in `KINDS`."""

from typing import Any

from goblinprint.assets.context import RenderContext
from goblinprint.diagnostics import error, suggest
from goblinprint.layout.slot import Slot
from goblinprint.stamping.kinds.base import SlotKind
from goblinprint.stamping.kinds.circles import DialSlot, PipsSlot, TickSlot
from goblinprint.stamping.kinds.own_form import FormTextSlot, FormTickSlot
from goblinprint.stamping.kinds.pictures import ArtSlot, IconSlot, PortraitSlot
from goblinprint.stamping.kinds.text import TextSlot
from goblinprint.stamping.text_fit import Fitter

KINDS: dict[str, type[SlotKind[Any]]] = {
    "text": TextSlot,
    "tick": TickSlot,
    "pips": PipsSlot,
    "portrait": PortraitSlot,
    "dial": DialSlot,
    "art": ArtSlot,
    "icon": IconSlot,
    "form-text": FormTextSlot,
    "form-tick": FormTickSlot,
}


def kind_of(slot: Slot, context: RenderContext, fitter: Fitter) -> SlotKind[Any]:
    if slot.kind not in KINDS:
        at = context.assets.find_in_template(slot.kind)
        raise error(f'no slot is a "{slot.kind}"', at, suggest(slot.kind, KINDS))
    # Only text can show a whole list.
    whole_list = "each" in slot.data and "index" not in slot.data and slot.kind != "form-text"
    return KINDS["text" if whole_list else slot.kind](slot, context, fitter)
