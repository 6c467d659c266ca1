"""Reads WeasyPrint's private boxes: where the slots are, and what does not fit."""

from collections import Counter
from collections.abc import Container, Iterator
from typing import Any, NamedTuple

from PIL import Image

from goblinprint.layout.pango import weasyprint
from goblinprint.layout.slot import Slot

_weasy = weasyprint()
_boxes = _weasy.formatting_structure.boxes
_POINTS = 0.75
_SLACK = 1.5
"""Pixels of rounding that do not count as overflow."""
_EMPTY_SPACE = "\u200b"
"""What WeasyPrint leaves of a space after an inline block."""
_UNPRINTED = {"head", "style", "script", "template", "title", "svg", "img", "object"}


class Overflow(NamedTuple):
    page: int
    text: str
    way: str
    by_mm: float
    element: Any


class _Bounds(NamedTuple):
    left: float
    right: float
    bottom: float


_OPEN = _Bounds(float("-inf"), float("inf"), float("inf"))


def _children(box: Any) -> list[Any]:
    placeholder = _weasy.layout.absolute.AbsolutePlaceholder
    return [child._box if type(child) is placeholder else child for child in box.children]


def _descendants(box: Any) -> Iterator[Any]:
    yield box
    for child in _children(box):
        yield from _descendants(child)


def slots(pages: list[Any]) -> tuple[Slot, ...]:
    found, seen = [], set()
    for number, page in enumerate(pages):
        for box in _descendants(page._page_box):
            element = box.element
            if element is not None and "data-slot" in element.attrib and element not in seen:
                seen.add(element)
                found.append(_slot(box, number, page.height))
    return tuple(found)


def _slot(box: Any, page: int, page_height: float) -> Slot:
    style = box.style
    data = {key[5:]: value for key, value in box.element.items() if key.startswith("data-")}
    size, pitch = style["font_size"], _weasy.text.line_break.strut(style)[0]
    red, green, blue = _rgb(style["color"])
    height = box.height if isinstance(box.height, int | float) else 0
    return Slot(
        name=data.pop("slot"),
        page=page,
        x=round(box.content_box_x() * _POINTS, 2),
        y=round((page_height - box.content_box_y() - height) * _POINTS, 2),
        width=round(box.width * _POINTS, 2),
        height=round(height * _POINTS, 2),
        families=tuple(style["font_family"]),
        size=round(size * _POINTS, 2),
        pitch=round(pitch * _POINTS, 2),
        weight=style["font_weight"],
        italic=style["font_style"] != "normal",
        colour=f"#{red:02x}{green:02x}{blue:02x}",
        align={"end": "right", "start": "left"}.get(
            style["text_align_all"], style["text_align_all"]
        ),
        data=data,
    )


def _rgb(colour: Any) -> list[int]:
    """Return any CSS colour in sRGB. Other RGB spaces are taken for it, as WeasyPrint does."""
    parts = [part or 0 for part in colour.coordinates]
    if colour.space in ("hsl", "hwb"):
        parts = colour.to("srgb").coordinates
    elif colour.space == "device-cmyk":
        parts = [(1 - ink) * (1 - parts[3]) for ink in parts[:3]]
    elif colour.space.startswith(("lab", "lch", "ok", "xyz")):
        light, a, b = colour.to("lab").coordinates
        pixel = Image.new("LAB", (1, 1), (round(light * 2.55), round(a) + 128, round(b) + 128))
        return list(pixel.convert("RGB").tobytes())
    return [round(255 * min(1, max(0, part))) for part in parts[:3]]


def has_room(page: Any) -> bool:
    return bool(min(page._page_box.width, page._page_box.height) >= 1)


def overflows(pages: list[Any]) -> Iterator[Overflow]:
    for number, page in enumerate(pages, 1):
        sheet = page._page_box
        paper = _Bounds(0, page.width, page.height)
        left, top = sheet.content_box_x(), sheet.content_box_y()
        area = _Bounds(left, left + sheet.width, top + sheet.height)
        for child in _children(sheet):
            in_margin = type(child) in (_boxes.MarginBox, _boxes.FootnoteAreaBox)
            yield from _overflows(child, paper if in_margin else area, paper, number)


