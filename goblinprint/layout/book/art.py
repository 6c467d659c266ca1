"""Pictures that take their place from the finished page: bleeds, spots and focal points."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from goblinprint.layout.book.facts import facts
from goblinprint.layout.book.tree import PIXELS_A_MM, attribute, blocks, boxes, filled, foot, marked

_TOUCHING = 3 * PIXELS_A_MM
_SPOT_GAP = 8 * PIXELS_A_MM
_LEAST_SPOT = {"typed": 0.12, "spare": 0.27}
"""The share of the text's height that a spot needs: one typed in a chapter, or one of a list."""
_LARGEST_SPOT = 0.36
_HOLE = 0.58


class _Frame(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


def place_pictures(pages: Sequence[Any]) -> None:
    """Move and size the pictures of a book whose text has been laid out."""
    spots = (spot for page in pages for spot in marked(page, "data-spot"))
    spare = next((one.deepcopy() for one in spots if attribute(one, "data-spot") == "spare"), None)
    turn = 0
    for page in pages:
        _place_bleeds(page)
        if spare and _has_hole(page):
            root = page.children[0]
            root.children = [*root.children, spare.deepcopy()]
        for count, spot in enumerate(marked(page, "data-spot")):
            if is_spare := attribute(spot, "data-spot") == "spare":
                # It holds the whole list, so that none is printed twice before all have been.
                spot.children = [spot.children[turn % len(spot.children)]]
            _place_spot(page, spot, wanted=not count)
            turn += is_spare and bool(spot.children)


def _has_hole(page: Any) -> bool:
    """Say whether a page within a chapter was cut short by something that would not split."""
    return 0 < filled(page) < _HOLE and bool(marked(page, "data-fit") and not has_art(page))


def _place_bleeds(page: Any) -> None:
    for figure in marked(page, "data-bleed"):
        for picture in islice(_pictures(figure), 1):
            if (how := figure.element.get("data-bleed")) == "bottom":
                _raise_footnotes(page, picture)
            _set(picture, frame := _bled(page, _frame(picture), how))
            if how == "near" and (missed := _missed_edge(page, frame)):
                facts(page).setdefault("missed edges", []).append((missed, figure))
            facts(page).setdefault("covered", []).append(frame)
    # A folio or a running head is left off a picture.
    for frame in map(_Frame._make, facts(page).get("covered", ())):
        page.children = tuple(one for one in page.children if not _is_margin_under(one, frame))


def _missed_edge(page: Any, frame: _Frame) -> str:
    """Say what a picture that was meant to run off the paper does instead, if anything."""
    left, right = frame.left <= 0, frame.right >= page.margin_width()
    outer, inner = (left, right) if page.page_type.side == "left" else (right, left)
    if inner and not outer:
        return "runs into the spine"
    reaches = outer or frame.top <= 0 or frame.bottom >= page.margin_height()
    return "" if reaches else "is next to no edge, so it does not bleed"


def crop_to_focus(page: Any) -> None:
    for picture in _pictures(page):
        if point := attribute(picture, "data-focus"):
            _focus(picture, *map(float, point.split()))


def has_art(page: Any) -> bool:
    """Say whether a placed picture fills the page or closes it."""
    spots = (spot for spot in marked(page, "data-spot") if spot.children)
    return bool(marked(page, "data-bleed")) or any(spots)


def _pictures(box: Any) -> Iterator[Any]:
    for block in blocks(box):
        inside = block.descendants() if isinstance(block, boxes.LineBox) else [block]
        yield from (one for one in inside if isinstance(one, boxes.ReplacedBox))


def _frame(box: Any) -> _Frame:
    left, top = box.content_box_x(), box.content_box_y()
    return _Frame(left, top, left + box.width, top + box.height)


def _set(picture: Any, frame: _Frame) -> None:
    picture.translate(frame.left - picture.content_box_x(), frame.top - picture.content_box_y())
    picture.width, picture.height = frame.right - frame.left, frame.bottom - frame.top


def _bled(page: Any, own: _Frame, how: str) -> _Frame:
    """Return a picture's frame once it has grown to the edges of the paper, and their bleed."""
    bleed, width, text = page.style["bleed_top"].value, page.margin_width(), _frame(page)
    paper = _Frame(-bleed, -bleed, width + bleed, page.margin_height() + bleed)
    match how:
        case "page":
            return paper
        case "left-half":
            return paper._replace(right=paper.right + width)
        case "right-half":
            return paper._replace(left=paper.left - width)
        case "bottom":
            return paper._replace(top=paper.top if own.top - text.top < _SPOT_GAP else own.top)
    sides = zip(own, text, paper, strict=True)
    return _Frame(*(far if abs(side - near) < _TOUCHING else side for side, near, far in sides))


def _raise_footnotes(page: Any, picture: Any) -> None:
    """Put a page's footnotes above the picture at its foot."""
    for notes in (one for one in page.children if isinstance(one, boxes.FootnoteAreaBox)):
        notes.translate(dy=picture.position_y - notes.border_box_y())
        picture.translate(dy=notes.margin_height())


def _is_margin_under(box: Any, frame: _Frame) -> bool:
    if not isinstance(box, boxes.MarginBox):
        return False
    own = _frame(box)
    across = min(own.right, frame.right) - max(own.left, frame.left)
    return across > 1 and min(own.bottom, frame.bottom) - max(own.top, frame.top) > _TOUCHING


def _place_spot(page: Any, spot: Any, wanted: bool) -> None:
    """Centre a picture in the room under the text, or leave it out if there is too little."""
    text = _frame(page)
    notes = (one.position_y for one in page.children if isinstance(one, boxes.FootnoteAreaBox))
    top = foot(page) + _SPOT_GAP
    room = min(notes, default=text.bottom) - top - _SPOT_GAP / 4
    least = _LEAST_SPOT[attribute(spot, "data-spot") or "typed"] * page.height
    if not wanted or room < least or marked(page, "data-bleed"):
        spot.children = []
    height = min(room, _LARGEST_SPOT * page.height)
    top, inset = top + (room - height) / 2, page.width / 8
    for picture in _pictures(spot):
        _set(picture, _Frame(text.left + inset, top, text.right - inset, top + height))


def _focus(picture: Any, across: float, down: float) -> None:
    """Crop a picture so that a point of it is as near the middle as it can be."""
    style = picture.style = picture.style.copy()
    ratio = picture.replacement.get_intrinsic_size(style["image_resolution"], style["font_size"])[2]
    if not ratio or style["object_fit"] != "cover":
        return
    width = max(picture.width, picture.height * ratio)
    ((_, length, _, _),) = style["object_position"]
    left, top = (
        length._replace(value=min(0, max(shown - whole, shown / 2 - point * whole)), unit="px")
        for shown, whole, point in (
            (picture.width, width, across),
            (picture.height, width / ratio, down),
        )
    )
    style["object_position"] = (("left", left, "top", top),)
