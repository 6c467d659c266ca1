"""Rewrites the Markdown of other programs as ours, line by line, before it is parsed."""

import re
from dataclasses import dataclass, field

from goblinprint.markdown.dialects import (
    admonitions,
    hidden,
    homebrewery,
    html_blocks,
    obsidian,
    pandoc_tables,
    statblocks,
)
from goblinprint.markdown.dialects.lines import Line, in_code, substitute

_CODE = "\0"
"""Stands in for a line of fenced code, which is never rewritten."""
_SMALL_CHANGES = [
    (re.compile(pattern), new)
    for pattern, new in [
        (r"^([ \t]*)[•◦‣](?=[ \t])", r"\1-"),
        (r"^(#{2,6})(?=[^\W\d_])", r"\1 "),
        (r"(?<!\S)\*\*(\w[^*]*[^*\s]) +\*\*", r"**\1** "),
        # Pandoc keeps the heading of Word's contents, but not its lines.
        (r"^# .*\{#\S+ \.TOC-Heading\}$", ""),
        # Word and Google Docs type page numbers into their contents, which are wrong here.
        (r"^\[(.+) \[\d+\]\(#[^()]*\)\](\(#[^()]*\))$", r"[\1]\2"),
        (r"^([*\s]*\[.+)\t\d+(\**\]\(#\S*\)[*\s]*)$", r"\1\2"),
        # Jekyll's ways to write an address, and to ask for contents.
        (r"(?<=[(\"])\{\{ *site\.(?:baseurl|url) *\}\}(?:\{\{ *site\.baseurl *\}\})?", ""),
        (r"(?<=[(\"])\{\{ *[\"']([^\"']+)[\"'] *\| *(?:relative|absolute)_url *\}\}", r"\1"),
        (r"(?<=\()\{% *(?:link|post_url) +(\S+) *%\}", r"/\1"),
        (r"^(?:\[TOC\]|\[\[_?(?:TOC|toc)_?\]\])\s*$", "{{ contents() }}"),
    ]
]
_KRAMDOWN_CONTENTS = re.compile(r"^(?:[-*]|1\.) .*\n *\{:toc\}", re.MULTILINE)
_LETTERED_ITEM = re.compile(
    r"^( *)(?=\(?(?:[A-Za-z]|[ivx]{2,4}|(?<=\()\d+)[.)]  +\S|\(?[a-z]\) )", re.MULTILINE
)
_PAGE_VALUE = re.compile(r"\{\{ *page\.(\w+) *\}\}")


@dataclass
class Rewritten:
    lines: list[Line]
    front_matter: dict[str, list[str]] = field(default_factory=dict)

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)


def rewrite(text: str, is_note: bool = False) -> Rewritten:
    """Rewrite a file. `is_note` says that it is in an Obsidian vault."""
    typed = admonitions.rewrite(text.replace("\0", "\ufffd").replace("\r", " ").split("\n"))
    lines = [Line(number, line) for number, line in enumerate(typed, 1)]
    is_brew = homebrewery.recognises(text)
    lines, matter = hidden.without_front_matter(lines)
    lines = hidden.without_comments(_without_code(hidden.without_settings(lines, is_brew)))
    lines = substitute(lines, _KRAMDOWN_CONTENTS, lambda *_: "{{ contents() }}")
    lines = substitute(lines, _PAGE_VALUE, lambda f, _: ", ".join(matter.get(f[1], [f[0]])))
    if is_note:
        lines = [Line(line.number, obsidian.as_shown(line.text)) for line in lines]
    lines = [Line(line.number, _changed(line.text)) for line in lines]
    lines = html_blocks.rewrite(pandoc_tables.rewrite(lines))
    lines = substitute(
        lines, _LETTERED_ITEM, lambda found, _: f"\n{found[1]}{{.tight}}\n{found[1]}"
    )
    lines = homebrewery.rewrite(lines) if is_brew else lines
    lines = [Line(n, typed[n - 1] if line == _CODE else line) for n, line, _ in lines]
    lines = obsidian.without_query_headings(lines) if "```" in text else lines
    return Rewritten(statblocks.rewrite(lines), matter)


def _changed(text: str) -> str:
    for pattern, new in _SMALL_CHANGES:
        text = pattern.sub(new, text) if len(text) < 2000 else text
    return text


def _without_code(lines: list[Line]) -> list[Line]:
    code = in_code([line.text for line in lines])
    return [Line(one.number, _CODE) if hide else one for one, hide in zip(lines, code, strict=True)]
