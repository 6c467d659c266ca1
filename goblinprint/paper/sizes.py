"""Units, sizes of paper and the limits of printing, in points."""

from typing import Literal, NamedTuple

Flip = Literal["long", "short"]
"""The edge that a printer turns a sheet on."""
CardMode = Literal["single", "fold", "duplex"]

INCH = 72.0
MM = INCH / 25.4
UNPRINTABLE = 5 * MM
"""The edge that home printers leave blank."""
SMALLEST = 7.0
"""The smallest type that is printed."""


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)


PAPERS = {"a4": Size(210 * MM, 297 * MM), "letter": Size(8.5 * INCH, 11 * INCH)}
