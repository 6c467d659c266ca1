"""A mend for WeasyPrint's line breaking, which can leave one word alone on a line.

When the words before a bold or linked one fit their line exactly, but the space after them does
not, WeasyPrint takes it that nothing fits, and breaks after the first word. This happens with
Pango 1.50, and not with 1.58.
"""

from typing import Any


def split_first_line(
    split: Any, text: str, style: Any, context: Any, room: Any, *rest: Any, **how: Any
) -> Any:
    line = split(text, style, context, room, *rest, **how)
    _, length, resume, *_ = line
    if resume and room and text.endswith(" ") and b" " not in text.encode()[:length]:
        _, _, resume, width, *_ = split(text.rstrip(" "), style, context, room, *rest, **how)
        if resume is None and width <= room:
            # The space may hang in the margin.
            return split(text, style, context, None, *rest, **how)
    return line
