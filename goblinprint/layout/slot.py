"""A write-in place on a laid-out page."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Slot:
    """Measured in points from the page's bottom left corner."""

    name: str
    page: int
    x: float
    y: float
    width: float
    height: float
    families: tuple[str, ...]
    size: float
    pitch: float
    weight: int
    italic: bool
    colour: str
    align: str
    data: dict[str, str]
    """Its other `data-` attributes: kind, value, note, each, index, label, ruled, valign, fixed."""

    @property
    def kind(self) -> str:
        return self.data.get("kind", "text")

    @property
    def label(self) -> str:
        return self.data.get("label") or self.name.replace("_", " ").capitalize()
