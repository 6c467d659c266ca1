"""Template functions that adjust a pack's sentences once they are HTML."""

import re
from collections.abc import Iterable
from typing import Any

from markupsafe import Markup, escape

from goblinprint.formula.values import show
from goblinprint.markdown.inline import inline_html


def tie_numbers(html: str, phrases: Iterable[str]) -> Markup:
    """Stop lines from breaking inside phrases such as "Rank #", where # is any number."""
    # Every second piece is an embedded picture. They are most of the HTML, and hold no words.
    pieces = re.split("(;base64,[A-Za-z0-9+/]+)", str(escape(html)))
    for phrase in phrases:
        pattern = re.compile(r"\d".join(map(re.escape, str(escape(phrase)).split("#"))))
        pieces[::2] = [pattern.sub(_tied, words) for words in pieces[::2]]
    return Markup("".join(pieces))


def _tied(phrase: re.Match[str]) -> str:
    return phrase[0].replace(" ", "\u00a0")


def tie_last_word(title: Any) -> Any:
    """Tie a title's short last word to the one before it, so that it never stands alone."""
    words = str(title).split()
    if len(words) > 3 and len(words[-1]) < 5 and len(words[-2]) < 9:
        return " ".join(words[:-1]) + "\u00a0" + words[-1]
    return title


def fill_in(words: Any, **values: Any) -> Markup:
    """Print a pack's sentence with each {name} filled in, keeping the Markdown of both."""
    shown = {f"{{{name}}}": inline_html(show(value)) for name, value in values.items()}
    parts = re.split(r"(\{\w+\})", str(inline_html(show(words))))
    return Markup("".join(shown.get(part, part) for part in parts))
