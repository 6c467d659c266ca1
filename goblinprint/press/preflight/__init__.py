"""Looks through any PDF for what would print badly or be refused."""

from goblinprint.press.preflight.checks import preflight
from goblinprint.press.preflight.findings import Finding, as_problems
from goblinprint.press.preflight.raster import ink_cover

__all__ = ["Finding", "as_problems", "ink_cover", "preflight"]
