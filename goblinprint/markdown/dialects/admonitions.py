"""Rewrites the code blocks of Obsidian's Admonition plug-in as callouts."""

import re
from itertools import takewhile

from goblinprint.markdown.dialects.lines import fenced_blocks

_OPENING = re.compile(r"([> \t]*)(?:`{3,}|~{3,}) *ad-([\w-]+)\s*")
_SETTING = re.compile(r"(title|collapse|icon|color):(.*)")
_DEEPEST = 10


def rewrite(texts: list[str], depth: int = 0) -> list[str]:
    """Return as many lines as were given, so that each keeps its number."""
    done = list(texts)
    for start, end in fenced_blocks(texts):
        if not (found := _OPENING.fullmatch(texts[start])) or end == len(texts) or depth > _DEEPEST:
            continue
        margin, kind = found.groups()
        inside = [_without(margin, text) for text in texts[start + 1 : end]]
        settings = list(takewhile(bool, map(_SETTING.match, inside)))
        title = next((one[2].strip() for one in settings if one and one[1] == "title"), "")
        body = [""] * len(settings) + rewrite(inside[len(settings) :], depth + 1)
        done[start:end] = (f"{margin}> {text}" for text in (f"[!{kind}] {title}", *body))
        done[end] = margin
    return done


def _without(margin: str, text: str) -> str:
    return "" if text.rstrip() == margin.rstrip() else text.removeprefix(margin)
