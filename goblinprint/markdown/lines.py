"""Text as runs that keep the lines, paragraphs and bullets that were typed, for slots."""

import re

from markupsafe import Markup

from goblinprint.formula.values import Prose
from goblinprint.markdown.inline import Run, block_html, inline_html, runs

_BULLET = r"(?:[-*+•]|\d{1,3}[.)])"
# A long line that stops in mid-sentence was wrapped by its writer's editor.
_WRAPPED = re.compile(rf"(?<=[^\n]{{60}})(?<![.!?:\\\s])\n(?![ \t]*(?:\n|{_BULLET} ))")
_PLAIN_BREAK = re.compile(rf"(?<=[^\n\\])\n(?![ \t]*(?:\n|{_BULLET} ))")
_REST_OF_ITEM = re.compile(rf"(?m)^[ \t]*{_BULLET} .*(?:\n[ \t]+(?!{_BULLET} )\S.*)+")
_LIST_AFTER_LABEL = re.compile(r"(?<=\*\*) (?=[-•] .*\n[ \t]*[-•] )")
_ITEM = re.compile(rf"(?m)^(\*{{1,2}}(?=[-•] )|)([ \t]*)({_BULLET})[ \t]+")
# Markdown would turn breaks into spaces, so breaks and bullets pass through it in disguise.
_BREAK, _AROUND_BULLET = "\ufdd0", "\ufdd1"


def is_wrapped(text: str) -> bool:
    """Say whether an editor, and not the writer, has ended any of a paragraph's lines."""
    return bool(_WRAPPED.search(text))


def lined_runs(text: str, small: bool = False) -> tuple[Run, ...]:
    """Return runs in which a newline ends a line, two end a paragraph, and bullets are marked."""
    if "\n" not in text.strip():
        return runs(text, small)
    lines = _WRAPPED.sub(" ", text.strip().replace("\r\n", "\n"))
    if not isinstance(text, Prose):
        return runs(lines, small)
    lines = _REST_OF_ITEM.sub(lambda item: re.sub(r"\n[ \t]+", " ", item[0]), lines)
    lines = _ITEM.sub(_disguised_bullet, _LIST_AFTER_LABEL.sub("\n", lines))
    lines = re.sub(r"(?:(?<!\\)\\|(?i:<br\s*/?>))?\n", f" {_BREAK} ", lines)
    found = []
    for run in runs(Prose(lines), small):
        for index, part in enumerate(run.text.replace(_BREAK, "\n").split(_AROUND_BULLET)):
            found.append(run._replace(text=part, bullet=index % 2 == 1))
    return tuple(found)


def lined_html(text: str, lead: str = "") -> Markup:
    """Return HTML paragraphs and lists that keep the typed lines. `lead` starts the first."""
    lines = _PLAIN_BREAK.sub("  \n", _WRAPPED.sub(" ", text.strip()))
    one_line = Markup("<p>{}</p>").format(inline_html(text))
    html = block_html(Prose(lines)) if "\n" in lines and isinstance(text, Prose) else one_line
    if html.startswith("<p>"):
        return Markup("<p>{}{}").format(lead, Markup(html[3:]))
    return Markup("<p>{}</p>{}").format(lead, html) if lead else Markup(html)


def _disguised_bullet(item: re.Match[str]) -> str:
    emphasis, indent, sign = item.groups()
    depth = min(len(indent.expandtabs(4)), 6)
    sign = sign if sign[0].isdigit() else "–" if depth > 1 else "•"
    bullet = "\u00a0" * 2 * depth * (depth > 1) + sign + "\u00a0\u00a0"
    return f"{emphasis}{_AROUND_BULLET}{bullet}{_AROUND_BULLET} "
