"""Places the parts of a ready-made card. Lengths are in mm from its top left corner."""

from math import ceil
from typing import Any, NamedTuple

from goblinprint.art.colours import deepened, lettering_on, shade
from goblinprint.art.picture import INK, tint
from goblinprint.paper.sizes import MM
from goblinprint.templating.measure import Measure
from goblinprint.templating.stat_block import Stat

LEADING = 1.17
_POKER = 63.5
_SAFE = 3.6
"""Words keep this far from the edge, because the knife wanders."""


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class Style(NamedTuple):
    margin: float
    """From the card's sides to its words."""
    frame: float
    """From the card's sides to its picture."""
    head: float
    """From the card's top to its name."""
    foot: float
    title_font: str
    title_size: float
    stat_height: float


STYLES = {
    "classic": Style(5.2, 3.2, 3.4, 4.6, "heading", 15, 9.2),
    "modern": Style(4.6, 0, 3.8, 5.2, "text", 14.5, 9.8),
    "ornate": Style(6.4, 6.4, 6, 6.4, "heading", 16, 9.4),
}


class Contents(NamedTuple):
    """What a card's layout depends on, besides its words."""

    name: str
    kind: str
    icon: bool
    stats: tuple[Stat, ...]
    picture: str
    """`photo`, `figure`, `emblem` (its icon, large) or nothing."""


class StatRow(NamedTuple):
    cells: int
    cell_width: float


class CardLayout(NamedTuple):
    """All that a blank needs. Cards with the same layout share one."""

    style: str
    title_size: float
    picture_is: str
    stat_rows: tuple[StatRow, ...]
    scale: float
    """How much larger its type is than a poker card's."""
    border: float
    """How far in from the edge a border may start."""
    band: Box | None = None
    """The ground behind the name."""
    panel: Box | None = None
    """The ground behind everything else."""
    title: Box | None = None
    kind: Box | None = None
    icon: Box | None = None
    picture: Box | None = None
    subject: Box | None = None
    """The part of the picture's box that is drawn in."""
    strip: Box | None = None
    """The ground behind the stats."""
    stats: Box | None = None
    words: Box | None = None
    stat_scale: float = 1
    size: float = 0
    centred: bool = False
    colours: tuple[tuple[str, str], ...] = ()


def card_colours(colour: str, light: bool) -> tuple[tuple[str, str], ...]:
    """Return the custom properties that a card's colour sets."""
    if light:
        grounds = dict.fromkeys(("colour", "dark", "wash", "tint", "paper"), "#ffffff")
        return tuple({**grounds, "lettering": INK, "deep": INK, "line": INK}.items())
    return tuple(
        {
            "colour": colour,
            "lettering": lettering_on(colour),
            "deep": deepened(colour),
            "dark": shade(deepened(colour), 0.62),
            "line": tint(deepened(colour), 0.55),
            "wash": tint(colour, 0.27),
            "tint": tint(colour, 0.14),
            "paper": tint(colour, 0.045),
        }.items()
    )


def _subject(window: Box, picture: str, hidden: float) -> Box:
    """Place a picture in its window. `hidden` is the edge that trimming may cut off."""
    if picture == "photo":
        return window
    wide, tall = window.width - 4 - 2 * hidden, window.height - 3 - hidden
    if picture == "emblem":
        wide = tall = 0.57 * min(wide, tall)
    tall = min(tall, 1.1 * wide)
    top = window.top + (window.height + hidden - tall) / 2
    return Box(window.left + (window.width - wide) / 2, top, wide, tall)


