"""Slots that show a picture: a portrait, a dial or a pack's art."""

from abc import abstractmethod
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from goblinprint.art.picture import Picture
from goblinprint.assets.images import Image
from goblinprint.assets.pictures import data_url
from goblinprint.diagnostics import GoblinprintError, at_span, error
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import Record, written_at
from goblinprint.stamping.formulas import SlotFormulas
from goblinprint.stamping.kinds.base import Checkbox, SlotKind, SlotValue, TextField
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

    def fill_html(self, content: Picture | Image, element: Element) -> None:
        size = f"width:{self.slot.width}pt;height:{self.slot.height}pt"
        style = (
            f"position:absolute;display:block;{size};object-fit:contain;object-position:50% 100%"
        )
        SubElement(element, "img", src=data_url(content), alt=content.alt, style=style)

    def fields(self, value: SlotValue | None) -> list[TextField | Checkbox]:
        return []

    def words(self, formulas: SlotFormulas, scope: Scope) -> Paragraphs:
        return ()


class PortraitSlot(PictureSlot):
    is_backdrop = True

    def read(self, value: Any, formulas: SlotFormulas, scope: Scope) -> Picture | Image | None:
        if not isinstance(value, Record):
            raise error("a portrait slot needs a character", formulas.parts[0].at, "write `this`")
        return self.context.pictures.portrait(value)


class DialSlot(PictureSlot):
    def read(self, value: Any, formulas: SlotFormulas, scope: Scope) -> Picture:
        return self.context.pictures.dial(value, formulas.note(scope) if formulas.note else ())


class ArtSlot(PictureSlot):
    is_backdrop = True

    def read(self, value: Any, formulas: SlotFormulas, scope: Scope) -> Picture | Image:
        return self.context.pictures.art(value, str(scope["this"]))
