"""Inline Markdown beyond CommonMark, as rules for markdown-it."""

import re
from collections.abc import Callable

from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from goblinprint.markdown.attributes import BRACES, TAG, read_attributes, tag_attributes

Rule = Callable[[StateInline, bool], bool]
_Maker = Callable[[StateInline, re.Match[str]], object]

_PRODUCT = re.compile(r"(?<=[\d)%}])\*(?=\d|[dD][\d%F]|\(|\{\{)")
_MIXED_PRODUCT = re.compile(r"(?<=[^\W_])\*(?=\d)|(?<=\d)\*(?=[^\W_])")
_FEET = re.compile(r"""(\d'\d+"|\d'(?= \w))""")
_SPAN_TAGS = {"underline": "u", "ul": "u", "mark": "mark"}
_ATTRIBUTES = re.compile(BRACES)


def _rule(first: str, pattern: str) -> Callable[[_Maker], Rule]:
    """Make a rule that calls a function wherever a pattern fits. `first` is how it may start."""
    compiled = re.compile(pattern, re.DOTALL)

    def decorate(make: _Maker) -> Rule:
        def rule(state: StateInline, silent: bool) -> bool:
            if state.src[state.pos] not in first:
                return False
            if not (found := compiled.match(state.src, state.pos, state.posMax)):
                return False
            if not silent:
                make(state, found)
            state.pos = found.end()
            return True

        return rule

    return decorate


def _wrap(state: StateInline, tag: str, start: int, end: int) -> Token:
    """Read a stretch of the text as the inside of an element, and return its opening token."""
    opening, limit = state.push("styled_open", tag, 1), state.posMax
    state.pos, state.posMax = start, end
    state.md.inline.tokenize(state)
    state.posMax = limit
    state.push("styled_close", tag, -1)
    return opening


def _literal(state: StateInline, text: str) -> None:
    state.push("text_special", "", 0).content = text


def times(state: StateInline, silent: bool) -> bool:
    """Keep the stars of `2d6*10` and `level*2`, which are no italics."""
    if state.src[state.pos] != "*":
        return False
    if not _PRODUCT.match(state.src, state.pos):
        # In `*d6*s` the second star does end italics.
        stars = sum(one.marker == ord("*") and one.length == 1 for one in state.delimiters[-20:])
        if stars % 2 or not _MIXED_PRODUCT.match(state.src, state.pos):
            return False
    if not silent:
        _literal(state, "*")
    state.pos += 1
    return True


@_rule("\\", r"\\(?=[A-Za-z])")
def backslash(state: StateInline, _found: re.Match[str]) -> None:
    """Leave a backslash that escapes nothing in the text, where `lint` can see it."""
    state.pending += "\\"


@_rule("<%", r"<!--.{0,5000}?-->|(?<!\d)%%.{0,5000}?%%")
def comment(state: StateInline, found: re.Match[str]) -> None:
    if state.src[found.end() : found.end() + 1] in " .,":
        state.pending = state.pending.rstrip(" ")


@_rule("<", r"(?i)</?br\s*/?>\s*")
def line_break(state: StateInline, _found: re.Match[str]) -> None:
    state.push("hardbreak", "br", 0)


@_rule("-", r"(?<=[^\s|:<!-])-{2,3}(?![->|])|(?<=[^\s|]\s)-{2,3}(?=\s+[^\s|])|---(?=[^\W\d])")
def dash(state: StateInline, found: re.Match[str]) -> None:
    in_address = re.search(r"(://|www\.)\S*$", state.src[max(0, found.start() - 200) : state.pos])
    state.pending += found[0] if in_address else "–" if found[0] == "--" else "—"


@_rule("=", r"(?<![=\w])==(?![\s=])(.{1,2000}?)(?<![\s=])==(?!=)")
def highlight(state: StateInline, found: re.Match[str]) -> None:
    _wrap(state, "mark", *found.span(1))


@_rule("^~", r"(?<=[\w)])(\^|~)(\w{1,6})\1(?!~)")
def raised_or_lowered(state: StateInline, found: re.Match[str]) -> None:
    _wrap(state, "sup" if found[1] == "^" else "sub", *found.span(2))


@_rule("<", r"<(sup|sub|u|ins|mark|kbd)>(.{1,2000}?)</\1>")
def styling_tag(state: StateInline, found: re.Match[str]) -> None:
    """Read the tags that GitHub and pandoc use because Markdown has no sign for them."""
    _wrap(state, {"ins": "u", "kbd": "strong"}.get(found[1], found[1]), *found.span(2))


@_rule("[", rf"\[((?:[^\[\]]|\[[^\[\]]*\]){{0,2000}})\]({BRACES})")
def span(state: StateInline, found: re.Match[str]) -> None:
    """Read pandoc's `[words]{.underline}` and `[]{#anchor}`."""
    given = read_attributes(found[2])
    tag = next((_SPAN_TAGS[c] for c in given["class"].split() if c in _SPAN_TAGS), "span")
    _wrap(state, tag, *found.span(1)).meta = given


@_rule("{", r"\{\{(?:(.{0,5000}?)\}\})?")
def formula(state: StateInline, found: re.Match[str]) -> None:
    state.push("unclosed" if found[1] is None else "formula", "", 0).content = found[1] or ""


@_rule("![", r"(!?)\[\[([^\[\]|\n]+?)(?:\\?\|([^\[\]\n]*))?\]\](?!\()")
def wikilink(state: StateInline, found: re.Match[str]) -> None:
    token = state.push("wikilink", "", 0)
    token.content = found[0]
    token.meta = {"embed": bool(found[1]), "target": found[2].strip(), "words": found[3] or ""}


@_rule("<", rf"(?i)(?=<img\s){TAG}")
def image_tag(state: StateInline, found: re.Match[str]) -> None:
    token = state.push("image_tag", "", 0)
    token.content, token.meta = found[0], tag_attributes(found[0])


@_rule("<^", rf"((?=<(?:a|span)\s[^<>]*\b(?:id|name)=){TAG})</(?:a|span)>|(?<!\S)\^([\w-]+)$")
def anchor(state: StateInline, found: re.Match[str]) -> None:
    """Read `<a id="name"></a>`, and the `^name` with which Obsidian ends a paragraph."""
    given = tag_attributes(found[1] or "")
    state.push("anchor", "", 0).meta = {"id": found[2] or given.get("id") or given.get("name", "")}


def trailing_attributes(state: StateInline, silent: bool) -> bool:
    """Give `{width=2in}` or `{: .button }` to the picture, link or emphasis before it."""
    if silent or state.src[state.pos] != "{" or not state.tokens or state.pending.strip():
        return False
    last, found = state.tokens[-1], _ATTRIBUTES.match(state.src, state.pos, state.posMax)
    marked = last.type in ("image", "link_close", "code_inline") or last.content in ("*", "_")
    if not found or not marked or (state.pending and last.type != "image"):
        return False
    last.meta |= read_attributes(found[0])
    state.pos, state.pending = found.end(), ""
    return True


def feet_and_inches(state: StateCore) -> None:
    """Keep the marks in `a 10' pole` and `5'6"` straight, as they are no quotation marks."""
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
