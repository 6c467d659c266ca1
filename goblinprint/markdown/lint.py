"""Near misses of Markdown, which would otherwise be printed as they were typed."""

import re
from collections.abc import Iterator

from goblinprint.markdown.parser import PLACED

_PICTURE = r"[^()\[\]]*\.(?:png|jpe?g|svg|md)"
_UNREAD = "this link or picture cannot be read"
_SLIPS = [
    (r"\]\(#([^()]*)\)", _UNREAD, r"write it as (<#\1>)"),
    (rf"\]\(({_PICTURE})( [^()]*)?\)", _UNREAD, r"write it as (<\1>)"),
    (rf"\] \((#[^\W\d][^()]*|{_PICTURE})\)", _UNREAD, "remove the space after ]"),
    (rf"!\[\[({_PICTURE})\]\]", _UNREAD, r"write it as ![](<\1>)"),
    (
        rf"(?<!\{{)\{{ *((?:roll|{'|'.join(PLACED)})\()",
        "this needs two braces on each side",
        r"write {{ \1…) }}",
    ),
]
_IN_WORDS = [(re.compile(typed, re.IGNORECASE), fault, hint) for typed, fault, hint in _SLIPS]
_TIGHT_HEADING = re.compile(r"^(#{1,6})([^\W\d_].*)", re.MULTILINE)
_TABLE_RULE = re.compile(r"^(?=.*\|)(?=.*--)[ |:-]+$", re.MULTILINE)
_TABLE_ROWS = re.compile(r"^(\|.*\|) *\n\|.*\| *$", re.MULTILINE)

Slip = tuple[str, str, str]
"""What was typed, what is wrong with it, and a hint."""


def in_words(text: str) -> Iterator[Slip]:
    for pattern, message, hint in _IN_WORDS:
        if found := pattern.search(text):
            yield found[0], message, found.expand(hint)


def in_paragraph(typed: str) -> Iterator[Slip]:
    if found := _TIGHT_HEADING.search(typed):
        hint = f'write "{found[1]} {found[2][:40]}", or \\# to print a #'
        yield found[0], "a heading needs a space after its #", hint
    if found := _TABLE_RULE.search(typed):
        hint = "give the line of dashes as many cells as the headings above it"
        yield found[0], "this table cannot be read", hint
    elif found := _TABLE_ROWS.search(typed):
        dashes = "|---" * (found[1].count("|") - 1) + "|"
        yield found[0], "this table cannot be read", f"put {dashes} under its first line"
