"""Slots that hold text."""

from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from xml.etree.ElementTree import Element, SubElement

from goblinprint.assets.vector import colour
from goblinprint.diagnostics import error
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import flat, show
from goblinprint.markdown.inline import Run, runs
from goblinprint.stamping.formulas import SlotFormulas
from goblinprint.stamping.kinds.base import Checkbox, SlotKind, SlotValue, TextField
from goblinprint.stamping.operators import Unstampable, Used, draw_text
from goblinprint.stamping.text_fit import Fit, Paragraphs, needs_shaping, note_size, top_margin

_STYLE = attrgetter("font", "run.small")
# A template's CSS may ask for any of these, but the fitter and the stamper know none of them.
_AS_MEASURED = (
    "letter-spacing:0;word-spacing:0;text-indent:0;text-transform:none;font-kerning:none;"
    "font-variant-ligatures:none;font-variant-caps:normal;hyphens:none;"
)


class TextSlot(SlotKind[Fit]):
    def evaluate(self, formulas: SlotFormulas, scope: Scope) -> Paragraphs:
        value = formulas.value(scope)
        note = show(formulas.note(scope)) if formulas.note else ""
        if isinstance(value, tuple):
            return _paragraphs(note, *map(show, flat(value)))
        return _paragraphs(note, show(value))

    words = evaluate

    def fit(self, value: Paragraphs) -> SlotValue:
        slot = self.slot
        if slot.width < 5 or slot.height < 5:
            at = self.context.assets.find_in_template(slot.name)
            raise error(f'the slot "{slot.name}" has no room', at, "give it a width and a height")
        fit = self.fitter.fit(slot, value)
        return SlotValue(self, fit, () if fit.whole else value)

    def stamp(self, content: Fit, used: Used) -> str:
        slot, fit, fonts = self.slot, content, self.context.fonts
        face = fonts.chain(slot.families, slot.weight, slot.italic)[0]
        # CSS centres the font's own height in each line; doing the same keeps both paths alike.
        drop = fit.pitch / 2 + (face.ascent - face.descent) * fit.size / 2
        y = slot.y + slot.height - top_margin(slot, fit) - drop
        steps = [f"BT {colour(slot.colour)} rg"]
        for line in fit.lines:
            x = slot.x
            if slot.align in ("center", "right"):
                x += (slot.width - fit.width_of(line)) / (2 if slot.align == "center" else 1)
            steps.append(f"1 0 0 1 {x:.2f} {y:.2f} Tm")
            for (font, small), spans in groupby(line, _STYLE):
                size = note_size(fit.size) if small else fit.size
                steps.append(draw_text("".join([s.text for s in spans]), font, size, fonts, used))
            y -= fit.pitch
        return " ".join([*steps, "ET"])

    def fill_html(self, content: Fit, element: Element) -> None:
        """Keep the fitter's line breaks, unless shaping will change the widths that it went by."""
        slot, fit = self.slot, content
        reflow = any(needs_shaping(span.text) for line in fit.lines for span in line)
        style = f"{_AS_MEASURED}font-size:{fit.size}pt;line-height:{fit.pitch}pt;"
        style += f"padding-top:{top_margin(slot, fit)}pt;"
        # Out of the flow, a value cannot move the blank's own boxes from under the form's fields.
        style += "" if reflow else f"white-space:pre;position:absolute;width:{slot.width}pt"
        box, paragraph = SubElement(element, "div", style=style), None
        for number, line in enumerate(fit.lines):
            if paragraph is None:
                paragraph = SubElement(box, "div", dir="auto")
            for css, spans in groupby(line, lambda span: _css(span.run, fit.size)):
                text = SubElement(paragraph, "span", style=css)
                text.text = "".join(span.text for span in spans)
            # Pango will not reliably break inside a word, so the fitter's own break is kept there.
            split_word = line and len(line[-1].text) == 1 and len(line[-1].run.text) > 1
            if number in fit.ends or split_word:
                paragraph = None
            elif line and number + 1 < len(fit.lines):
                text.tail = " " if reflow else "\n"

    def fields(self, value: SlotValue | None) -> list[TextField | Checkbox]:
        slot, tall = self.slot, self.slot.height >= 1.5 * self.slot.pitch
        if "fixed" in slot.data:
            return []
        if not value:
            return [TextField(slot, None, "", slot.size, tall)]
        fit: Fit = value.content
        lines = ("".join(span.text for span in line) for line in fit.lines)
        text = "".join(line + ("\n" if n in fit.ends else " ") for n, line in enumerate(lines))
        # What cannot be stamped cannot be a field's appearance, so it stays printed on the page.
        with suppress(Unstampable):
            if value.stamp:
                return [TextField(slot, value, text.strip(), fit.size, tall or len(fit.lines) > 1)]
        return []


def _css(run: Run, size: float) -> str:
    css = "line-height:0" + ";font-weight:700" * run.bold + ";font-style:italic" * run.italic
    return f"{css};font-size:{note_size(size)}pt" if run.small else css


@lru_cache(maxsize=20_000, typed=True)
def _paragraphs(note: str, *texts: str) -> Paragraphs:
    """Make a paragraph of each text. The note follows the last, in smaller type."""
    found = [paragraph for text in texts if (paragraph := runs(text))]
    if small := runs(note, small=True):
        found[-1:] = [(*found[-1], Run(" "), *small) if found else small]
    return tuple(found)
