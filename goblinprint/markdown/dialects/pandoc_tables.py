"""Pandoc's simple, multiline and grid tables, rewritten as tables with pipes."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from goblinprint.markdown.dialects.lines import Line, pipe_table

_COLUMNS = re.compile(r" *-{2,}(?: +-{2,})+ *")
_BORDER = re.compile(r" *-{4,} *")
_GRID_RULE = re.compile(r" *\+(?::?(?:-+|=+):?\+)+ *")
_CAPTION = re.compile(r" *(?:Table)?: +(\S.*)")
_ITEM = re.compile(r"(?:[-*+]|\d+[.)]) +")
_Table = tuple[list[Line], int]
"""The new lines, and the index of the first line after the table."""


def rewrite(lines: list[Line]) -> list[Line]:
    done: list[Line] = []
    index = 0
    while index < len(lines):
        starts = not done or not done[-1].text.strip() or done[-1].text.startswith(("#", ":::"))
        table = starts and (_grid(lines, index) or _dashed(lines, index))
        after_table = len(done) > 1 and any(one.text.startswith("|") for one in done[-3:])
        if table:
            done += table[0]
            index = table[1]
            continue
        if starts and after_table and (caption := _CAPTION.fullmatch(lines[index].text)):
            done += lines[index].becomes("{.caption}", caption[1])
        else:
            done.append(lines[index])
        index += 1
    return done


def _cut(text: str, edges: Sequence[int]) -> list[str]:
    """Cut a line at columns of the screen, on which a Chinese character takes two."""
    places: list[str] = []
    for character in text.expandtabs(4):
        if places and unicodedata.combining(character):
            places[-1] += character
        else:
            places += [character, *[""] * (unicodedata.east_asian_width(character) in "WF")]
    return ["".join(places[start:end]) for start, end in pairwise([*edges, len(places) + 1])]


def _cell(lines: Sequence[str]) -> str:
    """Join a cell's lines, with a break between its paragraphs and before each item of a list."""
    text, gap = "", ""
    for line in map(str.strip, lines):
        if not line:
            gap = "<br>"
            continue
        if len(lines) > 1 and _ITEM.match(line):
            line, gap = re.sub(r"^[-*] +", "• ", line), "<br>"
        text += (gap if text else "") + line.removesuffix("\\")
        gap = "<br>" if line.endswith("\\") else " "
    return text


def _dashed(lines: list[Line], start: int) -> _Table | None:
    """Read a table whose columns are marked by runs of dashes."""
    bordered = bool(_BORDER.fullmatch(lines[start].text))
    for rule in range(start, min(len(lines), start + (12 if bordered else 2))):
        if _COLUMNS.fullmatch(lines[rule].text) or not lines[rule].text.strip():
            break
    if not _COLUMNS.fullmatch(lines[rule].text):
        return None
    closed = bordered or rule == start
    end = rule + 1
    while end < len(lines) and not _ends_table(lines[end].text, closed):
        end += 1
    has_foot = end < len(lines) and bool(lines[end].text.strip())
    if end == rule + 1 or (closed and not has_foot) or not lines[rule + 1].text.strip():
        return None
    runs = [found.span() for found in re.finditer("-+", lines[rule].text)]
    edges = [0, *(left for left, _ in runs[1:])]
    heads, body = lines[start + bordered : rule], lines[rule + 1 : end]
    if bordered or any(not line.text.strip() for line in body):
        groups = [list(g) for full, g in groupby(body, lambda one: bool(one.text.strip())) if full]
    else:
        groups = [[line] for line in body]

    def cells(group: list[Line]) -> list[str]:
        parts = zip(*(_split(line.text, edges) for line in group), strict=True)
        return [_cell([one for one in part if one.strip()]) for part in parts]

    first = _cut((heads or body)[0].text, edges)
    aligns = [_alignment(*one) for one in zip(first, edges, runs, strict=True)]
    rows = [(group[0].number, cells(group)) for group in groups]
    return list(pipe_table(cells(heads), aligns, rows, lines[start].number)), end + has_foot


def _split(text: str, edges: Sequence[int]) -> list[str]:
    """Cut a row into cells. A word that was typed across an edge stays whole."""
    parts = _cut(text, edges)
    for n in range(len(parts) - 1):
        if parts[n][-1:].strip() and (rest := re.match(r"\S+", parts[n + 1])):
            parts[n], parts[n + 1] = parts[n] + rest[0], parts[n + 1][rest.end() :]
    return parts


def _ends_table(text: str, closed: bool) -> bool:
    return bool(_BORDER.fullmatch(text) or _COLUMNS.fullmatch(text) or not (closed or text.strip()))


def _alignment(cell: str, edge: int, dashes: tuple[int, int]) -> str:
    if not cell.strip() or edge + len(cell) - len(cell.lstrip()) <= dashes[0]:
        return "left"
    return "right" if edge + len(cell.rstrip()) >= dashes[1] else "center"


def _grid(lines: list[Line], start: int) -> _Table | None:
    """Read a table that is drawn with `+---+` and `|`."""
    if not _GRID_RULE.fullmatch(lines[start].text):
        return None
    end = start + 1
    while end < len(lines) and lines[end].text.lstrip().startswith(("+", "|")):
        end += 1
    block = lines[start:end]
    rules = [line.text for line in block if _GRID_RULE.fullmatch(line.text)]
    edges = sorted({n for rule in rules for n, mark in enumerate(rule) if mark == "+"})
    if not (rows := list(_grid_rows(block, edges))) or len(rules) < 2:
        return None
    marked = next((rule for rule in rules if "=" in rule), rules[0])
    aligns = [
        ("center" if part.startswith(":") else "right") if part.endswith(":") else "left"
        for part in marked.strip().strip("+").split("+")
    ]
    head = rows.pop(0)[1] if "=" in marked and len(rows) > 1 else []
    return list(pipe_table(head, aligns, rows, lines[start].number)), end


def _grid_rows(block: list[Line], edges: list[int]) -> Iterator[tuple[int, list[str]]]:
    """Yield each row's cells. A cell that spans several leaves the others empty."""
    columns: list[list[str]] = [[] for _ in edges]
    number = 0
    for line in block:
        parts, column = _cut(line.text, edges), 0
        ruled = [bool(re.fullmatch(r"[+=-][:=-]+", part)) for part in parts]
        texts = [""] * len(edges)
        for n, part in enumerate(parts):
            walled = part[:1] in ("|", "+")
            column = n if walled else column
            texts[column] += "" if ruled[n] else part[walled:]
        for cell, text in zip(columns, texts, strict=True):
            cell.append(text.rstrip().removesuffix("|"))
        if not any(ruled):
            number = number or line.number
        elif number:
            cells = [_cell(cell) for cell in columns]
            yield number, cells if cells[-1] else cells[:-1]
            columns, number = [[] for _ in edges], 0
    if number:
        yield number, [_cell(cell) for cell in columns]
