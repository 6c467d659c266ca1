"""Reads lengths as people type them: 9, 9pt, 9 pt, 0.5in, ½", 1,5 cm."""

import re
import unicodedata
from fractions import Fraction

from goblinprint.paper.sizes import INCH, MM

_POINTS = {
    **dict.fromkeys(("mm", "millimetre", "millimetres", "millimeter", "millimeters"), MM),
    **dict.fromkeys(("in", "inch", "inches", '"', "”", "″"), INCH),
    **dict.fromkeys(("pt", "pts", "point", "points"), 1.0),
    "cm": 10 * MM,
}
_UNIT = "|".join(sorted(_POINTS, key=len, reverse=True))
_NUMBER = r"(?:\d{1,4} )?\d{1,2}/[1-9]\d?|\d{0,4} ?[¼½¾⅛⅜⅝⅞]|\d{0,4}[.,]\d{1,20}|\d{1,4}"
_LENGTH = re.compile(rf"\s*({_NUMBER})(?![\d./])\s*({_UNIT})?(?:[\s,x×*]|by)*")


def lengths(text: str, usual_unit: str | None) -> list[float]:
    """Return each length in points, or nothing if the text is not a row of lengths.

    A number with no unit takes the next unit along, as in "6 x 9 in", or else the usual one.
    """
    text, found, at = text.strip().lower(), [], 0
    while match := _LENGTH.match(text, at):
        found.append(match.groups())
        at = match.end()
    points: list[float] = []
    unit = usual_unit
    for number, own in reversed(found):
        if at < len(text) or not (unit := own or unit):
            return []
        points.insert(0, _number(number) * _POINTS[unit])
    return points


def _number(text: str) -> float:
    if not text[-1].isdecimal():
        return float(text[:-1].strip() or 0) + unicodedata.numeric(text[-1])
    return float(sum(map(Fraction, text.replace(",", ".").split())))
