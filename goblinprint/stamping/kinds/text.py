"""Slots that hold text."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, groupby
from operator import attrgetter
from pathlib import PurePosixPath
from xml.etree.ElementTree import Element, SubElement

from goblinprint.assets.pictures import address_of
from goblinprint.assets.vector import colour
from goblinprint.diagnostics import error
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import flat, show
from goblinprint.markdown.inline import Run
from goblinprint.markdown.lines import lined_runs
from goblinprint.stamping.formulas import SlotFormulas
from goblinprint.stamping.kinds.base import Checkbox, SlotKind, SlotValue, Tag, TextField
from goblinprint.stamping.operators import Unstampable, Used, draw_picture, draw_text
from goblinprint.stamping.text_fit import (
    Fit,
    Line,
    Paragraphs,
    Span,
    needs_shaping,
    note_size,
    top_margin,
)

_STYLE = attrgetter("font", "run.small", "run.struck", "run.icon")
_RUN_TOGETHER = "has no room for its line breaks, so the lines are run together"
_BEFORE_RULE = 3
_ICON_DROP = 0.2
"""How far an icon hangs below the line, in ems. It is one em tall."""
# A template's CSS may ask for any of these, but the fitter and the stamper know none of them.
_AS_MEASURED = (
    "letter-spacing:0;word-spacing:0;text-indent:0;text-transform:none;font-kerning:none;"
    "font-variant-ligatures:none;font-variant-caps:normal;hyphens:none;"
)


@dataclass(frozen=True)
class Typeset:
    """A value that is already in paragraphs of styled runs."""

    paragraphs: Paragraphs


class TextSlot(SlotKind[Fit]):
    def evaluate(self, formulas: SlotFormulas, scope: Scope) -> Paragraphs:
        value = formulas.value(scope)
        if type(value) is Typeset:
            return value.paragraphs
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
        has_breaks = False
        for run in chain(*value):
            has_breaks |= "\n" in run.text
            if run.bold or run.italic:
                self._warn_of_missing_style(run)
        if has_breaks and slot.height < 1.5 * slot.pitch:
            value, has_breaks = _run_together(value), False
        fit = self.fitter.fit(slot, value)
        if has_breaks and not fit.whole:
            tight = self.fitter.fit(slot, _run_together(value))
            if tight.whole:
                return SlotValue(self, tight, warning=f"its {slot.label.lower()} {_RUN_TOGETHER}")
        return SlotValue(self, fit, () if fit.whole else value)

    def _warn_of_missing_style(self, run: Run) -> None:
        fonts, text_font = self.context.fonts, self.context.game.content.theme.text_font
        for style in ("bold", "italic"):
            if getattr(run, style):
                self.context.warn(*fonts.missing_style(self.slot.families, style, text_font))

    def _align(self, fit: Fit) -> str:
        """Return the slot's alignment, except that a list is always set from the left."""
        is_list = any(line and line[0].run.bullet for line in fit.lines)
        return "left" if is_list else self.slot.align

    def stamp(self, content: Fit, used: Used) -> str:
        slot, fit, fonts = self.slot, content, self.context.fonts
        face = fonts.chain(slot.families, slot.weight, slot.italic)[0]
        # CSS centres the font's own height in each line; doing the same keeps both paths alike.
        drop = fit.pitch / 2 + (face.ascent - face.descent) * fit.size / 2
        y = slot.y + slot.height - top_margin(slot, fit) - drop
        share = {"center": 0.5, "right": 1}.get(slot.align, 0) * (self._align(fit) != "left")
        steps, strokes, icons = [f"BT {colour(slot.colour)} rg"], [], []
        for line in fit.lines:
            x = slot.x + line.indent + (share and share * (slot.width - fit.width_of(line)))
            y -= line.gap * fit.pitch
            steps.append(f"1 0 0 1 {x:.2f} {y:.2f} Tm")
            done = 0
            if heading := line and line[0].run.heading:
                steps.append(f"{colour(heading)} rg")
                used_up = min(slot.width, fit.width_of(line) + _BEFORE_RULE)
                rule = f"{x + used_up:.2f} {y + fit.size / 5:.2f} {slot.width - used_up:.2f} 0.5"
                strokes.append(f"q {colour(heading)} rg {rule} re f Q")
            for (font, small, struck, icon), group in groupby(line, _STYLE):
                size, spans = note_size(fit.size) if small else fit.size, list(group)
                if icon:
                    left = x + fit.width_of(line[:done])
                    for span in spans:
                        box = left, y - _ICON_DROP * size, span.ems * size, size
                        icons.append(
                            draw_picture(self.context.pictures.art(icon), box, fonts, used)
                        )
                        left += span.ems * size
                    steps.append(f"1 0 0 1 {left:.2f} {y:.2f} Tm")
                else:
                    steps.append(
                        draw_text("".join([s.text for s in spans]), font, size, fonts, used)
                    )
                if struck:
                    left, wide = x + fit.width_of(line[:done]), fit.width_of(spans)
                    strokes.append(f"{left:.2f} {y + size / 4:.2f} {wide:.2f} {size / 16:.2f} re f")
                done += len(spans)
            steps += [f"{colour(slot.colour)} rg"] if heading else []
            y -= fit.pitch
        return " ".join([*steps, "ET", *strokes, *icons])

    def tag(self, content: Fit) -> Tag:
        """Give screen readers the typed words, if line breaks or icons would garble them."""
        is_plain = len(content.lines) == 1 and not any(span.run.icon for span in content.lines[0])
        return Tag(words="" if is_plain else _as_typed(content))

    def fill_html(self, content: Fit, element: Element) -> None:
        """Keep the fitter's line breaks, unless shaping will change the widths that it went by."""
        slot, fit = self.slot, content
        reflow = any(needs_shaping(span.text) for line in fit.lines for span in line)
        style = f"{_AS_MEASURED}font-size:{fit.size}pt;line-height:{fit.pitch}pt;"
        style += f"padding-top:{top_margin(slot, fit)}pt;"
        style += "" if self._align(fit) == slot.align else "text-align:start;"
        # Out of the flow, a value cannot move the blank's own boxes from under the form's fields.
        style += "" if reflow else f"white-space:pre;position:absolute;width:{slot.width}pt"
        box, paragraph = SubElement(element, "div", style=style), None
        for line in fit.lines:
            if paragraph is None:
                bullet = fit.width_of(
                    span for span in line if span.run.bullet and line[0].run.bullet
                )
                css = f"padding:{line.gap * fit.pitch}pt 0 0 {line.indent + bullet}pt"
                heading = line[0].run.heading if line else ""
                css += f";color:{heading}" if heading else ""
                paragraph = SubElement(
                    box, "div", dir="auto", style=f"{css};text-indent:-{bullet}pt"
                )
                paragraph.extend([_rule_html(line, fit, slot.width)] if heading else [])
            for (css, icon), spans in groupby(line, lambda s: (_css(s.run, fit.size), s.run.icon)):
                text = SubElement(paragraph, "span", style=css)
                if icon:
                    text.extend(map(self._icon_html, spans))
                else:
                    text.text = "".join(span.text for span in spans)
            # Pango will not reliably break inside a word, so the fitter's own break is kept there.
            split_word = line and len(line[-1].text) == 1 and len(line[-1].run.text) > 1
            if line.ends or split_word:
                paragraph = None
            elif line and line is not fit.lines[-1]:
                text.tail = " " if reflow else "\n"

    def _icon_html(self, span: Span) -> Element:
        icon = self.context.pictures.art(span.run.icon, span.run.text)
        # The margins give it no height, so that it cannot push the lines apart.
        size = f"width:{span.ems}em;height:1em;margin:-{1 - _ICON_DROP}em 0 -{_ICON_DROP}em"
        style = f"{size};display:inline;vertical-align:baseline;object-fit:contain"
        return Element("img", src=address_of(icon), alt=icon.alt, style=style)

    def fields(self, value: SlotValue | None) -> list[TextField | Checkbox]:
        slot, tall = self.slot, self.slot.height >= 1.5 * self.slot.pitch
        if "fixed" in slot.data:
            return []
        if not value:
            return [TextField(slot, None, "", slot.size, tall)]
        fit: Fit = value.content
        # What cannot be stamped cannot be a field's appearance, so it stays printed on the page.
        with suppress(Unstampable):
            if value.stamp:
                return [
                    TextField(slot, value, _as_typed(fit), fit.size, tall or len(fit.lines) > 1)
                ]
        return []


