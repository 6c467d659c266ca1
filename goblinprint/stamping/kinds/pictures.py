"""Slots that show a picture: a portrait, a dial or a pack's art."""

from abc import abstractmethod
from dataclasses import replace
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from goblinprint.art.parts import colours_of, is_black, recoloured
from goblinprint.art.picture import Layer, Picture
from goblinprint.assets.focus import focal_point
from goblinprint.assets.images import Image
from goblinprint.assets.pictures import address_of, is_opaque
from goblinprint.diagnostics import GoblinprintError, at_span, error
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import Record, show, written_at
from goblinprint.stamping.crop import Crop, cropped_to
from goblinprint.stamping.formulas import SlotFormulas
from goblinprint.stamping.kinds.base import Checkbox, SlotKind, SlotValue, Tag, TextField
from goblinprint.stamping.operators import Used, draw_picture
from goblinprint.stamping.text_fit import Paragraphs


class PictureSlot(SlotKind[Picture | Image]):
    """A slot that is drawn as one picture. A subclass need only say which."""

    remembers = 0

    @abstractmethod
    def read(self, value: Any, formulas: SlotFormulas, scope: Scope) -> Any:
        """Turn the formula's value, which is not empty, into what `fit` takes."""

    def evaluate(self, formulas: SlotFormulas, scope: Scope) -> Any:
        if not (value := formulas.value(scope)):
            return None
        try:
            return self.read(value, formulas, scope)
        except GoblinprintError:
            with at_span(written_at(scope["this"]) or formulas.parts[0].at):
                raise

    def fit(self, value: Any) -> SlotValue:
        return SlotValue(self, value)

    def stamp(self, content: Picture | Image, used: Used) -> str:
        return draw_picture(content, self.slot.box, self.context.fonts, used)

    def tag(self, content: Picture | Image | Crop) -> Tag:
        picture = content[0] if isinstance(content, Crop) else content
        return Tag("Figure", picture.alt or self.slot.label, self.slot.corners)

    def fill_html(self, content: Picture | Image, element: Element) -> None:
        size = f"width:{self.slot.width}pt;height:{self.slot.height}pt"
        style = (
            f"position:absolute;display:block;{size};object-fit:contain;object-position:50% 100%"
        )
        SubElement(element, "img", src=address_of(content), alt=content.alt, style=style)

    def fields(self, value: SlotValue | None) -> list[TextField | Checkbox]:
        return []

    def words(self, formulas: SlotFormulas, scope: Scope) -> Paragraphs:
        return ()


class _PhotoSlot(PictureSlot):
    """A picture that may be a photo, which `crop` cuts down to the slot's shape."""

    is_backdrop = True

    def evaluate(self, formulas: SlotFormulas, scope: Scope) -> Any:
        found = super().evaluate(formulas, scope)
        # A drawing, or a figure that is cut out, would lose its edges.
        if "crop" not in self.slot.data or not (found and is_opaque(found)):
            return found
        with at_span(written_at(scope["this"]) or formulas.parts[0].at):
            focus = focal_point(show(formulas.focus(scope)) if formulas.focus else "")
        return cropped_to(found, self.slot.width, self.slot.height, focus)

    def stamp(self, content: Picture | Image | Crop, used: Used) -> str:
        if not isinstance(content, Crop):
            return super().stamp(content, used)
        slot, (photo, left, top, width, height) = self.slot, content
        box = slot.x - left, slot.y + slot.height + top - height, width, height
        drawn = draw_picture(photo, box, self.context.fonts, used)
        return "q {} {} {} {} re W n {} Q".format(*slot.box, drawn)

    def fill_html(self, content: Picture | Image | Crop, element: Element) -> None:
        if not isinstance(content, Crop):
            super().fill_html(content, element)
            return
        slot, (photo, left, top, width, height) = self.slot, content
        style = f"position:absolute;overflow:hidden;width:{slot.width}pt;height:{slot.height}pt"
        window = SubElement(element, "div", style=style)
        style = f"position:absolute;left:{-left}pt;top:{-top}pt;width:{width}pt;height:{height}pt"
        style += ";max-width:none;max-height:none"
        SubElement(window, "img", src=address_of(photo), alt=photo.alt, style=style)


class PortraitSlot(_PhotoSlot):
    def read(self, value: Any, formulas: SlotFormulas, scope: Scope) -> Picture | Image | None:
        if not isinstance(value, Record):
            raise error("a portrait slot needs a character", formulas.parts[0].at, "write `this`")
        return self.context.pictures.portrait(value)


class ArtSlot(_PhotoSlot):
    def read(self, value: Any, formulas: SlotFormulas, scope: Scope) -> Picture | Image:
        return self.context.pictures.art(value, str(scope["this"]))


class IconSlot(ArtSlot):
    """A picture that takes the slot's colour, if it is drawn in black alone."""

    def read(self, value: Any, formulas: SlotFormulas, scope: Scope) -> Picture | Image:
        icon = self.context.pictures.art(value)
        if not isinstance(icon, Picture) or not all(is_black(one.svg) for one in icon.layers):
            return icon
        return replace(icon, layers=tuple(map(self._painted, icon.layers)))

    def _painted(self, layer: Layer) -> Layer:
        swaps = tuple((one, self.slot.colour) for one in sorted(colours_of(layer.svg) - {"none"}))
        return layer._replace(
            svg=f'<g fill="{self.slot.colour}">{recoloured(layer.svg, swaps)}</g>'
        )
