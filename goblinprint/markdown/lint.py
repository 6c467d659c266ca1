"""Markup that is not read, and so would be printed as it was typed."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from goblinprint.diagnostics import Problem, Span
from goblinprint.markdown.attributes import BRACES, TAG

PLACED = ("table", "stats", "counter", "map", "pregen", "odds", "rule", "contents")
"""What a chapter can place on a line of its own."""

_PICTURE = r"[^()\[\]]*\.(?:png|jpe?g|svg|md)"
_UNREAD = "this link or picture cannot be read"
_ESCAPE = "or put \\\\ before it to print it"
_SLIPS = [
    (r"\]\(#([^()]*)\)", _UNREAD, r"write it as (<#\1>)"),
    (rf"\]\(({_PICTURE})( [^()]*)?\)", _UNREAD, r"write it as (<\1>)"),
    (rf"\] \((#[^\W\d][^()]*|{_PICTURE})\)", _UNREAD, "remove the space after ]"),
    (r"\]\((?:https?:|\.*/)[^()]*$", _UNREAD, "end its address with )"),
    (r"!\[[^\[\]]*\]\[([^\[\]]+)\]", _UNREAD, r"add a line: [\1]: picture.png"),
    (r"\[[^\[\]]*[^\W\d]{2}\]\[([\w -]*)\]", _UNREAD, "write it as [words](address)"),
    (
        rf"(?<!\{{)\{{ *((?:roll|{'|'.join(PLACED)})\()",
        "this needs two braces on each side",
        r"write {{ \1…) }}",
    ),
    (r"<!--|(?<!\d)%%", "this comment is never closed", "end <!-- with -->, and %% with %%"),
    (r"<(?:b|strong|i|em)>", "HTML is not read", "write **bold** or *italic*"),
    (rf"(?!</?(?:b|strong|i|em)>){TAG}", "HTML is not read", f"use Markdown, {_ESCAPE}"),
    (r"\{%.*?%\}", "Jekyll's tags are not read", f"remove it, {_ESCAPE}"),
    (BRACES, "attributes are not read here", f"remove them, {_ESCAPE}"),
    (r"(?<![\w*])\*\*\w|[\w.:!?]\*\*(?![\w*])", "this ** has no partner", "write **bold**"),
    (r"\$\[[^\[\]]+\]", "this variable is never set, or is a sum", "type its value"),
    (r"~~\w", "this ~~ has no partner", "write ~~struck~~"),
    (r"\$\$.+?\$\$|\$[^$]*\\[a-z]{2,}[^$]*\$", "TeX is not read", "type the signs, such as × ½"),
    (r"(?<!\S)\\[a-z]{3,}\b", "this command is not read", "\\\\page needs a line to itself"),
    (r"(?<!\S):[a-z][a-z\d_]+:(?!\w)", "names of emoji are not read", "use a picture"),
    (r"\[(?:\^\w+|![a-z]+)\]|\[\[.+?\]\]", "this is not read here", f"remove it, {_ESCAPE}"),
]
_SUSPECT = re.compile(r"[\]{<%*~$\\]|:[a-z]")
_TIGHT_HEADING = re.compile(r"^(#{1,6})([^\W\d_].*)", re.MULTILINE)
_TABLE_RULE = re.compile(r"^(?=.*[|+])(?=.*--)[ |:+-]+$|^ *--+( +--+)+ *$", re.MULTILINE)
_TABLE_ROWS = re.compile(r"^(\|.*\|) *\n\|.*\| *$", re.MULTILINE)
_DEFINITION = re.compile(r"^\[[^\]]+\]: *<?https?://\S+", re.MULTILINE)


class Slip(NamedTuple):
    """A piece of markup that is not read, with the reason and a hint."""

    typed: str
    fault: str
    hint: str

    def warning(self, at: Span | None) -> Problem:
        shown = self.typed.partition("\n")[0][:40]
        return Problem(f'{self.fault}, so "{shown}" prints as typed', at, self.hint, warning=True)


def in_words(text: str) -> Iterator[Slip]:
    """Find markup in what the parser has left as text."""
    for pattern, message, hint in _SLIPS if _SUSPECT.search(text) else ():
        if found := re.search(pattern, text[:5000], re.IGNORECASE):
            yield Slip(found[0], message, found.expand(hint))


def in_paragraph(typed: str) -> Iterator[Slip]:
    """Find the blocks that the parser has taken for a paragraph."""
    if found := _TIGHT_HEADING.search(typed):
        hint = f'write "{found[1]} {found[2][:40]}", or \\# to print a #; or hide a tag in %% %%'
        yield Slip(found[0], "a heading needs a space after its #", hint)
    if found := _TABLE_RULE.search(typed):
        hint = "give the line of dashes as many cells as the headings above it"
        yield Slip(found[0], "this table cannot be read", hint)
    elif found := _TABLE_ROWS.search(typed):
        dashes = "|---" * (found[1].count("|") - 1) + "|"
        yield Slip(found[0], "this table cannot be read", f"put {dashes} under its first line")
    if found := _DEFINITION.search(typed):
        yield Slip(found[0], "no link uses this address", "remove it, or put an empty line above")