def plain_words(paragraphs: Paragraphs) -> str:
    return " ".join("".join(run.text for run in one if not run.bullet) for one in paragraphs)


def _run_together(paragraphs: Paragraphs) -> Paragraphs:
    return tuple(
        tuple(run._replace(text=run.text.replace("\n", " "), bullet=False) for run in paragraph)
        for paragraph in paragraphs
    )


def _as_typed(fit: Fit) -> str:
    text = ""
    for line in fit.lines:
        words = "".join(_spelt(span.run) if span.run.icon else span.text for span in line)
        text += "\n" * bool(line.gap) + words + ("\n" if line.ends else " ")
    return text.strip()


def _spelt(icon: Run) -> str:
    """Name an icon in words, which is all that a field can hold once it is edited."""
    return f"[{icon.text or PurePosixPath(icon.icon).stem}]"


def _rule_html(line: Line, fit: Fit, width: float) -> Element:
    """Return the rule that follows a heading."""
    left = min(width, fit.width_of(line) + _BEFORE_RULE)
    place = f"margin:{0.55 * fit.pitch}pt 0 0 {left}pt;width:{width - left}pt"
    return Element("div", style=f"position:absolute;{place};border-top:0.5pt solid")


def _css(run: Run, size: float) -> str:
    css = "line-height:0" + ";font-weight:700" * run.bold + ";font-style:italic" * run.italic
    css += ";text-decoration:line-through" * run.struck
    return f"{css};font-size:{note_size(size)}pt" if run.small else css


def _paragraphs(note: str, *texts: str) -> Paragraphs:
    """Make a paragraph of each text. The note follows the last, in smaller type."""
    found = [paragraph for text in texts if (paragraph := lined_runs(text))]
    if small := lined_runs(note, small=True):
        found[-1:] = [(*found[-1], Run(" "), *small) if found else small]
    return tuple(found)
