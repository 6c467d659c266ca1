"""Looks through any PDF for what would print badly or be refused."""

from goblinprint.press.preflight.checks import preflight
from goblinprint.press.preflight.findings import Finding, as_problems

__all__ = ["Finding", "as_problems", "preflight"]
