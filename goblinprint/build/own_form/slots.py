"""A form's fields, and places given in millimetres, as slots."""

import json
from collections.abc import Sequence
from dataclasses import replace

from goblinprint.assets.context import RenderContext
from goblinprint.build.own_form.matching import PORTRAIT, Match
from goblinprint.diagnostics import error
from goblinprint.formula.given import dump_given
from goblinprint.layout.slot import Slot
from goblinprint.model.base import Text, tidy_key
from goblinprint.model.documents import FormField
from goblinprint.paper.sizes import MM, SMALLEST, Size
from goblinprint.press.pdf.placement import Box, in_mm
from goblinprint.press.pdf.widgets import Widget

_PADDING = 2.0
_LEADING = 1.22
_USUAL_SIZE, _LARGEST_SIZE = 11.5, 20.0


def placed(name: Text, how: FormField, pages: Sequence[Size]) -> tuple[Widget, Match]:
    """Return a widget for a `place`, which is measured from the page's top left corner."""
    assert how.place
    if how.page > len(pages):
        raise error(f"the form has no page {how.page}", name.at, f"its last is {len(pages)}")
    page = pages[how.page - 1]
    left, top, width, height = (length * MM for length in how.place)
    box = Box.at(left, page.height - top - height, Size(width, height))
    if box.empty or box.within(Box.at(0, 0, page).inset(-MM)) != box:
        hint = f"a place is [left, top, width, height], on a page of {in_mm(page)}"
        raise error(f'"{name}" does not lie on its page', name.at, hint)
    kind = "lines" if height >= 2.5 * (how.size or _USUAL_SIZE) and width > 25 * MM else "text"
    if how.value is None:
        how = replace(how, value=tidy_key(name))
    size = min(_USUAL_SIZE, height / _LEADING) if width > 25 * MM else 0
    return Widget(str(name), kind, how.page - 1, box, size=size, option="Yes"), Match(how)


def slot_for(
    widget: Widget, number: int, match: Match | None, options: Sequence[str], context: RenderContext
) -> Slot:
    """Return a widget's slot. `options` are those of its whole field."""
    how = match.how if match else FormField()
    kind = widget.kind if widget.kind == "radio" else how.drawn_as or widget.kind
    is_portrait = (how.value or "").strip() in (PORTRAIT, "this") and not how.drawn_as
    kind = "picture" if is_portrait else kind
    (width, height), (left, bottom, right, top) = widget.box.size, widget.box
    if widget.turn % 180:
        width, height = height, width
    if kind in ("text", "lines", "choice") and not widget.cells:
        width -= min(2 * _PADDING, width / 8)
    if kind == "lines" and height > 20:
        height -= 2 * _PADDING
    suited = 10.5 if kind == "lines" else min(0.7 * height, _LARGEST_SIZE)
    size = max(SMALLEST, round(2 * (how.size or min(widget.size or suited, height / 1.1))) / 2)
    label = widget.label or widget.name
    data = {
        "kind": _slot_kind(kind, how),
        # What a run has no room for continues under the name that its fields share.
        "label": label.rstrip("0123456789 ._-") or label if match and match.row else label,
        "tooltip": label,
        "field": widget.name,
        "was": kind,
        **_formulas(widget, kind, match),
        "turn": str(widget.turn or ""),
        "cells": str(widget.cells or ""),
        "option": widget.option,
        "options": json.dumps(widget.options or [(one, one) for one in options if one]),
        "round": "yes" * widget.round,
    }
    theme = context.game.content.theme
    return Slot(
        name=f"field-{number}",
        page=widget.page,
        x=round((left + right - width) / 2, 2),
        y=round((bottom + top - height) / 2, 2),
        width=round(width, 2),
        height=round(height, 2),
        families=(context.fonts.family(theme.hand_font),),
        size=size,
        pitch=size * _LEADING if kind == "lines" else round(height, 2),
        weight=400,
        italic=False,
        colour=theme.pencil,
        align={"centre": "center"}.get(how.align or "", how.align or widget.align),
        data={key: text for key, text in data.items() if text or key == "value"},
    )


def _slot_kind(kind: str, how: FormField) -> str:
    if kind == "picture":
        return "portrait" if (how.value or "").strip() in (PORTRAIT, "this") else "art"
    return "form-tick" if kind in ("tick", "radio") else "form-text"


def _formulas(widget: Widget, kind: str, match: Match | None) -> dict[str, str]:
    if match is None or (match.how.value is None and not match.how.each):
        # What the form came with stays.
        return {"value": "kept" * bool(widget.value), "given": dump_given({"kept": widget.value})}
    how, row = match
    value = how.value or ""
    if kind == "picture" and value.strip() == PORTRAIT:
        return {"value": "this"}
    if how.each:
        return {"value": value or "it", "each": how.each, "index": str(row or "")}
    if not (row and value):
        return {"value": value}
    if kind == "tick":
        return {"value": value, "least": str(row)}
    return {"value": "it", "each": value, "index": str(row)}
