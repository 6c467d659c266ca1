"""Patches WeasyPrint."""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any

from goblinprint.layout.patches.columns import columns_layout
from goblinprint.layout.patches.line_breaks import split_first_line
from goblinprint.layout.patches.page_references import (
    cache_target_page_counters,
    collect_missing_counters,
)


@contextlib.contextmanager
def patched_weasyprint() -> Iterator[None]:
    """Ours stand in for WeasyPrint's functions of the same names, and are handed the originals."""
    from weasyprint.css.targets import TargetCollector
    from weasyprint.layout import block, inline

    with (
        _patch(block, columns_layout),
        _patch(inline, split_first_line),
        _patch(TargetCollector, collect_missing_counters),
        _patch(TargetCollector, cache_target_page_counters),
    ):
        yield


@contextlib.contextmanager
def _patch(owner: object, ours: Callable[..., Any]) -> Iterator[None]:
    theirs = getattr(owner, ours.__name__)
    setattr(owner, ours.__name__, lambda *values, **named: ours(theirs, *values, **named))
    try:
        yield
    finally:
        setattr(owner, ours.__name__, theirs)
