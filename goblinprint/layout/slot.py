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
    """Its other `data-` attributes, as macros/slots.html writes them."""

    @property
    def kind(self) -> str:
        return self.data.get("kind", "text")

    @property
    def box(self) -> tuple[float, float, float, float]:
        return self.x, self.y, self.width, self.height

    @property
    def corners(self) -> tuple[float, float, float, float]:
        return self.x, self.y, round(self.x + self.width, 2), round(self.y + self.height, 2)

    @property
    def label(self) -> str:
        return self.data.get("label") or self.name.replace("_", " ").capitalize()

    @property
    def turn(self) -> tuple[int, int]:
        """The cosine and sine of its anticlockwise turn about its centre, on a game's own form."""
        return [(1, 0), (0, 1), (-1, 0), (0, -1)][int(self.data.get("turn", 0)) // 90]