class CardArranger:
    def __init__(self, style: str, width: float, height: float, measure: Measure) -> None:
        self.name, self._style, self._measure = style, STYLES[style], measure
        self.width, self.height = width, height
        self.scale = round(min(max(min(width, height) / _POKER, 0.6), 3) ** 0.7, 2)

    def arrange(self, card: Contents, share: float, tight: bool = False) -> CardLayout:
        """Give the picture this share of the card. A share of 1 is all that the rest leaves."""
        style, scale, modern = self._style, self.scale, self.name == "modern"
        margin = 4 if tight else max(4, style.margin * scale)
        frame = min(style.frame * scale, margin - (1.4 if self.name == "classic" else 0))
        foot = max(_SAFE, style.foot * (0.7 if tight else scale))
        top, bottom = max(_SAFE, style.head * (0.7 if tight else scale)), self.height - foot
        beside = bool(card.picture) and share < 1 and self.width > 1.15 * self.height
        shift = round(self.width * min(share, 0.4)) if beside else 0
        left, wide = margin + shift, self.width - 2 * margin - shift
        boxes: dict[str, Box] = {}

        across = (left, wide) if modern else (margin, self.width - 2 * margin)
        size, head = self._head(card, *across, tight, boxes)
        rows = self._stat_rows(card.stats, wide)
        stats = len(rows) * style.stat_height * max(scale, 0.94)
        if card.kind and self.name == "classic":
            bottom -= (line := self._kind_height(card.kind, across[1])) + 0.8
            boxes["kind"] = Box(margin, self.height - _SAFE + 0.3 - line, across[1], line)
        tall = 0.0 if beside or not card.picture else share * self.height
        if share >= 1:
            tall = bottom - head - (stats + 1.5 if stats else -1.4) - (0 if modern else top)
        heading = [key for key in boxes if key != "kind" or self.name != "classic"]
        y = tall + 1.6 * scale if modern and tall else top
        boxes |= {key: boxes[key]._replace(top=boxes[key].top + y) for key in heading}
        y = y + head if head else tall if modern and tall else frame if frame else y
        if modern:
            boxes["band"] = Box(shift, tall, self.width - shift, y - tall)
        boxes["panel"] = Box(frame, y, self.width - 2 * frame, max(0, bottom + 1.4 - y))
        if beside:
            edge = (0, self.height) if modern else (y, boxes["panel"].height - 1.4 * (frame > 4))
            boxes["picture"] = Box(frame, edge[0], shift - 1.5 * (frame > 4), edge[1])
        elif tall:
            boxes["picture"] = Box(frame, 0 if modern else y, self.width - 2 * frame, tall)
            y += 0 if modern else tall
        if "picture" in boxes:
            boxes["subject"] = _subject(boxes["picture"], card.picture, 2 * modern)
        if rows:
            y += 0 if modern else 1.4
            boxes["stats"] = Box(left, y, wide, stats)
            strip = stats if share < 1 else self.height - 2.4 - y
            boxes["strip"] = Box(shift, y, self.width - shift, strip)
            y += stats
        y += (0.8 if tight else 1.9 if modern else 1.3) * scale
        if share < 1:
            boxes["words"] = Box(left, y, wide, bottom - y)
        placed: dict[str, Any] = {
            key: Box(*(round(n, 2) for n in box)) for key, box in boxes.items()
        }
        sizes = max(scale, 0.94), round(min(3, margin - 3), 2)
        return CardLayout(self.name, size, card.picture, rows, *sizes, **placed)

    def _head(
        self, card: Contents, left: float, wide: float, tight: bool, boxes: dict[str, Box]
    ) -> tuple[float, float]:
        """Add the name, kind and icon, from a top of 0. Return the name's size and their height."""
        style, scale, classic = self._style, self.scale, self.name == "classic"
        icon = 6.2 * scale if card.icon and card.picture != "emblem" else 0
        if self.name == "ornate":
            icon *= 0.72
            room = wide - 2 * (icon + 1 if icon else 0)
        else:
            room = wide - (icon + 1.5 if icon else 0)
        line = 0 if classic else self._kind_height(card.kind, room)
        size = style.title_size * scale * (0.8 if tight else 1)
        font = {"font": style.title_font, "bold": True}
        if self._measure.width(card.name, 0.8 * size, **font) <= room:
            height = size * 1.3 / MM if card.name else 0
        else:
            size *= 0.78
            lines = min(3, max(2, self._measure.lines(card.name, room, 0.9 * size, **font)))
            height = lines * size * 1.05 / MM + 0.9
        indent = (wide - room) / 2 if self.name == "ornate" else 0
        if card.name:
            boxes["title"] = Box(left + indent, 0, room, height)
        if line:
            boxes["kind"] = Box(left + indent, height - 0.4, room, line)
        whole = max(height + (line and line - 0.4), icon)
        if icon:
            middle = (height or whole if self.name == "ornate" else whole) / 2
            boxes["icon"] = Box(left + wide - icon, middle - icon / 2, icon, icon)
        gap = 0.8 if tight else {"classic": 1.5, "modern": 1.9, "ornate": 2}[self.name] * scale
        return round(size, 1), whole and whole + gap

    def _kind_height(self, kind: str, room: float) -> float:
        return (
            3.4 * max(self.scale, 1) * self._measure.lines(kind, room, 7.2, font="label", bold=True)
        )

    def stats_alone(self, card: Contents) -> CardLayout | None:
        """Fill the card with its stats, as large as they fit."""
        layout = self.arrange(card._replace(stats=()), 0)
        assert layout.words
        left, top, wide, tall = layout.words
        for larger in (1.9, 1.5, 1.2, 1):
            rows = self._stat_rows(card.stats, wide / larger)
            height = len(rows) * self._style.stat_height * layout.scale * larger
            if height <= tall and max(map(self._stat_width, card.stats)) * larger <= wide:
                return layout._replace(
                    words=None,
                    stats=Box(left, round(top + (tall - height) / 2, 2), wide, round(height, 2)),
                    stat_rows=tuple(StatRow(n, round(w * larger - 0.01, 2)) for n, w in rows),
                    stat_scale=larger,
                )
        return None

    def _stat_rows(self, stats: tuple[Stat, ...], wide: float) -> tuple[StatRow, ...]:
        """Share the stats among as few rows as hold them, as evenly as their widths allow."""
        needs = [self._stat_width(stat) for stat in stats]
        rows = (_packed(needs, wide, most) for most in range(1, len(stats) + 2))
        fewest = min(rows, key=len)
        usual = wide if fewest[1:] else 17 * self.scale
        return tuple(
            StatRow(len(row), round(min(wide / len(row), usual * ceil(max(row) / usual)), 2))
            for row in fewest
        )

    def _stat_width(self, stat: Stat) -> float:
        value = self._measure.width(stat.value, 11, bold=True) + 3.7 * stat.value.count("![")
        return max(value, self._measure.width(stat.label, 7, font="label", bold=True), 5) + 1.9


def _packed(needs: list[float], wide: float, most: int) -> list[list[float]]:
    """Fill rows in order. The cells of a row are all as wide as the widest of them needs."""
    rows: list[list[float]] = []
    for need in needs:
        if rows and len(rows[-1]) < most and max(need, *rows[-1]) * (len(rows[-1]) + 1) <= wide:
            rows[-1].append(need)
        else:
            rows.append([need])
    return rows
