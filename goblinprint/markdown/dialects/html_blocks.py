"""The HTML that stands for blocks in Markdown from GitHub, pandoc and Notion, rewritten."""

import re
from collections.abc import Iterator
from itertools import groupby

from goblinprint.markdown.attributes import TAG, tag_attributes
from goblinprint.markdown.dialects.lines import Line, pipe_table, substitute

_DEEPEST = 10
"""HTML inside more quotations than this is left as it was typed."""
_FLAGS = re.DOTALL | re.MULTILINE | re.IGNORECASE
_TABLE = re.compile(r"^ *<table\b[^<>]*>((?:(?!<table\b).)*?)</table>[ \t]*$", _FLAGS)
_CAPTION = re.compile(r"<caption\b[^<>]*>(.*?)</caption>", _FLAGS)
_ROW = re.compile(r"<tr\b[^<>]*>(.*?)</tr>", _FLAGS)
_CELL = re.compile(r"(<(t[dh])\b[^<>]*>)(.*?)</\2>", _FLAGS)
_TABLE_PARTS = re.compile(r"</?(?:thead|tbody|tfoot|colgroup|col)\b[^<>]*>|\s", _FLAGS)
_FIGURE = re.compile(
    rf"^ *<figure\b[^<>]*>\s*((?=<img\b){TAG})\s*(?:<figcaption\b[^<>]*>(.*?)</figcaption>\s*)?"
    r"</figure>",
    _FLAGS,
)
_HEADING = re.compile(r"^ *(<h([1-6])\b[^<>]*>)([^\n]*?)</h\2>[ \t]*$", _FLAGS)
_WRAPPER = re.compile(
    r"(?=</?(?:div|center|details|aside)\b|<p\s+align|</p>)"
    + TAG
    + r"(?:\s*<summary>(.*?)</summary>)?",
    _FLAGS,
)
_NOTION_ICON = re.compile(
    r'(?<=<aside>)\s*(?:<img src="[^"]*/icons/[^<>]*>'
    r"|[\u200d\u2139\u203c\u2300-\u2bff\ufe0f\U0001f000-\U0001faff]+)",
    _FLAGS,
)
_TITLE_IN_ASIDE = re.compile(r"^ *#(?= (?:(?!<aside).){1,5000}?</aside>)", _FLAGS)
_QUOTE_MARK = re.compile(r" *> ?")
_STYLE = re.compile(r"^ *<style\b[^<>]*>.*?</style>", _FLAGS)
_SPAN = re.compile(r"<span\s+(?:class|style)=[^<>]*>([^<>]*)</span>", _FLAGS)
_IN_CELLS = [
    (re.compile(pattern, _FLAGS), new)
    for pattern, new in [
        (r"\s+", " "),
        (r"</?(?:strong|b)>", "**"),
        (r"</?(?:em|i)>", "*"),
        (r'<a href="([^"<>]*)"[^<>]*>(.*?)</a>', r"[\2](<\1>)"),
        (r"<li>(?: ?<p>)?", "<br>• "),
        (r"</?(?:p|ul|ol|li|blockquote)\b[^<>]*>", "<br>"),
        (r"(?: ?<br ?/?> ?)+", "<br>"),
        (r"^ ?<br>|<br> ?$", ""),
    ]
]


def rewrite(lines: list[Line]) -> list[Line]:
    if not any("<" in line.text for line in lines):
        return lines
    lines = substitute(lines, _STYLE, lambda *_: "\n{.stylesheet}\n")
    lines = substitute(list(_blocks(lines)), _SPAN, lambda found, _: found[1])
    lines = substitute(lines, _NOTION_ICON, lambda *_: "")
    # A chapter cannot start inside a box.
    return _without_wrappers(substitute(lines, _TITLE_IN_ASIDE, lambda *_: "###"))