def _overflows(box: Any, bounds: _Bounds, paper: _Bounds, page: int) -> Iterator[Overflow]:
    kind, style = type(box), box.style
    is_text = kind in (_boxes.TextBox, _boxes.LineBox)
    placed_by_hand = not is_text and style["position"] in ("absolute", "fixed")
    if not is_text and style["transform"]:
        bounds = paper = _OPEN
    elif placed_by_hand:
        # Art may run off the page, into the bleed; the text on it may not.
        bounds = _OPEN if isinstance(box, _boxes.ReplacedBox) else paper
    if kind is _boxes.FootnoteAreaBox and not _children(box):
        return
    left = box.border_box_x()
    right, bottom = left + box.border_width(), box.border_box_y() + box.border_height()
    excesses = {}
    if kind is _boxes.TextBox and box.text.replace(_EMPTY_SPACE, "").strip():
        trailing = style["font_size"] / 3 if box.text.endswith(" ") else 0
        excesses = {"wide": max(bounds.left - left, right - trailing - bounds.right)}
    elif kind is _boxes.LineBox:
        excesses = {"tall": bottom - bounds.bottom}
    elif isinstance(box, _boxes.ReplacedBox) or (_is_write_in(box) and not placed_by_hand):
        excesses = {"tall": bottom - bounds.bottom, "wide": right - bounds.right}
    for way, excess in excesses.items():
        if excess > _SLACK:
            yield Overflow(page, _words(box), way, excess * _POINTS * 25.4 / 72, box.element)
            return
    if not is_text and kind not in (_boxes.InlineBox, _boxes.TableRowBox, _boxes.TableRowGroupBox):
        fixed = style["height"] != "auto" or style["max_height"].value != float("inf")
        bounds = _Bounds(
            max(bounds.left, left),
            min(bounds.right, right),
            min(bounds.bottom, bottom) if fixed else bounds.bottom,
        )
    for child in _children(box):
        yield from _overflows(child, bounds, paper, page)


def _is_write_in(box: Any) -> bool:
    """Say whether a box is empty and takes up room, as a slot, a rule or a tick does."""
    empty = box.element is not None and not _children(box)
    return (
        empty and type(box) in (_boxes.BlockBox, _boxes.InlineBlockBox) and box.border_height() > 0
    )


def _words(box: Any) -> str:
    text = "".join(part.text for part in _descendants(box) if type(part) is _boxes.TextBox).strip()
    names = {} if box.element is None else box.element.attrib
    return text or names.get("data-slot") or names.get("alt") or names.get("class") or "a box"


def dropped_text(
    html: Any, pages: list[Any], checked: Container[Any] = ()
) -> tuple[Any, str] | None:
    """Return an element and its last words if they are on no page, as in a box of fixed height."""
    printed: Counter[Any] = Counter()
    for page in pages:
        for box in _descendants(page._page_box):
            if type(box) is _boxes.TextBox:
                printed[box.element] += _letters(box.text)
    for element, text in _texts(html.etree_element, ()):
        missing = element[-1] not in checked and printed[element[-1]] < _letters(text)
        if missing and all(html.style_for(one)["display"] != ("none",) for one in element):
            return element[-1], " ".join(text.split()[-8:])
    return None


def texts(html: Any) -> Iterator[tuple[Any, str]]:
    """Yield each printed element with its own text."""
    return ((line[-1], text) for line, text in _texts(html.etree_element, ()))


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))


def _texts(element: Any, ancestors: tuple[Any, ...]) -> Iterator[tuple[tuple[Any, ...], str]]:
    if isinstance(element.tag, str) and element.tag.rpartition("}")[2] not in _UNPRINTED:
        line = (*ancestors, element)
        yield line, " ".join([element.text or "", *(child.tail or "" for child in element)])
        for child in element:
            yield from _texts(child, line)
