"""What preflight found, and how it is told to the user."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from goblinprint.diagnostics import Problem, Span

Severity = Literal["error", "warning"]
Check = Literal[
    "boxes", "page-count", "fonts", "resolution", "colour", "ink", "transparency", "tiny-text",
    "safe-zone", "bleed", "barcode",
]  # fmt: skip


@dataclass(frozen=True)
class Finding:
    check: Check
    severity: Severity
    message: str
    hint: str
    page: int | None = None
    """From 1; None when it is about the whole file."""


def as_problems(findings: Iterable[Finding], at: Span | None = None) -> list[Problem]:
    """Make one problem for each distinct finding, naming all its pages."""
    pages: dict[Finding, list[int]] = {}
    for finding in findings:
        numbers = pages.setdefault(replace(finding, page=None), [])
        numbers += [finding.page] if finding.page else []
    return [
        Problem(_named(numbers) + found.message, at, found.hint, found.severity == "warning")
        for found, numbers in pages.items()
    ]


def _named(pages: list[int]) -> str:
    """Name pages for the start of a message, as in `pages 1-3, 7: `."""
    if not pages:
        return ""
    runs = []
    for _, pairs in groupby(enumerate(sorted(set(pages))), lambda pair: pair[1] - pair[0]):
        first, *rest = (page for _, page in pairs)
        runs.append(f"{first}-{rest[-1]}" if rest else str(first))
    return f"page{'s' if len(pages) > 1 else ''} {', '.join(runs)}: "