def _blocks(lines: list[Line], depth: int = 0) -> Iterator[Line]:
    """Rewrite tables, figures and headings, and then those inside each quotation or callout."""
    for pattern, replace in (_TABLE, _table), (_FIGURE, _figure), (_HEADING, _heading):
        lines = substitute(lines, pattern, replace)
    for mark, group in groupby(lines, _quote_mark):
        run = list(group)
        if mark and depth < _DEEPEST and any("<" in line.text for line in run):
            inside = [Line(one.number, _QUOTE_MARK.sub("", one.text, count=1)) for one in run]
            run = [Line(one.number, f"{mark} {one.text}") for one in _blocks(inside, depth + 1)]
        yield from run


def _quote_mark(line: Line) -> str:
    return found[0].rstrip() if (found := _QUOTE_MARK.match(line.text)) else ""


def _markdown(html: str) -> str:
    for pattern, new in _IN_CELLS:
        html = pattern.sub(new, html)
    return html.strip()


def _heading(found: re.Match[str], _line: int) -> str:
    name = tag_attributes(found[1]).get("id")
    return f"{'#' * int(found[2])} {_markdown(found[3])}" + (f" {{#{name}}}" if name else "")


def _figure(found: re.Match[str], _line: int) -> str:
    caption = _markdown(found[2] or "").replace('"', "&quot;")
    return "\n" + " ".join(found[1].split()).replace(" ", f' caption="{caption}" ', 1) + "\n"


def _table(found: re.Match[str], line: int) -> str:
    typed = _ROW.findall(found[1])
    stray = _ROW.sub(lambda row: _CELL.sub("", row[1]), _CAPTION.sub("", found[1]))
    if not typed or _TABLE_PARTS.sub("", stray):
        return found[0]
    rows: list[list[str]] = [[] for _ in typed]
    covered = set()
    for down, (cells, row) in enumerate(zip(rows, typed, strict=True)):
        for tag, _, html in _CELL.findall(row):
            while (down, len(cells)) in covered:
                cells.append("")
            across, deep = (_count(tag, key) for key in ("colspan", "rowspan"))
            covered |= {(down + y, len(cells) + x) for y in range(deep) for x in range(across)}
            cells.append(_markdown(html))
    first = _CELL.findall(typed[0])
    aligns = [tag_attributes(tag).get("text-align", "") for tag, _, _ in first]
    head = rows.pop(0) if first and first[-1][1].lower() == "th" and len(rows) > 1 else []
    table = [one.text for one in pipe_table(head, aligns, [(line, row) for row in rows], line)]
    captions = (f"{{.caption}}\n{_markdown(words)}\n" for words in _CAPTION.findall(found[1]))
    return "\n".join([*table, *captions])


def _count(tag: str, key: str) -> int:
    value = tag_attributes(tag).get(key, "")
    return int(value) if re.fullmatch("[1-9][0-9]?", value) else 1


def _without_wrappers(lines: list[Line]) -> list[Line]:
    """Make a box of each `<div>`, `<details>` or `<aside>` that starts a line and is closed."""
    text = "\n".join(line.text for line in lines)
    unclosed: list[re.Match[str]] = []
    new = {}
    for found in _WRAPPER.finditer(text):
        before = text[text.rfind("\n", 0, found.start()) + 1 : found.start()]
        if not found[0].startswith("</"):
            unclosed += [found] if not _WRAPPER.sub("", before).strip() else []
        elif unclosed and unclosed[-1][0][1:].lower().startswith(found[0][2:-1].lower()):
            opening = unclosed.pop()
            new[opening.start()], new[found.start()] = f"\n{_box(opening)}\n", "\n:::\n"
    return substitute(lines, _WRAPPER, lambda found, _: new.get(found.start(), found[0]))


def _box(opening: re.Match[str]) -> str:
    if opening[0].lower().startswith("<details"):
        return f"::: sidebar {_markdown(opening[1] or '')}"
    if opening[0].lower().startswith("<aside"):
        return "::: note"
    given = tag_attributes(opening[0].partition(">")[0])
    names = [f".{name}" for name in re.findall(r"[A-Za-z][\w-]*", given["class"])]
    if opening[0].lower().startswith("<center") or "center" in given.values():
        names.append(".center")
    if given.get("page-break-after") == "always" or given.get("page-break-before") == "always":
        return "\\page\n::: {.group}"
    return f"::: {{{' '.join(names or ['.group'])}{' #' + given['id'] if 'id' in given else ''}}}"
