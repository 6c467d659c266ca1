"""The Markdown of chapters: CommonMark, less what loses a writer's words, plus what books need."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, lheading
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

DEEPEST = 30
PLACED = ("table", "stats", "counter", "map", "pregen", "odds", "rule", "contents")
_LINES = {
    "box": re.compile(r":{3,}\s*(.*)"),
    "break": re.compile(r"\\(?:new)?(page|column)(?:break)?"),
    "placed": re.compile(r"\{\{\s*((?:" + "|".join(PLACED) + r")\s*\((?:(?!\}\}).)*\))\s*\}\}"),
}
_QUOTES = {
    "en": "“”‘’", "nl": "“”‘’", "de": "„“‚‘", "cs": "„“‚‘", "pl": "„”‚’", "sv": "””’’",
    "fr": "«»“”", "es": "«»“”", "it": "«»“”", "pt": "“”‘’", "ru": "«»„“", "uk": "«»„“",
}  # fmt: skip
_FEET = re.compile(r"""(\d'\d+"|\d'(?= \w))""")
_PASTED_BULLET = re.compile(r"^([ \t]*)[•◦‣](?=[ \t])", re.MULTILINE)


def parse(text: str, language: str) -> list[Token]:
    return parser(language).parse(_PASTED_BULLET.sub(r"\1-", text))


@cache
def parser(language: str) -> MarkdownIt:
    """Straight quotation marks are curled, if the language's own are known."""
    quotes = _QUOTES.get(language.partition("-")[0].lower(), "")
    options = {"html": False, "maxNesting": DEEPEST + 2, "typographer": bool(quotes)}
    markdown = MarkdownIt("commonmark", options | {"quotes": quotes})
    markdown.enable(["table", "strikethrough", "smartquotes"])
    markdown.core.ruler.before("smartquotes", "measures", _measures)
    # An indented paragraph is not code, and a line such as `[C]: Rock` defines no link.
    markdown.disable(["code", "reference", "text_join"])
    footnote_plugin(markdown, inline=False, move_to_end=False, always_match_refs=True)
    ends = ["paragraph", "reference", "blockquote", "list"]
    markdown.block.ruler.before("table", "own_line", _own_line, {"alt": ends})
    markdown.block.ruler.at("lheading", _underlined)
    markdown.inline.ruler.before("emphasis", "formula", _formula)
    markdown.inline.ruler.before("emphasis", "times", _times)
    # Every address reaches the writer as it was typed, to be followed or refused there.
    vars(markdown).update(validateLink=lambda _url: True, normalizeLink=str, normalizeLinkText=str)
    return markdown


def _own_line(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    text = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()
    for kind, pattern in _LINES.items():
        if found := pattern.fullmatch(text):
            if not silent:
                token = state.push(kind, "", 0)
                token.content, token.map, state.line = found[1], [line, line + 1], line + 1
            return True
    return False


def _underlined(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """`===` under a line makes it a heading, but `---` under a paragraph is only a divider."""
    before, parent = len(state.tokens), state.parentType
    if lheading(state, line, end, silent) and state.tokens[-1].markup == "=":
        return True
    del state.tokens[before:]
    state.line, state.parentType = line, parent
    return False


def _formula(state: StateInline, silent: bool) -> bool:
    if not state.src.startswith("{{", state.pos):
        return False
    end = state.src.find("}}", state.pos, state.posMax)
    if not silent:
        token = state.push("formula" if end >= 0 else "unclosed", "", 0)
        token.content = state.src[state.pos + 2 : max(end, 0)]
    state.pos = end + 2 if end >= 0 else state.pos + 2
    return True


def _times(state: StateInline, silent: bool) -> bool:
    """The stars in `2d6*10 or 1d4*5` are no italics."""
    if not re.fullmatch(r"\d\*\d", state.src[max(state.pos - 1, 0) : state.pos + 2]):
        return False
    state.pending += "" if silent else "*"
    state.pos += 1
    return True


def _measures(state: StateCore) -> None:
    """The marks in `a 10' pole` and `5'6"` are no quotation marks, so they stay straight."""
    for inline in state.tokens:
        children = []
        for child in inline.children or ():
            if child.type != "text":
                children.append(child)
                continue
            for index, part in enumerate(_FEET.split(child.content)):
                children.append(
                    child.copy(type="text_special" if index % 2 else "text", content=part)
                )
        inline.children = children if inline.children else inline.children
