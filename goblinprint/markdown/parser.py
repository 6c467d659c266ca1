"""The Markdown parser: CommonMark, less what loses a writer's words, plus what their tools add."""

from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from goblinprint.markdown import block_rules, inline_rules

DEEPEST = 30
_ICON_STYLE = "display: inline; width: auto; height: 1em; margin: 0; vertical-align: -0.15em"
_QUOTES = {
    "en": "“”‘’", "nl": "“”‘’", "de": "„“‚‘", "cs": "„“‚‘", "pl": "„”‚’", "sv": "””’’",
    "fr": "«»“”", "es": "«»“”", "it": "«»“”", "pt": "“”‘’", "ru": "«»„“", "uk": "«»„“",
}  # fmt: skip


@cache
def text_parser(language: str = "") -> MarkdownIt:
    """Return the parser for a pack's own text: rows, entries, cards and rules."""
    markdown = _common_parser(language)
    markdown.add_render_rule("text_special", _render_text)
    markdown.add_render_rule("list_item_open", _render_item)
    markdown.core.ruler.push("icons", _icons)
    return markdown


@cache
def chapter_parser(language: str) -> MarkdownIt:
    """Return the same parser with what only a book has: boxes, breaks, footnotes and anchors."""
    from mdit_py_plugins.deflist import deflist_plugin
    from mdit_py_plugins.footnote import footnote_plugin

    markdown = _common_parser(language)
    footnote_plugin(markdown, move_to_end=False, always_match_refs=True)
    deflist_plugin(markdown)
    ends = ["paragraph", "reference", "blockquote", "list"]
    markdown.block.ruler.before("table", "own_line", block_rules.own_line, {"alt": ends})
    markdown.core.ruler.after("block", "heading_attributes", block_rules.heading_attributes)
    for name in ("formula", "wikilink", "image_tag", "anchor"):
        markdown.inline.ruler.before("emphasis", name, getattr(inline_rules, name))
    # Every address reaches the writer as it was typed, to be followed or refused there.
    vars(markdown).update(validateLink=lambda _url: True, normalizeLink=str, normalizeLinkText=str)
    return markdown


def _common_parser(language: str) -> MarkdownIt:
    """Return what both parsers share. Quotation marks are curled if the language is known."""
    # HTML stays text, so `<b>` prints as it was typed.
    options = {"html": False, "maxNesting": DEEPEST + 2, "tasklists": True}
    markdown = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
    # An indented paragraph is not code, and escaped characters stay apart from the text.
    markdown.disable(["code", "text_join"])
    markdown.block.ruler.at("lheading", block_rules.underlined_heading)
    markdown.block.ruler.at("reference", block_rules.link_definition)
    markdown.core.ruler.after("block", "callouts", block_rules.callouts)
    markdown.inline.ruler.before("escape", "backslash", inline_rules.backslash)
    for rule in (
        "times", "comment", "line_break", "dash", "highlight", "raised_or_lowered", "styling_tag",
        "span", "trailing_attributes",
    ):  # fmt: skip
        markdown.inline.ruler.before("emphasis", rule, getattr(inline_rules, rule))
    if quotes := _QUOTES.get(language.partition("-")[0].lower()):
        markdown.options.update(typographer=True, quotes=quotes)
        markdown.enable("smartquotes")
        markdown.core.ruler.before("smartquotes", "feet_and_inches", inline_rules.feet_and_inches)
    return markdown


def _icons(state: StateCore) -> None:
    """Read `![](sword)`, a name with no folder or ending, as the icon of that name."""
    for token in (child for block in state.tokens for child in block.children or ()):
        name = str(token.attrs["src"]) if token.type == "image" else ""
        if name.replace("-", "_").isidentifier():
            token.attrs |= {"src": f"art/icons/{name.lower()}.svg", "style": _ICON_STYLE}


def _render_text(_renderer: Any, tokens: list[Token], index: int, *_: Any) -> str:
    return escapeHtml(tokens[index].content)


def _render_item(renderer: Any, tokens: list[Token], index: int, *rest: Any) -> str:
    box = {True: "[x] ", False: "[ ] ", None: ""}[tokens[index].meta.get("checked")]
    return f"{renderer.renderToken(tokens, index, *rest)}{box}"
