"""Warnings of markup in a pack's rows, entries and rules that would be printed as it was typed."""

import re
from collections.abc import Iterator

from goblinprint import bundle
from goblinprint.diagnostics import Problem
from goblinprint.markdown import lint
from goblinprint.markdown.inline import parser
from goblinprint.model.base import span_of, texts_in
from goblinprint.model.pack import Pack

_FILLED_IN = re.compile(r"\{\{.*?\}\}|\[\[.*?\]\]", re.DOTALL)
_PLAIN_BOLD = re.compile(r"\*\*\w[^*]*(?<!\s)\*\*")
_MARKUP_IN_A_NAME = re.compile(r"\*\*\w.*\*\*|~~\w.*~~|<br ?/?>|<!--|\[.+\]\(.+\)")
_NAMES = ("name", "title")
_NOT_PRINTED = ("shows", "art", "portrait", "dice", "source", "when")


def markup_warnings(pack: Pack) -> Iterator[Problem]:
    if pack.bundled:
        return
    content = pack.content
    for section in (content.tables, content.lists, content.rules, content.adventures):
        for item in section.values():
            for key, text in texts_in(item, _NOT_PRINTED):
                if (at := span_of(text)) and (found := list(slips(text, key in _NAMES))):
                    yield from (
                        one.warning(at) for one in found if not bundle.holds(at.source.path)
                    )


def slips(text: str, is_name: bool = False) -> Iterator[lint.Slip]:
    text = _FILLED_IN.sub("x", text)
    if is_name:
        if found := _MARKUP_IN_A_NAME.search(text):
            yield lint.Slip(found[0], "a name is never Markdown", "move it to the entry's `text`")
    # Most text is passed without the parser, which is slow to import.
    elif any(lint.in_words(_PLAIN_BOLD.sub("x", text))):
        for token in parser().parseInline(text)[0].children or ():
            if token.type == "text":
                yield from lint.in_words(token.content)
