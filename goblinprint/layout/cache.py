"""The disk cache for rendered work. An entry keeps the files it read and the warnings it gave."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from goblinprint import cache
from goblinprint.assets.context import RenderContext
from goblinprint.assets.search_path import Reads
from goblinprint.diagnostics import Problem, Source, Span
from goblinprint.formula.reads import logs
from goblinprint.layout.pango import text_libraries


def load_cached(context: RenderContext, *key: object) -> cache.Entry | None:
    """Return an entry and repeat its warnings, unless a file that went into it has changed."""
    # Only a layout is keyed by its finished HTML. Any other entry spares a template its reads.
    if logs and key[0] != "layout":
        return None
    if (entry := cache.load(text_libraries(), *key)) is None:
        return None
    facts, reads, warnings, origin = entry.facts
    if (warnings and origin != _origin(context)) or not context.assets.unchanged(reads):
        return None
    context.warn(*(_warning(*stored) for stored in warnings))
    return cache.Entry(facts, entry.blobs)


def store_cached(
    context: RenderContext,
    entry: cache.Entry,
    reads: Reads,
    warnings: Sequence[Problem],
    *key: object,
) -> None:
    facts = [entry.facts, reads, list(map(_stored, dict.fromkeys(warnings))), _origin(context)]
    cache.store(cache.Entry(facts, entry.blobs), text_libraries(), *key)


def _origin(context: RenderContext) -> str:
    """Return what the file names and line numbers in a warning depend on."""
    pack = context.assets.pack
    return f"{Path.cwd()} {pack.path} {pack.digest}"


def _stored(warning: Problem) -> list[Any]:
    if not warning.at:
        return [warning.message, warning.hint]
    source, line, column = warning.at
    quoted = "".join(source.text.split("\n")[line - 1 : line])
    return [warning.message, warning.hint, source.name, line, column, quoted]


def _warning(
    message: str, hint: str, file: str = "", line: int = 0, column: int = 0, quoted: str = ""
) -> Problem:
    source = Source(file, quoted and "\n" * (line - 1) + quoted)
    return Problem(message, Span(source, line, column) if file else None, hint, warning=True)
