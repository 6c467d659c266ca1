"""Measures text in the pack's real fonts. Lengths are in mm, and type sizes in points."""

import re
from collections.abc import Callable, Mapping, Sequence
from html import unescape
from math import ceil
from typing import Any, NamedTuple

from markupsafe import Markup

from goblinprint.assets.fonts import Fonts
from goblinprint.diagnostics import error, suggest
from goblinprint.formula.values import show
from goblinprint.markdown.inline import inline_html
from goblinprint.model.theme import Theme
from goblinprint.paper.sizes import MM, SMALLEST

LEADING = 1.26
"""The line height that base.css sets."""
_WORD_SPACING = 0.475
"""The points that base.css adds to each space."""
_FLUSH_HEADINGS = ("plain", "rules", "console")
_TAG = re.compile(r'<(/?)(\w+)(?: class="([\w-]*))?[^>]*>')
_INLINE: dict[str, dict[str, Any]] = {
    "b": {"bold": True},
    "strong": {"bold": True},
    "i": {"italic": True},
    "em": {"italic": True},
    "nobr": {"unbroken": True},
    "span": {},
}
_BREAKS = {"br", "p", "li", "div", "tr", "h1", "h2", "h3", "h4"}
_CJK = "\u2e80-\u9fff\uac00-\ud7af\uff00-\uffef"
# Each piece ends where a line may break: after spaces, a dash in a word, or a CJK character.
_PIECE = re.compile(rf"[{_CJK}] *|[^ {_CJK}]*?\w[-–—](?=[^\W\d])|[^ {_CJK}]+ *| +")


class Style(NamedTuple):
    font: str = "text"
    """`text`, `heading`, `label` or `hand`."""
    bold: bool = False
    italic: bool = False
    spacing: float = 0
    """The CSS `letter-spacing`, in ems."""
    word_spacing: float = 0
    scale: float = 1
    """Its size, as a share of its paragraph's."""
    unbroken: bool = False
    """No line ends at a hyphen in it."""


class _Word(NamedTuple):
    ems: float
    space: float
    """The width of the space after it, in ems."""


class Measure:
    """Each method takes Markdown, HTML from a template, or a list of paragraphs of either."""

    def __init__(self, theme: Theme, fonts: Fonts, spans: Mapping[str, Any] | None = None) -> None:
        """`spans` gives fields of `Style` for inline elements, by their first class."""
        self._fonts, self._families, self._spans = fonts, theme.families(), spans or {}
        self._capitals = theme.capitals
        self.bar_padding = 0 if theme.heading_style in _FLUSH_HEADINGS else 6.4
        """The most that a heading's bar takes from its width, on both sides together."""
        self._known: dict[tuple[str, Style], list[list[_Word]]] = {}

    def functions(self) -> dict[str, Callable[..., float]]:
        """Return the methods under the names that templates call them by."""
        return {
            "text_width": self.width,
            "text_lines": self.lines,
            "text_height": self.height,
            "fit_size": self.fit_size,
            "heading_size": lambda words, width, most, wrap=False: self.fit_size(
                words, width, most, lines=2 if wrap else 1, font="heading"
            ),
        }

    def width(self, words: Any, size: float, **style: Any) -> float:
        """Return the width of the widest paragraph, unwrapped."""
        return max(self._wrap(words, float("inf"), size, Style(**style)), default=0)

    def longest_word(self, words: Any, size: float, **style: Any) -> float:
        """Return the narrowest width that the text can wrap to."""
        return max(self._wrap(words, 0, size, Style(**style)), default=0)

    def lines(self, words: Any, width: float, size: float, **style: Any) -> int:
        """Return how many lines the text takes when it wraps to `width`."""
        widths = self._wrap(words, width, size, Style(**style))
        # A word that is too wide is counted as broken.
        return sum(ceil(line / max(float(width), 1)) for line in widths)

    def height(
        self, words: Any, width: float, size: float, leading: float = LEADING, **style: Any
    ) -> float:
        """Return the height of the text when it wraps to `width`."""
        return self.lines(words, width, size, **style) * float(size) * leading / MM

    def fit_size(
        self,
        words: Any,
        width: float,
        most: float,
        height: float | None = None,
        lines: int | None = None,
        leading: float = LEADING,
        least: float = SMALLEST,
        **style: Any,
    ) -> float:
        """Return the largest size, to 0.1 pt, at which the text fits; or `least` if none does."""

        def fits(size: float) -> bool:
            widths = self._wrap(words, width, size, Style(**style))
            if height is not None and len(widths) * size * leading / MM > height:
                return False
            most_lines = lines or (1 if height is None else len(widths))
            return len(widths) <= most_lines and max(widths, default=0) <= width

        if most <= least or fits(most):
            return most
        low, high = round(least * 10), round(most * 10)
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if fits(middle / 10) else (low, middle)
        return low / 10

    def _wrap(self, words: Any, width: float, size: float, style: Style) -> list[float]:
        """Return the width of each line. A word that is too wide stands out on a line alone."""
        # Display faces set some pairs of letters further apart than their widths.
        slack, extra = (1.02, 0.0) if style.font == "heading" else (1.005, _WORD_SPACING / MM)
        em, widths = float(size) * slack / MM, []
        for paragraph in self._paragraphs(words, style):
            used = gap = 0.0
            for word in paragraph:
                if used and used + gap + word.ems * em > width:
                    widths.append(used)
                    used = gap = 0.0
                used += gap + word.ems * em
                gap = word.space * em + extra if word.space else 0
            widths.append(used)
        return widths

    def _paragraphs(self, words: Any, style: Style) -> Sequence[Sequence[_Word]]:
        if isinstance(words, list):
            return [one for part in words for one in self._paragraphs(part, style)]
        html = str(words if isinstance(words, Markup) else inline_html(show(words)))
        if (html, style) not in self._known:
            self._known[html, style] = self._read(html, style)
        return self._known[html, style]

    def _read(self, html: str, style: Style) -> list[list[_Word]]:
        paragraphs: list[list[_Word]] = [[]]
        styles, parts = [style], [*_TAG.split(html), "", "", ""]
        for text, closing, tag, css in zip(*(parts[n::4] for n in range(4)), strict=True):
            now = styles[-1]
            words = paragraphs[-1]
            for at, piece in enumerate(_PIECE.findall(unescape(re.sub(r"[ \t\n]+", " ", text)))):
                ems = self._ems(piece.rstrip(" "), now)
                space = self._ems(" ", now) if piece.endswith(" ") else 0
                # A word may change style part way through.
                joins = at == 0 or now.unbroken
                if words and (not ems or (joins and not words[-1].space)):
                    ems += words.pop().ems
                if ems:
                    words.append(_Word(ems, space))
            if tag in _INLINE and closing:
                styles = styles[:-1] or styles
            elif tag in _INLINE:
                styles.append(now._replace(**_INLINE[tag] | self._spans.get(css, {})))
            elif tag in _BREAKS:
                paragraphs.append([])
        return [one for one in paragraphs if one]

    def _ems(self, text: str, style: Style) -> float:
        if style.font not in self._families:
            raise error(
                f'there is no "{style.font}" font', hint=suggest(style.font, self._families)
            )
        weight = 700 if style.bold or style.font == "heading" else 400
        family = self._fonts.family(self._families[style.font])
        chain = self._fonts.chain((family,), weight, style.italic)
        text = text.upper() if self._capitals and style.font == "heading" else text
        widths = (next((font.widths[c] for font in chain if c in font.widths), 1) for c in text)
        spacing = style.spacing * len(text) + style.word_spacing * text.count(" ")
        return (sum(widths) + spacing) * style.scale
