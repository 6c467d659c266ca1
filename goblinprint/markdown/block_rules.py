"""Block Markdown beyond CommonMark, as rules for markdown-it."""

import re

from markdown_it.rules_block import StateBlock, lheading, reference
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from goblinprint.markdown.attributes import BRACES, read_attributes
from goblinprint.markdown.lint import PLACED

_LINES = {
    "box": re.compile(r":{3,}\s*(.*)"),
    "break": re.compile(r"\\(?:new|clear)?((?:page|column)(?:break)?(?:\s*\{.*\})?)"),
    "placed": re.compile(r"\{\{\s*((?:" + "|".join(PLACED) + r")\s*\((?:(?!\}\}).)*\))\s*\}\}"),
    "block_name": re.compile(r"\^([\w-]+)"),
    "attributes": re.compile(f"({BRACES})"),
}
_DEFINITION = re.compile(r"\[([^\]]+)\]:\s*(\S*)")
_ADDRESS = re.compile(r"^(\w+:\S|[#/<]|\.+/)|\.[A-Za-z]{2,4}(#|$)")
_NEVER_PROSE = re.compile(r"<?data:|#$|<>$")
_CALLOUT = re.compile(r"\[!([\w -]+)(?:\|[^\]\n]*)?\][+-]?[ \t]*(.*)\n?")
_HEADING_ATTRIBUTES = re.compile(rf"\s*({BRACES})$")


def _line(state: StateBlock, line: int) -> str:
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()


def own_line(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    """Read a line that opens or closes a box, breaks a page, places a thing or gives attributes."""
    text = _line(state, line)
    for kind, pattern in _LINES.items():
        if found := pattern.fullmatch(text):
            if not silent:
                token = state.push(kind, "", 0)
                token.content, token.map, state.line = found[1], [line, line + 1], line + 1
            return True
    return False


def underlined_heading(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Make a heading of a line with `===` under it, or with dashes as long as it is.

    A bare `---` under a paragraph is only a divider.
    """
    before, parent = len(state.tokens), state.parentType
    if lheading(state, line, end, silent):
        dashes = len(_line(state, state.line - 1))
        matched = (
            state.line == line + 2 and dashes > 3 and abs(dashes - len(_line(state, line))) < 3
        )
        if state.tokens[-1].markup == "=" or matched:
            return True
    del state.tokens[before:]
    state.line, state.parentType = line, parent
    return False


def link_definition(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Read `[name]: address` if a link uses it. A line such as `[C]: Rock` is text."""
    if not (found := _DEFINITION.match(_line(state, line))):
        return False
    if "folded" not in state.env:
        state.env["folded"] = state.src.casefold()
    text, label = state.env["folded"], f"[{found[1].casefold()}]"
    used = f"]{label}" in text or (_ADDRESS.search(found[2]) and text.count(label) > 1)
    return bool(used or _NEVER_PROSE.match(found[2])) and reference(state, line, end, silent)


def heading_attributes(state: StateCore) -> None:
    """Move a heading's `{#id}` from its words to its token."""
    for opening, inline in zip(state.tokens, state.tokens[1:], strict=False):
        if opening.type == "heading_open" and (found := _HEADING_ATTRIBUTES.search(inline.content)):
            before = inline.content[: found.start(1)]
            if not before.endswith(("\\", "]", "{")) and not re.search(r"!\[.*\)$", before):
                opening.meta, inline.content = read_attributes(found[1]), before.rstrip()


def callouts(state: StateCore) -> None:
    """Mark a quotation that starts `[!kind] Title`, and give the title a paragraph of its own."""
    tokens: list[Token] = []
    for token in state.tokens:
        starts = [one.type for one in tokens[-2:]] == ["blockquote_open", "paragraph_open"]
        if starts and (found := _CALLOUT.match(token.content)):
            quote, paragraph = tokens[-2:]
            quote.meta = {"callout": found[1].lower()}
            tokens[-1:] = [
                paragraph.copy(attrs={"class": "title"}, meta={"typed": True} if found[2] else {}),
                token.copy(content=found[2] or found[1].capitalize(), children=[]),
                paragraph.copy(type="paragraph_close", nesting=-1),
                paragraph,
            ]
            token.content = token.content[found.end() :]
        tokens.append(token)
    state.tokens[:] = tokens
