"""Ranges of results, as people type them: 4, 2-5, 2 to 5, 96-00, 12+, 7-."""

import re
from typing import NamedTuple

from goblinprint.diagnostics import error

_DASHES = str.maketrans("–—−‑", "----")
_END = r"([+-]?\d{1,9})"
_BAND = re.compile(
    rf"{_END}\s*(?:(?:-|to|\.\.)\s*{_END}|(\+|or more|or higher)|(-|or less|or lower))?"
)
_FAR = 10**12


class Band(NamedTuple):
    low: int
    high: int

    def holds(self, result: int) -> bool:
        return self.low <= result <= self.high

    @property
    def closed(self) -> bool:
        return self.low > -_FAR and self.high < _FAR

    def __str__(self) -> str:
        if not self.closed:
            return f"{self.low}+" if self.high == _FAR else f"{self.high}−"
        if self.low == self.high:
            return str(self.low)
        return f"{self.low} to {self.high}" if self.low < 0 else f"{self.low}–{self.high}"


def find_band(text: str) -> Band | None:
    found = _BAND.fullmatch(text.translate(_DASHES).strip().lower())
    if not found:
        return None
    first, last, upward, downward = found.groups()
    # Percentile dice show 100 as 00.
    low, high = (100 if end == "00" else int(end) for end in (first, last or first))
    if first == "00" and last not in (None, "00"):
        low = 0
    return Band(-_FAR if downward else low, _FAR if upward else high)


def band(text: str) -> Band:
    found, at = find_band(text), getattr(text, "at", None)
    if found is None:
        raise error(f'"{text}" is not a number or a range', at, "write 4, 2-5, 12+ or 7-")
    if found.low > found.high:
        raise error(f'"{text}" runs backwards', at, f"write {found.high} to {found.low}")
    return found


def bands_of(results: list[int], possible: list[int]) -> str:
    """Write results as runs, such as "1–3, 6". A run may skip what cannot be rolled."""
    position = {result: index for index, result in enumerate(possible)}
    runs: list[Band] = []
    for result in sorted(results):
        if runs and position[result] == position[runs[-1].high] + 1:
            runs[-1] = Band(runs[-1].low, result)
        else:
            runs.append(Band(result, result))
    return ", ".join(map(str, runs))
