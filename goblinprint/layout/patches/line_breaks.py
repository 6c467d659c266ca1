"""Mends for WeasyPrint's line breaking, which can strand a word or cut one badly."""

import re
from math import inf
from typing import Any

_WORD = re.compile(r"\s*([^\s-]*)")


def get_next_linebox(theirs: Any, context: Any, *rest: Any) -> Any:
    """Note the width of the paragraph, which `split_first_line` is not told."""
    outer, context.paragraph_width = getattr(context, "paragraph_width", 0), rest[4].width
    try:
        return theirs(context, *rest)
    finally:
        context.paragraph_width = outer


def keep_whole(context: Any, rest: str) -> bool:
    """Forbid the hyphen that this text would follow, and say whether that is news."""
    known = vars(context).setdefault("after_no_hyphen", set())
    news = rest not in known
    known.add(rest)
    return news


def _is_off(line: Any, room: float) -> bool:
    """Say whether a line is too long, or was broken well short of its end."""
    _, _, resume, width, *_ = line
    return bool(width > room or (resume and width < 0.85 * room))


def split_first_line(
    split: Any, text: str, style: Any, context: Any, room: Any, *rest: Any, **how: Any
) -> Any:
    def again(words: str = text, width: Any = ..., first: bool | None = None, **css: Any) -> Any:
        changed = style.copy() if css else style
        changed.update(css)
        given = how if first is None else {**how, "is_line_start": first}
        return split(words, changed, context, room if width is ... else width, *rest, **given)

    line = split(text, style, context, room, *rest, **how)
    if style["word_spacing"] < 0 and room not in (None, inf) and _is_off(line, room):
        # Pango lets a line of narrowed spaces run a hair over. WeasyPrint then takes it for one
        # long word, and breaks it anywhere. With a hair less room, Pango breaks a word sooner.
        for less in (max(room + hairs * style["word_spacing"], 0) for hairs in (1, 2, 4)):
            sooner = again(width=less)
            if sooner[3] <= room and (line[3] > room or sooner[3] > line[3] + 1):
                line, room = sooner, less
                break
    layout, length, resume, *_ = line
    if not resume or room is None or room == inf:
        return line
    before, after = (part.decode() for part in (text.encode()[:resume], text.encode()[resume:]))
    is_one_word = " " not in text.encode()[:length].decode(errors="ignore")
    hyphenated = layout.text.endswith(style["hyphenate_character"])
    if room and (is_one_word or hyphenated) and text.endswith(" "):
        # With Pango 1.50, when words fit exactly but the space after them does not, WeasyPrint
        # breaks after the first, or within the first long one. The space may hang in the margin.
        _, _, resume, needed, *_ = again(text.rstrip(" "))
        if resume is None and needed <= room:
            return again(width=None)
    width = getattr(context, "paragraph_width", 0)
    if not (width and before[-1].isalpha() and after[:1].isalpha()):
        return line
    unwanted = " " not in after or after in getattr(context, "after_no_hyphen", ())
    if hyphenated and not unwanted:
        return line
    word = found[1] if is_one_word and (found := _WORD.match(text)) else ""
    if again(word, None)[3] < 0.9 * width:
        # No hyphen in a last word. And WeasyPrint takes any word within the first <span> of a
        # line for the line's first, which it may cut.
        return again(first=False, hyphens="manual")
    # A word that is longer than the line is at least cut at a hyphen.
    return line if hyphenated or style["overflow_wrap"] == "anywhere" else again(hyphens="auto")
