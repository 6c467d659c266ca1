"""Sets the text in an SVG in the pack's fonts, and turns its text boxes into plain lines."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element, SubElement

from goblinprint.assets.fonts import Font, Fonts, missing_glyph
from goblinprint.assets.svg.tree import pixels, visible_elements
from goblinprint.diagnostics import Problem, Span
from goblinprint.paper.wrap import wrap_text

_GENERIC = re.compile(r"(ui-)?(sans|serif|sans-serif|monospace)|cursive|fantasy|system-ui|", re.I)
_WEIGHTS = {"bold": 700, "bolder": 700, "lighter": 300}
_BOXES = {"flowRoot": "flowed text", "foreignObject": "HTML labels"}
_PARAGRAPHS = {"flowPara", "flowDiv", "div", "p", "br", "li", "tr", "h1", "h2", "h3"}
_LEADING = 1.25
_TO_PATHS = "convert the text to paths in your drawing program"


class TextSetter:
    """Sets the text of one SVG file, and remembers the fonts that it took."""

    def __init__(
        self, fonts: Fonts, text_font: str, at: Span | None, warn: Callable[[Problem], None]
    ) -> None:
        self._fonts, self._text_font, self._at, self._warn = fonts, text_font, at, warn
        self.used: dict[Font, None] = {}
        # Illustrator names a font as `AlegreyaSans-Bold`.
        self._families = {_squashed(font.family): font.family for font in fonts.all}

    def set(self, root: Element) -> None:
        for element, style in list(visible_elements(root, {})):
            if element.tag in _BOXES:
                self._unbox(element, style)
        for element, style in list(visible_elements(root, {})):
            if element.tag in ("text", "tspan", "textPath"):
                self._choose_font(element, style)

    def _chain(self, style: dict[str, str]) -> tuple[tuple[Font, ...], str]:
        """Return the fonts for this style, and the name of the font that it wanted, if missing."""
        names = [name.strip(" '\"\n") for name in style.get("font-family", "").split(",")]
        guesses = (guess for name in names for guess in (name, name.rpartition("-")[0]))
        family = next(filter(None, (self._families.get(_squashed(g)) for g in guesses)), "")
        weight = style.get("font-weight", "bold" if "-Bold" in names[0] else "")
        italic = style.get("font-style", "italic" if "Italic" in names[0] else "normal") != "normal"
        number = int(weight) if weight.isdecimal() else _WEIGHTS.get(weight, 400)
        chain = self._fonts.chain((family or self._text_font,), number, italic)
        return chain, "" if family or _GENERIC.fullmatch(names[0]) else names[0]

    def _choose_font(self, element: Element, style: dict[str, str]) -> None:
        chain, missing = self._chain(style)
        words = "".join([element.text or "", *(child.tail or "" for child in element)]).strip()
        if missing and words:
            message = f'there is no font "{missing}", so its text prints in {chain[0].family}'
            self._warn_of(message, f"put its file in the pack's fonts folder, or {_TO_PATHS}")
        fonts = dict.fromkeys([chain[0], *(self._font_for(letter, chain) for letter in words)])
        self.used |= fonts
        element.set("font-family", ",".join(f'"{font.family}"' for font in fonts))
        element.set("font-weight", str(chain[0].css_weight))
        element.set("font-style", "italic" if chain[0].italic else "normal")

    def _font_for(self, letter: str, chain: tuple[Font, ...]) -> Font:
        if font := next((font for font in chain if letter in font.widths), None):
            return font
        if letter.isspace() or unicodedata.category(letter) == "Cf":
            return chain[0]
        raise missing_glyph(letter, self._at)

    def _unbox(self, box: Element, style: dict[str, str]) -> None:
        """Replace a box of text, which neither renderer draws, with lines wrapped to its width."""
        frame = next(box.iter("rect"), box)
        x, y, width = (pixels(frame.get(name)) for name in ("x", "y", "width"))
        # The first element that holds words, and those around it, give the style for them all.
        holders = (inner for e, inner in visible_elements(box, style) if (e.text or "").strip())
        style = next(holders, style)
        size, (chain, _) = pixels(style.get("font-size")) or 16, self._chain(style)
        paragraphs = [words for words in "".join(_text_of(box)).split("\0") if words.strip()]
        if paragraphs or (box.tag == "foreignObject" and len(box)):
            feature = f"{_BOXES[box.tag]} ({box.tag})"
            self._warn_of(f"only the words of {feature} are printed, in one plain style", _TO_PATHS)
        share, anchor = {"center": (0.5, "middle"), "end": (1, "end"), "right": (1, "end")}.get(
            style.get("text-align", ""), (0, "start")
        )
        kept = {name: style[name] for name in style if name.startswith("font-")}
        kept |= {name: box.attrib[name] for name in ("transform", "opacity") if name in box.attrib}
        kept |= {"font-size": f"{size:g}", "text-anchor": anchor}
        if box.tag == "foreignObject":
            kept |= {"fill": style.get("color", "black"), "stroke": "none"}
        else:
            kept = box.attrib | {"fill": style.get("fill", "black")} | kept
        box.tag, box.attrib, box.text, box[:] = "g", kept, None, []

        def ems(text: str) -> float:
            return sum(self._font_for(letter, chain).widths.get(letter, 0) for letter in text)

        room = width / size or float("inf")
        lines = (line for words in paragraphs for line in wrap_text(words, room, ems))
        for number, line in enumerate(lines):
            baseline = y + size * (0.9 + _LEADING * number)
            SubElement(box, "text", x=f"{x + share * width:g}", y=f"{baseline:g}").text = line

    def _warn_of(self, message: str, hint: str) -> None:
        self._warn(Problem(message, self._at, hint, warning=True))


def _squashed(name: str) -> str:
    return re.sub(r"[\s_]", "", name).casefold()


def _text_of(element: Element) -> Iterator[str]:
    """Yield the text inside an element, with a null character between paragraphs."""
    name = element.tag.rpartition("}")[2]
    if name not in ("style", "script"):
        edge = "\0" if name in _PARAGRAPHS else ""
        yield edge + (element.text or "")
        for child in element:
            yield from _text_of(child)
            yield child.tail or ""
        yield edge
