"""The paper, frames, ribbons and seals of handouts, as SVG for a page about 210 units wide."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from math import cos, hypot, pi, sin

from goblinprint.art.lettering import Glyph
from goblinprint.art.picture import INK
from goblinprint.dice.streams import Stream

Point = tuple[float, float]
WHITE, CREAM, TAN, GOLD, PALE_GOLD = "#ffffff", "#fffaec", "#ecd9ac", "#f0c24b", "#fdeebb"
RED, DARK_RED, GREEN, BLUE, BROWN = "#b02a1e", "#7c1a13", "#4f7a28", "#22366b", "#a9743f"


@dataclass
class Props:
    """Draws on one page. With `light`, every shape is an outline on white."""

    width: float
    height: float
    stream: Stream
    light: bool

    def wobble(self, most: float) -> float:
        return round(self.stream.between(-most, most), 3)

    def paint(self, fill: str, line: float = 0.6, stroke: str = INK) -> str:
        if self.light and fill not in ("none", INK):
            fill, line = WHITE, line or 0.2
        edge = f' stroke="{stroke}" stroke-width="{line:.2f}"' if line else ""
        return f'fill="{fill}"{edge} stroke-linejoin="round" stroke-linecap="round"'

    def path(self, d: str, fill: str = "none", line: float = 0.6, stroke: str = INK) -> str:
        return f'<path d="{d}" {self.paint(fill, line, stroke)}/>'

    def shape(
        self, points: Iterable[Point], fill: str, line: float = 0.6, stroke: str = INK
    ) -> str:
        return self.path(f"M{'L'.join(f'{x:.2f} {y:.2f}' for x, y in points)}Z", fill, line, stroke)

    def box(self, x: float, y: float, w: float, h: float, fill: str, line: float = 0.6) -> str:
        return self.shape(corners(x, y, w, h), fill, line)

    def disc(
        self, x: float, y: float, r: float, fill: str, line: float = 0, edge: str = INK
    ) -> str:
        return f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{r:.2f}" {self.paint(fill, line, edge)}/>'

    def inked(self, points: list[Point], fill: str, drop: float = 1) -> str:
        """Stand a shape on a black copy of itself, as the goblins' parts do."""
        shadow = self.shape(((x + drop, y + drop * 1.2) for x, y in points), INK)
        return ("" if self.light else shadow) + self.shape(points, fill)

    def star(self, x: float, y: float, r: float, fill: str = RED) -> str:
        return self.shape(_round(x, y, [r, r * 0.42] * 5), fill, 0)

    def _blob(self, x: float, y: float, radii: list[float]) -> str:
        """Return a smooth outline that passes near each of these radii in turn."""
        points = _round(x, y, radii)
        pairs = list(pairwise([*points, *points[:2]]))
        middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairs]
        curves = (
            f"Q{a[0]:.2f} {a[1]:.2f} {m[0]:.2f} {m[1]:.2f}"
            for (a, _), m in zip(pairs[1:], middles[1:], strict=True)
        )
        return f"M{middles[0][0]:.2f} {middles[0][1]:.2f}{''.join(curves)}Z"

    def _torn(
        self, outline: list[Point], rough: float, nick: float, step: float = 7
    ) -> list[Point]:
        """Roughen a clockwise outline, with a tear here and there that is `nick` deep."""
        points = []
        for (x, y), (far_x, far_y) in pairwise([*outline, outline[0]]):
            length = hypot(far_x - x, far_y - y)
            dx, dy, steps = (far_x - x) / length, (far_y - y) / length, round(length / step) or 1
            for n in range(steps):
                along, inward = length * n / steps, self.wobble(rough)
                torn = nick and 1 < n < steps - 1 and not self.stream.below(9)
                tear = [(-1.6, 0), (self.wobble(2), nick + self.wobble(1)), (1.4, 0)]
                for more, deeper in tear if torn else [(0, 0)]:
                    a, b = along + more, inward + deeper
                    points.append((x + dx * a - dy * b, y + dy * a + dx * b))
        return points

    def _sheet(self, rough: float, nick: float, step: float = 7) -> str:
        outline = corners(8, 8, self.width - 17, self.height - 17)
        return self.inked(self._torn(outline, rough, nick, step), CREAM)

    def _nail(self, x: float, y: float) -> str:
        shine = self.path(
            f"M{x - 1.3} {y - 0.2}Q{x - 1.1} {y - 1.2} {x} {y - 1.4}", "none", 0.5, WHITE
        )
        return self.disc(x + 0.5, y + 0.6, 2.7, INK) + self.disc(x, y, 2.5, "#8b8a85", 0.6) + shine

    def poster(self) -> str:
        """Draw a torn bill with a double border, nailed up by its corners."""
        w, h = self.width - 1, self.height - 1

        def border(m: float, r: float, line: float, colour: str) -> str:
            arc = f"A{r} {r} 0 0 0"
            d = (
                f"M{m + r} {m}H{w - m - r}{arc} {w - m} {m + r}"
                f"V{h - m - r}{arc} {w - m - r} {h - m}"
                f"H{m + r}{arc} {m} {h - m - r}V{m + r}{arc} {m + r} {m}Z"
            )
            return self.path(d, "none", line, colour)

        nails = "".join(self._nail(x, y) for x, y in corners(16, 16, w - 32, h - 32))
        outer = border(15.5, 8, 0.8 if self.light else 1.5, INK)
        return self._sheet(0.7, 4) + outer + border(18, 8.2, 0.45, RED) + nails

    def letter(self) -> str:
        """Draw a sheet that has been folded in three, blotted, and used as a mat for a mug."""
        w, h, parts = self.width, self.height, [self._sheet(0.35, 0, 3)]
        if not self.light:
            for y in (h / 3, 2 * h / 3):
                fold = f"M9.5 {y}L{w - 10.5} {y + self.wobble(1)}"
                parts.append(self.path(fold, "none", 0.35, TAN))
            x, y = 40, h - 39
            parts += [
                self.path(self._blob(x, y, [23 + self.wobble(0.4) for _ in range(20)]), TAN, 0),
                self.path(self._blob(x + 0.7, y - 0.5, [21.5] * 20), CREAM, 0),
                self.path(f"M{x - 19} {y - 15}A23 23 0 0 1 {x + 22} {y - 12}", "none", 0.6, TAN),
                self.disc(x + 27, y + 14, 1.6, TAN),
                self.disc(x + 31, y + 17, 0.8, TAN),
            ]
            splash = [3.2 if n % 2 else 6 + self.wobble(3) for n in range(18)]
            parts.append(self.path(self._blob(w - 27, 21, splash), BLUE, 0))
            parts += (self.disc(w - a, b, r, BLUE) for a, b, r in ((37, 17, 0.9), (19, 29, 0.7)))
        return "".join(parts)

    def ransom(self) -> str:
        """Draw a page that has been torn out and taped up."""
        parts = [self._sheet(1.1, 3, 5)]
        for x, y, turn in ((22, 19, -38), (self.width - 23, 19, 41)):
            ends = [(14 + n % 2 * 1.3, n * 1.5 - 4.5) for n in range(7)]
            tape = self.shape([*ends, *((-a, -b) for a, b in ends)], TAN, 0.4)
            parts.append(f'<g transform="translate({x} {y}) rotate({turn})">{tape}</g>')
        return "".join(parts)

    def notice(self) -> str:
        """Draw a scroll on two rods."""
        w, h = self.width, self.height
        parts = [self.inked(self._torn(corners(19, 18, w - 38, h - 36), 0.35, 2.2), CREAM)]
        for y in (17, h - 18):
            for x, way in ((17, -1), (w - 17, 1)):
                parts += [
                    self.box(min(x, x + way * 5), y - 2, 5, 4, BROWN),
                    self.disc(x + way * 7, y, 3.8, GOLD, 0.6),
                    self.box(x + way * 1.2 - 1.2, y - 5, 2.4, 10, GOLD),
                ]
            roll = f"M19 {y - 7}H{w - 19}q2.6 0 2.6 7t-2.6 7H19q-2.6 0 -2.6 -7t2.6 -7Z"
            shade = self.box(18.5, y + 2.6, w - 37, 4, TAN, 0) * (not self.light)
            parts += [self.path(roll, CREAM), shade, self.path(roll, "none", 0.8)]
            for n in range(7):
                x = 26 + n * (w - 62) / 6 + self.wobble(4)
                parts.append(self.path(f"M{x:.1f} {y + self.wobble(3):.1f}h8", "none", 0.25))
        for x, y, dx, dy in (
            (25, 30, 1, 1),
            (w - 25, 30, -1, 1),
            (25, h - 31, 1, -1),
            (w - 25, h - 31, -1, -1),
        ):
            curl = self.path("M0 22V0H22M2.2 13V2.2H13", "none", 0.5, RED) + self.star(
                6.2, 6.2, 2, GOLD
            )
            parts.append(f'<g transform="matrix({dx} 0 0 {dy} {x} {y})">{curl}</g>')
        return "".join(parts)

    def prices(self) -> str:
        """Draw a market stall: a striped awning on two posts, and a counter."""
        w, h = self.width, self.height
        parts = [self.box(15, 25, w - 30, h - 45, CREAM, 0)]
        for x in (12, w - 18):
            parts.append(self.box(x, 25, 6, h - 40, TAN, 0.7))
            for y in range(50, int(h) - 45, 31):
                grain = f"M{x + 3 + self.wobble(1.4):.1f} {y + self.wobble(7):.1f}q0.8 6 0 13"
                parts.append(self.path(grain, "none", 0.3))
        stripes = round(w / 38) * 2 + 1
        top, low = (w - 30) / stripes, (w - 14) / stripes
        for n in range(stripes):
            a, b, fill = 15 + n * top, 7 + n * low, WHITE if n % 2 else RED
            parts.append(self.shape([(a, 8), (a + top, 8), (b + low, 25), (b, 25)], fill, 0.7))
            parts.append(
                self.path(f"M{b:.2f} 25v2a{low / 2:.2f} 7 0 0 0 {low:.2f} 0v-2Z", fill, 0.7)
            )
        parts.append(self.inked(corners(8, h - 19, w - 17, 9), TAN))
        for x in range(24, int(w) - 40, 34):
            parts.append(self.path(f"M{x} {h - 14.5 + self.wobble(2):.1f}q9 -1 20 0", "none", 0.3))
        for x, coins in ((27, 3), (37.5, 5), (w - 30, 2)):
            for n in range(coins):
                parts.append(
                    self.box(x - 4.5 + self.wobble(0.8), h - 20.8 - n * 1.8, 9, 1.8, GOLD, 0.45)
                )
        return "".join(parts) + self._nail(15, h - 14.5) + self._nail(w - 15.5, h - 14.5)

    def seal(self, x: float, y: float, initial: Glyph | None) -> str:
        """Draw a wax seal on two ribbons, pressed with an initial or else a star."""
        parts = []
        for way in (-1, 1):
            tail = [(-1, 0), (6, -2), (17, 17), (11.5, 15.5), (9.5, 21)]
            parts.append(self.shape([(x + way * a, y + b) for a, b in tail], GREEN))
        wax = [13 + self.wobble(1.3) for _ in range(16)]
        parts += [
            self.path(self._blob(x + 0.6, y + 0.8, wax), INK),
            self.path(self._blob(x, y, wax), RED),
        ]
        parts.append(self.disc(x, y, 9, DARK_RED, 0.4))
        if not initial:
            return "".join(parts) + self.star(x, y, 6.5, GOLD)
        size = 11 / max(initial.top - initial.bottom, initial.right - initial.left, 0.3)
        left = x - size * (initial.left + initial.right) / 2
        baseline = y + size * (initial.top + initial.bottom) / 2
        return "".join(parts) + initial.svg(left, baseline, size, RED if self.light else GOLD)

    def frame(self, x: float, y: float, w: float, h: float) -> str:
        """Draw rays for a face to stand against."""
        parts = [self.inked(corners(x, y, w, h), WHITE, 1.4)]
        edge = self._torn(corners(x, y, w, h), 0, 0, (w + h) / 16)
        for a, b in () if self.light else zip(edge[::2], edge[1::2], strict=False):
            parts.append(self.shape([(x + w / 2, y + h * 0.55), a, b], PALE_GOLD, 0))
        return "".join(parts) + self.box(x, y, w, h, "none")

    def ribbon(self, x: float, y: float, w: float, h: float) -> str:
        """Draw a banner with forked tails, which hang outside its box."""
        parts, tall = [], min(h, 18)
        for end, way in ((x, -1), (x + w, 1)):
            top, low = y + h - tall + 3, y + h + 3
            tail = [(-6, top), (12, top), (7, (top + low) / 2), (12, low), (-6, low)]
            parts.append(self.shape([(end + way * a, b) for a, b in tail], DARK_RED))
            parts.append(
                self.shape([(end, y + h), (end - way * 6, y + h), (end - way * 6, low)], INK)
            )
        return "".join(parts) + self.box(x, y, w, h, RED)

    def signboard(self, x: float, y: float, w: float, h: float) -> str:
        """Draw a painted board, with a nail at each corner."""
        outline = [(x + 3, y), (x + w - 3, y), (x + w, y + 3), (x + w, y + h - 3)]
        outline += [(x + w - 3, y + h), (x + 3, y + h), (x, y + h - 3), (x, y + 3)]
        studs = (self.disc(a, b, 0.9, INK) for a, b in corners(x + 4, y + 4, w - 8, h - 8))
        return self.inked(outline, PALE_GOLD) + "".join(studs)

    def divider(self, x: float, y: float, w: float) -> str:
        """Three stars between two tapering rules."""
        middle = x + w / 2
        parts = [self.star(middle + at, y, r) for at, r in ((-7, 1.9), (0, 3), (7, 1.9))]
        for end, near in ((x, middle - 12), (x + w, middle + 12)):
            parts.append(self.shape([(end, y), (near, y - 0.55), (near, y + 0.55)], INK, 0))
        return "".join(parts)

    def flourish(self, x: float, y: float, w: float, colour: str) -> str:
        """Draw the stroke of a pen under a heading or a name."""
        d = f"M{x:.1f} {y:.1f}q{w / 2:.1f} -2.4 {w:.1f} -1q{-w / 2:.1f} 0.2 {-w * 0.72:.1f} 3.4"
        return self.path(f"{d}q{w / 4:.1f} -1.2 {w / 2:.1f} -0.4", "none", 0.55, colour)

    def dots(self, start: float, end: float, y: float, size: float) -> str:
        """Draw the dots that lead to a price."""
        step = size * 0.38
        places = range(int(start / step) + 1, int(end / step) + 1)
        return "".join(self.disc(n * step, y, size * 0.05, INK) for n in places)


def corners(x: float, y: float, w: float, h: float) -> list[Point]:
    return [(x, y), (x + w, y), (x + w, y + h), (x, y + h)]


def _round(x: float, y: float, radii: list[float]) -> list[Point]:
    turn = 2 * pi / len(radii)
    return [(x + r * sin(n * turn), y - r * cos(n * turn)) for n, r in enumerate(radii)]
