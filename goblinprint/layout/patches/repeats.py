"""Work that WeasyPrint repeats, done once. Nothing here changes a page."""

import re
from copy import copy
from functools import cache, lru_cache
from operator import itemgetter
from types import SimpleNamespace
from typing import Any

from tinyhtml5.inputstream import characters_until_regex as patterns

from goblinprint.layout.patches.text import FONT_PROPERTIES

_MOST_LINES = 50_000
_MOST_RULES = 4000
_CHECKED: dict[tuple[str, int], tuple[Any, list[Any]]] = {}
"""Rules that `parse_stylesheet` shares. Each keeps its selector alive, whose `id` is its key."""
_LOOK = itemgetter(
    *FONT_PROPERTIES,
    *"""hyphenate_character hyphenate_limit_chars hyphenate_limit_zone hyphens letter_spacing
    overflow_wrap tab_size white_space word_break word_spacing
    """.split(),  # noqa: SIM905
)
"""All that decides how a line is broken and measured."""


def split_first_line(
    theirs: Any, text: str, style: Any, context: Any, room: Any, *rest: Any, **how: Any
) -> Any:
    """Break a line once, though columns, tables and page references each set it several times."""
    if "look" not in vars(style):
        style.look = repr(_LOOK(style))
    known = vars(style.font_config).setdefault("lines", {})
    if len(known) > _MOST_LINES:
        known.clear()
    whole, key = known.get((text, style.look)), (text, style.look, room, *rest, *how.items())
    # Words that have once gone on one line do so in any room that is wide enough.
    if not (line := whole if whole and (room is None or whole[3] + 1 < room) else known.get(key)):
        line = known[key] = theirs(text, style, context, room, *rest, **how)
        if line[2] is None and line[0].text == text and (room is None or line[3] + 1 < room):
            known[text, style.look] = line
    layout = copy(line[0])
    layout.max_width = room
    layout.justification_spacing = rest[0] if rest else how["justification_spacing"]
    return layout, *line[1:]


def fill_style(theirs: Any, style: Any, parent: Any, cascaded: Any = (), *rest: Any) -> None:
    """Give a new style its plain initial values at once, which it would look up one by one."""
    theirs(style, parent, *([cascaded, *rest] if rest else ()))
    if not any("block" in name or "inline" in name for name in cascaded):
        style.update(_plain_values())
        for name in _plain_values().keys() & cascaded:
            del style[name]


@cache
def _plain_values() -> dict[str, Any]:
    from weasyprint.css.properties import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES

    special = {*INHERITED, *INITIAL_NOT_COMPUTED, "page", "position", "float", "display"}
    return {
        name: value
        for name, value in INITIAL_VALUES.items()
        if name not in special and not name.startswith("text_decoration")
    }


def find_stylesheets(theirs: Any, root: Any, *rest: Any) -> Any:
    """Find stylesheets by their tags, without making each element ready for selectors."""
    found = [one for one in root.etree_element.iter() if one.tag in ("style", "link")]
    sheets = [SimpleNamespace(etree_element=one) for one in found]
    return theirs(SimpleNamespace(query_all=lambda *_: sheets), *rest)


def iter_next_siblings(_theirs: Any, wrapper: Any) -> Any:
    """List a parent's children once. Each test of `:has(+ p)` would go through a whole book's."""
    if not (parent := wrapper.parent):
        return iter(())
    if "children" not in vars(parent):
        parent.children = list(parent.iter_children())
    return iter(parent.children[wrapper.index + 1 :])


def parse_stylesheet(theirs: Any, css: str, **how: Any) -> list[Any]:
    """Parse each rule once. Every document starts with the same ones, on the same lines."""
    if any(how.values()):
        return list(theirs(css, **how))
    rules, line, piece = [], 0, ""
    *pieces, last = css.split("\n}\n")
    for more in pieces:
        piece += f"{more}\n}}\n"
        if (found := _rules(line, piece)) is not None:
            rules += found
            line, piece = line + piece.count("\n"), ""
        elif len(piece) > 5000:
            return list(theirs(css))
    return rules + list(theirs("\n" * line + piece + last))


@lru_cache(maxsize=_MOST_RULES)
def _rules(line: int, css: str) -> list[Any] | None:
    """Return the rules in a piece of a stylesheet, or None if it stops in the middle of one."""
    from tinycss2.parser import parse_stylesheet

    *rules, end = parse_stylesheet("\n" * line + css + "@end;")
    return rules if getattr(end, "at_keyword", "") == "end" and not end.prelude else None


def preprocess_declarations(theirs: Any, url: str, contents: Any, prelude: Any = None) -> Any:
    """Compile a rule's selectors and check its values once, unless there is something to report."""
    from weasyprint.css.tokens import Pending
    from weasyprint.logger import LOGGER

    if prelude is None:
        return theirs(url, contents)
    if (key := (url, id(prelude))) in _CHECKED:
        found = _CHECKED[key][1]
        for _, (_, value, _) in found:
            if isinstance(value, Pending):
                value._reported_error = False
        return found
    messages = []

    def note(message: Any) -> bool:
        messages.append(message)
        return True

    LOGGER.addFilter(note)
    try:
        found = list(theirs(url, contents, prelude))
    finally:
        LOGGER.removeFilter(note)
    if len(_CHECKED) > _MOST_RULES:
        _CHECKED.clear()
    if not messages:
        _CHECKED[key] = prelude, found
    return found


def chars_until(theirs: Any, stream: Any, characters: Any, opposite: bool = False) -> str:
    """Keep the HTML parser's patterns, which it files under the wrong key and so makes again."""
    if (characters, opposite) not in patterns:
        listed = re.escape("".join(characters))
        patterns[characters, opposite] = re.compile(f"[{'' if opposite else '^'}{listed}]+")
    found: str = theirs(stream, characters, opposite)
    return found
