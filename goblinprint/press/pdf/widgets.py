"""The fields of anyone's form, as plain data, measured on the upright page."""

import re
from dataclasses import dataclass, replace
from typing import Any

from pikepdf import AnnotationFlag, Array, Dictionary, FormFieldFlag, Name, Stream, String

from goblinprint.press.pdf.annotations import annotations_of
from goblinprint.press.pdf.files import report_malformed
from goblinprint.press.pdf.pages import UprightPage, as_box, transformed
from goblinprint.press.pdf.placement import Box

_DEEPEST = 50
_FONT_SIZE = re.compile(r"(\d*\.?\d+)\s+Tf")
_ALIGNMENTS = {1: "center", 2: "right"}
_DOT = "l"
"""The letter of Zapf Dingbats that a round tick box is filled with."""


@dataclass(frozen=True)
class Widget:
    """One place where a field shows. A field may have several."""

    name: str
    kind: str
    """`text`, `lines`, `tick`, `radio`, `choice` or `picture`."""
    page: int
    box: Box
    turn: int = 0
    """How far its text is turned anticlockwise, in degrees."""
    size: float = 0
    """The size of its text, or 0 to suit the box."""
    align: str = "left"
    cells: int = 0
    """How many boxes it has, if it has one for each letter."""
    option: str = ""
    """What ticking it stands for."""
    options: tuple[tuple[str, str], ...] = ()
    """A choice's values, each as it is stored and as it is shown."""
    value: str = ""
    label: str = ""
    round: bool = False


def widget_annotations(page: UprightPage) -> list[Dictionary]:
    return [one for one in annotations_of(page.raw) if one.get("/Subtype") == Name.Widget]


@report_malformed()
def widgets_of(pages: list[UprightPage]) -> list[tuple[Widget, Dictionary]]:
    """Return each widget that can be seen and filled, with its annotation, in the pages' order."""
    found = [
        (widget, annotation)
        for number, page in enumerate(pages)
        for annotation in widget_annotations(page)
        if (widget := _widget(annotation, page, number))
    ]
    options: dict[str, set[str]] = {}
    for widget, _ in found:
        options.setdefault(widget.name, set()).add(widget.option)
    # Tick boxes that share a name but stand for different things behave as radio buttons.
    return [
        (replace(one, kind="radio") if len(options[one.name]) > 1 else one, annotation)
        for one, annotation in found
    ]


def _lineage(annotation: Dictionary) -> list[Any]:
    """Return a widget and the fields that it inherits from, nearest first."""
    found: list[Any] = [annotation]
    while isinstance(parent := found[-1].get("/Parent"), Dictionary):
        if len(found) > _DEEPEST:
            raise RecursionError
        found.append(parent)
    return found


def _widget(annotation: Any, page: UprightPage, number: int) -> Widget | None:
    lineage, defaults = _lineage(annotation), page.document.Root.get("/AcroForm", Dictionary())

    def inherited(key: str, default: Any = None) -> Any:
        return next((one[key] for one in (*lineage, defaults) if key in one), default)

    name = ".".join(str(one.T) for one in reversed(lineage) if "/T" in one)
    flags, look = int(inherited("/Ff", 0)), annotation.get("/MK", Dictionary())
    kind = _kind(inherited("/FT"), flags)
    box = transformed(as_box(annotation.get("/Rect")), page.upright).within(page.trim)
    if not (name and kind) or box.empty or int(annotation.get("/F", 0)) & AnnotationFlag.hidden:
        return None
    size = _FONT_SIZE.search(str(inherited("/DA", "")))
    options = tuple(map(_stored_and_shown, inherited("/Opt", ())))
    value, option = _text(inherited("/V", "")), ""
    if kind in ("tick", "radio"):
        state = _on_state(annotation)
        # With /Opt, a state is only a position in that list.
        numbered = state.isdecimal() and int(state) < len(options)
        option = options[int(state)][1] if numbered else state
        value, options = option if value == state else "", ()
    is_comb = kind == "text" and flags & FormFieldFlag.tx_comb
    return Widget(
        name,
        kind,
        number,
        box,
        turn=(int(look.get("/R", 0)) - int(page.raw.obj.get("/Rotate", 0))) // 90 % 4 * 90,
        size=float(size[1]) * float(page.raw.obj.get("/UserUnit", 1)) if size else 0,
        align=_ALIGNMENTS.get(int(inherited("/Q", 0)), "left"),
        cells=int(inherited("/MaxLen", 0)) if is_comb else 0,
        option=option,
        options=options,
        value=value,
        label=_text(inherited("/TU", "")),
        round=str(look.get("/CA", _DOT if kind == "radio" else "")) == _DOT,
    )


def _kind(of: Any, flags: int) -> str:
    if of == Name.Tx:
        return "lines" if flags & FormFieldFlag.tx_multiline else "text"
    if of == Name.Btn and flags & FormFieldFlag.btn_pushbutton:
        return "picture"
    if of == Name.Btn:
        return "radio" if flags & FormFieldFlag.btn_radio else "tick"
    return "choice" if of == Name.Ch else ""


def _on_state(annotation: Any) -> str:
    drawings = annotation.get("/AP", Dictionary()).get("/N")
    states = drawings.keys() - {"/Off"} if isinstance(drawings, Dictionary) else ()
    return str(min(states, default="/Yes"))[1:]


def _stored_and_shown(option: Any) -> tuple[str, str]:
    stored, shown = option if isinstance(option, Array) else (option, option)
    return _text(stored), _text(shown)


def _text(value: Any) -> str:
    if isinstance(value, Array):
        return ", ".join(str(one) for one in list(value) if isinstance(one, String))
    if isinstance(value, Stream):
        value = String(value.read_bytes())
    if isinstance(value, Name):
        return bytes(value)[1:].decode(errors="surrogateescape")
    return "\n".join(str(value).splitlines())
