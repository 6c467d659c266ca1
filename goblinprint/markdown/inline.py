"""A pack's Markdown as HTML for pages that flow, and as styled runs for stamping."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote

from markupsafe import Markup, escape

from goblinprint.formula.values import Prose

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_MARKED = re.compile(r"[\\`*_&<\n]|\][({]|--|==|%%|[~^]\S")


class Run(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    small: bool = False
    bullet: bool = False
    struck: bool = False
    icon: str = ""
    """The name of a picture that stands among the words. `text` then describes it."""
    heading: str = ""
    """The colour of a line that heads a section, and has a rule after it."""


def parser(language: str = "") -> "MarkdownIt":
    """Return the parser, which is imported late because most text needs none."""
    from goblinprint.markdown.parser import text_parser

    return text_parser(language)


def inline_html(text: str) -> Markup:
    if isinstance(text, Prose) and _MARKED.search(text):
        return Markup(parser().renderInline(text))
    return escape(text)


def block_html(text: str, language: str = "") -> Markup:
    """Return paragraphs and lists. With a language, quotation marks are curled as in chapters."""
    if isinstance(text, Prose):
        return Markup(parser(language).render(text))
    return Markup("<p>{}</p>").format(text) if text else Markup()


def runs(text: str, small: bool = False) -> tuple[Run, ...]:
    if isinstance(text, Prose) and _MARKED.search(text):
        return _parsed(text, small)
    return (Run(text, False, False, small),) if text else ()


@lru_cache(maxsize=4096)
def _parsed(text: str, small: bool) -> tuple[Run, ...]:
    found, bold, italic, struck = [], 0, 0, 0
    for token in parser().parseInline(text)[0].children or ():
        bold += token.nesting if token.tag in ("strong", "mark") else 0
        struck += token.nesting if token.tag == "s" else 0
        italic += token.nesting if token.tag == "em" else 0
        words = {"softbreak": " ", "hardbreak": "\n"}.get(token.type, token.content)
        icon = unquote(str(token.attrs["src"])) if token.type == "image" else ""
        if words or icon:
            found.append(Run(words, bold > 0, italic > 0, small, struck=struck > 0, icon=icon))
    return tuple(found)


def unmarked(text: str) -> str:
    return "".join(run.text for run in runs(text))
