"""Suggests how to quote a line that YAML would misread."""

import json
import re

from goblinprint.diagnostics import Span

_KEY = re.compile(r"\s*(?:-\s+)*[^\s:\[{\"'][^:]{0,40}:\s+")
_ITEM = re.compile(r"\s*(?:-\s+)+(?![a-z_]+:\s)")
_RISKY = re.compile(r"""^[\[{*&!%@`|>"']|: |:$""")


def quoting_hint(
    at: Span | None, *, only_if_risky: bool = False, to_the_end: bool = False, item: bool = False
) -> str:
    """Return a hint that shows the line with its text in quotes, ready to paste.

    The text starts after the line's key or dash. It starts at the span's column for an `item`, and
    for `to_the_end` if anything is there. With `only_if_risky`, harmless text gets no hint.
    """
    lines = at.source.text.split("\n") if at else []
    if at is None or not 0 < at.line <= len(lines):
        return "put the text in double quotes"
    line = lines[at.line - 1].rstrip()
    lead = _ITEM.match(line) or _KEY.match(line)
    start = lead.end() if lead else len(line) - len(line.lstrip())
    if item or (to_the_end and line[at.column - 1 : at.column].strip()):
        start = at.column - 1
    if only_if_risky and not (lead and _RISKY.search(line[start:])):
        return ""
    quoted = json.dumps(line[start:], ensure_ascii=False)
    return f"put the text in quotes: {line[:start].lstrip()}{quoted}"
